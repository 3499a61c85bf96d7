"""Мемория with paper cards: the box knows the rolls, and how long each row has grown."""

from collections.abc import Iterable

from trololo.engine.cards import DIE
from trololo.engine.moves import Actor
from trololo.modes.memoria.rules import row_size
from trololo.play.paper_game import CompanionGame
from trololo.play.saved import Setup


class PaperMemoria(CompanionGame):
    """`turn` is the next to roll. Nobody enters the end of a turn: the next roll says so."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rolled: tuple[int, int] | None = None
        """The player who has rolled and may still reveal, and the face."""
        self.revealing: int | None = None
        self.failed: int | None = None
        """The player whose reveal has just failed."""
        self._options = setup.options
        self.failures = dict.fromkeys(self.players, 0)

    @property
    def scores(self) -> Iterable[int]:
        """The box cannot tell how many cards match, only how many must."""
        return map(self.needs, self.players)

    def needs(self, player: int, failures_ago: int = 0) -> int:
        return row_size(self._options, len(self.players), self.failures[player] - failures_ago)

    @property
    def may_reveal(self) -> tuple[int, ...]:
        """One after their roll, and the next in place of theirs."""
        return (self.rolled[0], self.turn) if self.rolled else (self.turn,)

    def take(self, by: Actor, words: list[str]) -> bool:
        match self.revealing, words:
            case None, ["die", face] if int(face) in DIE:
                self.rolled, self.failed = (self.turn, int(face)), None
                self.turn = self.left_of(self.turn)
            case None, ["reveal"] if isinstance(by, int) and by in self.may_reveal:
                self.revealing = by
            case int(player), ["right"] if by == player:
                self.winners = (player,)
            case int(player), ["wrong"] if by == player:
                self.failures[player] += 1
                self.rolled, self.revealing, self.failed = None, None, player
                self.turn = self.left_of(player)
            case _:
                return False
        return True
