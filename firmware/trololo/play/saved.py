"""What the box keeps through a power cut, as plain values."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from trololo.engine.moves import Move
from trololo.engine.options import Options

Way = Literal["paper", "deals"]
Who = int | str
"""A person's name, or the number of the seat of somebody who has none."""


@dataclass(frozen=True)
class Setup:
    """Who plays what. The rules number players 1..N; player k sits at button `seats[k - 1]`."""

    mode: int
    way: Way
    seats: tuple[int, ...]
    first: int
    """A player's number, as in a record."""
    options: Options
    bots: tuple[int, ...] = ()
    """The buttons of the seats that bots fill."""
    level: int = 2
    """How good the bots are, from 1 to 3."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.bots)


@dataclass(frozen=True)
class SavedGame:
    """A dealt game's moves are those of a record. A paper game's are the table's entries."""

    setup: Setup
    moves: tuple[Move, ...] = ()
    undone: tuple[str, ...] = ()
    """Chance moves that an undo took back, oldest first. They are used again, not drawn anew."""


@dataclass(frozen=True)
class Score:
    who: Who
    wins: int = 0
    fastest: int | None = None
    """Nanoseconds from a card's appearance to the slap; known only where the box dealt."""
    slowest: int | None = None

    def plus(self, more: "Score") -> "Score":
        times = (self.fastest, self.slowest, more.fastest, more.slowest)
        known = [time for time in times if time is not None]
        wins = self.wins + more.wins
        return Score(self.who, wins, min(known, default=None), max(known, default=None))


@dataclass(frozen=True)
class Scoreboard:
    """The evening so far, across games and modes."""

    games: int = 0
    rows: tuple[Score, ...] = ()

    def of(self, who: Who) -> Score | None:
        return next((row for row in self.rows if row.who == who), None)

    def plus(self, more: Iterable[Score]) -> "Scoreboard":
        rows = {row.who: row for row in self.rows}
        for row in more:
            rows[row.who] = rows[row.who].plus(row) if row.who in rows else row
        ordered = sorted(rows.values(), key=lambda row: (isinstance(row.who, str), row.who))
        return replace(self, rows=tuple(ordered))

    def without(self, who: Who) -> "Scoreboard":
        return replace(self, rows=tuple(row for row in self.rows if row.who != who))

    def handed_over(self, old: Who, new: Who) -> "Scoreboard":
        row = self.of(old)
        return self.without(old).plus([replace(row, who=new)]) if row else self

    def with_game(
        self, setup: Setup, winners: Collection[int], players: Mapping[int, Who]
    ) -> "Scoreboard":
        """A bot's win is nobody's: a person may take its seat for the next game."""
        seats = set(setup.people)
        counted = self.plus(Score(players[seat], int(seat in winners)) for seat in seats)
        return replace(counted, games=self.games + 1)
