"""The roster as lines: a header, then one line a person.

docs/develop/storage.md gives the format.
"""

import contextlib
import json
from dataclasses import replace

from trololo.controls import MAX_SEATS, PersonId
from trololo.engine.options import SHARED
from trololo.errors import Problem
from trololo.people.avatars import AVATARS
from trololo.people.cast import Setup
from trololo.people.roster import Person, Roster, Score
from trololo.storage import earlier, games, lines, night
from trololo.storage.lines import Damage, Keys, Unreadable, number

FORMAT = "trololo-people"
VERSION = 2


def encode(roster: Roster) -> bytes:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "people": len(roster.people),  # so that a cut between two lines shows
        "last_id": roster.last_id,
        "games": roster.games,
        "names": roster.setting,
        "table": roster.table and games.header_of(roster.table),
        "advice": roster.advice,
        "code": roster.code,
        "code_used": roster.code_used,
        "night": roster.night and night.encode(roster.night),
    }
    people = (
        {"id": one.id, "name": one.name, "button": one.button, "number": one.number}
        | {"phone": one.phone, "head_start_ms": one.head_start, "fixed": one.fixed}
        | ({"avatar": one.avatar} if one.avatar else {})
        | {"child": one.child, "knows": one.knows}
        | (_score_keys(one.score) if one.score else {})
        for one in roster.people
    )
    return lines.encode(json.dumps(line, ensure_ascii=False) for line in (header, *people))


def decode(data: bytes) -> tuple[Roster, Damage | None]:
    """Reads version 1 too, whose people have no ids, and whose unnamed seats are people now."""
    taken: set[tuple[str, object]] = set()
    ids: list[PersonId] = []
    played: dict[int, PersonId] = {}

    def entry(keys: Keys, version: int) -> Person:
        if version == 1:
            one, seat = earlier.person(keys, PersonId(len(ids) + 1))
            claims = {("who", one.name.casefold() or one.number), ("played", seat)}
        else:
            one, seat = _person(keys), None
            claims = {("id", one.id), ("phone", one.phone)}
        claims = {claim for claim in (*claims, ("button", one.button)) if claim[1]}
        if claims & taken:
            raise Unreadable("a person, a button or a phone is listed twice")
        taken.update(claims)
        ids.append(one.id)
        if seat:
            played[seat] = one.id
        return one

    header, people, damage = lines.read(data, {FORMAT: VERSION}, entry, each_alone=True)
    if damage is None and len(people) < number(header.get("people"), 0):
        damage = Damage(len(people))
    names, advice, code = header.get("names", []), header.get("advice"), header.get("code")
    if not isinstance(names, list) or len(names) > MAX_SEATS:
        raise Unreadable("names is not a list of names")
    table = _table(header.get("table"))
    try:
        tonight = header.get("night") and night.decode(header["night"])
    except Unreadable:  # it costs only the night, and the file is kept aside as it was
        tonight, damage = None, Damage(len(people), 1 + (damage.lost if damage else 0))
    roster = Roster(
        people=tuple(people),
        last_id=max([number(header.get("last_id", 0), 0), *ids, *(table.cast if table else ())]),
        games=number(header.get("games", 0), 0),
        setting=tuple(name if name == "" else lines.name(name) for name in names),
        table=table,
        advice=tuple(key for key in SHARED if isinstance(advice, list) and key in advice),
        code=code if isinstance(code, str) else "",
        code_used=number(header.get("code_used", 0), 0),
        night=tonight or None,
    )
    if header["version"] == 1:
        return earlier.upgraded(roster, played), damage
    return (roster if table and table.cast else replace(roster, table=None)), damage


def _table(header: object) -> Setup | None:
    """One that cannot be read costs only the short way to a rematch."""
    with contextlib.suppress(Problem):
        if isinstance(header, dict) and number(header.get("version"), 1):
            return games.setup_of(header)
    return None


def _score_keys(score: Score) -> Keys:
    return {"wins": score.wins, "fastest_ns": score.fastest, "slowest_ns": score.slowest}


def _person(keys: Keys) -> Person:
    name, button, phone = keys.get("name", ""), keys.get("button"), keys.get("phone", "")
    if not isinstance(phone, str) or not phone.isascii():
        raise Unreadable("a phone's digest is not text")
    if not isinstance(knows := keys.get("knows", []), list):
        raise Unreadable("knows is not a list of modes")
    return replace(
        earlier.with_head_start(Person(PersonId(number(keys.get("id"), 1))), keys),
        name=name if name == "" else lines.name(name),
        button=None if button is None else number(button, 1, MAX_SEATS),
        number=number(keys.get("number", 0), 0, MAX_SEATS),
        phone=phone,
        avatar=str(keys["avatar"]) if keys.get("avatar") in AVATARS else "",
        child=keys.get("child") is True,
        knows=tuple(number(mode, 1) for mode in knows),
        score=earlier.score(keys) if "wins" in keys else None,
    )
