"""Who may choose what, as values. Scenes ask; any front may answer."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from trololo.controls import Button
from trololo.errors import Problem
from trololo.views.pictures import Picture, Text

MORE = "..."
"""In an offer's value, it follows the start of a move that further questions will finish."""


def draft(start: str = "", note: object = "") -> str:
    """The value of an offer that leads on. `note` is whatever else the next question needs."""
    return f"{start}{MORE}{note}"


@dataclass(frozen=True)
class Draft:
    """How far a long move has got."""

    start: str = ""
    note: str = ""

    @staticmethod
    def of(value: str) -> "Draft | None":
        """What `draft` made this value from; None if it is a whole move."""
        start, more, note = value.partition(MORE)
        return Draft(start, note) if more else None

    @property
    def words(self) -> list[str]:
        return self.start.split()


class Stake(Enum):
    """What a press that was not meant would cost. The press rules go by it."""

    NONE = auto()
    """It is seen and taken back at once, as in a menu."""
    EDIT = auto()
    """The same, and the question comes again with its cursor where it was."""
    LOOK = auto()
    """A picture goes by too soon."""
    MOVE = auto()

    @property
    def matters(self) -> bool:
        return self in (Stake.LOOK, Stake.MOVE)


@dataclass(frozen=True)
class Held:
    """A long press of a button."""

    button: Button


@dataclass(frozen=True)
class Offer:
    """One possible answer. With no `picture`, and none for its question, it is a menu's item."""

    value: str
    label: Text
    picture: Picture | None = None
    """What is shown while a cursor is on it."""
    buttons: tuple[Button | Held, ...] = ()
    """Those that give this answer at one press."""
    stake: Stake = Stake.MOVE
    detail: Text | None = None
    art: str | None = None
    local: bool = False
    """No phone is offered it."""
    amends: bool = False
    """It changes a verdict, so the table is told whose phone took it."""

    @property
    def seats(self) -> tuple[int, ...]:
        """Those whose own answer this is, if it is not everybody's."""
        buttons = [one.button if isinstance(one, Held) else one for one in self.buttons]
        seats = tuple(button for button in buttons if isinstance(button, int))
        return seats if len(seats) == len(buttons) else ()


@dataclass(frozen=True)
class Question:
    """One of `seats` takes one of `offers`. With no seats it is the box's own, like a menu."""

    seats: tuple[int, ...]
    prompt: Text
    offers: tuple[Offer, ...]
    picture: Picture | None = None
    """One picture for all the offers, which then go by their buttons and not by a cursor."""
    private: bool = False
    """Its pictures and offers are for the eyes of its one seat."""
    lamps: tuple[int, ...] | None = None
    """By default the seat that is asked, if it is only one."""
    start: int | None = None
    """The offer that a cursor starts on. By default the first, or for a secret any."""
    seconds: float | None = None
    """It lapses once it has been shown for so long."""
    least: float = 0
    """No press ends it until it has been shown for so many seconds."""
    also: Picture | None = None
    """A second picture, which takes turns with the first."""
    line: Text | None = field(default=None, compare=False)
    """The voice says it as the question opens, and stops at the answer. Never if it is private."""

    @property
    def aloud(self) -> Text | None:
        if self.private or (self.picture and self.picture.secret):
            return None
        return self.line or (self.picture.aloud if self.picture else None)

    def offers_to(self, seat: int | None) -> tuple[Offer, ...]:
        """A seat gives no answer that is another seat's own, unless it is asked which seat."""
        if seat is None or self.picture is None:
            return self.offers
        return tuple(offer for offer in self.offers if not offer.seats or seat in offer.seats)


@dataclass(frozen=True)
class Answer:
    """`seat` is None for the box's own question, and where the centre button spoke for a table."""

    id: int
    seat: int | None
    value: str


@dataclass(eq=False)
class Asked:
    """A question while it is open."""

    id: int
    question: Question
    opened_at: int
    shown_at: int | None = None
    """When a front first had it in view."""


class Refused(Problem):
    """An answer was late, somebody else's, or not on offer. Nothing has changed."""


class Questions:
    """Those that are open. An answer names its question, so a late or doubled one answers none."""

    def __init__(self) -> None:
        self.open: tuple[Asked, ...] = ()
        self.answered_at: int | None = None
        self._answer: Answer | None = None
        self._prepared: tuple[Text, str] | None = None
        self._ids = itertools.count(1)

    def post(self, questions: Sequence[Question], now: int) -> tuple[Asked, ...]:
        """These are open now, and no others. One that was open already keeps its id."""
        self.open = tuple(
            next((asked for asked in self.open if asked.question == question), None)
            or Asked(next(self._ids), question, now)
            for question in questions
        )
        self._answer = None
        if self._prepared and self.open and self.open[0].question.seats:
            (prompt, value), asked, self._prepared = self._prepared, self.open[0], None
            if asked.question.prompt == prompt:
                with suppress(Refused):
                    self.answer(Answer(asked.id, None, value), now)
        return self.open

    def prepare(self, question: Question | None, value: str = "") -> None:
        """Answer a question that the game menu broke into, if it is the next to be asked."""
        self._prepared = (question.prompt, value) if question else None

    def withdraw(self) -> None:
        self.open, self._answer = (), None

    def of(self, seat: int | None) -> Asked | None:
        """The question that this seat is to answer; for None, the box's own."""
        for asked in self.open:
            if seat in (asked.question.seats or (None,)):
                return asked
        return None

    def answer(self, answer: Answer, now: int) -> None:
        asked = next((asked for asked in self.open if asked.id == answer.id), None)
        if asked is None or self._answer:
            raise Refused(f"question {answer.id} is not open")
        question, seat = asked.question, answer.seat
        if seat is None and len(question.seats) == 1:
            answer = Answer(answer.id, question.seats[0], answer.value)
        elif seat is not None and question.seats and seat not in question.seats:
            raise Refused(f"question {answer.id} is not seat {seat}'s to answer")
        if not any(offer.value == answer.value for offer in question.offers_to(seat)):
            raise Refused(f"that answer is not on offer in question {answer.id}")
        self.open = tuple(other for other in self.open if other is not asked)
        self._answer, self.answered_at = answer, now

    @property
    def answered(self) -> bool:
        return self._answer is not None

    def take_answer(self) -> Answer | None:
        answer, self._answer = self._answer, None
        return answer
