"""The seven modes of the card game, as a library with no I/O. See docs/develop/library.md."""

from trololo.engine.bot import Bot
from trololo.engine.cards import CARDS
from trololo.engine.game import Game
from trololo.engine.moves import CHANCE, TABLE, Form, IllegalMove, Move, UnreadableMove
from trololo.engine.options import Options
from trololo.engine.views import Result, View
from trololo.errors import Problem
from trololo.rules.games import MODES, new_bot, new_game
from trololo.rules.records import BadRecord, record, replay

__all__ = [
    "CARDS",
    "CHANCE",
    "MODES",
    "TABLE",
    "BadRecord",
    "Bot",
    "Form",
    "Game",
    "IllegalMove",
    "Move",
    "Options",
    "Problem",
    "Result",
    "UnreadableMove",
    "View",
    "new_bot",
    "new_game",
    "record",
    "replay",
]
