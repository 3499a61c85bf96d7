"""The self-test, from the menu and as `trololo doctor`."""

import re
import sys
from random import Random

import pytest

from helpers.traces import hum, levels
from trololo.cli import main
from trololo.cli.doctor import examine
from trololo.controls import Key
from trololo.units import MS, SECOND
from trololo_sim import panel
from trololo_sim.rig import VirtualRig

STARTER = {"seats": [4, 5], "left": False, "right": False, "back": False}


def answer(box, prompt, button, bounce=0.001):
    box.wait_for(prompt)
    box.press(button, bounce=bounce)
    return box.text


def begin(box, **changes):
    box.restart(pins=STARTER, **changes)
    box.choose("Self-test")
    return answer(box, "press it", "centre")


def test_a_sound_box_passes_with_each_bounce_measured(box):
    begin(box)
    assert "bounce 3.5 ms" in answer(box, "Button 1", 1, bounce=0.0035)
    answer(box, "Button 2", 2)
    for seat in (1, 2):
        box.wait_for("only one lit?")
        assert box.lamps == {seat}
        box.press("centre")
    answer(box, "hear", "centre")
    answer(box, "frame whole", "centre")
    box.wait_for("All is well")


def test_each_failure_names_its_cure(box):
    begin(box)
    assert "Move its wire to GPIO 4" in answer(box, "Button 1", 2)
    box.wait_for("press it")
    box.wait_for("Check its wires to GPIO 5")
    assert "GPIO 19" in answer(box, "only one lit?", 1)
    answer(box, "only one lit?", "centre")
    assert "GPIO 18" in answer(box, "hear", 1)
    assert "Set up my box" in answer(box, "frame whole", 1)
    answer(box, "5 faults", "centre")
    assert "Move its wire to GPIO 4" in box.text


def test_a_worn_switch_and_a_stuck_one_are_told_apart(box):
    begin(box, held=[2])
    assert "Replace its microswitch" in answer(box, "Button 1", 1, bounce=0.015)
    box.wait_for("always down")


def test_a_closed_line_is_a_fault_even_if_it_is_skipped(box):
    begin(box, held=[2])
    answer(box, "Button 1", 1)
    assert "always down" in answer(box, "Button 2", "centre")


def test_a_switch_wired_to_its_nc_tab_does_not_pass_by_opening(box):
    begin(box, held=[1])
    box.wait_for("Button 1")
    box.release(1)
    assert "not NC" in box.text


def test_hum_is_not_taken_for_bounce(box):
    begin(box)
    box.wait_for("Button 1")
    box.edges(1, levels([0.105, 0.405], hum(100, 1)))
    box.wait_for("bounce 0")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("khz", [400, 250, 160])
def test_the_bus_is_told_as_it_was_measured(box, monkeypatch, khz, driver, language):
    monkeypatch.setattr(panel, "BIT_TIME", 1_000_000 // khz)
    box.restart(language=language, panel={"driver": driver})
    box.choose("Self-test" if language == "en" else "Проверка")
    box.wait_for("I2C")
    assert int(re.search(r"(\d+)\s(kHz|кГц)", box.text)[1]) == pytest.approx(khz, rel=0.02)
    assert ("install.sh" in box.text) == (khz < 400)


def test_holding_the_centre_button_stops_it(box):
    begin(box)
    box.wait_for("Button 1")
    box.press("centre", hold=1)
    answer(box, "1 fault", "centre")
    assert "stopped" in box.text


def test_a_slow_bus_is_found_by_timing_a_frame(box, monkeypatch):
    monkeypatch.setattr(panel, "BIT_TIME", 10_000)
    box.choose("Self-test")
    box.wait_for("A frame takes 9")
    assert "Flash the card" in box.text


@pytest.fixture
def rig(tmp_path):
    (tmp_path / "settings.toml").write_text("[pins]\nseats = [4, 5]\n", encoding="utf-8")
    return VirtualRig(Random(0), tmp_path, Random(0))


def test_doctor_tells_it_in_the_terminal_when_the_panel_is_dead(rig, capsys):
    rig.panel.unplug()
    rig.press(Key.CENTRE, rig.clock.now() + 6 * SECOND, 80 * MS, 2 * MS)
    assert examine(rig.parts) == 1
    said = capsys.readouterr().out
    assert "FAIL  Panel: It does not answer" in said
    assert "Button 1 - press it" in said
    assert "ok    Button [centre]: bounce 2" in said
    assert "FAIL  Button 2: No press came. Check its wires to GPIO 5" in said


def test_doctor_names_a_busy_pin(rig, capsys):
    rig.chip.owners[5] = "w1-gpio"
    assert examine(rig.parts) == 1
    assert "FAIL  GPIO access: GPIO 5 is in use by 'w1-gpio'" in capsys.readouterr().out


@pytest.mark.parametrize(("command", "status"), [("doctor", 1), ("run", 78)])
def test_away_from_a_pi_it_points_to_the_simulator(command, status, tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiod", None)
    (tmp_path / "settings.toml").write_text("[panel]\nbus = 99\n", encoding="utf-8")
    assert main([command, "--data", str(tmp_path)]) == status
    assert "trololo-sim" in "".join(capsys.readouterr())
