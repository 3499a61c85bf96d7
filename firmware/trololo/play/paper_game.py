"""What the box knows of a paper game: only the table's entries, and the die that it rolled."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random

from trololo.engine.cards import next_seat, roll
from trololo.engine.moves import Actor, IllegalMove
from trololo.engine.views import Result
from trololo.people.cast import Setup

READY = "ready"
"""The entry that says the cards are laid out, so that a break does not bring the set-up back."""


class PaperGame(ABC):
    """Entries are stored, so their words are a format. In them, P is a player and not a button."""

    def __init__(self, setup: Setup) -> None:
        self.players = range(1, len(setup.seats) + 1)

    @property
    @abstractmethod
    def result(self) -> Result: ...

    @abstractmethod
    def enter(self, by: Actor, words: list[str]) -> bool:
        """Take one entry. False or a ValueError, with nothing changed, if it makes no sense now."""

    def apply(self, by: Actor, move: str) -> None:
        try:
            taken = self.enter(by, move.split())
        except ValueError:
            taken = False
        if not taken:
            raise IllegalMove(f"{move!r} by {by!r} is not an entry that this game can take now")

    def chance(self, rng: Random) -> str:
        return f"die {roll(rng)}"


class CompanionGame(PaperGame):
    """One that goes by turns, and starts when the cards are laid out.

    The table enters `away P` when it goes on without P, whose turns are skipped until `back P`.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.turn = setup.first
        self.winners: tuple[int, ...] = ()
        self.losers: tuple[int, ...] = ()
        self.away: set[int] = set()
        self._fresh = True

    @abstractmethod
    def take(self, by: Actor, words: list[str]) -> bool:
        """As `enter`, for this mode's own entries while the game is on."""

    @property
    def scores(self) -> Iterable[int]:
        """Nought each, where the box cannot know."""
        return (0 for _ in self.players)

    @property
    def result(self) -> Result:
        return Result(bool(self.winners), self.winners, self.losers, tuple(self.scores))

    def enter(self, by: Actor, words: list[str]) -> bool:
        if self.winners:
            return False
        match words:
            case ["away", player] if int(player) in self.players:
                self.away.add(int(player))
            case ["back", player] if int(player) in self.away:
                self.away.remove(int(player))
            case _ if not (self._fresh if words == [READY] else self.take(by, words)):
                return False
        self._fresh = False
        if self.turn in self.away and self.left_of(self.turn) != self.turn:
            self.skip_turn()
        return True

    def skip_turn(self) -> None:
        """The player in turn is away."""
        self.turn = self.left_of(self.turn)

    def left_of(self, player: int) -> int:
        return next_seat(player, len(self.players), set(self.players) - self.away)

    def named(self, words: Sequence[str]) -> tuple[int, ...]:
        """The players that an entry lists, ascending; a ValueError for a stranger or for none."""
        players = {int(word) for word in words}
        if not players or not players <= set(self.players):
            raise ValueError(words)
        return tuple(sorted(players))
