"""The small vocabulary that phones and the big screen draw, so that no mode needs a script.

A mode lays out each picture of its own, in a module that it imports:

    @lay_out.register
    def piles(picture: Piles) -> Iterator[Block]:
        yield Words(picture.title)
        yield Cards(faces(picture.row))
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

from trololo.views.pictures import Picture, Text, who

Label = Text | str | None
Shape = Literal["hand", "row", "strip", "pile", "one", "board", "keys"]


@dataclass(frozen=True)
class Words:
    text: Label
    size: Literal["shout", "title", "body", "note"] = "title"
    face: str = ""
    """The character that it names, which is drawn for a child who cannot read."""
    news: bool = False
    """It says what has just happened, so it stays in view while the next player thinks."""


@dataclass(frozen=True)
class Card:
    """`face` is a character's letter; anything else is a card's back."""

    face: str
    label: Label = None
    marked: bool = False
    beats: str = ""
    """Characters to draw small under it."""
    answer: str = ""
    """In a question's `picks`, the answer that choosing this card gives."""
    wrong: bool = False
    """It is a mistake, and is drawn as one."""


@dataclass(frozen=True)
class Cards:
    """A `hand` is its owner's, a `row` lies on the table, a `pile` overlaps, `one` is large.

    A `strip` is a low row with its label beside it, so that five fit one screen.
    A `board` lies at the head of the table and stays put. Give it in `Standing.table`; a picture
    may bring its own in that one's place.
    `keys` are characters to name, which only the chooser sees.
    """

    cards: tuple[Card, ...]
    shape: Shape = "row"
    label: Label = None
    motion: Literal["", "tremble", "turn"] = ""
    """They are about to be turned over, or they are being turned over."""


@dataclass(frozen=True)
class Pile:
    """The face-down cards in the middle of the table. `label` says how many there are."""

    count: int
    label: Label


PILE, MIDDLE = -1, 0
"""The ends of a `Pass` that are not seats."""


@dataclass(frozen=True)
class Pass:
    """These cards travel across the table as the picture comes up. It takes no room."""

    source: int
    target: int
    cards: str


@dataclass(frozen=True)
class Runner:
    face: str
    position: int
    label: Label = None
    floor: int = 0
    marked: bool = False
    seat: int | None = None


@dataclass(frozen=True)
class Course:
    """A race track. It lies at the head of the table and stays put, as a `board` does."""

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
    person: int | None = None
    """Whose avatar it has, if it has no `seat`."""
    note: Label = None
    place: int = 0
    """Its step of a `podium`, or its place in a `finish` or in `standings`."""
    late: float = 0
    """In a `finish`, when its hand lands: from 0 for the first to 1 for the last."""
    bar: tuple[float, float] = (0, 0)
    """In `standings`, how long its bar was and how long it grows, from 0 to 1."""


@dataclass(frozen=True)
class Lines:
    """A `list` has a line under a line. `faces` and `winners` are avatars side by side.

    A `roll` ticks those who are marked, and shows the avatar of anybody whom a `note` names.
    """

    lines: tuple[Line, ...]
    shape: Literal["list", "faces", "winners", "podium", "finish", "roll", "standings"] = "list"


@dataclass(frozen=True)
class Emblem:
    """A character, or one of the panel's icons by name."""

    art: str


@dataclass(frozen=True)
class Poster:
    """Up to two characters or icons, before a drawing in art/ if there is one of this name."""

    scenery: str
    heroes: tuple[str, ...]
    title: Label = None
    detail: Label = None
    person: int | None = None
    """Whose avatar stands in the middle, with the heroes beside it."""


@dataclass(frozen=True)
class Posters:
    posters: tuple[Poster, ...]


@dataclass(frozen=True)
class Step:
    text: Text
    picture: "tuple[Block, ...]"


@dataclass(frozen=True)
class Steps:
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Lobby:
    """The characters. Under them, the big screen shows who has joined, and how to join."""


@dataclass(frozen=True)
class Code:
    """A QR code, with `#` for a dark module."""

    rows: tuple[str, ...]


@dataclass(frozen=True)
class Pad:
    """The slap button. A race brings it anyway; this has it ready under the thumb beforehand."""


Block = (
    Words
    | Cards
    | Pile
    | Pass
    | Course
    | Pips
    | Lines
    | Emblem
    | Posters
    | Steps
    | Lobby
    | Code
    | Pad
)


@singledispatch
def lay_out(picture: Picture) -> Iterable[Block]:
    """The blocks of a picture. One with no layout of its own is shown as its texts, in order."""
    texts = [one for one in vars(picture.with_hint(None)).values() if isinstance(one, Text)]
    return [Words(text, "body" if at else "title") for at, text in enumerate(texts)]


def faces(letters: str) -> tuple[Card, ...]:
    return tuple(map(Card, letters))


def portraits(seats: Iterable[int], marked: Collection[int] = ()) -> Lines:
    return Lines(tuple(Line(who(seat), None, seat in marked, seat) for seat in seats), "faces")


def hand_of(cards: str, chosen: str = "") -> tuple[Card, ...]:
    """These cards, of which the `chosen` are marked."""
    return tuple(
        Card(card, marked=cards[:at].count(card) < chosen.count(card))
        for at, card in enumerate(cards)
    )


def numbered(letters: str, marked: Collection[int] = ()) -> tuple[Card, ...]:
    """Cards that are labelled with their places, counted from 1."""
    return tuple(Card(card, str(at), at in marked) for at, card in enumerate(letters, 1))
