"""Virtual phones that play by what their screens show, and by nothing else."""

import json

from trololo.controls import Key
from trololo.units import SECOND
from trololo_sim.people import _Minds
from trololo_sim.phones import Phone, Room

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
SLOW_WAYS = (
    "Back",
    "Previous",
    "How to play",
    "Erase one",
    "Say another name",
    "No",
    "Overturn",
    "A word back",
)


def room_of(data, count, seed=0, settings="", **how):
    (data / "settings.toml").write_text(f'language = "en"\n{settings}', encoding="utf-8")
    room = Room(data, seed)
    return room, room.join(*NAMES[:count], **how), Phone(room, big=True)


def events(room, kind):
    return [news for news in room.news if news["event"] == kind]


def heard(phone, kind):
    return [message for message in map(json.loads, phone.bytes) if message["type"] == kind]


def letters(blocks):
    return "".join(card["face"] for block in blocks for card in block.get("cards", ()))


def said(phone):
    main = (phone.screen.get("asked") or {}).get("main") or phone.screen["main"]
    return " ".join(block["text"] for block in main if block["kind"] == "words")


def labels(phone):
    return [label for label, _ in phone.taps]


def hand(phone):
    """The cards that its screen shows as its own."""
    asked = (phone.screen["asked"] or {}).get("main", [])
    return letters(
        [block for block in asked + phone.screen["hand"] if block.get("shape") == "hand"][:1]
    )


def play_a_little(room, phones, rng):
    """One of them taps something that leads on, or slaps; or time passes."""
    asked = [one for one in phones if one.taps and one.number in room.connected]
    race = room.stage.race
    if race and not (asked and rng.random() < 0.5):
        card = letters(phones[0].screen["main"])
        calm = len(card) == 1 and said(phones[0])[0] != card  # a word starts with its card's letter
        for phone in [] if calm else phones:
            phone.slap(rng.uniform(0.1, 0.2) + 0.1 * phone.seat)
        room.wait(5, lambda: room.stage.race is not race)
        room.wait(0.5)
    elif asked:
        phone = rng.choice(asked)
        onwards = [tap for label, tap in phone.taps if label not in SLOW_WAYS]
        phone.tap(rng.choice(onwards or [phone.taps[0][1]]))
    else:
        room.wait(3, lambda: room.stage.race or any(one.taps for one in phones))
        room.wait(0.01)


class Wits:
    """For games that random taps never end: a bot's move, as the tap that gives it."""

    def __init__(self, front, stage, rng):
        self._pages, self._minds = front._pages.open, _Minds(stage.game, rng)

    def tap(self, phone):
        shown = self._pages[phone.number].questions["asked"]
        if shown.asked.question.seats != (phone.seat,) or len(shown.taps) == 1:
            return 0
        return shown.taps.index(self._minds.towards(shown.asked.question, shown.taps))


def hold(room, button, seconds=1):
    room.rig.press(button, room.clock.now(), round(seconds * SECOND))
    room.wait(seconds + 0.5)


def on_the_box(room, *keys):
    """Choose menu items by their words' keys, with the box's own buttons."""
    for key in keys:
        facing = room.box.panel_front.facing
        for _ in range([offer.label.key for offer in facing.stops].index(key) - facing.cursor):
            hold(room, Key.RIGHT, 0.08)
        hold(room, Key.CENTRE, 0.08)
