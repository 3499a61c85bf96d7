"""Undo gives nobody a second go with more knowledge, and a slap is only ever a slap."""

import pytest

from helpers.people import BLUFF, party, play_to_a_shout, wait_until
from helpers.table import dealing, game_menu, heard, press

REFUSED = "Cannot undo\nA hidden card has been seen since."


def answer(box, seat, label):
    wait_until(box, lambda: box.question(seat))
    box.answer(seat, next(one.value for one in box.question(seat).offers if one.label == label))


def duel(box):
    box.start(1, 2, deck="TZ")
    answer(box, 1, "Trololo")
    answer(box, 2, "Zhdun")


def failed_recall(box):
    box.load_die(1, 5)
    box.start(4, 2)
    for seat, label in ((1, "Roll the die"), (2, "Roll the die"), (2, "That's all")):
        answer(box, seat, label)


def lost_doubt(box):
    box.start(BLUFF, 3, deck=dealing("DDDDDDDD", "", ""))
    box.answer(1, box.question(1).offers[0].value)
    box.answer(1, box.question(1).offers[0].value)
    answer(box, 2, "I doubt it!")


def race_move(box):
    box.start(5, 3)
    for seat in (1, 2, 3, 1, 1):
        wait_until(box, lambda seat=seat: box.question(seat))
        box.answer(seat, box.question(seat).offers[0].value)
    wait_until(box, lambda: box.question(2))


@pytest.mark.parametrize("play", [duel, failed_recall, lost_doubt, race_move])
@pytest.mark.parametrize("cut", [False, True])
def test_no_undo_goes_back_past_a_hidden_card_that_was_shown(box, play, cut):
    play(box)
    box.wait(2)
    if cut:
        box.restart()
        box.choose("Continue")
    view = box.view(1)
    game_menu(box, "Undo")
    assert (box.text, box.view(1), heard(box, "undo")) == (REFUSED, view, [])


def test_a_secret_choice_can_be_undone_until_the_reveal_and_the_table_is_told_by_whom(box):
    ann, bob = party(box, "Ann", "Bob")
    box.start(1, 2, deck="TZ")
    bob.choose("Zhdun")
    bob.choose("Game menu")
    bob.choose("Undo")
    assert (len(bob.hand), 'Bob chose "Undo"' in ann.text) == (5, True)


def test_an_undo_that_is_refused_is_not_announced(box):
    ann, bob = party(box, "Ann", "Bob")
    duel(box)
    bob.choose("Game menu")
    bob.choose("Undo")
    assert all("Undo" not in text for text in (ann.text, box.tv.text, box.text))


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize("way", ["deals", "paper"])
def test_undoing_a_foul_brings_back_the_verdict_that_it_replaced(box, way, cut):
    box.restart(head_start=True)
    box.start(2, 3, way, deck="T")
    box.wait_for_card()
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    counts, roster = box.counts, box._box.stage.roster
    game_menu(box, "Foul", "Player 1")
    assert box.counts != counts
    if cut:
        box.restart()
        box.choose("Continue")
    game_menu(box, "Undo")
    box.wait(1.5)
    assert (box.counts, box.verdict.takers, box.verdict.why) == (counts, {3}, "last")
    assert cut or box._box.stage.roster == roster


def test_a_late_slap_does_not_answer_whether_it_matched(box):
    box.start(2, 2, "paper")
    box.wait_for_card()
    box.edges(2, [(3.1, True), (3.2, False)])
    box.slap({1: 0.3})
    box.wait(2)
    assert ("Did it match?" in box.text, box.verdict) == (True, None)


def at_our_own_pace(box):
    box.restart(own_pace=True, head_start=True)
    box.start(2, 3, "paper")
    box.wait_for("Slap a match")
    for seat in (1, 2, 3):
        box.edges(seat, [(seat / 10, True), (seat / 10 + 0.08, False)])
    box.wait_for("takes the pile")


def test_at_our_own_pace_a_foul_replaces_the_verdict_and_its_head_start(box):
    at_our_own_pace(box)
    box.wait(4)
    game_menu(box, "Foul", "Player 1")
    moves = [move.text for move in box._box.stage.game.session.moves]
    assert moves == ["flips", "foul 1"]
    assert not any(one.head_start for one in box._box.stage.roster.people)


def test_at_our_own_pace_a_verdict_is_overturned_while_it_shows(box):
    at_our_own_pace(box)
    box.wait(1.4)
    box.press("centre")
    assert (box.verdict.takers, box.verdict.why) == ({1}, "false slap")


def test_at_our_own_pace_the_way_to_win_is_in_sight(box):
    box.restart(own_pace=True)
    ann, bob = party(box, "Ann", "Bob")
    box.start(2, 3, "paper")
    box.wait_for("First out of cards wins")
    box.wait(0.1)
    assert ("▶ I am out" in box.text, ann.menu, bob.menu) == (True, ["I am out"], ["I am out"])
    bob.choose("I am out")
    assert box.wins["Bob"] == 1


def test_a_slap_on_a_phone_has_its_head_start_and_earns_one_that_is_kept(box):
    box.restart(head_start=True)
    phones = party(box, "Ann", "Bob", "Cat")
    for label in ("People", "Cat", "Head start", "500 ms"):
        box.choose(label)
    box.start(2, 3, deck="T")
    box.wait_for_card()
    for phone, time in zip(phones, (0.3, 0.4, 0.7), strict=True):
        phone.slap(time)
    assert (box.verdict.order, box.verdict.takers) == ([{1}, {2}, {3}], {2})
    box.restart()
    assert [one.head_start for one in box._box.stage.roster.people] == [0, 100, 500]


def test_a_match_whose_slaps_are_undone_is_not_raced_again(box):
    box.start(2, 3, deck="TD")
    box.wait_for_card()
    box.slap({1: 0.2, 2: 0.3, 3: 0.4})
    game_menu(box, "Undo")
    assert box.counts == {1: 15, 2: 16, 3: 16}
    card = box.wait_for_card()
    assert (card.seat, card.card, heard(box, "again")) == (2, "D", [])


def test_a_lost_shout_cannot_be_undone(box):
    play_to_a_shout(box)
    press(box, max(box.lamps))
    counts = box.counts
    game_menu(box, "Undo")
    assert ("only once" in box.text, box.counts) == (True, counts)


def test_phones_have_the_new_counts_with_the_verdict(box):
    ann, bob = party(box, "Ann", "Bob")
    box.start(2, 2, deck="DZD")
    while (card := box.wait_for_card()).card != card.word:
        pass
    ann.slap(0.2)
    bob.slap(0.3)
    assert box.verdict.takers == {2}
    assert f"Bob {box.counts[2]}" in box.tv.text
