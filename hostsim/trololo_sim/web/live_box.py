"""One box from power-on to power-off, on a thread of its own, telling the pages all it does."""

import base64
import logging
import threading
from collections.abc import Hashable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from trololo.box import Box
from trololo.controls import Button, Lost
from trololo.devices.clock import Call
from trololo.devices.speaker import Sound
from trololo.fronts.panel.display import Showing
from trololo.fronts.phones.terms import Listening
from trololo.settings import Settings
from trololo.stage.store import News
from trololo.units import MS, US
from trololo_sim.party import open_party
from trololo_sim.rig import Rig
from trololo_sim.web.messages import Fault, Speak, Tell, Touch, Unplug
from trololo_sim.web.page_clock import Audience, PageClock
from trololo_sim.web.switches import Switches

log = logging.getLogger("trololo")

LATENESS = 50 * MS
"""How long after a press the page's word of it may come."""
SERIAL_PATIENCE = 0.25
"""Somebody on the serial link may be watching instead, so then a frame waits only so long."""


@dataclass(frozen=True)
class Kit:
    """What each power-on starts from."""

    chance: Random
    data: Path
    config: Path | None = None
    serial: str | None = None
    party: Listening | None = None


class LiveBox:
    def __init__(self, kit: Kit, tell: Tell) -> None:
        self.on = True
        patience = SERIAL_PATIENCE if kit.serial else None
        self.audience = Audience(tell, 0 if kit.party else patience)  # a party has other screens
        self._tell = tell
        with ExitStack() as parts:
            self._clock = parts.enter_context(closing(PageClock(self.audience, self._look)))
            self._rig = rig = Rig(self._clock, kit.chance, kit.data, kit.config, LATENESS)
            self._box = box = parts.enter_context(closing(Box(rig.parts, phones=bool(kit.party))))
            if kit.serial:
                from trololo.fronts.serial import (
                    attach_link,  # pyserial is loaded only when asked for
                )

                parts.enter_context(closing(attach_link(box, kit.serial)))
            if kit.party:
                self.phones = parts.enter_context(closing(open_party(box, kit.party)))
            self._parts = parts.pop_all()
        self._switches = Switches(rig, box.call_at)
        self._buttons = {line: button for button, line in rig.lines.items()}
        self._edges: list[tuple[Button, bool, int]] = []
        self._told: dict[str, object] = {}
        self._unplugged = False
        self._language_open = not rig.parts.config.exists()
        rig.speaker.health = "ready"
        rig.speaker.listeners.append(self._note_sound)
        rig.chip.watchers.append(self._note_edge)
        box.listeners.append(self._note_stamp)
        self._thread = threading.Thread(target=self._run, name="box")
        self._thread.start()

    def act(self, hand: Hashable, message: Touch | Fault | Unplug | Speak) -> None:
        """A touch's time must be on the box's clock already."""
        self._post(lambda: self._carry_out(hand, message))

    def withdraw(self, hand: Hashable) -> None:
        self._post(lambda: self._switches.withdraw(hand))

    def lose_presses(self) -> None:
        """Tell the box that presses may not reach it, which voids a race that is on."""

        def lose() -> None:
            self._box.feed(Lost(self._clock.now()))

        self._post(lose)

    def close(self) -> None:
        self._box.stop()
        self._thread.join()

    def _post(self, call: Call) -> None:
        if self.on:
            self._clock.post(call)

    def _run(self) -> None:
        try:
            with self._parts:
                while self._box.running:
                    self._report()
                    self._box.step()
        except Exception:
            log.exception("the box has stopped")
        finally:
            self.on = False
            self._report()

    def _carry_out(self, hand: Hashable, message: Touch | Fault | Unplug | Speak) -> None:
        match message:
            case Touch(button, down, at):
                self._switches.touch(hand, button, down, at)
            case Fault(button, trouble, on):
                self._switches.set_trouble(button, trouble, on)
            case Unplug(on) if on != self._unplugged:
                self._unplugged = on
                (self._rig.panel.unplug if on else self._rig.panel.plug)()
                self.audience.show(self._look(None))
            case Speak(language):
                self._language_open = False
                self._box.stage.change(replace(self._box.stage.settings, language=language))

    def _look(self, sent: object) -> dict[str, object]:
        panel = self._rig.panel
        return {
            "pixels": base64.b64encode(panel.visible()).decode(),
            "on": panel.on,
            "contrast": panel.contrast,
            "words": sent.frame.text if panel.on and isinstance(sent, Showing) else (),
        }

    def _note_sound(self, sound: Sound) -> None:
        played = {"line": sound.line, "effect": sound.effect, "volume": sound.volume}
        self._tell({"type": "sound", **played})

    def _note_edge(self, line: int, level: bool, at: int) -> None:
        if line in self._buttons:
            self._edges.append((self._buttons[line], not level, at // US))

    def _note_stamp(self, news: News) -> None:
        if news["event"] == "press" and not news["remote"]:
            button = news.get("seat") or news["key"]
            self._tell({"type": "stamp", "button": button, "at_us": news["at_us"]})

    def _report(self) -> None:
        stage, switches = self._box.stage, self._switches
        # A language that was chosen on the box itself is not the page's to change.
        self._language_open &= stage.settings.language == Settings.language
        state: dict[str, object] = {
            "type": "box",
            "on": self.on,
            "language": stage.settings.language,
            "language_open": self._language_open,
            "buttons": list(self._rig.lines),
            "names": stage.locale.names,
            "bots": stage.locale.bots,
            "lamps": sorted(self._rig.lamps),
            "buzzing": self._rig.buzzing,
            "closed": sorted(switches.closed, key=str),
            "stuck": sorted(switches.troubled["stuck"], key=str),
            "noisy": sorted(switches.troubled["noisy"], key=str),
            "unplugged": self._unplugged,
        }
        if state != self._told:
            self._told = state
            self._tell(state)
        if self._edges:
            edges, self._edges = self._edges, []
            self._tell({"type": "edges", "edges": edges, "now_us": self._clock.now() // US})
