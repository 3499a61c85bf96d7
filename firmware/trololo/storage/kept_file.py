"""One file that the box keeps a value in, and never overwrites unless it has read all of it."""

import contextlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from trololo.devices import disk
from trololo.devices.textfile import MissingFile, read_bytes
from trololo.errors import DeviceProblem, Problem
from trololo.storage.lines import Damage, Newer

T = TypeVar("T")

MAX_BYTES = 8 * 1024 * 1024


class KeptFile(Generic[T]):
    """Its problems are of the kinds `<stem>_cut`, `_spoilt`, `_unreadable` and `_newer`."""

    def __init__(
        self,
        path: Path,
        encode: Callable[[T], bytes],
        decode: Callable[[bytes], tuple[T, Damage | None]],
    ) -> None:
        self.path = path
        self._encode, self._decode = encode, decode
        self._looked = False
        self._precious = False
        """The file under our name holds something that we could not read."""

    @property
    def missing(self) -> bool:
        return not os.path.lexists(self.path)

    def load(self) -> tuple[T | None, DeviceProblem | None]:
        """Mends the file where the disk allows, so that a problem is told only once."""
        value, problem = self.read()
        if problem:
            with contextlib.suppress(OSError):
                if value is None:
                    self._make_way()
                else:
                    self.write(value)
        return value, problem

    def write(self, value: T) -> int:
        """Returns the file's size."""
        data = self._encode(value)
        disk.replace(self.path, data, self._make_way)
        return len(data)

    def take(self, other: Path) -> None:
        """Has a file that is already safe on the disk take this one's place."""
        with contextlib.suppress(OSError):  # the first one, or a disk that keeps no permissions
            shutil.copymode(self.path, other)
        self._make_way()
        other.replace(self.path)
        disk.sync_folder(self.path.parent)

    def remove(self) -> None:
        self._make_way()
        with contextlib.suppress(FileNotFoundError):
            self.path.unlink()
            disk.sync_folder(self.path.parent)

    def set_aside(self) -> None:
        self._looked = self._precious = True
        self._make_way()

    def spoilt(self, damage: Damage) -> DeviceProblem:
        """Only a part of the file is of use, so the next write sets it aside."""
        self._looked = self._precious = True
        cause = f"it is damaged; entries kept: {damage.kept}, lost: {damage.lost} or more"
        return self._problem("spoilt", cause, kept=damage.kept, lost=damage.lost)

    def read(self) -> tuple[T | None, DeviceProblem | None]:
        """Leaves the file as it is. If it is damaged, the next write or removal sets it aside."""
        self._looked, self._precious = True, False
        try:
            value, damage = self._decode(read_bytes(self.path, MAX_BYTES))
        except MissingFile:
            return None, None
        except Problem as problem:
            self._precious = True
            cause = str(problem).removeprefix(f"{self.path}: ")
            kind = "newer" if isinstance(problem, Newer) else "unreadable"
            return None, self._problem(kind, cause)
        if damage is None:
            return value, None
        if damage.lost:
            return value, self.spoilt(damage)
        return value, self._problem("cut", "it was cut short; every whole line is kept")

    def _problem(self, kind: str, cause: str, **counts: int) -> DeviceProblem:
        kind, message = f"{self.path.stem}_{kind}", f"{self.path}: {cause}"
        if not self._precious:
            return DeviceProblem(message, kind)
        file = disk.aside(self.path).name
        return DeviceProblem(
            f"{message}; the original is kept as {file}", kind, file=file, **counts
        )

    def _make_way(self) -> None:
        if not self._looked:
            self.read()
        if not self._precious:
            return
        with contextlib.suppress(FileNotFoundError):
            self.path.rename(disk.aside(self.path))
            disk.sync_folder(self.path.parent)
        self._precious = False
