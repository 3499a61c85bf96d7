"""The folder of finished games, kept within a size."""

import contextlib
import os
import re
from collections import deque
from pathlib import Path

from trololo.devices import disk
from trololo.people.cast import Setup

MAX_BYTES = 20 * 1024 * 1024
BLOCK = 4096
"""A small file takes this much of the disk all the same."""
NAME = re.compile(r"([0-9]{8,})-mode[0-9]+-(?:deals|paper)\.jsonl")


class Archive:
    """Names are numbered, as a Pi has no clock that runs while it is off.

    The folder is listed once, at the first finished game. Files of other names are not ours.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: deque[tuple[str, int]] = deque()
        self._total = 0
        self._last: int | None = None

    def next_path(self, setup: Setup) -> Path:
        disk.make_folder(self.folder)
        if self._last is None:
            self._last = self._list()
        while True:
            self._last += 1
            path = self.folder / f"{self._last:08}-mode{setup.mode}-{setup.way}.jsonl"
            if not path.exists():
                return path

    def admit(self, path: Path) -> None:
        """Counts a new file, and removes the oldest ones to make up for it."""
        self._count(path.name, path.stat().st_size)
        while self._total > MAX_BYTES and len(self._files) > 1:
            name, size = self._files.popleft()
            self._total -= size
            with contextlib.suppress(OSError):  # the new record is safe, which is what was asked
                (self.folder / name).unlink()

    def _list(self) -> int:
        with os.scandir(self.folder) as entries:
            found = sorted(
                (int(match[1]), entry.name, entry.stat(follow_symlinks=False).st_size)
                for entry in entries
                if (match := NAME.fullmatch(entry.name))
            )
        for _, name, size in found:
            self._count(name, size)
        return found[-1][0] if found else 0

    def _count(self, name: str, size: int) -> None:
        taken = size + -size % BLOCK
        self._files.append((name, taken))
        self._total += taken
