"""The roster as lines: a header with the last table, then one line a person."""

import contextlib
import json

from trololo.controls import MAX_SEATS
from trololo.errors import Problem
from trololo.people.roster import MOST_HEAD_START, OPTIONS, Person, Roster
from trololo.play.saved import Setup
from trololo.storage import games, lines
from trololo.storage.lines import Harm, Keys, Unreadable, number
from trololo.storage.scores import who_keys, who_of

FORMAT = "trololo-people"
VERSION = 1


def encode(roster: Roster) -> bytes:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "people": len(roster.people),  # so that a cut between two lines shows
        "names": roster.setting,
        "table": roster.table and games.header_of(roster.table),
        "advice": roster.advice,
    }
    people = (
        who_keys(one.who)
        | {"sits": one.seat, "played": one.played}
        | {"head_start_ms": one.head_start, "fixed": one.fixed}
        for one in roster.people
    )
    return lines.encode(json.dumps(line, ensure_ascii=False) for line in (header, *people))


def decode(data: bytes) -> tuple[Roster, Harm | None]:
    taken: set[tuple[str, object]] = set()

    def entry(keys: Keys) -> Person:
        one = _person(keys)
        who = one.who.casefold() if isinstance(one.who, str) else one.who
        claims = {("who", who), ("sits", one.seat), ("played", one.played)}
        if claims & taken:
            raise Unreadable("a person or a seat is listed twice")
        taken.update(claim for claim in claims if claim[1])
        return one

    header, people, harm = lines.read(data, {FORMAT: VERSION}, entry, each_alone=True)
    if harm is None and len(people) < number(header.get("people"), 0):
        harm = Harm(len(people))
    names = header.get("names", [])
    if not isinstance(names, list) or len(names) > MAX_SEATS:
        raise Unreadable("names is not a list of names")
    setting = tuple(name if name == "" else lines.name(name) for name in names)
    listed = header.get("advice")
    advice = tuple(key for key in OPTIONS if isinstance(listed, list) and key in listed)
    return Roster(tuple(people), setting, _table(header.get("table")), advice), harm


def _table(header: object) -> Setup | None:
    """One that cannot be read costs only the short way to a rematch."""
    with contextlib.suppress(Problem):
        if isinstance(header, dict) and number(header.get("version"), 1):
            return games.setup_of(header)
    return None


def _person(keys: Keys) -> Person:
    who, fixed = who_of(keys), keys.get("fixed", False)
    if not isinstance(fixed, bool):
        raise Unreadable("fixed is neither true nor false")
    seat, played = (
        None if keys.get(key) is None or isinstance(who, int) else number(keys[key], 1, MAX_SEATS)
        for key in ("sits", "played")
    )
    head_start = number(keys.get("head_start_ms", 0), 0, MOST_HEAD_START)
    return Person(who, seat, played, head_start, fixed)
