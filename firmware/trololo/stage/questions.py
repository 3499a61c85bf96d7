"""The questions that are open, and the answers that fronts give to them."""

import itertools
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from trololo.controls import PersonId
from trololo.errors import Problem
from trololo.views.pictures import Text
from trololo.views.questions import Question


@dataclass(frozen=True)
class Answer:
    """`seat` is None for the box's own question, and where the centre button spoke for a table."""

    id: int
    seat: int | None
    value: str
    person: PersonId | None = None
    """Whose phone it came from, if it came from a phone."""


@dataclass(eq=False)
class Asked:
    """A question while it is open."""

    id: int
    question: Question
    opened_at: int
    shown_at: int | None = None
    """When a front first had it in view."""
    take: Callable[[str], None] | None = None
    """What deals with the answer to a side question."""
    urgent: bool = False
    """It is a side question that the panel shows in place of the scene's own."""


class Refused(Problem):
    """An answer was late, somebody else's, or not on offer. Nothing has changed."""


class Questions:
    """Those that are open. An answer names its question, so a late or doubled one answers none."""

    def __init__(self) -> None:
        self.open: tuple[Asked, ...] = ()
        self.side: dict[str, Asked] = {}
        """Questions that stand beside the scene's own and do not disturb it, by their topic."""
        self.answered_at: int | None = None
        self.answered_by: PersonId | None = None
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

    def post_beside(
        self,
        topic: str,
        question: Question | None,
        take: Callable[[str], None],
        now: int,
        urgent: bool = False,
    ) -> None:
        """Open a side question in place of the last on this topic. None only closes that one."""
        before = self.side.get(topic)
        if question is None:
            self.side.pop(topic, None)
        elif not before or (before.question, before.urgent) != (question, urgent):
            self.side[topic] = Asked(next(self._ids), question, now, take=take, urgent=urgent)

    @property
    def urgent(self) -> list[Asked]:
        return [asked for asked in self.side.values() if asked.urgent]

    def prepare(self, question: Question | None, value: str = "") -> None:
        """Answer a question that the game menu broke into, if it is the next to be asked."""
        self._prepared = (question.prompt, value) if question else None

    def withdraw(self) -> None:
        self.open, self._answer = (), None

    def of(self, seat: int | None) -> Asked | None:
        """The question that this seat is to answer; for None, the box's own."""
        for asked in (*self.urgent, *self.open):
            if seat in (asked.question.seats or (None,)):
                return asked
        return None

    def answer(self, answer: Answer, now: int) -> None:
        asked = next(
            (one for one in (*self.open, *self.side.values()) if one.id == answer.id), None
        )
        if asked is None or self._answer:
            raise Refused(f"question {answer.id} is not open")
        question, seat = asked.question, answer.seat
        if seat is None and len(question.seats) == 1:
            answer = replace(answer, seat=question.seats[0])
        elif seat is not None and question.seats and seat not in question.seats:
            raise Refused(f"question {answer.id} is not seat {seat}'s to answer")
        if not question.takes(answer.value, seat):
            raise Refused(f"that answer is not on offer in question {answer.id}")
        self.answered_at, self.answered_by = now, answer.person
        if asked.take:
            self.side = {topic: other for topic, other in self.side.items() if other is not asked}
            asked.take(answer.value)
        else:
            self.open = tuple(other for other in self.open if other is not asked)
            self._answer = answer

    @property
    def answered(self) -> bool:
        return self._answer is not None

    def take_answer(self) -> Answer | None:
        answer, self._answer = self._answer, None
        return answer
