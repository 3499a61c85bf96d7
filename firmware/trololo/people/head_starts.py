"""Head starts, a house rule of ours: who keeps slapping last has time taken off their slaps."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from trololo.controls import NOBODY, PersonId
from trololo.people.cast import Setup
from trololo.people.roster import MOST_HEAD_START, Person, Roster

STEP = 100
"""Milliseconds, as all head starts are."""
FOR_A_CHILD = 400


def are_due(roster: Roster, setup: Setup) -> bool:
    """Whatever the setting says, head starts are on in a night, and at a table with a child."""
    in_a_night = roster.night is not None and roster.night.owns(setup)
    return in_a_night or any(roster[person].child for person in setup.cast)


def for_children(roster: Roster, people: Iterable[PersonId]) -> Roster:
    """The roster in which any children among these people have a child's head start at least."""
    children = (roster[person] for person in people if roster[person].child)
    return kept(roster, (replace(p, head_start=max(p.head_start, FOR_A_CHILD)) for p in children))


def at_table(roster: Roster, setup: Setup, bots: Collection[int]) -> dict[int, Person]:
    """Everybody by seat, with the smallest head start brought to 0. A bot's is fixed at 0."""
    table = {
        seat: Person(NOBODY, fixed=True) if seat in bots else roster[person]
        for seat, person in zip(setup.seats, setup.cast, strict=True)
    }
    return _levelled(table)


def after_pile(
    table: dict[int, Person], takers: Collection[int], playing: Collection[int]
) -> dict[int, Person]:
    """`takers` slapped last. If a taker's head start is fixed, the others lose a step instead."""
    free = [seat for seat in playing if not table[seat].fixed]
    after = _moved(table, takers, STEP)
    if any(table[seat].fixed for seat in takers):
        after = _moved(after, playing, -STEP)
    elif len(free) == len(playing):  # or those who play on would all gain on those who are out
        rise = min(after[s].head_start for s in free) - min(table[s].head_start for s in free)
        after = _moved(after, playing, -rise)
    return _levelled(after)


def kept(roster: Roster, people: Iterable[Person]) -> Roster:
    """The roster with these people's head starts, but for any that are now set by hand."""
    for one in people:
        if not roster[one.id].fixed:
            roster = roster.changed(one.id, head_start=one.head_start)
    return roster


def _levelled(table: dict[int, Person]) -> dict[int, Person]:
    if any(one.head_start == 0 for one in table.values()):
        return table
    least = min((one.head_start for one in table.values() if not one.fixed), default=0)
    return _moved(table, table, -least)


def _moved(table: dict[int, Person], seats: Collection[int], by: int) -> dict[int, Person]:
    return table | {
        seat: replace(one, head_start=max(0, min(one.head_start + by, MOST_HEAD_START)))
        for seat, one in table.items()
        if seat in seats and not one.fixed
    }
