"""What Узбагойся и беги! shows."""

from dataclasses import dataclass

from trololo.views.pictures import Picture, Text


@dataclass(frozen=True)
class Lane:
    runner: str
    position: int
    owner: int | None = None
    """A seat."""
    floor: int = 0


@dataclass(frozen=True)
class Track(Picture):
    """The five lanes, and beside them up to three `cards`: a hand, or what was just played."""

    title: Text
    lanes: tuple[Lane, ...]
    seat: int | None = None
    """Whose runners stand out."""
    cards: str = ""
    active: int | None = None
    """Which of the cards moves its runner, `forward` or back."""
    forward: bool = True
    arrived: bool = False
    """The runner has made that step already."""
    note: Text | None = None
    caption: Text | None = None
    """What happened, in the place of a hint."""


@dataclass(frozen=True)
class Picking(Picture):
    """With paper cards: a question that each of up to five seats answers for itself."""

    title: Text
    seats: tuple[int, ...]
    marked: tuple[int, ...]


@dataclass(frozen=True)
class PathCard(Picture):
    """With paper cards: the path's card `number` is to be opened. `then` says what follows."""

    number: int
    then: Text
