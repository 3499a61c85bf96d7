"""Whose phone is whose: joining, taking a name over, renaming, leaving, and who is the host."""

import secrets
from dataclasses import replace
from functools import partial

from trololo.controls import PersonId
from trololo.fronts.phones.looks import looks_at
from trololo.fronts.phones.pages import Connection, Pages
from trololo.fronts.phones.terms import digest_of
from trololo.menus.people import rename
from trololo.people.names import BadName, tidy_name
from trololo.stage.absence import welcome_back
from trololo.stage.dialogs import offer_of
from trololo.stage.stage import Stage
from trololo.views.pictures import Access, Item, Text, plain, say
from trololo.views.questions import Question
from trololo.views.wording import words

DOES = "phones.does"


class Guests:
    def __init__(self, stage: Stage, pages: Pages) -> None:
        self._stage, self._party, self._pages = stage, stage.party, pages

    def connect(self, number: int, page: Connection) -> None:
        """The newer of two connections wins, as a phone that slept may leave one looking open."""
        pages = self._pages
        for other, one in list(pages.open.items()):
            if page.digest and one.digest == page.digest:
                pages.dismiss(other, "replaced")
        pages.open[number] = page
        pages.last.pop("lamps", None)
        if person := pages.person(page):
            self._welcome(person)
        elif page.digest:
            pages.dismiss(number, "removed")

    def name(self, number: int, page: Connection, typed: str) -> None:
        """A page gives a name: to join, or to correct the one that it has."""
        try:
            if person := self._pages.person(page):
                rename(self._stage, person, typed)
                self._stage.credit(person, say("phones.renamed"), DOES)
                page.sent.clear()  # its screen comes again, even if the name is the same
                self._pages.last.pop("state", None)
            else:
                self._join(number, page, typed)
        except BadName as bad:
            self._refuse(number, page, bad.text)

    def dress(self, person: PersonId, avatar: str) -> None:
        """They get this avatar if it is free. If not, the one that they have becomes their own."""
        stage, looks = self._stage, looks_at(self._stage)
        if avatar not in looks.free:
            avatar = stage.roster[person].avatar or dict(looks.people)[person].avatar
        stage.keep(stage.roster.changed(person, avatar=avatar))

    def leave(self, person: PersonId) -> None:
        """They have gone home. The box keeps their name and wins, and the game goes on."""
        stage = self._stage
        stage.credit(person, say("phones.leaves"), DOES)
        stage.keep(stage.roster.changed(person, phone="", button=None))
        self._party.by_phone.pop(person, None)
        if stage.game and (seat := stage.seat_of(person)):
            stage.break_in(partial(stage.game.go_on_without, [seat]))

    def hand_over(self, host: PersonId, person: PersonId) -> None:
        if host == self._party.host and person in self._party.connected:
            self._party.host = person
            self._stage.credit(person, say("phones.hosts"), DOES)

    def count_heads(self) -> None:
        """Bring the party up to date with the pages that are open. The host's role passes on."""
        party, pages = self._party, self._pages
        for number, page in list(pages.open.items()):
            if page.digest and not pages.person(page):
                pages.dismiss(number, "removed")
        party.connected = tuple(filter(None, map(pages.person, pages.open.values())))
        party.reading.intersection_update(party.connected)
        party.watched = bool(pages.admitted)
        if party.host not in party.connected:
            party.host = next(iter(party.connected), None)
        self._ask_about_claim()

    def _join(self, number: int, page: Connection, typed: str) -> None:
        stage, roster, page.claim = self._stage, self._stage.roster, None
        known = roster.named(typed) or roster.named(tidy_name(typed))
        if known is None:
            roster, person = roster.with_newcomer(roster.checked_name(typed))
            stage.keep(roster)
            self._admit(number, page, person)
        elif known.id in (
            *self._party.connected,
            *(one.claim for one in self._pages.open.values()),
        ):
            raise BadName("at_table")
        elif known.phone or stage.seat_of(known.id):  # it would see somebody's cards
            page.claim = known.id
            self._refuse(
                number, page, say("phones.claim_in_game" if stage.game else "phones.claim")
            )
            stage.credit(known.id, say("phones.knocks"), DOES)
        else:
            self._admit(number, page, known.id)

    def _ask_about_claim(self) -> None:
        stage, question = self._stage, None
        claims = ((n, page) for n, page in self._pages.open.items() if page.claim)
        number, page = next(claims, (0, None))
        if (
            page
            and page.claim
            and (page.claim in self._party.connected or page.claim not in stage.roster)
        ):
            page.claim = None
            self._refuse(number, page, say("people.at_table"))
        if page and page.claim:
            name = stage.roster[page.claim].name
            yes = Item(say("phones.new_phone"), plain(name), "check", Access.HOST)
            no = Item(say("ask.no"), art="cross", access=Access.HOST, told=False)
            offers = replace(offer_of(yes), value="yes"), replace(offer_of(no), value="no")
            question = Question((), say("phones.claimed", name=name), offers)
        stage.questions.post_beside("claim", question, self._settle_claim, stage.now)

    def _settle_claim(self, value: str) -> None:
        number, page = next((n, page) for n, page in self._pages.open.items() if page.claim)
        person, page.claim = page.claim, None
        if person and value == "yes":
            self._admit(number, page, person)
        else:
            self._refuse(number, page, say("phones.claim_refused"))
        self.count_heads()

    def _admit(self, number: int, page: Connection, person: PersonId) -> None:
        stage, token = self._stage, secrets.token_urlsafe(16)
        page.digest = digest_of(token)
        stage.keep(stage.roster.with_phone(person, page.digest, len(stage.settings.pins.seats)))
        self._welcome(person)
        self.dress(person, page.avatar)
        self._pages.send([number], {"type": "token", "token": token})

    def _welcome(self, person: PersonId) -> None:
        self._party.by_phone.setdefault(person, True)
        self._party.silent.discard(person)
        self._party.reading.discard(person)
        welcome_back(self._stage, person)

    def _refuse(self, number: int, page: Connection, why: Text) -> None:
        self._pages.send(
            [number], {"type": "refused", "text": words(why, self._pages.locale(page))}
        )
