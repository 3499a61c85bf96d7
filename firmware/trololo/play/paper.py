"""What the companions to paper cards have in common: set-up pages, and one press an entry."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from trololo.engine.moves import TABLE, Move
from trololo.play.paper_game import READY, CompanionGame
from trololo.play.scene import GameScene
from trololo.stage.beats import Beat, Part
from trololo.stage.dialogs import title_of
from trololo.views.pictures import Picture, Text, say
from trololo.views.questions import Draft, Offer, Question
from trololo.views.screen import Standing

C = TypeVar("C", bound=CompanionGame)


class Companion(GameScene[C]):
    so_far = Draft()
    """How far an entry of several presses has got."""

    @abstractmethod
    def set_up(self) -> list[Text]:
        """The steps that lay the cards out for this table, a page each."""

    def asking(
        self,
        picture: Picture,
        offers: Iterable[Offer],
        lamps: Iterable[int] = (),
        line: Text | None = None,
    ) -> Question:
        """The box cannot see the cards, so anybody at the table may say how they fell."""
        title, lit = title_of(picture), tuple(lamps)
        return Question(self.people, title, tuple(offers), picture, lamps=lit, line=line)

    async def entered(self, question: Question) -> str | None:
        """The answer, unless it only leads on to another question."""
        answer = await self.stage.ask(question)
        assert answer is not None
        if so_far := Draft.of(answer.value):
            self.so_far = so_far
        return None if so_far else answer.value

    @property
    def turn(self) -> int | None:
        return self.seat(self.game.turn) if self.mode.starts else None

    @property
    def last_verb(self) -> str:
        return self.session.moves[-1].verb

    @property
    def rows(self) -> tuple[tuple[int, int], ...]:
        return tuple(zip(self.setup.seats, self.game.scores, strict=True))

    def entry(self, move: Move) -> Text | None:
        if move.verb in ("away", "back"):
            return None
        return say("paper.the_set_up") if move.text == READY else super().entry(move)

    async def begin(self) -> None:
        if not self.session.moves:
            await self.read_set_up(self.set_up())
            self.make(TABLE, READY)
        if self.turn is not None:
            absent = set(map(self.player, self.absent))
            for player in sorted(absent ^ self.game.away):
                self.session.play(TABLE, f"{'away' if player in absent else 'back'} {player}")

    def come_back(self, seat: int) -> None:
        super().come_back(seat)
        self.ready = False  # so that `begin` enters it before the next turn

    async def load(self) -> None:
        """The table has seen what its cards did, so only an ending is told again."""
        await super().load()
        if not self.over:
            self.narrate(())

    def narrate(self, parts: Iterable[Part], before: Standing | None = None) -> None:
        """The table has seen its own cards, so the counts change with the first beat."""
        self.so_far, now = Draft(), self.settled
        told = (replace(p, standing=p.standing or now) if isinstance(p, Beat) else p for p in parts)
        super().narrate(told, before)
