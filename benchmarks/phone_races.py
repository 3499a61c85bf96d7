"""Are slaps on phones put in the right order over a bad network?

    python benchmarks/phone_races.py [--pairs 10000] [--matches 1000] [--seed 1]

The firmware deals Трололо to eight phones and a big screen on the virtual clock. Every message
takes `home_wifi`'s delay, and each clock is up to 50 ppm off. The reactions to each card are 10 ms
apart, in a random order of seats, which gives seven pairs. Exits 1 on any fault.

It then deals matches to five phones, of whose paints one in five is 35 to 152 ms late. Reactions
are log-normal (σ 0.2) from each phone's own paint, at two tables: the family of `head_starts.py`,
and five equals, whose slaps lie closest. It counts the matches that were void, and those that went
to anybody but the slowest to react.
"""

import argparse
import json
import math
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

from trololo.box.garbage import collecting_between_frames
from trololo.modes.trololo import scene
from trololo_sim.phones import Phone, Room, home_wifi

SEATS = 8
GAP = 0.010
TABLES = {"family": (0.95, 0.75, 0.55, 0.52, 0.50), "equals": (0.6,) * 5}
"""Each player's median reaction, in seconds."""


def deal_a_match(room: Room, seats: int) -> dict[str, Any]:
    """Returns the verdict, which is empty for a void card."""
    room.news.clear()
    room.chance.stack("T")
    room.start(2, seats)
    room.wait(5, lambda: room.stage.game.told)
    room.wait(0.01)
    return next((news for news in room.news if news["event"] == "verdict"), {})


def race(room: Room, phones: list[Phone], rng: Random, tally: Counter[str]) -> None:
    truth, reaction = rng.sample(phones, SEATS), rng.uniform(0.2, 0.5)
    for place, phone in enumerate(truth):
        phone.on_card = partial(phone.slap, reaction + place * GAP)
        phone.bytes.clear()
    order = deal_a_match(room, SEATS).get("order", ())
    places = {seat: place for place, group in enumerate(order) for seat in group}
    for first, second in pairwise(truth):
        tally["pairs"] += 1
        tally["wrong by arrival"] += first.slap_arrived > second.slap_arrived
        if first.seat not in places or second.seat not in places:
            tally["void"] += 1
        else:
            tally["wrong"] += places[first.seat] > places[second.seat]
            tally["tied"] += places[first.seat] == places[second.seat]


def late_paints(
    data: Path, medians: Sequence[float], matches: int, rng: Random
) -> dict[str, float]:
    data.mkdir()
    room, tally = Room(data), Counter(void=0, wrong=0)
    phones = room.join(*"ABCDE", delay=partial(home_wifi, rng), pings=True)
    room.wait(12)
    for _ in range(matches):
        reactions = {
            phone: rng.lognormvariate(math.log(median), 0.2)
            for phone, median in zip(phones, medians, strict=True)
        }
        for phone, reaction in reactions.items():
            lag = rng.uniform(35, 152) if rng.random() < 0.2 else 0
            phone.paint_lag, phone.on_card = partial(float, lag), partial(phone.slap, reaction)
            phone.bytes.clear()
        verdict = deal_a_match(room, len(phones))
        slowest = max(reactions, key=reactions.__getitem__).seat
        tally["void"] += not verdict
        tally["wrong"] += bool(verdict) and slowest not in verdict["takers"]
    return {"matches": matches, **tally, "void %": round(100 * tally["void"] / matches, 1)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=10_000)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, tally, costs = Random(args.seed), Counter(void=0), []
    scene.COUNTDOWN = 0.01
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as data:
        room, delay = Room(Path(data)), partial(home_wifi, rng)
        phones = room.join(*"ABCDEFGH", delay=delay, pings=True)
        for phone in phones:
            phone.drift = rng.uniform(-50e-6, 50e-6)
        Phone(room, delay, big=True)
        room.wait(12)
        (follow,) = room.box.followers

        def timed() -> None:
            since = time.thread_time_ns()
            follow()
            costs.append((time.thread_time_ns() - since) / 1e6)

        room.box.followers[:] = [timed]
        with collecting_between_frames(room.box):
            while tally["pairs"] < args.pairs:
                race(room, phones, rng, tally)
                if tally["pairs"] % 1400 == 0:
                    print(dict(tally), file=sys.stderr)
        late = {
            name: late_paints(Path(data, name), medians, args.matches, rng)
            for name, medians in TABLES.items()
        }
    cost = {"p99": round(quantiles(costs, n=100)[-1], 2), "worst": round(max(costs), 2)}
    print(json.dumps({**tally, "the front's CPU ms a step": cost, "late paints": late}))
    wrong = tally["wrong"] + sum(one["wrong"] for one in late.values())
    return int(bool(wrong + tally["tied"] + tally["void"]))


if __name__ == "__main__":
    sys.exit(main())
