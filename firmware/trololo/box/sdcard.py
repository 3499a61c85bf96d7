"""The box's dealings with the SD image's boot partition and its radio, in a worker of their own."""

import logging
from collections.abc import Callable, Iterable
from subprocess import SubprocessError

from trololo.devices.clock import Call, Clock
from trololo.errors import DeviceProblem
from trololo.sdcard import SdCard
from trololo.sdcard.radio import Reception
from trololo.stage.stage import Stage
from trololo.units import SECOND
from trololo.views.pictures import Hotspot, Invite, Page, Text, say

log = logging.getLogger("trololo")

LOOK_AGAIN = 2 * SECOND
"""Between looks at the radio."""


class SdCardWorker:
    def __init__(self, card: SdCard, clock: Clock, stage: Stage) -> None:
        self._card, self._stage, self._worker = card, stage, clock.worker("card")
        stage.store.has_card = True

    def back_up(self) -> None:
        def done(outcome: Text, _at: int) -> None:
            self._stage.store.backup_outcome = outcome

        self._worker.submit(self._back_up, done)

    def tend_radio(self, call_at: Callable[[int, Call], None]) -> None:
        """From now on."""
        phones, now, party = self._stage.settings.phones, self._stage.now, self._stage.party
        awaited = isinstance(self._stage.panel.picture, Hotspot | Invite)

        def look() -> Reception:
            try:
                return self._card.radio.tend(phones, now, awaited)
            except (OSError, SubprocessError) as error:
                log.warning("Wi-Fi: %s", error)
                return Reception("no_radio", None, None)

        def done(found: Reception, at: int) -> None:
            party.radio, party.hotspot = found.state, found.hotspot and Hotspot(*found.hotspot)
            self.tell([found.news])
            call_at(at + LOOK_AGAIN, lambda: self.tend_radio(call_at))

        self._worker.submit(look, done)

    def tell(self, news: Iterable[DeviceProblem | None]) -> None:
        for problem in filter(None, news):
            self._stage.troubles.notify(Page(say("card.title"), _logged(problem)))

    def close(self) -> None:
        self._worker.close()

    def _back_up(self) -> Text:
        try:
            self._card.back_up()
            return say("card.backed_up")
        except DeviceProblem as problem:
            return _logged(problem)


def _logged(problem: DeviceProblem) -> Text:
    log.warning("%s", problem)
    return say(f"card.{problem.kind}", **problem.facts)
