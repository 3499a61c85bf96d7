"""Turns the text of a settings file into settings and complaints."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from trololo.engine.cards import CARDS
from trololo.engine.options import Options
from trololo.settings import pins
from trololo.settings.complaints import Complaint, PartlyRefused, Refusal
from trololo.settings.plain import written
from trololo.settings.statements import KeyPath, Statement, literal, statements
from trololo.settings.values import BUILT_IN, Added, PanelSettings, Settings, declared

MAX_BYTES = 256 * 1024
MAX_COMPLAINTS = 50

BEATS = ("rules", "beats")
LETTERS = [(*BEATS, card.lower()) for card in CARDS]


def parse(text: str, added: Added = ()) -> tuple[Settings, list[Complaint]]:
    """Never fails: a key that is missing or bad keeps its default."""
    found = _Found(added)
    for statement in statements(text):
        found.add(statement)
        if len(found.complaints) >= MAX_COMPLAINTS:
            message = f"line {statement.last}: too many faults; the rest of the file is not read"
            found.complaints.append(Complaint(message, "too_many", {"line": statement.last}))
            found.has_stray = True
            break
    settings = found.settings()
    return settings, sorted(found.complaints, key=lambda complaint: complaint.facts["line"])


class _Found:
    def __init__(self, added: Added) -> None:
        self._declared = {setting.path: setting for setting in declared(added)}
        self._tables = [path[0] for path in self._declared if len(path) > 1]
        self.complaints: list[Complaint] = []
        self._values: dict[KeyPath, object] = {}
        self._lines: dict[KeyPath, int] = {}
        self._strangers: set[KeyPath] = set()
        self.has_stray = False
        """Whether a line, or the rest of the file, was passed over without our knowing its key."""

    def add(self, statement: Statement) -> None:
        if statement.fault:
            self._add_broken(statement, statement.fault)
            return
        for path, value in self._entries(statement.path, statement.value):
            self._add_entry(statement.first, path, value)

    def settings(self) -> Settings:
        tables: dict[KeyPath, dict[str, Any]] = {path[:-1]: {} for path in self._declared}
        added = {}
        for path, value in self._checked():
            setting = self._declared[path]
            if setting.key in BUILT_IN:
                tables[path[:-1]][path[-1]] = value
            elif value != setting.default:
                added[setting] = value
        if ("names",) in self._lines or self.has_stray:
            tables[()].setdefault("names", None)
        refused = [part for part in pins.PARTS if ("pins", part) in self._lines]
        pin_map, clashes = pins.settle(tables["pins",], refused)
        for part, clash in clashes.items():
            self._complain(self._lines["pins", part], f"pins.{part}", clash)
        rules, panel = Options(**tables["rules",]), PanelSettings(**tables["panel",])
        return Settings(**tables[()], rules=rules, panel=panel, pins=pin_map, added=added)

    def _checked(self) -> Iterator[tuple[KeyPath, object]]:
        """The values that pass their checks. The others get a complaint."""
        for path, value in self._values.items():
            try:
                yield path, self._declared[path].check.read(value)
            except Refusal as refusal:
                self._complain(self._lines[path], ".".join(path), refusal)
            except PartlyRefused as partly:
                yield path, partly.value
                for one in partly.refusals:
                    self._complain(self._lines[path], ".".join(path), one)

    def _complain(self, line: int, key: str, refusal: Refusal) -> None:
        self.complaints.append(refusal.at(line, key))

    def _add_broken(self, statement: Statement, fault: Refusal) -> None:
        path = statement.path
        if path in self._declared and statement.key:
            self._lines.setdefault(path, statement.first)
            default = written(Settings(), self._declared[path])
            subject, example = ".".join(path), f"{path[-1]} = {literal(default)}"
            if path == ("names",):
                example = 'names = ["Маша", "Ёжик"]'
        else:
            self.has_stray = True
            subject, example = statement.text.strip(), "key = value, [table] or # comment"
        if fault.kind == "syntax":
            fault = Refusal(f"{fault}; write it like {example}", fault.kind)
        self._complain(statement.first, subject, fault)

    def _add_entry(self, line: int, path: KeyPath, value: object) -> None:
        if path in LETTERS:  # a table of its own, given a letter at a time
            letters = self._values.setdefault(BEATS, {})
            self._lines.setdefault(BEATS, line)
            if not isinstance(letters, dict) or path[-1] in letters:
                self._complain(line, ".".join(path), _twice(self._lines[BEATS]))
            if isinstance(letters, dict):
                letters[path[-1]] = value
        elif path in self._declared and value != {}:  # a header such as [sound] is no value
            if path in self._values:
                self._complain(line, ".".join(path), _twice(self._lines[path]))
            self._values[path], self._lines[path] = value, line
        else:
            self.has_stray = True
            # A misspelt table is one fault, however many keys it has.
            stranger = path[: 3 if path[:2] == BEATS else 2 if path[0] in self._tables else 1]
            if stranger not in self._strangers:
                self._strangers.add(stranger)
                self._complain(line, ".".join(stranger), self._unknown(stranger))

    def _entries(self, path: KeyPath, value: object) -> Iterator[tuple[KeyPath, object]]:
        """The same keys, whether they come under a header, dotted or in an inline table."""
        if isinstance(value, dict) and (
            path == BEATS or (len(path) == 1 and path[0] in self._tables)
        ):
            for key, inner in value.items():
                yield from self._entries((*path, key.lower()), inner)
        else:
            yield path, value

    def _unknown(self, path: KeyPath) -> Refusal:
        if path in self._declared or path in LETTERS:
            return Refusal("this is a key, not a table; write it like key = value", "syntax")
        if len(path) == 1 and path[0] in self._tables:
            return Refusal(f"this is a table; write [{path[0]}] with its keys below", "syntax")
        homes = {known[-1]: known[:-1] for known in self._declared} | dict.fromkeys(
            self._tables, ()
        )
        close = get_close_matches(path[-1], homes, n=1)
        if not close:
            keys = ", ".join([key for key, home in homes.items() if home == path[:-1]] or CARDS)
            return Refusal(f"no such key; the keys here are {keys}", "unknown")
        key, home = close[0], homes[close[0]]
        if home == path[:-1] or key in self._tables:
            return Refusal(f"no such key; did you mean {key}?", "misspelt", meant=key)
        guess = "" if key == path[-1] else f"did you mean {key}? "
        if home:
            reason = f"no such key here; {guess}it belongs under [{home[0]}]"
            return Refusal(reason, "under_table", meant=key, table=home[0])
        reason = f"no such key here; {guess}it belongs at the top, above the first [table]"
        return Refusal(reason, "above_tables", meant=key)


def _twice(line: int) -> Refusal:
    return Refusal(f"set on line {line} too; keep one of them", "twice")
