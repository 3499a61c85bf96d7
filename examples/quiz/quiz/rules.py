"""The rules. The first shuffle deals the lucky cards, and each later one sets a question."""

from dataclasses import dataclass

from trololo.modekit import (
    CARDS,
    Args,
    Common,
    Dealt,
    Event,
    Game,
    Moves,
    Setting,
    Verb,
    View,
    leaders,
    whole,
)

ROUNDS = Setting(
    "quiz.rounds", 5, whole(1, 30), "Questions in a game.", icon="question", choices=(3, 5, 10)
)


class Buzzed(Event):
    reveals = True  # everybody has seen the question, so Undo cannot ask it again


class Answered(Event):
    seat: int
    missing: str
    points: int
    reveals = True


@dataclass(frozen=True)
class QuizView(View):
    hand: str  # this seat's lucky card; a field of this name is shown to its owner alone
    shown: str  # the four cards, until somebody presses


class Quiz(Game[QuizView]):
    mode = 102
    table_sizes = range(2, 9)
    verbs = (Verb("buzz"), Verb("name D", f" {Verb.CARD}"))

    def _set_up(self) -> None:
        self._lucky: dict[int, str] = {}
        self._points = [0] * self.players
        self._left = self.options[ROUNDS]
        self._shown = self._missing = ""
        self._ask_chance("shuffle", CARDS * 2)

    def _moves(self, seat: int) -> Moves:
        return ("buzz",) if self._shown else tuple(f"name {card}" for card in CARDS)

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "buzz":
            self._shown = ""
            self._events.append(Buzzed())
            self._ask(seat, "name")
        elif verb == "name":
            self._answer(seat, args[0])
        elif self._lucky:
            self._shown, self._missing = args[0][:-1], args[0][-1]
            for player in range(1, self.players + 1):
                self._ask(player, "buzz")
        else:
            self._lucky = dict(enumerate(args[0][: self.players], 1))
            self._events.append(Dealt())
            self._ask_chance("shuffle", CARDS)

    def _answer(self, seat: int, card: str) -> None:
        points = -1 if card != self._missing else 2 if card == self._lucky[seat] else 1
        self._points[seat - 1] = max(0, self._points[seat - 1] + points)
        self._events.append(Answered(seat, self._missing, points))
        self._left -= 1
        if self._left:
            self._ask_chance("shuffle", CARDS)
        else:
            self._end(leaders(self._points))

    def _scores(self) -> list[int]:
        return self._points

    def _view(self, seat: int, common: Common) -> QuizView:
        return QuizView(**common, hand=self._lucky.get(seat, ""), shown=self._shown)
