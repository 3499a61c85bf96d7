"""What both ways to play tell alike: the token's walk, and the result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trololo.modes.psychedelic.pictures import Piles
from trololo.modes.psychedelic.rules import walk
from trololo.play.die import tumble
from trololo.stage import sounds
from trololo.stage.beats import FIRM, Beat
from trololo.views.game_pictures import Die, Outcome
from trololo.views.pictures import say

START = 0.35
STEP = 0.25
ARRIVED = 0.8


def roll_and_walk(piles: Piles, die: int, seat: int, seats: Sequence[int]) -> Iterator[Beat]:
    """The token walks on from where `piles` has it. The last picture names the pile."""
    yield from tumble(Die(die, caption=say("menu.who", seat=seat)), seats)
    piles = replace(piles, die=die)
    yield Beat(piles, START, (seat,), least=FIRM)
    for steps in range(1, die):
        walking = replace(piles, token=walk(piles.token, steps))
        yield Beat(walking, STEP, (seat,), sounds.TICK, least=FIRM)
    token = walk(piles.token, die)
    arrived = replace(piles, title=say("psychedelic.pile", card=piles.row[token]), token=token)
    yield Beat(replace(arrived, seat=seat), ARRIVED, (seat,), sounds.TICK, least=FIRM)


def outcome(winners: tuple[int, ...], seats: Sequence[int], taken: Sequence[int]) -> Outcome:
    rows = sorted(zip(seats, taken, strict=True), key=lambda row: row[1])
    return Outcome(winners, rows=tuple(rows), note=say("psychedelic.counts"))
