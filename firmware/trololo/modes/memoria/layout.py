"""Мемория on phones and the big screen."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.engine.cards import UNKNOWN
from trololo.modes.memoria.pictures import DieAction, Rivals, Row, Trade
from trololo.modes.memoria.rules import MemoriaView, action_of
from trololo.play.saved import Setup
from trololo.stage.questions import MORE, Question
from trololo.views.blocks import Block, Card, Cards, Pips, Words, lay_out, who
from trololo.views.pictures import say


def choices(question: Question) -> Iterator[Block]:
    """On the panel the cursor carries a drawn card along the row. Here it waits above it."""
    rows = {
        o.picture.marked[0]: (o.picture, o.value)
        for o in question.offers
        if isinstance(o.picture, Row)
    }
    if not rows:
        yield from _rivals(question)
        return
    place, (row, _) = next(iter(rows.items()))
    yield Words(question.prompt)
    if (drawn := row.cards[place - 1]) != UNKNOWN:
        second = [Card(row.waiting, say("memoria.second"))] if row.waiting else []
        yield Cards((Card(drawn, marked=True), *second))
    lying = row.cards[: place - 1] + UNKNOWN + row.cards[place:]
    cards = _cards(replace(row, cards=lying, marked=()))
    answers = {at: (value,) for at, (_, value) in rows.items()}
    yield Cards(tuple(replace(c, answers=answers.get(at, ())) for at, c in enumerate(cards, 1)))


def table(view: MemoriaView, setup: Setup) -> Iterator[Block]:
    if view.die:
        action = action_of(view.die, setup.options).name.lower()
        yield Words(
            say("memoria.rolled", n=view.die, action=say(f"memoria.action.{action}")), "body"
        )
    yield Cards(_backs(view.sizes[view.turn - 1]))


def rows(view: MemoriaView, setup: Setup) -> Iterator[Block]:
    for seat, size in zip(setup.seats, view.sizes, strict=True):
        yield Cards(_backs(size), "strip", who(seat))


def _backs(size: int, marked: int | None = None) -> tuple[Card, ...]:
    return tuple(Card(UNKNOWN, str(at), at == marked) for at in range(1, size + 1))


def _rivals(question: Question) -> Iterator[Block]:
    """All their rows at once, so that one tap names both the rival and the place."""
    yield Words(say("memoria.take_any"))
    for offer in question.offers:
        if isinstance(table := offer.picture, Rivals) and (at := table.cursor) is not None:
            start = offer.value.removesuffix(MORE)
            places = map(str, range(1, table.sizes[at] + 1))
            cards = (Card(UNKNOWN, one, answers=(offer.value, f"{start} {one}")) for one in places)
            yield Cards(tuple(cards), "strip", offer.label)


@lay_out.register
def _row(picture: Row) -> Iterator[Block]:
    yield Words(who(picture.seat))
    yield Words(picture.caption, "body")
    yield Cards(_cards(picture))


def _cards(row: Row) -> tuple[Card, ...]:
    return tuple(Card(card, str(at), at in row.marked) for at, card in enumerate(row.cards, 1))


@lay_out.register
def _trade(picture: Trade) -> Iterator[Block]:
    yield Words(say("memoria.trade"))
    for side in (picture.roller, picture.other):
        yield Cards(_backs(side.size, side.place), "strip", who(side.seat))


@lay_out.register
def _die_action(picture: DieAction) -> Iterator[Block]:
    action = picture.action.name.lower()
    yield Words(who(picture.seat))
    yield Pips(picture.face)
    yield Words(say(f"memoria.action.{action}"))
    if picture.warn:
        yield Words(say(f"memoria.action.warn.{action}"), "body")
