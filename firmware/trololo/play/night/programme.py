"""Which game comes next: one that suits the head count and the time that is left."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from trololo.controls import MAX_SEATS
from trololo.people.cast import Way
from trololo.people.night import Night, Round
from trololo.play.mode import Catalogue, Mode

SEATED = 2 / 3
"""A game suits if it seats this share of the company, or of a full table."""
UNKNOWN_MINUTES = 5
FOR_AN_AWARD = 6
"""Seconds."""
TRUST = 10 * 60
"""For about this many seconds of play, the modes' own estimates outweigh this table's pace."""


def way_for(night: Night, mode: Mode) -> Way:
    """The box deals to bots, and in a mode that has no companion for paper cards."""
    return night.way if night.way in mode.ways and night.present == night.people else "deals"


def seats_in(night: Night, mode: Mode) -> int:
    return min(len(night.present), max(mode.players))


def suits(night: Night, mode: Mode) -> bool:
    seats, full = seats_in(night, mode), min(len(night.present), MAX_SEATS)
    return way_for(night, mode) in mode.ways and seats in mode.players and seats >= SEATED * full


def final(night: Night, modes: Catalogue) -> Round:
    return Round(modes.featured.number, night.final_factor)


def expected(mode: Mode) -> int:
    """Seconds that a short game usually takes."""
    return 60 * (mode.short_minutes or mode.minutes or UNKNOWN_MINUTES)


def next_round(night: Night, modes: Catalogue, rng: Random, refused: Sequence[int] = ()) -> Round:
    """The least played game that there is time for, or else the final.

    The modes that were `refused` come last, and after a refusal the time does not matter.
    """
    times = Counter(game.mode for game in night.played)
    barred = {modes.featured.number, *(game.mode for game in night.played[-1:])}
    choice = [mode for mode in modes.values() if mode.number not in barred and suits(night, mode)]

    spent = sum(game.seconds for game in night.played)
    usual = sum(expected(modes[game.mode]) for game in night.played if game.mode in modes)
    pace = (spent + TRUST) / (usual + TRUST)
    ending = pace * expected(modes.featured) + FOR_AN_AWARD * len(night.people)
    left = night.minutes * 60 - spent - ending
    # A game is worth starting if it brings the night's end nearer to the time that was asked for.
    timely = [mode for mode in choice if pace * expected(mode) / 2 < left]
    if not (choice if refused else timely):
        return final(night, modes)

    def turn(mode: Mode) -> tuple[float, ...]:
        refusals = refused.count(mode.number)
        return refusals, pace * expected(mode) > left, times[mode.number], rng.random()

    return Round(min(choice if refused else timely, key=turn).number)
