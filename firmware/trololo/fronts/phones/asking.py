"""A question as a phone has it: cards and buttons to tap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from trololo.controls import Key
from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale
from trololo.fronts.phones.drawing import Drawing, blocks_of, dumps
from trololo.menus.main import TITLE
from trololo.play.mode import Mode
from trololo.stage.questions import Asked, Offer, Question, Stake
from trololo.views.blocks import Block, Cards, Words, faces
from trololo.views.layouts import choices
from trololo.views.pictures import say


@dataclass(frozen=True)
class Asking:
    """A question as one phone has it."""

    json: str
    taps: list[tuple[str, ...]]
    blocks: tuple[Block, ...]


def draw_question(
    question: Question, offers: list[Offer], mode: Mode | None, locale: Locale
) -> Asking:
    drawing = Drawing(locale)
    blocks: tuple[Block, ...] = ()
    if question.picture:
        # A public one is on the panel, where another may be taking turns with it.
        blocks = blocks_of(question.picture, locale) if question.private else ()
    elif any(offer.picture for offer in offers):
        blocks = tuple(((mode and mode.choices) or choices)(question))
    else:
        blocks = tuple(_menu_head(question, offers))
    main = drawing.blocks(blocks)
    on_cards = {answers[0] for answers in drawing.taps if not answers[1:]}
    leads_on = {answers[0] for answers in drawing.taps if answers[1:]}
    offers = [
        offer
        for offer in offers
        if offer.value not in on_cards
        and (offer.value not in leads_on or Key.BACK in offer.buttons)
        and not (drawing.taps and offer.stake is Stake.EDIT and offer.label.facts)
    ]
    # A seat's own come first, and so keep their numbers while others come and go.
    own_first = sorted(offers, key=lambda offer: not offer.seats)
    taps = {offer.value: drawing.tap((offer.value,)) for offer in own_first}
    urged = _urged(question, offers)
    buttons = [
        {
            "tap": taps[offer.value],
            "label": drawing.text(offer.label),
            "detail": drawing.text(offer.detail),
            "art": offer.art,
            "look": "quiet" if _is_way_out(question, offer) else "urged" * (offer is urged),
        }
        for offer in sorted(offers, key=partial(_place, question))
    ]
    wait = round(question.least * 1000)
    json = dumps({"main": main, "offers": buttons, "wait": wait, "alone": len(question.seats) == 1})
    return Asking(json, drawing.taps, blocks)


def _menu_head(question: Question, offers: list[Offer]) -> Iterator[Block]:
    if question.prompt == TITLE:
        yield Cards(faces(CARDS), "pile")
        return
    yield Words(question.prompt)
    if len(offers) == 1:  # a dead end, unless it says where the rest is
        hidden = (offer.label for offer in question.offers if offer.local)
        yield from (Words(say("phones.on_the_box", what=label), "note") for label in hidden)


def own_offers(asked: Asked, seat: int) -> list[object]:
    """What this seat alone may say to a question of the whole table's, such as who is playing."""
    question = asked.question
    offers = question.offers if question.picture and not question.seats else ()
    return [(question.prompt, offer) for offer in offers if offer.seats == (seat,)]


def _is_way_out(question: Question, offer: Offer) -> bool:
    return Key.BACK in offer.buttons and len(question.offers) > 1


def _place(question: Question, offer: Offer) -> tuple[bool, bool]:
    return _is_way_out(question, offer), offer.value != "previous"


def _urged(question: Question, offers: list[Offer]) -> Offer | None:
    """The one that most likely leads on, if any does."""
    if question.picture:
        joins = (one for one in offers if one.seats and one.stake is Stake.NONE)
        return next(joins, question.offers[0])
    moves = [one for one in offers if one.stake is Stake.MOVE] if offers[1:] else offers
    return moves[0] if len(moves) == 1 else None
