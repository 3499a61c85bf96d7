"""Кто кого? on phones and the big screen."""

from collections.abc import Iterator

from trololo.engine.cards import CARDS, UNKNOWN
from trololo.modes.duel.pictures import Choice, Entering, Memo, Showdown
from trololo.modes.duel.rules import DuelView
from trololo.play.saved import Setup
from trololo.stage.questions import Question
from trololo.views.blocks import Block, Card, Cards, Pad, Words, faces, lay_out, who
from trololo.views.pictures import say


def choices(question: Question) -> Iterator[Block]:
    yield Words(question.prompt)
    cards = []
    for offer in question.offers:
        match offer.picture:
            case Choice(hand, at):
                cards.append(Card(hand[at][0], beats=hand[at][1], answers=(offer.value,)))
            case Entering(card=str(card)):
                cards.append(Card(card, answers=(offer.value,)))
    yield Cards(tuple(cards), "hand" if question.private else "row")


def table(view: DuelView, setup: Setup) -> Iterator[Block]:
    if view.pot:
        yield Words(say("duel.pot", n=len(view.pot)), "body")
    yield Cards(
        tuple(Card(card, beats=setup.options.beats[card]) for card in CARDS),
        label=say("duel.memo_title"),
    )


@lay_out.register
def _showdown(picture: Showdown) -> Iterator[Block]:
    plays = picture.plays or UNKNOWN * len(picture.seats)
    beats = picture.beats or ("",) * len(plays)
    labels = [who(seat) for seat in picture.seats]
    for at, points in enumerate(picture.points):
        labels[at] = say("duel.scored", seat=picture.seats[at], points=say("duel.points", n=points))
    yield Words(picture.caption)
    yield Cards(
        tuple(map(Card, plays, labels, (s in picture.marked for s in picture.seats), beats))
    )
    if not picture.points:
        yield Pad()


@lay_out.register
def _memo(picture: Memo) -> Iterator[Block]:
    yield Words(say("duel.memo_title"), "body")
    yield Cards(tuple(Card(card, beats=beaten) for card, beaten in picture.beats))


@lay_out.register
def _entering(picture: Entering) -> Iterator[Block]:
    yield Words(say("duel.paper.whose_card", seat=picture.seat))
    yield Cards(faces(CARDS))
