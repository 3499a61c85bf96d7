"""The pictures of a game night. They name people and not seats, as up to twelve take part."""

from collections.abc import Iterator
from dataclasses import dataclass

from trololo.controls import PersonId
from trololo.views.blocks import Block, Emblem, Line, Lines, Words, lay_out
from trololo.views.pictures import Picture, Text, say


@dataclass(frozen=True)
class Entry:
    """One person in a list. A bot's `person` is negative."""

    person: PersonId
    name: Text
    place: int = 0
    points: int = 0
    gained: int = 0
    marked: bool = False
    note: Text | None = None


@dataclass(frozen=True)
class Company(Picture):
    """Who has joined."""

    title: Text
    rows: tuple[Entry, ...]


@dataclass(frozen=True)
class Opening(Picture):
    """The game that is next. Those who are ready are marked, and notes say whom the others back."""

    title: Text
    label: Text
    art: tuple[str, ...]
    """The game in a few characters and icons."""
    reminder: Text
    rows: tuple[Entry, ...]
    news: Text | None = None
    roll_call: bool = False
    """The panel has no room for all of it, so it shows the reminder first and then the people."""


@dataclass(frozen=True)
class Points(Picture):
    """Everybody from the best down. The leaders are marked."""

    title: Text
    rows: tuple[Entry, ...]
    page: int = 0
    """Which `ON_A_PAGE` of the rows the panel shows."""


ON_A_PAGE = 6


@dataclass(frozen=True)
class Podium(Picture):
    """Everybody from the best down. Those who tie share a place."""

    rows: tuple[Entry, ...]


@dataclass(frozen=True)
class Award(Picture):
    person: PersonId
    name: Text
    title: Text
    why: Text
    art: str


@lay_out.register
def _company(picture: Company) -> Iterator[Block]:
    yield Words(picture.title)
    yield Lines(tuple(Line(row.name, row.note or "✓") for row in picture.rows))


@lay_out.register
def _opening(picture: Opening) -> Iterator[Block]:
    yield Words(picture.label, "note")
    yield Words(picture.title)
    yield Emblem(picture.art[0])
    yield Words(picture.reminder, "body")
    yield Lines(tuple(Line(r.name, r.note or "✓" * r.marked, r.marked) for r in picture.rows))
    yield Words(picture.news, "note")


@lay_out.register
def _points(picture: Points) -> Iterator[Block]:
    yield Words(picture.title)
    yield _ranking(picture.rows)


@lay_out.register
def _podium(picture: Podium) -> Iterator[Block]:
    yield Emblem("trophy")
    yield Words(say("night.podium"))
    yield _ranking(picture.rows)


@lay_out.register
def _award(picture: Award) -> Iterator[Block]:
    yield Emblem(picture.art)
    yield Words(picture.name, "shout")
    yield Words(picture.title)
    yield Words(picture.why, "body")


def _ranking(rows: tuple[Entry, ...]) -> Lines:
    numbers = (f"{row.points} (+{row.gained})" if row.gained else str(row.points) for row in rows)
    return Lines(tuple(Line(r.name, n, r.marked) for r, n in zip(rows, numbers, strict=True)))
