"""Доге, ко мне! and Пепе, я не вру! with paper cards, through the pins."""

import pytest

from helpers.table import NO_ARROWS, game_menu, heard, power_cut, press, set_up_pages, undo


@pytest.mark.parametrize(
    ("mode", "players", "copies", "told"),
    [
        (3, 4, 10, ["Take 9 Doge", "10 cards each, or one more", "Player 2 draws first"]),
        (3, 7, 12, ["Take 11 Doge", ", 7 cards each"]),
        (6, 5, 10, ["deal 10 cards each.\n", "Player 2 opens"]),
        (6, 8, 14, ["deal 8 cards each", "the 6 left over"]),
    ],
)
def test_the_set_up_fits_the_table_and_the_deck(box, mode, players, copies, told):
    box.restart(rules={"copies": copies})
    box.start(mode=mode, players=players, way="paper", first=2)
    pages = set_up_pages(box)
    assert [words for words in told if words not in pages] == []


def test_from_the_menu_to_the_forfeit_and_the_rematch(box):
    for label in ("Play", "Here, Doge!", "Paper cards"):
        box.choose(label)
    press(box, 2, 5, 6, "centre")
    assert "Who has a pet?" in box.text
    press(box, 5, then=1.5)
    press(box, "centre", "centre")
    assert "Player 5 draws first" in box.text
    press(box, "centre", 6, "centre", then=1.1)
    assert "Player 6\nAct the dog" in box.text
    assert box.lamps == {6}
    press(box, "centre", then=1.1)
    result = heard(box, "result")[-1]
    assert (result["winners"], result["losers"], result["scores"]) == ([2, 5], [6], [0, 0, 1])
    press(box, "centre")
    box.choose("Rematch")
    assert "Who has a pet?" in box.text


@pytest.mark.parametrize(("mode", "glance"), [(3, "Draw from your left"), (6, "Believe")])
def test_the_rules_stay_in_view_through_a_knock_a_read_a_pause_and_a_power_cut(box, mode, glance):
    box.start(mode=mode, players=3, way="paper")
    press(box, 1, 2)
    assert glance in box.text
    press(box, "centre")
    assert "1/" in box.text
    for _ in range(int(box.text.splitlines()[0].removeprefix("1/"))):
        box.press("centre")
    game_menu(box, "Pause")
    press(box, "centre")
    assert glance in box.text
    power_cut(box, then=1.5)
    assert glance in box.text
    game_menu(box, "Counts")
    assert "cannot see" in box.text
    assert not heard(box, "result")


def test_the_wrong_loser_can_be_let_off(box):
    box.restart(pins=NO_ARROWS)
    box.start(mode=3, players=2, way="paper")
    press(box, 1, "centre")
    undo(box)
    press(box, 2, "centre")
    assert box.counts == {1: 0, 2: 1}


@pytest.mark.parametrize(("mode", "said"), [(3, "изображай собаку"), (6, "Победа!")])
def test_a_game_in_russian(box, mode, said):
    box.restart(language="ru")
    box.start(mode=mode, players=(3, 4, 8), way="paper")
    press(box, 8, "centre")
    assert said in box.text
    assert "Игрок 8" in box.text
