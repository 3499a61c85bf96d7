"""Nobody is shown a hand that is not theirs, however people and phones move."""

import pytest

from helpers.people import BLUFF, hands, party, power_cut, quit_game
from helpers.table import game_menu, heard, peek, press


@pytest.mark.parametrize("when", ["before the game", "in the game", "after a quit", "after a cut"])
def test_two_who_swap_seats_keep_their_own_cards(box, when):
    ann, bob = party(box, "Ann", "Bob")

    def swap():
        box.sit("Ann", 2)
        box.sit("Bob", 1)

    if when == "before the game":
        swap()
    box.start(BLUFF, 3)
    dealt = ann.hand, bob.hand
    if when == "after a quit":
        quit_game(box)
    elif when == "after a cut":
        power_cut(box, ann, bob)
    swap()
    if "Continue" in box.menu:
        box.choose("Continue")
    assert (ann.hand, bob.hand) == dealt == (hands(box)[2], hands(box)[1])
    assert dealt[0] != dealt[1]


@pytest.mark.parametrize("how", ["sit", "remove", "names"])
def test_last_weeks_phone_gets_nobodys_hand(box, how):
    (ann,) = party(box, "Ann")
    ann.leave()
    if how == "remove":
        for label in ("People", "Ann", "Remove"):
            box.choose(label)
        box.press(1)
    box.restart(names=["Grandma"]) if how == "names" else box.sit("Grandma", 1)
    box.start(BLUFF, 3)
    ann.come_back()
    assert ann.hand == ""
    peek(box, 1)
    assert "you open" in box.text


def test_whoever_presses_the_button_of_a_phones_number_is_somebody_else(box):
    ann, bob = party(box, "Ann", "Bob")
    for label in ("Play", "Pepe, No Lie!", "Box deals"):
        ann.choose(label)
    press(box, 1, "centre")
    box.choose("No bots")
    press(box, 1, then=2)
    assert heard(box, "start")[-1]["seats"] == [1, 2, 3]
    assert (ann.hand, bob.hand) == (hands(box)[3], hands(box)[2])
    assert "Player 1\nOthers, look away!" in box.text


def test_pairing_with_the_button_of_another_phones_number_costs_nobody_anything(box):
    ann, bob = party(box, "Ann", "Bob")
    box.start(BLUFF, 3)
    dealt = ann.hand, bob.hand
    quit_game(box)
    for label in ("Phones", "Pair", "Ann"):
        box.choose(label)
    box.press(2, hold=1)
    box.wait(2)
    box.choose("Continue")
    assert (ann.hand, bob.hand) == dealt
    assert hands(box)[2] == dealt[0]


def test_a_ninth_phone_watches_while_the_eighth_sleeps(box):
    ann, *others = party(box, "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
    box.start(BLUFF, 8)
    dealt = ann.hand
    quit_game(box)
    ann.leave()
    ida = box.phone("Ida")
    others[0].choose("Continue")
    assert (ida.hand, "watching" in ida.text, "Waiting for Ann" in ida.text) == ("", True, True)
    ann.come_back()
    assert (ann.hand, ida.hand) == (dealt, "")


@pytest.mark.parametrize("who_agrees", ["the host", "the box", "nobody"])
def test_the_name_of_a_sleeping_phone_is_taken_only_with_a_yes(box, who_agrees):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    box.start(BLUFF, 3)
    dealt = bob.hand
    quit_game(box)
    bob.leave()
    new = box.phone("bob")
    assert ("has a phone already" in new.text, "Yes, let it in" in cat.menu) == (True, False)
    assert "Let it in?" in ann.text
    assert ("Yes, let it in" in ann.menu, "New phone" in ann.menu) == (True, False)
    if who_agrees == "the box":
        box.choose("Phones")
        box.choose("New phone")
    else:
        ann.choose("Yes, let it in" if who_agrees == "the host" else "No")
    bob.come_back()
    ann.choose("Continue")
    assert (bob.hand, new.hand) == ((dealt, "") if who_agrees == "nobody" else ("", dealt))


def test_the_name_of_a_player_on_a_button_is_taken_in_a_game_only_with_a_yes(box):
    box.sit("Grandma", 1)
    box.start(BLUFF, 3)
    new = box.phone("Grandma")
    assert new.hand == ""
    game_menu(box, "New phone")
    assert new.hand == hands(box)[1]


def test_somebody_with_no_button_and_no_phone_is_asked_for_one(box):
    box.sit("Grandma", 1)
    box.start(BLUFF, 3)
    dealt = hands(box)[1]
    box.restart()
    box.sit("Ada", 5)
    box.sit("Ada", 1)
    box.choose("Continue")
    assert "Waiting for Grandma" in box.text
    box.choose("Use a button")
    press(box, 2, 6)  # the first is another player's
    assert hands(box)[6] == dealt
    box.hold(1, seconds=2)
    assert "Grandma\nOthers, look away!" in box.text


def test_a_second_tap_does_not_show_a_hand_before_the_others_have_turned_away(box):
    box.start(3, 2)
    for seat in (1, 2):
        peek(box, seat)
        box.wait(1)
        box.release(seat)
    box.wait(1)
    box.press(1)
    box.hold(1, seconds=1.1)
    assert "look away" in box.text
    box.wait(0.5)
    assert "Your cards" in box.text
