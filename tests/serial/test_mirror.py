from base64 import b64decode

import pytest

from trololo.fronts.panel.looking import TURNING_AWAY
from trololo.menus.seating import checked_setup
from trololo.play.filing import start_game
from trololo.stage.beats import look
from trololo.stage.stage import Stage
from trololo.units import SECOND
from trololo.views.pictures import Message, say

SECRET = Message(say("menu.play"), art="T", secret=2)


def deal_a_secret(link):
    async def scene(stage):
        stage.game = await start_game(stage, checked_setup(stage, 1, "deals", (1, 2)))
        await stage.ask(look(SECRET))

    link.ask("screen on")
    link.rig.clock.post(lambda: link.box.launch(scene))
    link.wait(TURNING_AWAY / SECOND + 0.5)
    link.heard = b""


def test_nothing_is_mirrored_until_it_is_asked_for_or_after_it_is_called_off(link):
    link.ask("press right")
    assert link.events("screen") == link.events("lamps") == []
    link.ask("screen on")
    assert b64decode(link.events("screen")[0]["pixels"]) == link.rig.panel.visible()
    link.ask("screen off")
    link.ask("press right")
    assert len(link.events("screen")) == 1


def test_lamps_are_mirrored_though_the_picture_stays(link):
    link.say(b"screen on\nstart 2 3\n")
    link.wait(10, until="card")
    link.finger(2)
    link.wait(0.4)
    assert link.events("lamps")[-1]["lamps"] == [2]


def test_a_cable_that_is_slower_than_the_panel_ends_on_the_newest_frame(link):
    link.ask("screen on")
    for number in range(30):
        link.finger(number % 8 + 1, 0.01, after=number * 0.03)
    link.wait(30 * 0.03 + 0.4)
    assert len(link.events("press")) == 30
    assert 2 < len(link.events("screen")) < 12
    assert b64decode(link.events("screen")[-1]["pixels"]) == link.rig.panel.visible()


@pytest.mark.parametrize("alone", [False, True])
def test_a_secret_on_the_panel_is_blank_on_the_cable(link, alone, monkeypatch):
    monkeypatch.setattr(Stage, "alone", alone)
    deal_a_secret(link)
    link.finger(2, 3)
    link.wait(0.5)
    assert any(link.rig.panel.visible())
    assert link.box.display.showing.picture.with_hint(None) == SECRET
    link.ask("screen on")
    for frame in (link.ask("screen"), *link.events("screen")):
        assert (frame["secret"], frame["text"]) == (True, [])
        assert b64decode(frame["pixels"]) == bytes(1024)
    assert link.ask("status")["text"] == []


def test_no_command_makes_a_secret_show_on_the_panel(link):
    deal_a_secret(link)
    seen = []
    link.box.viewers.append(lambda showing, _: seen.extend(showing.frame.text))
    link.say(b"press 2\nhold 2\n" * 30, 2)
    assert "Play" not in seen
    link.finger(2, 1)
    link.wait(0.5)
    assert "Play" in seen


def test_a_press_by_cable_does_not_lift_the_finger_that_shows_a_secret(link):
    deal_a_secret(link)
    link.finger(2, 3)
    link.wait(0.5)
    assert link.box.display.showing.picture.secret == 2
    panel = link.rig.panel.visible()
    assert link.ask("press 2")["ok"] is False
    assert link.rig.panel.visible() == panel
    assert 2 in link.box.stage.buttons.down


@pytest.mark.parametrize("mode", [3, 6, 7])
def test_one_person_among_bots_sees_a_hand_that_the_cable_does_not(link, mode):
    hands = set()
    link.box.viewers.append(lambda seen, _: seen.picture.secret and hands.add(seen.frame.data))
    link.say(f"screen on\nstart {mode} 3 bots 2\n".encode())
    for _ in range(12):
        link.say(b"press\n", 1.5)
    sent = {b64decode(frame["pixels"]) for frame in link.events("screen")}
    assert any(map(any, hands))
    assert len(sent) > 1
    assert sent & hands == set()
