"""The settings file as the box uses it: it starts whatever is in there, and saves with care."""

import contextlib
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from trololo.devices import disk
from trololo.devices.textfile import MissingFile, decode, read_bytes
from trololo.errors import DeviceProblem, Problem, is_garbled
from trololo.settings import MAX_BYTES, Added, Complaint, Settings, parse
from trololo.settings.editing import edit
from trololo.settings.letters import undrawable
from trololo.settings.plain import template

TEMPLATE = Path(__file__).parent.parent / "settings" / "settings.toml"
"""A copy of `template()`, for the installer and the SD image."""


_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]|[^\0]\0{1,3}[^\0]")
"""Control characters, or the scattered NULs of an encoding that we do not read."""
_NULS = re.compile(r"\n?\0+\n?")
_CUT = Complaint("it has NUL bytes, as a power cut leaves; the rest of it is read", "cut", {})


@dataclass(frozen=True)
class Reading:
    settings: Settings
    complaints: list[Complaint]
    warnings: list[Complaint]
    """Faults that cost no key its value."""


def read_settings(data: bytes, added: Added = ()) -> Reading:
    text, cut = _text(data)
    settings, complaints = parse(text, added)
    if cut and not settings.names:
        settings = replace(settings, names=None)
    return Reading(settings, complaints, [_CUT] * cut + list(undrawable(settings.names or ())))


def _text(data: bytes) -> tuple[str, bool]:
    """Without the NULs of a power cut, and whether it had any."""
    text = decode(data)
    if "\0" not in text or _NOT_TEXT.search(text):
        return text, False
    return _NULS.sub("\n", text), True


class SettingsFile:
    def __init__(self, path: Path, added: Added = ()) -> None:
        self.path, self._added = path, tuple(added)
        self._seen: bytes | None = None
        """The file as it was last read or written, in case somebody deletes it."""
        self._aside: bytes | None = None
        self._unsaved: tuple[Settings, Settings] | None = None
        """Only keys that changed are written, so those that were refused must go with the next."""

    def load(self) -> tuple[Settings, list[Complaint]]:
        """Never raises. No file is no fault: every key is optional."""
        try:
            self._seen = read_bytes(self.path, MAX_BYTES)
        except MissingFile:
            return Settings(), []
        except Problem as problem:
            return Settings(names=None), [Complaint(str(problem), "unreadable", {})]
        read = read_settings(self._seen, self._added)
        return read.settings, read.complaints + read.warnings

    def mend(self) -> None:
        """Rids the file of a power cut's NULs if the disk allows, so that they are told of once."""
        if self._seen and _text(self._seen)[1]:
            with contextlib.suppress(DeviceProblem):
                self._write(self._edited(Settings(), Settings()))

    def save(self, before: Settings, after: Settings) -> None:
        """Writes the keys that differ into the file as it is now. Blocks; raises DeviceProblem."""
        self._unsaved = (self._unsaved[0] if self._unsaved else before), after
        self.catch_up()

    def catch_up(self) -> None:
        """Writes the changes that the disk turned down."""
        self.restore()
        try:
            if self._unsaved and self._unsaved[0] != self._unsaved[1]:
                self._write(self._edited(*self._unsaved))
        except DeviceProblem as problem:
            if problem.kind == "settings_unread":  # the file will not take it, then or later
                self._unsaved = None
            raise
        self._unsaved = None

    def restore(self) -> None:
        """Brings back a file that was deleted."""
        if self._seen is not None and not os.path.exists(self.path):  # noqa: PTH110 (never raises)
            self._write(self._seen, only_new=True)

    def _write(self, data: bytes, only_new: bool = False) -> None:
        path = Path(os.path.realpath(self.path))  # a link stays a link

        def make_way() -> None:
            if only_new and path.exists():  # some editors save by taking the old file away first
                raise InterruptedError

        with disk.saving(self.path), contextlib.suppress(InterruptedError):
            disk.replace(path, data, make_way)
            self._seen = data

    def _edited(self, before: Settings, after: Settings) -> bytes:
        text, line_end = self._current()
        try:
            return edit(text, before, after).replace("\n", line_end).encode()
        except Problem as problem:
            raise _left_alone(f"{self.path}: {problem}") from None

    def _current(self) -> tuple[str, str]:
        try:
            data = read_bytes(self.path, MAX_BYTES)
        except MissingFile:
            return template(self._added), "\n"
        except Problem as problem:
            raise _left_alone(str(problem)) from None
        text, cut = _text(data)
        if _NOT_TEXT.search(text) or not self.path.is_file():
            raise _left_alone(f"{self.path}: this is not a file of UTF-8 text")
        if is_garbled(text) or (cut and "\0" in decode(data).rstrip("\0")):
            self._keep_aside(data)
        return text, "\r\n" if b"\r" in data else "\n"

    def _keep_aside(self, data: bytes) -> None:
        if data != self._aside:
            with disk.saving(self.path):
                disk.replace(disk.aside(self.path), data)
            self._aside = data


def _left_alone(cause: str) -> DeviceProblem:
    return DeviceProblem(f"{cause}; the file is left as it is", "settings_unread")
