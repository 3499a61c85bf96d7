"""Four people at the installed `trololo run`, who know it only by its pins and its panel."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random
from subprocess import Popen

from benchmarks.guest import expect
from benchmarks.guest.hands import Hands, now, sleep_until
from benchmarks.guest.probe import PINS, Probe
from benchmarks.guest.process import TROLOLO, running
from trololo.controls import Button, Key
from trololo.fronts.panel.screen import Locale, render, to_blocks
from trololo.modes import catalogue
from trololo.modes.trololo.dealt import HINT
from trololo.modes.trololo.screens import DealtCard
from trololo.rules import CARDS
from trololo.settings import Settings
from trololo.units import MS, SECOND
from trololo.views.pictures import Picture

SEATS = (1, 2, 3, 4)
SETTINGS = Settings()
FROM_THE_MENU: tuple[Button, ...] = (*[Key.CENTRE] * 3, *SEATS, *[Key.CENTRE] * 2)
"""Play, Trololo, the box deals; everybody joins; all are here, no bots."""
LONGEST_WAIT = 12 * SECOND


def frame(picture: Picture) -> bytes:
    catalogue()  # which brings the modes' words
    return render(picture, Locale(SETTINGS.language)).data


@dataclass
class Table:
    box: Popen[str]
    data: Path
    probe: Probe
    hands: Hands

    def __post_init__(self) -> None:
        cards = [DealtCard(*facts, hint=HINT) for facts in product(CARDS, CARDS, SEATS)]
        self._cards = {frame(card): card for card in cards}

    def tap(self, *buttons: Button) -> None:
        for button in buttons:
            self.hands.press(PINS.buttons[button], now() + 300 * MS)
            self.hands.play()
            sleep_until(now() + 200 * MS)
            self.probe.catch_up()

    def next_card(self, patience: int = LONGEST_WAIT) -> DealtCard | None:
        seen = self.probe.wait_for(self._cards, patience)
        return self._cards[seen] if seen else None

    def slap(self, after: Mapping[int, int]) -> dict[int, int]:
        """Slap so long after the card appeared. Returns the true times by seat, in order."""
        for seat, delay in after.items():
            self.hands.press(PINS.buttons[seat], self.probe.at + delay)
        return {PINS.seats.index(line) + 1: at for line, at in self.hands.play()}

    def must_show(self, picture: Picture) -> int:
        """When this picture, to the last pixel, was on the panel."""
        expect(self.probe.wait_for({frame(picture)}, LONGEST_WAIT), f"the panel to show {picture}")
        return self.probe.at


@contextmanager
def switched_on(rng: Random) -> Iterator[Table]:
    data, probe = Path(tempfile.mkdtemp()), Probe()
    with running(TROLOLO, "run", "--data", data) as box:
        lit = probe.wait_until(lambda: any(probe.panel.visible()), LONGEST_WAIT)
        expect(lit, "the box to show its menu")
        try:
            yield Table(box, data, probe, Hands(rng))
        except AssertionError:
            print(to_blocks(probe.panel.visible()))
            raise
