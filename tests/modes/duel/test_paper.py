"""Кто кого? with paper cards, through the pins."""

from random import Random

import pytest

from helpers.table import NO_ARROWS, game_menu, heard, power_cut, press, undo
from trololo.modes.duel.paper import PaperDuel
from trololo.modes.duel.rules import Revealed, TookPot
from trololo.people.cast import Setup
from trololo.rules import CARDS, CHANCE, TABLE, Options, new_game

MEMO = "Top beats"


def start(box):
    box.start(mode=1, players=(1, 3, 6), way="paper")


def reveal(box, signal="Show!"):
    box.wait(0.5)
    box.press("centre")
    box.wait_for(signal)


def enter_cards(box, plays, step="right"):
    game_menu(box, "Work it out")
    for card in plays:
        press(box, *[step] * CARDS.index(card), then=0)
        box.wait(0.25)
        box.press("centre", hold=0.08 if step == "right" else 1)


def test_the_box_counts_down_shows_the_memo_and_the_winner_takes_the_pot(box):
    start(box)
    box.press("centre")
    for text in ("3\nCards ready!", "2\n", "1\n", "Show!", MEMO):
        box.wait_for(text, within=1)
    box.press(3)
    assert "Player 3: +3" in box.text
    assert box.lamps == {3}
    assert box.counts == {1: 0, 3: 3, 6: 0}


def test_the_first_to_shout_wins_the_race_and_a_stranger_is_not_in_it(box):
    start(box)
    reveal(box)
    box.slap({2: 0.2, 6: 0.3000, 1: 0.3002})
    assert box.verdict.takers == {6}
    assert box.counts == {1: 0, 3: 0, 6: 3}


def test_a_press_before_the_reveal_does_not_count_even_if_it_is_held(box):
    start(box)
    box.press("centre")
    box.wait_for("1\nCards")
    box.press(3)
    box.hold(1, seconds=0.05)
    box.wait_for(MEMO)
    box.release(1)
    assert box.verdict is None
    box.press(6)
    assert box.verdict.takers == {6}


def test_those_who_tie_race_again_even_across_a_power_cut(box):
    start(box)
    reveal(box)
    box.slap({1: 0.3, 6: 0.3}, bounce=0)
    assert "Dead heat!" in box.text
    assert (box.verdict.takers, box.lamps) == (set(), {1, 6})
    power_cut(box, then=1.5)
    box.wait_for("Trololo!")
    box.slap({3: 0.1, 1: 0.25, 6: 0.2})
    assert box.counts == {1: 0, 3: 0, 6: 3}


def test_a_race_with_lost_presses_is_run_again(box):
    start(box)
    reveal(box)
    box.faults.lose_edges(1)
    box.press(1)
    assert "Presses were lost" in box.text
    box.wait_for(MEMO)
    box.press(3)
    assert box.counts == {1: 0, 3: 3, 6: 0}


def test_level_cards_stay_in_the_pot(box):
    start(box)
    reveal(box)
    box.press("centre")
    box.wait(1)
    assert MEMO in box.text, "a press so soon is left over from before"
    press(box, "centre")
    assert "Pot: 3" in box.text
    assert "Do not draw" in box.text
    reveal(box)
    box.press(1)
    assert box.counts[1] == 6


def test_the_box_works_out_a_winner_by_the_owners_memo(box):
    upside_down = {"T": "PU", "Z": "UT", "D": "TZ", "P": "ZD", "U": "DP"}
    box.restart(rules={"beats": upside_down}, pins=NO_ARROWS)
    start(box)
    reveal(box)
    enter_cards(box, "TZD", step=1)
    assert (box.verdict.takers, box.verdict.why) == ({6}, "highest")


def test_several_highest_cards_race(box):
    start(box)
    reveal(box)
    enter_cards(box, "TZT")
    assert box.lamps == {1, 6}
    box.wait_for("Trololo!")
    box.slap({3: 0.1, 1: 0.2})
    assert box.verdict.takers == {1}


def test_entering_cards_can_be_stepped_back_out_of(box):
    start(box)
    reveal(box)
    enter_cards(box, "T")
    press(box, "left", "centre")
    assert "Card: Player 1" in box.text
    press(box, "back")
    assert MEMO in box.text


def test_the_last_pot_can_be_given_to_its_rightful_winner(box):
    box.start(mode=1, players=4, way="paper")
    for seat in (1, 2, 1, 2, 1, 2, 3, 1):
        reveal(box)
        press(box, seat)
    assert "Game over!" in box.text
    undo(box)
    press(box, 2, "centre", then=1.1)
    assert heard(box, "result")[-1]["scores"] == [12, 16, 4, 0]
    assert "Winner!\nPlayer 2" in box.text


def test_a_game_in_russian_with_a_shared_win(box):
    box.restart(language="ru")
    box.start(mode=1, players=4, way="paper")
    for seat in (1, 2) * 4:
        reveal(box, "Открываем!")
        press(box, seat, then=1.1)
    press(box, "centre")
    assert "Игрок 1 и Игрок 2" in box.text


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("copies", [10, 14])
def test_the_box_counts_the_deck_and_the_pot_as_the_rules_do(players, copies):
    options, rng = Options(copies=copies), Random(players * copies)
    for _ in range(20):
        cards = new_game(1, players, options=options)
        paper = PaperDuel(Setup(1, "paper", tuple(range(1, players + 1)), 1, options))
        cards.apply(CHANCE, cards.chance(rng))
        while not cards.result.over:
            player = rng.choice(cards.actors)
            # Mostly the same card, so that pots grow and hands run out.
            moves = cards.moves(player)
            cards.apply(player, moves[0] if rng.random() < 0.8 else rng.choice(moves))
            for event in cards.last:
                if isinstance(event, Revealed):
                    paper.apply(TABLE, "reveal")
                    paper.apply(TABLE, f"cards {event.plays}")
                elif isinstance(event, TookPot) and event.shouted:
                    paper.apply(TABLE, f"first {event.seat}")
            assert (paper.result, paper.deck) == (cards.result, cards.view(None).deck)


def test_the_voice_says_who_takes_the_pot_and_why(box):
    box.plug_speaker()
    start(box)
    reveal(box)
    press(box, 3, then=1)
    assert box.spoken[-1][1].endswith("takes three cards: for shouting first.")
