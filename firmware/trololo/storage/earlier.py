"""Taking in what earlier releases stored, when people, scores and phones each had their own file.

Those files knew a person only by a name or a seat, and a game only by its seats.
"""

import contextlib
import json
from collections.abc import Mapping
from dataclasses import replace

from trololo.controls import MAX_SEATS, NOBODY, PersonId
from trololo.errors import Problem
from trololo.people.cast import Setup
from trololo.people.roster import MOST_HEAD_START, Person, Roster, Score
from trololo.storage import lines
from trololo.storage.lines import Damage, Keys, Unreadable, number

SCORES = "trololo-scores"
PHONES = "trololo-phones 1"
Board = tuple[int, list[tuple[str | int, Score]]]
"""The number of games, and the score of each name or unnamed seat."""


def person(keys: Keys, new_id: PersonId) -> Person:
    """A line of `trololo-people` 1. An unnamed seat gets its button in `upgraded`."""
    who, sits = _who(keys), keys.get("sits")
    if isinstance(who, int):
        return with_head_start(Person(new_id, number=who), keys)
    button = None if sits is None else number(sits, 1, MAX_SEATS)
    return with_head_start(Person(new_id, who, button, button or 0), keys)


def with_head_start(one: Person, keys: Keys) -> Person:
    if not isinstance(fixed := keys.get("fixed", False), bool):
        raise Unreadable("fixed is neither true nor false")
    head_start = number(keys.get("head_start_ms", 0), 0, MOST_HEAD_START)
    return replace(one, head_start=head_start, fixed=fixed)


def score(keys: Keys) -> Score:
    fastest, slowest = (
        None if keys.get(key) is None else number(keys[key], 0)
        for key in ("fastest_ns", "slowest_ns")
    )
    return Score(number(keys.get("wins"), 0), fastest, slowest)


def upgraded(roster: Roster, played: Mapping[int, PersonId]) -> Roster:
    """The people of `trololo-people` 1, of whom `played` had these seats in the last game."""
    for seat in [one.number for one in roster.people if not one.name]:
        roster, _ = _unnamed(roster, seat)
    if table := roster.table:
        cast = dict.fromkeys(table.bots, NOBODY)
        for seat in table.people:
            roster, cast[seat] = (
                (roster, played[seat]) if seat in played else _unnamed(roster, seat)
            )
        roster = replace(
            roster, table=replace(table, cast=tuple(map(cast.__getitem__, table.seats)))
        )
    for seat, name in enumerate(roster.setting, 1):
        if _is_label(roster, seat) and not ((sitter := roster.at(seat)) and sitter.name):
            roster, labelled = _unnamed(roster, seat)
            roster = roster.changed(labelled, name=name)
    return roster


def decode_scores(data: bytes) -> tuple[Board, Damage | None]:
    header, rows, damage = lines.read(
        data, {SCORES: 2}, lambda keys: (_who(keys), score(keys)), each_alone=True
    )
    if damage is None and len(rows) < number(header.get("seats"), 0):
        damage = Damage(len(rows))
    return (number(header.get("games"), 0), rows), damage


def with_scores(roster: Roster, board: Board) -> Roster:
    """The board takes the place of any scores, so that taking it in twice counts it once."""
    roster = replace(roster.for_new_evening(), games=board[0])
    for who, earned in board[1]:
        if isinstance(who, int):
            sitter = roster.at(who) if _is_label(roster, who) else None
            roster, whose = (roster, sitter.id) if sitter else _unnamed(roster, who)
        else:
            known = roster.named(who)
            roster, whose = (roster, known.id) if known else roster.with_newcomer(who)
        roster = roster.with_scores({whose: earned})
    return roster


def with_phones(roster: Roster, data: bytes) -> Roster:
    """Each phone goes to the person who sits at its seat. A damaged file costs only a new scan."""
    with contextlib.suppress(
        Problem, ValueError, LookupError, TypeError, AttributeError, RecursionError
    ):
        kept, found = json.loads(data), roster
        for digest, phone in kept["phones"].items():
            if (owner := found.at(number(phone["seat"], 1))) and owner.name and digest.isascii():
                found = found.changed(owner.id, phone=digest)
        if kept["format"] == PHONES and isinstance(kept["code"], str):
            return replace(found, code=kept["code"], code_used=number(kept.get("used", 0), 0))
    return roster


def with_cast(roster: Roster, setup: Setup) -> tuple[Roster, Setup]:
    """A game gets a cast if it has none, or one of people whom this roster has never known.

    That is the last table's cast if it had the same seats, and else whoever sits there.
    """
    if setup.cast and max(setup.cast) <= roster.last_id:
        return roster, setup
    last = roster.table
    if last and last.cast and (last.seats, last.bots) == (setup.seats, setup.bots):
        return roster, replace(setup, cast=last.cast)
    cast = dict.fromkeys(setup.bots, NOBODY)
    for seat in setup.people:
        roster, cast[seat] = roster.with_player_at(seat)
    setup = replace(setup, cast=tuple(cast[seat] for seat in setup.seats))
    return replace(roster, table=setup), setup


def _who(keys: Keys) -> str | int:
    return lines.name(keys["name"]) if "name" in keys else number(keys.get("seat"), 1, MAX_SEATS)


def _is_label(roster: Roster, seat: int) -> bool:
    """Whether the `names` setting gave this seat's name to another seat too."""
    names = [name.casefold() for name in roster.setting]
    return seat <= len(names) and names[seat - 1] != "" and names.count(names[seat - 1]) > 1


def _unnamed(roster: Roster, seat: int) -> tuple[Roster, PersonId]:
    """The person whom an unnamed seat stood for. They have its button unless somebody else does."""
    if not (sitter := roster.at(seat)) or not sitter.name:
        return roster.with_player_at(seat)
    if found := next((one for one in roster.people if not one.name and one.number == seat), None):
        return roster, found.id
    roster, new = roster.with_newcomer("")
    return roster.changed(new, number=seat), new
