"""A long saved game for every mode and way, at its fullest table. Prints them as one JSON object.

Moves are made at random. When a game ends too soon, some are taken back and others are tried. A
mode whose deck runs out gives the longest game that was found.
"""

import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from trololo.engine.bot import LEVELS, random_move
from trololo.errors import Problem
from trololo.modes import catalogue
from trololo.people.cast import Setup, Way
from trololo.play.mode import Mode
from trololo.rules import CHANCE, Move, Options
from trololo.stage.store import SavedGame
from trololo.storage import games
from trololo_sim.selfplay import Evening

LONG = 2000
TRIES = 200
"""In a row that bring no longer game, before the search is given up."""
WATCHED = 200
"""Moves of a paper game that people play, to show what entries there are."""
PEOPLE = 2
"""Where the box deals, its best bots fill the other seats, as they think on the loop."""
OPTIONS = Options(copies=14, rounds=0)
"""The largest deck, and no limit on rounds."""

Candidates = Callable[[Any, Random], Iterator[Move]]


def legal_moves(game: Any, rng: Random) -> Iterator[Move]:
    by = rng.choice(game.actors)
    yield Move(by, game.chance(rng) if by == CHANCE else random_move(game.moves(by), rng))


def known_entries(entries: Sequence[Move], game: Any, rng: Random) -> Iterator[Move]:
    """A paper game lists no moves, so it is offered those that people were seen to make."""
    yield from rng.sample(entries, len(entries))


def play_on(
    game: Any, moves: Sequence[Move], candidates: Candidates, rng: Random
) -> tuple[Move, ...]:
    for move in moves:
        game.apply(*move)
    made = list(moves)
    while len(made) < LONG and not game.result.over:
        for move in candidates(game, rng):
            with suppress(Problem):
                game.apply(*move)
                made.append(move)
                break
        else:
            break
    return tuple(made)


def long_game(mode: Mode, way: Way, data: Path) -> SavedGame:
    evening = Evening(mode.number, mode.players[-1], "long", data, way)
    stage = evening.box.stage
    watched = WATCHED if way == "paper" else 0
    while not (stage.game and (stage.game.over or len(stage.game.session.moves) >= watched)):
        evening.box.step()
    setup, candidates = replace(stage.game.setup, options=OPTIONS), legal_moves
    if way == "paper":
        candidates = partial(known_entries, stage.game.session.moves)
    new_game = mode.ways[way](stage, mode, SavedGame(setup)).new_game
    rng, best, fruitless = Random(mode.number), (), 0
    while len(best) < LONG and fruitless < TRIES:
        back = int(2 ** rng.uniform(0, 2 + fruitless / 10))
        moves = play_on(new_game(), best[: max(0, len(best) - back)], candidates, rng)
        best, fruitless = (moves, 0) if len(moves) > len(best) else (best, fruitless + 1)
    setup = replace(setup, cast=())  # the box that opens it casts whoever sits at its seats
    return SavedGame(with_bots(setup, best) if way == "deals" else setup, best)


def with_bots(setup: Setup, moves: Sequence[Move]) -> Setup:
    """The people are the last who moved, as the others may be out."""
    movers = dict.fromkeys(move.by for move in reversed(moves) if isinstance(move.by, int))
    people = [*movers][:PEOPLE]
    bots = tuple(seat for seat in setup.seats if seat not in people)
    return replace(setup, bots=bots, level=LEVELS[-1])


def main() -> None:
    saves = {}
    for mode in catalogue().values():
        for way in mode.ways:
            with tempfile.TemporaryDirectory() as data:
                saved = long_game(mode, way, Path(data))
            saves[f"{mode.number} {way}"] = games.encode(saved).decode()
    print(json.dumps(saves))


if __name__ == "__main__":
    main()
