"""How a move is written, and the two ways that one can be wrong."""

import re
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Final, NamedTuple

from trololo.engine.cards import CARDS
from trololo.errors import Problem

CHANCE: Final = "chance"
TABLE: Final = "table"
Actor = int | str


class UnreadableMove(Problem):
    """The text is not a move of any mode."""


class IllegalMove(Problem):
    """The text is a move, but the rules do not allow it now."""


class Move(NamedTuple):
    by: Actor
    text: str

    @property
    def verb(self) -> str:
        return self.text.partition(" ")[0]


class Form(NamedTuple):
    """Moves too many to list: `start`, then from `least` to `most` items out of `pool`.

    The items are card letters, or for `slaps` the seats' digits. Each may be used as often as
    it stands in `pool`; if `most` is None, any number of times.
    """

    start: str
    pool: str
    least: int
    most: int | None


Moves = tuple[str | Form, ...]

Args = tuple[str, ...]


@dataclass(frozen=True)
class Verb:
    """`tail` is a pattern for all that follows the verb, and `example` a whole move."""

    CARD: ClassVar[str] = f"[{CARDS}]"
    NUMBER: ClassVar[str] = "(?:0|[1-9][0-9]{0,8})"
    """Patterns for one card's letter, and for a whole number."""

    example: str
    tail: str = ""

    @property
    def word(self) -> str:
        return self.example.split()[0]


_KNOWN: dict[str, set[Verb]] = {}
"""The verbs of every mode, so that another mode's move is illegal rather than unreadable."""


def learn(verbs: Iterable[Verb]) -> None:
    for verb in verbs:
        _KNOWN.setdefault(verb.word, set()).add(verb)
        re.compile(verb.tail)  # a bad pattern fails as its mode loads, and a good one is cached


def read(text: str, own: Iterable[Verb]) -> tuple[str, str, Args]:
    """The move with single spaces, its verb, and the words after the verb."""
    word, *args = text.split() or [""]
    verbs = [verb for verb in own if verb.word == word] or _KNOWN.get(word)
    if not verbs:
        raise UnreadableMove(f"{quoted(text)} is not a move")
    tidy = " ".join([word, *args])
    if not any(re.fullmatch(verb.tail, tidy[len(word) :]) for verb in verbs):
        example = min(verb.example for verb in verbs)
        raise UnreadableMove(f"cannot read {quoted(text)}: it is written like '{example}'")
    return tidy, word, tuple(args)


def quoted(value: object) -> str:
    """Someone else's value for an error message: short, and with control characters escaped."""
    return reprlib.repr(value)


def called(actor: Actor) -> str:
    return {CHANCE: "chance", TABLE: "the table"}.get(str(actor), f"seat {quoted(actor)}")
