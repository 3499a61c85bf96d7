"""The panel and the lamps, as anybody may see them."""

from base64 import b64encode

from trololo.box.loop import Box
from trololo.fronts.panel.screen.frame import PAGES, WIDTH
from trololo.fronts.serial.outbox import Outbox
from trololo.fronts.serial.wording import Facts
from trololo.views.screen import may_mirror

DARK = bytes(WIDTH * PAGES)


def screen(box: Box) -> Facts:
    """The one way by which a frame leaves the box."""
    showing = None if box.display.asleep else box.display.showing
    secret = showing is not None and not may_mirror(showing.picture)
    frame = None if showing is None or secret else showing.frame
    return {
        "secret": secret,
        "text": frame.text if frame else (),
        "pixels": b64encode(frame.data if frame else DARK).decode(),
    }


class Mirror:
    def __init__(self, box: Box, outbox: Outbox) -> None:
        self.on = False
        self._box, self._outbox = box, outbox
        self._told: dict[str, Facts] = {}

    def switch(self, on: bool) -> None:
        self.on = on
        self._told.clear()
        self._outbox.forget_states()

    def update(self) -> None:
        """Only changes are told, so one secret that follows another cannot even be counted."""
        if not self.on:
            return
        states: dict[str, Facts] = {
            "lamps": {"lamps": sorted(self._box.lamps)},
            "screen": screen(self._box),
        }
        for kind, facts in states.items():
            if facts != self._told.get(kind):
                self._told[kind] = facts
                self._outbox.state({"event": kind, **facts})
