"""Пепе, я не вру! when the box deals: what the table sees of claims, doubts and checks."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.modekit import (
    CHANCE,
    Beat,
    Counts,
    DealtScene,
    Draft,
    Event,
    Game,
    Hand,
    Key,
    Lesson,
    Message,
    Move,
    Offer,
    Picture,
    Practice,
    Question,
    Standing,
    Text,
    Verdict,
    blocks,
    say,
    sounds,
    who,
)
from trololo.modes.bluff.choices import Choices
from trololo.modes.bluff.rules import SHED, BluffView, Checked, Doubted, Laid, Shed
from trololo.modes.bluff.screens import Claim, Doubt, Five, Turned

CLAIM = 2.0
DOUBT = 1.0
NEWS = 2.5


class Scene(DealtScene[BluffView]):
    _laid = 0
    """How many cards were laid last. The view no longer says so once they have been checked."""

    def moved(self, game: Game[BluffView]) -> None:
        super().moved(game)
        self._laid = game.view(None).laid or self._laid

    def question(self, view: BluffView, seat: int, so_far: Draft) -> Question:
        if view.moves != ("doubt",):
            return Choices(view, self.setup.seats, so_far).question()
        # There is nothing to choose, and so nothing to hide.
        title = say("bluff.last_cards", n=view.laid)
        picture = Message(title, say("bluff.must_check", seat=seat), "question")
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
                seat = self.seat(player)
                five = Five(say("bluff.five"), say("bluff.sheds", seat=seat), card, seat)
                yield self.beat(
                    five, NEWS, [player], sounds.YES, self.card_news(card * SHED, player)
                )
            case Doubted(player):
                doubt = Doubt(say("bluff.doubt"), who(self.seat(player)), laid=self._laid)
                yield self.beat(doubt, DOUBT, [player], sounds.ALERT, suspense=True)
            case Checked():
                yield from self._checking(event)

    def entry(self, move: Move) -> Text | None:
        if seat := self.person_behind(move):
            verb = move.verb.replace("add", "claim")
            return say(f"bluff.undo_{verb}", seat=seat)
        return None

    def counts(self) -> Picture:
        view = self.public
        rows = tuple(zip(self.setup.seats, view.counts, strict=True))
        return Counts(say("hand.counts"), rows, note=say("bluff.pile_note", n=view.pile))

    def lay_table(self) -> Standing:
        view = self.public
        laid, pile = (
            super().lay_table(),
            blocks.Pile(view.pile, say("bluff.pile_note", n=view.pile)),
        )
        said = say("bluff.named", card=view.name) if view.name else say("bluff.empty")
        waiting = blocks.Emblem(view.name or "deck"), blocks.Words(said, "body")
        return replace(laid, cards=laid.counts, table=(pile,), waiting=waiting)

    def _claim(self, laid: Laid) -> Claim:
        view = self.public
        left = view.counts[laid.seat - 1]
        speech = say("bluff.says" if laid.opened else "bluff.adds", card=laid.name)
        caption = say("bluff.pile", pile=view.pile, left=left)
        if not left:
            caption = say("bluff.last_cards", n=len(laid.cards))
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
            picture = Turned(answer, remark, check.shown)
        cue, cards = (
            sounds.NO if check.lie else sounds.YES,
            self.card_news(check.shown, check.layer),
        )
        yield self.beat(picture, NEWS, [check.layer], cue, cards, suspense=True)
        takers = (self.seat(check.taker),)
        yield Beat(news=self.verdict_news(takers, why, check.taken))
        if not self.over:
            verdict = Verdict(takers, say(f"bluff.why_{why}"), check.taken)
            yield self.beat(verdict, NEWS, [check.taker])


async def _practise(table: Practice) -> None:
    """The practice round: the learner catches a lie, and then makes a claim that is checked."""
    table.start(first=-1)
    await table.stack("PP", "TZ", "UD")
    await table.says("claim", "deck")
    await table.plays(-1, "claim D PP")
    await table.says("add", "D")
    await table.says("doubt")
    await table.waits_for("doubt", "doubt", "doubt")
    await table.chance("pick P")
    await table.says("open", "hand")
    while table.last_move[0] != "claim":
        await table.waits_for()
    laid = table.last_move[2]
    await table.plays(1, "doubt")
    if CHANCE in table.scene.game.actors:
        await table.chance(f"pick {laid[0]}")
    await table.says("goal", "trophy")


LESSON = Lesson(_practise, players=3)
