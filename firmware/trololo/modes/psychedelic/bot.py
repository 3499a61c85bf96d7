"""Keeps each pile in mind, and slips more often the longer a pile grows."""

from random import Random

from trololo.modekit import CARDS, Bot
from trololo.modes.psychedelic.rules import PILES, PsychedelicView, Recalled, Shown


class PsychedelicBot(Bot[PsychedelicView]):
    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self._piles = [""] * PILES

    def see(self, view: PsychedelicView) -> None:
        for event in view.last:
            if isinstance(event, Recalled):
                self._piles[event.pile] = event.hidden if event.right else ""
            elif isinstance(event, Shown):
                self._piles[event.pile] += event.card

    def _choose(self, view: PsychedelicView) -> str:
        if "roll" in view.moves:
            return "roll"
        said = [
            self._rng.choice(CARDS) if self._happens(0.3, 0.14, 0.05) else card
            for card in self._piles[view.token]
        ]
        return f"recall {''.join(said)}".rstrip()
