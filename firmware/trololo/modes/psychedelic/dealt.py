"""Мемопсиходел when the box deals: it holds the piles, and checks every recall."""

from collections.abc import Iterator

from trololo.controls import Key
from trololo.engine.cards import CARDS
from trololo.engine.moves import CHANCE, Move, verb_of
from trololo.engine.views import Event, Rolling
from trololo.modes.psychedelic.pictures import CHECKED_AT_ONCE, Check, NewCard, Piles, Recall
from trololo.modes.psychedelic.rules import PsychedelicView, Recalled, RowLaid, Shown, Walked
from trololo.modes.psychedelic.telling import outcome, roll_and_walk
from trololo.play.dealt import DealtScene
from trololo.stage import sounds
from trololo.stage.beats import Beat, Part
from trololo.stage.questions import Draft, Offer, Question, Stake, draft
from trololo.views.game_pictures import Counts, Verdict
from trololo.views.pictures import Message, Picture, Text, say

BOT_CUE = 0.8
NEW_CARD = 2.5
CHECK, CHECK_A_CARD = 1.4, 0.4
MIDDLE = len(CARDS) // 2


class Scene(DealtScene[PsychedelicView]):
    _unseen: int | None = None
    """The smallest that the deck has been. An undo puts back cards that all have seen."""

    async def take_turn(self) -> None:
        """A `roll` is played unasked, and the press comes between it and its die.

        So the save says that the last card has been shown, and a power cut gives no second look.
        """
        view = self.public
        if "roll" in self.game.moves(view.turn):
            self.make(view.turn, "roll")
            return
        if CHANCE in view.actors and Rolling(view.turn) in view.last and view.turn not in self.bots:
            piles = self._piles(view.turn, view.token, view.deck)
            roll = Offer("roll", say("ask.roll"), buttons=(Key.CENTRE, self.seat(view.turn)))
            picture = piles.with_hint(say("psychedelic.hint_roll"))
            self.call_turn()
            await self.stage.ask(Question((self.seat(view.turn),), piles.title, (roll,), picture))
        await super().take_turn()

    def question(self, view: PsychedelicView, seat: int, so_far: Draft) -> Question:
        said, pile = "".join(so_far.words[1:]), view.row[view.token]

        def showing(at: int, does: str) -> Recall:
            return Recall(seat, pile, said, at, hint=say(f"psychedelic.hint_{does}"))

        offers = [
            Offer(draft(f"recall {said}{card}"), label, showing(at, "add"), stake=Stake.EDIT)
            for at, card in enumerate(CARDS)
            if (label := say("common.cards", card=card))
        ]
        done, erase = len(CARDS), len(CARDS) + 1
        offers.append(
            Offer(f"recall {said}".rstrip(), say("psychedelic.done"), showing(done, "done"))
        )
        less, back = draft(f"recall {said[:-1]}"), (Key.BACK,) if said else ()
        offers.append(
            Offer(less, say("psychedelic.erase"), showing(erase, "erase"), back, Stake.EDIT)
        )
        prompt = say("psychedelic.what", seat=seat)
        return Question((seat,), prompt, tuple(offers), start=MIDDLE)

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Part]:
        view = self.public
        match event:
            case RowLaid(row):
                yield Beat(news=self.card_news(row))
            case Rolling(player) if player in self.bots:
                yield self.beat(self._piles(player, view.token, view.deck), BOT_CUE, [player])
            case Walked(player, die, start):
                seat, before = self.seat(player), self._piles(player, start, view.deck + len(later))
                yield from roll_and_walk(before, die, seat, self.setup.seats)
                if player in self.bots and not later:
                    thinks = Message(
                        say("menu.who", seat=seat), say("psychedelic.recalls"), "question"
                    )
                    yield self.beat(thinks, 1.0, [player])
            case Recalled():
                yield from self._checking(event)
            case Shown(card, pile) if self._unseen is None or view.deck < self._unseen:
                roller = next(one.seat for one in view.last if isinstance(one, Walked | Recalled))
                new, news = NewCard(card, view.row[pile]), self.card_news(card, roller)
                yield self._note_seen
                yield self.beat(new, NEW_CARD, (), sounds.CARD, news, once=True)
            case Shown(_, pile):
                yield self.beat(NewCard(None, view.row[pile]), NEW_CARD, (), sounds.CARD)

    def entry(self, move: Move) -> Text | None:
        if verb_of(move) == "recall" and (seat := self.person_behind(move)):
            return say("psychedelic.undo", seat=seat)
        return None

    def counts(self) -> Counts:
        rows = zip(self.setup.seats, self.public.taken, strict=True)
        return Counts(say("psychedelic.counts"), tuple(rows), self.winners)

    def outcome(self) -> Picture:
        return outcome(self.winners, self.setup.seats, self.public.taken)

    async def _note_seen(self) -> None:
        self._unseen = self.public.deck

    def _piles(self, player: int, token: int, deck: int) -> Piles:
        return Piles(say("psychedelic.turn", seat=self.seat(player)), self.public.row, token, deck)

    def _checking(self, recalled: Recalled) -> Iterator[Beat]:
        player, said, hidden = recalled.seat, recalled.said, recalled.hidden
        seat = self.seat(player)
        if recalled.right:
            yield Beat(news=self.verdict_news((), "right recall", 0))
        else:
            yield Beat(news=self.verdict_news((seat,), "wrong recall", len(hidden)))
        starts = range(0, max(len(said), len(hidden)), CHECKED_AT_ONCE)
        for page, start in enumerate(starts, 1):
            part = slice(start, start + CHECKED_AT_ONCE)
            check = Check(seat, said[part], hidden[part], page, len(starts))
            yield self.beat(check, CHECK + CHECK_A_CARD * len(hidden[part]), [player], once=True)
        if recalled.right:
            right = Message(say("psychedelic.right"), say("psychedelic.stays"), "check")
            yield self.beat(right, 1.2, [player], sounds.YES)
        else:
            wrong = Verdict((seat,), _mistake(said, hidden), len(hidden))
            yield self.beat(wrong, 2.2, [player], sounds.NO)


def _mistake(said: str, hidden: str) -> Text:
    if len(said) != len(hidden):
        return say("psychedelic.too_few" if len(said) < len(hidden) else "psychedelic.too_many")
    same = sorted(said) == sorted(hidden)
    return say("psychedelic.wrong_order" if same else "psychedelic.wrong_card")
