"""Everybody whom the box knows, with their buttons, phones and wins, as one value.

It is saved as one file, so that no power cut can separate a person from what is theirs. Each
method that changes it returns a new roster.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any

from trololo.controls import MAX_SEATS, NOBODY, PersonId
from trololo.people.cast import Setup
from trololo.people.names import BadName, good_name, look_alike
from trololo.people.night import Night
from trololo.views.pictures import Text, say

MOST_PEOPLE = 40
MOST_HEAD_START = 1000
SEATS = range(1, MAX_SEATS + 1)


@dataclass(frozen=True)
class Score:
    """One person's evening. The times are nanoseconds from a dealt card's appearance to a slap."""

    wins: int = 0
    fastest: int | None = None
    slowest: int | None = None

    def plus(self, more: "Score") -> "Score":
        times = (self.fastest, self.slowest, more.fastest, more.slowest)
        known = [time for time in times if time is not None]
        return Score(self.wins + more.wins, min(known, default=None), max(known, default=None))


@dataclass(frozen=True)
class Person:
    id: PersonId
    name: str = ""
    button: int | None = None
    """The seat whose button is theirs. No two people have the same."""
    number: int = 0
    """The seat that they last had. Somebody with no name is called after it, as in "Player 3"."""
    phone: str = ""
    """The digest of their phone's token."""
    score: Score | None = None
    """None until they have played this evening."""
    head_start: int = 0
    """In milliseconds."""
    fixed: bool = False
    """The head start was set by hand, so play leaves it alone."""
    avatar: str = ""
    """The name of their picture. Somebody who has never had a phone is lent one."""
    child: bool = False
    knows: tuple[int, ...] = ()
    """The modes that they have played to the end."""


def name_of(person: Person) -> Text:
    return say(
        "common.name" if person.name else "common.player", name=person.name, seat=person.number
    )


@dataclass(frozen=True)
class Roster:
    people: tuple[Person, ...] = ()
    last_id: int = 0
    games: int = 0
    """How many games this evening's scores count."""
    setting: tuple[str, ...] = ()
    """The `names` setting as last seen, so that only a change to it moves anybody."""
    table: Setup | None = None
    """The last game's table, for a rematch."""
    advice: tuple[str, ...] = ()
    """Those of its options that its players chose for themselves, against the house rules."""
    code: str = ""
    """The code that phones join with."""
    code_used: int = 0
    """When a screen last used that code, in seconds of the calendar."""
    night: Night | None = None
    """The game night that is on."""

    # Finding people.

    def __contains__(self, person: PersonId) -> bool:
        return person in self._by_id

    def __getitem__(self, person: PersonId) -> Person:
        """Somebody who has been removed is a person with no name, button or phone."""
        return self._by_id.get(person) or Person(person)

    @cached_property
    def _by_id(self) -> dict[PersonId, Person]:
        return {one.id: one for one in self.people}

    @property
    def known(self) -> list[Person]:
        """Those who have names, in the order that the box met them."""
        return [one for one in self.people if one.name]

    def named(self, name: str) -> Person | None:
        """Letter case does not make a second person."""
        return next((one for one in self.known if one.name.casefold() == name.casefold()), None)

    def at(self, button: int) -> Person | None:
        return next((one for one in self.people if one.button == button), None)

    def with_token(self, digest: str | None) -> Person | None:
        return next((one for one in self.people if digest and one.phone == digest), None)

    # Seats.

    def seating(
        self, connected: Collection[PersonId] = (), asleep: Collection[PersonId] = ()
    ) -> dict[int, Person]:
        """Who has each seat between games: its button's owner, or else somebody with a phone.

        A phone keeps its number while that is free. Only one that is connected gets another.
        """
        seats = {one.button: one for one in self.people if one.button}
        here = [one for one in self.people if one.id in connected and not one.button]
        for one in (*here, *(one for one in self.people if one.id in asleep and one.phone)):
            if one.number and not one.button:
                seats.setdefault(one.number, one)
        free = (seat for seat in SEATS if seat not in seats)
        unseated = [one for one in here if seats.get(one.number) is not one]
        return seats | dict(zip(free, unseated, strict=False))

    def seats_for(self, cast: Sequence[PersonId], wishes: Sequence[int]) -> tuple[int, ...]:
        """A seat for each player of a game. This moves nobody.

        A person with a button plays there. Bots and other people get the seat that they wish for
        if it is free, or else another. They borrow an onlooker's only when no other is left.
        """
        owned = {one.button for one in self.people}
        spoken_for = {one.number for one in self.people if one.phone and one.id not in cast}
        seats = [self[person].button or 0 for person in cast]
        for at, (person, wish) in enumerate(zip(cast, wishes, strict=True)):
            if not seats[at] and wish not in seats and (person == NOBODY or wish not in owned):
                seats[at] = wish
        for at, wish in enumerate(wishes):
            if not seats[at]:
                free = (seat for seat in SEATS if seat not in seats)
                seats[at] = min((s in owned, s != wish, s in spoken_for, s) for s in free)[-1]
        return tuple(seats)

    def reseated(self, setup: Setup) -> Setup:
        """The same game, with its people wherever they sit now."""
        return setup.moved_to(self.seats_for(setup.cast, setup.seats))

    def with_player_at(self, button: int) -> tuple["Roster", PersonId]:
        """Whoever presses a button that is nobody's becomes a new person, with no name."""
        if sitter := self.at(button):
            return self, sitter.id
        roster, person = self.with_newcomer("")
        return roster.with_button(person, button), person

    def with_button(self, person: PersonId, button: int) -> "Roster":
        """Their old button is set free, and so is whoever had this one."""
        return self.without_button(button).changed(person, button=button, number=button)

    def without_button(self, button: int) -> "Roster":
        sitter = self.at(button)
        return self.changed(sitter.id, button=None) if sitter else self

    def with_name_at(self, button: int, name: str) -> "Roster":
        """Sit the person of this name here. A new name on an unnamed player's button is theirs."""
        if not name:
            sitter = self.at(button)
            return self.without_button(button) if sitter and sitter.name else self
        known = self.named(name)
        return self.with_button(known.id, button) if known else self._with_new_name(button, name)

    def following(self, names: tuple[str, ...]) -> "Roster":
        """Seat the people of the `names` setting, wherever it has changed since it was last seen.

        A name that it gives to several seats stands for as many people.
        """
        roster, folded = replace(self, setting=names), [name.casefold() for name in names]
        for seat, (old, new) in enumerate(zip_longest(self.setting, names, fillvalue=""), 1):
            if old == new:
                continue
            if new and new.casefold() in folded[: seat - 1] + folded[seat:]:
                sitter = roster.at(seat)
                if not sitter or sitter.name.casefold() != new.casefold():
                    roster = roster._with_new_name(seat, new)
            else:
                roster = roster.with_name_at(seat, new)
        return roster

    def _with_new_name(self, button: int, name: str) -> "Roster":
        if (sitter := self.at(button)) and not sitter.name:
            return self.changed(sitter.id, name=name)
        roster, person = self.with_newcomer(name)
        return roster.with_button(person, button)

    # Coming and going.

    def checked_name(self, typed: str, person: PersonId = NOBODY) -> str:
        """The name as `person`, or else a newcomer, may have it. Raises BadName."""
        name = good_name(typed)
        if any(look_alike(name, one.name) for one in self.known if one.id != person):
            raise BadName("taken", name=name)
        if not self[person].name and len(self.known) >= MOST_PEOPLE:
            raise BadName("full", n=MOST_PEOPLE)
        return name

    def with_newcomer(self, name: str) -> tuple["Roster", PersonId]:
        person = Person(PersonId(self.last_id + 1), name)
        return replace(self, people=(*self.people, person), last_id=person.id), person.id

    def with_phone(self, person: PersonId, digest: str, buttons: int) -> "Roster":
        """Somebody with no button gets a free number, if possible one past the box's `buttons`."""
        taken = {one.button for one in self.people}
        taken |= {one.number for one in self.people if one.phone and one.id != person}
        taken |= set(self.table.seats if self.table else ())
        free = sorted(set(SEATS) - taken, key=lambda seat: (seat <= buttons, seat))
        return self.changed(person, phone=digest, number=self[person].number or [*free, 0][0])

    def changed(self, person: PersonId, **fields: Any) -> "Roster":
        people = (replace(one, **fields) if one.id == person else one for one in self.people)
        return replace(self, people=tuple(people))

    def without(self, person: PersonId) -> "Roster":
        people = tuple(one for one in self.people if one.id != person)
        return replace(self, people=people, night=self.night and self.night.forgetting(person))

    # Games.

    def with_table(self, setup: Setup) -> "Roster":
        """A game begins or goes on. Unnamed people with nothing to their name are forgotten."""
        numbers = dict(zip(setup.cast, setup.seats, strict=True))
        needed = {*numbers, *(guest.id for guest in (self.night.guests if self.night else ()))}
        people = (
            replace(one, number=numbers.get(one.id, one.number)) if one.name else one
            for one in self.people
            if one.name or one.id in needed or one.score or one.head_start or one.fixed
        )
        return replace(self, people=tuple(people), table=setup)

    def with_scores(self, scores: Mapping[PersonId, Score]) -> "Roster":
        people = (
            replace(one, score=(one.score or Score()).plus(scores[one.id]))
            if one.id in scores
            else one
            for one in self.people
        )
        return replace(self, people=tuple(people))

    def with_game(self, cast: Collection[PersonId], winners: Collection[PersonId]) -> "Roster":
        scores = {person: Score(wins=int(person in winners)) for person in cast}
        return replace(self.with_scores(scores), games=self.games + 1)

    def with_known(self, cast: Collection[PersonId], mode: int) -> "Roster":
        people = (
            replace(one, knows=tuple(sorted({*one.knows, mode}))) if one.id in cast else one
            for one in self.people
        )
        return replace(self, people=tuple(people))

    def for_new_evening(self) -> "Roster":
        return replace(self, games=0, people=tuple(replace(p, score=None) for p in self.people))
