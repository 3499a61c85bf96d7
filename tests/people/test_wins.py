"""Every win goes to the person who earned it, once."""

import pytest

from helpers.people import BLUFF, hands, party, power_cut, quit_game, wait_until, win_on_paper
from helpers.table import game_menu, heard, press


@pytest.mark.parametrize("continued", [True, False])
def test_a_win_at_the_result_survives_a_cut_and_a_swap(box, continued):
    box.restart(names=["Grandma", "Ada", "Bo"])
    win_on_paper(box, 1)
    assert "Winner!\nGrandma" in box.text
    box.restart()
    box.sit("Grandma", 2)
    box.sit("Ada", 1)
    if continued:
        box.choose("Continue")
        assert "Winner!\nGrandma" in box.text
        press(box, "centre", "centre", then=1.1)
    box.start(BLUFF, 3)
    assert box.wins == {"Grandma": 1, "Ada": 0, "Bo": 0}


def test_somebody_who_scans_in_the_middle_of_a_saved_game_plays_on(box):
    box.sit("Ann", 1)
    box.start(BLUFF, 3)
    quit_game(box)
    ann = box.phone("Ann")
    ann.choose("Continue")
    assert (ann.hand, "Doge" in ann.menu) == (hands(box)[1], True)
    quit_game(box)
    ann.choose("Rematch")
    ann.choose("New game")
    box.wait(2)
    assert heard(box, "start")[-1]["seats"] == [1, 2, 3]


def test_a_guest_takes_nothing_of_an_unnamed_players(box):
    win_on_paper(box, 1)
    box.start(BLUFF, 3)
    box.restart()
    guest = box.phone("Guest")
    guest.choose("Continue")
    assert (box.wins, guest.hand) == ({"Player 1": 1, "Player 2": 0, "Player 3": 0}, "")


def test_a_rematch_deals_to_people_where_they_sit_now(box):
    box.restart(names=["Grandma", "Ada", "Bo"])
    win_on_paper(box, 2)
    box.restart()
    box.sit("Grandma", 6)
    box.choose("Rematch")
    box.wait(2)
    assert heard(box, "start")[-1]["seats"] == [2, 3, 6]


@pytest.mark.parametrize("how", ["his phone is gone", "he taps Leave", "he had a button"])
def test_whoever_has_gone_home_cannot_win_and_is_left_out_of_the_rematch(box, how):
    ann, bob = party(box, "Ann", "Bob")
    chris = box.sit("Chris", 3) if how == "he had a button" else box.phone("Chris")
    box.start(3, 3, "paper")
    if how == "he taps Leave":
        chris.go_home()
    else:
        chris and chris.leave()
        game_menu(box, "Go on without", "Chris")
    bob.choose("Bob is left with the Doge")
    bob.choose("Yes")
    while "Rematch" not in ann.menu:
        ann.choose("Next")
    assert box.wins == {"Ann": 1, "Bob": 0, "Chris": 0}
    ann.choose("Rematch")
    assert "Chris" not in box.tv.text
    ann.choose("All here")
    ann.choose("Ann")
    box.wait(2)
    assert heard(box, "start")[-1]["seats"] == [1, 2]


def test_the_host_can_untick_anybody(box):
    ann, bob, _ = party(box, "Ann", "Bob", "Chris")
    for label in ("Play", "Here, Doge!", "Box deals", "Play without Chris"):
        ann.choose(label)
    assert (bob.menu, box.lamps) == (["I'm out"], {1, 2})


def test_an_empty_room_is_asked_after_two_matches_and_wins_nothing(box):
    box.restart(rules={"short": True})
    box.start(2, 3, deck="TZ")
    box.wait(200)
    assert ("Still playing?" in box.text, len(heard(box, "card"))) == (True, 2)
    box.wait_for("Winner!", within=200)  # which says that somebody is there, but slaps nothing
    press(box, "centre", "centre", then=1.1)
    assert box.wins == {}


def test_a_win_that_a_stand_in_finished_stays_nobodys_when_its_player_is_back(box):
    box.restart(rules={"short": True})
    ann, bob = party(box, "Ann", "Bob")
    box.start(2, 2, deck="D")
    box.wait_for_card()
    ann.slap(0.2)  # a false slap, after which Bob runs out of cards first
    box.wait(3)
    bob.leave()
    wait_until(box, lambda: "Let a bot play" in ann.menu)
    ann.choose("Let a bot play")
    box.wait_for("Winner!\nBob", within=600)
    power_cut(box, ann, bob)
    ann.choose("Continue")
    assert box.wins == {"Ann": 0, "Bob": 0}


def test_an_unnamed_winner_who_loses_their_button_hands_the_win_to_nobody(box):
    box.sit("Ann", 1)
    box.start(6, 3, "paper")
    press(box, 2, "centre", "centre", then=1.1)
    box.start(6, 3)
    game_menu(box, "Quit")
    box.sit("Ann", 2)
    box.choose("Continue")
    box.restart()
    box.sit("Ann", 4)
    box.start(6, (1, 2, 3, 4), "paper")
    box.sit("Grandma", 1)
    box.sit("Grandpa", 2)
    assert +box.wins == {"Player 2": 1}
