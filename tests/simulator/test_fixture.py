"""The `box` fixture itself, as another project meets it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from helpers.table import game_menu, heard
from trololo.errors import Problem
from trololo.stage.buttons import Buttons
from trololo_sim.testing import SimulatedBox

DOCS = Path(__file__).parents[2] / "docs/develop/testing.md"

OTHERS = """
import sys

def test_that_needs_no_box():
    ours = {name for name in sys.modules if name.startswith(("trololo", "PIL", "gpiozero"))}
    assert ours == {"trololo_sim", "trololo_sim.pytest_plugin"}

def test_that_fails(box):
    box.start(deck="D")
    box.wait_for_card()
    assert box.lamps == {8}
"""


def test_an_empty_project_gets_the_fixture_at_no_cost_and_a_failure_shows_the_panel(tmp_path):
    example = re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.S)[1]
    (tmp_path / "test_theirs.py").write_text(OTHERS + example, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "pytest", "-q"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
    assert "1 failed, 2 passed" in said
    assert "FAILED test_theirs.py::test_that_fails" in said
    assert "██" in said
    assert '{"event": "card", "seat": 1, "word": "T", "card": "D"' in said


def test_the_die_can_be_loaded(box):
    box.load_die(6, 6, 2)
    box.choose("Die")
    for _ in range(3):
        box.press("centre")
        box.wait(2)
    assert [event["face"] for event in box.events if event["event"] == "roll"] == [6, 6, 2]


@pytest.mark.parametrize(
    ("misuse", "error", "cause"),
    [
        (lambda box: box.start(players=9), Problem, "2 to 8 players, not 9"),
        (lambda box: box.start(way="cards"), Problem, "'deals' or 'paper'"),
        (lambda box: box.start(bots=[7]), Problem, "seat 7 is not at the table"),
        (lambda box: box.start(deck="TX"), ValueError, "not of 'X'"),
        (lambda box: (box.start(deck="T" * 11), box.wait(5)), ValueError, "cannot stack"),
        (lambda box: box.load_die(7), ValueError, "1 to 6, not 7"),
        (lambda box: box.press("up"), ValueError, "no button 'up'"),
        (lambda box: box.restart(suond=False), ValueError, "sound"),
        (lambda box: box.slap({1: 0}), ValueError, "too late"),
        (lambda box: box.choose("Dice"), AssertionError, "no menu item 'Dice'"),
        (lambda box: box.wait_for("Dice"), AssertionError, "did not say 'Dice'"),
        (lambda box: box.wait_for_card(), AssertionError, "no card appeared"),
    ],
)
def test_misuse_names_its_cause(box, misuse, error, cause):
    with pytest.raises(error, match=cause):
        misuse(box)


def test_a_firmware_that_bares_a_secret_fails_the_test(box, monkeypatch):
    monkeypatch.setattr(Buttons, "holds", lambda hands, button: True)
    with pytest.raises(AssertionError, match="secret shows without its button"):
        box.start(mode=6), box.wait(20)


def test_a_panel_can_be_missing_from_the_start(box):
    box.faults.unplug_panel()
    box.restart()
    assert (box.text, box.events[-1]) == ("", {"event": "panel", "present": False})
    box.faults.plug_panel()
    box.wait_for("Play", within=1)


@pytest.mark.parametrize("label", ["Play", "Die"])
def test_choosing_wakes_a_box_that_is_asleep(box, label):
    box.wait(600)
    box.choose(label)
    assert "Self-test" not in box.menu
    assert bool(box.menu) == (label == "Play")


def test_choosing_steps_with_a_button_that_is_not_stuck(box):
    box.restart(held=["right", 1])
    box.choose("Settings")
    assert "Sound" in box.menu


def test_a_wire_can_chatter_all_night(box):
    box.faults.chatter(2, seconds=36_000)
    box.wait_for("noisy")


def test_a_loaded_face_is_not_used_up_by_a_roll_that_an_undo_brings_back(box):
    box.load_die(1, 2, 3)
    box.start(mode=4, way="paper")
    for undo in (True, False, False):
        box.wait(2)
        box.press("centre")
        box.wait(6)
        if undo:
            game_menu(box, "Undo")
    assert [roll["face"] for roll in heard(box, "roll")][-1] == 2


def test_a_folder_of_ones_own_is_made_if_need_be_and_keeps_its_settings(tmp_path):
    with SimulatedBox(tmp_path / "new") as box:
        box.restart(language="ru")
    with SimulatedBox(tmp_path / "new") as box:
        assert "Проверка" in box.menu
