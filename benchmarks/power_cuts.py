"""Kills the box at random moments, and checks what the next start finds. Needs fork.

The box runs flat out on the virtual clock and a real disk, so that many kills land inside a write.
It tells this process of each thing that it is about to save. After the kill, the disk must hold
the last of those or the one before, and the box must start and be able to go on.
"""

import argparse
import logging
import multiprocessing
import shutil
import signal
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from trololo.rules import MODES, replay
from trololo.storage import Storage
from trololo_sim.testing import SimulatedBox

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helpers.monkey import mash

LONGEST_LIFE = 0.15
CONTINUE = {"Continue", "Продолжить"}
"""The mashing finds the language switch too."""


def play(data: Path, seed: int, pipe: Connection) -> None:
    def tell_of(name: str, kept: Callable[..., list[tuple[str, object]]]) -> None:
        save = getattr(Storage, name)

        def told(storage: Storage, *values: Any) -> Any:
            pipe.send(kept(*values))
            result = save(storage, *values)
            pipe.send([])
            return result

        setattr(Storage, name, told)

    tell_of("keep_game", lambda game: [("game", game)])
    tell_of("finish_game", lambda game, won: [("game", game), ("game", None), ("people", won)])
    tell_of("keep_roster", lambda roster: [("people", roster)])
    rng = Random(seed)
    box = SimulatedBox(data, seed)
    pipe.send([])
    while True:
        if (offered := CONTINUE & set(box.menu)) and rng.random() < 0.8:
            box.choose(offered.pop())
        else:
            mode = rng.choice(list(MODES))
            players, way = rng.choice(MODES[mode]), rng.choice(["deals", "paper"])
            box.start(mode, players, way, bots=range(2, players + 1) if way == "deals" else ())
        mash(box, rng, [1, 2, 3], arrows=True, presses=100)


def cut(data: Path, seed: int, tally: Counter[str]) -> None:
    before = Storage(data).load()
    safe: dict[str, Any] = {"game": before.game, "people": before.roster}
    in_flight: list[tuple[str, Any]] = []
    reader, writer = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=play, args=(data, seed, writer))
    child.start()
    writer.close()
    reader.recv()
    killer = threading.Timer(Random(seed).uniform(0, LONGEST_LIFE), child.kill)
    killer.start()
    try:
        while True:
            message = reader.recv()
            safe.update(in_flight)
            in_flight = message
            tally["saves"] += bool(message)
    except (EOFError, OSError):
        killer.join()
        child.join()
    tally["kills inside a write"] += bool(in_flight)
    tally["crashes"] += child.exitcode != -signal.SIGKILL

    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(data, Path(scratch) / "data", ignore=lambda *_: ["records"]))
        after = Storage(copy).load()
    for name, found in (("game", after.game), ("people", after.roster)):
        tally["losses beyond the write in flight"] += (name, found) not in (
            (name, safe[name]),
            *in_flight,
        )
    if ("game", None) in in_flight and dict(in_flight)["people"].games != safe["people"].games:
        tally["kills while a win was filed"] += 1
        counted = after.roster != safe["people"]
        tally["wins lost or counted twice"] += counted != (after.game is None)
    try:
        with SimulatedBox(data) as box:
            box.wait(10 if after.problems else 0)
            offered = bool(CONTINUE & set(box.menu))
            assert box.menu, box.text
            assert offered == bool(box.counts) == bool(after.game), box.menu
    except Exception as error:
        tally["failed starts"] += 1
        print(f"seed {seed}: {error!r}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    kills = parser.parse_args().kills
    logging.disable()
    faults = (
        "crashes",
        "failed starts",
        "losses beyond the write in flight",
        "wins lost or counted twice",
    )
    tally = Counter(dict.fromkeys(faults, 0))
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(kills):
            cut(Path(folder), seed, tally)
        for record in Path(folder).glob("records/*-deals.jsonl"):
            replay(record.read_text(encoding="utf-8").splitlines())
            tally["records that replay"] += 1
    print(f"{kills} kills: {dict(tally)}")
    return 1 if any(tally[fault] for fault in faults) else 0


if __name__ == "__main__":
    sys.exit(main())
