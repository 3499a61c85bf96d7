"""What every mode's scene has in common, in either way to play."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic

from trololo.engine.moves import CHANCE, Actor, Move
from trololo.engine.views import View
from trololo.play.saved import SavedGame
from trololo.play.session import G, Session
from trololo.stage import sounds
from trololo.stage.beats import Beat, Part, Story
from trololo.stage.buttons import STUCK
from trololo.stage.dialogs import Action
from trololo.stage.races import Finish
from trololo.stage.requests import News
from trololo.stage.stage import Stage
from trololo.views.game_pictures import Counts, Outcome
from trololo.views.pictures import Picture, Text, say

SINKS_IN = 1.0
"""Seconds for which a verdict or a result cannot be skipped."""


class Leave(Exception):
    """The table is done with this game for now."""


class Rematch(Leave):
    """It has seen enough of this game, and wants the next."""


class SeatAgain(Leave):
    """It has gone back from the first page of the set-up."""


class GameScene(ABC, Generic[G]):
    """Plays one game: it takes a turn, tells the story of that move, and so on.

    The game menu can break in at any `await`, and a power cut anywhere at all. A story then goes
    on where it was, but a turn is called afresh, so it must find its place from the game alone.

    The rules number players 1..N. People know only their buttons, so a picture always shows seats.
    """

    needs_panel: ClassVar[bool] = True
    """Whether play waits while the panel is gone."""
    waits: ClassVar[bool] = True
    """Whether play waits for a player who is reading."""
    patience: ClassVar[int] = STUCK
    """How long a seat's button can be down before it is called stuck."""
    undone_later: ClassVar[str] = "game.undone_moves"
    """The words for the moves that an undo takes back along with its entry."""

    def __init__(self, stage: Stage, saved: SavedGame) -> None:
        self.stage = stage
        self.setup = saved.setup
        self.mode = stage.modes[saved.setup.mode]
        self.people = self.setup.people
        self.wits = Random(stage.chance.getrandbits(64))
        """The bots' own randomness, apart from that of the cards and the die."""
        self.playing = False
        self.ready = False
        """Whether `begin` has been played since the last break."""
        self.lent: set[int] = set()
        """Seats with a broken button, whose cards any other button may show."""
        self.told = Story(stage)
        self.session = Session(stage, saved, self.new_game, self.moved)

    # What a mode supplies.

    @abstractmethod
    def new_game(self) -> G:
        """The game of `self.setup` before its first move."""

    @abstractmethod
    async def take_turn(self) -> None:
        """Take the game a move further, or a part of one."""

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """The seat whose turn it is; None where all play at once."""

    def story(self) -> Iterable[Part]:
        """What the last move did."""
        return ()

    async def begin(self) -> None:
        """Get the table ready: at the start, and whenever play goes on after a break."""

    def moved(self, game: G) -> None:
        """Called after every move, also when a save or an undo plays the moves again."""

    def actions(self) -> list[Action]:
        """This mode's own items at the top of the game menu."""
        return []

    def more_actions(self) -> list[Action]:
        """Items that are wanted less often, and so come after the usual ones."""
        return []

    def result_actions(self) -> list[Action]:
        """Items to offer beside the rematch. The game may have been put away already."""
        return []

    @property
    def head_starts(self) -> Mapping[int, int]:
        """Nanoseconds to take off the slaps of these seats, where the last to slap loses."""
        return {}

    def entry(self, move: Move) -> Text | None:
        """What to call a move that a person decided: Undo goes back to just before the last."""
        if isinstance(move.by, int):
            seat = self.person_behind(move)
            return say("game.move_of", seat=seat) if seat else None
        return None if move.by == CHANCE else say("game.entry")

    def bars_undo(self, count: int) -> Text | None:
        """Why the last `count` moves cannot be taken back, if they cannot."""
        return None

    def counts(self) -> Picture:
        """What the game menu shows for Counts. All may look, so it holds public facts only."""
        rows = zip(self.setup.seats, self.game.result.scores, strict=True)
        return Counts(say("game.counts"), tuple(rows))

    def outcome(self) -> Picture:
        return Outcome(self.winners, self.seats(self.game.result.losers))

    def view_of(self, seat: int | None) -> View | None:
        """What the rules let a seat know. With paper cards the box knows nothing."""
        return None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that the scoreboard credits, were the game put away now."""
        return self.seats(self.game.result.winners)

    # What a mode calls.

    @property
    def game(self) -> G:
        return self.session.game

    @property
    def over(self) -> bool:
        return self.game.result.over

    def seat(self, player: int) -> int:
        return self.setup.seats[player - 1]

    def seats(self, players: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.seat(player) for player in players)

    def player(self, seat: int) -> int:
        return self.setup.seats.index(seat) + 1

    def person_behind(self, move: Move) -> int | None:
        """The seat that made this move, unless it was a bot's, chance's or the table's."""
        seat = self.seat(move.by) if isinstance(move.by, int) else None
        return seat if seat in self.people else None

    def make(self, by: Actor, move: str) -> None:
        self.session.play(by, move)
        self.narrate(self.story())

    def make_chance(self) -> None:
        self.session.play_chance()
        self.narrate(self.story())

    async def amend(self, count: int, by: Actor, move: str) -> None:
        """Put one move in place of the last `count`, with no save in between."""
        if count:
            await self.session.replay(count)
        self.make(by, move)

    def narrate(self, parts: Iterable[Part]) -> None:
        """Tell this in place of whatever was still to be told, and then any result."""
        if not self.over:
            self.told = Story(self.stage, parts, self.people)
            return
        news = (self.result_news(),)
        result = Beat(self.outcome(), None, self.winners, sounds.FANFARE, news, SINKS_IN)
        self.told = Story(self.stage, [*parts, result])

    def card_news(self, cards: str, player: int | None = None) -> tuple[News, ...]:
        """Cards shown to all: a player's, or with None the table's own."""
        seat = player and self.seat(player)
        return tuple({"event": "card", "seat": seat, "card": card} for card in cards)

    def verdict_news(
        self,
        takers: tuple[int, ...],
        why: str,
        cards: int,
        race: Finish | None = None,
        order: Sequence[tuple[int, ...]] = (),
    ) -> tuple[News, ...]:
        """All in seats. `order` stands in for a `race` whose times a save has not kept."""
        order, gaps = (race.order, race.gaps) if race else (order, [])
        facts = {"takers": takers, "why": why, "cards": cards, "order": order, "gaps": gaps}
        return ({"event": "verdict", **facts},)

    def result_news(self) -> News:
        result = self.game.result
        return {
            "event": "result",
            "over": result.over,
            "winners": self.winners,
            "losers": self.seats(result.losers),
            "seats": self.setup.seats,
            "scores": result.scores,
        }

    # What the table calls.

    async def load(self) -> None:
        """A save cannot know how far the telling had got, so its last move is told again."""
        await self.session.replay()
        if self.session.moves:
            self.narrate(self.story())
            self.told.gave_away = True

    async def play(self) -> None:
        """Play until the game is over and its result has been shown."""
        self.playing, self.ready = True, False
        try:
            while self.told or not self.over:
                if self.told:
                    await self.told.tell_next()
                elif self.stage.troubles.notices:
                    await self.stage.give_notices()
                    self.ready = False
                elif not self.ready:
                    await self.begin()
                    self.ready = True
                else:
                    await self.take_turn()
        finally:
            self.playing = False

    async def undo(self) -> tuple[bool, Text | None]:
        """Take back the last entry and all that followed. Says whether, and what or why not."""
        later = 0
        for count, move in enumerate(reversed(self.session.moves), 1):
            if what := self.entry(move):
                if why := self.bars_undo(count):
                    return False, why
                await self.session.take_back(count)
                self.narrate(())
                return True, say(self.undone_later, what=what, n=later) if later else what
            later += isinstance(move.by, int)
        return False, None

    def close(self) -> None:
        """A scene, its session and its story hold each other, so old games would pile up."""
        for name in ("session", "told"):
            vars(self).pop(name, None)  # it may be closed already
