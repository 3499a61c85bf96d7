"""Мемопсиходел when the box deals, through the pins."""

import pytest

from helpers.table import NO_ARROWS, cards_shown, game_menu, heard, play_by_habit, power_cut

ROW = "TZDPU"
CHOICES = "TZDPU✓↩"


def start(box, deck="PZD", faces=(2, 5, 5), **table):
    """Every roll stops at Doge."""
    box.start(mode=4, deck=[ROW, deck], **{"players": 2, **table})
    box.load_die(*faces)


def roll(box):
    box.wait_for("roll the die")
    box.wait(0.3)
    box.press("centre")


def recall(box, choices, step="right"):
    box.wait_for("what's in it?")
    cursor = CHOICES.index("D")
    for choice in choices:
        for _ in range((CHOICES.index(choice) - cursor) % len(CHOICES)):
            box.press(step)
        cursor = CHOICES.index(choice)
        box.press("centre")


def test_one_press_walks_the_token_and_all_see_the_card_for_an_empty_pile(box):
    start(box, players=(3, 7))
    assert "Player 3's turn" in box.text
    assert box.lamps == {3}
    roll(box)
    box.wait_for("Doge's pile")
    box.wait_for("Remember it!")
    box.wait_for("Player 7's turn")
    assert box.lamps == {7}
    assert cards_shown(box) == [*((None, card) for card in ROW), (3, "P")]
    assert [event["face"] for event in heard(box, "roll")] == [2]


def test_a_right_recall_takes_nothing_and_a_wrong_one_takes_the_pile(box):
    start(box, players=(3, 7))
    roll(box)
    roll(box)
    recall(box, "P✓")
    box.wait_for("Right!")
    assert box.verdict.takers == set()
    roll(box)
    recall(box, "ZP✓")
    box.wait_for("wrong order")
    assert (box.verdict.takers, box.verdict.cards, box.lamps) == ({3}, 2, {3})
    assert box.counts == {3: 2, 7: 0}


def test_the_question_looks_the_same_however_many_cards_the_pile_hides(box):
    start(box, faces=(2, 5, 5, 5))
    questions = []
    roll(box)
    for answer in ("P✓", "PZ✓", "PZD✓"):
        roll(box)
        box.wait_for("what's in it?")
        questions.append(box.pixels)
        recall(box, answer)
    assert questions[0] == questions[2]
    assert box.counts == {1: 0, 2: 0}


def test_a_card_entered_by_mistake_is_taken_back_by_the_back_button(box):
    start(box)
    roll(box)
    roll(box)
    recall(box, "D")
    box.press("back")
    recall(box, "P✓")
    box.wait_for("Right!")


def test_a_box_without_arrows_enters_and_erases_with_the_seat_button(box):
    box.restart(pins=NO_ARROWS)
    start(box)
    roll(box)
    roll(box)
    recall(box, "T↩P✓", step=2)
    box.wait_for("Right!")


def test_naming_no_cards_is_allowed(box):
    start(box)
    roll(box)
    roll(box)
    recall(box, "✓")
    box.wait_for("there were more")


def test_a_pause_keeps_what_has_been_entered(box):
    start(box)
    roll(box)
    roll(box)
    recall(box, "P")
    game_menu(box, "Back")
    recall(box, "✓")
    box.wait_for("Right!")


def test_a_stray_press_does_not_skip_the_card_and_a_pause_gives_no_second_look(box):
    start(box)
    roll(box)
    box.wait_for("Remember it!")
    box.press("centre")
    assert "Remember it!" in box.text
    game_menu(box, "Back")
    assert "Player 2's turn" in box.text


def test_a_card_that_the_menu_covered_at_once_is_still_shown(box):
    start(box)
    roll(box)
    box.wait_for("Remember it!")
    box.press("back")
    box.choose("Back")
    assert "Remember it!" in box.text
    assert cards_shown(box)[len(ROW) :] == [(1, "P")]


def test_a_power_cut_loses_no_roll_and_gives_no_second_look(box):
    start(box)
    roll(box)
    power_cut(box)
    box.wait_for("Doge's pile")
    box.wait_for("Remember it!")
    box.wait_for("Player 2's turn")
    power_cut(box)
    assert "Player 2's turn" in box.text


def test_a_bot_is_seen_to_roll_and_to_recall(box):
    start(box, players=(2, 5), bots=[5])
    roll(box)
    for words in ("Bot 5's turn", "Doge's pile", "recalls the pile", "said", "Remember it!"):
        box.wait_for(words, within=10)
    box.wait_for("Player 2's turn")


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_person_and_seven_bots_play_the_deck_out(box, language):
    box.restart(language=language, deal_pace=0.5)
    box.start(mode=4, players=8, bots=range(2, 9))
    result = play_by_habit(box, {"добавить": "right", "● add": "right"})
    assert len(heard(box, "roll")) == 45
    best = min(result["scores"])
    assert result["winners"] == [at for at, n in enumerate(result["scores"], 1) if n == best]
