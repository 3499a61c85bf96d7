"""The box's questions, in words, as the fixture gives them to a test."""

from dataclasses import dataclass
from typing import Self

from trololo.fronts.panel.screen import Locale
from trololo.stage.questions import Asked
from trololo.views.wording import words


class Ticket(str):
    """An offer's value that remembers its question, and so cannot answer a later one."""

    question: int

    @classmethod
    def of(cls, value: str, question: int) -> Self:
        ticket = cls(value)
        ticket.question = question
        return ticket


@dataclass(frozen=True)
class Offer:
    label: str
    value: str


@dataclass(frozen=True)
class Question:
    id: int
    seats: tuple[int, ...]
    prompt: str
    offers: tuple[Offer, ...]
    private: bool


def question_of(asked: Asked, seat: int | None, locale: Locale) -> Question:
    question = asked.question
    offers = (
        Offer(words(offer.label, locale), Ticket.of(offer.value, asked.id))
        for offer in question.offers_to(seat)
    )
    prompt = words(question.prompt, locale)
    return Question(asked.id, question.seats, prompt, tuple(offers), question.private)
