"""Changes keys in the text of a settings file, and leaves every other line as it was."""

from collections.abc import MutableMapping

import tomlkit

from trololo.errors import Problem
from trololo.settings.plain import written
from trololo.settings.reading import parse
from trololo.settings.statements import KeyPath, Statement, literal, statements
from trololo.settings.values import Settings, declared


def edit(text: str, before: Settings, after: Settings) -> str:
    """Writes only the keys whose values differ, and any others that those would change."""
    added = [*before.added, *after.added]
    changed = [one for one in declared(added) if written(before, one) != written(after, one)]
    was, _ = parse(text, added)
    for setting in changed:
        text = _set(text, setting.path, written(after, setting))
    in_effect, _ = parse(text, added)
    # A part that a clash kept out must not come back on its default pin when the clash is gone.
    for setting in declared(added):
        if written(was, setting) == written(after, setting) != written(in_effect, setting):
            text = _set(text, setting.path, written(after, setting))
    for setting in changed:
        if written(in_effect, setting) != written(after, setting):
            raise Problem(f"other lines would undo a change to {setting.key}")
    return text


def _set(text: str, path: KeyPath, value: object) -> str:
    found = list(statements(text))
    lines = text.removesuffix("\n").split("\n") if text else []
    holders = [statement for statement in found if _holds(statement, path)]
    if holders:
        holder = holders[-1]  # the one in effect
        lines[holder.first - 1 : holder.last] = _rewritten(holder, path, value).split("\n")
    elif isinstance(value, dict) and any(other.path[: len(path)] == path for other in found):
        for key, inner in value.items():  # it is spread over several lines, as under [rules.beats]
            text = _set(text, (*path, key.lower()), inner)
        return text
    else:
        after, table = _place(found, path, len(lines))
        lines.insert(after, _line(path[len(table) :], value))
    return "\n".join(lines) + "\n"


def _holds(statement: Statement, path: KeyPath) -> bool:
    if not statement.key:
        return False
    is_inline_table = isinstance(statement.value, dict)
    return statement.path == path or (
        is_inline_table and path[: len(statement.path)] == statement.path
    )


def _rewritten(statement: Statement, path: KeyPath, value: object) -> str:
    if statement.fault:  # the owner's try stays in sight
        remarks = [f"# {line}" if line else "" for line in statement.text.split("\n")]
        return "\n".join([_line(statement.key, value), *remarks])
    document = tomlkit.parse(statement.text)
    table: MutableMapping[str, object] = document
    rest = path[len(statement.table) :]
    for depth, name in enumerate(rest):
        key = next((key for key in reversed(list(table)) if key.strip().lower() == name), name)
        inner = table.get(key)
        if depth < len(rest) - 1 and isinstance(inner, MutableMapping):
            table = inner
            continue
        for outer in reversed(rest[depth + 1 :]):
            value = {outer: value}
        table[key] = tomlkit.value(literal(value))
        break
    return tomlkit.dumps(document).removesuffix("\n")


def _place(found: list[Statement], path: KeyPath, end: int) -> tuple[int, KeyPath]:
    """The line that a new key should follow, and the table that it is then in."""
    fitting = [other for other in found if other.table == path[: len(other.table)] != path]
    if not fitting:
        return (0 if found else end), ()
    last = max(fitting, key=lambda other: (len(other.table), other.last))
    return last.last, last.table


def _line(key: KeyPath, value: object) -> str:
    return f"{'.'.join(key)} = {literal(value)}"
