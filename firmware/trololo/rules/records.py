"""A game as JSON Lines: a header, then one line a move. Lines carry no line ending."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from trololo.engine.game import Game
from trololo.engine.moves import Move, quoted
from trololo.engine.options import VERSION, Options
from trololo.engine.views import View
from trololo.errors import Problem
from trololo.rules.games import new_game

FORMAT = "trololo-record"
LONGEST_LINE = 1_000_000
DEEPEST_NESTING = 32


class BadRecord(Problem):
    """`line` is the first bad line, counted from 1 with blank lines included."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")
        self.line = line
        self.reason = reason


class Replayed(NamedTuple):
    """A line that was good: its number, all its keys, and the one game, just after that line."""

    line: int
    keys: dict[str, Any]
    game: Game[View]


def header_line(game: Game[View], extra: Mapping[str, object] | None = None) -> str:
    """`extra` is for keys that a reader may ignore, such as names. It overrides nothing."""
    header = {"format": FORMAT, "version": VERSION, "mode": game.mode}
    table = {"players": game.players, "first": game.first, "options": game.options.to_json()}
    return _line(header | table, extra)


def move_line(move: Move, extra: Mapping[str, object] | None = None) -> str:
    return _line({"by": move.by, "move": move.text}, extra)


def record(game: Game[View], extra: Mapping[str, object] | None = None) -> list[str]:
    """The lines of the game so far, with `extra` keys in the header."""
    return [header_line(game, extra), *map(move_line, game.history)]


def replay(lines: Iterable[str]) -> Game[View]:
    """The game that these lines record, finished or not. Raises BadRecord."""
    for step in steps(lines):
        game = step.game
    return game


def steps(lines: Iterable[str]) -> Iterator[Replayed]:
    """Replay line by line, the header first. A bad line leaves the game as its last step had it."""
    if isinstance(lines, str):
        lines = split_lines(lines)
    game = None
    for number, line in enumerate(lines, 1):
        if not (line := line.removeprefix("\ufeff").strip()):
            continue
        try:
            keys = _keys(line)
            if game is None:
                game = _start(keys)
            else:
                game.apply(_need(keys, "by"), _need(keys, "move"))
        except Problem as problem:
            raise BadRecord(number, str(problem)) from problem
        yield Replayed(number, keys, game)
    if game is None:
        raise BadRecord(1, "the record is empty")


def split_lines(text: str) -> Iterator[str]:
    """Only CR and LF end a line; `str.splitlines` would also cut at a U+2028 in someone's name."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    start = 0
    while (end := text.find("\n", start)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def _line(keys: dict[str, object], extra: Mapping[str, object] | None) -> str:
    # ASCII only: no name can then break a line, or fail to encode.
    return json.dumps(keys | {key: one for key, one in (extra or {}).items() if key not in keys})


def _keys(line: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise Problem(f"the line is longer than {LONGEST_LINE:,} characters")
    if line.count("[") + line.count("{") > DEEPEST_NESTING and _too_deep(line):
        raise Problem(f"the line is nested more than {DEEPEST_NESTING} deep")
    try:
        keys = json.loads(line)
    except json.JSONDecodeError as error:
        what = error.msg.removesuffix(" at")
        raise Problem(f"the line is not JSON: {what} at column {error.colno}") from error
    except ValueError as error:
        raise Problem("the line has a number with too many digits") from error
    if not isinstance(keys, dict):
        raise Problem(f"the line must be a JSON object, not {quoted(keys)}")
    return keys


def _too_deep(line: str) -> bool:
    """Asked before parsing, as the parser's own limit depends on the Python and on its stack."""
    depth = 0
    outside_strings = line.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    for mark in "".join(outside_strings):
        depth += (mark in "[{") - (mark in "]}")
        if depth > DEEPEST_NESTING:
            return True
    return False


def _need(keys: dict[str, Any], key: str) -> Any:
    if key not in keys:
        raise Problem(f'the line has no "{key}"')
    return keys[key]


def _start(header: dict[str, Any]) -> Game[View]:
    if header.get("format") != FORMAT:
        raise Problem(f'a record starts with a header that has "format": "{FORMAT}"')
    if type(version := _need(header, "version")) is not int or not 1 <= version <= VERSION:
        raise Problem(
            f"this program reads records of version 1 or {VERSION}, not {quoted(version)}"
        )
    options = Options.from_json(header.get("options", {}), version)
    return new_game(
        _need(header, "mode"), _need(header, "players"), header.get("first", 1), options
    )
