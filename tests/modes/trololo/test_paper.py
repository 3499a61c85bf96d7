"""Trololo with paper cards, through the pins."""

import pytest

from helpers.table import game_menu, heard
from trololo_sim.testing import Card


def on_word(box, number=1, players=3):
    box.start(players=players, way="paper")
    for _ in range(number):
        card = box.wait_for_card()
    return card


def test_the_word_moves_on_with_the_beat_and_the_lamp_shows_whose_it_is(box):
    assert on_word(box) == Card(seat=1, word="T", card=None)
    assert "TROLOLO" in box.text
    assert "shout" in box.text
    assert box.lamps == {1}
    box.wait_for_card()
    box.wait_for_card()
    since = box.now
    assert box.wait_for_card() == Card(seat=1, word="P", card=None)
    assert box.now - since == pytest.approx(3, abs=0.03)


def test_with_no_beat_the_centre_button_moves_the_word_on(box):
    box.restart(pace=0)
    on_word(box)
    box.wait(30)
    assert "TROLOLO" in box.text
    box.press("centre")
    assert "ZHDUN" in box.text


def test_the_word_can_be_hidden(box):
    box.restart(hide_word=True)
    on_word(box, 3)
    assert "DOGE" not in box.text
    assert "Player 3" in box.text


def test_the_words_follow_the_owners_memo(box):
    box.restart(rules={"words": "TPUDZ"})
    assert on_word(box, 2).word == "P"


def test_when_most_slap_it_was_a_match(box):
    on_word(box, 2)
    box.slap({3: 0.9, 1: 1.0})
    assert (box.verdict.takers, box.verdict.why, box.verdict.cards) == ({2}, "missed", 2)


def test_when_few_slap_the_first_was_wrong(box):
    on_word(box)
    box.slap({3: 0.9})
    assert (box.verdict.takers, box.verdict.why) == ({3}, "false slap")


@pytest.mark.parametrize(("answer", "taker"), [("centre", 2), (1, 1), ("back", 1)])
def test_at_exactly_half_the_box_asks(box, answer, taker):
    on_word(box, players=2)
    box.slap({1: 0.9})
    assert "Did it match?" in box.text
    box.wait(1)
    box.press(answer)
    assert box.verdict.takers == {taker}


def test_a_verdict_waits_for_the_taker_and_is_deaf_to_hammering(box):
    on_word(box)
    box.slap({1: 0.9, 2: 1.0, 3: 1.1})
    for _ in range(10):
        box.press(3)
    box.wait(10)
    box.press(1)
    box.wait(10)
    assert len(heard(box, "card")) == 1
    box.press(3)
    assert box.wait_for_card(within=3) == Card(seat=3, word="T", card=None)


def test_anyone_may_answer_for_a_stuck_taker(box):
    box.start(players=3, way="paper")
    box.hold(3)
    box.wait_for_card()
    box.slap({1: 0.9, 2: 1.0})
    assert box.verdict.takers == {3}
    box.wait(4)
    box.press(1)
    box.wait_for("stuck", within=5)
    assert box.wait_for_card().seat == 3


def test_the_centre_button_turns_a_verdict_over(box):
    on_word(box)
    box.slap({1: 0.9, 2: 1.0, 3: 1.1})
    box.wait(1)
    box.press("centre")
    assert (box.verdict.takers, box.verdict.why) == ({1}, "false slap")
    assert box.counts == {1: 16, 2: 16, 3: 16}


def test_a_verdict_is_moved_back_one_word(box):
    on_word(box, 3)
    box.slap({1: 0.1, 2: 0.2, 3: 0.3})
    box.wait(1)
    box.press("left")
    assert (box.verdict.takers, box.verdict.cards) == ({3}, 2)
    assert box.counts == {1: 15, 2: 15, 3: 18}


def test_a_slap_while_the_next_word_is_on_the_wire_belongs_to_the_last(box):
    on_word(box, 3)
    box.slap({1: 3.002, 2: 3.2, 3: 3.3})
    assert box.verdict.cards == 3


def test_a_wrong_word_is_a_foul(box):
    on_word(box, 2)
    game_menu(box, "Foul", "Player 2")
    assert (box.verdict.takers, box.verdict.why, box.verdict.cards) == ({2}, "foul", 2)


def test_undo_goes_back_a_word(box):
    on_word(box, 3)
    game_menu(box, "Undo")
    assert box.wait_for_card() == Card(seat=2, word="Z", card=None)


def test_the_box_asks_before_it_retires_a_seat(box):
    on_word(box, players=8)
    box.wait_for("out of cards?", within=200)
    assert box.lamps == {1}
    box.wait(1.5)
    box.press(1)
    assert box.counts[1] == 1
    box.wait_for("out of cards?")
    box.wait(1.5)
    box.press("centre")
    box.wait(1.5)
    assert box.lamps == {2}
    box.press("centre")
    box.choose("Rematch")
    assert heard(box, "result")[-1]["winners"] == [2]
    assert "laugh" in box.text


def test_a_seat_declares_itself_out_and_that_can_be_undone(box):
    on_word(box, players=2)
    game_menu(box, "I am out", "Player 2")
    result = heard(box, "result")[-1]
    assert (result["winners"], result["losers"]) == ([2], [1])
    game_menu(box, "Undo")
    assert box.wait_for_card() == Card(seat=1, word="T", card=None)
    assert box.counts == {1: 24, 2: 25}


def test_a_count_is_corrected(box):
    on_word(box)
    game_menu(box, "Fix a count", "Player 2", "18")
    assert box.wait_for_card() == Card(seat=1, word="T", card=None)
    assert box.counts == {1: 15, 2: 18, 3: 16}
    game_menu(box, "Counts")
    assert "18" in box.text


@pytest.mark.parametrize("late", [1.6, 2.0, 2.4, 2.7])
@pytest.mark.parametrize("window", [0.5, 1.5])
def test_a_late_slap_is_no_answer_to_whether_it_matched(box, late, window):
    box.restart(window=window)
    on_word(box, players=4)
    box.slap({1: 0.5, 2: 0.6, 3: 0.5 + late})
    assert ("Did it match?" in box.text, box.verdict) == (True, None)


def test_the_game_menu_on_get_ready_does_not_bring_the_verdict_back(box):
    on_word(box)
    box.slap({3: 0.9})
    box.wait(2)
    box.press(3)
    assert "Get ready!" in box.text
    game_menu(box, "Back")
    box.press("centre")
    assert box.wait_for_card(within=3).seat == 3
    assert len(heard(box, "verdict")) == 1


def test_a_shared_pile_says_who_takes_how_many(box):
    on_word(box, players=5)
    box.slap({1: 0.5, 2: 0.6, 3: 0.7})
    assert "Player 4\n+1\nPlayer 5\n+0" in box.text
    assert heard(box, "verdict")[0]["shares"] == [1, 0]


@pytest.mark.parametrize("count", [0, 11, 15])
def test_the_count_of_the_seat_whose_word_shows_is_corrected_to_what_was_said(box, count):
    on_word(box)
    game_menu(box, "Fix a count", "Player 1", str(count))
    assert box.wait_for_card().seat == 1
    assert box.counts[1] == count
