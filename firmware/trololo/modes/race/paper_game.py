"""Узбагойся и беги! with paper cards: the box knows the turn and the round, but sees no runner."""

from trololo.engine.moves import Actor
from trololo.modes.race.rules import PATH, round_limit
from trololo.play.paper_game import CompanionGame
from trololo.play.saved import Setup


class PaperRace(CompanionGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rounds = 0
        """Those in which everybody has moved."""
        self._first, self._limit = setup.first, round_limit(setup.options)

    @property
    def path_card(self) -> int | None:
        """The one to open before the next move, from 1."""
        return (self.rounds - 1) % PATH + 1 if self.rounds and self.turn == self._first else None

    @property
    def out_of_rounds(self) -> bool:
        return 0 < self._limit == self.rounds

    def take(self, by: Actor, words: list[str]) -> bool:
        match words:
            case ["moved"] if by == self.turn and not self.out_of_rounds:
                self.turn = self.left_of(self.turn)
                self.rounds += self.turn == self._first
            case ["won", *players]:
                self.winners = self.named(players)
            case _:
                return False
        return True
