"""The screens that belong to no one mode, and Trololo's, as somebody walks through them."""

from dataclasses import replace

import pytest

from helpers.gallery import WIDEST_NAMES, check_gallery
from trololo.box import notices
from trololo.devices.lines import PinBusy, no_permission
from trololo.errors import DeviceProblem
from trololo.settings import parse
from trololo.views.pictures import Page, say


class Walk:
    """Plays in English, and keeps each picture that it looks at, to be drawn in both languages."""

    def __init__(self, box):
        self.box, self.pictures = box, []

    def look(self, after=0.0):
        self.box.wait(after)
        if (picture := self.box._box.display.showing.picture) not in self.pictures:
            self.pictures.append(picture)

    def look_for(self, text):
        self.box.wait_for(text)
        self.look()

    def press(self, *buttons, then=0.0):
        for button in buttons:
            self.box.press(button)
            self.look(then)

    def choose(self, *labels):
        for label in labels:
            self.box.choose(label)
            self.look()

    def browse(self):
        self.press(*["right"] * len(self.box.menu))

    def game_menu(self, *labels):
        self.box.press("centre", hold=1)
        self.choose(*labels)


@pytest.fixture
def walk(box):
    return Walk(box)


def test_from_power_on_to_the_first_card(box, walk):
    walk.browse()
    walk.choose("Play")
    walk.browse()
    walk.choose("Trololo")
    walk.browse()
    walk.choose("Box deals")
    walk.press("centre", 2, 5, "centre")
    walk.choose("1 bot", "Lively")
    walk.press(5)
    walk.look(1.2)
    box.wait_for_card()
    walk.game_menu("Quit", "Play", "Trololo", "Box deals")
    check_gallery("walk-start", walk.pictures)


def test_settings_and_switching_off(walk):
    walk.choose("Settings")
    walk.browse()
    walk.choose("Paper pace", "Back", "Rules")
    walk.browse()
    walk.choose("Deck", "Back", "Word order", "Pepe", "Doge", "Zhdun")
    walk.press("centre")
    walk.choose("Memo card", "Back", "Race length", "Back", "Back", "Back")
    walk.choose("Switch off", "Switch off")
    check_gallery("walk-settings", walk.pictures)


def test_trololo_when_the_box_deals(box, walk):
    box.start(players=4, deck="TD")
    box.wait_for_card()
    box.slap({2: 0.5, 1: 0.5004, 4: 0.61, 3: 0.72})
    for text in ("slapped last", "Slap order", "Get ready!"):
        walk.look_for(text)
    walk.game_menu()
    walk.browse()
    walk.choose("Foul", "Player 2")
    walk.game_menu("Undo")
    box.wait_for_card()
    walk.game_menu("Undo")
    box.wait(2.5)
    for label in ("Counts", "Pause"):
        walk.game_menu(label)
        box.press("centre")
    check_gallery("walk-trololo-dealt", walk.pictures)


def test_trololo_with_paper_cards(box, walk):
    box.start(players=4, way="paper")
    for _ in range(2):
        box.wait_for_card()
    box.slap({1: 0.8, 2: 0.9})
    walk.look(1)
    walk.press("centre")
    walk.look(2.1)
    walk.game_menu()
    walk.browse()
    walk.choose("Answer for", "Pile taken")
    box.wait_for_card()
    walk.game_menu("Fix a count", "Player 2", "0")
    walk.look_for("out of cards?")
    box.wait(1.5)
    walk.press("centre", "centre", then=1.1)
    walk.browse()
    check_gallery("walk-trololo-paper", walk.pictures)


@pytest.mark.parametrize(
    ("name", "names"), [("seats", ("Маша", "Ёжик")), ("seats-widest", WIDEST_NAMES)]
)
def test_a_full_table(box, walk, name, names):
    box.restart(names=list(names))
    box.start(players=8, bots=[8], level=3, deck="TT")
    box.wait_for_card()
    box.slap({3: 0.2, 1: 0.20004, 2: 0.2043, 5: 0.287, 6: 1.6})
    walk.look()
    walk.look_for("Slap order")
    walk.game_menu("Counts")
    box.start(3, 7, "paper")
    walk.press(4, "centre", "centre", "centre", then=1.1)
    walk.choose("Scoreboard")
    box.start(7, 6, "paper")
    box.press(1, hold=1)
    walk.look(0.5)
    walk.press(1)
    check_gallery(name, walk.pictures, names=names, bots=(8,))


def test_the_self_test(box, walk):
    box.restart(pins={"seats": [4, 5]})
    walk.choose("Self-test")
    for _ in range(3):
        walk.look(1)
    for button, seconds in [("centre", 1), (2, 3), (2, 1), ("right", 3), ("centre", 1)]:
        walk.press(button)
        walk.look(seconds)
    for button in ("centre", "centre", 1, 1, 1):
        walk.press(button)
        walk.look(1 if button == "centre" else 3)
    check_gallery("walk-self-test", walk.pictures)


def test_troubles():
    bad = 'suond = 1\npace = "fast"\nnames = [7]\n[pins]\ncentre = 4\nbuzzer = 8\n[rules\n'
    faults = ("pin_refused", "no_chip", "no_gpiod", "old_gpiod")
    disk = ["full", "read_only", "denied", "failed", "settings_unread"]
    disk += [
        f"{file}_{damage}"
        for file in ("game", "scores")
        for damage in ("cut", "spoilt", "unreadable", "newer")
    ]
    facts = {"file": "scores.aside-12.jsonl", "kept": 1234, "lost": 1234}
    cures = ("slow", "worn", "stuck", "dead", "noisy", "no_panel", "no_answer")
    check_gallery(
        "troubles",
        [
            notices.BROKE,
            notices.STILL_ON,
            notices.of_device(PinBusy(17, "w1")),
            notices.of_device(no_permission("/dev/gpiochip0")),
            *(notices.of_device(DeviceProblem("", kind)) for kind in faults),
            *(
                replace(notices.of_disk(DeviceProblem("", kind, **facts)), hint=say("hint.next"))
                for kind in disk
            ),
            *map(notices.of_settings, parse(bad)[1]),
            *(
                Page(say("check.title"), say(f"check.{cure}", ms=94, khz=100, pin=17))
                for cure in cures
            ),
        ],
    )
