"""test_plug_ins.py runs these where vote.py is installed."""

import pytest


def test_each_is_asked_once_in_any_order(box):
    ann = box.phone("Ann")
    box.start(mode=300, players=3)
    assert box.view(None).actors == (1, 2, 3)
    box.answer(3, "vote D")
    assert box.question(3) is None
    assert ann.menu == ["Trololo", "Doge"]
    ann.choose("Trololo")
    box.answer(2, "vote D")
    assert box.view(None).votes == {3: "D", 1: "T", 2: "D"}


@pytest.mark.parametrize("secret", [False, True])
def test_the_panel_serves_them_one_after_another(box, secret):
    box.restart(rules={"short": secret})
    box.start(mode=300, players=2)
    for seat in (1, 2):
        box.wait(3)
        if secret:
            box.hold(seat, seconds=1)
        if not secret or "\nDoge\n" not in box.text:  # a secret's cursor starts anywhere
            box.press("right")
        box.wait(1)
        box.press("centre")
        if secret:
            box.release(seat)
    assert box.view(None).votes == {1: "D", 2: "D"}


def test_a_long_row_of_backs_is_picked_by_place(box):
    box.start(mode=300, players=4)
    assert [offer.label for offer in box.question(1).offers] == [*"123456789", "No"]
    for shown in ("No", "9/9", "8/9"):
        box.press("left")
        assert shown in box.text
    box.wait(1)
    box.press("centre")
    assert box.view(None).votes == {1: "8"}


def test_a_race_of_bots_that_never_press_still_ends(box):
    box.start(mode=300, players=2, bots=[1, 2])
    box.wait(10)
    assert box.view(None).result.winners in ((1,), (2,))


def test_its_race_ends_in_a_photo_finish_when_a_phone_is_there(box):
    box.phone("Ann")
    box.start(mode=300, players=2)
    for seat in (1, 2):
        box.answer(seat, "vote T")
    box.wait(2)
    box.slap({2: 0.5, 1: 0.7})
    box.wait_for("Slap order", within=1)
    assert box.view(None).result.winners == (2,)


def test_its_setting_is_in_the_menu_and_is_kept(box):
    for label in ("Settings", "Face", "Dog"):
        box.choose(label)
    box.restart()
    box.start(mode=300, players=2)
    for seat in (1, 2):
        box.answer(seat, "vote T")
    box.wait(2)
    assert box.text == "Dog"
