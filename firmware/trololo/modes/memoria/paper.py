"""Мемория with paper cards: the box is the die and its memo, and knows who needs how many."""

from collections.abc import Iterator

from trololo.controls import Key
from trololo.engine.moves import Move, verb_of
from trololo.modes.memoria.paper_game import PaperMemoria
from trololo.modes.memoria.pictures import DieAction
from trololo.modes.memoria.rules import action_of
from trololo.play.die import tumble
from trololo.play.paper import Companion
from trololo.stage import sounds
from trololo.stage.beats import Beat
from trololo.stage.questions import Held, Offer, Question, Stake
from trololo.views.game_pictures import Counts, Die, Tally
from trololo.views.pictures import Message, Picture, Text, in_a_row, say


class Scene(Companion[PaperMemoria]):
    def new_game(self) -> PaperMemoria:
        return PaperMemoria(self.setup)

    def set_up(self) -> list[Text]:
        deal = say("memoria.paper.deal", n=self.game.needs(1))
        return [deal, say("memoria.paper.roles"), say("memoria.paper.how")]

    async def take_turn(self) -> None:
        player = self.game.revealing
        value = await self.entered(self._matches(player) if player else self._roll_or_reveal())
        match (value or "").split():
            case ["roll"]:
                self.make_chance()
            case ["reveal", seat]:
                self.make(self.player(int(seat)), "reveal")
            case ["cancel"]:
                await self.session.take_back(1)
            case [verdict] if player:
                self.make(player, verdict)

    def story(self) -> Iterator[Beat]:
        match self.last_verb, self.game.rolled:
            case "die", (player, face):
                who = say("menu.who", seat=self.seat(player))
                yield from tumble(Die(face, caption=who), self.setup.seats, aloud=False)
            case "reveal", _:
                yield Beat(cue=sounds.ALERT)
            case "wrong", _:
                yield Beat(cue=sounds.NO)

    def entry(self, move: Move) -> Text | None:
        """A roll too, as the press that made it also ended a turn. It comes back the same."""
        if verb_of(move) == "die":
            return say("memoria.paper.undo_roll", n=int(move.text.split()[1]))
        if isinstance(move.by, int):
            return say("memoria.undo_reveal", seat=self.seat(move.by))
        return super().entry(move)

    def counts(self) -> Picture:
        return Counts(say("memoria.paper.needs"), self.rows)

    def _roll_or_reveal(self) -> Question:
        """A reveal can win the game or cost a card, so it takes a long press."""
        roller, may_reveal = self.seat(self.game.turn), self.seats(self.game.may_reveal)
        roll = Offer("roll", say("ask.roll"), buttons=(Key.CENTRE, roller))
        reveals = [
            Offer(f"reveal {seat}", say("memoria.paper.reveals", seat=seat), buttons=(Held(seat),))
            for seat in may_reveal
        ]
        picture, line = self._picture_and_line()
        picture = picture.with_hint(say("memoria.paper.hint"))
        return self.asking(picture, [roll, *reveals], may_reveal[:1], line)

    def _picture_and_line(self) -> tuple[Picture, Text]:
        game, roller = self.game, self.seat(self.game.turn)
        then = say("memoria.say.next", seat=roller)
        if game.rolled:
            player, face = game.rolled
            action = DieAction(
                face, action_of(face, self.setup.options), self.seat(player), warn=True
            )
            return action, in_a_row(action.aloud, then)
        if not (player := game.failed or 0):
            who = say("menu.who", seat=roller)
            first = Tally(who, say("memoria.paper.first"), self.rows, (roller,))
            return first, say("voice.turn", seat=roller)
        grew = game.needs(player) > game.needs(player, failures_ago=1)
        seat, row = self.seat(player), "longer" if grew else "longest"
        body = say(f"memoria.paper.{row}", seat=seat)
        tally = Tally(say("memoria.paper.rolls", seat=roller), body, self.rows, (seat,))
        return tally, in_a_row(say(f"memoria.say.{row}", seat=seat), then)

    def _matches(self, player: int) -> Question:
        """Only the table can see the row, so it says whether it matches."""
        seat, body = self.seat(player), say("memoria.paper.matches", n=self.game.needs(player))
        picture = Message(say("menu.who", seat=seat), body, "question")
        offers = [
            Offer("right", say("ask.yes"), buttons=(Key.CENTRE,)),
            Offer("wrong", say("ask.no"), buttons=(seat,)),
            Offer("cancel", say("memoria.paper.call_off"), buttons=(Key.BACK,), stake=Stake.NONE),
        ]
        picture = picture.with_hint(say("memoria.paper.hint_matches"))
        return self.asking(picture, offers, [seat], say("memoria.say.matches", seat=seat))
