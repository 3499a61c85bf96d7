"""From power-on to a game with no keyboard, and the settings on the box."""

import tomllib

import pytest

from helpers.table import NO_ARROWS, game_menu, heard


def go(box, *labels):
    for label in labels:
        box.choose(label)


def saved_settings(box):
    return tomllib.loads((box.data / "settings.toml").read_text(encoding="utf-8"))


def test_people_join_at_any_seats_and_the_best_laugh_starts(box):
    go(box, "Play", "Trololo", "Box deals")
    for seat in (7, 2, 7, 4):
        box.press(seat)
    assert box.lamps == {2, 4, 7}
    box.press("centre")
    box.choose("No bots")
    assert "laugh" in box.text
    box.press(4)
    assert box.wait_for_card().seat == 4
    assert box.counts == {2: 16, 4: 15, 7: 16}


def test_one_person_plays_with_bots(box):
    go(box, "Play", "Trololo", "Box deals")
    box.press(2)
    box.press("centre")
    go(box, "3 bots", "Sleepy")
    box.press("centre")
    box.wait_for_card()
    start = heard(box, "start")[0]
    assert (start["seats"], start["bots"]) == ([1, 2, 3, 4], [1, 3, 4])


def test_too_few_and_too_many_are_refused_with_the_reason(box):
    go(box, "Play", "Who Beats Whom?", "Paper cards")
    box.press(1)
    box.press("centre")
    assert "At least 2" in box.text
    for seat in (2, 3, 4, 5):
        box.press(seat)
    assert "only 4" in box.text
    assert box.lamps == {1, 2, 3, 4}


def test_a_box_with_only_seats_and_the_centre_is_fully_usable(box):
    box.restart(pins={"seats": [4, 5], **NO_ARROWS})
    box.press("centre", hold=1)
    box.press("centre", hold=1)
    box.press("centre")
    box.press("centre", hold=1)
    assert "Who is playing?" in box.text
    for button in (1, 2, "centre", 2):
        box.press(button)
    box.wait_for("Deal 25")
    game_menu(box, "Quit")
    assert "Continue" in box.text


def test_seat_buttons_step_through_menus_where_arrows_are_not_wired(box):
    box.press(1)
    box.press(1)
    box.press("centre")
    assert "Играть" in box.text
    assert saved_settings(box)["language"] == "ru"


def test_a_game_that_was_quit_can_be_continued(box):
    box.start(players=3, deck="DP")
    box.wait_for_card()
    card = box.wait_for_card()
    game_menu(box, "Quit", "Continue")
    assert box.wait_for_card() == card


def test_how_to_play_leafs_to_its_end(box):
    go(box, "Play", "Trololo", "How to play")
    pages = []
    while "Box deals" not in box.text:
        pages.append(box.text)
        box.press("centre")
    assert len(set(pages)) == 7


def test_everyday_settings_last(box):
    go(box, "Settings", "Sound", "Paper pace", "2 s", "Slap window", "1 s", "Hide the word")
    box.restart()
    assert saved_settings(box) == {
        "language": "en",
        "sound": False,
        "pace": 2.0,
        "window": 1.0,
        "hide_word": True,
    }
    box.press("right")
    assert box.beeps == []


def test_an_owner_sets_their_own_deck_and_memo_cards(box):
    go(box, "Settings", "Rules", "Deck", "12 of each", "Word order", "Pepe", "Uzbagoysya", "Doge")
    box.press("centre")
    go(box, "Memo card", "Trololo", "Back")
    rules = saved_settings(box)["rules"]
    assert (rules["copies"], rules["words"]) == (12, "TPUDZ")
    assert (rules["beats"]["T"], set(rules["beats"]["Z"])) == ("D", set("DPT"))
    box.start(players=2, way="paper")
    box.wait_for_card()
    assert box.wait_for_card().word == "P"
    assert box.counts == {1: 29, 2: 29}


def test_a_bad_settings_file_is_shown_and_the_box_starts_anyway(box):
    (box.data / "settings.toml").write_text('language = "en"\nsuond = false\n', encoding="utf-8")
    box.restart()
    assert "suond" in box.text
    assert "sound" in box.text
    box.wait_for("Play")


@pytest.mark.parametrize("name", ["{seat}", "<b>%s\\n</b>", "ЩЩЩЩЩЩЩЩЩЩЩЩ"])
def test_names_stay_text(box, name):
    box.restart(names=[name])
    box.start(players=2, deck="D")
    box.wait_for_card()
    box.slap({1: 0.3})
    assert name in box.text


def test_switching_off_leaves_everything_dark(box):
    go(box, "Switch off", "Switch off")
    assert "plug" in box.text
    box.wait(5)
    assert (box.text, box.lamps) == ("", set())


def test_of_two_items_with_one_label_the_one_under_the_cursor_is_taken(box):
    go(box, "Settings", "Rules", "Memo card")
    box.press("right")
    assert "Trololo\nbeats Doge" in box.text
    box.press("centre")
    assert "Doge\nbeats Trololo" in box.text
    assert saved_settings(box)["rules"]["beats"]["T"] == "Z"
