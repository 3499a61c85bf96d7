"""The people whom the box knows, as plain values."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property

from trololo.controls import MAX_SEATS
from trololo.engine.options import Options
from trololo.play.saved import Setup, Who

MOST_HEAD_START = 1000
OPTIONS = tuple(option.name for option in fields(Options))


@dataclass(frozen=True)
class Person:
    """Somebody with a name; or, with a seat's number as `who`, whoever plays there unnamed."""

    who: Who
    seat: int | None = None
    """Where a named person sits."""
    played: int | None = None
    """Where they sat in the last game, which may be counted after they have moved."""
    head_start: int = 0
    """In milliseconds."""
    fixed: bool = False
    """The head start was set by hand, and play leaves it alone."""


@dataclass(frozen=True)
class Roster:
    people: tuple[Person, ...] = ()
    setting: tuple[str, ...] = ()
    """The `names` setting as last seen, so that only a change to it moves anybody."""
    table: Setup | None = None
    """The last game's, for a rematch."""
    advice: tuple[str, ...] = ()
    """Those of its options that the table chose for itself, against the house rules."""

    @property
    def known(self) -> tuple[str, ...]:
        return tuple(one.who for one in self.people if isinstance(one.who, str))

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """A name that the setting gives to several seats is nobody's, and only labels them."""
        folded = [name.casefold() for name in self.setting]
        return tuple(name if folded.count(name.casefold()) > 1 else "" for name in self.setting)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """By seat from 1, as in the `names` setting."""
        names = dict(enumerate(self.labels, 1))
        names |= {one.seat: str(one.who) for one in self.people if one.seat}
        return tuple(names.get(seat, "") for seat in range(1, max(names, default=0) + 1))

    def spelling(self, name: str) -> str | None:
        """Letter case makes no second person."""
        return next((known for known in self.known if known.casefold() == name.casefold()), None)

    def person(self, who: Who) -> Person:
        return next((one for one in self.people if one.who == who), Person(who))

    def at(self, seat: int) -> Person:
        return next((one for one in self.people if one.seat == seat), None) or self.person(seat)

    @property
    def players(self) -> dict[int, Who]:
        """Who had each seat in the last game."""
        named = {one.played: one.who for one in self.people if one.played}
        return {seat: named.get(seat, seat) for seat in range(1, MAX_SEATS + 1)}

    def with_people(self, changed: Iterable[Person]) -> "Roster":
        """An unnamed seat is listed only while there is something to remember of it."""
        people = {one.who: one for one in (*self.people, *changed)}.values()
        kept = (one for one in people if isinstance(one.who, str) or one != Person(one.who))
        return replace(self, people=tuple(kept))

    def without(self, who: Who) -> "Roster":
        return replace(self, people=tuple(one for one in self.people if one.who != who))

    def as_seated(self) -> "Roster":
        """The game is played by those who are sitting there now."""
        return self.with_people(replace(one, played=one.seat) for one in self.people)
