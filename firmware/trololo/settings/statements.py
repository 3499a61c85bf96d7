"""The TOML of a settings file: cut into statements, so a broken one costs no other, and written."""

import contextlib
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from trololo.errors import GARBLED, is_garbled
from trololo.settings.complaints import Refusal

KeyPath = tuple[str, ...]

MAX_LINE = 2000
MAX_DEPTH = 8

_NAME = r"""[\w\-. \t"']"""
_KEY = re.compile(rf"\s*+({_NAME}++)=")
_HEADER = re.compile(r"""\s*+\[[\[\s"']*+([^\W\d][\w\-. \t"']*+)""")
_TOKEN = re.compile(
    r"""
    (?P<comment>\#.*)
    | \"\"\"(?s:\\.|[^\\])*?\"{3,5} | '''(?s:.)*?'{3,5}
    | (?P<unclosed>(?:\"\"\"|''')(?s:.)*+)
    | "(?:\\.|[^"\\\n])*+"? | '[^'\n]*+'?
    | [“„«](?P<curly>[^“”„«»"\\\n]*+)[”“»"]
    | (?P<flag>\b(?i:true|false)\b)
    | (?P<space>[\xa0\u202f\ufeff\x1a])
    | (?P<open>[\[{]) | (?P<close>[\]}])
    """,
    re.VERBOSE,
)
_ASSIGNMENT = re.compile(rf"(\s*+{_NAME}++=\s*+)([^#\n]*[^#\s])(\s*+(?:#.*)?)")
_DECIMAL = re.compile(r"([0-9]*+)[.,](?![0-9]{3}$)([0-9]*+)")
"""Not `1,000`, which may be a thousand."""
_BARE = re.compile(r"(?:[^\W\d_]|/)[\w\-./:@?&=+ ]*+")
_FLAGS = dict.fromkeys(("yes", "on", "да"), "true") | dict.fromkeys(
    ("no", "off", "none", "нет"), "false"
)


@dataclass(frozen=True)
class Statement:
    """A table's header or a key with its value, on lines `first` to `last`, counted from 1."""

    first: int
    last: int
    text: str
    """Strict TOML, unless there is a `fault`."""
    table: KeyPath
    key: KeyPath
    """Empty for a header, and for a line too broken to tell. Paths are in lower case."""
    value: object = None
    fault: Refusal | None = None

    @property
    def path(self) -> KeyPath:
        return self.table + self.key


def statements(text: str) -> Iterator[Statement]:
    lines = text.split("\n")
    table: KeyPath = ()
    end = 0
    while end < len(lines):
        start, end = end, end + 1
        if not _mend(lines[start]).partition("#")[0].strip():
            continue
        if header := _HEADER.match(lines[start]):
            table = _path(header[1])  # even from a broken header, so that its keys still count
        else:
            end = _end(lines, start)
        yield _read(lines[start:end], start + 1, table, is_header=bool(header))


def _read(lines: list[str], first: int, table: KeyPath, is_header: bool) -> Statement:
    text, last = _mend("\n".join(lines)), first + len(lines) - 1
    named = None if is_header else _KEY.match(text)
    key = _path(named[1]) if named else ()
    try:
        value = _load(text, table if is_header else key)
    except Refusal as fault:
        if len(text) <= MAX_LINE and (typed := _ASSIGNMENT.fullmatch(text)):
            meant = typed[1] + _strict(typed[2]) + typed[3]
            with contextlib.suppress(Refusal):
                return Statement(first, last, meant, table, key, _load(meant, key))
        return Statement(first, last, text, table, key, fault=fault)
    return Statement(first, last, text, table, key, value)


def _load(text: str, path: KeyPath) -> object:
    if max(map(len, text.split("\n"))) > MAX_LINE:
        raise Refusal(f"the line is over {MAX_LINE} characters long", "syntax")
    if max([len(path), *_depths(text)]) > MAX_DEPTH:
        raise Refusal(f"nested more than {MAX_DEPTH} deep", "syntax")
    if is_garbled(_TOKEN.sub(lambda token: "" if token["comment"] else token[0], text)):
        raise Refusal(GARBLED, "encoding")
    unreadable = Refusal("cannot be read", "syntax")
    try:
        value: object = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        raise unreadable from None
    if not path:
        raise unreadable
    for _ in path:
        if not isinstance(value, dict) or len(value) != 1:
            raise unreadable
        (value,) = value.values()
    if text.lstrip().startswith("[") and value != {}:  # [[pins]] is a list of tables
        raise unreadable
    return value


def _end(lines: list[str], start: int) -> int:
    """A value goes on while a bracket or a long string is open, but never over the next key."""
    depth, quotes, end = 0, 0, start
    while True:
        depth += [0, *_depths(lines[end])][-1]
        quotes += sum(token.lastgroup == "unclosed" for token in _TOKEN.finditer(lines[end]))
        end += 1
        if end == len(lines) or (depth <= 0 and quotes % 2 == 0):
            return end
        if _KEY.match(lines[end]) or _HEADER.match(lines[end]):
            return end


def _depths(text: str) -> Iterator[int]:
    depth = 0
    for token in _TOKEN.finditer(text):
        if token.lastgroup in ("open", "close"):
            depth += 1 if token.lastgroup == "open" else -1
            yield depth


def _mend(text: str) -> str:
    """Undo what people and their editors do to TOML, where only one thing can be meant."""
    return _TOKEN.sub(_mend_token, text)


def _mend_token(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "curly":
            return f'"{token["curly"]}"'
        case "flag":
            return token[0].lower()
        case "space":
            return " "
    return token[0]


def _strict(value: str) -> str:
    """A value that is not TOML, but is plain to a person: `2,5`, `en`, `off`, `[Ann, Bob]`."""
    if (decimal := _DECIMAL.fullmatch(value)) and any(decimal.groups()):
        return f"{decimal[1] or 0}.{decimal[2] or 0}"
    if value.startswith("[") and value.endswith("]") and not {*"\"'"} & {*value}:
        return f"[{', '.join(_quoted(item.strip()) for item in value[1:-1].split(','))}]"
    return _FLAGS.get(value.lower()) or (value if " " in value else _quoted(value))


def _quoted(word: str) -> str:
    return f'"{word}"' if _BARE.fullmatch(word) else word


def _path(dotted: str) -> KeyPath:
    return tuple(part.strip(" \t\"'").lower() for part in dotted.split("."))


def literal(value: object) -> str:
    """A value as TOML, with nothing in it that a terminal would obey."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            return '"' + "".join(map(_escaped, value)) + '"'
        case list() | tuple():
            return "[" + ", ".join(map(literal, value)) + "]"
        case Mapping():
            pairs = (f"{_key(key)} = {literal(inner)}" for key, inner in value.items())
            return "{ " + ", ".join(pairs) + " }"
    return str(value)


def _key(key: str) -> str:
    return key if key.isascii() and key.isalnum() else literal(key)


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    if char.isprintable():
        return char
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"
