"""Counts the cards it has seen, and plays what beats most of those still to come."""

from collections import Counter
from random import Random

from trololo.modekit import CARDS, MS, SECOND, Bot
from trololo.modes.duel.rules import DuelView, Revealed

WORKING_OUT = 5 * SECOND
"""How long the table has to find the highest cards before the box points them out."""
GLANCE = 500 * MS


class DuelBot(Bot[DuelView]):
    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self._gone: Counter[str] = Counter()

    def see(self, view: DuelView) -> None:
        for event in view.last:
            if isinstance(event, Revealed):
                self._gone.update(card for card in event.plays if self._happens(0.4, 0.7, 0.95))

    def react(self, view: DuelView) -> int | None:
        """A beginner waits to be pointed out, which leaves a newcomer time to work it out."""
        if "shout" not in view.moves:
            return None
        return self._about(self._hand + GLANCE) + WORKING_OUT * (self._level == 1)

    def _choose(self, view: DuelView) -> str:
        if view.shown or self._happens(0.6, 0.3, 0.05):
            return super()._choose(view)
        left = {one: view.options.copies - self._gone[one] - view.hand.count(one) for one in CARDS}

        def promise(card: str) -> float:
            beaten = sum(left[other] for other in view.options.beats[card])
            beating = sum(left.values()) - beaten - left[card]
            # Spending doubles first keeps a choice in the hand for later.
            return beaten - beating + view.hand.count(card) + self._rng.random()

        return f"play {max(dict.fromkeys(view.hand), key=promise)}"
