"""The evening's scoreboard, across games and modes."""

import json

import pytest

from helpers.table import NO_ARROWS, game_menu, heard, press, undo


def win_at_pepe(box, seat, players=(1, 3, 4)):
    box.start(mode=6, players=players, way="paper")
    press(box, seat, "centre", "centre", then=1.1)


def to_scoreboard(box, **settings):
    box.restart(**settings)
    box.choose("Scoreboard")


def lines(box):
    return box.text.splitlines()[:-1]


def kept(box):
    rows = map(json.loads, (box.data / "people.jsonl").read_text().splitlines()[1:])
    return {row["number"]: row["wins"] for row in rows if "wins" in row}


def test_an_empty_board_says_so(box):
    box.choose("Scoreboard")
    assert "No games yet" in box.text
    box.press("centre")
    assert "Trololo Box" in box.text


def test_wins_add_up_across_modes_and_a_power_cut_with_the_leader_first(box):
    win_at_pepe(box, 3)
    box.start(mode=3, players=(1, 3, 4), way="paper")
    press(box, 1, "centre", "centre", "centre", then=1.1)
    to_scoreboard(box)
    assert lines(box) == ["2 games", "Wins", "Player 3", "2", "Player 4", "1", "Player 1", "0"]
    assert box.lamps == {3}
    box.press("centre")
    assert "New evening" in box.text, "paper cards give no reaction times"


def test_a_win_that_was_undone_is_not_counted(box):
    box.start(mode=6, players=3, way="paper")
    press(box, 1, "centre")
    undo(box)
    press(box, 2, "centre", "centre", then=1.1)
    assert kept(box) == {1: 0, 2: 1, 3: 0}


def test_slaps_are_timed_where_the_box_dealt(box):
    box.start(mode=2, players=2, deck="TT")
    box.wait_for_card()
    box.slap({1: 0.210, 2: 0.400})
    box.wait_for_card()
    box.slap({1: 0.900, 2: 0.500})
    to_scoreboard(box)
    box.press("centre")
    assert lines(box) == ["ms", "Fastest slaps", "Player 1", "210", "Player 2", "400"]
    box.press("left")
    assert "Wins" in box.text
    press(box, "centre", "centre")
    assert "New evening" in box.text, "no page names the slowest"
    box.choose("Back")
    assert "Trololo Box" in box.text


def test_slaps_at_paper_cards_are_not_timed(box):
    box.start(mode=2, players=3, way="paper")
    box.wait_for_card()
    box.slap({1: 0.3, 2: 0.4, 3: 0.5})
    box.restart()
    box.choose("Continue")
    game_menu(box, "Quit")
    box.choose("Scoreboard")
    assert "No games yet" in box.text


def lose_to_bots(box):
    """Seat 1 never slaps, and so takes every pile."""
    box.restart(pace=1)
    box.start(mode=2, players=3, bots=(2, 3), level=3)
    box.wait_for("Winner!", within=3000)
    assert "Bot" in box.text


def test_a_bots_win_is_not_left_to_whoever_takes_its_seat(box):
    win_at_pepe(box, 2, players=(1, 2, 4))
    lose_to_bots(box)
    box.start(mode=6, players=3, way="paper")  # which puts the bots' game away, unfinished
    assert heard(box, "start")[-1]["bots"] == []
    assert kept(box) == {1: 0, 2: 1, 4: 0}
    assert (
        json.loads((box.data / "people.jsonl").read_text().splitlines()[0])["games"] == 1
    )  # no person played the second


def test_a_new_evening_needs_a_seats_button_and_then_lasts(box):
    win_at_pepe(box, 3)
    to_scoreboard(box, pins=NO_ARROWS)
    box.press("centre")
    box.choose("New evening")
    box.press("centre")
    assert kept(box)[3] == 1
    box.choose("Scoreboard")
    box.press("centre")
    box.choose("New evening")
    box.press(1)
    assert "The board is clear" in box.text
    to_scoreboard(box, pins=NO_ARROWS)
    assert "No games yet" in box.text


def test_the_board_speaks_russian_and_knows_names(box):
    win_at_pepe(box, 1)
    box.restart(language="ru", names=["Маша"])
    box.choose("Табло")
    assert lines(box)[:4] == ["1 игра", "Победы", "Маша", "1"]
    box.press("centre", hold=1)
    assert "Играть" in box.text


@pytest.mark.parametrize(("button", "hold"), [("back", 0.08), ("centre", 1)])
def test_going_back_from_the_last_question_keeps_the_board(box, button, hold):
    win_at_pepe(box, 3)
    box.choose("Scoreboard")
    while not box.menu:
        box.press("centre")
    box.choose("New evening")
    kept = (box.data / "people.jsonl").read_bytes()
    box.press(button, hold)
    assert "Rematch" in box.menu
    assert (box.data / "people.jsonl").read_bytes() == kept
