"""Кто кого? when the box deals, through the pins."""

from collections import Counter

import pytest

from helpers.table import (
    NO_ARROWS,
    cards_shown,
    dealing,
    game_menu,
    heard,
    peek,
    play_out,
    press_again,
    step_to,
    take,
)
from trololo.engine.cards import NAMES

REVEAL = "Beat the most?"


def play(box, seat, card):
    peek(box, seat)
    take(box, f"{NAMES[card]} beats:")
    box.release(seat)


def all_play(box, cards, seats=(1, 2, 3)):
    """Everyone holds one of each, and plays the card given."""
    box.start(mode=1, players=seats, deck=dealing(*["TZDPU"] * len(seats)))
    for seat, card in zip(seats, cards, strict=True):
        play(box, seat, card)


def test_the_card_that_beats_most_takes_the_pot(box):
    all_play(box, "DTZ", seats=(2, 5, 7))
    assert cards_shown(box) == []
    box.wait_for(REVEAL)
    assert box.lamps == set()
    box.wait_for("Player 5\ntakes 3 cards")
    assert cards_shown(box) == [(2, "D"), (5, "T"), (7, "Z")]
    assert (box.verdict.takers, box.verdict.why, box.lamps) == ({5}, "highest", {5})
    box.wait_for("Cards won. Deck: 32")
    assert box.counts == {2: 0, 5: 3, 7: 0}


def test_level_cards_stay_in_the_pot(box):
    all_play(box, "PP", seats=(1, 2))
    box.wait_for("All tied!\n2 cards in the pot")
    assert box.verdict is None
    play(box, 1, "T")
    play(box, 2, "U")
    box.wait_for("Player 2\ntakes 4 cards")


def test_the_first_of_the_highest_to_shout_wins(box):
    all_play(box, "TTZ")
    box.wait_for(REVEAL)
    box.slap({3: 0.2, 2: 0.6, 1: 0.601})
    assert (box.verdict.takers, box.verdict.why, box.verdict.cards) == ({2}, "shouted", 3)
    assert "Player 2 is first" in box.text
    assert box.counts == {1: 0, 2: 3, 3: 0}


def test_a_press_before_the_reveal_does_not_count(box):
    all_play(box, "TTZ")
    box.wait_for("Eyes here! 1")
    box.hold(1)
    box.wait_for(REVEAL)
    box.slap({2: 2.0})
    assert box.verdict.takers == {2}


@pytest.mark.parametrize("cards", ["TTZ", "TZD", "UUU"])
def test_nothing_tells_who_is_highest_until_there_has_been_time_to_think(box, cards):
    all_play(box, cards)
    box.wait_for(REVEAL)
    box.wait(0.2)
    seen, beeps = box.text, box.beeps
    box.wait(4.5)
    assert (box.text, box.beeps, box.lamps) == (seen, beeps, set())
    assert "0 pts" not in seen
    box.wait(0.5)
    assert "0 pts" in box.text


def test_a_table_that_does_not_notice_is_told_who_races(box):
    all_play(box, "TZT")
    box.wait_for("Trololo! Hit ◎")
    box.wait(30)
    assert box.lamps == {1, 3}
    box.press(2)
    assert box.verdict is None
    box.press(3)
    assert box.verdict.takers == {3}


def test_only_those_who_tied_race_again(box):
    all_play(box, "TTTZ", seats=(1, 2, 3, 4))
    box.wait_for(REVEAL)
    box.slap({1: 0.5, 3: 0.50005})
    assert (box.verdict.takers, box.verdict.why, box.verdict.order) == (set(), "tie", [{1, 3}])
    assert box.lamps == {1, 3}
    box.wait_for("Trololo! Hit ◎")
    box.slap({2: 0.1, 3: 0.3, 1: 0.4})
    assert box.counts == {1: 0, 2: 0, 3: 4, 4: 0}


def test_lost_edges_void_the_race(box):
    all_play(box, "TTZ")
    box.wait_for(REVEAL)
    box.faults.lose_edges(1, 2)
    box.press(1, bounce=0.005)
    box.press(1)
    assert "Presses were lost" in box.text
    assert box.verdict is None
    box.wait_for("Trololo! Hit ◎")
    box.slap({2: 0.3})
    assert box.verdict.takers == {2}


@pytest.mark.parametrize(("shout", "winner"), [(0.4, 1), (4.0, 2)])
def test_one_person_races_a_bot_with_no_looking_away(box, shout, winner):
    box.start(mode=1, players=3, bots=(2, 3), deck=dealing("TTTTT", "TTTTT", "ZZZZZ"))
    assert "Trololo beats:" in box.text
    box.wait(0.5)
    box.press("centre")
    box.wait_for(REVEAL)
    box.slap({1: shout})
    assert box.verdict.takers == {winner}


def test_a_press_meant_to_hurry_the_box_plays_no_card(box):
    box.start(mode=1, players=2, bots=(2,))
    box.press("centre")
    assert "beats:" in box.text


def test_a_hand_shows_only_while_its_owner_holds(box):
    box.start(mode=1, players=2)
    box.hold(2)
    assert "look away" in box.text
    box.hold(1)
    assert "beats:" in box.text
    box.release(1)
    assert "look away" in box.text


def test_the_number_of_steps_does_not_tell_the_card(box):
    steps = Counter()
    for _ in range(25):
        box.start(mode=1, players=2, deck=dealing("TZDPU", ""))
        peek(box, 1)
        steps[step_to(box, "Trololo beats:")] += 1
        box.release(1)
    assert set(steps) == {0, 1, 2, 3, 4}


def test_a_box_with_no_arrows(box):
    box.restart(pins=NO_ARROWS)
    box.start(mode=1, players=2, deck=dealing("TZDPU", "TZDPU"))
    for seat, name in ((1, "Pepe"), (2, "Doge")):
        peek(box, seat)
        take(box, f"{name} beats:", lambda seat=seat: press_again(box, seat))
        box.release(seat)
    box.wait_for("Player 2\ntakes 2 cards")


def test_the_game_menu_has_the_memo(box):
    box.start(mode=1, players=2)
    game_menu(box, "Memo")
    assert "Top beats those below" in box.text
    box.press("centre")
    assert "look away" in box.text


def test_a_power_cut_in_a_race_runs_it_afresh(box):
    all_play(box, "TTZ")
    box.wait_for(REVEAL)
    box.restart()
    box.choose("Continue")
    box.wait_for("Eyes here! 3")
    box.wait_for(REVEAL)
    box.slap({1: 0.5})
    assert box.counts == {1: 3, 2: 0, 3: 0}


def test_undo_gives_a_card_back(box):
    box.start(mode=1, players=2, deck=dealing("TZDPU", "TZDPU"))
    play(box, 1, "Z")
    game_menu(box, "Undo")
    play(box, 1, "U")
    play(box, 2, "T")
    box.wait_for("Player 1\ntakes 2 cards")


@pytest.mark.parametrize(("language", "seats"), [("ru", (2, 4, 5, 8)), ("en", (1, 3, 6))])
def test_two_people_and_bots_play_by_habit(box, language, seats):
    box.restart(language=language)
    box.start(mode=1, players=seats, bots=seats[2:])

    def move():
        for seat in box.lamps & set(seats[:2]):
            box.hold(seat)
            box.press("centre")
            box.release(seat)
        box.wait(1)

    result = play_out(box, move)
    won = Counter()
    for verdict in heard(box, "verdict"):
        won.update(dict.fromkeys(verdict["takers"], verdict["cards"]))
    assert result["scores"] == [won[seat] for seat in seats]
    assert result["winners"] == [seat for seat in seats if won[seat] == max(won.values())]


def test_after_an_undo_only_the_choice_is_asked_again(box):
    all_play(box, "TZ", seats=(1, 2))
    play(box, 1, "D")
    told = len(cards_shown(box)), len(heard(box, "verdict"))
    game_menu(box, "Undo")
    box.wait_for("Player 1\nOthers, look away!", within=2)
    assert (len(cards_shown(box)), len(heard(box, "verdict"))) == told


def reveal(box, cards):
    for seat, card in enumerate(cards, 1):
        while not box.question(seat):
            box.wait(0.5)
        box.answer(seat, f"play {card}")
    box.wait_for(REVEAL)


@pytest.mark.parametrize("first", ["ZTT", "DTZ"], ids=["in a race", "with no race"])
def test_a_wrong_shout_puts_that_seat_last_in_its_next_race_only(box, first):
    box.start(
        mode=1, players=3, deck=dealing(first[0] + "TTPP", first[1] + "TTPP", first[2] + "ZZPP")
    )
    reveal(box, first)
    box.slap({1: 0.2, 2: 0.6})
    box.wait_for("Player 1\nA wrong shout!")
    for winner in (2, 1):
        reveal(box, "TTZ")
        box.slap({1: 0.2, 2: 4.0})
        assert box.verdict.takers == {winner}


def test_a_seat_that_is_last_still_wins_if_nobody_else_shouts(box):
    box.start(mode=1, players=3, deck=dealing("ZTPPP", "TTPPP", "TZUUU"))
    reveal(box, "ZTT")
    box.slap({1: 0.2, 2: 0.6})
    reveal(box, "TTZ")
    box.press(1)
    box.wait_for("Player 1 is first", within=11)


def test_beginners_leave_a_newcomer_time_to_work_it_out(box):
    box.start(mode=1, players=3, bots=(2, 3), level=1, deck=dealing("TTTTT", "TTTTT", "ZZZZZ"))
    reveal(box, "T")
    box.slap({1: 5.5})
    assert box.verdict.takers == {1}


def test_the_game_menu_shouts_for_a_dead_button(box):
    all_play(box, "TTZ")
    box.wait_for("Trololo! Hit ◎")
    game_menu(box, "Answer for", "Player 2")
    assert box.verdict.takers == {2}


def test_the_voice_says_who_takes_the_pot_and_why(box):
    box.plug_speaker()
    all_play(box, "TZ", seats=(1, 2))
    box.wait_for("takes 2 cards")
    box.wait(1)
    assert box.spoken[-1][1].endswith("takes two cards: for playing the strongest card.")
