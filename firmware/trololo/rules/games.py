"""Games and bots by their mode's number."""

from collections.abc import Iterator, Mapping
from random import Random
from types import MappingProxyType
from typing import Any

from trololo.engine.bot import LEVELS, Bot
from trololo.engine.game import Game
from trololo.engine.moves import quoted
from trololo.engine.options import DEFAULTS, Options
from trololo.engine.views import View
from trololo.errors import Problem
from trololo.modes import catalogue


class _TableSizes(Mapping[int, range]):
    """It looks for no mode until it is read, so that another package's mode can import ours."""

    def __getitem__(self, number: int) -> range:
        return catalogue()[number].players

    def __iter__(self) -> Iterator[int]:
        return iter(catalogue())

    def __len__(self) -> int:
        return len(catalogue())

    def __repr__(self) -> str:
        return repr(dict(self))


MODES: Mapping[int, range] = MappingProxyType(_TableSizes())
"""The number of players that each mode takes."""


def new_game(mode: int, players: int, first: int = 1, options: Options = DEFAULTS) -> Game[View]:
    """A game that waits for its first shuffle. `MODES[mode]` is the range of `players`."""
    found = catalogue().checked(mode)
    game = found.game(players, first, options)
    found.checked(options)
    return game


def new_bot(mode: int, level: int, rng: Random) -> Bot[Any]:
    """A bot for one seat of one game. Level 1 is the weakest, and 3 the best."""
    bot = catalogue().checked(mode).bot
    if type(level) is not int or level not in LEVELS:
        raise Problem(f"level must be 1, 2 or 3, not {quoted(level)}")
    return bot(level, rng)
