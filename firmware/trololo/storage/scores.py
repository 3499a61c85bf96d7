"""The scoreboard as lines: a header, then one line a person."""

import json

from trololo.controls import MAX_SEATS
from trololo.play.saved import Score, Scoreboard, Who
from trololo.storage import lines
from trololo.storage.lines import Harm, Keys, number

FORMAT = "trololo-scores"
VERSION = 2
"""A board with no name on it is still written as version 1."""


def encode(scores: Scoreboard) -> bytes:
    header = {
        "format": FORMAT,
        "version": VERSION if any(isinstance(one.who, str) for one in scores.rows) else 1,
        "games": scores.games,
        "seats": len(scores.rows),  # so that a cut between two lines shows
    }
    seats = (
        who_keys(one.who) | {"wins": one.wins, "fastest_ns": one.fastest, "slowest_ns": one.slowest}
        for one in scores.rows
    )
    return lines.encode(json.dumps(line, ensure_ascii=False) for line in (header, *seats))


def decode(data: bytes) -> tuple[Scoreboard, Harm | None]:
    header, seats, harm = lines.read(data, {FORMAT: VERSION}, _seat, each_alone=True)
    if harm is None and len(seats) < number(header.get("seats"), 0):
        harm = Harm(len(seats))
    return Scoreboard(number(header.get("games"), 0), tuple(seats)), harm


def who_keys(who: Who) -> Keys:
    return {"name" if isinstance(who, str) else "seat": who}


def who_of(keys: Keys) -> Who:
    return lines.name(keys["name"]) if "name" in keys else number(keys.get("seat"), 1, MAX_SEATS)


def _seat(keys: Keys) -> Score:
    fastest, slowest = (
        None if keys.get(key) is None else number(keys[key], 0)
        for key in ("fastest_ns", "slowest_ns")
    )
    return Score(who_of(keys), number(keys.get("wins"), 0), fastest, slowest)
