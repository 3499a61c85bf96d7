"""Доге, ко мне! when the box deals: one press draws, and only a card with no pair is a secret."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.controls import Key
from trololo.engine.moves import Move
from trololo.engine.views import Dealt, Event
from trololo.modes.doge.pictures import Draw
from trololo.modes.doge.rules import DOGE, DogeView, Drawing, Drew, LeftWithDoge, WentOut
from trololo.play.dealt import DealtScene
from trololo.stage import sounds
from trololo.stage.beats import Beat, look
from trololo.stage.questions import Draft, Offer, Question, Stake, draft
from trololo.views.game_pictures import Counts, Hand
from trololo.views.pictures import Message, Picture, Text, say

DRAWING = 1.0
DRAWN = 1.8
NEWS = 2.5
FORFEIT = 5.0


class Scene(DealtScene[DogeView]):
    def question(self, view: DogeView, seat: int, so_far: Draft) -> Question:
        if so_far.note:
            return look(self.hand(view.turn), value=draft())
        offers = (
            Offer("draw", say("doge.draw"), buttons=(Key.CENTRE,)),
            Offer(
                draft(note="look"),
                say("game.my_cards"),
                buttons=(seat,),
                stake=Stake.LOOK,
                local=True,
            ),
        )
        picture = self._draw(say("doge.your_turn"), view.turn, view.source)
        return Question((seat,), picture.title, offers, picture.with_hint(say("doge.turn_hint")))

    def hand(self, player: int) -> Hand:
        cards = self.view(player).hand
        banner, pointed = ("doge.doge", DOGE) if DOGE in cards else ("doge.no_doge", None)
        return Hand(
            say("hand.yours"), cards, say(banner), pointed=pointed, secret=self.seat(player)
        )

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Beat]:
        match event:
            case Dealt():
                yield from (Beat(self.hand(self.player(seat))) for seat in self.people)
            case Drawing(player, source) if player in self.bots:
                yield self.beat(self._draw(say("doge.drawing"), player, source), DRAWING, [player])
            case Drew(player, source, card, True):
                pair, news = self._draw(say("doge.pair"), player, source, card), card * 2
                yield self.beat(pair, DRAWN, [player], sounds.YES, self.card_news(news, player))
            case Drew(player, source):
                no_pair = self._draw(say("doge.no_pair"), player, source)
                yield self.beat(no_pair, DRAWN, [player], sounds.CARD)
                if player not in self.bots:
                    yield Beat(self._changed_hand(player, "doge.got"))
                # Among people the giver is spared a second look-away: it is next, and can look.
                elif self.people == (self.seat(source),):
                    yield self.beat(self._changed_hand(source, "doge.gave"), NEWS, [source])
            case WentOut(player):
                out = Message(say("menu.who", seat=self.seat(player)), say("doge.out"), "check")
                yield self.beat(out, NEWS, [player], sounds.YES)
            case LeftWithDoge(player, pairs):
                left = Message(say("doge.caught"), say("doge.left", seat=self.seat(player)), DOGE)
                yield self.beat(
                    left, NEWS, [player], sounds.NO, self.card_news(pairs + DOGE, player)
                )
                yield self.beat(
                    Message(say("doge.woof"), say("doge.forfeit"), DOGE), FORFEIT, [player]
                )

    def entry(self, move: Move) -> Text | None:
        if seat := self.person_behind(move):
            return say("doge.undo", seat=seat)
        return None

    def counts(self) -> Picture:
        rows = tuple(zip(self.setup.seats, self.public.counts, strict=True))
        return Counts(say("hand.counts"), rows)

    def _changed_hand(self, player: int, key: str) -> Hand:
        """It points at the card that has just come or gone."""
        card = next(event.card for event in self.view(player).last if isinstance(event, Drew))
        return replace(self.hand(player), banner=say(key, card=card), pointed=card)

    def _draw(self, title: Text, player: int, source: int, pair: str | None = None) -> Draw:
        counts = self.public.counts
        held = counts[player - 1], counts[source - 1]
        return Draw(title, self.seat(player), self.seat(source), held, pair)
