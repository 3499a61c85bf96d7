"""People at the emulated box, who know it only by its panel, its lamps and its buttons."""

from collections.abc import Callable, Mapping
from random import Random

from trololo.controls import Button, Key
from trololo.errors import Problem
from trololo.fronts.panel.screen import to_blocks
from trololo.settings import PinMap
from trololo.units import MS, SECOND
from trololo_sim.bounce import bounce_edges
from workshop.emulated import reading
from workshop.emulated.pi import Change, Pi

PINS = PinMap()
PATIENCE = 15 * SECOND
BOUNCE = 3 * MS
LONGEST_MENU = 14
DRIVERS_LOAD = 3 * SECOND
"""For so long after the first picture, QEMU's turns between busy cores can swallow a whole tap."""


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Problem(f"expected {what}")


def holds(what: str) -> None:
    print(f"ok: {what}", flush=True)


class Table:
    def __init__(self, pi: Pi, rng: Random) -> None:
        self.pi, self.rng = pi, rng
        self.pins = PINS
        """How the box is really wired."""

    @property
    def lamps(self) -> set[int]:
        levels = {change.line: change.level for change in self.pi.outputs}
        return {seat for seat, line in enumerate(self.pins.lamps, 1) if levels.get(line)}

    def press(self, times: Mapping[Button, int], held: int = 60 * MS) -> None:
        """Plans presses that bounce, and returns at once."""
        self.pi.move(
            Change(when, self.pins.buttons[button], closed)
            for button, at in times.items()
            for down, start in ((True, at), (False, at + held))
            for when, closed in bounce_edges(self.rng, down, start, self.rng.randint(0, BOUNCE))
        )

    def tap(self, *buttons: Button, held: int = 60 * MS) -> None:
        self.pi.sleep(self.pi.frames[1][0] + DRIVERS_LOAD - self.pi.now)
        for button in buttons:
            self.press({button: self.pi.now + 500 * MS}, held)
            self.pi.sleep(900 * MS + held)

    def wait(self, seen: Callable[[bytes], object], what: str, patience: int = PATIENCE) -> int:
        """Returns when the panel came to show it."""
        if not self.pi.wait(lambda: seen(self.pi.frame), patience):
            raise Problem(f"expected {what}, but the panel shows\n{to_blocks(self.pi.frame)}")
        return self.pi.frames[-1][0]

    def see(self, *phrases: str, patience: int = PATIENCE) -> int:
        return self.wait(lambda frame: reading.says(frame, *phrases), f"{phrases}", patience)

    def see_item(self, item: str, patience: int = PATIENCE) -> int:
        return self.wait(lambda frame: reading.offers(frame, item), f"the item {item}", patience)

    def choose(self, *items: str) -> None:
        for item in items:
            for _ in range(LONGEST_MENU):
                if reading.offers(self.pi.frame, item):
                    break
                self._step()
            self.see_item(item)
            self._step(Key.CENTRE)

    def _step(self, key: Key = Key.RIGHT) -> None:
        """A first visit loads its screens, which takes a while."""
        before = self.pi.frame
        self.tap(key)
        self.wait(lambda frame: frame != before, "an answer to a press")
