"""A practice round: a mode's real scene and rules, with a coach who stacks the deck.

A lesson names players by how far clockwise of the learner they sit, so the learner is 0.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from random import Random
from typing import Any, Self

from trololo.engine.cards import CARDS, without
from trololo.engine.moves import CHANCE, Actor
from trololo.people.cast import Setup
from trololo.play.about import About
from trololo.play.scene import GameScene, Leave
from trololo.play.session import Session
from trololo.stage import sounds
from trololo.stage.beats import Beat, Telling
from trololo.stage.dialogs import choose
from trololo.stage.stage import Interrupted, Stage
from trololo.stage.store import SavedGame
from trololo.views.pictures import Item, Message, Picture, say

LINE = 3.6
"""Seconds for one of the coach's lines."""
TRIES = 2
"""After this many other moves, the coach makes the one that it asked for."""


class _Astray(Exception):
    """A move that would take the round off its script. It has not been made."""


class _Rehearsal(Session[Any]):
    """Keeps nothing, takes only the moves that are `wanted`, and leaves nothing to chance."""

    wanted = ".*"

    def keep(self) -> None:
        pass

    def play(self, by: Actor, move: str) -> None:
        if not re.fullmatch(self.wanted, move):
            raise _Astray
        super().play(by, move)

    def play_chance(self) -> str:
        self.play(CHANCE, self.wanted)
        return self.wanted


class Practice:
    """While it is entered, nothing is counted. Any of its waits raises Leave if people quit."""

    scene: GameScene[Any]

    def __init__(
        self, stage: Stage, mode: About, dealt: type[GameScene[Any]], setup: Setup
    ) -> None:
        self._stage, self.setup = stage, setup
        self._mode, self._dealt = mode, dealt

    def __enter__(self) -> Self:
        self._stage.practice = True
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stage.practice, self._stage.game = False, None
        self.scene.close()

    def start(self, first: int = 0) -> None:
        """Clear the table for a new deal."""
        saved = SavedGame(replace(self.setup, first=self._player(first)))
        if self._stage.game:
            self.scene.close()
        self._stage.game = self.scene = scene = self._dealt(self._stage, self._mode, saved)
        scene.session = self._session = _Rehearsal(self._stage, saved, scene.new_game, scene.moved)
        scene.playing = scene.ready = True

    @property
    def last_move(self) -> list[str]:
        return self._session.moves[-1].text.split()

    async def says(self, line: str, art: str | None = None, picture: Picture | None = None) -> None:
        """The coach says the mode's words `learn.LINE`, over `art` or a `picture` of its own."""
        words = say(f"{self._mode.name}.learn.{line}")
        beat = Beat(picture or Message(words, art=art or self._mode.icon), LINE, line=words)
        await self._through(Telling(self._stage, [beat]).tell)

    async def stack(self, *hands: str, then: str = "") -> None:
        """Make the shuffle that is due. It deals these hands, and `then` lies on top."""
        top = "".join(chain.from_iterable(zip_longest(*hands, fillvalue=""))) + then
        rest = without(self.scene.game.chance(Random(0)).split()[1], top)
        mixed = zip_longest(*(card * rest.count(card) for card in CARDS), fillvalue="")
        await self.chance(f"shuffle {top}{''.join(chain.from_iterable(mixed))}")

    async def chance(self, move: str) -> None:
        await self._make(CHANCE, move)

    async def plays(self, who: int, move: str) -> None:
        await self._make(self._player(who), move)

    async def waits_for(self, wanted: str = ".*", line: str = "", model: str = "") -> None:
        """The scene takes its turn, as in a game, until it has a move that matches `wanted`.

        A move of chance is given whole. After any other move, the coach says `line` again, and in
        the end makes the move `model` itself, so that nobody is stuck.
        """
        scene, session, made = self.scene, self._session, len(self._session.moves)
        session.wanted, misses = wanted, 0
        try:
            while len(session.moves) == made:
                if self._stage.troubles.notices:
                    await self._through(self._stage.give_notices)
                try:
                    await self._through(scene.take_turn)
                except _Astray:
                    scene.narrate(())
                    if (misses := misses + 1) == TRIES:
                        scene.make(scene.game.actors[0], model)
                    else:
                        self._stage.beep(sounds.NO)
                        await self.says(line, "undo")
                if len(session.moves) == made:
                    await self._through(scene.told.tell)
        finally:
            session.wanted = ".*"
        await self._tell()

    def _player(self, who: int) -> int:
        return (self.setup.first - 1 + who) % len(self.setup.seats) + 1

    async def _make(self, by: Actor, move: str) -> None:
        self.scene.make(by, move)
        await self._tell()

    async def _tell(self) -> None:
        if self.scene.over:  # but nobody has won anything
            self.scene.told = Telling(self._stage, self.scene.story())
        await self._through(self.scene.told.tell)

    async def _through(self, part: Callable[[], Awaitable[None]]) -> None:
        """The game menu has nothing to undo or to count here, only a way out."""
        stage, leave = self._stage, Item(say("game.quit"), art="cross")
        while True:
            try:
                return await part()
            except Interrupted as interrupted:
                if interrupted.job:
                    continue
                self.scene.playing = False
            if await choose(stage, say("learn.title"), [leave], back=say("game.go_on")) is not None:
                raise Leave
            self.scene.playing = True


@dataclass(frozen=True)
class Lesson:
    """A mode's practice round, at a table that bots fill up to `players`."""

    script: Callable[[Practice], Awaitable[None]]
    players: int = 2
    together: bool = False
    """Everybody plays. Otherwise one person does, with open cards, for all to watch."""
