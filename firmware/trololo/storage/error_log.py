"""The log of unexpected errors: two files of bounded size, the older replaced when one fills."""

import os
import time
from pathlib import Path

from trololo.devices import disk

MAX_BYTES = 256 * 1024
MAX_ENTRY = 8000


def add(path: Path, text: str) -> None:
    if len(text) > MAX_ENTRY:  # a traceback's cause is at its end
        text = f"{text[: MAX_ENTRY // 2]}\n...\n{text[-MAX_ENTRY // 2 :]}"
    plain = "".join(char if char.isprintable() or char == "\n" else "?" for char in text.rstrip())
    entry = f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}\n{plain}\n".encode()
    disk.make_folder(path.parent)
    if path.exists() and path.stat().st_size + len(entry) > MAX_BYTES:
        path.replace(path.with_stem(f"{path.stem}.old"))
    with path.open("ab") as file:
        file.write(entry)
        file.flush()
        os.fsync(file.fileno())
