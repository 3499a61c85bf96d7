"""How a person enters each of Мемория's moves."""

from dataclasses import replace

from trololo.modekit import (
    BACK,
    UNKNOWN,
    Access,
    Draft,
    Key,
    Lineup,
    Offer,
    Question,
    Text,
    blocks,
    draft,
    pick_from,
    say,
    who,
)
from trololo.modes.memoria.rules import MemoriaView
from trololo.modes.memoria.screens import Row

LAST_CHANCE = 4.0
"""Seconds for which the panel offers a reveal before the turn passes. A phone waits."""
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

    def go_on_or_reveal(self, verb: str, row: Row, seconds: float | None = None) -> Question:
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
        return Question((seat,), row.caption, offers, row, seconds=seconds, counts_down=True)

    def swap(self) -> Question:
        """The panel's cursor carries the drawn card along the row. On a phone it waits above it."""
        card, other = self._view.drawn[0], self._view.drawn[1:]
        if not self._so_far.start:
            row = replace(self.row("where_first" if other else "where"), waiting=other or None)
            moves = {at: draft(f"swap {at}") if other else f"swap {at}" for at in self._places}
            return replace(self._placing(row, moves, card, self._start), least=ONE_LOOK)
        place = int(self._so_far.words[1])
        laid = face_up(self.row("where_second"), place, card)
        moves = {at: f"swap {place} {at}" for at in self._places if at != place}
        return self._placing(laid, moves, other, (place - 1) % len(moves), draft(note=place))

    def trade(self) -> Question:
        view = self._view
        rivals = [player for player in range(1, view.players + 1) if player != view.turn]
        match self._so_far.words[1:]:
            case [place, rival]:
                back = draft(f"trade {place}") if rivals[1:] else draft(note=place)
                return self._their_place(place, int(rival), back)
            case [place]:
                return self._with_whom(place, rivals)
        row, only = self.row("give", seat=self._seat), "" if rivals[1:] else f" {rivals[0]}"
        moves = {at: draft(f"trade {at}{only}") for at in self._places}
        return self._placing(row, moves, start=self._start)

    def row(self, key: str, **facts: int) -> Row:
        return face_down(self._view, self._seats, self._view.turn, say(f"memoria.{key}", **facts))

    def _with_whom(self, place: str, rivals: list[int]) -> Question:
        """A phone shows all their rows at once, so that one tap names the rival and the place."""
        table = Lineup(say("memoria.with_whom", seat=self._seat), self._view.roles, self._seats)
        offers, rows = [], []
        for rival in rivals:
            seat, start = self._seats[rival - 1], f"trade {place} {rival}"
            picture = replace(table, cursor=rival - 1)
            offers.append(Offer(draft(start), who(seat), picture, (seat,), access=Access.BOX))
            cards = blocks.numbered(UNKNOWN * self._view.sizes[rival - 1])
            picks = (replace(one, answer=f"{start} {one.label}") for one in cards)
            rows.append(blocks.Cards(tuple(picks), "strip", who(seat)))
        back = replace(BACK, value=draft(note=place))
        return Question((self._seat,), table.title, (*offers, back), picks=tuple(rows), start=0)

    def _their_place(self, place: str, rival: int, back: str) -> Question:
        """The row is the rival's, but the name over it is that of whoever must press."""
        caption = say("memoria.take", seat=self._seat, rival=self._seats[rival - 1])
        row = replace(face_down(self._view, self._seats, rival, caption), seat=self._seat)
        moves = {at: f"trade {place} {rival} {at}" for at in range(1, len(row.cards) + 1)}
        return self._placing(row, moves, back=back)

    def _placing(
        self, row: Row, moves: dict[int, str], drawn: str = "", start: int = 0, back: str = ""
    ) -> Question:
        """Picks a place in a row. `moves` has the answer for each, and `drawn` is a secret card."""
        offers = [
            Offer(move, say("memoria.place", n=at), face_up(row, at, drawn or UNKNOWN))
            for at, move in moves.items()
        ]
        offers += [replace(BACK, value=back)] * bool(back)
        picks = pick_from(blocks.numbered(row.cards), lambda at, _: moves.get(at, ""))
        second = [blocks.Card(row.waiting, say("memoria.second"))] if row.waiting else []
        shows = (blocks.Cards((blocks.Card(drawn, marked=True), *second)),) if drawn else ()
        question = Question((self._seat,), row.caption, tuple(offers), private=bool(drawn))
        return replace(question, picks=(picks,), shows=shows, start=start)
