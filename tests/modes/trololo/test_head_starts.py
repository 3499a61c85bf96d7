"""Head starts: time that is taken off the slaps of whoever keeps coming last."""

import json

import pytest

from helpers.table import game_menu, heard, power_cut, press, undo
from trololo.people.head_starts import after_pile
from trololo.people.roster import Person

SLOW = {1: 0.3, 2: 0.35, 3: 0.5}
MATCHES = "T" * 10


def ahead(box):
    roster = box._box.stage.store.roster
    return {one.name or one.number: one.head_start for one in roster.people if one.head_start}


def slap(box, times):
    box.wait_for_card()
    box.slap(times)
    return box.verdict.takers


def last_move(box):
    return json.loads((box.data / "game.jsonl").read_text().splitlines()[-1])["move"]


def by_hand(box, seat, label):
    box.choose("People")
    box.choose("Who sits where")
    box.press(seat)
    box.choose("Head start")
    box.choose(label)


def test_the_verdict_shows_the_true_order_and_the_record_the_one_that_counted(box):
    box.restart(head_start=True)
    box.start(deck=MATCHES)
    assert [slap(box, SLOW) for _ in range(3)] == [{3}, {3}, {2}]
    assert "last after head starts" in box.text
    assert last_move(box) == "slaps 1=3 2"
    verdict = heard(box, "verdict")[-1]
    assert verdict["order"] == [[1], [2], [3]]
    assert verdict["head_starts"] == [{"seat": 3, "ms": 200}]
    box.wait_for("Slap order")
    assert "+200 -200" in box.text
    assert ahead(box) == {2: 100, 3: 200}


def test_switched_off_a_stored_head_start_does_nothing_and_none_is_earned(box):
    by_hand(box, 3, "500 ms")
    assert "Head starts are on" in box.text
    box.restart(head_start=False)
    box.start(deck=MATCHES)
    assert slap(box, SLOW) == {3}
    assert slap(box, {1: 0.5, 2: 0.3, 3: 0.4}) == {1}
    assert "head_starts" not in heard(box, "verdict")[-1]
    assert ahead(box) == {3: 500}


def test_a_head_start_makes_nobody_the_first_to_slap_by_mistake(box):
    by_hand(box, 3, "500 ms")
    box.start(deck="Z")
    assert slap(box, SLOW) == {1}
    assert (last_move(box), ahead(box)) == ("slaps 1 2 3", {3: 500})


@pytest.mark.parametrize(("time", "why"), [(2.2, "last"), (2.4, "missed")])
def test_the_window_waits_for_a_head_start(box, time, why):
    by_hand(box, 3, "500 ms")
    box.start(deck="T")
    assert slap(box, {1: 0.3, 2: 0.4, 3: time}) == {3}
    assert box.verdict.why == why


def test_the_window_is_no_longer_for_the_others_and_a_miss_earns_nothing(box):
    by_hand(box, 3, "500 ms")
    box.start(deck="T")
    assert slap(box, {1: 0.3, 2: 1.9, 3: 2.0}) == {2}
    assert (box.verdict.why, ahead(box)) == ("missed", {3: 500})


def test_paper_cards_have_them_and_an_overturned_match_goes_by_the_true_order(box):
    by_hand(box, 3, "500 ms")
    box.start(way="paper")
    assert slap(box, SLOW) == {2}
    assert (last_move(box), ahead(box)) == ("match 3 1 2", {2: 100, 3: 500})
    box.wait(1.5)
    press(box, "centre", then=1.5)
    assert (last_move(box), ahead(box)) == ("miss 1 2 3", {3: 500})
    press(box, "centre")
    assert (last_move(box), ahead(box)) == ("match 3 1 2", {2: 100, 3: 500})


@pytest.mark.parametrize("correct", [undo, lambda box: game_menu(box, "Foul", "Player 1")])
def test_a_verdict_that_is_taken_back_takes_its_head_start_along(box, correct):
    box.restart(head_start=True)
    box.start(deck=MATCHES)
    slap(box, SLOW)
    slap(box, SLOW)
    correct(box)
    assert ahead(box) == {3: 100}


def test_they_outlast_a_cut_and_an_unfinished_game_and_follow_the_person(box):
    box.restart(head_start=True, names=["", "", "Al"])
    box.start(deck=MATCHES)
    slap(box, SLOW)
    power_cut(box)
    slap(box, SLOW)
    slap(box, {1: 0.3, 2: 0.6, 3: 0.5})
    box.restart(head_start=True, names=["Al"])
    box.start(deck=MATCHES)
    assert slap(box, {1: 0.45, 2: 0.38, 3: 0.3}) == {3}
    assert heard(box, "verdict")[-1]["head_starts"] == [
        {"seat": 1, "ms": 200},
        {"seat": 2, "ms": 100},
    ]


def test_a_bot_gets_none_and_leaves_that_of_its_seat_alone(box):
    box.restart(head_start=True)
    box.start(deck=MATCHES)
    slap(box, SLOW)
    box.start(deck=MATCHES, bots=[3], level=1)
    assert slap(box, {1: 0.1, 2: 0.11}) == {3}
    assert ahead(box) == {3: 100}


def test_a_practice_round_earns_none(box):
    box.restart(head_start=True)
    for label in ("Play", "Trololo", "Learn"):
        box.choose(label)
    while not box.question(None) or len(box.question(None).offers) < 3:
        box.wait(1)
    press(box, 1, 2, 3, "centre")
    while (card := box.wait_for_card()).card != card.word:
        pass
    box.slap(SLOW)
    assert (box.verdict.takers, ahead(box)) == ({3}, {})


def table(*head_starts, fixed=()):
    return {
        seat: Person(seat, head_start=time, fixed=seat in fixed)
        for seat, time in enumerate(head_starts, 1)
    }


@pytest.mark.parametrize(
    ("before", "fixed", "takers", "playing", "after"),
    [
        ((0, 0, 0), (), [1, 3], [1, 2, 3], (100, 0, 100)),
        ((0, 100, 300), (), [1], [1, 2, 3], (0, 0, 200)),
        ((0, 1000), (), [2], [1, 2], (0, 1000)),
        ((0, 300), (2,), [1], [1, 2], (0, 300)),
        ((0, 300), (2,), [2], [1, 2], (0, 300)),
        ((0, 300), (1,), [2], [1, 2], (0, 400)),
        ((0, 300), (1,), [1], [1, 2], (0, 200)),
        ((0, 300, 400), (), [2], [2, 3], (0, 300, 300)),
    ],
)
def test_the_rule(before, fixed, takers, playing, after):
    assert after_pile(table(*before, fixed=fixed), takers, playing) == table(*after, fixed=fixed)


def lopsided_paper_game(box, players, losers):
    box.start(way="paper", players=players)
    for loser in losers:
        slap(box, dict.fromkeys(range(1, players + 1), 0.3) | {loser: 0.5})
        box.wait(1.5)
        box.press(loser)
    game_menu(box, "I am out", "Player 1")
    box.restart()
    box.choose("Continue")
    box.wait(1.5)
    box.press("centre")
    assert "Rematch" in box.menu


@pytest.mark.parametrize("players", [2, 3])
def test_the_result_offers_them_when_one_person_took_most_of_the_piles(box, players):
    lopsided_paper_game(box, players, [2, 2, 1, 2])
    press(box, "right", "right")
    assert "Player 2: 3 of 4 piles" in box.text
    box.choose("Head starts?")
    press(box, "centre")
    assert "Rematch" in box.menu
    assert "Head starts?" not in box.menu
    assert "head_start = true" in (box.data / "settings.toml").read_text()


def test_an_even_game_offers_none(box):
    lopsided_paper_game(box, 3, [2, 2, 2, 1, 3, 3])
    assert "Head starts?" not in box.menu
