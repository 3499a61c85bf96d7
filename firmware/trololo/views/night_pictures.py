"""The pictures of a game night. They name people and not seats, as up to twelve take part."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trololo.controls import PersonId
from trololo.views.blocks import Block, Line, Lines, Poster, Posters, Steps, Words, lay_out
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
    poster: Poster | None = None
    steps: Steps | None = None
    """Larger screens have these in place of `art`."""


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
    yield Lines(tuple(map(_line, picture.rows)), "faces")


@lay_out.register
def _opening(picture: Opening) -> Iterator[Block]:
    yield Words(picture.label, "note")
    poster = picture.poster or Poster("", picture.art[:2])
    yield Posters((replace(poster, title=picture.title, detail=picture.reminder),))
    yield picture.steps or Steps(())
    yield Lines(tuple(replace(_line(row), marked=row.marked) for row in picture.rows), "roll")
    yield Words(picture.news or say("night.phone.all_press"), "body")


@lay_out.register
def _points(picture: Points) -> Iterator[Block]:
    most = max([1, *(row.points for row in picture.rows)])
    # Only the best few have a place or a crown, so that nobody stands out as the last.
    places = [row.place for row in picture.rows]
    best = {at for at in places if sum(one <= at for one in places) <= min(3, len(places) - 1)}
    lines = (
        replace(
            _line(row),
            value=str(row.points),
            note=f"+{row.gained}" if row.gained else None,
            place=row.place if row.place in best else 0,
            marked=row.marked and row.place in best,
            bar=(round((row.points - row.gained) / most, 2), round(row.points / most, 2)),
        )
        for row in picture.rows
    )
    yield Words(picture.title)
    yield Lines(tuple(lines), "standings")


@lay_out.register
def _podium(picture: Podium) -> Iterator[Block]:
    best = (row for row in picture.rows if row.place <= 3)
    lines = (replace(_line(row), note=say("night.phone.scored", n=row.points)) for row in best)
    yield Words(say("night.phone.winners"))
    yield Lines(tuple(lines), "podium")


@lay_out.register
def _award(picture: Award) -> Iterator[Block]:
    yield Posters((Poster("endings/award", (picture.art,), person=picture.person),))
    yield Words(say("night.phone.gets", name=picture.name), "body")
    yield Words(picture.title, "shout")
    yield Words(say("phones.sentence", what=picture.why), "body")


def _line(row: Entry) -> Line:
    return Line(row.name, person=row.person, note=row.note, place=row.place)
