"""Head starts, a house rule of ours: who keeps slapping last has time taken off their slaps."""

from collections.abc import Collection
from dataclasses import replace

from trololo.people import changes as people
from trololo.people.roster import MOST_HEAD_START, Person, Roster
from trololo.play.saved import Setup, Who
from trololo.stage.stage import Stage

STEP = 100
"""Milliseconds, as all head starts are."""


def at_table(roster: Roster, setup: Setup) -> dict[int, Person]:
    """Everybody by seat, the smallest head start brought to 0. A bot's is fixed at none."""
    table = {
        seat: Person(seat, fixed=True) if seat in setup.bots else roster.at(seat)
        for seat in setup.seats
    }
    return _levelled(table)


def after_pile(
    table: dict[int, Person], takers: Collection[int], playing: Collection[int]
) -> dict[int, Person]:
    """`takers` slapped last. One whose head start is fixed gains as much from the others' loss."""
    free = [seat for seat in playing if not table[seat].fixed]
    after = _moved(table, takers, STEP)
    if any(table[seat].fixed for seat in takers):
        after = _moved(after, playing, -STEP)
    elif len(free) == len(playing):  # or those who play on would all gain on those who are out
        rise = min(after[s].head_start for s in free) - min(table[s].head_start for s in free)
        after = _moved(after, playing, -rise)
    return _levelled(after)


def keep(stage: Stage, changed: Collection[Person]) -> None:
    people.keep(stage, stage.shelf.roster.with_people(changed))


def set_by_hand(stage: Stage, who: Who, head_start: int | None) -> None:
    """None leaves it to play again, from where it stands."""
    person = stage.shelf.roster.person(who)
    if head_start is None:
        keep(stage, [replace(person, fixed=False)])
    else:
        keep(stage, [replace(person, head_start=head_start, fixed=True)])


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
