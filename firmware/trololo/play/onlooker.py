"""The modes that need no box between the deal and the result, so it asks for no press there."""

from abc import abstractmethod
from typing import ClassVar

from trololo.controls import Key
from trololo.engine.moves import TABLE, Move
from trololo.play.how_to_play import how_to_play
from trololo.play.paper import C, Companion
from trololo.play.paper_game import READY
from trololo.stage import sounds
from trololo.views.pictures import Message, Picture, Text, say, who
from trololo.views.questions import Offer, Question, Stake, draft


class Onlooker(Companion[C]):
    """Keeps the rules in view until a seat presses to say how the game ended for it."""

    ending: ClassVar[str]
    """The verb of the one entry."""

    @abstractmethod
    def deal(self) -> list[Text]:
        """The set-up pages before the one on who opens."""

    def set_up(self) -> list[Text]:
        return [*self.deal(), self._say("opens", seat=self.seat(self.setup.first))]

    @property
    def turn(self) -> None:
        return None

    async def take_turn(self) -> None:
        if self.so_far.start:
            self.stage.beep(sounds.TICK)
        value = await self.entered(self._is_sure() if self.so_far.start else self._glance())
        if value == "rules":
            await how_to_play(self.stage, self.mode, self.setup.options)
        elif value:
            self.make(TABLE, value)

    def entry(self, move: Move) -> Text | None:
        return super().entry(move) if move.text == READY else say("paper.the_result")

    def counts(self) -> Picture:
        return Message(say("game.counts"), say("paper.no_counts"), "deck")

    def _glance(self) -> Question:
        picture = Message(self.mode.title, self._say("glance"), self.mode.icon)
        rules = Offer("rules", say("menu.how_to_play"), buttons=(Key.CENTRE,), stake=Stake.LOOK)
        endings = [
            Offer(draft(f"{self.ending} {player}"), self._say("it_is", seat=seat), buttons=(seat,))
            for player, seat in enumerate(self.setup.seats, 1)
        ]
        return self.asking(picture.with_hint(self._say("hint")), [rules, *endings])

    def _is_sure(self) -> Question:
        """Big buttons get knocked in a long game, so one press alone does not end it."""
        seat = self.seat(int(self.so_far.words[1]))
        picture = Message(who(seat), self._say("sure"), "question", hint=say("hint.yes_no"))
        yes = Offer(self.so_far.start, say("ask.yes"), buttons=(Key.CENTRE,))
        no = Offer(draft(), say("ask.no"), buttons=(*self.people, Key.BACK))
        return self.asking(picture, [yes, no], [seat])

    def _say(self, key: str, **facts: int) -> Text:
        return say(f"{self.mode.name}.paper.{key}", **facts)
