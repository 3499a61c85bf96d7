"""The pages that are connected, and what is waiting to be sent to them."""

import contextlib
from dataclasses import dataclass, replace
from functools import partial

from trololo.box import Box
from trololo.devices.speaker import Sound
from trololo.fronts.panel.screen import Locale
from trololo.fronts.phones import guests
from trololo.fronts.phones.drawing import dumps, phone_words
from trololo.fronts.phones.screens import Screens
from trololo.people.changes import name_at
from trololo.stage.questions import Answer, Refused
from trololo.units import MS, SECOND
from trololo.views.blocks import who
from trololo.views.pictures import Text, say
from trololo.views.wording import words

TOLD_FOR = 2 * SECOND
"""How long the panel's bottom line says who did something."""


@dataclass
class Page:
    """One connection. With no `digest` it is a big screen, or a phone that has no name yet."""

    big: bool
    language: str
    digest: str | None
    claim: int | None = None
    """The seat that it waits to be given."""
    shown: str = ""
    mode: object = None
    """That whose rules it was last sent, and in what language."""


class Audience:
    def __init__(self, box: Box) -> None:
        self._box, self._stage, self._party = box, box.stage, box.stage.party
        self.screens = Screens(box.stage)
        self.pages: dict[int, Page] = {}
        self.lines: list[str] = []
        """For the server, at the end of this step."""
        self.told: dict[str, object] = {}
        """What it has been sent already, by topic."""

    def show(self) -> None:
        stage, party, scene, locale = self._stage, self._party, self._stage.game, self._box.locale
        racing = stage.race is not None or self.screens.racing
        table = (
            (stage.panel.picture, party.coming, stage.questions.open, racing, stage.in_play),
            (scene and (scene.game, len(scene.session.moves), bool(scene.told)), locale),
            (party.invite, party.slappers, party.present, party.seats, stage.local),
            [(number, page.language, self.seat(page)) for number, page in self.pages.items()],
        )
        if self.is_new("table", table):
            self.screens.refresh(locale)
            for number, page in self.pages.items():
                self._show_page(number, page)
            self._mark_shown()
        # Between one slap and the next nothing is sent, so that the next lamp waits for nothing.
        if not self.screens.racing and self.is_new("lamps", self._box.lamps):
            self.send(self._admitted, dumps({"type": "lamps", "lit": sorted(self._box.lamps)}))
        if self.is_new("probe", party.probe):
            phones = [number for number, page in self.pages.items() if page.digest]
            self.send(phones, dumps({"type": "probe", "time": party.probe // MS}))

    def _show_page(self, number: int, page: Page) -> None:
        seat, locale, scene = self.seat(page), self.locale(page), self._stage.game
        if seat:
            screen = self.screens.of_seat(seat, locale)
        elif page.big:
            screen = self.screens.of_all(locale)
        else:
            screen = dumps({"type": "hello", "names": guests.names_to_pick(self._stage)})
        if screen != page.shown:
            page.shown = screen
            self.send([number], screen)
        if seat and scene and page.mode != (mode := (scene.setup, page.language)):
            page.mode = mode
            pages = [
                phone_words(one, locale) for one in scene.mode.how_to_play(scene.setup.options)
            ]
            self.send([number], dumps({"type": "rules", "pages": pages}))

    def _mark_shown(self) -> None:
        """A hand that is always in view needs no look at it, so that question answers itself."""
        stage = self._stage
        for asked in stage.questions.open:
            question = asked.question
            if stage.is_on_a_phone(question) and asked.shown_at is None:
                asked.shown_at, seat = stage.now, question.seats[0]
                idle = question.prompt.key == "ask.look" and self.screens.holds_cards(seat)
                answer = Answer(asked.id, seat, question.offers[0].value) if idle else None
                self._box.clock.post(partial(self._answer_unasked, answer))

    def _answer_unasked(self, answer: Answer | None) -> None:
        """With no answer, it only wakes the scene to hear that its question has been shown."""
        if answer:
            with contextlib.suppress(Refused):
                self._box.answer(answer)

    def _sound(self, sound: Sound) -> None:
        played = {"line": sound.line, "effect": sound.effect, "volume": sound.volume}
        big = [number for number, page in self.pages.items() if page.big]
        self.send(big, dumps({"type": "sound", **played}))

    def tell_who(self, seat: int, what: Text) -> None:
        """At a full table a bot may play in the seat of a phone that only watches."""
        watcher = name_at(self._stage, seat) if seat in self._stage.bots else ""
        did = say("phones.did", who=watcher or who(seat), what=what)
        until = self._stage.now + TOLD_FOR
        self._party.did = did, until
        self._box.call_at(until, lambda: None)
        for number in self._admitted:
            text = words(did, self.locale(self.pages[number]))
            self.send([number], dumps({"type": "told", "text": text}))

    def dismiss(self, number: int, why: str) -> None:
        self.send([number], dumps({"type": why}))
        self.command(drop=number)
        del self.pages[number]

    def count_heads(self) -> None:
        self._party.present = frozenset(filter(None, map(self.seat, self.pages.values())))
        claims = frozenset(page.claim for page in self.pages.values() if page.claim)
        self._party.claims = claims - self._party.present
        self._party.watched = bool(self._admitted)
        # With nobody to hear it, the voice spares the loop its work.
        listeners = self._box.voice.listeners
        listeners[:] = [one for one in listeners if one != self._sound]
        listeners += [self._sound] * any(page.big for page in self.pages.values())

    @property
    def _admitted(self) -> list[int]:
        return [number for number, page in self.pages.items() if page.big or page.digest]

    def seat(self, page: Page) -> int | None:
        guest = self._party.guests.get(page.digest or "")
        return guest.seat if guest else None

    def locale(self, page: Page) -> Locale:
        return replace(self._box.locale, language=page.language)

    def is_new(self, what: str, value: object) -> bool:
        before, self.told[what] = self.told.get(what), value
        return value != before

    def send(self, numbers: list[int], text: str) -> None:
        if numbers:
            self.lines.append(f"{','.join(map(str, numbers))} {text}\n")

    def command(self, **fields: object) -> None:
        self.lines.append(f"{dumps(fields)}\n")
