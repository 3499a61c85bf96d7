"""Пепе, я не вру! when the box deals: what the table sees of claims, doubts and checks."""

from collections.abc import Iterator

from trololo.controls import Key
from trololo.engine.moves import Move, verb_of
from trololo.engine.views import Event
from trololo.modes.bluff.choices import Choices
from trololo.modes.bluff.pictures import Claim
from trololo.modes.bluff.rules import SHED, BluffView, Checked, Doubted, Laid, Shed
from trololo.play.dealt import DealtScene
from trololo.stage import sounds
from trololo.stage.beats import Beat
from trololo.stage.questions import Draft, Offer, Question
from trololo.views.game_pictures import Counts, Hand, Verdict
from trololo.views.pictures import Message, Picture, Text, say

CLAIM = 2.8
DOUBT = 1.5
NEWS = 2.5


class Scene(DealtScene[BluffView]):
    def question(self, view: BluffView, seat: int, so_far: Draft) -> Question:
        if view.moves != ("doubt",):
            return Choices(view, seat, so_far).question()
        # There is nothing to choose, and so nothing to hide.
        picture = Message(say("bluff.last_cards"), say("bluff.must_check", seat=seat), "question")
        check = Offer("doubt", say("bluff.check"), buttons=(Key.CENTRE, seat))
        return Question(
            (seat,), picture.title, (check,), picture.with_hint(say("bluff.check_hint"))
        )

    def hand(self, player: int) -> Hand:
        view = self.view(player)
        banner = say("bluff.pile_note", n=view.pile)
        return Hand(say("hand.yours"), view.hand, banner, secret=self.seat(player))

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Beat]:
        match event:
            case Laid():
                yield self.beat(self._claim(event), CLAIM, [event.seat], sounds.CARD)
            case Shed(player, card):
                five = Message(say("bluff.five"), say("bluff.sheds", seat=self.seat(player)), card)
                yield self.beat(
                    five, NEWS, [player], sounds.YES, self.card_news(card * SHED, player)
                )
            case Doubted(player):
                doubt = Message(say("bluff.doubt"), say("menu.who", seat=self.seat(player)))
                yield self.beat(doubt, DOUBT, [player], sounds.ALERT)
            case Checked():
                yield from self._checking(event)

    def entry(self, move: Move) -> Text | None:
        if seat := self.person_behind(move):
            verb = verb_of(move).replace("add", "claim")
            return say(f"bluff.undo_{verb}", seat=seat)
        return None

    def counts(self) -> Picture:
        view = self.public
        rows = tuple(zip(self.setup.seats, view.counts, strict=True))
        return Counts(say("hand.counts"), rows, note=say("bluff.pile_note", n=view.pile))

    def _claim(self, laid: Laid) -> Claim:
        view = self.public
        left = view.counts[laid.seat - 1]
        speech = say("bluff.says" if laid.opened else "bluff.adds", card=laid.name)
        caption = say("bluff.pile", pile=view.pile, left=left) if left else say("bluff.last_cards")
        return Claim(self.seat(laid.seat), laid.name, len(laid.cards), speech, caption)

    def _checking(self, check: Checked) -> Iterator[Beat]:
        why = "lie" if check.lie else "truth"
        answer = say(f"bluff.{why}")
        picture: Picture
        # Last cards are turned up by the doubt itself; any others, by a pick.
        if isinstance(self.public.last[0], Doubted):
            question = say("bluff.all_true", card=check.name)
            picture = Hand(question, check.shown, answer, pointed=check.name)
        else:
            remark = say("bluff.is_not" if check.lie else "bluff.is", card=check.name)
            picture = Message(answer, remark, check.shown)
        cue, cards = (
            sounds.NO if check.lie else sounds.YES,
            self.card_news(check.shown, check.layer),
        )
        yield self.beat(picture, NEWS, [check.layer], cue, cards)
        takers = (self.seat(check.taker),)
        yield Beat(news=self.verdict_news(takers, why, check.taken))
        if not self.over:
            verdict = Verdict(takers, say(f"bluff.why_{why}"), check.taken)
            yield self.beat(verdict, NEWS, [check.taker])
