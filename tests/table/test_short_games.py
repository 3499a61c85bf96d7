"""The Short game: each mode's rule, its records and saves, and the switch on the box."""

import json
from random import Random

import pytest

from helpers.gallery import check_gallery
from helpers.games import start
from helpers.saves import sample
from helpers.table import game_menu, heard, power_cut
from trololo.engine.bot import random_move
from trololo.modes import catalogue
from trololo.people.cast import Setup
from trololo.rules import CHANCE, MODES, BadRecord, Options, Result, new_game, record, replay
from trololo.stage.store import SavedGame
from trololo.storage import games
from trololo.views.pictures import Item, Menu, Page, say

SHORT = Options(short=True)
ON = {"rules": {"short": True}}


def played_out(mode, players, options, rng):
    game = new_game(mode, players, 1, options)
    while game.actors:
        by = game.actors[0]
        game.apply(by, game.chance(rng) if by == CHANCE else random_move(game.moves(by), rng))
    return game


def dealt(mode, players):
    game, rng = new_game(mode, players, 1, SHORT), Random(0)
    while game.actors == (CHANCE,):
        game.apply(CHANCE, game.chance(rng))
    return game.view(None)


@pytest.mark.parametrize(
    ("mode", "players", "field", "value"),
    [
        (1, 3, "deck", 15),
        (2, 2, "counts", (8, 8)),
        (2, 8, "counts", (6,) * 8),
        (3, 4, "counts", (5, 4, 4, 4)),
        (4, 3, "deck", 18),
        (4, 8, "deck", 24),
        (5, 2, "positions", (1,) * 5),
        (5, 5, "floors", (4,) * 5),
        (6, 3, "counts", (5, 5, 5)),
        (7, 6, "sizes", (3,) * 6),
    ],
)
def test_a_short_game_starts_nearer_its_end(mode, players, field, value):
    assert getattr(dealt(mode, players), field) == value


def test_the_first_out_ends_a_short_trololo():
    game = start(2, 3, short=True)
    for _ in range(22):
        game.apply(game.actors[0], "flip")
        game.apply("table", "calm")
    assert game.result == Result(True, (1,), (), (0, 1, 1))


@pytest.mark.parametrize("players", MODES[5])
def test_a_short_race_ends_at_the_finish_whatever_the_limit_of_rounds(players):
    for seed in range(5):
        game = played_out(5, players, Options(rounds=1, short=True), Random(seed))
        assert max(game.view(None).positions) == 7


def test_in_a_short_memoria_a_one_swaps_a_card():
    game = new_game(7, 2, 1, SHORT)
    game.apply(CHANCE, "shuffle " + "TZDP" * 10)
    game.apply(1, "roll")
    game.apply(CHANCE, "die 1")
    assert game.moves(1) == ("swap 1", "swap 2", "swap 3")
    assert game.view(1).roles == "DP"


def test_six_roles_are_found_in_the_worst_short_deck():
    game = new_game(7, 6, 1, SHORT)
    game.apply(CHANCE, "shuffle " + "T" * 10 + "Z" * 8 + "D" * 10 + "P" * 10 + "ZZ")
    assert game.view(None).roles == "DDPPZZ"


@pytest.mark.parametrize("mode", range(1, 7))
def test_a_short_game_is_recorded_as_version_2_and_replays(mode):
    game = played_out(mode, 3, SHORT, Random(mode))
    lines = record(game)
    assert json.loads(lines[0])["version"] == 2
    assert (replay(lines).result, replay(lines).options) == (game.result, SHORT)


@pytest.mark.parametrize("value", [True, "a note", None])
def test_version_1_ignores_the_key(value):
    header = {"format": "trololo-record", "version": 1, "mode": 2, "players": 2, "first": 1}
    header |= {"options": {"short": value}, "seats": [1, 2], "bots": [], "level": 2}
    assert replay([json.dumps(header)]).options == Options()
    assert games.decode(json.dumps(header).encode())[0].setup.options == Options()
    with pytest.raises(BadRecord, match="short must be true or false"):
        replay([json.dumps(header | {"version": 2, "options": {"short": "yes"}})])


@pytest.mark.parametrize(("way", "version"), [("deals", 2), ("paper", 3)])
@pytest.mark.parametrize("options", [Options(copies=12), SHORT])
def test_a_save_is_written_in_the_newest_version(way, options, version):
    saved = SavedGame(Setup(2, way, (1, 2), 1, options))
    assert json.loads(games.encode(saved))["version"] == version
    assert games.decode(games.encode(saved)) == (saved, None)


def test_the_switch_tells_the_rule_and_the_menu_tells_the_length(box):
    box.choose("Play")
    assert "Slap on a match\n2-8 players" in box.text
    full = box.text
    box.choose("Trololo")
    box.choose("Short game")
    assert "Our own rule. Stacks have eight cards" in box.text
    box.press("centre")
    box.choose("How to play")
    assert "Our own rule" in box.text
    box.restart()
    box.choose("Play")
    assert "Slap on a match" in box.text
    assert box.text != full
    box.start(players=2)
    box.wait_for_card()
    assert box.counts == {1: 7, 2: 8}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("mode", "told"),
    [
        (1, "Count out 15 more"),
        (2, "Deal 8 cards each"),
        (3, "4 cards of each other hero"),
        (4, "count out 18"),
        (5, "beside path card 2"),
        (6, "Set the 35 left over"),
        (7, "Deal 3 cards each"),
    ],
)
def test_paper_cards_are_set_up_for_a_short_game(box, mode, told, language):
    box.restart(**ON, language=language)
    pages = []
    box._box.viewers.append(lambda showing, at: pages.append(box.text))
    box.start(mode, 3, "paper")
    first, other = ("Our own rule", told) if language == "en" else ("Наше правило", "")
    assert any(first in page for page in pages)
    assert any(other in page for page in pages)


def test_a_short_paper_trololo_ends_with_the_first_out(box):
    box.restart(**ON)
    box.start(2, 3, "paper")
    box.wait_for_card()
    game_menu(box, "I am out", "Player 2")
    box.wait(1)
    (result,) = heard(box, "result")
    assert (result["over"], [*result["winners"]], [*result["losers"]]) == (True, [2], [])


def test_the_menus_lines_and_the_rules_fit_the_panel():
    modes = catalogue().values()
    items = tuple(Item(mode.title, mode.summary(Options()), mode.icon) for mode in modes)
    hint = say("hint.menu", steps="◀▶")
    menus = [Menu(say("menu.which"), items, at, hint=hint) for at in range(len(items))]
    rules = [rule for mode in modes for rule in mode.own_rules(SHORT)]
    pages = [Page(say("settings.short"), rule, hint=say("hint.next")) for rule in rules]
    assert len(pages) == len(menus) == 7
    check_gallery("short-games", menus + pages)


@pytest.mark.parametrize("name", ["deals-v2", "paper-v2"])
def test_the_samples_of_version_2_continue(box, name):
    (box.data / "game.jsonl").write_bytes(sample(name))
    power_cut(box)
    assert box.counts == {1: 7, 3: 8}
