"""The SD image's boot partition, which any computer opens. The box reads it, and asks to write."""

import os
import re
import socket
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from trololo.devices.textfile import read_bytes
from trololo.errors import DeviceProblem, Problem

PATIENCE = 60.0


@dataclass(frozen=True)
class Partition:
    folder: Path
    put: Callable[[str, bytes], None]
    """Writes a file whole. Blocks; raises a DeviceProblem, whose words are `card.<kind>`."""

    def named(self, pattern: str) -> list[Path]:
        """In any letter case. Longer names come last: those are the owner's copies."""
        try:
            names = os.listdir(self.folder)  # noqa: PTH208
        except OSError:
            return []
        fitting = (name for name in names if re.fullmatch(pattern, name, re.IGNORECASE))
        return [self.folder / name for name in sorted(fitting, key=lambda name: (len(name), name))]

    def put_text(self, name: str, text: str) -> None:
        """With a mark and CR LF, so that any Notepad shows it as it is meant."""
        self.put(name, text.replace("\n", "\r\n").encode("utf-8-sig"))


def read(path: Path, limit: int) -> bytes:
    try:
        return read_bytes(path, limit)
    except Problem as problem:
        raise DeviceProblem(str(problem), "unreadable", file=path.name[:30]) from None


def put_through(address: Path, name: str, data: bytes) -> None:
    """Hands the file to the image's put-on-card.sh, which alone may write there."""
    answer = b""
    try:
        with socket.socket(socket.AF_UNIX) as line:
            line.settimeout(PATIENCE)
            line.connect(str(address))
            line.sendall(f"{name} {len(data)}\n".encode() + data)
            line.shutdown(socket.SHUT_WR)
            answer = line.recv(16).strip()
    except OSError as error:
        raise DeviceProblem(f"{name}: cannot be written to the card: {error}", "failed") from error
    if answer == b"full":
        raise DeviceProblem(f"{name}: the boot partition is full", "full")
    if answer != b"ok":
        raise DeviceProblem(f"{name}: the boot partition did not take it", "failed")
