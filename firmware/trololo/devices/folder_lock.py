"""One running box to a data folder.

Libraries such as filelock lock a file, which a read-only disk or a deleted file would defeat.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(folder: Path, held: ExitStack) -> bool:
        file = held.enter_context((folder / "box.lock").open("ab"))
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _lock(folder: Path, held: ExitStack) -> bool:
        """The folder itself, which needs no right to write, and outlasts its files."""
        descriptor = os.open(folder, os.O_RDONLY)
        held.callback(os.close, descriptor)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True


@contextmanager
def claim(folder: Path) -> Iterator[bool]:
    """False if another process has it. The system lets go however that ends: no lock is stale."""
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            free = _lock(folder, held)
        except OSError:  # a disk that is failing or has no locks is no reason not to play
            free = True
        yield free
