"""What the stored formats share: JSON Lines under a header, of which the whole part is kept."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from trololo.errors import Problem
from trololo.settings.keys import NAME_LENGTH

T = TypeVar("T")
Keys = dict[str, Any]

LONGEST_LINE = 65_536
_HALF = re.compile(r"[\ud800-\udfff]")


class Unreadable(Problem):
    """A line is not what its format says."""


class Newer(Problem):
    """A later version of the program wrote this file."""


@dataclass(frozen=True)
class Damage:
    kept: int
    lost: int = 0
    """Lines that somebody may want. With none, only the end is missing, and all else was read."""


def encode(lines: Iterable[str]) -> bytes:
    """Half of a surrogate pair, which a file edited by hand can bring in, goes back as it came."""
    return "".join(f"{line}\n" for line in lines).encode(errors="backslashreplace")


def read(
    data: bytes,
    versions: Mapping[str, int],
    entry: Callable[[Keys, int], T],
    each_alone: bool = False,
) -> tuple[Keys, list[T], Damage | None]:
    """The header, and the entries up to the first bad line, or with `each_alone` all the good ones.

    `versions` is the newest by format. `entry` is given a line's keys and the file's version.
    """
    text = data.decode("utf-8-sig", "surrogateescape")  # a bad byte spoils only its line
    # A cut can leave NULs where the file grew but its bytes never came.
    whole = text.rstrip("\0")
    first, *lines = [line for line in whole.split("\n") if line.strip()] or [""]
    header = _keys(first)
    kind = header.get("format")
    if not isinstance(kind, str) or kind not in versions:
        raise Unreadable("it is not a file of ours")
    if (version := number(header.get("version"), 1)) > versions[kind]:
        raise Newer("a newer version of the program wrote it")
    entries: list[T] = []
    for place, line in enumerate(lines, 1):
        try:
            entries.append(entry(_keys(line), version))
        except Unreadable:
            if place == len(lines) and whole.endswith(line) and "}" not in line:
                lines.pop()  # it was being written
            if not each_alone:
                break
    if len(entries) == len(lines) and text.rstrip(" \t").endswith("\n"):
        return header, entries, None
    return header, entries, Damage(len(entries), len(lines) - len(entries))


def number(value: object, low: int, high: int = 2**63) -> int:
    if type(value) is not int or not low <= value <= high:
        raise Unreadable("a number is missing or out of range")
    return value


def name(value: object) -> str:
    """JSON can spell half of a surrogate pair, which no screen could show."""
    if not isinstance(value, str) or not 0 < len(value) <= NAME_LENGTH or _HALF.search(value):
        raise Unreadable("a name is empty, too long or not text")
    return value


def _keys(line: str) -> Keys:
    try:
        keys = json.loads(line) if len(line) <= LONGEST_LINE and not _HALF.search(line) else None
    except (ValueError, RecursionError):
        keys = None
    if not isinstance(keys, dict):
        raise Unreadable("a line is cut short or is not JSON")
    return keys
