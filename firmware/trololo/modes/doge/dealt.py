"""Доге, ко мне! when the box deals: one press draws, and only a card with no pair is a secret."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.modekit import (
    Access,
    Beat,
    Counts,
    Dealt,
    DealtScene,
    Draft,
    Event,
    Hand,
    Key,
    Lesson,
    Message,
    Move,
    Offer,
    Picture,
    Practice,
    Question,
    Stake,
    Standing,
    Text,
    blocks,
    draft,
    look,
    say,
    sounds,
    who,
)
from trololo.modes.doge.rules import DOGE, DogeView, Drawing, Drew, LeftWithDoge, WentOut
from trololo.modes.doge.screens import Draw

DRAWING = 1.0
DRAWN = 1.3
NEWS = 2.5
FORFEIT = 5.0


class Scene(DealtScene[DogeView]):
    def question(self, view: DogeView, seat: int, so_far: Draft) -> Question:
        if so_far.note:
            return look(self.hand(view.turn), value=draft())
        offers = (
            Offer("draw", say("doge.draw"), buttons=(Key.CENTRE,), art="hand"),
            Offer(
                draft(note="look"),
                say("game.my_cards"),
                buttons=(seat,),
                stake=Stake.LOOK,
                access=Access.BOX,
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
                yield from self.looks()
            case Drawing(player, source) if player in self.bots:
                yield self.beat(self._draw(say("doge.drawing"), player, source), DRAWING, [player])
            case Drew(player, source, card, paired):
                yield from self._drawn(player, source, card if paired else None)
            case WentOut(player):
                out = Message(who(self.seat(player)), say("doge.out"), "check")
                yield self.beat(out, NEWS, [player], sounds.YES)
            case LeftWithDoge(player, pairs):
                left = Message(say("doge.caught"), say("doge.left", seat=self.seat(player)), DOGE)
                yield self.beat(
                    left, NEWS, [player], sounds.NO, self.card_news(pairs + DOGE, player)
                )
                forfeit = Message(who(self.seat(player)), say("doge.forfeit"), DOGE)
                yield self.beat(forfeit, FORFEIT, [player])

    def entry(self, move: Move) -> Text | None:
        if seat := self.person_behind(move):
            return say("doge.undo", seat=seat)
        return None

    def counts(self) -> Picture:
        rows = tuple(zip(self.setup.seats, self.public.counts, strict=True))
        return Counts(say("hand.counts"), rows)

    def lay_table(self) -> Standing:
        laid, count = super().lay_table(), len(self.public.dropped)
        pile = blocks.Pile(count, say("doge.dropped", n=count))
        out = tuple(seat for seat, cards in laid.counts.items() if not cards)
        return replace(laid, cards=laid.counts, table=(pile,), out=out)

    def _drawn(self, player: int, source: int, pair: str | None) -> Iterator[Beat]:
        """The two players' phones name the card. The table sees it only if it made a pair."""
        got, gave = self._changed_hand(player, "doge.got"), self._changed_hand(source, "doge.gave")
        if pair:
            picture, news = (
                replace(self._draw(say("doge.pair"), player, source), pair=pair, drawn=True),
                self.card_news(pair * 2, player),
            )
            yield self.beat(picture, DRAWN, [player], sounds.YES, news, private=[gave])
            return
        no_pair = replace(self._draw(say("doge.no_pair"), player, source), drawn=True)
        yield self.beat(no_pair, DRAWN, [player], sounds.CARD, private=[got, gave])
        if player not in self.bots:
            yield Beat(got, panel_only=True)
        # Among people the giver is spared a second look-away, and can look on their own turn.
        elif self.people == (self.seat(source),):
            yield replace(self.beat(gave, NEWS, [source]), panel_only=True)

    def _changed_hand(self, player: int, key: str) -> Hand:
        """A player's hand, pointing at the card that has just come or gone."""
        drew = next(event for event in self.view(player).last if isinstance(event, Drew))
        banner = say(key, card=drew.card, seat=self.seat(drew.seat))
        return replace(self.hand(player), banner=banner, pointed=drew.card)

    def _draw(self, title: Text, player: int, source: int) -> Draw:
        counts = self.public.counts
        held = counts[player - 1], counts[source - 1]
        return Draw(title, self.seat(player), self.seat(source), held)


async def _practise(table: Practice) -> None:
    """The practice round: a pair, and then the Doge comes and goes."""
    await table.says("alone")
    await table.stack("TZP", "TZD")
    await table.says("dealt", "deck")
    await table.says("draw", "hand")
    await table.waits_for("draw")
    await table.chance("pick T")
    await table.says("pair", "check")
    await table.plays(1, "draw")
    await table.chance("pick Z")
    await table.waits_for("draw")
    await table.chance("pick D")
    await table.says("hush")
    await table.plays(1, "draw")
    await table.chance("pick D")
    await table.says("goal", "trophy")


LESSON = Lesson(_practise)
