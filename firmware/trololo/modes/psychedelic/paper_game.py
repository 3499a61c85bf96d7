"""Мемопсиходел with paper cards: the box knows the row, the token and how thick each pile is."""

from collections.abc import Iterable
from enum import Enum, auto
from random import Random

from trololo.engine.cards import CARDS, DIE
from trololo.engine.moves import Actor
from trololo.engine.views import leaders
from trololo.modes.psychedelic.rules import PILES, deck_size, walk
from trololo.play.paper_game import CompanionGame
from trololo.play.saved import Setup


class Due(Enum):
    ROW = auto()
    START = auto()
    DIE = auto()
    RECALL = auto()
    CARD = auto()
    """The pile is bare, so the player only adds a card to it."""


class PaperPsychedelic(CompanionGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.due = Due.ROW
        self.row = ""
        self.token = self.die = 0
        self.deck = deck_size(setup.options, len(self.players))
        self.forgotten = 0
        """The cards that the player in turn has just had to take."""
        self._piles = [0] * PILES
        self._taken = dict.fromkeys(self.players, 0)

    @property
    def scores(self) -> Iterable[int]:
        return self._taken.values()

    def chance(self, rng: Random) -> str:
        if self.due is Due.ROW:
            return f"shuffle {''.join(rng.sample(CARDS, PILES))}"
        return super().chance(rng)

    def take(self, by: Actor, words: list[str]) -> bool:
        match self.due, words:
            case Due.ROW, ["shuffle", row] if sorted(row) == sorted(CARDS):
                self.row, self.due = row, Due.START
            case Due.DIE, ["die", face] if int(face) in DIE:
                self.die = int(face)
                self.token = walk(self.token, self.die)
                self.due = Due.RECALL if self._piles[self.token] else Due.CARD
            case _ if by != self.turn:
                return False
            case Due.START, ["roll"]:
                self.due = Due.DIE
            case Due.RECALL, ["wrong"]:
                self.forgotten, self._piles[self.token] = self._piles[self.token], 0
                self._taken[self.turn] += self.forgotten
                self.due = Due.CARD
            case (Due.RECALL, ["right"]) | (Due.CARD, ["added"]):
                self._add_a_card()
            case _:
                return False
        return True

    def _add_a_card(self) -> None:
        self._piles[self.token] += 1
        self.deck -= 1
        self.forgotten = 0
        self.turn, self.due = self.left_of(self.turn), Due.DIE
        if not self.deck:
            self.winners = leaders(self.scores, best=min)
