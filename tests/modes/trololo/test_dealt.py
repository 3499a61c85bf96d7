"""Trololo when the box deals, through the pins."""

from itertools import pairwise

import pytest

from helpers.table import game_menu, heard
from trololo_sim.testing import Card


def test_the_last_to_slap_takes_the_pile(box):
    box.start(mode=2, players=3, deck="T...")
    assert box.wait_for_card() == Card(seat=1, word="T", card="T")
    box.slap({2: 0.210, 1: 0.250, 3: 0.251})
    assert box.verdict.takers == {3}
    assert box.lamps == {3}
    assert "Player 3" in box.text
    assert "slapped last" in box.text
    assert box.verdict.gaps == pytest.approx({2: 0, 1: 0.040, 3: 0.041})
    assert box.counts == {1: 15, 2: 16, 3: 17}


def on_a_match(box, players=3, **table):
    box.start(players=players, deck="T", **table)
    box.wait_for_card()


def on_no_match(box, players=3):
    box.start(players=players, deck="D")
    box.wait_for_card()


def test_the_order_follows_the_verdict_with_gaps_in_milliseconds(box):
    on_a_match(box)
    box.slap({2: 0.210, 1: 0.250, 3: 0.2515})
    box.wait_for("+40")
    assert "+41.5" in box.text or "+42" in box.text
    assert box.lamps == {3}


def test_the_first_false_slap_takes_the_pile(box):
    on_no_match(box)
    box.slap({3: 0.3, 1: 0.4})
    assert (box.verdict.takers, box.verdict.why) == ({3}, "false slap")
    assert box.wait_for_card().seat == 3


def test_those_who_sleep_through_a_match_share_the_pile(box):
    box.start(players=3, deck="DZ")
    box.wait_for_card()
    box.wait_for_card()
    box.slap({2: 0.3})
    assert (box.verdict.takers, box.verdict.why) == ({1, 3}, "missed")
    assert box.counts == {1: 16, 2: 15, 3: 17}


def test_first_contact_counts_however_long_it_bounces(box):
    on_no_match(box, players=2)
    box.slap({1: 0.2000, 2: 0.2002}, bounce=0.010)
    assert box.verdict.order == [{1}, {2}]


@pytest.mark.parametrize(("early", "late"), [(1, 2), (2, 1)])
def test_a_tie_is_never_broken_by_seat_number(box, early, late):
    on_no_match(box)
    box.slap({early: 0.2, late: 0.200099})
    assert box.verdict.takers == {1, 2}
    on_no_match(box)
    box.slap({early: 0.2, late: 0.201})
    assert box.verdict.takers == {early}


def test_the_tie_is_a_setting(box):
    box.restart(tie_us=2000)
    on_no_match(box)
    box.slap({1: 0.2, 2: 0.2015, 3: 0.203})
    assert box.verdict.order == [{1, 2, 3}]


def test_a_lamp_answers_a_slap_at_once(box):
    on_a_match(box)
    box.hold(2, bounce=0, seconds=0.001)
    assert box.lamps == {2}


def test_the_window_closes_early_once_all_have_slapped(box):
    on_a_match(box)
    since = box.now
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    assert box.verdict
    assert box.now - since < 1


def test_a_slap_just_after_the_window_neither_counts_nor_falls_on_the_next_card(box):
    on_a_match(box)
    box.slap({1: 0.2, 2: 1.699, 3: 1.701}, bounce=0.008)
    assert box.verdict.order == [{1}, {2}]
    assert (box.verdict.takers, box.verdict.why) == ({3}, "missed")
    box.wait_for_card()
    box.wait_for_card()
    assert len(heard(box, "verdict")) == 1


def test_a_slap_belongs_to_the_card_that_was_on_the_panel(box):
    box.start(players=3, deck="DPD")
    for _ in range(3):
        card = box.wait_for_card()
    assert card.card == card.word == "D"
    box.slap({1: 1.502, 2: 1.7, 3: 1.8}, bounce=0.009)  # while the blank is still on the wire
    assert (box.verdict.takers, box.verdict.why) == ({3}, "last")


def test_a_slap_on_the_blank_between_cards_is_none(box):
    box.start(players=3, deck="DPP")
    for _ in range(2):
        box.wait_for_card()
    box.slap({1: 2.58})
    assert box.verdict is None


def test_two_cards_alike_are_seen_as_two(box):
    box.start(players=3, deck="PP")
    box.wait_for_card()
    face = box.pixels.crop((0, 0, 48, 48))
    box.wait(2.6)
    assert box.pixels.crop((0, 0, 48, 48)).getbbox() is None
    box.wait_for_card()
    assert box.pixels.crop((0, 0, 48, 48)) == face


def test_a_button_held_before_the_card_is_no_slap(box):
    box.start(players=3, deck="T")
    box.hold(1)
    box.wait_for_card()
    box.slap({2: 0.3, 3: 0.4})
    assert (box.verdict.takers, box.verdict.why) == ({1}, "missed")


def test_a_stuck_seat_and_a_silent_one_are_both_named_and_rounds_still_end(box):
    box.restart(held=[3])
    box.wait_for("stuck")
    assert "Button 3" in box.text
    on_a_match(box, players=4)
    box.slap({1: 0.3, 2: 0.4})
    assert box.verdict.takers == {3, 4}
    assert "3" in box.text
    assert "4" in box.text
    assert box.wait_for_card().seat == 3


def test_a_button_that_sticks_in_play_is_named(box):
    on_no_match(box)
    box.hold(2)
    box.wait_for("stuck")
    assert "Button 2" in box.text


def test_hammering_skips_no_verdict_and_spills_into_no_card(box):
    on_no_match(box)
    box.slap({1: 0.2, 2: 0.25, 3: 0.3})
    for _ in range(5):
        box.press(2)
        assert "false slap" in box.text
    for _ in range(25):
        box.press(2)
    assert len(heard(box, "card")) == 1
    box.wait_for_card()
    assert len(heard(box, "verdict")) == 1


def test_a_real_match_after_a_false_slap_is_judged_on_its_own_card(box):
    box.start(players=3, deck="DT")
    box.wait_for_card()
    box.slap({2: 0.3})
    assert box.wait_for_card() == Card(seat=2, word="T", card="T")
    box.slap({3: 0.2, 2: 0.3, 1: 0.4})
    assert box.verdict.order == [{3}, {2}, {1}]
    assert box.verdict.why == "last"


def test_lost_edges_void_the_card_and_the_screen_says_so(box):
    on_a_match(box)
    box.faults.lose_edges(1)
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    assert box.verdict is None
    assert "Void" in box.text
    assert box.wait_for_card().seat == 2


def timeline(box, deck):
    """When each of five cards came, with the lamps and sounds of the time."""
    box.restart()
    box.start(players=3, deck=deck)
    cards = []
    for _ in range(5):
        box.wait_for_card()
        cards.append((box.now, box.lamps))
        box.press("right")  # somebody is there, though they let every match pass
    return cards, box.beeps


def test_nothing_gives_a_match_away(box):
    matches, match_beeps = timeline(box, "TZDPU")
    others, other_beeps = timeline(box, "ZDPUT")
    for cards in (matches, others):
        lasted = [later[0] - earlier[0] for earlier, later in pairwise(cards)]
        assert lasted == pytest.approx([2.67, 2.67, 1.67, 1.67], abs=0.012)
        assert all(lamps == set() for _, lamps in cards)
    assert [length for _, length in match_beeps] == [length for _, length in other_beeps]


def test_a_foul_is_called_on_the_card_that_is_up(box):
    on_no_match(box)
    box.wait(2.4)
    game_menu(box, "Foul", "Player 2")
    assert (box.verdict.takers, box.verdict.why, box.verdict.cards) == ({2}, "foul", 1)


def test_a_skipped_gesture_outranks_the_slaps(box):
    on_a_match(box)
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    game_menu(box, "Foul", "Player 1")
    assert box.verdict.takers == {1}
    assert box.counts == {1: 16, 2: 16, 3: 16}


def test_a_pause_cannot_dodge_a_lost_slap(box):
    on_a_match(box)
    box.press(1)
    box.press(2)
    box.press("back")
    box.wait_for("Foul")
    assert box.verdict.takers == {3}


def test_a_pause_keeps_the_card(box):
    on_no_match(box)
    game_menu(box, "Pause")
    box.wait(60)
    box.press("centre")
    assert box.wait_for_card() == Card(seat=1, word="T", card="D")


def test_undo_takes_back_a_verdict(box):
    on_no_match(box)
    box.slap({2: 0.3})
    game_menu(box, "Undo")
    assert box.counts == {1: 15, 2: 16, 3: 16}


def test_the_pace_is_changed_in_the_middle_of_a_game(box):
    box.start(players=3, deck="UUUU")
    game_menu(box, "Dealing pace", "0.8 s")
    for _ in range(3):
        box.wait_for_card()
    since = box.now
    box.wait_for_card()
    assert box.now - since == pytest.approx(0.98, abs=0.02)


def test_seats_may_have_gaps_and_an_empty_one_cannot_slap(box):
    box.start(players=[2, 5, 8], deck="T", first=5)
    assert box.wait_for_card().seat == 5
    box.slap({1: 0.1, 8: 0.2, 2: 0.3, 5: 0.4})
    assert box.verdict.order == [{8}, {2}, {5}]


def test_faster_bots_beat_a_hand_that_slower_ones_do_not(box):
    places = []
    for level in (1, 3):
        box.start(players=3, bots=[2, 3], level=level, deck="UUD")
        for _ in range(3):
            box.wait_for_card()
        box.slap({1: 0.65})
        places.append(box.verdict.order.index({1}))
    assert places == [0, 2]


def test_nobody_can_slap_for_a_bot(box):
    box.start(players=2, bots=[2], level=3, deck="D")
    box.wait_for_card()
    box.slap({2: 0.2})
    assert box.verdict is None


def test_the_first_out_wins_and_the_rest_play_on_for_the_loser(box):
    box.start(players=8)
    box.wait_for("Winner!", within=200)
    assert box.lamps == {1}
    box.wait(1)
    box.press("centre")
    box.choose("Play on")
    box.wait_for("Loser")
    result = heard(box, "result")[-1]
    assert (result["over"], result["winners"], result["losers"]) == (True, [1], [8])
    box.wait(1)
    box.press("centre")
    box.choose("Rematch")
    box.press(4)
    assert box.wait_for_card().seat == 4
    assert len(list((box.data / "records").iterdir())) == 1


def test_no_undo_goes_back_past_a_card_that_all_have_seen(box):
    box.start(players=3, deck="DPPPP")
    box.wait_for_card()
    box.slap({2: 0.3})
    box.wait_for_card()
    game_menu(box, "Undo")
    assert box.text == "Cannot undo\nA hidden card has been seen since."


def test_the_counts_and_the_pile_add_up(box):
    box.start(players=3, deck="PPPP")
    for _ in range(3):
        box.wait_for_card()
    game_menu(box, "Counts")
    assert "pile 3" in box.text
    assert box.text.splitlines().count("15") == 3


@pytest.mark.parametrize("leave", [["Main menu"], ["hold", "Quit"]])
def test_leaving_after_the_first_winner_counts_the_win(box, leave):
    box.start(players=8, deck="D")
    box.wait_for_card()
    box.slap({8: 0.3})  # so somebody has played, and the next card is that seat's
    box.wait_for("Winner!", within=200)
    box.wait(1)
    box.press("centre")
    for label in leave:
        box.press("centre", hold=1) if label == "hold" else box.choose(label)
    assert "Continue" not in box.menu
    box.restart()
    box.choose("Scoreboard")
    assert ("1 game" in box.text, box.lamps) == (True, {1})


def test_every_slap_lights_its_lamp_even_the_one_that_ends_the_window(box):
    on_no_match(box, players=2)
    box.press(1)
    box.hold(2, seconds=0.05)
    assert (box.verdict.takers, box.lamps) == ({1}, {1, 2})
    box.wait(0.1)
    assert box.lamps == {1}
