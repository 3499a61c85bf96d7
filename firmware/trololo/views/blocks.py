"""The small vocabulary that phones and the big screen draw, so that no mode needs a script.

A mode lays out each picture of its own, in a module that it imports:

    @lay_out.register
    def piles(picture: Piles) -> Iterator[Block]:
        yield Words(picture.title)
        yield Cards(faces(picture.row))

A picture with no layout is shown as the words that the panel has for it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

from trololo.views.pictures import Picture, Text, say

Label = Text | str | None


@dataclass(frozen=True)
class Words:
    text: Label
    size: Literal["shout", "title", "body", "note"] = "title"


@dataclass(frozen=True)
class Card:
    """`face` is a character's letter; anything else is a card's back."""

    face: str
    label: Label = None
    marked: bool = False
    beats: str = ""
    """Characters to draw small under it."""
    answers: tuple[str, ...] = ()
    """What a tap on it says: to the open question, and to those that this leads on to."""


@dataclass(frozen=True)
class Cards:
    """A `hand` is its owner's, a `row` lies on the table, a `pile` overlaps, `one` is large.

    A `strip` is a low row with its label beside it, so that five fit one screen.
    """

    cards: tuple[Card, ...]
    shape: Literal["hand", "row", "strip", "pile", "one"] = "row"
    label: Label = None


@dataclass(frozen=True)
class Runner:
    face: str
    position: int
    label: Label = None
    floor: int = 0
    marked: bool = False


@dataclass(frozen=True)
class Course:
    runners: tuple[Runner, ...]
    length: int


@dataclass(frozen=True)
class Pips:
    """A die. With no face it waits, or is `rolling`."""

    face: int | None
    rolling: bool = False


@dataclass(frozen=True)
class Line:
    label: Label
    value: Label = None
    marked: bool = False
    seat: int | None = None


@dataclass(frozen=True)
class Lines:
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Emblem:
    """A character, or one of the panel's icons by name."""

    art: str


@dataclass(frozen=True)
class Code:
    """A QR code, with `#` for a dark module."""

    rows: tuple[str, ...]


@dataclass(frozen=True)
class Pad:
    """The slap button. A race brings it anyway; this has it ready under the thumb beforehand."""


Block = Words | Cards | Course | Pips | Lines | Emblem | Code | Pad


@singledispatch
def lay_out(picture: Picture) -> Iterable[Block]:
    raise NotImplementedError


def who(seat: int | tuple[int, ...]) -> Text:
    return say("menu.who", seat=seat)


def faces(letters: str) -> tuple[Card, ...]:
    return tuple(map(Card, letters))
