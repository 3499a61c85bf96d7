"""What every bot is: a player who is shown views, and nothing else."""

from random import Random
from typing import Generic, TypeVar

from trololo.engine.moves import Form, Moves
from trololo.engine.views import View
from trololo.errors import Problem
from trololo.units import MS

V = TypeVar("V", bound=View)
LEVELS = range(1, 4)

HAND = {1: 900 * MS, 2: 650 * MS, 3: 450 * MS}
"""A bot's median time from seeing to pressing, by level. These are chosen, and not measured."""


def random_move(moves: Moves, rng: Random) -> str:
    """Any legal move: one of those listed, with a Form filled in at random."""
    move = rng.choice(moves)
    if not isinstance(move, Form):
        return move
    if move.most is None:
        items = rng.choices(move.pool, k=rng.randint(move.least, len(move.pool)))
    else:
        items = rng.sample(move.pool, rng.randint(move.least, move.most))
    gap = " " if move.pool.isdigit() else ""
    return f"{move.start} {gap.join(items)}".rstrip()


class Bot(Generic[V]):
    """Plays one seat of one game. As it stands it moves at random, and never races."""

    def __init__(self, level: int, rng: Random) -> None:
        self._level = level
        self._rng = rng
        self._hand = HAND[level]

    def see(self, view: V) -> None:
        """Call once after every move, by anyone, with the bot's own view."""

    def choose(self, view: V) -> str:
        """A legal move. The bot's seat must be among `view.actors`."""
        if not view.moves:
            raise Problem(f"seat {view.seat} has no move to make now")
        return self._choose(view)

    def react(self, view: V) -> int | None:
        """In a race: nanoseconds from the cards' appearing to its press, or None to keep still."""
        return None

    def _choose(self, view: V) -> str:
        return random_move(view.moves, self._rng)

    def _happens(self, *odds_by_level: float) -> bool:
        return self._rng.random() < odds_by_level[self._level - 1]

    def _about(self, median: int) -> int:
        """A time such as a person might take. The slow tail is cut, so that no bot is absurd."""
        return round(median * min(max(self._rng.lognormvariate(0, 0.18), 0.6), 1.6))
