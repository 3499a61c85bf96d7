"""Пепе, я не вру! on phones and the big screen. A tap on a card picks it, or puts it back."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.engine.cards import CARDS, UNKNOWN
from trololo.modes.bluff.pictures import Claim
from trololo.modes.bluff.rules import BluffView
from trololo.play.saved import Setup
from trololo.stage.questions import MORE, Question, draft
from trololo.views.blocks import Block, Card, Cards, Emblem, Words, faces, lay_out, who
from trololo.views.game_pictures import Hand
from trololo.views.layouts import hand_of
from trololo.views.pictures import say


def choices(question: Question) -> Iterator[Block]:
    offers = {offer.label.key: offer for offer in question.offers}
    first = question.offers[0].picture
    assert isinstance(first, Hand)
    yield Words(question.prompt)
    if "bluff.say" in offers:
        names = (Card(card, answers=(draft(f"claim {card}"),)) for card in CARDS)
        yield Cards(tuple(names), label=say("bluff.name_one"))
        yield Cards(faces(first.cards), "hand", say("hand.yours"))
    elif by_hand := offers.get("bluff.by_hand"):
        start = by_hand.value.removesuffix(MORE)
        cards = (Card(card, answers=(by_hand.value, draft(start + card))) for card in first.cards)
        yield Cards(tuple(cards), "hand", say("bluff.tap_cards"))
    else:
        enough = offers.keys() & {"bluff.honest", "bluff.bluff"}
        label = say("hand.yours" if enough else "bluff.tap_more")
        yield replace(_picking(first, offers["menu.back"].value), label=label)


def _picking(hand: Hand, back: str) -> Cards:
    """The panel can only add a card, so to put one back is to begin again and add the others."""
    start, chosen = back.removesuffix(MORE) + " ", hand.chosen

    def answers(card: Card) -> tuple[str, ...]:
        if not card.marked:
            return (draft(start + chosen + card.face),)
        kept = chosen.replace(card.face, "", 1)
        return back, *(draft(start + kept[:count]) for count in range(len(kept) + 1) if kept)

    cards = hand_of(hand.cards, chosen)
    return Cards(tuple(replace(card, answers=answers(card)) for card in cards), "hand")


def table(view: BluffView, setup: Setup) -> Iterator[Block]:
    if view.name and view.layer:
        said = say("bluff.on_table", card=view.name, n=view.laid)
        yield Cards(
            faces(UNKNOWN * min(view.pile, 12)), "pile", say("bluff.pile_note", n=view.pile)
        )
        yield Words(say("phones.did", who=who(setup.seats[view.layer - 1]), what=said))
        yield Emblem(view.name)
    else:
        yield Emblem("deck")
        yield Words(say("bluff.empty"), "body")


@lay_out.register
def _claim(picture: Claim) -> Iterator[Block]:
    yield Words(who(picture.seat), "body")
    yield Cards(faces(UNKNOWN * picture.laid), "pile", f"×{picture.laid}")
    yield Words(picture.speech)
    yield Emblem(picture.name)
