"""Мемория with paper cards, through the pins."""

import pytest

from helpers.table import NO_ARROWS, game_menu, heard, power_cut, press, set_up_pages, undo


def roll(box):
    press(box, "centre", then=1.3)


def reveal(box, seat):
    box.press(seat, hold=1)
    box.wait(0.5)


def fail(box, seat):
    reveal(box, seat)
    press(box, seat)


def start(box, *faces, players=(2, 5, 7), first=5):
    box.load_die(*faces)
    box.start(mode=7, players=players, way="paper", first=first)


@pytest.mark.parametrize(("players", "cards"), [(2, 3), (3, 4), (6, 4)])
def test_the_set_up_fits_the_table(box, players, cards):
    box.start(mode=7, players=players, way="paper")
    assert f"Deal {cards} cards each" in set_up_pages(box)
    assert set(box.counts.values()) == {cards}


def test_one_press_a_turn_rolls_and_shows_what_to_do_and_not_to_look_at(box):
    start(box, 1, 2, 3, 6)
    assert box.lamps == {5}
    turns = [(5, "new role", 7), (7, "Swap 1", 2), (2, "Swap 2", 5), (5, "Trade", 7)]
    for seat, action, after in turns:
        roll(box)
        assert (box.lamps, f"Player {after} rolls next" in box.text) == ({after}, True)
        assert f"Player {seat}" in box.text
        assert action in box.text
        assert ("no peeking" in box.text or "Don't look" in box.text) == (action != "new role")


def test_a_seat_reveals_after_its_roll_and_wins(box):
    start(box, 2)
    roll(box)
    reveal(box, 5)
    assert "All 4 match?" in box.text
    press(box, "centre")
    assert heard(box, "result")[-1]["winners"] == [5]
    assert box.lamps == {5}


def test_a_failed_reveal_in_place_of_a_roll_costs_a_card_and_the_turn(box):
    start(box, 2, 4)
    roll(box)
    fail(box, 7)
    assert box.counts == {2: 4, 5: 4, 7: 5}
    assert "Add a card" in box.text
    assert box.lamps == {2}
    roll(box)
    assert "Player 2" in box.text


def test_nobody_reveals_out_of_turn_or_twice_in_one(box):
    start(box, 2)
    roll(box)
    reveal(box, 2)
    reveal(box, 1)
    assert "Swap 1" in box.text
    fail(box, 5)
    reveal(box, 5)
    assert "No luck" in box.text
    assert box.counts[5] == 5


def test_a_row_stops_growing_at_six(box):
    start(box, players=2, first=1)
    for seat in (1, 2) * 3:
        fail(box, seat)
    assert "Add a card" in box.text
    fail(box, 1)
    assert "row is full" in box.text
    assert box.counts == {1: 6, 2: 6}


def test_neither_an_undo_nor_a_power_cut_nor_a_double_press_rolls_again(box):
    start(box, 6, 1, 1, 1)
    press(box, "centre", "centre", then=0.1)
    box.wait(2)
    undo(box)
    assert "Your turn" in box.text
    power_cut(box, then=1.5)
    roll(box)
    assert [event["face"] for event in heard(box, "roll")] == [6, 6]


def test_a_roll_cut_off_in_its_tumble_stands(box):
    start(box, 6, 1)
    box.press("centre")
    assert not heard(box, "roll")
    power_cut(box, then=1.5)
    assert "Trade" in box.text
    assert box.lamps == {7}


def test_the_winning_entry_can_be_undone_with_no_arrows(box):
    box.restart(pins=NO_ARROWS)
    start(box)
    reveal(box, 5)
    press(box, "centre")
    assert "Winner!" in box.text
    undo(box)
    press(box, 5)
    assert box.counts[5] == 5
    game_menu(box, "Counts")
    assert "Cards to match" in box.text


def test_a_game_in_russian(box):
    box.restart(language="ru")
    start(box, 3)
    roll(box)
    assert "не смотри" in box.text
    fail(box, 5)
    reveal(box, 7)
    press(box, "centre")
    assert "Победа!\nИгрок 7" in box.text


def test_the_next_player_rolls_with_their_own_button_and_no_tap_reveals(box):
    start(box, 2, 4)
    press(box, 5, 5, 7, 7, then=1.5)
    assert [event["face"] for event in heard(box, "roll")] == [2, 4]
    assert "Swap 1" in box.text


@pytest.mark.parametrize("pins", [{}, NO_ARROWS], ids=["back button", "game menu"])
def test_a_reveal_can_be_called_off_at_no_cost(box, pins):
    box.restart(pins=pins)
    start(box)
    reveal(box, 5)
    assert "call off" in box.text
    game_menu(box, "Call it off") if pins else box.press("back")
    assert "Player 5\nYour turn" in box.text
    assert set(box.counts.values()) == {4}


def test_after_a_failed_reveal_the_panel_names_who_rolls(box):
    start(box)
    fail(box, 5)
    assert "Player 7 rolls\nNo luck, Player 5!" in box.text
