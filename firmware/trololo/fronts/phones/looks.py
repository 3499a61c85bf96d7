"""Who has which avatar and colour at this table."""

from dataclasses import dataclass
from typing import NamedTuple

from trololo.people.avatars import AVATARS, avatars_of
from trololo.stage.stage import Stage


class Look(NamedTuple):
    avatar: str
    colour: str
    """The name of the avatar whose colour it is."""


STRANGER = Look("bot", "")


@dataclass(frozen=True)
class Looks:
    seats: tuple[tuple[int, Look], ...] = ()
    people: tuple[tuple[int, Look], ...] = ()
    free: tuple[str, ...] = AVATARS
    """The avatars that no person at the table has."""

    def of(self, seat: int | None, person: int | None = None) -> Look | None:
        if seat:
            return dict(self.seats).get(seat)
        return dict(self.people).get(person, STRANGER) if person else None


def looks_at(stage: Stage) -> Looks:
    """Players come first, so no latecomer changes their looks. Bots get colours that are left."""
    seated, table = stage.seated, stage.table
    cast = table.cast if table else ()
    here = {*cast, *stage.party.connected, *(one.id for one in seated.values())}
    order = sorted(
        stage.roster.people,
        key=lambda one: (one.id not in cast, one.id not in here, not one.avatar),
    )
    people = {person: Look(avatar, avatar) for person, avatar in avatars_of(order).items()}
    taken = {look.avatar for person, look in people.items() if person in here}
    free = tuple(avatar for avatar in AVATARS if avatar not in taken)
    seats = {seat: people.get(one.id, STRANGER) for seat, one in seated.items()}
    for seat, colour in zip(table.bots if table else (), (*free[::-1], *AVATARS), strict=False):
        seats[seat] = Look("bot", colour)
    return Looks(tuple(seats.items()), tuple(people.items()), free)
