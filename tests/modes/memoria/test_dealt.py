"""Мемория when the box deals, through the pins."""

import pytest

from helpers.table import NO_ARROWS, cards_shown, game_menu, heard, peek, play_by_habit, power_cut

# Seat 2 gets Doge, Pepe, Doge and collects Doge. Seat 5 gets Zhdun, Zhdun, Doge and collects Zhdun.
DEAL = "DZPZDD" + "DZ"


def look(box, seat):
    peek(box, seat)
    box.wait(1)
    box.release(seat)


def start(box, draws="", faces=(), deal=DEAL, seats=(2, 5)):
    box.start(mode=7, players=seats, deck=deal + draws)
    box.load_die(*faces)
    for seat in seats:
        look(box, seat)


def answer(box, words, *buttons):
    box.wait_for(words)
    box.wait(0.5)
    for button in buttons:
        box.press(button)


def reveal(box, seat):
    answer(box, "◎ reveal", seat)
    answer(box, "Reveal row?", "centre")


def test_each_sees_their_row_in_private_and_then_all_see_the_roles(box):
    box.start(mode=7, players=(2, 5), deck=DEAL)
    box.hold(5)
    assert "look away" in box.text
    box.release(5)
    peek(box, 2)
    assert "Learn your row!" in box.text
    box.wait(1)
    box.release(2)
    game_menu(box, "Back")
    assert box.lamps == {5}, "a pause began the looks afresh"
    look(box, 5)
    assert "Who collects whom" in box.text
    assert cards_shown(box) == [(2, "D"), (5, "Z")]


def test_a_swap_that_completes_the_row_is_revealed_in_the_same_turn(box):
    start(box, "D", [4])
    answer(box, "Your turn", "centre")
    box.wait_for("Swap 1 card")
    peek(box, 2)
    answer(box, "Put it where?", "right", "centre")
    box.release(2)
    assert "Card 2 swapped" in box.text
    assert cards_shown(box) == [(2, "D"), (5, "Z")]
    reveal(box, 2)
    box.wait_for("All match!")
    box.wait_for("Winner!")
    assert box.lamps == {2}


def test_the_turn_passes_with_no_press_and_the_cursor_waits_where_it_was(box):
    start(box, "TUD", [2, 1, 5])
    answer(box, "Your turn", "centre")
    peek(box, 2)
    answer(box, "Put it where?", "right", "centre", "centre", 5)
    box.release(2)
    assert "Card 2 swapped" in box.text, "a double press, or a rival, took the chance to reveal"
    answer(box, "Your turn")
    assert box.lamps == {5}
    box.press("centre")
    box.wait_for("New role: Uzbagoysya")
    answer(box, "Your turn", "centre")
    peek(box, 2)
    answer(box, "Put it where?", "centre")
    assert box.counts == {2: 3, 5: 0}


def test_two_drawn_cards_go_to_two_places_and_the_first_can_be_moved(box):
    start(box, "TD", [3])
    answer(box, "Your turn", "centre")
    peek(box, 2)
    answer(box, "1st where?", "centre")
    answer(box, "2nd where?", "back")
    answer(box, "1st where?", "left", "centre")
    answer(box, "2nd where?", "right", "centre")
    assert "Cards 3, 2 swapped" in box.text
    assert box.counts[2] == 2


def test_a_trade_shows_the_new_card_to_the_roller_alone_and_once(box):
    start(box, faces=[6])
    answer(box, "Your turn", "centre")
    answer(box, "Give which?", "right", "centre")
    answer(box, "Take which?", "left", "centre")
    look(box, 2)
    assert "A trade" in box.text
    assert box.lamps == {2, 5}
    game_menu(box, "Back")
    assert "A trade" in box.text
    assert box.counts == {2: 3, 5: 2}
    assert len(cards_shown(box)) == 2


def test_a_box_without_arrows_reaches_any_place_of_any_rival_and_goes_back(box):
    box.restart(pins=NO_ARROWS)
    start(box, deal="PTT" + "TTT" * 2 + "TTD" + "DZU", faces=[6], seats=(2, 5, 8))
    answer(box, "Your turn", "centre")
    answer(box, "Give which?", "centre")
    answer(box, "Trade with whom?", "centre")
    answer(box, "Take which?", 2, 2, 2, 2)
    answer(box, "Back", "centre")
    answer(box, "Trade with whom?", 2, "centre")
    answer(box, "Take which?", 2, 2, 2, "centre")
    assert box.counts == {2: 1, 5: 0, 8: 0}


def test_a_wrong_reveal_shows_the_row_to_all_and_the_added_card_to_its_owner(box):
    start(box, "U")
    answer(box, "Your turn", 2)
    answer(box, "Reveal row?", 2)
    assert "Your turn" in box.text
    reveal(box, 2)
    box.wait_for("Not yet!")
    game_menu(box, "Back")
    assert "look away" in box.text
    look(box, 2)
    assert "Now 4 cards" in box.text
    answer(box, "Your turn")
    assert box.lamps == {5}
    assert cards_shown(box)[2:] == [(2, "D"), (2, "P"), (2, "D")]


def test_nothing_public_depends_on_the_hidden_cards(box):
    def public(deal, drawn):
        box.restart()
        began = box.now
        start(box, drawn, [2], deal + "DZ")
        answer(box, "Your turn", "centre")
        peek(box, 2)
        answer(box, "Put it where?", "centre")
        box.release(2)
        seen = [box.pixels, box.lamps, len(box.beeps), round(box.now - began, 1)]
        game_menu(box, "Counts")
        return [*seen, box.pixels]

    assert public("PZDZDZ", "D") == public("TTUUPP", "T")


def test_undo_goes_back_to_the_swap_but_not_past_the_card_that_was_drawn(box):
    start(box, "D", [2, 6])
    answer(box, "Your turn", "centre")
    peek(box, 2)
    answer(box, "Put it where?", "centre")
    box.release(2)
    box.wait_for("Your turn")
    game_menu(box, "Undo")
    box.wait_for("look away")
    assert box.lamps == {2}
    game_menu(box, "Undo")
    assert "Cannot undo" in box.text


def test_a_power_cut_keeps_the_roll_and_shows_no_row(box):
    start(box, "D", [2, 6])
    answer(box, "Your turn", "centre")
    power_cut(box)
    peek(box, 2)
    answer(box, "Put it where?", "right", "centre")
    power_cut(box)
    reveal(box, 2)
    box.wait_for("All match!")


@pytest.mark.parametrize(
    ("language", "seats", "deck"),
    [
        ("ru", (3, 8), "TDTDTP" + "ZD" + "DDDDDDD"),
        pytest.param("en", (1, 2, 3, 5, 6, 8), "", marks=pytest.mark.slow),
    ],
)
def test_a_person_who_never_reveals_loses_to_a_bot(box, language, seats, deck):
    box.restart(language=language, deal_pace=0.5)
    box.start(mode=7, players=seats, deck=deck, bots=seats[1:], level=3)
    box.load_die(2, 4, 5, 2)
    (winner,) = play_by_habit(box, {})["winners"]
    assert winner in seats[1:]


def test_a_row_stays_until_it_could_be_learnt_whatever_is_tapped(box):
    box.start(mode=7, players=3, bots=(2, 3))
    since = box.now
    while "Learn your row!" in box.text:
        box.wait(0.27)
        box.press("centre")
    assert 4 < box.now - since < 5


def trade(box):
    answer(box, "Your turn", "centre")
    answer(box, "Give which?", "centre")
    answer(box, "Take which?", "centre")


def test_whoever_must_press_is_named_over_a_rivals_row(box):
    start(box, faces=[6])
    answer(box, "Your turn", "centre")
    answer(box, "Give which?", "centre")
    assert "Player 2\nTake which?\nFrom Player 5" in box.text


@pytest.mark.parametrize("cut", [False, True], ids=["at once", "after a power cut"])
@pytest.mark.parametrize("seen", ["trade", "reveal", "two cards"])
def test_no_undo_goes_past_a_hidden_card_that_has_been_seen(box, seen, cut):
    start(box, faces=[3 if seen == "two cards" else 6])
    if seen == "trade":
        trade(box)
    elif seen == "reveal":
        reveal(box, 2)
    else:
        answer(box, "Your turn", "centre")
    look(box, 2)
    if cut:
        power_cut(box)
    game_menu(box, "Undo")
    assert "A hidden card has been seen" in box.text
    assert heard(box, "undo") == []


def test_a_trade_can_be_undone_until_its_card_has_been_seen(box):
    start(box, faces=[6])
    trade(box)
    game_menu(box, "Undo")
    box.wait_for("Give which?", within=2)
