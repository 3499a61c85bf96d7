"""Мемопсиходел when the box deals: it holds the piles, and checks every recall."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.modekit import (
    CARDS,
    Beat,
    Counts,
    DealtScene,
    Draft,
    Event,
    Key,
    Lesson,
    Message,
    Move,
    Offer,
    Part,
    Picture,
    Practice,
    Question,
    Rolling,
    Stake,
    Standing,
    Text,
    Verdict,
    blocks,
    draft,
    pick_from,
    say,
    sounds,
    who,
)
from trololo.modes.psychedelic.rules import PsychedelicView, Recalled, RowLaid, Shown, Walked
from trololo.modes.psychedelic.screens import (
    CHECKED_AT_ONCE,
    Marking,
    NewCard,
    Piles,
    Recall,
    board,
    outcome,
    roll_and_walk,
)

BOT_CUE = 0.8
NEW_CARD = 1.7
CHECK, CHECK_A_CARD = 1.0, 0.4
MIDDLE = len(CARDS) // 2


class Scene(DealtScene[PsychedelicView]):
    def question(self, view: PsychedelicView, seat: int, so_far: Draft) -> Question:
        if "roll" in view.moves:
            piles = self._piles(view.turn, view.token, view.deck)
            roll = Offer("roll", say("ask.roll"), buttons=(Key.CENTRE, seat))
            return Question(
                (seat,), piles.title, (roll,), piles.with_hint(say("psychedelic.hint_roll"))
            )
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
        prompt = say("psychedelic.what", seat=seat, card=pile)
        picks = pick_from(CARDS, lambda _, card: draft(f"recall {said}{card}"), "keys")
        shows = (blocks.Cards(blocks.faces(said), "pile", say("psychedelic.oldest_first")),)
        return Question((seat,), prompt, tuple(offers), picks=(picks,), shows=shows, start=MIDDLE)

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
                    thinks = Message(who(seat), say("psychedelic.recalls"), "question")
                    yield self.beat(thinks, 1.0, [player])
            case Recalled():
                yield from self._checking(event)
            case Shown(card, pile):
                roller = next(one.seat for one in view.last if isinstance(one, Walked | Recalled))
                new, news = NewCard(card, view.row[pile], view.row), self.card_news(card, roller)
                yield self.beat(new, NEW_CARD, (), sounds.CARD, news, once=True)

    def entry(self, move: Move) -> Text | None:
        if move.verb == "recall" and (seat := self.person_behind(move)):
            return say("psychedelic.undo", seat=seat)
        return None

    def counts(self) -> Counts:
        rows = zip(self.setup.seats, self.public.taken, strict=True)
        return Counts(say("psychedelic.counts"), tuple(rows), self.winners)

    def lay_table(self) -> Standing:
        laid, deck = super().lay_table(), self.public.deck
        pile = blocks.Pile(deck, say("psychedelic.deck", n=deck))
        heroes = board(self.public.row, self.public.token)
        return replace(laid, cards=laid.counts, table=(heroes, *laid.table, pile))

    def outcome(self) -> Picture:
        return outcome(self, self.public.taken)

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
            check = Marking(seat, said[part], hidden[part], page, len(starts))
            yield self.beat(
                check, CHECK + CHECK_A_CARD * len(hidden[part]), [player], once=True, suspense=True
            )
        if recalled.right:
            right = Message(say("psychedelic.right"), say("psychedelic.stays"), "check")
            yield self.beat(right, 0.8, [player], sounds.YES)
        else:
            wrong = Verdict((seat,), _mistake(said, hidden), len(hidden))
            yield self.beat(wrong, 2.2, [player], sounds.NO)


def _mistake(said: str, hidden: str) -> Text:
    if len(said) != len(hidden):
        return say("psychedelic.too_few" if len(said) < len(hidden) else "psychedelic.too_many")
    same = sorted(said) == sorted(hidden)
    return say("psychedelic.wrong_order" if same else "psychedelic.wrong_card")


async def _practise(table: Practice) -> None:
    """The practice round: the token stops at one pile three times, and the learner recalls it."""
    await table.stack(CARDS)
    await table.stack("DPU")
    await table.says("roll", "die")
    await _roll(table, "die 1")
    await table.says("again", "question")
    await table.plays(1, "roll")
    await table.chance("die 5")
    await table.plays(1, "recall D")
    await table.says("recall", "question")
    await _roll(table, "die 5")
    await table.waits_for()
    await table.says("goal", "trophy")


async def _roll(table: Practice, die: str) -> None:
    await table.waits_for("roll")
    await table.chance(die)


LESSON = Lesson(_practise)
