"""Seeded properties of the whole box, over all that real switches and wires do.

TROLOLO_ROUNDS=5000 makes a long run of them.
"""

from itertools import accumulate
from random import Random

import pytest

from helpers.bench import Bench, line
from helpers.rounds import ROUNDS
from helpers.table import heard
from helpers.traces import levels, noise, worn_press
from trololo.controls import Press
from trololo.units import MS, ns

SEATS = (1, 2, 3)


def play_a_card(box, rng, spikes, losses):
    """Returns who must take the pile."""
    match = rng.random() < 0.6
    box.restart()
    box.start(players=3, deck="T" if match else "D")
    box.wait_for_card()
    slappers = rng.sample(SEATS, rng.choice((1, 2, 3, 3)))
    gaps = [rng.choice((0.01, 0.03, 0.2) if spikes else (0.0002, 0.005, 0.2)) for _ in slappers]
    times = dict(zip(slappers, accumulate(gaps, initial=0.1), strict=False))
    for seat in SEATS:
        hand = []
        if seat in times:
            release = rng.choice((0, 0.02, 0.2, rng.uniform(0, 0.2)))
            hand = worn_press(rng, times[seat], rng.choice((0.008, 0.03, 0.1, 2)), release)
        box.edges(seat, levels(hand, noise(rng, 2) if spikes and rng.random() < 0.7 else []))
    since = box.now
    if losses:
        box.wait(rng.uniform(0, 0.3))
        box.faults.lose_edges(rng.choice(SEATS), losses)
    box.wait(since + 2.2 - box.now)
    return (set(SEATS) - set(slappers) or {slappers[-1]}) if match else {slappers[0]}


@pytest.mark.parametrize("spikes", [False, True], ids=["quiet", "spiking"])
@pytest.mark.parametrize("losses", [0, 1], ids=["whole", "an edge lost"])
def test_no_verdict_blames_the_wrong_player(box, spikes, losses):
    voids = 0
    for seed in range(ROUNDS):
        box.events.clear()
        takers = play_a_card(box, Random(seed), spikes, losses)
        if heard(box, "void"):
            voids += 1
            assert box.verdict is None, seed
        else:
            assert box.verdict, seed
            assert box.verdict.takers == takers, seed
    assert 0 < voids < ROUNDS if losses else voids == 0


def presses(seed, *changes):
    bench = Bench(seed)
    for at, closed in levels(*changes):
        bench.contacts.move(line(1), closed, bench.clock.now() + ns(at))
    start = bench.clock.now()
    bench.run(900 * MS)
    assert bench.pins.down == {}, seed
    return [(event.at - start) / 1e9 for event in bench.events if isinstance(event, Press)]


@pytest.mark.parametrize("spikes", [False, True], ids=["quiet", "spiking"])
def test_a_quick_double_tap_is_two_presses(spikes):
    for seed in range(5 * ROUNDS):
        rng = Random(seed)
        first = worn_press(rng, 0.1, rng.uniform(0.02, 0.08), rng.uniform(0, 0.02))
        again = first[-1] + rng.uniform(0.04, 0.1)
        second = worn_press(rng, again, rng.uniform(0.02, 0.08), rng.uniform(0, 0.02))
        stamps = presses(seed, first, second, noise(rng, 1) if spikes else [])
        assert stamps == pytest.approx([0.1, again], abs=0.01 if spikes else 1e-8), seed


def test_spikes_alone_are_no_press():
    for seed in range(2 * ROUNDS):
        assert presses(seed, noise(Random(seed), 1)) == [], seed
