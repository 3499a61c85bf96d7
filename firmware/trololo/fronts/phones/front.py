"""The phones' front, on the loop: it keeps the server running, and hears what the pages say."""

import contextlib
import logging
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from trololo.box import Box
from trololo.controls import PersonId, Press
from trololo.devices.speaker import Sound
from trololo.fronts.phones.guests import DOES, Guests
from trololo.fronts.phones.pages import Connection, Pages
from trololo.fronts.phones.process import Heard, Link, ServerProcess
from trololo.fronts.phones.terms import CODE_LENGTH, CODE_LETTERS, Listening
from trololo.menus.people import mark_child
from trololo.stage.absence import note_presence
from trololo.stage.questions import Answer, Refused
from trololo.units import MS, SECOND
from trololo.views.pictures import Invite, say

log = logging.getLogger("trololo")

RESTART = 1 * SECOND
EVENING_OVER = 6 * 3600
"""Seconds with no screen connected, after which the code is changed."""
MIND_THE_CODE = 1800 * SECOND


class Phones:
    """Nothing listens until the setting `phones` is on, unless it is `forced`."""

    def __init__(
        self,
        box: Box,
        listening: Listening | None = None,
        *,
        forced: bool = False,
        connect: Callable[[Heard], Link] | None = None,
    ) -> None:
        self._box, self._stage, self._party = box, box.stage, box.stage.party
        self._listening = listening or Listening()
        self._connect = connect or partial(ServerProcess, box.clock.post)
        self._party.forced = forced
        self._pages = Pages(box)
        self._guests = Guests(box.stage, self._pages)
        self._link: Link | None = None
        self._start_at = self._mind_at = 0
        box.followers.append(self._follow)

    @property
    def code(self) -> str:
        return self._stage.roster.code

    def close(self) -> None:
        if self._link:
            self._link.close()

    # From the server.

    def _heard(self, message: dict[str, Any] | None) -> None:
        party, pages = self._party, self._pages
        match message:
            case None:
                self._link, self._start_at = None, self._stage.now + RESTART
                self._box.call_at(self._start_at, lambda: None)
                pages.open.clear()
                party.invite = None
            case {"type": "ready", "code": self.code}:
                party.invite = Invite(message["host"], self.code, tuple(message["qr"]))
                self._listening = replace(self._listening, port=message["port"])
            case {"type": "trouble"}:
                log.warning("phones: %s", message["detail"])
                party.invite, party.trouble = None, message["trouble"]
            case {"type": "open"}:
                page = Connection(message["big"], self._stage.settings.language, message["digest"])
                self._guests.connect(message["from"], page)
            case {"type": "closed"}:
                pages.open.pop(message["from"], None)
            case {"type": "language", "from": number} if number in pages.open:
                pages.open[number].language = message["language"]
            case {"type": "name", "from": number} if number in pages.open:
                if not pages.open[number].big:
                    self._guests.name(number, pages.open[number], message["name"])
            case {"type": "avatar", "from": number} if number in pages.open:
                pages.open[number].avatar = message["avatar"]
                if person := pages.person(pages.open[number]):
                    self._guests.dress(person, message["avatar"])
            case {"from": number} if number in pages.open:
                if person := pages.person(pages.open[number]):
                    self._hear(pages.open[number], person, message)
        self._count_heads()

    def _hear(self, page: Connection, person: PersonId, message: dict[str, Any]) -> None:
        """The server has checked each message's form. Who sent it is never the page's to say."""
        stage, party, seat = self._stage, self._party, self._stage.seat_of(person)
        party.silent.discard(person)
        match message["type"], seat:
            case "answer", _:
                self._answer(page, person, message["question"], message["tap"])
            case "menu", _ if stage.in_play and (seat or person == party.host):
                stage.break_in()
                stage.credit(person, say("phones.opens_menu"), DOES)
            case "rules", _:
                self._read(person, message["open"])
            case "child", _ if not (stage.game and seat):  # it moves their head start
                mark_child(stage, person, message["child"])
            case "leave", _:
                self._guests.leave(person)
            case "host", _:
                self._guests.hand_over(person, message["person"])
            case "slap", int(seat):
                note_presence(stage, person, by_phone=True)
                party.timing.doubts[seat] = message["doubt"]
                stage.buttons.slaps.append(Press(seat, message["at"], remote=True))
                stage.buttons.touched_at = max(stage.buttons.touched_at, message["at"])
                self._box.display.stir(stage.now)
            case "painted", int(seat):
                party.timing.painted[seat] = message["at"]
            case "past", int(seat) if message["probe"] == party.timing.probe // MS:
                party.timing.past[seat] = party.timing.probe

    def _answer(self, page: Connection, person: PersonId, number: int, tap: int) -> None:
        """A page can give only what its own screen offered."""
        stage = self._stage
        shown = next((one for one in page.questions.values() if one.number == number), None)
        if shown is None or tap >= len(shown.taps):
            return
        value, question, seat = shown.taps[tap], shown.asked.question, stage.seat_of(person)
        told = next((one.told for one in shown.offers if one.value == value), None)
        if shown.asked.take is None:
            note_presence(stage, person, by_phone=True)
        with contextlib.suppress(Refused):
            before = stage.party.caption
            asker = seat if seat in question.seats else None
            self._box.answer(Answer(shown.asked.id, asker, value, person))
            if told and stage.party.caption is before:
                stage.credit(person, told)
        self._pages.show()  # so that the next page's tap finds the next question

    def _read(self, person: PersonId, is_open: bool) -> None:
        """A game that does not wait for answers stops while one of its players reads the rules."""
        stage, reading = self._stage, self._party.reading
        (reading.add if is_open else reading.discard)(person)
        if is_open and stage.game and stage.seat_of(person):
            stage.credit(person, say("phones.reads"), DOES)
            if not stage.game.waits:
                stage.break_in(partial(stage.step, stage.now))

    def _count_heads(self) -> None:
        self._guests.count_heads()
        self._mind_listeners()

    def _mind_listeners(self) -> None:
        """With no page to hear it, the voice spares the loop its work."""
        listeners = self._box.voice.listeners
        listeners[:] = [one for one in listeners if one != self._sound]
        listeners += [self._sound] * bool(self._pages.listening)

    # To the server, at the end of each step.

    def _sound(self, sound: Sound) -> None:
        played = {"line": sound.line, "effect": sound.effect, "volume": sound.volume}
        self._pages.send(self._pages.listening, {"type": "sound", **played})

    def _follow(self) -> None:
        stage, party, pages = self._stage, self._party, self._pages
        wanted = party.forced or stage.settings.phones
        if wanted and not self._link and stage.now >= self._start_at:
            self._start()
        if not self._link:
            return
        if not wanted:
            self._link.close()
            return
        if stage.now >= self._mind_at:
            self._mind_the_code()
        if party.wants_new_code or not re.fullmatch(
            f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", self.code
        ):
            party.wants_new_code, party.invite = False, None
            self._keep(code="".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))
        if stage.roster is not pages.last.get("roster"):
            pages.last["roster"] = stage.roster
            self._tell_keys()
            self._mind_listeners()
        if pages.open:
            pages.show()
        if pages.lines:
            self._link.send("".join(pages.lines))
            pages.lines.clear()

    def _mind_the_code(self) -> None:
        """The code goes by the calendar, as the box is switched off between evenings."""
        self._mind_at = self._stage.now + MIND_THE_CODE
        self._box.call_at(self._mind_at, lambda: None)
        if self._party.watched:
            self._keep()
        elif time.time() > self._stage.roster.code_used + EVENING_OVER:
            self._party.wants_new_code = True

    def _keep(self, **code: Any) -> None:
        self._stage.keep(replace(self._stage.roster, code_used=round(time.time()), **code))
        self._box.clock.post(lambda: None)  # the next step saves it

    def _start(self) -> None:
        self._party.trouble = "starting"
        self._link, self._pages.lines, self._pages.last = self._connect(self._heard), [], {}
        # Both processes read the system's one counter, so the server can speak in the box's time.
        skew = self._box.clock.now() - time.perf_counter_ns()
        clips = [*map(str, self._box.voice.folders)]
        self._pages.command(**vars(self._listening), skew=skew, clips=clips)

    def _tell_keys(self) -> None:
        """Tell the server the code and the tokens that admit a page, if they have changed."""
        pages, digests = self._pages, [one.phone for one in self._stage.roster.people if one.phone]
        if not pages.is_new("keys", (self.code, digests)):
            return
        pages.command(code=self.code, digests=digests)
        if pages.is_new("code", self.code):
            for number, page in list(pages.open.items()):
                if not page.digest:
                    pages.dismiss(number, "removed")
        self._count_heads()
        self._box.clock.post(lambda: None)  # so that the scene hears of anybody who has gone
