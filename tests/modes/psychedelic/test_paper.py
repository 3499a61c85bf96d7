"""Мемопсиходел with paper cards, through the pins."""

import re
from random import Random

import pytest

from helpers.table import NO_ARROWS, game_menu, heard, power_cut, press, undo
from trololo.rules import CHANCE, new_game


def roll(box):
    press(box, "centre", then=4)


def start(box, *faces):
    box.load_die(*faces)
    box.start(mode=4, players=(2, 6), way="paper", first=6, deck="UPDZT")


def test_the_box_shows_the_row_walks_the_token_and_names_the_pile(box):
    start(box, 2, 4)
    assert "Lay out this row" in box.text
    roll(box)
    assert "Doge: empty" in box.text
    assert box.lamps == {6}
    roll(box)
    assert "Pepe: empty" in box.text, "the token wraps round"
    assert box.lamps == {2}


def test_the_question_is_the_same_however_thick_the_pile(box):
    start(box, *[5] * 7)
    roll(box)
    questions = set()
    for _ in range(3):
        roll(box)
        roll(box)
        assert "Uzbagoysya: recall!\nPlayer 6" in box.text
        deck_count_hidden = box.pixels.copy()
        deck_count_hidden.paste(0, (106, 0, 128, 9))
        questions.add(deck_count_hidden.tobytes())
    assert len(questions) == 1


def test_only_the_players_own_button_means_wrong(box):
    start(box, 5, 5, 5, 5)
    roll(box)
    roll(box)
    box.press("centre")
    box.wait_for("recall!")
    press(box, 2)  # too soon to be the next roll
    assert box.verdict.why == "right recall"
    press(box, 6)
    assert (box.verdict.takers, box.verdict.cards) == ({6}, 2)
    assert "takes 2 cards" in box.text
    roll(box)
    press(box, 2)
    assert box.counts == {2: 1, 6: 2}
    game_menu(box, "Counts")
    assert "deck: 42" in box.text


def test_anyone_may_answer_for_a_button_that_is_stuck(box):
    start(box, 5, 5)
    box.hold(2)
    roll(box)
    roll(box)
    press(box, 6)
    assert box.counts == {2: 1, 6: 0}


def test_a_mistaken_right_is_undone_and_the_next_roll_stays_what_it_was(box):
    box.restart(pins=NO_ARROWS)
    start(box, 5, 5, 1, 3, 3)
    for _ in range(3):
        roll(box)
    assert "Pepe" in box.text
    undo(box)
    assert "Uzbagoysya: recall!" in box.text
    press(box, 2)
    roll(box)
    assert "Pepe" in box.text
    assert box.counts == {2: 1, 6: 0}


def test_after_a_power_cut_the_box_says_whose_turn_it_is_and_asks_again(box):
    start(box, 5, 5)
    roll(box)
    roll(box)
    asked = box.pixels.tobytes()
    box.restart()
    box.choose("Continue")
    assert "Player 2" in box.text
    assert box.pixels.tobytes() == asked
    press(box, 2)
    power_cut(box, then=1.5)
    assert "takes 1 card" in box.text
    assert len(heard(box, "roll")) == 2


def test_the_deck_is_the_owners(box):
    box.restart(rules={"copies": 14})
    start(box)
    roll(box)
    assert "65" in box.text.splitlines()


@pytest.mark.parametrize(("language", "recall"), [("en", "recall!"), ("ru", "вспомни!")])
def test_a_whole_game_comes_out_as_the_rules_have_it_at_one_press_a_turn(box, language, recall):
    """The engine holds the paper cards here, and the box hears only of right and wrong."""
    box.restart(language=language)
    seats, memory, cards = (1, 4, 8), Random(language), new_game(4, 3)
    box.start(mode=4, players=seats, way="paper")
    for _ in range(2):
        cards.apply(CHANCE, cards.chance(memory))
    piles, presses, mistakes = [""] * 5, 0, 0
    while not cards.result.over:
        roll(box)
        presses += 1
        player = cards.actors[0]
        assert box.lamps == {seats[player - 1]}
        assert re.search(rf"^{cards.view(None).deck}$", box.text, re.MULTILINE)
        cards.apply(player, "roll")
        cards.apply(CHANCE, f"die {heard(box, 'roll')[-1]['face']}")
        token = cards.view(None).token
        assert (recall in box.text) == bool(piles[token])
        if piles[token]:
            wrong = memory.random() < 0.25
            cards.apply(player, "recall" if wrong else f"recall {piles[token]}")
            if wrong:
                press(box, seats[player - 1])
                piles[token], mistakes = "", mistakes + 1
        piles[token] += cards.last[-1].card
    press(box, "centre")
    result = heard(box, "result")[-1]
    assert presses == 45
    shown = [int(line) for line in box.text.splitlines() if line.isdigit()]
    assert shown == sorted(result["scores"]), "the result shows the counts"
    assert sum(bool(verdict["takers"]) for verdict in heard(box, "verdict")) == mistakes
    assert result["scores"] == list(cards.result.scores)
    assert result["winners"] == [seats[player - 1] for player in cards.result.winners]


def test_a_screen_reader_is_told_the_row_and_the_token(box):
    start(box, 2)
    assert "[Uzbagoysya, Pepe, Doge, Zhdun and Trololo]" in box.text
    roll(box)
    assert "[Token: Doge]\n[Die: 2]" in box.text
