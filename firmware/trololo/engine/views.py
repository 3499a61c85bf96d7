"""What every mode tells a seat: the common part of a view, of an event and of the result."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, Self, TypedDict, dataclass_transform

from trololo.engine.moves import Actor, Moves
from trololo.engine.options import Options


@dataclass(frozen=True, slots=True)
class Result:
    """Seats ascend, and scores are in seat order. Nobody wins or loses until it is `over`."""

    over: bool
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Event:
    """One thing that a move did. Each mode has its own kinds, which need no decorator."""

    reveals: ClassVar[bool] = False
    """Whether it shows anybody a card that was hidden from them. No undo goes back past it.

    An event that overrides `seen_by` does, unless it says otherwise.
    """

    def __init_subclass__(cls) -> None:
        if "seen_by" in vars(cls) and "reveals" not in vars(cls):
            cls.reveals = True
        dataclass(frozen=True)(cls)

    def seen_by(self, seat: int | None) -> Self:
        """The event with a `?` for each card that this seat did not see."""
        return self


class Dealt(Event):
    """The cards were shuffled and laid out."""


class Reshuffled(Event):
    """The discards became the deck."""


class Rolling(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class View:
    """All that `seat` may know now; None is an onlooker. Tuples by seat start at seat 1."""

    seat: int | None
    players: int
    options: Options
    turn: int  # whose turn it is, also while chance or the table is due
    actors: tuple[Actor, ...]
    moves: Moves  # this seat's own
    last: tuple[Event, ...]  # what the last move did, in order
    result: Result | None  # only at the end, as a running score can give cards away


class Common(TypedDict):
    """The fields of `View`, which a mode passes on to its own kind."""

    seat: int | None
    players: int
    options: Options
    turn: int
    actors: tuple[Actor, ...]
    moves: Moves
    last: tuple[Event, ...]
    result: Result | None


def leaders(scores: Iterable[int], best: Callable[[list[int]], int] = max) -> tuple[int, ...]:
    """The seats level on the best score."""
    by_seat = list(scores)
    top = best(by_seat)
    return tuple(seat for seat, score in enumerate(by_seat, 1) if score == top)
