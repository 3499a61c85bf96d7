"""The whole box, with an SD image's boot partition."""

import shutil
from dataclasses import replace

import pytest

from helpers.card import ScratchCard
from helpers.gallery import check_gallery
from trololo.box import Box
from trololo.views.pictures import Page, Text, say
from trololo.views.wording import entries
from trololo.workbench.report import NAME
from trololo_sim.testing import SimulatedBox


@pytest.fixture
def sd(box, tmp_path, monkeypatch):
    """The card of `box`, and of any other box whose data is in a folder `data` beside a `boot`."""
    cards = {box.data: ScratchCard(tmp_path, box.data)}

    def with_card(parts):
        if parts.data not in cards:
            cards[parts.data] = ScratchCard(parts.data.parent)
        return Box(replace(parts, card=cards[parts.data].card))

    monkeypatch.setattr("trololo_sim.testing.Box", with_card)
    box.restart()
    return cards[box.data]


def test_a_box_with_no_card_offers_no_backup(box):
    box.choose("Settings")
    assert "Sound" in box.menu
    assert "Back up" not in box.menu


def test_a_game_goes_on_on_a_new_card(box, sd, tmp_path):
    box.start(mode=2, players=3, deck="T...")
    box.wait_for_card()
    box.slap({2: 0.210, 1: 0.250, 3: 0.251})
    box.restart()
    box.choose("Settings")
    box.choose("Back up")
    box.wait_for("trololo-backup.zip")
    new = ScratchCard(tmp_path / "new")
    shutil.copy(sd.boot / "trololo-backup.zip", new.boot)
    with SimulatedBox(new.data) as other:
        other.wait_for("restored")
        other.press("centre")
        assert "Continue" in other.menu
        assert other.counts == box.counts == {1: 15, 2: 16, 3: 17}


def test_a_full_card_is_named(box, sd):
    sd.refusal = "full"
    box.choose("Settings")
    box.choose("Back up")
    box.wait_for("The card is full")


def test_the_owners_files_count_at_once_and_their_mistakes_are_on_the_panel(box, sd):
    (sd.boot / "settings.txt").write_text('names = ["Маша"]\nsuond = false', "utf-16")
    (sd.boot / "wifi.txt").write_text("name = home\npassword = short")
    box.restart()
    box.wait_for("8 to 63")
    box.press("centre")
    box.wait_for("Did you mean sound?")
    box.press("centre")
    box.start(mode=2, players=2)
    box.wait_for("Маша")


def test_wifi_that_is_not_joined_is_told_of(box, sd):
    (sd.boot / "wifi.txt").write_text("name = home")
    box.restart()
    box.wait_for("Wi-Fi does not answer", within=50)


def test_a_box_with_no_panel_says_so_on_the_card_once(box, sd):
    for _ in range(2):
        box._rig.panel.unplug()
        box.press("right")
        box.wait(2)
        assert "panel" in (sd.boot / NAME).read_text("utf-8-sig").split("==")[2].lower()
        box._rig.panel.plug()
        box.wait(2)
    assert sd.written == [NAME]


def test_every_notice_fits_the_panel():
    facts = (("line", 12), ("key", "password"), ("file", "trololo-backup - Copy (2).zip"))
    facts += (("instead", "settings.txt"), ("name", "MGTS_GPON5_1A2B Keenetic-4821 5G"))
    keys = dict.fromkeys(name[:-3] for name in entries() if name.startswith("card."))
    texts = [Text(key, facts) for key in keys if not key.endswith(("title", "back_up", "writing"))]
    check_gallery("card", [Page(say("card.title"), text, hint=say("hint.next")) for text in texts])
