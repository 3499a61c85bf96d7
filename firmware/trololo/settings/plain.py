"""Settings as plain data and as TOML, under the keys of the file."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from trololo.settings.statements import KeyPath
from trololo.settings.values import Settings

TABLES = ("rules", "panel", "pins")


def as_data(settings: Settings) -> dict[str, object]:
    found = _table(settings) | {"names": settings.names or ()}
    return {name: _table(value) if name in TABLES else value for name, value in found.items()}


def by_key(settings: Settings) -> dict[KeyPath, object]:
    """Every value that the file can hold, by its path, in the order of the template."""
    found: dict[KeyPath, object] = {}
    for name, value in as_data(settings).items():
        if isinstance(value, dict):
            found |= {(name, key): inner for key, inner in value.items()}
        else:
            found[name,] = value
    return found


def as_toml(settings: Settings) -> str:
    lines: list[str] = []
    table: KeyPath = ()
    for path, value in by_key(settings).items():
        if path[:-1] != table:
            table = path[:-1]
            lines += ["", f"[{table[0]}]"]
        lines.append(f"{path[-1]} = {literal(value)}")
    return "\n".join(lines) + "\n"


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


def _table(values: Any) -> dict[str, object]:
    found = {field.name: getattr(values, field.name) for field in fields(values)}
    # TOML has no null, so a part that the box lacks is false.
    return {name: _plain(value) for name, value in found.items()}


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    return False if value is None else value


def _key(key: str) -> str:
    return key if key.isascii() and key.isalnum() else literal(key)


def _escaped(char: str) -> str:
    if char in '"\\':
        return "\\" + char
    if char.isprintable():
        return char
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"
