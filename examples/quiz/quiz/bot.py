"""The better the bot, the sooner it presses and the less often it forgets."""

from quiz.rules import QuizView
from trololo.modekit import CARDS, SECOND, Bot, without

SECONDS = {1: 4, 2: 3, 3: 2}


class QuizBot(Bot[QuizView]):
    def see(self, view: QuizView) -> None:
        if view.shown:
            self._missing = without(CARDS, view.shown)

    def react(self, view: QuizView) -> int:
        return self._about(SECONDS[self._level] * SECOND)

    def _choose(self, view: QuizView) -> str:
        guesses = view.shown or self._happens(0.4, 0.2, 0.05)
        return super()._choose(view) if guesses else f"name {self._missing}"
