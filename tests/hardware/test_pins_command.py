import json

import pytest
from gpiozero.pins.pi import PiBoardInfo

from trololo.cli import main
from trololo.devices.header import HEADER, signal_name


@pytest.fixture
def pins(tmp_path, capsys):
    def run(settings, *flags):
        path = tmp_path / "settings.toml"
        path.write_text(settings, "utf-8")
        return main(["pins", "--config", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("revision", [0x902120, 0xA02082, 0xC03111, 0xC04170])
def test_our_header_is_the_one_gpiozero_knows_for_a_zero_2_and_a_pi_3_4_and_5(revision):
    theirs = PiBoardInfo.from_revision(revision).headers["J8"].pins
    assert {pin: signal_name(pin) for pin in HEADER} == {n: pin.name for n, pin in theirs.items()}


def test_the_map_is_drawn_as_the_header_lies(pins):
    status, out, _ = pins("")
    rows = [" ".join(line.split()) for line in out.splitlines() if " o o " in line]
    assert (status, len(rows)) == (0, 20)
    assert rows[5] == "back GPIO17 11 o o 12 GPIO18 buzzer"


def test_a_small_box_lists_only_the_parts_that_it_has(pins):
    lacks = "".join(f"{part} = false\n" for part in ("left", "right", "back", "buzzer", "reset"))
    _, out, _ = pins(f"[pins]\nseats = [17, 0]\nlamps = [21]\n{lacks}", "--json")
    assert json.loads(out)["pins"] == [
        {"part": "seat 1", "gpio": 17, "header": 11},
        {"part": "seat 2", "gpio": 0, "header": 27},
        {"part": "centre", "gpio": 12, "header": 32},
        {"part": "lamp 1", "gpio": 21, "header": 40},
        {"part": "panel SDA", "gpio": 2, "header": 3},
        {"part": "panel SCL", "gpio": 3, "header": 5},
    ]


def test_a_panel_on_another_bus_is_not_shown_on_the_usual_pins(pins):
    status, out, _ = pins("[panel]\nbus = 3")
    assert status == 0
    assert "panel SDA" not in out


def test_a_pin_used_twice_is_named_and_no_map_is_printed(pins):
    status, out, err = pins("[pins]\ncentre = 4")
    assert (status, out) == (1, "")
    assert "GPIO 4" in err
