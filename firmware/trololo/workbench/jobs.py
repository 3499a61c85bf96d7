"""Runs the workbench's jobs on the box, and watches the power supply."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from trololo.devices.clock import Call
from trololo.devices.pins import Pins, buttons_only
from trololo.errors import DeviceProblem
from trololo.fronts.panel.display import Display
from trololo.menus.self_test import Finding, check_all
from trololo.menus.workbench import ITEMS
from trololo.parts import Parts
from trololo.settings import PinMap, Settings
from trololo.stage import sounds
from trololo.stage.dialogs import act, read, tell, watch
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND
from trololo.views.pictures import Message, Page, Text, say
from trololo.workbench import report, timing
from trololo.workbench.set_up import SetUp

log = logging.getLogger("trololo")

NOTED = 4.0
"""Seconds for which the panel says where the report is."""
SUPPLY_CHECK = 1500 * MS
"""The kernel keeps each dip's alarm up for 2 s."""
NAGGING = 600 * SECOND
"""A supply that keeps dipping is named no more often than this."""
WEAK_SUPPLY = Finding(say("check.supply"), say("check.weak_supply"), False)

Found = Callable[[Finding], None]


def pins_to_claim(parts: Parts, settings: Settings) -> PinMap:
    """While the wiring is in doubt nothing is driven, as any pin may have a button on it."""
    return buttons_only(settings.pins) if parts.card and parts.card.doubt else settings.pins


class Workbench:
    def __init__(
        self,
        parts: Parts,
        stage: Stage,
        pins: Pins,
        display: Display,
        launch: Callable[[Callable[[Stage], Awaitable[object]]], None],
    ) -> None:
        self._parts, self._stage, self._pins, self._display = parts, stage, pins, display
        self._launch, self._worker = launch, parts.clock.worker("workbench")
        self._dip_told_at: int | None = None
        self._watching = False

    def start(self) -> None:
        if self._parts.card and (doubt := self._parts.card.doubt):
            self._display.drive_as("sh1106")  # before the first frame, as either kind shows that
            scene = partial(self._set_up_at_start, new=doubt == "new")
            self._launch(partial(act, action=(ITEMS["set_up"], scene)))

    def open(self, job: str) -> None:
        """Put on the scene that a menu has asked for."""
        scenes = {"self_test": self._self_test, "set_up": self.set_up, "timing": self._timing}
        self._launch(partial(act, action=(ITEMS[job], scenes[job])))  # which no phone may answer

    def report_unseen(self, cause: str) -> None:
        """With no panel and no shell, the card is the only place where the box can tell of this."""
        if self._parts.card:
            self._worker.submit(partial(report.leave_quietly, self._parts, cause), lambda *_: None)

    def close(self) -> None:
        self._worker.close()

    # The jobs, as `trololo doctor` also runs them.

    async def check(self, found: Found) -> None:
        await check_all(self._stage, found)
        if self._dip_told_at is not None:
            found(WEAK_SUPPLY)

    async def measure(self, found: Found) -> None:
        await timing.measure(self._stage, self._pins, self._parts.system, found)

    async def set_up(self) -> bool:
        """Whether new wiring was saved."""
        return await self._learn(SetUp(self._stage, self._pins, self._display.drive_as))

    # The scenes round them.

    async def _set_up_at_start(self, new: bool) -> None:
        stage = self._stage
        if new:  # saved at once, so that no backup of this card names outputs that it never had
            stage.change(replace(stage.settings, pins=buttons_only(stage.settings.pins)))
        # A table of phones needs no buttons, so there the offer lapses.
        insist = new and not stage.settings.phones
        await self._learn(SetUp(stage, self._pins, self._display.drive_as, insist))

    async def _learn(self, set_up: SetUp) -> bool:
        def note_on_card() -> None:
            if card := self._parts.card:
                self._worker.submit(card.note_wired, lambda *_: None)

        saved = await set_up.run(note_on_card)
        if self._stage.panel.missing:
            outcome = "the wiring" if saved else "nothing"
            self.report_unseen(f"Set up my box ran with no panel, and saved {outcome}.")
        return saved

    async def _self_test(self) -> None:
        findings: list[Finding] = []
        await self.check(findings.append)
        await self._conclude("self-test", findings, [])

    async def _timing(self) -> None:
        if await timing.ask_for_jumper(self._stage, self._pins):
            findings: list[Finding] = []
            await self.measure(findings.append)
            await self._conclude("timing", findings, [one for one in findings if one.passed])

    async def _conclude(self, test: str, findings: list[Finding], shown: Sequence[Finding]) -> None:
        """The report comes first, as a broken button may never get past the verdict."""
        stage, outcome = self._stage, list[Text]()

        def write() -> Text:
            try:
                report.leave(self._parts, latest={test: findings})
            except DeviceProblem as problem:
                log.warning("%s", problem)
                return say("report.failed")
            return say("report.on_card" if self._parts.card else "report.in_folder")

        stage.show(Message(say("report.writing"), art="clock"))
        self._worker.submit(write, lambda said, _at: outcome.append(said))
        await stage.wait(lambda: outcome)
        await watch(stage, Page(say("report.title"), outcome[0]), NOTED)
        failures = [finding for finding in findings if finding.passed is False]
        stage.beep(sounds.NO if failures else sounds.FANFARE)
        verdict = say("check.failures", n=len(failures)) if failures else say("check.all_well")
        await tell(stage, Message(verdict, art="wrench" if failures else "check"))
        for finding in (*failures, *shown):
            await read(stage, finding.part, [finding.detail])

    def watch_supply(self, call_at: Callable[[int, Call], None]) -> None:
        """Look for under-voltage until the box falls asleep, as nothing may wake it then."""

        def look_again() -> None:
            self._watching = False
            self.watch_supply(call_at)

        def done(dipped: bool | None, at: int) -> None:
            if dipped and (self._dip_told_at is None or at >= self._dip_told_at + NAGGING):
                self._dip_told_at = at
                log.warning("under-voltage: the power supply or its lead is too weak")
                self._stage.troubles.notify(Page(WEAK_SUPPLY.part, WEAK_SUPPLY.detail))
            call_at(at + SUPPLY_CHECK, look_again)

        if self._parts.system and not (self._watching or self._display.asleep):
            self._watching = True
            self._worker.submit(self._parts.system.under_voltage, done)
