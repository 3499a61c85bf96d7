"""Доге, ко мне! when the box deals, through the pins."""

from collections import Counter

import pytest

from helpers.table import (
    NO_ARROWS,
    cards_shown,
    dealing,
    game_menu,
    peek,
    play_out,
)
from trololo_sim.testing import SimulatedBox

SEATS = (2, 4, 5, 6, 8)
"""Five players hold eight cards each, and the first a ninth."""
PAIR = dealing("TZZZZZZZZ", "TTTTTTTT", "", "", "")
NO_PAIR = dealing("ZZZZZZZZD", "TTTTTTTT", "", "", "")
HINTS = ("◎ my cards", "◎ мои карты")


def look(box, seat):
    peek(box, seat)
    text = box.text
    box.wait(1)
    box.release(seat)
    return text


def deal(box, deck, bots=SEATS[2:]):
    box.start(mode=3, players=SEATS, deck=deck, bots=bots)
    return [look(box, seat) for seat in SEATS if seat not in bots]


def test_each_person_looks_at_the_deal(box):
    first, second = deal(box, NO_PAIR)
    assert "You have the Doge!" in first
    assert "No Doge here" in second
    assert "Draw a card!" in box.text
    assert box.lamps == {2}


def test_one_press_draws_and_a_pair_is_shown_to_all(box):
    deal(box, PAIR)
    box.press("centre")
    assert box.text.splitlines() == ["A pair! Dropped", "8", "7", "Player 2", "Player 4"]
    assert cards_shown(box) == [(2, "T"), (2, "T")]
    box.wait_for("Draw a card!")
    assert box.lamps == {4}


def test_a_card_with_no_pair_is_shown_to_its_drawer_alone(box):
    deal(box, NO_PAIR)
    box.press("centre")
    assert "No pair" in box.text
    assert "You drew Trololo" in look(box, 2)
    assert cards_shown(box) == []


def test_only_the_drawers_own_button_shows_the_hand_before_drawing(box):
    deal(box, NO_PAIR)
    box.press(4)
    assert "Draw a card!" in box.text
    box.press(2)
    box.wait(1.5)
    assert "You have the Doge!" in look(box, 2)
    assert "Draw a card!" in box.text


def test_the_table_cannot_tell_who_has_the_doge(tmp_path):
    seen = []
    for deck in (NO_PAIR, dealing("ZZZZZZZZZ", "TTTTTTTT", "D", "", "")):
        folder = tmp_path / deck
        folder.mkdir()
        with SimulatedBox(folder) as box:
            deal(box, deck)
            box.press("centre")
            look(box, 2)
            game_menu(box, "Counts")
            kinds = [{key: news[key] for key in news.keys() - {"at_us"}} for news in box.events]
            seen.append((len(box.beeps), box.lamps, kinds, box.pixels.tobytes()))
    assert seen[0] == seen[1]


def test_one_person_sees_what_a_bot_took(box):
    box.start(mode=3, players=SEATS, deck=NO_PAIR, bots=(2, 5, 6, 8))
    assert "No Doge here" in box.text
    box.press("centre")
    assert "Drawing a card" in box.text
    assert box.lamps == {2}
    box.wait_for("They took Trololo")


def test_undo_and_a_power_cut_keep_the_card_drawn(box):
    deal(box, dealing("ZZZZZZZZZ", "TTTPPPUU", "", "", ""))
    box.press("centre")
    hand = box.view(2).hand
    game_menu(box, "Undo")
    box.wait_for("Draw a card!", within=2)
    box.press("centre")
    box.restart()
    box.choose("Continue")
    assert box.view(2).hand == hand
    look(box, 2)
    game_menu(box, "Undo")
    assert "Cannot undo" in box.text


@pytest.mark.parametrize(
    ("language", "seats", "forfeit"),
    [("ru", (1, 2, 3, 5, 6, 7, 8), "изображай собаку"), ("en", (3, 7), "Act the dog")],
)
def test_a_game_with_no_arrows_ends_in_the_forfeit(box, language, seats, forfeit):
    box.restart(language=language, pins=NO_ARROWS)
    box.start(mode=3, players=seats, bots=seats[2:])
    punished = set()

    def move():
        if forfeit in box.text:
            punished.update(box.lamps)
        for seat in box.lamps & set(seats[:2]):
            box.press("centre") if box.text.endswith(HINTS) else box.press(seat, hold=1.0)
        box.wait(1)

    result = play_out(box, move)
    assert {*result["losers"]} == punished == {*seats} - {*result["winners"]}
    assert Counter(card for _, card in cards_shown(box)) == Counter("TZPU" * 10 + "D")
    assert cards_shown(box)[-1] == (*punished, "D")


def test_the_big_screen_names_who_pays_the_forfeit(box):
    box.start(mode=3, players=(1, 2), bots=(2,))
    tv, shown = box.tv, set()

    def move():
        shown.add(tv.text)
        if box.text.endswith((*HINTS, "● next")):
            box.press("centre")
        elif 1 in box.lamps:
            box.press(1, hold=1.0)
        box.wait(1)

    (loser,) = play_out(box, move)["losers"]
    (forfeit,) = (" ".join(text.split()) for text in shown if "pretends" in text)
    name = {1: "Player 1", 2: "Bot 2"}[loser]
    assert f"{name} pretends to be a dog all through the next game!" in forfeit
