"""Кто кого? with paper cards: the box counts the pot, the hands and the deck, but sees no card."""

from collections.abc import Iterable

from trololo.engine.cards import CARDS
from trololo.engine.moves import Actor
from trololo.engine.views import leaders
from trololo.modes.duel.rules import HAND, deck_size, who_wins
from trololo.play.paper_game import CompanionGame
from trololo.play.saved import Setup


class PaperDuel(CompanionGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.deck = deck_size(setup.options, len(self.players))
        self.pot = 0
        self.open = False
        """Cards are face up, and nobody has won them yet."""
        self.racers: tuple[int, ...] = ()
        """Those who are known to have to race for them."""
        self.taken: tuple[int, int] | None = None
        """Who took the last pot, and its size; None if it was left."""
        self.refilled = False
        self._hand = HAND
        self._won = dict.fromkeys(self.players, 0)
        self._beats = setup.options.beats

    @property
    def scores(self) -> Iterable[int]:
        return self._won.values()

    def take(self, by: Actor, words: list[str]) -> bool:
        match words:
            case ["reveal"] if not self.open:
                self.open = True
                self._hand -= 1
                self.pot += len(self.players)
            case _ if not self.open:
                return False
            case ["level"]:
                self._settle(())
            case ["first", *players] if set(self.named(players)) <= set(self.contenders):
                self._settle(self.named(players))
            case ["cards", plays] if len(plays) == len(self.players) and set(plays) <= set(CARDS):
                self._settle(who_wins(plays, self._beats))
            case _:
                return False
        return True

    @property
    def contenders(self) -> tuple[int, ...]:
        return self.racers or tuple(self.players)

    def _settle(self, best: tuple[int, ...]) -> None:
        if len(best) > 1:
            self.racers = best
            return
        self.open, self.racers, self.taken = False, (), None
        for player in best:
            self._won[player] += self.pot
            self.taken, self.pot = (player, self.pot), 0
        self.refilled = bool(best) or not self._hand
        if self.refilled:
            self.deck = max(0, self.deck - (HAND - self._hand) * len(self.players))
            self._hand = HAND
            if not self.deck:
                self.winners = leaders(self.scores)
