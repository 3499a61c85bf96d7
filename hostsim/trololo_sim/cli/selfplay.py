"""`trololo-sim selfplay`."""

import argparse
import json
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from trololo.cli.dispatch import whole_number
from trololo.errors import Problem
from trololo.modes import catalogue
from trololo.people.night import LENGTHS
from trololo.rules import MODES, Game, View, new_game, record
from trololo.units import SECOND
from trololo_sim.night import Party
from trololo_sim.selfplay import Evening

RAM_DISK = "/dev/shm"


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """The box flushes every move to its disk. A throwaway box need not wait for a real one."""
    return tempfile.TemporaryDirectory(dir=RAM_DISK if os.access(RAM_DISK, os.W_OK) else None)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    modes, many = whole_number(1, max(MODES)), whole_number(1, 10**9)
    parser.add_argument(
        "--mode",
        type=modes,
        default=catalogue().featured.number,
        help="its number (default: %(default)s)",
    )
    parser.add_argument(
        "--night",
        type=int,
        choices=LENGTHS,
        metavar="MINUTES",
        help="play a game night of 15, 30 or 45 minutes, in place of one mode",
    )
    parser.add_argument("--players", type=int, default=4, help="people at the table (default: 4)")
    parser.add_argument(
        "--games", type=many, default=1, help="games or nights to play (default: 1)"
    )
    parser.add_argument("--seed", type=int, default=0, help="one seed gives one run of games")
    parser.add_argument("--records", type=Path, metavar="DIR", help="write a record of each game")
    parser.add_argument("--json", action="store_true", help="print each result as a line of JSON")


def run(args: argparse.Namespace) -> int:
    if args.night:
        return _run_nights(args)
    new_game(args.mode, args.players)  # refuse before the progress bar starts
    if args.records:
        with _writing(args.records):
            args.records.mkdir(parents=True, exist_ok=True)
    if args.json:
        for game, _ in _play(args):
            print(json.dumps(asdict(game.result)), flush=True)
        return 0
    wins, losses, moves, time = Counter[int](), Counter[int](), 0, 0
    for game, took in tqdm(_play(args), total=args.games, unit="game"):
        wins.update(game.result.winners)
        losses.update(game.result.losers)
        moves, time = moves + len(game.history), time + took
    minutes = time / args.games / SECOND / 60
    print(f"Mode {args.mode}, {args.players} players, {args.games} played.")
    print(f"A game took {moves / args.games:.0f} moves and {minutes:.0f} minutes on average.")
    for seat in range(1, args.players + 1):
        print(f"  seat {seat}: won {wins[seat]}" + (f", lost {losses[seat]}" if losses else ""))
    return 0


def _run_nights(args: argparse.Namespace) -> int:
    if args.records:
        raise Problem("--records is for games of one mode, and does not go with --night")
    for number in range(1, args.games + 1):
        with scratch_folder() as data:
            party = Party(args.night, args.players, f"{args.seed} {number}", Path(data))
            with closing(party.box):
                report = party.play()
        if args.json:
            print(json.dumps(asdict(report)), flush=True)
            continue
        modes = ", ".join(str(game.mode) for game in report.games)
        print(f"A night of {report.minutes:.0f} minutes, with the modes {modes}.")
        for player, points in report.points.items():
            print(f"  player {player}: {points} points, award {report.awards[player]}")
    return 0


def _play(args: argparse.Namespace) -> Iterator[tuple[Game[View], int]]:
    """Each game, and its time at the table. Each gets a new box, so none depends on another."""
    for number in range(1, args.games + 1):
        with scratch_folder() as data:
            evening = Evening(args.mode, args.players, f"{args.seed} {number}", Path(data))
            start = evening.rig.clock.now()
            with closing(evening.box):
                game = next(evening.games())
        if args.records:
            name = f"mode{args.mode}-players{args.players}-seed{args.seed}-{number:05}.jsonl"
            text = "\n".join([*record(game), ""])
            with _writing(args.records / name):
                (args.records / name).write_text(text, encoding="utf-8", newline="\n")
        yield game, evening.rig.clock.now() - start


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"cannot write {path}: {error.strerror}") from None
