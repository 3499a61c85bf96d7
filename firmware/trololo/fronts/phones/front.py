"""The phones' front, on the loop: it keeps the server running, seats phones and hears them."""

import contextlib
import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from trololo.box import Box
from trololo.controls import Press
from trololo.fronts.phones import guests
from trololo.fronts.phones.audience import Audience, Page
from trololo.fronts.phones.drawing import dumps
from trololo.fronts.phones.process import Heard, Link, ServerProcess
from trololo.fronts.phones.terms import Listening, digest_of
from trololo.people.changes import BadName
from trololo.stage.party import Guest, Invite
from trololo.stage.questions import Answer, Question, Refused
from trololo.stage.requests import News
from trololo.units import MS, SECOND
from trololo.views.pictures import Text, say
from trololo.views.wording import words

log = logging.getLogger("trololo")

RESTART = 1 * SECOND
EVENING_OVER = 6 * 3600
"""Seconds with no screen connected, after which the code is changed."""
MIND_THE_CODE = 1800 * SECOND
UNTOLD = ("ask.next", "ask.previous", "menu.back", "phones.start")
"""Answers that the table need not be told who gave."""
JOINING = ("seating.joins", "seating.leaves")
"""The list of who is playing tells these."""
BARE = ("menu.who", "menu.number", "seating.lots", "ask.yes", "ask.no")
"""Answers that say nothing without their question."""


class Phones:
    """Nothing listens until the setting `phones` is on, unless it is `forced`."""

    def __init__(
        self,
        box: Box,
        data: Path,
        listening: Listening | None = None,
        *,
        forced: bool = False,
        connect: Callable[[Heard], Link] | None = None,
    ) -> None:
        self._box, self._stage, self._party = box, box.stage, box.stage.party
        self._listening, self._path = listening or Listening(), data / "phones.json"
        self._connect = connect or partial(ServerProcess, box.clock.post)
        self._party.forced = forced
        self.code, self._used, self._shelved = guests.load(self._path)
        self._mind_at = 0
        self._on = False
        """While phones are off their seats are `_shelved`, and the table knows of none."""
        self._disk = box.clock.worker("phones")
        self._audience = Audience(box)
        self._link: Link | None = None
        self._start_at = 0
        box.followers.append(self._follow)
        box.listeners.append(self._note)

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._disk.close()

    # From the server.

    def _heard(self, message: dict[str, Any] | None) -> None:
        party = self._party
        match message:
            case None:
                self._link, self._start_at = None, self._stage.now + RESTART
                self._box.call_at(self._start_at, lambda: None)
                self._audience.pages.clear()
                party.invite = None
            case {"type": "ready", "code": self.code}:
                party.invite = Invite(message["host"], self.code, tuple(message["qr"]))
                self._listening = replace(self._listening, port=message["port"])
            case {"type": "trouble"}:
                log.warning("phones: %s", message["detail"])
                party.invite, party.trouble = None, message["trouble"]
            case {"type": "open"}:
                self._open(message["from"], Page(message["big"], "", message["digest"]))
            case {"type": "closed"}:
                self._audience.pages.pop(message["from"], None)
            case {"from": number} if number in self._audience.pages:
                self._hear(number, self._audience.pages[number], message)
        self._audience.count_heads()

    def _open(self, number: int, page: Page) -> None:
        """The newer of two connections wins, as a phone that slept may leave one looking open."""
        page.language = self._stage.settings.language
        for other, one in list(self._audience.pages.items()):
            if page.digest and one.digest == page.digest:
                self._audience.dismiss(other, "replaced")
        self._audience.pages[number] = page
        self._party.welcome_back(self._audience.seat(page) or 0)
        self._audience.told.pop("lamps", None)
        if page.digest and not self._audience.seat(page):
            self._audience.dismiss(number, "removed")

    def _hear(self, number: int, page: Page, message: dict[str, Any]) -> None:
        """The server has checked the form of each message. The seat is never the page's to say."""
        stage, party, seat = self._stage, self._party, self._audience.seat(page)
        match message["type"], seat:
            case "language", _:
                page.language = message["language"]
            case "name", None if not page.big:
                self._seat_newcomer(number, page, message["name"])
            case "answer", int(seat):
                self._answer(page, seat, message["question"], message["tap"])
            case "menu", int(seat) if stage.in_play:
                stage.call_menu()
                self._audience.tell_who(seat, say("game.paused"))
            case "rules", int(seat) if stage.game:
                if not stage.game.waits and seat in stage.game.people:
                    stage.call_menu()
                self._audience.tell_who(seat, say("menu.how_to_play"))
            case "slap", int(seat) if seat in party.slappers:
                party.doubts[seat] = message["doubt"]
                stage.hands.slaps.append(Press(seat, message["at"], remote=True))
                stage.hands.touched_at = max(stage.hands.touched_at, message["at"])
                self._box.display.stir(stage.now)
            case "painted", int(seat):
                party.painted[seat] = message["at"]
            case "past", int(seat) if message["probe"] == party.probe // MS:
                party.past[seat] = party.probe

    def _seat_newcomer(self, number: int, page: Page, name: str) -> None:
        stage, audience, page.claim = self._stage, self._audience, None
        audience.count_heads()
        if seat := guests.seat_to_claim(stage, name):
            page.claim, why = seat, say("phones.claim_in_game" if stage.game else "phones.claim")
            audience.tell_who(seat, say("phones.new_phone"))
        else:
            try:
                return self._give_seat(number, page, guests.seat_for(stage, name))
            except BadName as bad:
                why = bad.text
        text = words(why, audience.locale(page))
        return audience.send([number], dumps({"type": "refused", "text": text}))

    def _give_seat(self, number: int, page: Page, seat: int) -> None:
        page.claim = None
        self._party.welcome_back(seat)
        token = secrets.token_urlsafe(16)
        page.digest = digest_of(token)
        self._party.place(page.digest, Guest(seat))
        self._keep_keys()
        self._audience.send([number], dumps({"type": "token", "token": token}))

    def _answer(self, page: Page, seat: int, question: int, tap: int) -> None:
        screens = self._audience.screens
        asked, asking = screens.question(seat), screens.asking(seat, self._audience.locale(page))
        if not asked or not asking or screens.number(seat) != question or tap >= len(asking.taps):
            return
        if what := _worth_telling(asked.question, asking.taps[tap][0]):
            self._audience.tell_who(seat, what)
        with contextlib.suppress(Refused):
            for value in asking.taps[tap]:
                if asked := screens.question(seat):
                    self._box.answer(Answer(asked.id, seat, value))

    # To the server, at the end of each step.

    def _follow(self) -> None:
        stage, party = self._stage, self._party
        wanted = party.forced or stage.settings.phones
        if wanted != self._on:
            self._on, party.guests, self._shelved = wanted, self._shelved, party.guests
            party.excused, party.by_lot = set(), set()
            party.go_on_without(party.seats)  # no race waits for last week's guests
        if wanted and not self._link and stage.now >= self._start_at:
            self._start()
        if not self._link:
            return
        if not wanted:
            self._link.close()
            return
        if stage.now >= self._mind_at:
            self._mind_the_code()
        if party.wants_new_code:
            self._used = round(time.time())
            self.code, party.wants_new_code, party.invite = guests.new_code(), False, None
            self._box.clock.post(lambda: None)
        while party.granted:
            seat = party.granted.pop()
            for number, page in list(self._audience.pages.items()):
                if page.claim == seat and seat in party.claims:
                    self._give_seat(number, page, seat)
        self._keep_keys()
        if self._audience.pages:
            self._audience.show()
        if self._audience.lines:
            self._link.send("".join(self._audience.lines))
            self._audience.lines.clear()

    def _mind_the_code(self) -> None:
        """By the calendar, as the box is off for most of the time between two evenings."""
        self._mind_at = self._stage.now + MIND_THE_CODE
        self._box.call_at(self._mind_at, lambda: None)
        if self._party.watched:
            self._used = round(time.time())
        elif time.time() > self._used + EVENING_OVER:
            self._party.wants_new_code = True

    def _start(self) -> None:
        self._party.trouble = "starting"
        self._link, self._audience.lines, self._audience.told = self._connect(self._heard), [], {}
        # Both processes read the system's one counter, so the server can speak in the box's time.
        skew = self._box.clock.now() - time.perf_counter_ns()
        self._audience.command(**vars(self._listening), skew=skew)

    def _keep_keys(self) -> None:
        held = dict(self._party.guests)
        if not self._audience.is_new("keys", (self.code, self._used, held)):
            return
        self._audience.command(code=self.code, digests=list(held))
        save = partial(guests.save, self._path, self.code, self._used, held)
        self._disk.submit(save, lambda *_: None)
        changed = self._audience.is_new("code", self.code)
        for number, page in list(self._audience.pages.items()):
            if not self._audience.seat(page) and (page.digest or changed):
                self._audience.dismiss(number, "removed")
        self._audience.count_heads()

    def _note(self, news: News) -> None:
        """A real button's stamp is in no doubt, and its seat has something to slap."""
        if news["event"] == "start":
            self._party.doubts.clear()
            self._party.painted.clear()
        elif news["event"] == "press" and isinstance(seat := news.get("seat"), int):
            self._party.doubts.pop(seat, None)
            self._party.by_lot.discard(seat)


def _worth_telling(question: Question, value: str) -> Text | None:
    """A choice that was made for the whole table. A player's name needs its question before it."""
    offer = next(offer for offer in question.offers if offer.value == value)
    label = offer.label
    is_a_menu = not question.seats or (question.seats[1:] and not question.picture)
    if not (is_a_menu or offer.amends) or label.key in UNTOLD + JOINING:
        return None
    return say("phones.chose", asked=question.prompt, what=label) if label.key in BARE else label
