"""Мемопсиходел on phones and the big screen. As on the panel, no pile shows its size."""

from collections.abc import Iterator

from trololo.engine.cards import CARDS, UNKNOWN
from trololo.modes.psychedelic.pictures import Check, NewCard, Piles, Recall
from trololo.stage.questions import Question
from trololo.views.blocks import Block, Card, Cards, Pips, Words, faces, lay_out, who
from trololo.views.pictures import say


def choices(question: Question) -> Iterator[Block]:
    recall = question.offers[0].picture
    assert isinstance(recall, Recall)
    yield from _recall(recall)
    pairs = zip(CARDS, question.offers, strict=False)
    yield Cards(tuple(Card(card, answers=(offer.value,)) for card, offer in pairs))


@lay_out.register
def _recall(picture: Recall) -> Iterator[Block]:
    yield Words(say("psychedelic.what", seat=picture.seat))
    yield Cards(faces(picture.pile), "pile", say("psychedelic.pile", card=picture.pile))
    yield Cards(faces(picture.said), "pile", say("psychedelic.oldest_first"))


@lay_out.register
def _check(picture: Check) -> Iterator[Block]:
    yield Words(who(picture.seat))
    for label, cards, other in (
        ("said", picture.said, picture.hidden),
        ("hidden", picture.hidden, picture.said),
    ):
        marks = ("✓" if other[at : at + 1] == card else "✗" for at, card in enumerate(cards))
        yield Cards(tuple(map(Card, cards, marks)), label=say(f"psychedelic.{label}"))


@lay_out.register
def _new_card(picture: NewCard) -> Iterator[Block]:
    yield Words(say("psychedelic.remember" if picture.card else "psychedelic.seen"))
    yield Cards(faces(picture.card or UNKNOWN), "one")
    yield Cards(faces(picture.pile), "pile", say("psychedelic.goes_under"))


@lay_out.register
def _piles(picture: Piles) -> Iterator[Block]:
    yield Words(picture.title)
    yield Cards(tuple(Card(one, marked=at == picture.token) for at, one in enumerate(picture.row)))
    yield Pips(picture.die)
    if picture.seat:
        yield Words(who(picture.seat), "body")
