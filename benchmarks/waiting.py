"""How long a player waits from one turn to their next, in each mode.

    python benchmarks/waiting.py [--games N] [--players N] [MODE ...]

Simulated people play short games on the panel at the default pace, timed on the virtual clock.
They take 0.45 to 0.8 s over each press, so most of a wait is the box's own pictures.
A turn starts with a player's first move after somebody else's.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from contextlib import closing
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from trololo.modes import catalogue
from trololo.units import SECOND
from trololo_sim.selfplay import Evening


class Turn(NamedTuple):
    player: int
    at: float
    verbs: tuple[str, ...]


def turns_of_a_game(mode: int, players: int, seed: str) -> list[Turn]:
    with tempfile.TemporaryDirectory() as folder:
        evening, times = Evening(mode, players, seed, Path(folder)), list[float]()
        stage = evening.box.stage

        def note_moves() -> None:
            made = len(stage.store.saved.moves) if stage.store.saved else 0
            times.extend([stage.now / SECOND] * (made - len(times)))

        evening.box.followers.append(note_moves)
        with closing(evening.box):
            history = next(evening.games()).history
    moves = [
        Turn(move.by, at, (move.verb,))
        for move, at in zip(history, times, strict=True)
        if isinstance(move.by, int)
    ]
    runs = (list(run) for _, run in groupby(moves, lambda move: move.player))
    return [run[0]._replace(verbs=tuple(move.verbs[0] for move in run)) for run in runs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("modes", nargs="*", type=int, metavar="MODE", help="only these")
    parser.add_argument("--games", type=int, default=5, help="in each mode")
    parser.add_argument("--players", type=int, default=4)
    args = parser.parse_args()
    print(f"Median seconds, {args.players} players, {args.games} games a mode\n")
    print("| Mode | Between a player's turns | One turn, by its moves |\n|---|---|---|")
    for mode in args.modes or catalogue():
        waits, kinds = list[float](), defaultdict[str, list[float]](list)
        for game in range(args.games):
            turns = turns_of_a_game(mode, args.players, f"waiting {game}")
            for player in range(1, args.players + 1):
                own = (turn.at for turn in turns if turn.player == player)
                waits += (later - earlier for earlier, later in pairwise(own))
            for turn, following in pairwise(turns):
                kinds[" ".join(turn.verbs)].append(following.at - turn.at)
        usual = sorted(kinds, key=lambda kind: -len(kinds[kind]))[:2]
        each = "; ".join(f"{kind} {statistics.median(kinds[kind]):.1f}" for kind in usual)
        print(f"| {mode} | {statistics.median(waits):.1f} | {each} |", flush=True)


if __name__ == "__main__":
    main()
