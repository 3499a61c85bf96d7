"""What every mode's scene has in common, in either way to play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import ClassVar, Generic

from trololo.controls import NOBODY, PersonId
from trololo.engine.moves import CHANCE, Actor, Move
from trololo.engine.views import View
from trololo.people.night import SLAP
from trololo.people.roster import Score
from trololo.play.about import About
from trololo.play.session import G, Session
from trololo.stage import sounds
from trololo.stage.absence import have_left
from trololo.stage.beats import Beat, Part, Telling
from trololo.stage.buttons import STUCK
from trololo.stage.dialogs import Action, read
from trololo.stage.races import Finish
from trololo.stage.stage import Stage
from trololo.stage.store import News, SavedGame
from trololo.units import MS
from trololo.views.blocks import Words
from trololo.views.game_pictures import Counts, Outcome
from trololo.views.pictures import Access, Item, Picture, Text, say
from trololo.views.screen import Standing

SINKS_IN = 1.0
"""Seconds for which a verdict or a result cannot be skipped."""

ANSWER_FOR = Item(say("game.answer_for"), say("game.answer_for_more"), "wrench", Access.BOX)
"""The game menu's item for giving the answer of a player whose button is broken."""

CORRECTIONS = 8
"""How many of a game's last corrections an undo can take back."""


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
    """Whether play waits for each answer. If not, it must stop while a player reads the rules."""
    patience: ClassVar[int] = STUCK
    """How long a seat's button can be down before it is called stuck."""
    undone_later: ClassVar[str] = "game.undone_moves"
    """The words for the moves that an undo takes back along with its entry."""
    scores_rank: ClassVar[bool] = True
    """Whether the scores say who came second, third and so on."""

    def __init__(self, stage: Stage, mode: About, saved: SavedGame) -> None:
        self.stage, self.mode, self.setup = stage, mode, saved.setup
        self.people = self.setup.people
        self.bot_rng = Random(stage.chance.getrandbits(64))
        """The bots' own randomness, apart from that of the cards and the die."""
        self.playing = False
        self.ready = False
        """Whether `begin` has been played since the last break."""
        self.absent = set(self.seats(saved.absent))
        """The seats that the table is going on without. In a dealt game, bots stand in for them."""
        self.borrowing: set[int] = set()
        """Seats with a broken button, whose cards any other button may show."""
        self.told = Telling(stage)
        self._standing: tuple[tuple[G, int], Standing] | None = None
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

    def lay_table(self) -> Standing:
        """What phones and the big screen show all the time, as the game stands now."""
        counts = self.counts()
        if not isinstance(counts, Counts):
            return Standing()
        return Standing(
            dict(counts.rows), table=(Words(counts.title, "note"), Words(counts.note, "note"))
        )

    def outcome(self) -> Picture:
        return Outcome(self.winners, self.seats(self.game.result.losers), ending=self.mode.ending)

    def view_of(self, seat: int | None) -> View | None:
        """What the rules let a seat know. With paper cards the box knows nothing."""
        return None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won so far."""
        return self.seats(self.game.result.winners)

    @property
    def was_played(self) -> bool:
        """Whether any person has taken part. A game that nobody played counts for nobody."""
        return any(map(self.entry, self.session.moves))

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

    @property
    def settled(self) -> Standing:
        """The hands and counts after the last move, which a story may not have reached yet."""
        position = self.game, len(self.session.moves)
        if self._standing is None or self._standing[0] != position:
            self._standing = position, self.lay_table()
        return self._standing[1]

    def make(self, by: Actor, move: str) -> None:
        self._play_move(partial(self.session.play, by, move))

    def make_chance(self) -> None:
        self._play_move(self.session.play_chance)

    async def amend(self, count: int, by: Actor, move: str) -> None:
        """Put one move in place of the last `count`, with no save in between."""
        if count:
            await self.session.replay(count)
        self.make(by, move)

    async def overrule(self, count: int, by: Actor, move: str) -> None:
        """Amend the last `count` moves in such a way that Undo brings them back."""
        at = len(self.session.moves) - count
        overruled = (*self.session.saved.overruled, (at, tuple(self.session.moves[at:])))
        await self.amend(count, by, move)
        if count:
            self.session.note(
                overruled=tuple(one for one in overruled if one[0] <= at)[-CORRECTIONS:]
            )

    def narrate(self, parts: Iterable[Part], before: Standing | None = None) -> None:
        """Tell this in place of whatever was still to be told, and then any result.

        Screens keep the hands and counts from `before` until a beat brings others.
        """
        if not self.over:
            self.told = Telling(self.stage, parts, self.people, before, self._note_seen)
            return
        news = (self.result_news(),)
        result = Beat(self.outcome(), None, self.winners, sounds.FANFARE, news, SINKS_IN)
        self.told = Telling(
            self.stage, [*parts, replace(result, standing=self.settled)], (), before
        )

    async def check_on(self, seats: Collection[int]) -> None:
        """Offer to go on without players who seem to have left, though nothing waits for them."""
        if await have_left(self.stage, tuple(seats)):
            await self.go_on_without(seats)

    def count_reactions(self, times: Mapping[int, int]) -> None:
        """Put these seats' slaps on the scoreboard, in nanoseconds from a dealt card."""
        if not self.stage.practice:
            scores = {self.setup.person_at(seat): Score(0, at, at) for seat, at in times.items()}
            roster = self.stage.roster.with_scores(scores)
            if (night := roster.night) and night.owns(self.setup):
                for seat, at in times.items():
                    night = night.with_feat(self.setup.person_at(seat), SLAP, -round(at / MS))
            self.stage.keep(replace(roster, night=night))

    async def read_set_up(self, pages: Sequence[Text]) -> None:
        """Tell the table how to lay out its paper cards. Going back returns to the joining."""
        pages = [*self.mode.own_rules(self.setup.options), *pages]
        if await read(self.stage, say("paper.set_up"), pages, aloud=True) != "next":
            raise SeatAgain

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

    @property
    def standing(self) -> Standing:
        """The hands and counts at the point that the story has reached."""
        return (self.told.standing if self.told else None) or self.settled

    @property
    def earned(self) -> tuple[PersonId, ...]:
        """The people whom the scoreboard credits, were the game put away now."""
        unearned = self.seats(self.session.saved.unearned)
        return tuple(self.setup.person_at(seat) for seat in self.winners if seat not in unearned)

    async def go_on_without(self, seats: Collection[int]) -> None:
        self.absent.update(seats)
        self.keep_table()

    def come_back(self, seat: int) -> None:
        self.absent.discard(seat)
        self.keep_table()

    def keep_table(self) -> None:
        """Save who is absent, both for Continue and for a rematch, which leaves them out."""
        setup, stage = self.setup, self.stage
        cast = tuple(NOBODY if s in self.absent else setup.person_at(s) for s in setup.seats)
        if not stage.practice:
            stage.keep(replace(stage.roster, table=replace(setup, cast=cast)))
        self.session.note(absent=tuple(sorted(map(self.player, self.absent))))

    async def load(self) -> None:
        """The last move is told again, but for what was shown only once and has been seen."""
        await self.session.replay()
        if not self.session.moves:
            return
        seen = [self.seat(player) if player else None for player in self.session.seen_by]
        parts: list[Part] = []
        for part in self.story():
            if not (isinstance(part, Beat) and part.once and part.owner in seen):
                parts.append(part)
            elif part.owner is None:  # the whole table has seen all that came before it too
                parts.clear()
        self.narrate(parts)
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
                await self._take_back(count)
                return True, say(self.undone_later, what=what, n=later) if later else what
            later += isinstance(move.by, int)
        return False, None

    def close(self) -> None:
        """Let go of the session and the story, which refer back to the scene and would keep it."""
        for name in ("session", "told"):
            vars(self).pop(name, None)  # it may be closed already

    def _play_move(self, play: Callable[[], object]) -> None:
        before, were_done = self.standing, {*self.winners, *self.settled.out}
        play()
        # A win belongs to nobody if its player was absent when they won, or when they went out.
        unearned, done = self.seats(self.session.saved.unearned), {*self.winners, *self.settled.out}
        seats = [s for s in sorted(done) if s in (unearned if s in were_done else self.absent)]
        self.session.note(unearned=tuple(map(self.player, seats)))
        self.narrate(self.story(), before)

    async def _take_back(self, count: int) -> None:
        overruled, kept = self.session.saved.overruled, len(self.session.moves) - count
        await self.session.take_back(count)
        self.narrate(())
        if overruled and overruled[-1][0] == kept:
            *earlier, (_, moves) = overruled
            parts: list[Part] = []
            for move in moves:
                self.make(*move)
                parts += self.story()
            self.narrate(parts)
            self.session.note(overruled=tuple(earlier))

    def _note_seen(self, seat: int | None) -> None:
        session = self.session
        session.note(seen=(len(session.moves), *session.seen_by, self.player(seat) if seat else 0))
