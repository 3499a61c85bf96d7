"""How long game nights last, and whether the final can still change the winner.

    python benchmarks/nights.py [--nights N] [--minutes 15 30 45] [PLAYERS ...]

Simulated people play each night through the fake pins, on the virtual clock. Nine nights in ten
must end within a quarter of the length asked for. In four of five, at least two people must be
able to win the night outright as the final starts.
"""

import argparse
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from trololo.people.night import LENGTHS, Night, points_for
from trololo_sim.night import Party

ON_TIME, STILL_OPEN = 0.9, 0.8


def contenders(night: Night) -> int:
    """How many of the final's players would win the night by winning it, if the others lose."""
    final = night.played[-1]
    before = {one: night[one].points - gain for one, gain in final.gains}
    size = len(final.players)
    best, *rest = (final.factor * points_for(at, size, luck=False) for at in range(1, size + 1))

    def can_win(person: int) -> bool:
        rivals = sorted(before[one] for one in final.players if one != person)
        return all(
            own + gain < before[person] + best for own, gain in zip(rivals, rest, strict=True)
        )

    return sum(map(can_win, final.players))


def play(minutes: int, players: int, number: int) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        party = Party(minutes, players, f"nights {minutes} {players} {number}", Path(folder))
        with closing(party.box):
            length = party.play().minutes
    assert party.night is not None
    return length, contenders(party.night)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", nargs="*", type=int, default=range(2, 9), metavar="PLAYERS")
    parser.add_argument("--nights", type=int, default=10, help="at each length and size of table")
    parser.add_argument("--minutes", type=int, nargs="+", choices=LENGTHS, default=LENGTHS)
    args = parser.parse_args()
    print("| Asked for | Nights | Shortest | Median | Longest | On time | Final still open |")
    print("|---" * 7 + "|")
    met = True
    for minutes in args.minutes:
        nights = [play(minutes, size, at) for size in args.players for at in range(args.nights)]
        lengths = sorted(length for length, _ in nights)
        on_time = sum(abs(length - minutes) <= minutes / 4 for length in lengths)
        still_open = sum(count > 1 for _, count in nights)
        spread = f"{lengths[0]:.1f} | {statistics.median(lengths):.1f} | {lengths[-1]:.1f}"
        print(f"| {minutes} | {len(nights)} | {spread} | {on_time} | {still_open} |", flush=True)
        met &= on_time >= ON_TIME * len(nights) and still_open >= STILL_OPEN * len(nights)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
