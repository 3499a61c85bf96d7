"""Naming people on the box, and what follows them from seat to seat."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from helpers.monkey import mash
from helpers.table import NO_ARROWS, game_menu, heard, press
from trololo.people.names import ALPHABETS, FAMILY, FIRST_NAMES, BadName, good_name
from trololo.people.roster import MOST_PEOPLE

SAMPLES = Path(__file__).parents[1] / "storage/samples"


def choose(box, *labels):
    for label in labels:
        box.choose(label)


def to_main_menu(box):
    while "Play" not in box.menu:
        box.press("back")


def sit(box, seat, *labels):
    to_main_menu(box)
    choose(box, "People", "Who sits where")
    box.press(seat)
    choose(box, *labels)
    box.wait(1.1)
    to_main_menu(box)


def win(box, seat):
    box.start(mode=6, players=3, way="paper")
    press(box, seat, "centre", "centre", then=1.1)


def board(box, page=0):
    box.restart()
    box.choose("Scoreboard")
    press(box, *["centre"] * page, then=0)
    lines = box.text.splitlines()[2:-1]
    box.press("back")
    return dict(zip(lines[::2], map(int, lines[1::2]), strict=True))


def names(box):
    return box._box.locale.names


def test_names_come_from_the_lists_or_letter_by_letter_and_outlast_a_power_cut(box):
    sit(box, 1, "Family", "Grandma")
    sit(box, 2, "First names", "M", "Mia")
    sit(box, 4, "Spell it", "B", "o", "Space", "АБВ…", "Я", "я", "Erase", "н", "Done")
    box.restart()
    assert names(box) == ("Grandma", "Mia", "", "Bo Ян")


def test_a_box_with_no_arrows_can_name_people(box):
    box.restart(pins=NO_ARROWS)
    choose(box, "People", "Who sits where")
    box.press(2)
    choose(box, "Spell it", "A", "b", "Done")
    assert names(box) == ("", "Ab")


def test_back_erases_a_letter_and_then_leaves_and_a_full_name_offers_no_more(box):
    choose(box, "People", "Who sits where")
    box.press(1)
    box.choose("Spell it")
    press(box, *["centre"] * 11, then=0)
    assert "a" in box.menu
    box.press("centre")
    assert box.menu == ["Cancel", "Erase", "Done"]
    press(box, *["back"] * 12, then=0)
    assert "A" in box.menu
    box.press("back")
    assert "Family" in box.menu
    assert names(box) == ()


def test_a_hasty_press_takes_nobody_from_another_seat(box):
    box.restart(names=["Al", "Bo"])
    choose(box, "People", "Who sits where")
    press(box, 2, "centre", then=1.1)
    press(box, 3, "centre", "back")
    assert names(box) == ("Al", "Bo")


def test_people_can_be_named_while_they_join(box):
    choose(box, "Play", "Trololo", "Paper cards")
    press(box, 1, 3, "right", 3)
    choose(box, "Family", "Dad")
    box.wait(1.1)
    box.press("centre")
    assert "[Dad]" in box.text
    assert box.lamps == {1, 3}
    press(box, "centre", 3)
    assert box.text.splitlines() == ["Dad", "goes first"]


def test_wins_and_slaps_follow_a_person_to_another_seat(box):
    sit(box, 1, "Family", "Mum")
    win(box, 1)
    box.start(mode=2, players=2, deck="T")
    box.wait_for_card()
    box.slap({1: 0.21, 2: 0.4})
    box.restart()
    sit(box, 3, "Mum")
    win(box, 3)
    assert board(box) == {"Mum": 2, "Player 1": 0, "Player 2": 0, "Player 3": 0}
    assert board(box, page=1) == {"Mum": 210, "Player 2": 400}
    box.choose("Scoreboard")
    assert box.lamps == {3}


def test_a_new_name_keeps_what_its_seat_has_won_but_a_known_person_does_not_take_it(box):
    sit(box, 5, "Family", "Dad")
    win(box, 1)
    win(box, 2)
    sit(box, 1, "Family", "Mum")
    sit(box, 2, "Dad")
    assert board(box) == {"Mum": 1, "Player 2": 1, "Player 3": 0}


def test_a_win_that_is_counted_late_goes_to_whoever_played(box):
    sit(box, 1, "Family", "Mum")
    box.start(mode=6, players=3, way="paper")
    press(box, 1, "centre", then=1.1)
    box.restart()
    sit(box, 1, "Family", "Dad")
    assert board(box) == {"Mum": 1, "Player 2": 0, "Player 3": 0}


@pytest.mark.parametrize(("gone", "left"), [("Al", {"Bo": 0, "Cy": 0}), ("Bo", {"Al": 1, "Cy": 0})])
def test_a_win_that_is_not_yet_counted_goes_with_the_person_who_is_removed(box, gone, left):
    box.restart(names=["Al", "Bo", "Cy"])
    box.start(mode=6, players=3, way="paper")
    press(box, 1, "centre", then=1.1)
    box.restart()
    choose(box, "People", gone, "Remove")
    box.wait(1)
    box.press(1)
    assert board(box) == left


def test_renaming_keeps_the_wins_and_refuses_somebody_elses_name(box):
    box.restart(names=["Al", "Alf"])
    win(box, 1)
    to_main_menu(box)
    choose(box, "People", "Al", "Rename", "Spell it", "f", "Done")
    assert "Somebody else is called Alf" in box.text
    box.press("centre")
    choose(box, "Family", "Uncle")
    assert board(box) == {"Uncle": 1, "Alf": 0, "Player 3": 0}
    assert names(box) == ("Uncle", "Alf")


def test_removing_takes_a_seats_button_and_the_setting_does_not_bring_them_back(box):
    box.restart(names=["Al"])
    win(box, 1)
    to_main_menu(box)
    choose(box, "People", "Al", "Remove")
    box.press("centre")
    choose(box, "Al", "Remove")
    box.press(2)
    assert box.menu == ["Who sits where", "Back"]
    assert board(box) == {"Player 2": 0, "Player 3": 0}
    assert names(box) == ("",)


def test_an_old_scoreboard_opens_under_the_names_of_the_setting(box):
    shutil.copy(SAMPLES / "scores-v1.jsonl", box.data / "scores.jsonl")
    box.restart(names=["Маша"])
    assert board(box) == {"Маша": 3, "Player 4": 2}
    assert box._box.stage.roster.at(1).score.slowest == 1_340_000_000


def test_a_change_to_the_setting_moves_people_and_leaves_other_seats_alone(box):
    box.restart(names=["Al", "Bo"])
    win(box, 1)
    sit(box, 3, "Family", "Dad")
    box.restart(names=["Bo", "Al"])
    assert names(box) == ("Bo", "Al", "Dad")
    assert board(box) == {"Al": 1, "Bo": 0, "Dad": 0}
    box.restart(names=[])
    assert names(box) == ("", "", "Dad")


def test_two_seats_with_one_name_in_the_setting_stay_two_people(box):
    box.restart(names=["Sam", "Sam"])
    win(box, 2)
    box.restart()
    box.choose("Scoreboard")
    assert box.text.splitlines()[2:6] == ["Sam", "1", "Player 3", "0"]
    assert box.text.count("Sam") == 2


def test_a_board_of_more_than_eight_goes_on_to_another_page(box):
    for evening in range(3):
        box.restart(names=[f"{letter}{evening}" for letter in "ABC"])
        win(box, 1)
    assert (len(board(box)), len(board(box, page=1))) == (8, 1)


@pytest.mark.parametrize("name", ["x" * 13, "🙂", "●", "\ud800", "Bоt 1", "ИГРОК 5", "PIayer 2"])
def test_a_name_that_cannot_be_shown_or_is_the_boxs_own_is_refused(box, name):
    with pytest.raises(BadName):
        box.sit(name, 1)
    assert names(box) == ()
    assert box.phone(name).menu == []


def test_a_stress_mark_is_no_part_of_a_name_wherever_it_is_typed(box):
    box.restart(names=["Са\u0301ша"])
    assert "Play" in box.menu, "there is no complaint"
    box.sit("Да\u0301ша", 2)
    box.phone("Ма\u0301ша")
    assert names(box) == ("Саша", "Даша", "Маша")


def test_a_misspelt_name_is_corrected_on_the_phone_and_a_phone_can_leave(box):
    ann, bob = box.phone("Anm"), box.phone("Bob")
    win(box, 1)
    ann.rename("bob")
    assert "Somebody else is called bob" in ann.text
    ann.rename("Ann")
    assert (box.wins["Ann"], "Ann" in bob.text, "Anm" in bob.text) == (1, True, False)
    ann.go_home()
    box.wait(3)
    assert ("Ann" in bob.text, ann.menu, box.wins["Ann"]) == (False, [], 1)


def test_names_that_start_alike_are_told_apart_while_joining(box):
    box.restart(names=["Grandma", "Grandpa"])
    choose(box, "Play", "Trololo", "Box deals")
    press(box, 1, 2)
    assert {"Gm", "Gp"} <= set(box.text.splitlines())


def test_case_and_spaces_make_no_second_person_and_the_roster_has_a_limit(box):
    box.sit(" Е\u0308жик  2 ", 1)
    box.sit("ёЖИК 2", 2)
    assert names(box) == ("", "Ёжик 2")
    for number in range(MOST_PEOPLE - 1):
        box.sit(f"P{number}", 3)
    with pytest.raises(BadName, match="Remove one"):
        box.sit("One more", 3)


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_listed_name_can_be_taken_and_is_under_its_letter(language):
    first = FIRST_NAMES[language]
    assert all(good_name(name) == name for name in FAMILY[language] + first)
    initials = [ALPHABETS[language].index(name[0]) for name in first]
    assert initials == sorted(initials)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_mashing_in_the_people_menu_leaves_a_roster_that_opens_whole(box, language):
    box.restart(language=language, names=["Щ" * 12, "{0}"])
    rng = Random(language)
    for _ in range(3):
        box.choose("People" if "People" in box.menu else "Игроки")
        mash(box, rng, [1, 2, 3], True, 60)
        box.wait(1)
        roster = box._box.stage.store.roster
        box.restart()
        assert box._box.stage.store.roster == roster


# The rematch.


def rematch_after_power_cut(box, *buttons):
    box.restart()
    started = len(heard(box, "start"))
    press(box, *buttons)
    box.wait(2)
    assert len(heard(box, "start")) == started + 1
    return heard(box, "start")[-1]


def test_a_family_is_two_presses_from_a_rematch(box):
    box.restart(names=["Al"])
    assert "Rematch" not in box.menu
    win(box, 1)
    assert rematch_after_power_cut(box, "right", "centre") == heard(box, "start")[0]


def test_a_game_that_nobody_has_won_costs_a_third_press(box):
    box.restart(names=["", "Al"])
    box.start(mode=2, players=(2, 5, 6), bots=[6], level=3)
    box.wait_for_card()
    assert rematch_after_power_cut(box, "right", "centre", "centre") == heard(box, "start")[0]
    assert json.loads((box.data / "game.jsonl").read_text().splitlines()[0])["level"] == 3


def test_a_table_with_no_names_has_its_rematch_in_the_same_place(box):
    win(box, 1)
    assert rematch_after_power_cut(box, "right", "centre") == heard(box, "start")[0]


def test_a_rematch_takes_todays_house_rules_and_the_advice_that_the_table_took(box):
    box.restart(names=["Al"])
    choose(box, "Play", "Calm Down and Run!", "Paper cards")
    press(box, 1, 2, 3, 4, 5, "centre", "centre", "centre", "centre", then=0.1)
    box.wait(2)
    game_menu(box, "Quit")
    box.restart(names=["Al"], rules={"copies": 12})
    rematch_after_power_cut(box, "right", "centre")
    options = json.loads((box.data / "game.jsonl").read_text().splitlines()[0])["options"]
    assert (options["copies"], options["ratchet"]) == (12, True)


def test_a_rematch_asks_who_is_playing_if_a_button_has_gone(box):
    win(box, 1)
    box.restart(pins={"seats": [4, 5], "lamps": [19, 20]})
    box.choose("Rematch")
    assert ("Who is playing?" in box.text, box.lamps) == (True, {1, 2})


def test_a_name_that_only_looks_like_another_is_refused_and_the_table_stays_up(box):
    _, bob = box.phone("Ann"), box.phone("Bob")
    assert "Phones" in box.menu
    box.start(6, 3)
    bob.rename("\u0410nn")
    assert (bob.hand, names(box)[:2]) == (box.view(2).hand, ("Ann", "Bob"))
