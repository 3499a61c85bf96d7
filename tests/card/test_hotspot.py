"""The radio: the home's Wi-Fi, or for phones with none the box's own."""

import json
import shutil
import sys
import tempfile
from base64 import b64decode
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from workshop.emulated.reading import scanned

from helpers.card import ScratchCard
from helpers.gallery import check_gallery
from helpers.linked import Linked
from helpers.party import hold, on_the_box, room_of, said
from helpers.radio import Supplicant
from trololo.box import Box
from trololo.controls import Key
from trololo.fronts.panel.screen import Locale, render
from trololo.menus.phones import invite
from trololo.sdcard import backup
from trololo.sdcard.radio import UNMISTAKABLE
from trololo.sdcard.wifi import Network
from trololo.units import SECOND
from trololo.views.pictures import Hotspot, Message, say

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux")
HOME = 'Я "1"'


@pytest.fixture
def sd(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # short enough for a socket's name
        sd = ScratchCard(Path(folder))

        def with_card(parts, **how):
            return Box(replace(parts, card=sd.card), **how)

        monkeypatch.setattr("trololo_sim.phones.Box", with_card)
        monkeypatch.setattr("helpers.linked.Box", with_card)
        yield sd


@pytest.fixture
def air(sd):
    with closing(Supplicant(sd.run)) as supplicant:
        yield supplicant


class Evening:
    def __init__(self, sd, wifi_txt=""):
        (sd.boot / "wifi.txt").write_text(wifi_txt, "utf-8")
        self.card, self.now, self.told = sd.card, 0, []
        self.card.take_in()

    def wait(self, seconds, phones=True, awaited=False):
        for _ in range(seconds // 2):
            found = self.card.radio.tend(phones, self.now, awaited)
            self.now += 2 * SECOND
            self.told += [found.news.kind] if found.news else []
        return found


def test_the_hotspot_is_up_for_as_long_as_phones_are_on(sd, air):
    evening = Evening(sd, "country = de")
    assert (evening.wait(60, phones=False).hotspot, air.running) == (None, None)
    name, password, _ = evening.wait(4).hotspot
    assert air.running == Network(name, password, "DE").configuration(hotspot=True)
    assert {"country=DE", "proto=RSN", "key_mgmt=WPA-PSK"} < set(air.running.split())
    assert (evening.wait(2, phones=False).hotspot, air.running, evening.told) == (None, None, [])


def test_each_card_keeps_a_password_of_its_own_which_is_in_no_backup(sd, air):
    first = Evening(sd).wait(4).hotspot
    assert (Evening(sd).wait(4).hotspot, backup.family_files(sd.data)) == (first, {})
    (sd.data / ".card/hotspot").write_bytes(b"\xff" * 15)
    name, password, _ = Evening(sd).wait(4).hotspot
    assert (password != first[1], len(password), air.name) == (True, 12, name)


def test_a_disk_that_keeps_nothing_still_has_a_hotspot(sd, air):
    evening = Evening(sd)
    shutil.rmtree(sd.data / ".card")
    (sd.data / ".card").write_text("not a folder")
    assert evening.wait(4).hotspot == evening.wait(4).hotspot
    assert "mode=2" in air.running


@pytest.mark.parametrize(
    ("in_reach", "kind"),
    [
        ({HOME: False}, "wifi_refused"),
        ({"another": True}, "wifi_no_country"),
        ({f"{HOME}2": True}, "wifi_near"),
    ],
)
def test_a_home_that_is_not_joined_is_named_once_and_gives_way(sd, air, in_reach, kind):
    evening, air.in_reach = Evening(sd, f"name = {HOME}"), in_reach
    assert (evening.wait(44).state, air.name, evening.told) == ("joining", HOME, [])
    assert evening.wait(8).hotspot[0] == air.name
    assert (evening.wait(60, phones=False).hotspot, air.name) == (None, HOME)
    assert (evening.wait(4).hotspot[0], evening.told) == (air.name, [kind])


def test_the_home_serves_until_it_has_been_gone_for_a_while(sd, air):
    evening = Evening(sd, "name = home")
    for up, seconds in ((True, 60), (False, 40), (True, 4), (False, 40)):
        air.in_reach = {"home": up}
        assert (evening.wait(seconds).hotspot, air.name, evening.told) == (None, "home", [])
    hotspot = evening.wait(12).hotspot
    air.in_reach, air.guests = {"home": True}, True
    assert not air.saves_power
    assert evening.wait(120).hotspot == hotspot, "guests were dropped in mid-game"
    assert Evening(sd, "name = home").wait(2).hotspot == hotspot, "a restart dropped them"


@pytest.mark.parametrize("typed", ["Ann's iPhone", "Ann’s iPhone # hers", '"Ann`s  iPhone'])
def test_a_name_that_differs_only_as_keyboards_do_is_joined(sd, air, typed):
    evening, air.in_reach = Evening(sd, f"name = {typed}"), {"Ann’s iPhone": True, "Ann": True}
    evening.wait(60)
    assert (air.name, evening.told) == ("Ann’s iPhone", [])


def test_a_router_that_is_slow_to_start_gets_the_box_back(sd, air):
    evening = Evening(sd, "name = home\ncountry = DE")
    hotspot = evening.wait(200, awaited=True).hotspot
    names = [evening.wait(2).hotspot == hotspot for _ in range(50)]
    assert names == [True] * 29 + [False] * 11 + [True] * 10
    air.in_reach = {"home": True}
    evening.wait(60)
    assert {evening.wait(2).hotspot for _ in range(50)} == {None}
    assert (air.name, evening.told) == ("home", ["wifi_not_found"])


def test_with_no_home_an_unused_hotspot_stays(sd, air):
    evening = Evening(sd)
    assert {evening.wait(4).hotspot for _ in range(50)} == {evening.wait(2).hotspot} != {None}


def test_a_board_with_no_radio_says_so(sd):
    evening = Evening(sd)
    assert (evening.wait(44).state, evening.wait(20).state) == ("starting", "no_radio")
    assert evening.told == ["wifi_no_radio"]


def test_the_panel_shows_the_wifi_and_then_the_game_and_pages_get_no_password(sd, air, caplog):
    room, (ann,), screen = room_of(sd.data, 1, settings="phones = true")
    room.wait(5)
    on_the_box(room, "phones.title", "phones.show_code")
    hotspot = room.stage.party.hotspot
    assert scanned(room.rig.panel.visible()) == f"WIFI:T:WPA;S:{air.name};P:{hotspot.password};;"
    assert air.running == Network(air.name, hotspot.password).configuration(hotspot=True)
    assert said(ann) == said(screen) == "The box's Wi-Fi Its code and password are on the box."
    for key, picture in ((Key.CENTRE, room.stage.party.invite), (Key.LEFT, hotspot)):
        hold(room, key, 0.08)
        assert room.stage.panel.picture == picture
    hold(room, Key.BACK, 0.08)
    on_the_box(room, "phones.title", "phones.tv")
    assert room.stage.panel.picture == hotspot
    told = "".join([*ann.bytes, *screen.bytes, json.dumps(room.news), caplog.text])
    assert not [part for part in (*hotspot.qr, *halves(hotspot.password)) if part in told]


def test_the_cable_gets_no_password(sd, air):
    link = Linked(sd.data, "phones = true")
    link.say(b"screen on\n", 5)
    link.box.launch(invite)
    link.wait(1)
    frame, hotspot = link.box.display.showing.frame, link.box.stage.party.hotspot
    assert set(halves(hotspot.password)) < set(frame.text)
    assert link.ask("screen")["secret"]
    link.say(b"status\nquestions\n")
    assert not [half for half in halves(hotspot.password) if half in link.heard.decode()]
    assert frame.data not in [b64decode(one.get("pixels", "")) for one in link.messages]


def test_the_panel_says_what_it_is_waiting_for(sd, air):
    (sd.boot / "wifi.txt").write_text("name = home")
    room, _, _ = room_of(sd.data, 0, settings="phones = true")
    assert room.stage.party.invite, "the game's code is ready, and must wait"
    on_the_box(room, "phones.title", "phones.show_code")
    assert room.stage.panel.picture.body == say("phones.trouble.joining")
    assert room.wait(50, lambda: room.stage.panel.picture.body == say("card.wifi_no_country"))
    assert room.wait(10, lambda: isinstance(room.stage.panel.picture, Hotspot))


def test_the_screens_fit_the_panel():
    qr = tuple("".join(".#"[(x * y + x) % 3 == 0] for x in range(29)) for y in range(29))
    for letter in UNMISTAKABLE:
        assert not render(Hotspot(f"Trololo-{letter * 3}", letter * 12, qr), Locale("en")).clipped
    waits = [say(f"phones.trouble.{key}") for key in ("joining", "no_radio")]
    messages = [Message(say("phones.title"), why, hint=say("hint.next")) for why in waits]
    check_gallery("hotspot", [Hotspot("Trololo-wm4", "a9e8s5mwuhnz", qr), *messages])


def halves(password):
    return password[:6], password[6:]
