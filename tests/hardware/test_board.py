"""The committed boards, as a maker would order them. Nothing here needs KiCad."""

import re
import zipfile
from functools import cache
from math import cos, dist, radians, sin

import pytest
from workshop import HARDWARE, filters
from workshop.board import BOARDS, DESIGNS, netlist
from workshop.board.sexpr import every, first, parse

from trololo.controls import Key
from trololo.devices.header import HEADER, SCL, SDA
from trololo.settings import PinMap

MAIN, POD = (netlist.read(BOARDS / f"{name}.net") for name in ("main", "pod"))
PI = {HEADER[int(pin)]: net for pin, net in MAIN["J20"].nets.items()}
"""The net on each GPIO, and on each rail."""
PINS = PinMap()
SOCKETS = {seat: f"J{seat}" for seat in range(1, 9)} | dict(
    zip(Key, ("J9", "J10", "J11", "J12"), strict=True)
)
CABLES = {"patch": "12345678", "crossover": "36145278", "gigabit crossover": "36178245"}
ON_PAGE = 50


def on(net):
    return {
        (ref, pin) for ref, part in MAIN.items() for pin, its in part.nets.items() if its == net
    }


def between(*nets):
    return [(ref[0], part.value) for ref, part in MAIN.items() if {*part.nets.values()} == {*nets}]


@cache
def footprints(name):
    board = parse((BOARDS / f"{name}.kicad_pcb").read_text("utf-8"))
    return {first(part, "property")[2]: part for part in every(board, "footprint")}


def hole(part, pad):
    x, y, turn = [*map(float, first(part, "at")[1:]), 0][:3]
    dx, dy = map(float, first(pad, "at")[1:3])
    c, s = cos(radians(turn)), sin(radians(turn))
    return x + dx * c + dy * s, y - dx * s + dy * c


@pytest.mark.parametrize(("button", "gpio"), PINS.buttons.items())
def test_a_button_reaches_its_pin_through_the_filter_that_is_simulated(button, gpio):
    socket = MAIN[SOCKETS[button]].nets
    nodes = {"logic": PI["3V3"], "sw": socket["1"], "pad": PI[gpio], "0": PI["GND"]}
    deck = (HARDWARE / "input.cir").read_text("utf-8")
    simulated = re.findall(r"^([RC])\w+ +(\w+) +(\w+) +{(pull_up|series|capacitor)}", deck, re.M)
    assert len(simulated) == 3
    for kind, one, other, name in simulated:
        [(fitted, value)] = between(nodes[one], nodes[other])
        assert fitted == kind
        assert float(value.replace("k", "e3").replace("n", "e-9")) == getattr(filters.OURS, name)
    assert len(on(nodes["sw"])) == len(on(nodes["pad"])) == 3
    assert socket["2"] == PI["GND"]


@pytest.mark.parametrize(("seat", "gpio"), list(enumerate(PINS.lamps, 1)))
def test_a_lamp_is_switched_by_its_pin(seat, gpio):
    jack = MAIN[SOCKETS[seat]].nets
    [(driver, pin)] = (end for end in on(PI[gpio]) if end[0] != "J20")
    assert on(jack["5"]) == {(SOCKETS[seat], "5"), (driver, str(19 - int(pin)))}
    assert MAIN[driver].nets["9"] == PI["GND"]
    assert between(jack["4"], PI["5V"]) == [("F", "0.5A")]


def test_the_buzzer_is_switched_by_its_pin_and_is_quiet_while_that_floats():
    emitter, base, collector = (MAIN["Q1"].nets[pin] for pin in "123")
    assert between(PI[PINS.buzzer], base) == between(base, emitter) == [("R", "1k")]
    assert emitter == PI["GND"]
    # Pin 1 is the buzzer's + and the diode's cathode.
    assert MAIN["BZ1"].nets == MAIN["D1"].nets == {"1": MAIN["J1"].nets["4"], "2": collector}


def test_both_panels_are_on_the_bus_at_one_address_and_start_pulls_its_clock_low():
    order = "3V3", "GND", SDA, SCL, "GND", "GND", PINS.reset
    wanted = {str(pin): PI[signal] for pin, signal in enumerate(order, 1)}
    assert MAIN["J21"].nets == MAIN["J22"].nets == wanted
    assert between(PI[PINS.reset], PI["3V3"]) == [("R", "1k")]
    assert between(PI[3], PI["GND"]) == [("S", "Start")]


def test_five_volts_go_only_to_the_fuse_and_each_rail_is_whole():
    assert on(PI["5V"]) == {("J20", "2"), ("J20", "4"), ("F1", "1")}
    assert {pin: PI[signal] for pin, signal in HEADER.items()} == {
        int(pin): net for pin, net in MAIN["J20"].nets.items()
    }
    assert len({*PI.values()}) == len(PI)


def test_no_lamp_or_buzzer_is_on_a_pin_that_is_high_during_boot():
    pulled_up_or_uart = {*range(9), 14, 15}
    assert not pulled_up_or_uart & {*PINS.lamps, PINS.buzzer}


@pytest.mark.parametrize("cable", CABLES)
def test_any_ethernet_cable_joins_a_pod_rightly(cable):
    far = {near: POD["J1"].nets[pin] for near, pin in zip("12345678", CABLES[cable], strict=True)}
    switch, lamp, resistor = (POD[ref].nets for ref in ("J2", "J3", "R1"))
    assert (far["1"], far["2"]) == (switch["1"], switch["2"])
    assert (far["4"], resistor["2"], far["5"]) == (resistor["1"], lamp["1"], lamp["2"])
    assert len({far[pin] for pin in "1245"}) == 4
    assert all(len(on(MAIN[f"J{seat}"].nets[pin])) == 1 for seat in range(1, 9) for pin in "3678")


@pytest.mark.parametrize(("name", "parts"), [("main", MAIN), ("pod", POD)])
def test_the_board_has_the_netlists_pads_where_the_case_expects_them(name, parts):
    places = DESIGNS[name][1]().places
    assert footprints(name).keys() == parts.keys()
    for ref, part in footprints(name).items():
        pads = {pad[1]: first(pad, "net")[2] for pad in every(part, "pad") if pad[1]}
        assert pads == parts[ref].nets
        at = [float(side) - ON_PAGE for side in first(part, "at")[1:3]]
        assert at == pytest.approx(places[ref][:2])


def test_the_socket_is_underneath_and_not_mirrored():
    """From above, with the card at the left: pin 2 is behind pin 1, and pin 39 to its right."""
    socket = footprints("main")["J20"]
    pins = {pad[1]: complex(*hole(socket, pad)) for pad in every(socket, "pad")}
    assert first(socket, "layer")[1] == "B.Cu"
    assert (pins["2"] - pins["1"], pins["39"] - pins["1"]) == pytest.approx((-2.54j, 48.26))


@pytest.mark.parametrize("name", DESIGNS)
def test_the_archive_for_the_fab_is_of_this_board(name):
    with zipfile.ZipFile(BOARDS / f"{name}-gerbers.zip") as archive:
        files = {
            file.rpartition("-")[2]: archive.read(file).decode() for file in archive.namelist()
        }
    assert {"F_Cu.gtl", "B_Cu.gbl", "F_Mask.gts", "B_Mask.gbs", "Edge_Cuts.gm1"} < files.keys()
    drills = re.findall(r"^X([\d.]+)Y-([\d.]+)", files["PTH.drl"] + files["NPTH.drl"], re.M)
    drilled = [tuple(map(float, spot)) for spot in drills]
    for part in footprints(name).values():
        for pad in every(part, "pad"):
            assert min(dist(hole(part, pad), spot) for spot in drilled) < 0.002
    vias = (BOARDS / f"{name}.kicad_pcb").read_text("utf-8").count("(via\n")
    assert len(drilled) == vias + sum(len([*every(p, "pad")]) for p in footprints(name).values())
