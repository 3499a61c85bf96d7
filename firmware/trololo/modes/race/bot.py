"""Pushes its own runners and pulls back whoever is ahead."""

from trololo.modekit import CARDS, Bot
from trololo.modes.race.rules import PATH, RaceView, step

_DECISIVE = 10_000
# With no round limit, five careful players can hold each other back for ever.
_PATIENT_ROUNDS = 21


class RaceBot(Bot[RaceView]):
    def _choose(self, view: RaceView) -> str:
        if not view.hand or self._happens(0.5, 0.2, 0.03):
            return super()._choose(view)
        moves = [move for move in view.moves if isinstance(move, str)]
        return max(moves, key=lambda move: _worth(view, move) + self._rng.random())


def _worth(view: RaceView, move: str) -> int:
    positions = list(view.positions)
    for card in move.split()[1:]:
        at = CARDS.index(card[1])
        positions[at] = step(positions[at], card[0] == "+", view.floors[at])
        if positions[at] == PATH:
            break
    runners = list(zip(positions, view.owners, strict=True))
    own = [position for position, owner in runners if owner == view.seat]
    rivals = [position for position, owner in runners if owner not in (None, view.seat)]
    if PATH in positions:
        return _DECISIVE if max(own) >= max(rivals) else -_DECISIVE
    if not view.options.rounds and view.rounds >= _PATIENT_ROUNDS:
        return sum(positions) + sum(own)
    # Squares, because a step matters more the nearer it is to the finish.
    return 2 * sum((one + 1) ** 2 for one in own) - sum((one + 1) ** 2 for one in rivals)
