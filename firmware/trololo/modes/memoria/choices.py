"""How a person enters each of Мемория's moves."""

from dataclasses import replace

from trololo.controls import Key
from trololo.engine.cards import UNKNOWN
from trololo.modes.memoria.pictures import Rivals, Row
from trololo.modes.memoria.rules import MemoriaView
from trololo.stage.dialogs import BACK
from trololo.stage.questions import Draft, Offer, Question, draft
from trololo.views.pictures import Text, say

LAST_CHANCE = 4.0
"""Seconds for which a reveal is on offer before the turn passes. The pace does not shorten it."""
ONE_LOOK = 0.6
"""Seconds that a drawn card is up before it can be laid."""


def face_down(view: MemoriaView, seats: tuple[int, ...], player: int, caption: Text) -> Row:
    at = player - 1
    return Row(seats[at], view.roles[at], UNKNOWN * view.sizes[at], caption)


def face_up(row: Row, place: int, card: str) -> Row:
    return replace(row, cards=row.cards[: place - 1] + card + row.cards[place:], marked=(place,))


class Choices:
    """One move by the player whose `view` it is. A cursor over their own row starts at `place`."""

    def __init__(
        self, view: MemoriaView, seats: tuple[int, ...], so_far: Draft, place: int
    ) -> None:
        self._view, self._seats, self._so_far = view, seats, so_far
        self._seat = seats[view.turn - 1]
        self._places = range(1, view.sizes[view.turn - 1] + 1)
        self._start = int(so_far.note or place) - 1

    def go_on_or_reveal(self, verb: str, row: Row) -> Question:
        """The same button shows secrets and steps cursors, so a reveal asks once more."""
        seat = self._seat
        if self._so_far.start:
            yes = Offer("reveal", say("ask.yes"), buttons=(Key.CENTRE,))
            no = Offer(draft(), say("ask.no"), buttons=(seat, Key.BACK))
            row = self.row("sure").with_hint(say("hint.yes_no"))
            return Question((seat,), row.caption, (yes, no), row)
        offers = (
            Offer(verb, say("ask.roll" if verb == "roll" else "ask.next"), buttons=(Key.CENTRE,)),
            Offer(draft("reveal"), say("memoria.reveal"), buttons=(seat,)),
        )
        row = row.with_hint(say(f"memoria.hint_{verb}"))
        seconds = LAST_CHANCE if verb == "pass" else None
        return Question((seat,), row.caption, offers, row, seconds=seconds)

    def swap(self) -> Question:
        """The cursor carries the drawn card along the row."""
        card, other = self._view.drawn[0], self._view.drawn[1:]
        row = replace(self.row("where_first" if other else "where"), waiting=other or None)
        if not self._so_far.start:
            offers = [
                _place(draft(f"swap {at}") if other else f"swap {at}", face_up(row, at, card))
                for at in self._places
            ]
            return replace(
                self._asking(row.caption, offers, self._start), private=True, least=ONE_LOOK
            )
        place = int(self._so_far.words[1])
        laid = face_up(self.row("where_second"), place, card)
        free = [at for at in self._places if at != place]
        offers = [_place(f"swap {place} {at}", face_up(laid, at, other)) for at in free]
        offers.append(replace(BACK, value=draft(note=place)))
        return replace(self._asking(laid.caption, offers, (place - 1) % len(free)), private=True)

    def trade(self) -> Question:
        view = self._view
        rivals = [player for player in range(1, view.players + 1) if player != view.turn]
        match self._so_far.words[1:]:
            case [place, rival]:
                back = draft(f"trade {place}") if rivals[1:] else draft(note=place)
                return self._their_place(place, int(rival), back)
            case [place]:
                return self._with_whom(place, rivals)
        row, only = self.row("give"), "" if rivals[1:] else f" {rivals[0]}"
        offers = [
            _place(draft(f"trade {at}{only}"), replace(row, marked=(at,))) for at in self._places
        ]
        return self._asking(row.caption, offers, self._start)

    def row(self, caption: str) -> Row:
        return face_down(self._view, self._seats, self._view.turn, say(f"memoria.{caption}"))

    def _with_whom(self, place: str, rivals: list[int]) -> Question:
        table = Rivals(
            say("memoria.with_whom"), self._view.roles, self._seats, sizes=self._view.sizes
        )
        offers = [
            Offer(draft(f"trade {place} {rival}"), who, replace(table, cursor=rival - 1), (seat,))
            for rival in rivals
            if (who := say("menu.who", seat=(seat := self._seats[rival - 1])))
        ]
        return self._asking(table.title, [*offers, replace(BACK, value=draft(note=place))])

    def _their_place(self, place: str, rival: int, back: str) -> Question:
        """The row is the rival's, but the name over it is that of whoever must press."""
        caption = say("memoria.take", seat=self._seats[rival - 1])
        row = replace(face_down(self._view, self._seats, rival, caption), seat=self._seat)
        offers = [
            _place(f"trade {place} {rival} {at}", replace(row, marked=(at,)))
            for at in range(1, len(row.cards) + 1)
        ]
        return self._asking(caption, [*offers, replace(BACK, value=back)])

    def _asking(self, prompt: Text, offers: list[Offer], start: int = 0) -> Question:
        return Question((self._seat,), prompt, tuple(offers), start=start)


def _place(value: str, row: Row) -> Offer:
    return Offer(value, say("memoria.place", n=row.marked[0]), row)
