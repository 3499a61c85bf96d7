"""How long games last, when simulated people play them on the box at every size of table.

    python benchmarks/lengths.py [--games N] [--full] [--way paper] [MODE ...]

The pace is the default. A game is timed on the virtual clock, from its start to its
result. Short games, which are the default, must end within ten minutes nine times in ten.
Simulated people hold no paper cards, so of those only mode 2, paced by the box, has a length.
"""

import argparse
import math
import statistics
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from trololo.modes import catalogue
from trololo.people.cast import Way
from trololo.units import SECOND
from trololo_sim.selfplay import LONGEST_GAME, Evening

LIMIT = 10
SHARE = 0.9


def minutes(mode: int, players: int, way: Way, short: bool, games: int) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text(f"rules.short = {str(short).lower()}\n")
        evening = Evening(mode, players, f"lengths {mode} {players}", Path(folder), way)
        times = defaultdict(list)
        with closing(evening.box) as box:
            box.listeners.append(lambda news: times[news["event"]].append(box.stage.now))
            evening.rig.run(
                box, games * LONGEST_GAME, lambda: box.error or len(times["result"]) == games
            )
        if box.error:
            raise box.error
    spans = zip(times["start"], times["result"], strict=True)
    return sorted((end - start) / SECOND / 60 for start, end in spans)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("modes", nargs="*", type=int, metavar="MODE", help="only these")
    parser.add_argument("--games", type=int, default=20, help="at each size of table")
    parser.add_argument("--full", action="store_true", help="play by the printed rules")
    parser.add_argument("--way", choices=("deals", "paper"), default="deals")
    args = parser.parse_args()
    print(f"Minutes, {args.games} games a table: median / nine in ten\n")
    print(f"| Mode | {' | '.join(map(str, range(2, 9)))} | Median | Over {LIMIT} |")
    print("|---" * 10 + "|")
    met = True
    for number in args.modes or catalogue():
        cells, every = dict.fromkeys(range(2, 9), ""), []
        for players in catalogue().checked(number).players:
            lengths = minutes(number, players, args.way, not args.full, args.games)
            most = lengths[math.ceil(SHARE * len(lengths)) - 1]
            cells[players] = f"{statistics.median(lengths):.1f} / {most:.1f}"
            every += lengths
            met &= args.full or most <= LIMIT
        over = f"{sum(length > LIMIT for length in every)} of {len(every)}"
        row = " | ".join(cells.values())
        print(f"| {number} | {row} | {statistics.median(every):.1f} | {over} |", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
