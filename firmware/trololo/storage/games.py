"""A saved game as lines: a record if the box dealt, and the same shape for paper cards."""

import json
from collections.abc import Iterable

from trololo.controls import MAX_SEATS
from trololo.engine.bot import LEVELS
from trololo.engine.options import VERSION
from trololo.people.cast import Setup, Way
from trololo.rules import Move, Options, records
from trololo.stage.store import SavedGame
from trololo.storage import lines
from trololo.storage.lines import Damage, Keys, Unreadable, number

FORMATS: dict[Way, str] = {"deals": records.FORMAT, "paper": "trololo-paper"}
VERSIONS = {FORMATS["deals"]: VERSION, FORMATS["paper"]: 3}
"""The version that is written. Every earlier one is read."""


def encode(saved: SavedGame) -> bytes:
    notes = {key: getattr(saved, key) for key in ("overruled", "seen", "unearned", "absent")}
    header = header_of(saved.setup) | {"undone": saved.undone}
    header |= {key: note for key, note in notes.items() if note}
    return lines.encode([json.dumps(header)]) + encode_moves(saved.moves)


def header_of(setup: Setup) -> Keys:
    return {
        "format": FORMATS[setup.way],
        "version": VERSIONS[FORMATS[setup.way]],
        "mode": setup.mode,
        "players": len(setup.seats),
        "first": setup.first,
        "options": setup.options.to_json(),
        "seats": setup.seats,
        "bots": setup.bots,
        "level": setup.level,
        "cast": setup.cast,
    }


def encode_moves(moves: Iterable[Move]) -> bytes:
    return lines.encode(map(records.move_line, moves))


def decode(data: bytes) -> tuple[SavedGame, Damage | None]:
    """Checks the shape only: its mode and its moves are for whoever resumes the game."""
    header, moves, damage = lines.read(data, VERSIONS, lambda keys, _version: _move(keys))
    undone = header.get("undone", [])
    if not isinstance(undone, list) or not all(isinstance(text, str) for text in undone):
        raise Unreadable("undone is not a list of moves")
    setup = setup_of(header)
    try:
        overruled = tuple(
            (number(at, 0), tuple(_move({"by": by, "move": text}) for by, text in earlier))
            for at, earlier in header.get("overruled", [])
        )
        seen = header.get("seen", [])
        seen = (*(number(count, 0) for count in seen[:1]), *_players(seen[1:], 0, setup))
        unearned = _players(header.get("unearned", []), 1, setup)
        absent = _players(header.get("absent", []), 1, setup)
    except (TypeError, ValueError, LookupError) as error:
        raise Unreadable("its header has a list of the wrong shape") from error
    return SavedGame(setup, tuple(moves), tuple(undone), overruled, seen, unearned, absent), damage


def _players(numbers: Iterable[object], least: int, setup: Setup) -> tuple[int, ...]:
    return tuple(number(player, least, len(setup.seats)) for player in numbers)


def setup_of(header: Keys) -> Setup:
    seats, bots = _seats(header.get("seats")), _seats(header.get("bots"))
    if header.get("players") != len(seats) or not set(bots) <= set(seats):
        raise Unreadable("its players, seats and bots do not agree")
    cast = header.get("cast", [])
    if not isinstance(cast, list) or len(cast) not in (0, len(seats)):
        raise Unreadable("its cast and its players do not agree")
    people = [person for person in cast if number(person, 0)]
    if len(set(people)) < len(people):
        raise Unreadable("a person is in its cast twice")
    return Setup(
        mode=number(header.get("mode"), 1),
        way="deals" if header.get("format") == FORMATS["deals"] else "paper",
        seats=seats,
        first=number(header.get("first"), 1, len(seats)),
        options=Options.from_json(header.get("options"), header["version"]),
        bots=bots,
        level=number(header.get("level"), 1, max(LEVELS)),
        cast=tuple(cast),
    )


def _seats(value: object) -> tuple[int, ...]:
    if not isinstance(value, list):
        raise Unreadable("a list of seats is missing")
    seats = tuple(number(seat, 1, MAX_SEATS) for seat in value)
    if len(set(seats)) < len(seats):
        raise Unreadable("a seat is listed twice")
    return seats


def _move(keys: Keys) -> Move:
    if type(keys.get("by")) not in (int, str) or type(keys.get("move")) is not str:
        raise Unreadable("a line is not a move")
    return Move(keys["by"], keys["move"])
