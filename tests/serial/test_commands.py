import re
from base64 import b64decode
from pathlib import Path
from random import Random

import pytest

import trololo
from helpers.gallery import check_gallery
from helpers.linked import Linked
from trololo.cli.run import serial_link
from trololo.controls import Key
from trololo.fronts.serial.commands import HELP
from trololo.menus.self_test import check_all

MANUAL = (Path(__file__).parents[2] / "docs/develop/serial.md").read_text(encoding="utf-8")


def test_the_box_greets_a_port_with_the_protocol_version(link):
    assert link.messages == [{"event": "hello", "protocol": 1}]


@pytest.mark.parametrize("command", HELP)
def test_every_command_works_bare_and_is_in_the_manual(link, command):
    assert command in link.ask("help")["commands"]
    assert link.ask("answer 1 1" if command == "answer" else command)["ok"] is True
    assert f"| `{command}" in MANUAL


def test_every_kind_of_event_is_in_the_manual():
    source = "".join(path.read_text("utf-8") for path in Path(trololo.__path__[0]).rglob("*.py"))
    kinds = set(re.findall(r'(?:announce\(|"event":)\s*"(\w+)"', source))
    assert {"press", "card", "verdict", "roll", "result"} <= kinds
    assert [kind for kind in kinds if f"`{kind}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("command", "way", "seats", "bots"),
    [
        ("start", "deals", [1, 2], []),
        ("start 2 4", "deals", [1, 2, 3, 4], []),
        ("start 2 4 paper", "paper", [1, 2, 3, 4], []),
        ("start paper", "paper", [1, 2], []),
        ("start 2 4 bots 3 level 1", "deals", [1, 2, 3, 4], [2, 3, 4]),
        ("start bots 2", "deals", [1, 2, 3], [2, 3]),
    ],
)
def test_start_seats_the_table_it_is_asked_for(link, command, way, seats, bots):
    table = {"mode": 2, "way": way, "seats": seats, "bots": bots}
    assert link.ask(command) == {"ok": True, **table}
    assert link.events("start") == [{"event": "start", **table}]
    assert link.ask("status")["game"] == table


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("start 9", "from 1 to 7"),
        ("start 2 9", "2 to 8"),
        ("start 2 0", "2 to 8"),
        ("start 2 99999999999", "does not belong"),
        ("start 2 4 5", "does not belong"),
        ("start 2 2 bots 2", "a person"),
        ("start 2 4 paper bots 1", "only when the box deals"),
        ("start bots", "needs a number"),
        ("start paper deals", "once"),
        ("start level 4", "1, 2 or 3"),
        ("press 9", "no button '9'"),
        ("press 0", "no button '0'"),
        ("press ²", "no button"),
        ("press 1 2", "one button"),
        ("hold 1", "real finger"),
        ("roll 3", "takes nothing"),
        ("screen maybe", "screen on"),
        ("stauts", "try 'status'"),
        ('{"command": "status"}', "no command"),
    ],
)
def test_a_bad_command_names_its_fault_and_does_nothing(link, command, cause):
    reply = link.ask(command)
    assert reply["ok"] is False
    assert cause in reply["error"]
    assert link.messages[1:] == [reply]


def test_presses_by_cable_and_by_finger_are_judged_together_but_told_apart(link):
    link.chance.stack("T")
    link.ask("start 2 3")
    link.wait(10, until="card")
    link.finger(3, after=0.3)
    assert link.say(b"press 2\npress 1\n", 1) == [
        {"ok": True, "seat": 2, "woke": False},
        {"ok": True, "seat": 1, "woke": False},
    ]
    presses = [(press["seat"], press["remote"]) for press in link.events("press")]
    assert presses == [(2, True), (1, True), (3, False)]
    [verdict] = link.events("verdict")
    assert (verdict["order"], verdict["takers"]) == ([[2], [1], [3]], [3])


def test_center_is_spelt_either_way_and_hold_opens_the_game_menu(link):
    assert link.ask("press center")["key"] == link.ask("press centre")["key"] == "centre"
    link.ask("start")
    link.wait(10, until="card")
    link.ask("hold")
    assert "Foul" in link.ask("screen")["text"]


def test_a_finger_on_the_centre_button_keeps_its_long_press(link):
    link.ask("start")
    link.wait(10, until="card")
    link.finger(Key.CENTRE, 1.0)
    link.wait(0.05)
    assert "holding" in link.ask("press centre")["error"]
    link.wait(0.5)
    assert "Foul" in link.ask("screen")["text"]


def test_a_press_that_wakes_the_box_does_nothing_else(link):
    menu = link.ask("screen")
    link.wait(600)
    assert link.ask("status")["panel"] == "asleep"
    assert not any(b64decode(link.ask("screen")["pixels"]))
    assert link.ask("press centre")["woke"] is True
    assert link.ask("screen") == menu


def test_a_roll_shows_at_the_main_menu_and_then_gives_way_to_it(link):
    menu = link.ask("screen")
    link.chance.load([5, 2])
    assert link.ask("roll") == {"ok": True, "face": 5, "shown": True}
    assert link.ask("roll") == {"ok": True, "face": 2, "shown": True}
    assert "Remote roll" in link.ask("screen")["text"]
    link.wait(3)
    assert link.ask("screen") == menu
    assert [roll["face"] for roll in link.events("roll")] == [5, 2]


@pytest.mark.parametrize("busy", ["start", "press centre"])
def test_a_roll_disturbs_neither_a_game_nor_people_who_are_choosing_one(link, busy):
    link.ask(busy)
    link.wait(0.2)
    stage = link.box.stage
    before = stage.panel.picture, stage.store.saved
    link.chance.load([4])
    assert link.say(b"roll\n", 0.02) == [{"ok": True, "face": 4, "shown": False}]
    assert (stage.panel.picture, stage.store.saved) == before
    assert link.events("roll") == [{"event": "roll", "face": 4, "remote": True}]


def test_names_stay_text(tmp_path):
    link = Linked(tmp_path, """names = ["Маша", '"}{0}%s\\n', "<b>&"]""")
    assert link.ask("status")["names"] == ["Маша", '"}{0}%s\\n', "<b>&"]
    assert "Маша".encode() in link.heard


def test_a_bad_port_in_the_settings_is_shown_and_the_box_plays_on(link):
    with serial_link(link.box, "nonsense://"):
        link.wait(0.1)
        link.ask("status")
        assert "not a valid port" in " ".join(link.ask("screen")["text"])
        notice = link.box.stage.panel.picture
        link.wait(5)
        link.chance.load([4])
        assert link.ask("roll")["shown"] is True
    check_gallery("link", [notice, link.box.stage.panel.picture])


@pytest.mark.parametrize("way", ["deals", "paper"])
@pytest.mark.parametrize("mode", range(1, 8))
def test_every_game_starts_by_its_number_alone_and_stands_a_masher(link, mode, way):
    assert link.ask(f"start {mode} {way}")["ok"] is True
    commands = ["press", "press", "press 1", "press 2", "press right", "roll", "status"]
    for command in Random(mode).choices(commands, k=30):
        link.type(command.encode() + b"\n")
        link.wait(0.7)
    assert [reply["ok"] for reply in link.replies] == [True] * 31
    assert link.events("start")[0]["mode"] == mode


def test_only_a_finger_passes_a_button_in_the_self_test(link):
    found = []
    link.box.launch(lambda stage: check_all(stage, found.append))
    while len(found) < 3:  # the disk, the bus and the centre button
        link.finger(Key.CENTRE)
        link.wait(0.6)
    link.ask("press 1")  # cuts the last finding short, so that only its release is left over
    link.wait(1)
    link.ask("press 1")
    link.ask("press 2")
    assert len(found) == 3
    link.finger(1)
    link.wait(0.5)
    assert [finding.passed for finding in found] == [True] * 4
