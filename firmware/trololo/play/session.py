"""A game and its list of moves. A save, a resume and an undo are all that one list."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from trololo.engine.moves import CHANCE, Actor, Move
from trololo.engine.views import Event, Result
from trololo.errors import Problem
from trololo.stage.stage import Stage
from trololo.stage.store import KeepGame, SavedGame


class Playable(Protocol):
    """The part of the rules engine's face that a paper game has too."""

    @property
    def result(self) -> Result: ...

    def apply(self, by: Actor, move: str) -> object:
        """Raises a Problem, and changes nothing, if the move is not allowed."""

    def chance(self, rng: Random) -> str: ...


G = TypeVar("G", bound=Playable)

AT_A_TIME = 4
"""Moves replayed in one step of the loop, so that a long game holds up no lamp."""


class BadMove(Problem):
    """A saved move is against the rules. The `good` ones before it are not."""

    def __init__(self, good: int, reason: Problem) -> None:
        super().__init__(str(reason))
        self.good = good


class Session(Generic[G]):
    """`new_game` makes the game before its first move; `moved` is told of every move made on it."""

    def __init__(
        self,
        stage: Stage,
        saved: SavedGame,
        new_game: Callable[[], G],
        moved: Callable[[G], None],
    ) -> None:
        self._stage = stage
        self._notes = saved
        """All that is saved besides the moves."""
        self._new_game = new_game
        self._moved = moved
        self._undone = list(saved.undone)
        self.moves = list(saved.moves)
        self.events: list[Event] = []
        """All that the moves did, if the game tells that in its `last`."""
        self.game = new_game()
        """Before its first move, until `replay` has been awaited."""

    @property
    def saved(self) -> SavedGame:
        return replace(self._notes, moves=tuple(self.moves), undone=tuple(self._undone))

    def note(self, **facts: Any) -> None:
        """Change what is saved besides the moves."""
        if (notes := replace(self._notes, **facts)) != self._notes:
            self._notes = notes
            self.keep()

    @property
    def seen_by(self) -> tuple[int, ...]:
        """The players who have seen what the last move showed only once. Player 0 is the table."""
        count, *players = self._notes.seen or (0,)
        return tuple(players) if count == len(self.moves) else ()

    def play(self, by: Actor, move: str) -> None:
        self.game.apply(by, move)
        self.moves.append(Move(by, move))
        self.events += getattr(self.game, "last", ())
        self._moved(self.game)
        self.keep()

    def play_chance(self) -> str:
        """Make the chance move that is due. One that was undone comes back, so no undo re-rolls."""
        if earlier := self._undone_of_the_kind_due():
            self._undone.remove(earlier)
            try:
                self.play(CHANCE, earlier)
            except Problem:  # the cards it was drawn from have changed since
                pass
            else:
                return earlier
        move = self.game.chance(self._stage.chance)
        self.play(CHANCE, move)
        return move

    async def replay(self, less: int = 0) -> None:
        """Play the moves again, but for the last few. Nothing changes until that is done."""
        game, moves = self._new_game(), self.moves[: len(self.moves) - less]
        events: list[Event] = []
        for count, move in enumerate(moves, 1):
            try:
                game.apply(move.by, move.text)
            except Problem as problem:
                raise BadMove(count - 1, problem) from problem
            events += getattr(game, "last", ())
            self._moved(game)
            if count % AT_A_TIME == 0:
                await self._stage.step(self._stage.now)
        self.game, self.moves, self.events = game, moves, events
        if less:
            overruled = tuple(one for one in self._notes.overruled if one[0] < len(moves))
            self._notes = replace(self._notes, seen=(), overruled=overruled)

    async def take_back(self, count: int) -> None:
        chances = [move.text for move in self.moves[-count:] if move.by == CHANCE]
        await self.replay(count)
        self._undone[:0] = chances
        self.keep()

    def keep(self) -> None:
        store = self._stage.store
        store.saved = self.saved
        store.ask(KeepGame(store.saved))

    def _undone_of_the_kind_due(self) -> str | None:
        if not self._undone:
            return None
        verb = self.game.chance(Random(0)).split()[:1]
        return next((text for text in self._undone if text.split()[:1] == verb), None)
