"""A saved game as lines: a record if the box dealt, and the same shape for paper cards."""

import json
from collections.abc import Iterable

from trololo.controls import MAX_SEATS
from trololo.engine.bot import LEVELS
from trololo.engine.options import VERSION
from trololo.play.saved import SavedGame, Setup, Way
from trololo.rules import Move, Options, records
from trololo.storage import lines
from trololo.storage.lines import Harm, Keys, Unreadable, number

FORMATS: dict[Way, str] = {"deals": records.FORMAT, "paper": "trololo-paper"}
VERSIONS = dict.fromkeys(FORMATS.values(), VERSION)


def encode(saved: SavedGame) -> bytes:
    header = header_of(saved.setup) | {"undone": saved.undone}
    return lines.encode([json.dumps(header)]) + encode_moves(saved.moves)


def header_of(setup: Setup) -> Keys:
    return {
        "format": FORMATS[setup.way],
        "version": setup.options.version,
        "mode": setup.mode,
        "players": len(setup.seats),
        "first": setup.first,
        "options": setup.options.to_json(),
        "seats": setup.seats,
        "bots": setup.bots,
        "level": setup.level,
    }


def encode_moves(moves: Iterable[Move]) -> bytes:
    return lines.encode(map(records.move_line, moves))


def decode(data: bytes) -> tuple[SavedGame, Harm | None]:
    """Checks the shape only: its mode and its moves are for whoever resumes the game."""
    header, moves, harm = lines.read(data, VERSIONS, _move)
    undone = header.get("undone", [])
    if not isinstance(undone, list) or not all(isinstance(text, str) for text in undone):
        raise Unreadable("undone is not a list of moves")
    return SavedGame(setup_of(header), tuple(moves), tuple(undone)), harm


def setup_of(header: Keys) -> Setup:
    seats, bots = _seats(header.get("seats")), _seats(header.get("bots"))
    if header.get("players") != len(seats) or not set(bots) <= set(seats):
        raise Unreadable("its players, seats and bots do not agree")
    return Setup(
        mode=number(header.get("mode"), 1),
        way="deals" if header.get("format") == FORMATS["deals"] else "paper",
        seats=seats,
        first=number(header.get("first"), 1, len(seats)),
        options=Options.from_json(header.get("options"), header["version"]),
        bots=bots,
        level=number(header.get("level"), 1, max(LEVELS)),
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
