"""The race, the question for its winner, and how the answer is told."""

from collections.abc import Iterator
from dataclasses import replace

from quiz.rules import Answered, QuizView
from trololo.modekit import (
    CARDS,
    Beat,
    Dealt,
    DealtScene,
    Draft,
    Event,
    Lineup,
    Message,
    Question,
    Race,
    pick_from,
    say,
    sounds,
    who,
)

VERDICTS = {-1: "quiz.wrong", 1: "quiz.right", 2: "quiz.lucky"}


class Scene(DealtScene[QuizView]):
    def race(self, view: QuizView) -> Race | None:
        return Race(Lineup(say("quiz.missing"), view.shown), "buzz") if view.shown else None

    def question(self, view: QuizView, seat: int, so_far: Draft) -> Question:
        cards = pick_from(CARDS, lambda _, card: f"name {card}")
        prompt = say("quiz.ask", seat=seat)
        return Question((seat,), prompt, picks=(cards,), line=prompt)

    def hand(self, player: int) -> Message:
        card = self.view(player).hand
        return Message(say("quiz.yours"), say("quiz.double"), card, secret=self.seat(player))

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Beat]:
        match event:
            case Dealt():
                yield from self.looks()
            case Answered(player, missing, points):
                verdict = say(VERDICTS[points], card=missing)
                picture = Message(who(self.seat(player)), verdict, missing)
                beat = self.beat(picture, 3.0, [player], sounds.YES if points > 0 else sounds.NO)
                yield replace(beat, line=verdict)
                yield self.beat(self.counts(), 2.0)
