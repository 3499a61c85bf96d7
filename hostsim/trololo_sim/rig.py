"""The real firmware, handed fake pins and an emulated panel."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from trololo.box import Box, Parts
from trololo.controls import Button
from trololo.devices.clock import Clock
from trololo.devices.settings_file import SettingsFile
from trololo.units import MS, ns
from trololo_sim.clock import VirtualClock
from trololo_sim.lines import Contacts, FakeChip
from trololo_sim.panel import EmulatedPanel
from trololo_sim.speaker import FakeSpeaker

KERNEL_LATENESS = 2 * MS


class Rig:
    """A box that is built but not yet switched on, so that faults can be there from the start."""

    def __init__(
        self,
        clock: Clock,
        chance: Random,
        data: Path,
        config: Path | None = None,
        lateness: int = KERNEL_LATENESS,
        wire_time: Callable[[int], None] | None = None,
    ) -> None:
        config = config or data / "settings.toml"
        settings, _ = SettingsFile(config).load()
        self.pins = settings.pins
        self.lines = settings.pins.buttons
        self.chip = FakeChip(clock.now, lambda: clock.post(None), lateness)
        self.panel = EmulatedPanel(wire_time or clock.pause, settings.panel.driver)
        self.speaker = FakeSpeaker()
        self.parts = Parts(
            lambda: self.chip,
            lambda _: self.panel,
            clock,
            chance,
            data,
            config,
            open_speaker=lambda _: self.speaker,
        )

    @property
    def lamps(self) -> set[int]:
        return {seat for seat, line in enumerate(self.pins.lamps, 1) if self.chip.level(line)}

    @property
    def buzzing(self) -> bool:
        return self.pins.buzzer is not None and self.chip.level(self.pins.buzzer)


class VirtualRig(Rig):
    """On the virtual clock, with hands that can be told when to press."""

    def __init__(self, chance: Random, data: Path, bounces: Random) -> None:
        self.clock = VirtualClock()
        super().__init__(self.clock, chance, data)
        self.contacts = Contacts(self.chip, self.clock.at, bounces)
        self.unplugged = False

    def plug_panel(self, plugged: bool) -> None:
        self.unplugged = not plugged
        (self.panel.plug if plugged else self.panel.unplug)()

    def press(self, button: Button, at: int, hold: int, bounce: int = 0, rebound: int = 0) -> None:
        """`bounce` is that of the press, and `rebound` that of the release."""
        self.contacts.close(self.lines[button], at, bounce)
        self.contacts.open(self.lines[button], at + max(hold, bounce + MS), rebound)

    def trace(self, button: Button, edges: Iterable[tuple[float, bool]]) -> None:
        """Raw edges, as (seconds from now, closed). A bad trace plays none of them."""
        edges, before = list(edges), 0.0
        for number, (time, _) in enumerate(edges, 1):
            if not before <= time < math.inf:
                raise ValueError(f"edge {number} is at {time} s; times must rise from 0")
            before = time
        for time, closed in edges:
            self.contacts.move(self.lines[button], bool(closed), self.clock.now() + ns(time))

    def run(self, box: Box, until: int, done: Callable[[], object] = lambda: False) -> bool:
        """Run the box until `done()`, or return False at the time `until`."""
        self.clock.at(until, lambda: self.clock.post(_nothing))
        while not done():
            if self.clock.now() >= until or not box.running:
                return False
            box.step()
        return True


def _nothing() -> None:
    """Posted only to wake the loop."""
