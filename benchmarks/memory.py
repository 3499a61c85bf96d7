"""Resident memory over an evening of rematches in one process.

    python benchmarks/memory.py [--games 1000]

The real firmware, menus and storage, on fake pins and the virtual clock. Prints one JSON object.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from trololo.box.garbage import collecting_between_frames
from trololo_sim.selfplay import Evening

MODE, PLAYERS = 2, 3
IN_MEMORY = "/dev/shm"
"""Every move is synced, and on a disk a thousand games would mostly wait for that."""


def resident() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    count = parser.parse_args().games
    sizes, moves = [0] * count, 0
    with tempfile.TemporaryDirectory(dir=IN_MEMORY) as data:
        evening = Evening(MODE, PLAYERS, "memory", Path(data))
        with collecting_between_frames(evening.box):
            for done, _ in zip(range(count), evening.games(), strict=False):
                moves += len(evening.box.stage.store.saved.moves)
                sizes[done] = resident()
                if (done + 1) % 100 == 0:
                    print(f"  {done + 1} games: {sizes[done] / 1e6:.1f} MB", file=sys.stderr)
    print(json.dumps({"resident": sizes, "moves": moves}))


if __name__ == "__main__":
    main()
