"""The public surface that the manual shows. Adding to it passes; changing any of it fails.

The data here is a promise to people's programs. Edit it only along with an upgrade step in
CHANGELOG.md, and pin nothing here that the manual does not show.
"""

import contextlib
import dataclasses
import inspect
import json
import re
import shutil
import socket
import subprocess
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from random import Random

import pytest
import tomlkit

from helpers.simulator import COMMAND
from helpers.table import game_menu
from trololo import cli, modekit, rules
from trololo.cli.buttons import watch
from trololo.settings.values import PinMap
from trololo_sim import cli as sim_cli
from trololo_sim import testing
from trololo_sim.clock import Standstill, VirtualClock
from trololo_sim.lines import Contacts, FakeChip

TESTS = Path(__file__).parent

# fmt: off
NAMES = {
    "rules": [
        "CARDS", "CHANCE", "MODES", "TABLE", "BadRecord", "Bot", "Form", "Game", "IllegalMove",
        "Move", "Options", "Problem", "Result", "UnreadableMove", "View", "new_bot", "new_game",
        "record", "replay",
    ],
    "testing": ["BigScreen", "Card", "Offer", "Phone", "Question", "SimulatedBox", "Verdict"],
    "modekit": [
        "Args", "Beat", "Bot", "Common", "Counts", "DealtScene", "Die", "Draft", "Event", "Game",
        "Message", "Mode", "Moves", "Offer", "Question", "Verb", "View", "draft", "say", "tumble",
    ],
}
MODES = {
    1: range(2, 5),
    2: range(2, 9),
    3: range(2, 8),
    4: range(2, 9),
    5: range(2, 6),
    6: range(3, 9),
    7: range(2, 7),
}
SIGNATURES = {
    "BadRecord": "(line, reason)",
    "Bot": "(level, rng)",
    "Form": "(start, pool, least, most)",
    "Game": "(players, first=1, options=Options())",
    "Move": "(by, text)",
    "Options":
        "(copies=10, words='TZDPU', beats={'T': 'ZD', 'Z': 'DP', 'D': 'PU', 'P': 'UT', "
        "'U': 'TZ'}, rounds=21, ratchet=False)",
    "Result": "(over, winners, losers, scores)",
    "View": "(seat, players, options, turn, actors, moves, last, result)",
    "new_bot": "(mode, level, rng)",
    "new_game": "(mode, players, first=1, options=Options())",
    "record": "(game, extra=None)",
    "replay": "(lines)",
    "Card": "(seat, word, card)",
    "SimulatedBox": "(data, seed=0)",
    "Verdict": "(takers, why, cards, order, gaps)",
    "Bot.choose": "(view)",
    "Bot.see": "(view)",
    "Game.apply": "(by, move)",
    "Game.chance": "(rng)",
    "Game.check": "(by, move)",
    "Game.moves": "(by)",
    "Game.view": "(seat)",
    "Options.from_json": "(values)",
    "Options.to_json": "()",
    "Phone.choose": "(label)",
    "Phone.come_back": "()",
    "Phone.go_home": "()",
    "Phone.leave": "()",
    "Phone.make_host": "(name)",
    "Phone.read_rules": "(reading=True)",
    "Phone.rename": "(name)",
    "Phone.slap": "(time)",
    "SimulatedBox.phone": "(name)",
    "SimulatedBox.sit": "(name, seat)",
    "SimulatedBox.answer": "(seat, value)",
    "SimulatedBox.choose": "(label)",
    "SimulatedBox.edges": "(button, edges)",
    "SimulatedBox.question": "(seat)",
    "SimulatedBox.view": "(seat)",
    "SimulatedBox.hold": "(button, bounce=0.001, seconds=0.15)",
    "SimulatedBox.load_die": "(*faces)",
    "SimulatedBox.press": "(button, hold=0.08, bounce=0.001)",
    "SimulatedBox.release": "(button, bounce=0.001)",
    "SimulatedBox.restart": "(held=(), **settings)",
    "SimulatedBox.slap": "(times, bounce=0.002)",
    "SimulatedBox.start":
        "(mode=2, players=3, way='deals', *, deck=(), first=None, bots=(), level=2)",
    "SimulatedBox.wait": "(seconds)",
    "SimulatedBox.plug_speaker": "(plugged=True)",
    "SimulatedBox.wait_for": "(text, within=60.0)",
    "SimulatedBox.wait_for_card": "(within=60.0)",
    "SimulatedBox.faults.chatter": "(button, seconds)",
    "SimulatedBox.faults.crash": "()",
    "SimulatedBox.faults.glitch_panel": "()",
    "SimulatedBox.faults.lose_edges": "(button, count=1)",
    "SimulatedBox.faults.plug_panel": "()",
    "SimulatedBox.faults.unplug_panel": "()",
}
ATTRIBUTES = {
    "BadRecord": ["line", "reason"],
    "BigScreen": ["text"],
    "Card": ["card", "seat", "word"],
    "Form": ["least", "most", "pool", "start"],
    "Game": ["actors", "first", "history", "last", "mode", "options", "players", "result"],
    "Move": ["by", "text"],
    "Offer": ["label", "value"],
    "Options": ["beats", "copies", "ratchet", "rounds", "short", "words"],
    "Phone": ["hand", "menu", "text"],
    "Question": ["id", "offers", "private", "prompt", "seats"],
    "Result": ["losers", "over", "scores", "winners"],
    "SimulatedBox": [
        "beeps", "counts", "data", "events", "faults", "lamps", "menu", "now", "pixels", "text",
        "verdict", "spoken", "tv", "wins", "__enter__", "__exit__",
    ],
    "Verdict": ["cards", "gaps", "order", "takers", "why"],
    "View": ["actors", "last", "moves", "options", "players", "result", "seat", "turn"],
}
TUPLES = {"Form": ("start", "pool", "least", "most"), "Move": ("by", "text")}
DATACLASSES = ["Card", "Options", "Result", "Verdict", "View"]
VIEWS = {
    1: ["hand", "played", "shown", "pot", "counts", "won", "deck"],
    2: ["word", "card", "pile", "counts", "playing", "out"],
    3: ["hand", "counts", "source", "dropped"],
    4: ["row", "token", "sizes", "taken", "deck"],
    5: ["hand", "positions", "floors", "owners", "opened", "rounds", "deck", "discards"],
    6: ["hand", "counts", "name", "layer", "laid", "pile", "own_in_pile", "shed"],
    7: ["roles", "sizes", "die", "drawn", "deck", "discards"],
}
COMMANDS = {
    "trololo run": ["[--config _]", "[--data _]", "[--serial _]"],
    "trololo doctor": ["[--config _]", "[--data _]"],
    "trololo buttons": ["[--pins _]", "[--config _]", "[--json]"],
    "trololo quiet": ["[--config _]", "[--keep-panel]"],
    "trololo pins": ["[--config _]", "[--json]"],
    "trololo settings": ["[--config _]", "[--json]"],
    "trololo judge": ["[--json]", "_"],
    "trololo replay": ["[--json]", "_", "[FILE _]"],
    "trololo print": ["[--paper _]", "[--language _]", "[--config _]"],
    "trololo roll": ["[-n _]"],
    "trololo monitor": ["_"],
    "trololo-sim play": [
        "[--port _]", "[--no-browser]", "[--seed _]", "[--data _]", "[--config _]", "[--serial _]",
        "[--headless]", "[--party _]]", "[--party-port _]", "[--party-host _]",
    ],
    "trololo-sim selfplay": [
        "[--mode _]", "[--players _]", "[--games _]", "[--seed _]", "[--records _]", "[--json]",
    ],
}
JSON = {
    "pins": ["pins", "pins.gpio", "pins.header", "pins.part"],
    "settings": [
        "deal_pace", "hide_word", "language", "names", "pace", "panel", "panel.bus", "panel.driver",
        "panel.rotate", "pins", "pins.back", "pins.buzzer", "pins.centre", "pins.lamps",
        "pins.left", "pins.reset", "pins.right", "pins.seats", "rules", "rules.beats",
        "rules.beats.D", "rules.beats.P", "rules.beats.T", "rules.beats.U", "rules.beats.Z",
        "rules.copies", "rules.ratchet", "rules.rounds", "rules.words", "serial", "sound", "tie_us",
        "window", "head_start", "own_pace", "panel.far_seats", "phones", "rules.short", "voice",
        "volume",
    ],
    "judge": ["first", "last", "presses", "presses.at_us", "presses.seat"],
    "replay": ["file", "losers", "over", "scores", "winners"],
    "replay, bad": ["error", "file", "line"],
    "selfplay": ["losers", "over", "scores", "winners"],
    "buttons": ["at_us", "key", "ready", "seat"],
}
SETTINGS = {
    "language": "en",
    "names": ["Ann"],
    "sound": False,
    "pace": 2.0,
    "deal_pace": 1.0,
    "window": 2.0,
    "tie_us": 200,
    "hide_word": True,
    "serial": "loop://",
    "rules": {
        "copies": 12,
        "words": "TUPDZ",
        "beats": {"T": "ZD", "Z": "DP", "D": "PU", "P": "UT", "U": "TZ"},
        "rounds": 7,
        "ratchet": True,
    },
    "panel": {"driver": "sh1106", "bus": 3, "rotate": 180},
    "pins": {
        "seats": [5, 4],
        "centre": 13,
        "left": 12,
        "right": 17,
        "back": 16,
        "buzzer": 27,
        "lamps": [20, 19],
        "reset": 18,
    },
}
REPLIES = {
    "help": [
        "commands", "commands.help", "commands.hold", "commands.press", "commands.roll",
        "commands.screen", "commands.start", "commands.status", "ok", "protocol",
    ],
    "nonsense": ["error", "ok"],
    "questions": [
        "ok", "questions", "questions.id", "questions.offers", "questions.offers.label",
        "questions.offers.number", "questions.offers.value", "questions.prompt", "questions.seats",
    ],
    "screen": ["ok", "pixels", "secret", "text"],
    "screen on": ["mirror", "ok"],
    "roll": ["face", "ok", "shown"],
    "screen off": ["mirror", "ok"],
    "press": ["key", "ok", "woke"],
    "press 1": ["ok", "seat", "woke"],
    "press center": ["key", "ok", "woke"],
    "press centre": ["key", "ok", "woke"],
    "press left": ["key", "ok", "woke"],
    "press right": ["key", "ok", "woke"],
    "press back": ["key", "ok", "woke"],
    "hold": ["key", "ok", "woke"],
    "hold centre": ["key", "ok", "woke"],
    "start": ["bots", "mode", "ok", "seats", "way"],
    "start 2 4 paper": ["bots", "mode", "ok", "seats", "way"],
    "start 2 3 deals bots 1 level 3": ["bots", "mode", "ok", "seats", "way"],
    "status": [
        "buttons", "dropped", "game", "game.bots", "game.mode", "game.seats", "game.way", "games",
        "lamps", "language", "mirror", "names", "ok", "panel", "protocol", "text", "wins",
        "wins.seat", "wins.wins", "asked", "turn",
    ],
}
LINK_EVENTS = {
    "hello": ["event", "protocol"],
    "dropped": ["count", "event", "total"],
    "screen": ["event", "pixels", "secret", "text"],
    "lamps": ["event", "lamps"],
}
EVENTS = {
    "card": ["at_us", "card", "event", "seat", "word"],
    "error": ["event", "kind"],
    "noisy": ["event", "key", "seat"],
    "panel": ["event", "present"],
    "press": ["at_us", "event", "key", "remote", "seat"],
    "result": ["event", "losers", "over", "scores", "seats", "winners"],
    "roll": ["event", "face", "remote"],
    "start": ["bots", "event", "mode", "seats", "way"],
    "stuck": ["event", "key", "seat"],
    "undo": ["event"],
    "verdict": ["cards", "event", "gaps", "gaps.gap_us", "gaps.seat", "order", "takers", "why"],
    "void": ["event"],
}
PATHS = [
    (), ("Play",), ("Play", "Trololo"), ("Settings",), ("Settings", "Dealing pace"),
    ("Settings", "Paper pace"), ("Settings", "Slap window"), ("Settings", "Rules"),
    ("Settings", "Rules", "Deck"), ("Settings", "Rules", "Word order"),
    ("Settings", "Rules", "Memo card"), ("Settings", "Rules", "Race length"), ("Switch off",),
]
MENUS = {
    "main": {
        "en": ["Play", "Русский", "Die", "Scoreboard", "Settings", "Self-test", "Switch off"],
        "ru": ["Играть", "English", "Кубик", "Табло", "Настройки", "Проверка", "Выключить"],
    },
    "main > Play": {
        "en": [
            "Who Beats Whom?", "Trololo", "Here, Doge!", "Memopsychedel", "Calm Down and Run!",
            "Pepe, No Lie!", "Memoria", "Back",
        ],
        "ru": [
            "Кто кого?", "Трололо", "Доге, ко мне!", "Мемопсиходел", "Узбагойся и беги!",
            "Пепе, я не вру!", "Мемория", "Назад",
        ],
    },
    "main > Play > Trololo": {
        "en": ["Box deals", "Paper cards", "How to play", "Back"],
        "ru": ["Без колоды", "С колодой", "Как играть", "Назад"],
    },
    "main > Settings": {
        "en": [
            "Sound", "Dealing pace", "Paper pace", "Slap window", "Hide the word", "Rules",
            "Русский", "Back",
        ],
        "ru": [
            "Звук", "Темп раздачи", "Темп с колодой", "Время на хлопок", "Прятать слово", "Правила",
            "English", "Назад",
        ],
    },
    "main > Settings > Dealing pace": {
        "en": ["0.8 s", "1 s", "1.2 s", "1.5 s", "2 s", "2.5 s", "3 s", "Back"],
        "ru": ["0,8 с", "1 с", "1,2 с", "1,5 с", "2 с", "2,5 с", "3 с", "Назад"],
    },
    "main > Settings > Paper pace": {
        "en": ["by the ● button", "1.5 s", "2 s", "2.5 s", "3 s", "4 s", "5 s", "Back"],
        "ru": ["по кнопке ●", "1,5 с", "2 с", "2,5 с", "3 с", "4 с", "5 с", "Назад"],
    },
    "main > Settings > Slap window": {
        "en": ["0.5 s", "1 s", "1.5 s", "2 s", "3 s", "Back"],
        "ru": ["0,5 с", "1 с", "1,5 с", "2 с", "3 с", "Назад"],
    },
    "main > Settings > Rules": {
        "en": ["Deck", "Word order", "Memo card", "Race length", "The ratchet", "Back"],
        "ru": ["Колода", "Порядок слов", "Памятка", "Длина забега", "Храповик", "Назад"],
    },
    "main > Settings > Rules > Deck": {
        "en": ["10 of each", "12 of each", "14 of each", "Back"],
        "ru": ["по 10 карт", "по 12 карт", "по 14 карт", "Назад"],
    },
    "main > Settings > Rules > Word order": {
        "en": ["Zhdun", "Doge", "Pepe", "Uzbagoysya", "Back"],
        "ru": ["Ждун", "Доге", "Пепе", "Узбагойся", "Назад"],
    },
    "main > Settings > Rules > Memo card": {
        "en": [
            "Trololo", "Trololo", "Pepe", "Uzbagoysya", "Zhdun", "Zhdun", "Uzbagoysya", "Doge",
            "Doge", "Pepe", "Back",
        ],
        "ru": [
            "Трололо", "Трололо", "Пепе", "Узбагойся", "Ждун", "Ждун", "Узбагойся", "Доге", "Доге",
            "Пепе", "Назад",
        ],
    },
    "main > Settings > Rules > Race length": {
        "en": ["7 rounds", "14 rounds", "21 rounds", "28 rounds", "42 rounds", "no limit", "Back"],
        "ru": ["7 кругов", "14 кругов", "21 круг", "28 кругов", "42 круга", "без лимита", "Назад"],
    },
    "main > Switch off": {"en": ["Switch off", "Back"], "ru": ["Выключить", "Назад"]},
    "Trololo > bots": {
        "en": ["1 bot", "2 bots", "3 bots", "4 bots", "5 bots", "6 bots", "7 bots", "Back"],
        "ru": ["1 бот", "2 бота", "3 бота", "4 бота", "5 ботов", "6 ботов", "7 ботов", "Назад"],
    },
    "Trololo > level": {
        "en": ["Sleepy", "Lively", "Lightning", "Back"],
        "ru": ["Сонные", "Бодрые", "Молнии", "Назад"],
    },
    "Calm Down and Run! > bots": {
        "en": ["1 bot", "2 bots", "3 bots", "4 bots", "Back"],
        "ru": ["1 бот", "2 бота", "3 бота", "4 бота", "Назад"],
    },
    "Calm Down and Run! > level": {
        "en": ["Beginners", "Regulars", "Masters", "Back"],
        "ru": ["Новички", "Бывалые", "Мастера", "Назад"],
    },
    "mode 1, deals": {
        "en": ["Memo", "Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": [
            "Памятка", "Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти",
            "В игру",
        ],
    },
    "mode 1, paper": {
        "en": ["Undo", "Counts", "Pause", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Как играть", "Выйти", "В игру"],
    },
    "mode 2, deals": {
        "en": ["Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти", "В игру"],
    },
    "mode 2, paper": {
        "en": [
            "Undo", "Counts", "Pause", "Paper pace", "I am out", "Fix a count", "How to play",
            "Quit", "Back",
        ],
        "ru": [
            "Отменить ход", "Счёт", "Пауза", "Темп с колодой", "Карты кончились", "Поправить счёт",
            "Как играть", "Выйти", "В игру",
        ],
    },
    "mode 3, deals": {
        "en": ["Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти", "В игру"],
    },
    "mode 3, paper": {
        "en": ["Undo", "Counts", "Pause", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Как играть", "Выйти", "В игру"],
    },
    "mode 4, deals": {
        "en": ["Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти", "В игру"],
    },
    "mode 4, paper": {
        "en": ["Undo", "Counts", "Pause", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Как играть", "Выйти", "В игру"],
    },
    "mode 5, deals": {
        "en": ["Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти", "В игру"],
    },
    "mode 5, paper": {
        "en": ["Undo", "Counts", "Pause", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Как играть", "Выйти", "В игру"],
    },
    "mode 6, deals": {
        "en": ["Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти", "В игру"],
    },
    "mode 6, paper": {
        "en": ["Undo", "Counts", "Pause", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Как играть", "Выйти", "В игру"],
    },
    "mode 7, deals": {
        "en": ["Undo", "Counts", "Pause", "Dealing pace", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Темп раздачи", "Как играть", "Выйти", "В игру"],
    },
    "mode 7, paper": {
        "en": ["Undo", "Counts", "Pause", "How to play", "Quit", "Back"],
        "ru": ["Отменить ход", "Счёт", "Пауза", "Как играть", "Выйти", "В игру"],
    },
    "main, with a save": {
        "en": [
            "Continue", "Play", "Русский", "Die", "Scoreboard", "Settings", "Self-test",
            "Switch off",
        ],
        "ru": [
            "Продолжить", "Играть", "English", "Кубик", "Табло", "Настройки", "Проверка",
            "Выключить",
        ],
    },
    "result": {"en": ["Rematch", "Scoreboard", "Main menu"], "ru": ["Реванш", "Табло", "В меню"]},
    "scoreboard": {"en": ["Back", "New evening"], "ru": ["Назад", "Новый вечер"]},
}
LABELS = {
    ("People", "Игроки"): ["main", "main, with a save"],
    ("Rematch", "Реванш"): ["main, with a save"],
    ("Learn", "Научиться"): ["main > Play > Trololo"],
    ("Short game", "Короткая игра"): ["main > Play > Trololo", "main > Settings > Rules"],
    ("Head start", "Фора"): ["main > Settings"],
    ("Voice", "Голос"): ["main > Settings"],
    ("Volume", "Громкость"): ["main > Settings"],
    ("Our own", "Свой темп"): ["main > Settings > Paper pace"],
    ("My cards", "Мои карты"): [f"mode {mode}, deals" for mode in (1, 3, 6)],
    ("Answer for", "За игрока"): [
        *(f"mode {mode}, deals" for mode in (1, 3, 6, 7)),
        *(f"mode {mode}, paper" for mode in (3, 5, 6, 7)),
    ],
}
"""More labels, each with the menus that it is in."""
# fmt: on
RUSSIAN = {en: ru for both in MENUS.values() for en, ru in zip(*both.values(), strict=True)}


def lost(promised, found, path=""):
    """What is promised and not found. Lists and dicts may have grown; all else must be equal."""
    if isinstance(promised, dict) and isinstance(found, dict):
        gone = [f"{path}/{key}" for key in promised if key not in found]
        kept = [key for key in promised if key in found]
        return gone + [
            it for key in kept for it in lost(promised[key], found[key], f"{path}/{key}")
        ]
    if isinstance(promised, list):
        return [f"{path}: {item}" for item in promised if item not in found]
    return [] if promised == found else [f"{path}: {promised!r} is now {found!r}"]


def test_the_comparison_passes_additions_and_fails_the_rest():
    promised = {"a": ["x"], "b": 1}
    assert not lost(promised, {"a": ["y", "x"], "b": 1, "c": 2})
    assert len(lost(promised, {"a": ["y"], "b": 2})) == len(lost(promised, {})) == 2
    assert still_takes("(a, b=1, *, c=2)", "(a, b=1, z=0, *, y=0, c=2)")
    assert still_takes("(a=(), **more)", "(a=(), b=1, **more)")
    for changed in ("(a, z=0, b=1, *, c=2)", "(a, b=2, *, c=2)", "(a, b=1, *, c=2, y)", "(a, b=1)"):
        assert not still_takes("(a, b=1, *, c=2)", changed)


# Python.


def signature(function):
    """With no annotations and no `self`. The default options may gain fields, so go by name."""
    found = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in found.parameters.values() if p.name != "self"]
    text = str(found.replace(parameters=bare, return_annotation=found.empty))
    return text.replace(repr(rules.Options()), "Options()")


def still_takes(promised, found):
    """Every call that fitted the promised signature means the same to the one found."""
    (old, old_named), (new, new_named) = (
        [
            re.findall(r"[^, ]+", part)
            for part in re.split(r"\*, |(?=\*\*)|$", text[1:-1], maxsplit=1)
        ]
        for text in (promised, found)
    )
    added = {*new[len(old) :], *new_named} - set(old_named)
    return (
        new[: len(old)] == old
        and set(old_named) <= {*new[len(old) :], *new_named}
        and all("=" in argument or argument.startswith("*") for argument in added)
    )


def surface(box):
    """An example of each public class, for the attributes that only an instance has."""
    game = rules.new_game(2, 2)
    question = box.question(None)
    box.start(deck="T")
    card = box.wait_for_card()
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    with pytest.raises(rules.BadRecord) as bad:
        rules.replay(["?"])
    examples = {
        "BadRecord": bad.value,
        "BigScreen": box.tv,
        "Bot": rules.new_bot(6, 1, Random(0)),
        "Card": card,
        "Form": game.moves(rules.CHANCE)[0],
        "Game": game,
        "Move": rules.Move(1, "flip"),
        "Offer": question.offers[0],
        "Options": game.options,
        "Phone": box.phone("Ann"),
        "Question": question,
        "Result": game.result,
        "SimulatedBox": box,
        "SimulatedBox.faults": box.faults,
        "Verdict": box.verdict,
        "View": game.view(1),
    }
    names = {name: getattr(module, name) for module in (rules, testing) for name in module.__all__}
    return names, examples


def test_the_public_names():
    modules = {"rules": rules, "testing": testing, "modekit": modekit}
    assert not lost(NAMES, {name: module.__all__ for name, module in modules.items()})
    assert (rules.CARDS, rules.CHANCE, rules.TABLE) == ("TZDPU", "chance", "table")
    assert isinstance(rules.MODES, Mapping)
    assert not lost(MODES, dict(rules.MODES))
    for error in (rules.BadRecord, rules.IllegalMove, rules.UnreadableMove):
        assert issubclass(error, rules.Problem)


def test_functions_methods_and_attributes(box):
    names, examples = surface(box)
    for name in examples.keys() & names.keys():
        assert isinstance(examples[name], names[name])
    broken = []
    for path, promised in SIGNATURES.items():
        owner, _, name = path.rpartition(".")
        found = signature(getattr(examples[owner], name) if owner else names[name])
        if not still_takes(promised, found):
            broken.append(f"{path}{promised} is now {found}")
    assert not broken
    assert not lost(ATTRIBUTES, {name: dir(example) for name, example in examples.items()})
    for name, fields in TUPLES.items():
        assert isinstance(examples[name], tuple)
        assert examples[name]._fields == fields
    for name in DATACLASSES:
        assert dataclasses.is_dataclass(examples[name])
    assert hash(rules.Options()) == hash(rules.Options())


def test_the_fields_of_each_modes_view():
    assert not lost(VIEWS, {mode: dir(rules.new_game(mode, 3).view(1)) for mode in VIEWS})


# Commands.


def printed(capsys, program, *words):
    with contextlib.suppress(SystemExit):
        {"trololo": cli.main, "trololo-sim": sim_cli.main}[program]([*map(str, words)])
    return capsys.readouterr().out


def usage(capsys, command):
    """An optional flag is `[--flag]`, or `[--flag _]` with a value. Each other word is needed."""
    text = printed(capsys, *command.split(), "--help").split("\n\n")[0]
    words = re.findall(r"\[[^]]*\]+|\S+", text.removeprefix(f"usage: {command}"))
    return [re.sub(r"\s+[^]]+", " _", word) if "[" in word else "_" for word in words]


@pytest.mark.parametrize("command", COMMANDS)
def test_commands_and_flags(capsys, command):
    found = usage(capsys, command)
    assert not lost(COMMANDS[command], found)
    assert found.count("_") == COMMANDS[command].count("_")


def test_the_version_flag_and_the_simulators_default_command(capsys):
    for program in ("trololo", "trololo-sim"):
        assert re.fullmatch(rf"{program} \d\S+\n", printed(capsys, program, "--version"))
    assert not lost(COMMANDS["trololo-sim play"], usage(capsys, "trololo-sim"))


def keys(value, path=""):
    """The path of every key, however deep."""
    if isinstance(value, dict):
        inner = [keys(item, f"{path}{key}.") for key, item in value.items()]
        return sorted({path + key for key in value}.union(*inner))
    if isinstance(value, list | tuple):
        return sorted(set().union(*(keys(item, path) for item in value)))
    return []


def json_outputs(capsys, tmp_path):
    config = tmp_path / "settings.toml"
    config.write_text('serial = "loop://"\n[pins]\nreset = 1\n', encoding="utf-8")
    runs = {
        "pins": ("trololo", "pins", "--config", config),
        "settings": ("trololo", "settings", "--config", config),
        "judge": ("trololo", "judge", TESTS / "slap/traces/saleae.csv"),
        "replay": ("trololo", "replay", TESTS / "rules/records/mode1-1.jsonl"),
        "replay, bad": ("trololo", "replay", TESTS / "rules/records/mode1-1-illegal.jsonl"),
        "selfplay": ("trololo-sim", "selfplay", "--mode", 1, "--players", 2),
    }
    outputs = {name: printed(capsys, *words, "--json") for name, words in runs.items()}
    clock = VirtualClock()  # the command itself needs a kernel's GPIO chip
    chip = FakeChip(clock.now, partial(clock.post, lambda: None))
    for line in (PinMap().seats[0], PinMap().centre):
        Contacts(chip, clock.at, Random(0)).close(line, clock.now() + 10**7)
    with pytest.raises(Standstill):
        watch(chip, PinMap(), clock, True)
    outputs["buttons"] = capsys.readouterr().out
    return {name: keys([*map(json.loads, out.splitlines())]) for name, out in outputs.items()}


def test_the_keys_of_json_output(capsys, tmp_path):
    assert not lost(JSON, json_outputs(capsys, tmp_path))


def test_every_settings_key_is_read(capsys, tmp_path):
    (config := tmp_path / "settings.toml").write_text(tomlkit.dumps(SETTINGS), encoding="utf-8")
    assert cli.main(["settings", "--config", str(config), "--json"]) == 0
    assert not lost(SETTINGS, json.loads(capsys.readouterr().out))


# The serial link.


def by_kind(events):
    kinds = {event["event"] for event in events}
    return {kind: keys([one for one in events if one["event"] == kind]) for kind in sorted(kinds)}


def conversation(tmp_path):
    """The keys of each reply, and of the link's own events, from a real process on a socket."""
    shutil.copy(TESTS / "storage/samples/scores-v1.jsonl", tmp_path / "scores.jsonl")
    replies, events = {}, []
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        port = f"socket://127.0.0.1:{server.getsockname()[1]}"
        process = subprocess.Popen([*COMMAND, "--headless", "--serial", port, "--data", tmp_path])

        def hear(cable, wanted):
            while not wanted(message := json.loads(cable.readline())):
                events.append(message)
            return message

        def ask(cable, command):
            cable.write(command.encode() + b"\n")
            reply = hear(cable, lambda message: "ok" in message)
            assert reply["ok"] is (command != "nonsense"), reply
            replies[command] = keys(reply)
            return reply

        try:
            for visit in range(60):  # hang up on a game until one of its events has been missed
                with server.accept()[0] as end, end.makefile("rwb", 0) as cable:
                    end.settimeout(60)
                    for command in REPLIES if visit == 0 else ():
                        ask(cable, command)
                    if ask(cable, "status")["dropped"]:
                        ask(cable, "help")
                        break
        finally:
            process.terminate()
            process.wait(60)
    return replies, by_kind([event for event in events if "event" in event])


@pytest.mark.slow
def test_serial_commands_and_the_links_own_events(tmp_path):
    replies, events = conversation(tmp_path)
    assert not lost(REPLIES, replies)
    assert not lost(LINK_EVENTS, events)


def eventful_evening(box):
    box.start(players=3, deck="TZD")
    box.wait_for_card()
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    game_menu(box, "Undo")
    box.wait_for_card()
    box.faults.lose_edges(1, 2)
    box.press(1, bounce=0)
    box.press(1)
    box.wait(10)
    box.start(mode=3, players=2, way="paper")
    finish_paper_game(box)
    box.restart(held=[8, "left"])
    box.wait(10)
    box.restart()
    box.faults.chatter(7, 1)
    box.faults.chatter("back", 1)
    box.wait(10)
    box.faults.unplug_panel()
    box.press("right")
    box.faults.plug_panel()
    box.faults.crash()
    box.wait(10)
    box.start(mode=4, players=2, way="paper")
    box.wait(3)
    box.press("centre")
    box.wait(5)
    return by_kind(box.events)


def test_the_keys_of_every_event(box):
    assert not lost(EVENTS, eventful_evening(box))


# Menus. `choose` takes a label, so labels are a promise too.


def finish_paper_game(box):
    """In mode 3 the loser presses. The rest is pages to leaf past."""
    box.wait(3)
    box.press(1)
    for _ in range(8):
        box.wait(3)
        if not box.menu:
            box.press("centre")


def menus(box, language):
    """Walks by the promised labels, in either language, and notes each menu on the way."""
    found = {}

    def go(*labels):
        for label in labels:
            box.choose(label if language == "en" else RUSSIAN[label])

    def afresh():
        for file in box.data.glob("*.jsonl"):
            file.unlink()
        box.restart(language=language)

    for path in PATHS:
        afresh()
        go(*path)
        found[" > ".join(("main", *path))] = box.menu
    for mode in ("Trololo", "Calm Down and Run!"):
        afresh()
        go("Play", mode, "Box deals")
        box.press(1)
        box.press("centre")
        found[f"{mode} > bots"] = box.menu
        go("4 bots")
        found[f"{mode} > level"] = box.menu
    for mode in MODES:
        for way in ("deals", "paper"):
            afresh()
            box.start(mode=mode, players=3, way=way)
            game_menu(box)
            found[f"mode {mode}, {way}"] = box.menu
    box.restart()
    found["main, with a save"] = box.menu
    afresh()
    box.start(mode=3, players=2, way="paper")
    finish_paper_game(box)
    found["result"] = box.menu
    go("Scoreboard")
    for _ in range(8):
        if not box.menu:
            box.press("centre")
    found["scoreboard"] = box.menu
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
def test_menu_labels(box, language):
    promised = {menu: [*labels[language]] for menu, labels in MENUS.items()}
    for (en, ru), places in LABELS.items():
        for menu in places:
            promised[menu].append(en if language == "en" else ru)
    assert not lost(promised, menus(box, language))
