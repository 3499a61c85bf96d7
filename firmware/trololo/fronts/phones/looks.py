"""Who has which avatar and colour at this table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from trololo.people.avatars import AVATARS, avatars_of
from trololo.people.roster import name_of
from trololo.stage.stage import Stage
from trololo.views.pictures import Text, say


class Look(NamedTuple):
    avatar: str
    colour: str
    """The name of the avatar whose colour it is."""


STRANGER = Look("bot", "")
DOGE = "D"
"""Whoever is the dog has this character's face, in their own colour."""


@dataclass(frozen=True)
class Looks:
    seats: tuple[tuple[int, Look], ...] = ()
    people: tuple[tuple[int, Look], ...] = ()
    """A night's bots are among them, under negative numbers."""
    free: tuple[str, ...] = AVATARS
    """The avatars that no person at the table has."""
    names: tuple[tuple[Text, Look], ...] = ()

    @cached_property
    def named(self) -> dict[int | Text, Look]:
        """By seat, or by the text of a name."""
        return dict((*self.seats, *self.names))

    def of(self, seat: int | None, person: int | None = None) -> Look | None:
        if seat:
            return self.named.get(seat)
        return dict(self.people).get(person, STRANGER) if person else None


def looks_at(stage: Stage) -> Looks:
    """Players come first, so no latecomer changes their looks. Bots get colours that are left."""
    seated, table, night = stage.seated, stage.table, stage.roster.night
    playing = {*(table.cast if table else ()), *(night.present if night else ())}
    here = {*playing, *stage.party.connected, *(one.id for one in seated.values())}
    order = sorted(
        stage.roster.people,
        key=lambda one: (one.id not in playing, one.id not in here, not one.avatar),
    )
    people = {int(person): Look(avatar, avatar) for person, avatar in avatars_of(order).items()}
    taken = {look.avatar for person, look in people.items() if person in here}
    free = tuple(avatar for avatar in AVATARS if avatar not in taken)
    seats = {seat: people.get(one.id, STRANGER) for seat, one in seated.items()}
    names = {name_of(one): people[one.id] for one in order}
    bots = table.bots if table else [-one for one in playing if one < 0]
    for seat, colour in zip(sorted(bots), (*free[::-1], *AVATARS), strict=False):
        people[-seat] = names[say("common.bot", seat=seat)] = Look("bot", colour)
        seats |= {seat: people[-seat]} if table else {}
    if (dog := stage.locale.dog) in seats:
        seats[dog] = seats[dog]._replace(avatar=DOGE)
    return Looks(tuple(seats.items()), tuple(people.items()), free, tuple(names.items()))
