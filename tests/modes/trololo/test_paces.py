"""Trololo with paper cards: the beat's grid, its pause for an empty room, and our own pace."""

import pytest

from helpers.table import game_menu, heard, power_cut


def own(box, players=3):
    box.restart(own_pace=True)
    box.start(players=players, way="paper")
    box.wait_for("Slap a match")


def slap(box, *seats):
    for place, seat in enumerate(seats, 1):
        box.edges(seat, [(place / 10, True), (place / 10 + 0.08, False)])
    box.wait(2)


def test_the_beat_does_not_drift(box):
    box.restart(pace=0.5)
    box.start(players=2, way="paper")
    for _ in range(46):
        box.wait_for_card()
        box.press("right")
    times = [card["at_us"] / 1e6 for card in heard(box, "card")]
    assert times[45] - times[0] == pytest.approx(9 * (5 * 0.5 + 2), abs=0.0235)


def test_an_empty_room_stops_the_beat_until_any_button_is_pressed(box):
    box.start(way="paper")
    box.wait(300)
    assert len(heard(box, "card")) == 25
    assert "Still playing?" in box.text
    box.press(2)
    box.wait(3)
    assert (len(heard(box, "card")), heard(box, "verdict")) == (26, [])


def test_a_touch_puts_the_pause_off(box):
    box.start(way="paper")
    for _ in range(10):
        box.wait_for_card()
    box.press("right")
    box.wait(300)
    assert len(heard(box, "card")) == 35


def test_a_test_that_waits_for_cards_is_not_stopped(box):
    box.start(way="paper")
    assert "".join(box.wait_for_card(within=5).word for _ in range(30)) == "TZDPU" * 6


def test_our_own_pace_is_one_of_the_paces(box):
    box.start(way="paper")
    box.wait_for_card()
    game_menu(box, "Paper pace", "Our own")
    box.wait(300)
    assert (len(heard(box, "card")), "Slap a match" in box.text) == (1, True)
    game_menu(box, "Paper pace", "2 s")
    assert box.wait_for_card().word == "T"
    assert box.counts == {1: 15, 2: 16, 3: 16}, "with no pile taken, the count is not lost"


def test_it_needs_no_press_but_the_slaps(box):
    box.plug_speaker()
    own(box)
    for slaps, taker, why in (
        ((1, 2, 3), 3, "last"),
        ((2,), 2, "false slap"),
        ((3, 2), 1, "missed"),
    ):
        slap(box, *slaps)
        assert (box.verdict.takers, box.verdict.why, box.lamps) == ({taker}, why, {taker})
        assert "takes the pile" in box.text
        box.wait(3)
    assert box.spoken[-1][1] == "Player one takes the pile: for missing the match."
    assert len(heard(box, "verdict")) == 3


def test_at_exactly_half_it_asks_and_the_answer_can_be_overturned_later(box):
    own(box, 2)
    slap(box, 1)
    assert "Did it match?" in box.text
    box.press("centre")
    assert box.verdict.takers == {2}
    box.wait(20)
    box.press("centre")
    assert (box.verdict.takers, box.verdict.why) == ({1}, "false slap")


def test_a_foul_long_after_a_verdict_is_a_pile_of_its_own(box):
    own(box)
    slap(box, 1, 2, 3)
    box.wait(15)
    game_menu(box, "Foul", "Player 1")
    assert (box.verdict.takers, box.verdict.why) == ({1}, "foul")
    box.wait(4)
    game_menu(box, "Undo")
    assert box.text.endswith("Player 1's foul")
    box.wait_for("Player 3")


def test_it_is_saved_and_scored(box):
    own(box, 2)
    slap(box, 1, 2)
    power_cut(box, then=6)
    assert box.lamps == {2}
    game_menu(box, "Counts")
    assert "cannot see" in box.text
    box.press("centre")
    game_menu(box, "I am out", "Player 1")
    result = heard(box, "result")[-1]
    assert (result["winners"], result["losers"], result["scores"]) == ([1], [2], [0, 0])
    box.wait(1.5)
    box.press("centre")
    box.choose("Main menu")
    assert box.wins == {"Player 1": 1, "Player 2": 0}


def test_back_on_the_beat_nobody_is_put_out_by_a_count_that_was_lost(box):
    own(box, 8)
    slap(box, 1)
    box.wait(3)
    game_menu(box, "Paper pace", "1.5 s")
    for _ in range(60):
        box.wait_for_card()
    box.slap({2: 0.5})
    assert box.verdict.cards == 60
