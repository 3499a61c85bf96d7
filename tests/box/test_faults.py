"""Loose wires, full disks, power cuts and long nights."""

import errno
import os

import pytest

from helpers.table import heard


def test_a_glitch_on_the_bus_costs_nothing(box):
    box.start(players=3, deck="DP")
    box.wait_for_card()
    box.faults.glitch_panel()
    assert box.wait_for_card().card == "P"
    assert "ZHDUN" in box.text
    assert heard(box, "panel") == []


def test_a_panel_that_browned_out_gets_its_picture_back(box):
    box.start(players=3, deck="DP")
    box.wait_for_card()
    box.faults.plug_panel()
    assert box.pixels.getbbox() is None
    box.wait_for_card()
    assert box.pixels.getbbox()


def test_a_still_picture_returns_by_itself(box):
    menu = box.pixels
    box.faults.plug_panel()
    assert box.pixels.getbbox() is None
    box.wait(5)
    assert box.pixels == menu


def test_without_the_panel_lamps_and_buzzer_give_the_verdict_and_no_card_is_dealt(box):
    box.start(players=3, deck="TD")
    box.wait_for_card()
    box.faults.unplug_panel()
    box.slap({1: 0.2, 3: 0.3, 2: 0.4})
    assert box.lamps == {2}
    assert box.beeps[-1][0] > box.now - 1
    box.wait(120)
    assert len(heard(box, "card")) == 1
    box.faults.plug_panel()
    assert box.wait_for_card(within=1).card == "D"


def test_paper_cards_go_on_without_the_panel(box):
    box.start(players=3, way="paper")
    box.faults.unplug_panel()
    for _ in range(2):
        box.wait_for_card()
    assert box.lamps == {2}
    box.slap({1: 0.8, 2: 0.9, 3: 1.0})
    assert box.lamps == {3}


def test_after_ten_idle_minutes_the_panel_is_off_and_the_waking_press_does_nothing_else(box):
    menu = box.text
    box.wait(600)
    assert box.pixels.getbbox() is None
    box.press("centre")
    assert box.text == menu


def test_lamps_sleep_and_wake_with_the_panel(box):
    box.start(players=3, way="paper")
    box.wait_for_card()
    box.slap({2: 0.5})
    box.wait(600)
    assert (box.text, box.lamps) == ("", set())
    box.press(2)
    assert box.lamps == {2}
    assert "false slap" in box.text


def test_a_chattering_line_is_named_and_the_others_play_on(box):
    box.start(players=3, deck="T")
    box.faults.chatter(2, seconds=0.5)
    box.wait_for("noisy")
    assert "Button 2" in box.text
    box.wait_for_card()
    box.faults.chatter(2, seconds=0.5)
    box.slap({3: 0.2, 1: 0.2003})
    assert box.verdict.order == [{3}, {1}]


def test_the_start_of_chatter_is_no_false_slap(box):
    box.start(players=3, deck="D")
    box.wait_for_card()
    box.faults.chatter(2, seconds=0.5)
    box.wait_for("noisy")
    assert box.verdict is None


def test_an_unexpected_error_is_logged_and_shown_and_the_game_goes_on(box):
    box.start(players=3, deck="DP")
    box.wait_for_card()
    card = box.wait_for_card()
    box.faults.crash()
    box.wait_for("Something broke")
    box.press("centre")
    assert "InjectedError" in (box.data / "errors.log").read_text(encoding="utf-8")
    box.choose("Continue")
    assert box.wait_for_card() == card


@pytest.mark.parametrize("way", ["deals", "paper"])
def test_after_a_power_cut_the_game_goes_on_from_its_last_move(box, way):
    box.start(players=[2, 3, 6], way=way, deck="D")
    box.wait_for_card()
    box.slap({6: 0.4})
    counts = box.counts
    box.restart()
    box.choose("Continue")
    assert box.counts == counts
    assert "Player 6" in box.text


def test_a_save_that_breaks_the_rules_is_set_aside_with_a_notice(box):
    box.start(players=3)
    save = box.data / "game.jsonl"
    header = save.read_text("utf-8").splitlines()[0]
    save.write_text(header + '\n{"by": 2, "move": "flip"}\n', "utf-8")
    box.restart()
    if "Continue" in box.text:
        box.choose("Continue")
    assert "set aside" in box.text
    box.wait_for("Play")
    assert "Continue" not in box.text
    assert any('"by": 2' in path.read_text(encoding="utf-8") for path in box.data.glob("game*"))


def test_a_full_disk_gives_one_notice_and_play_goes_on_and_is_saved_later(box, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        box.start(players=3, deck="DPUTZ")
        box.wait_for("disk is full")
        box.wait_for_card()
        since = box.now
        for _ in range(3):
            box.wait_for_card()
        assert box.now - since < 8
    box.wait_for_card()
    counts = box.counts
    box.restart()
    assert box.counts == counts
