"""The open questions that anybody may see, and answers to them."""

from trololo.box.loop import Box
from trololo.errors import Problem
from trololo.fronts.serial.wording import Facts, number, quoted
from trololo.stage.questions import Answer, Asked
from trololo.views.questions import Offer
from trololo.views.screen import Viewer, may_see
from trololo.views.wording import words

USAGE = "answer QUESTION OFFER"


def listed(box: Box) -> Facts:
    return {"questions": [_told(box, asked) for asked in _public(box)]}


def answer(box: Box, said: list[str]) -> Facts:
    if len(said) < 2 or not (said[0].isascii() and said[0].isdigit()):
        raise Problem(f"say: {USAGE}, with the numbers that 'questions' gives")
    asked = next((one for one in _public(box) if str(one.id) == said[0]), None)
    if asked is None:
        raise Problem(f"no public question {quoted(said[0])} is open; try 'questions'")
    offer = _offer(asked.question.choices, " ".join(said[1:]))
    box.answer(Answer(asked.id, None, offer.value))
    return {"id": asked.id, "value": offer.value}


def _public(box: Box) -> list[Asked]:
    board = box.stage.questions
    return [one for one in (*board.urgent, *board.open) if may_see(Viewer(), one.question.owner)]


def _told(box: Box, asked: Asked) -> Facts:
    question, locale = asked.question, box.locale
    offers = [
        {"number": at, "label": words(offer.label, locale), "value": offer.value}
        for at, offer in enumerate(question.choices, 1)
    ]
    prompt = words(question.prompt, locale)
    return {"id": asked.id, "seats": question.seats, "prompt": prompt, "offers": offers}


def _offer(offers: tuple[Offer, ...], said: str) -> Offer:
    """No value is a bare number, so the two ways to name an offer cannot be confused."""
    if (at := number(said)) and at <= len(offers):
        return offers[at - 1]
    for offer in offers:
        if offer.value.lower().split() == said.split():
            return offer
    raise Problem(f"{quoted(said)} is not on offer; there are offers 1 to {len(offers)}")
