"""Who wins Trololo in a family of unequal hands, without head starts and with them.

    python benchmarks/head_starts.py [--evenings N] [--box] [--lots] [--medians 0.95 0.75 ...]

Each evening starts with no head starts, and has five games, each to its first winner. Lots say who
starts. Everybody slaps every match and nothing else, after a log-normal time.

By default this drives the rules engine and the box's own rule for head starts. With --box the whole
firmware runs on fake pins and judges the slaps itself, which takes far longer.
"""

import argparse
import math
import tempfile
from collections import Counter
from collections.abc import Iterator
from random import Random

from trololo.modes.trololo.pile import Taken, Why
from trololo.modes.trololo.rules import Trololo, slaps_move
from trololo.people.head_starts import after_pile
from trololo.people.roster import Person
from trololo.rules import CHANCE, TABLE
from trololo.settings import Settings
from trololo_sim.testing import SimulatedBox

FAMILY = (0.95, 0.75, 0.55, 0.52, 0.50)
PEOPLE = range(len(FAMILY))
SIGMA = 0.2
GAMES = 5
TARGET = (0.12, 0.30)

Medians = dict[int, float]
Played = tuple[int, list[int]]
"""The winner, and the taker of each pile."""


def reactions(medians: Medians, rng: Random) -> dict[int, float]:
    return {seat: rng.lognormvariate(math.log(median), SIGMA) for seat, median in medians.items()}


def on_the_engine(medians: Medians, head_start: bool, rng: Random) -> Iterator[Played]:
    table = {seat: Person(seat) for seat in medians}
    for _ in range(GAMES):
        game, takers = Trololo(len(medians), rng.choice(list(medians))), []
        game.apply(CHANCE, game.chance(rng))
        while not (view := game.view(None)).out:
            if view.card is None:
                game.apply(view.turn, "flip")
                continue
            times = reactions(medians, rng) if view.card == view.word else {}
            closes = min(times.values(), default=0) + Settings().window
            ahead = {seat: one.head_start / 1000 for seat, one in table.items()}
            counted = sorted((at - ahead[seat], seat) for seat, at in times.items())
            game.apply(TABLE, slaps_move(tuple((seat,) for at, seat in counted if at <= closes)))
            for pile in (event for event in game.last if isinstance(event, Taken)):
                takers += pile.takers
                if head_start and pile.why is Why.LAST:
                    table = after_pile(table, pile.takers, view.playing)
        yield view.out[0], takers


def on_the_box(medians: Medians, head_start: bool, rng: Random) -> Iterator[Played]:
    with tempfile.TemporaryDirectory() as data, SimulatedBox(data, rng.getrandbits(32)) as box:
        box.restart(head_start=head_start)
        for _ in range(GAMES):
            box.start(mode=2, players=len(medians), first=rng.choice(list(medians)))
            takers: list[int] = []
            while not (view := box.view(None)).out:
                if (card := box.wait_for_card()).card == card.word:
                    box.slap(reactions(medians, rng))
                    assert box.verdict is not None
                    takers += box.verdict.takers
                else:
                    while box.view(None).card:
                        box.wait(0.1)
            yield view.out[0], takers


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--box", action="store_true", help="run the whole firmware")
    parser.add_argument("--medians", type=float, nargs=5, default=FAMILY, help="seconds, by seat")
    parser.add_argument("--lots", action="store_true", help="draw the seats anew each evening")
    arguments = parser.parse_args()
    family = arguments.medians
    evening = on_the_box if arguments.box else on_the_engine
    print(f"{'median, s':24}", *(f"{median:6.2f}" for median in family))
    for head_start in (False, True):
        rng, wins, piles = Random(0), Counter[int](), Counter[int]()
        for _ in range(arguments.evenings):
            seated = rng.sample(PEOPLE, len(PEOPLE)) if arguments.lots else PEOPLE
            medians = {seat: family[person] for seat, person in enumerate(seated, 1)}
            for winner, takers in evening(medians, head_start, rng):
                wins[seated[winner - 1]] += 1
                piles.update(seated[seat - 1] for seat in takers)
        for what, counts in (("wins", wins), ("piles", piles)):
            shares = (f"{counts[person] / counts.total():6.1%}" for person in PEOPLE)
            label = f"{what}, head starts {'on' if head_start else 'off'}"
            print(f"{label:24}", *shares)
    met = all(TARGET[0] <= wins[person] / wins.total() <= TARGET[1] for person in PEOPLE)
    verdict = "met" if met else "missed"
    print(f"{wins.total()} games. Everybody wins {TARGET[0]:.0%} to {TARGET[1]:.0%}: {verdict}")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
