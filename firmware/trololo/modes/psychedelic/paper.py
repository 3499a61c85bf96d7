"""Мемопсиходел with paper cards: the box rolls, walks the token and keeps count."""

from collections.abc import Iterator

from trololo.controls import Key
from trololo.engine.moves import Move
from trololo.modes.psychedelic.paper_game import Due, PaperPsychedelic
from trololo.modes.psychedelic.pictures import Piles
from trololo.modes.psychedelic.rules import walk
from trololo.modes.psychedelic.telling import outcome, roll_and_walk
from trololo.play.paper import Companion
from trololo.stage import sounds
from trololo.stage.beats import Beat
from trololo.stage.questions import Offer, Question
from trololo.units import SECOND
from trololo.views.game_pictures import Counts, Verdict
from trololo.views.pictures import Picture, Text, say

ROLLS = "rolls"
"""The next player's own button, which also says that the recall was right."""
RECALLING = 2 * SECOND
"""Nobody names a pile and adds a card sooner, so an eager neighbour does not skip the turn."""


class Scene(Companion[PaperPsychedelic]):
    def new_game(self) -> PaperPsychedelic:
        return PaperPsychedelic(self.setup)

    def set_up(self) -> list[Text]:
        pages = "pick_short" if self.setup.options.short else "pick", "how", "answers"
        return [say(f"psychedelic.paper.{page}", n=self.game.deck) for page in pages]

    async def take_turn(self) -> None:
        game = self.game
        if game.due in (Due.ROW, Due.DIE):
            self.make_chance()
            return
        soonest = self.stage.now + RECALLING
        while (entry := await self.entered(self._question(self.seat(game.turn)))) == ROLLS:
            if self.stage.now >= soonest:
                break
        if entry:
            self.make(game.turn, "right" if entry == ROLLS else entry)

    def story(self) -> Iterator[Beat]:
        game, seat = self.game, self.seat(self.game.turn)
        match self.last_verb:
            case "die":
                start = walk(game.token, -game.die)
                before = Piles(say("menu.who", seat=seat), game.row, start, game.deck)
                yield from roll_and_walk(before, game.die, seat, self.setup.seats)
            case "right":
                yield Beat(cue=sounds.YES, news=self.verdict_news((), "right recall", 0))
            case "wrong":
                news = self.verdict_news((seat,), "wrong recall", game.forgotten)
                yield Beat(cue=sounds.NO, news=news)

    def entry(self, move: Move) -> Text | None:
        if move.text in ("right", "wrong") and isinstance(move.by, int):
            return say("psychedelic.undo", seat=self.seat(move.by))
        return super().entry(move)

    def counts(self) -> Picture:
        return Counts(say("psychedelic.paper.taken", n=self.game.deck), self.rows)

    def outcome(self) -> Picture:
        return outcome(self.winners, self.setup.seats, self.game.result.scores)

    def _question(self, seat: int) -> Question:
        game = self.game
        picture: Picture
        hero, after = game.row[game.token], self.seat(game.left_of(game.turn))
        if game.due is Due.START:
            picture, hint = Piles(say("psychedelic.paper.lay"), game.row, game.token), "roll"
            offers = [Offer("roll", say("ask.roll"), buttons=(Key.CENTRE, seat))]
            line = say("psychedelic.say.lay", row=game.row, seat=seat)
        elif game.due is Due.RECALL:
            picture, hint = self._piles("psychedelic.paper.recall"), "recall"
            offers = [
                Offer("right", say("psychedelic.paper.was_right"), buttons=(Key.CENTRE,)),
                Offer("wrong", say("psychedelic.paper.was_wrong"), buttons=(seat,)),
            ]
            # Anybody's press stands in for a broken button, and then cannot be a roll as well.
            if not any(self.stage.troubles.is_broken(one, self.stage.now) for one in (seat, after)):
                offers.append(
                    Offer(ROLLS, say("psychedelic.paper.rolls", seat=after), None, (after,))
                )
            line = say("psychedelic.say.recall", card=hero, seat=seat)
        else:
            picture, hint = self._piles("psychedelic.paper.bare"), "added"
            offers = [Offer("added", say("psychedelic.paper.added"), buttons=(Key.CENTRE, after))]
            line = say("psychedelic.say.bare", card=hero, seat=seat)
            if game.forgotten:
                picture = Verdict((seat,), say("psychedelic.pile", card=hero), game.forgotten)
                takes = say("voice.takes", seats=(seat,), n=game.forgotten)
                line = say("psychedelic.say.forgot", takes=takes)
        picture = picture.with_hint(say(f"psychedelic.paper.hint_{hint}"))
        return self.asking(picture, offers, [seat], line)

    def _piles(self, key: str) -> Piles:
        game = self.game
        title = say(key, card=game.row[game.token])
        return Piles(title, game.row, game.token, game.deck, game.die, self.seat(game.turn))
