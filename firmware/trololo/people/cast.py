"""Who plays a game, and under which rules."""

from dataclasses import dataclass, replace
from typing import Literal

from trololo.controls import PersonId
from trololo.engine.options import Options

Way = Literal["paper", "deals"]


@dataclass(frozen=True)
class Setup:
    """The rules number players from 1. Player k is the person `cast[k - 1]`, at `seats[k - 1]`.

    The cast never changes once a game has started. The seats only say where those people sit now,
    and are worked out again whenever somebody has moved.
    """

    mode: int
    way: Way
    seats: tuple[int, ...]
    first: int
    """The number of the player who starts."""
    options: Options
    bots: tuple[int, ...] = ()
    """The seats that bots fill."""
    level: int = 2
    """How good the bots are, from 1 to 3."""
    cast: tuple[PersonId, ...] = ()
    """The person who is each player, or NOBODY for a bot."""

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people fill."""
        return tuple(seat for seat in self.seats if seat not in self.bots)

    def person_at(self, seat: int) -> PersonId:
        return self.cast[self.seats.index(seat)]

    def moved_to(self, seats: tuple[int, ...]) -> "Setup":
        """The same players, in the same order of play, at other seats."""
        new = dict(zip(self.seats, seats, strict=True))
        return replace(self, seats=seats, bots=tuple(new[seat] for seat in self.bots))
