"""One screen of each kind that phones and the big screen show, captured at full tables."""

import json
import re
from dataclasses import replace
from random import Random

from helpers.party import Wits, events, labels, play_a_little, said
from trololo.fronts.phones.encoding import dumps
from trololo.menus.main import main_menu
from trololo_sim.phones import Phone, Room

NAMES = (
    *("Александрина", "Константинов", "Щщщщщщщщщщщщ", "Wilhelmina W"),
    *("Бабушка Маша", "Maximilianus", "Ян", "Дедушка Миша"),
)
LATECOMERS = ("Владиславчик", "Bartholomews", "Елизаветушка", "Ия")
SETTINGS = 'language = "en"\ndeal_pace = 1\n[rules]\nshort = true\n'
LANGUAGES = ("en", "ru")
SETS_APART = ("kind", "shape", "size", "motion", "rolling")
DUEL, DOGE = 1, 3
READY = re.compile("ready|will win")
BY_HAND = 30
"""Steps after which all but one of the players of a dealt game leave it to stand-ins."""


class Tour:
    """`found` has, for the big screen and for phones, the wordiest screen of each kind."""

    def __init__(self, data):
        (data / "settings.toml").write_text(SETTINGS, encoding="utf-8")
        self.found = {"big": {}, "phone": {}}
        self.room, self.phones, self._last = Room(data, 1), [], {}
        self.room.box.followers.append(self._note)
        self.tv = Phone(self.room, big=True)
        self.room.wait(0.1)
        for name in NAMES:
            self.phones += self.room.join(name)

    def screens(self, where, language):
        return [both[language] for _, both in self.found[where].values()]

    def tap(self, *labels):
        for label in labels:
            self.phones[0].tap(label)

    def menus(self):
        self.tap("Roll a die", "Roll the die")
        self.room.wait(2)
        self.tap("Back", "Settings", "Back", "Play")
        for mode in range(7):
            self.tap(mode, "How to play", "All the rules", "Back", "Back")
        self.tap("Pepe, No Lie!", "Box deals", "All here", "Back", "Back", "Back", "Back")

    def game(self, mode, way):
        room, rng = self.room, Random(mode)
        seats = max(room.stage.modes[mode].players)
        phones, wits = self.phones[:seats], None
        room.news.clear()
        room.start(mode, seats, way)
        for step in range(3000 if way == "deals" else BY_HAND):
            if events(room, "result"):
                break
            if step == BY_HAND // 2:
                self._break_in()
            if step == BY_HAND:
                for phone in self.phones[1:]:
                    phone.hang_up()
                room.wait(40)
                if room.stage.game:
                    room.stage.break_in(lambda: room.stage.game.go_on_without(range(2, seats + 1)))
                    wits = Wits(room.front, room.stage, rng) if mode == 7 else None
                room.wait(0.1)
            if (mode, way) == (DUEL, "paper") and room.stage.race:
                room.wait(1)  # the memo comes up if nobody presses at once
            if step % 4 == 3 and (doubter := next(filter(_may_doubt, phones), None)):
                doubter.tap("I doubt it!")
            elif wits and phones[0].taps:
                phones[0].tap(wits.tap(phones[0]))
            else:
                play_a_little(room, phones[: 1 if step >= BY_HAND else seats], rng)
        room.wait(20 if way == "deals" else 0)
        for phone in self.phones:
            if phone.number not in room.connected:
                phone.connect()
        room.wait(0.5)

    def lessons(self):
        """The scoreboard, each mode's lesson, and the pages of the game menu."""
        room, host, rng = self.room, self.phones[0], Random(0)
        room.box.launch(main_menu)
        room.wait(0.1)
        self.tap("Scoreboard", "Next", "Next")
        for mode in range(7):
            room.box.launch(main_menu)
            room.wait(0.1)
            self.tap("Play", mode, "Learn")
            assert room.wait(20, lambda: "I'm in" in labels(host))
            self.tap("I'm in")
            for _ in range(BY_HAND):
                if "Learn" not in labels(host):
                    play_a_little(room, [host], rng)
        for item in ("Counts", "Pause", "Dealing pace", "Let a bot play", "Show the code", "Quit"):
            room.start(4, len(NAMES))
            assert room.wait(20, lambda: "Roll the die" in labels(host))
            host.say(type="menu")
            room.wait(0.5)
            self.tap(item)

    def night(self):
        """Twelve people, one of them a child: each game's opening, Doge, and then the final."""
        room, host, rng = self.room, self.phones[0], Random(0)
        room.box.launch(main_menu)
        self.phones += room.join(*LATECOMERS)
        self.tap("Game night")
        if "New game" in labels(host):
            self.tap("New game")
        self.phones[1].tap("I am a child")
        self.tap("All here", "Box deals", "15 minutes")
        seen = set()
        while len(seen) < 4 or room.stage.roster.night.next.mode != DOGE:
            seen.add(room.stage.roster.night.next.mode)
            self.tap("Another game")
        for game in ("Doge", "the final"):
            for phone in self.phones[::-1]:
                phone.tap(rng.choice([one for one in labels(phone) if READY.search(one)]))
            assert room.wait(30, lambda: room.stage.game), game
            while room.stage.game:
                play_a_little(room, self._playing(), rng)
            if game == "Doge":
                room.wait(30, lambda: "Go to the final" in labels(host))
                self.tap("Go to the final", "Go to the final")
        assert room.wait(200, lambda: "Thanks" in said(host))

    def _break_in(self):
        self.phones[0].say(type="menu")
        self.room.wait(0.5)
        if ("Back" in dict(self.phones[0].taps)) and not self.room.stage.in_play:
            self.tap("Back")

    def _playing(self):
        seats = self.room.stage.game.setup.seats
        return [one for one in self.phones if one.seat in seats]

    def _note(self):
        pages = self.room.front._pages
        for number, page in pages.open.items():
            screen = page.sent.get("screen")
            if screen is None or screen is self._last.get(number):
                continue
            self._last[number] = screen
            found, kind = self.found["big" if page.big else "phone"], _kind(screen, page.big)
            if (size := len(dumps(screen))) > found.get(kind, [0])[0] * 1.1:
                moment, russian = self.room.stage.moment, replace(pages.locale(page), language="ru")
                table = pages._table(moment, pages._last_news(moment), russian)
                other = table | pages._screen(page, moment, russian)
                found[kind] = size, json.loads(dumps({"en": screen, "ru": other}))


def _may_doubt(phone):
    return phone.number in phone.room.connected and "I doubt it!" in labels(phone)


def _cards_shown(block):
    cards = block.get("cards", ())
    face_up = block.get("shape") == "one" and cards[0]["face"] != "?"
    return len(cards) > 8, face_up, any(card["beats"] for card in cards)


def _kind(screen, big):
    def shapes(blocks):
        return tuple(
            (*map(one.get, SETS_APART), *_cards_shown(one))
            for one in blocks
            if one["kind"] != "pass"
        )

    asked = screen.get("asked") or {"main": [], "offers": []}
    main = asked["main"] or screen["main"]
    own = shapes(screen.get("hand", ())), min(len(asked["offers"]), 4), bool(screen.get("side"))
    pictures = [one for one in main if one["kind"] in ("posters", "steps")]
    of = re.sub(r"'look': [^}]*", "", str(pictures)) if big or screen["mode"] else None
    table = (screen["mode"], len(screen["seats"]) > 4, bool(screen["seats"])) if big else None
    dog = any(one["look"] and one["look"][0] == "D" for one in screen["seats"])
    own = own, not big and (screen["own"]["pad"], screen["own"]["child"] and bool(screen["mode"]))
    return shapes(main), own, of, table, dog and big, len(screen["seats"]) > 8
