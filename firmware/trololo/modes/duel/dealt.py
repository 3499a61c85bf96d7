"""Кто кого? when the box deals: a secret card each, one reveal, and a race to shout."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.modekit import (
    ANSWER_FOR,
    CARDS,
    SECOND,
    Action,
    Beat,
    Counts,
    DealtScene,
    Draft,
    Event,
    Game,
    Item,
    Lesson,
    Message,
    Move,
    Offer,
    Part,
    Picture,
    Practice,
    Question,
    Standing,
    Telling,
    Text,
    blocks,
    dialogs,
    gather,
    pick_from,
    races,
    say,
    sounds,
    who,
)
from trololo.modes.duel.bot import WORKING_OUT
from trololo.modes.duel.house_rules import memo
from trololo.modes.duel.rules import DuelView, Revealed, TookPot
from trololo.modes.duel.screens import Choice, Showdown, takes_the_pot

COUNTDOWN = 0.6
RESULT = 3.0
SCORE = 1.0
HINT = say("hand.play")
PUT_LAST = 2 * WORKING_OUT
"""Added to the shout of a seat that is to be last: time for the others to be pointed out too."""


class Scene(DealtScene[DuelView]):
    _revealed: Revealed
    """The cards last turned up. A shout's own events do not repeat them."""
    _finish: races.Finish | None = None
    """The race behind the last shout. A save does not keep its times."""
    _counted_down = False
    _put_last: frozenset[int] = frozenset()
    """Seats that have shouted in vain since their last race."""

    def moved(self, game: Game[DuelView]) -> None:
        super().moved(game)
        for event in game.last:
            if isinstance(event, Revealed):
                self._revealed, self._finish = event, None

    def question(self, view: DuelView, seat: int, so_far: Draft) -> Question:
        cards = tuple((card, view.options.beats[card]) for card in view.hand)
        offers = (
            Offer(f"play {card}", say("common.cards", card=card), Choice(cards, at, hint=HINT))
            for at, card in enumerate(view.hand)
        )
        hand = (blocks.Card(card, beats=beaten) for card, beaten in cards)
        picks = pick_from(hand, lambda _, card: f"play {card}", "hand")
        return Question((seat,), say("duel.pick"), tuple(offers), private=True, picks=(picks,))

    def lay_table(self) -> Standing:
        pot, beats = len(self.public.pot), self.setup.options.beats
        card = blocks.Cards(
            tuple(blocks.Card(c, beats=beats[c]) for c in CARDS), label=say("duel.memo_title")
        )
        laid, deck = super().lay_table(), self.public.deck
        table = (
            blocks.Pile(pot, say("duel.pot", n=pot)),
            blocks.Pile(deck, say("duel.deck", n=deck)),
        )
        return replace(laid, cards=laid.counts, table=table, waiting=(card,))

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Part]:
        """Every reveal starts as a race does, or nobody would have anything to work out."""
        if isinstance(event, Revealed):
            yield self._count_down
            cards = (self.card_news(card, one) for one, card in enumerate(event.plays, 1))
            yield Beat(news=sum(cards, ()))
            if not self.public.shown and self.game.players > 2:  # two cards never race
                yield self._let_work_out
            if not event.highest:
                level = self._judged(say("duel.level", n=len(self.public.pot)))
                yield self.beat(level, RESULT, cue=sounds.NO)
        elif isinstance(event, TookPot):
            seat, why = self.seat(event.seat), "shouted" if event.shouted else "highest"
            news = self.verdict_news((seat,), why, event.cards, self._finish)
            caption = say(
                "duel.shouted" if event.shouted else "duel.takes", seat=seat, n=event.cards
            )
            taken = replace(self._judged(caption, (seat,)), taken=event.cards)
            beat = self.beat(taken, RESULT, [event.seat], sounds.YES, news)
            yield replace(beat, line=takes_the_pot(seat, event.cards, why))
            yield self.beat(self.counts(), SCORE, [event.seat])

    def is_race_next(self, view: DuelView) -> bool:
        return bool(view.shown)

    async def take_turn(self) -> None:
        await (self._race() if self.public.shown else super().take_turn())

    def entry(self, move: Move) -> Text | None:
        if seat := self.person_behind(move):
            return say(f"duel.undo_{move.verb}", seat=seat)
        return None

    def counts(self) -> Picture:
        view = self.public
        rows = tuple(zip(self.setup.seats, view.won, strict=True))
        return Counts(say("duel.score", deck=view.deck), rows)

    def actions(self) -> list[Action]:
        picture = memo(self.setup.options)
        return [(Item(say("duel.memo"), art="book"), lambda: dialogs.tell(self.stage, picture))]

    def more_actions(self) -> list[Action]:
        racing = self.public.shown and not self.told and self._people_in_race
        return super().more_actions() + ([(ANSWER_FOR, self._shout_for)] if racing else [])

    @property
    def _people_in_race(self) -> list[int]:
        return [seat for seat in self.seats(self._revealed.highest) if seat in self.people]

    async def _shout_for(self) -> None:
        if seat := await dialogs.choose_seat(
            self.stage, say("duel.who_shouted"), self._people_in_race
        ):
            self.make(self.player(seat), "shout")

    async def _count_down(self) -> None:
        seats = self.setup.seats
        await gather(self.stage)
        await dialogs.count_down(
            self.stage, lambda n: Showdown(seats, say("duel.countdown", n=n)), COUNTDOWN
        )
        self._counted_down = bool(self.public.shown)

    async def _let_work_out(self) -> None:
        contest = await self._turn_up(self._unjudged(), self.seats(self._revealed.highest))
        await self._wait_for_shout(contest)
        self._note_wrong_shouts(contest.strays)

    async def _race(self) -> None:
        stage, racers = self.stage, self.seats(self._revealed.highest)
        if not self._counted_down:
            await self._count_down()
        self._counted_down = False
        contest = first = await self._turn_up(self._unjudged(), racers)
        if not await self._wait_for_shout(contest):
            stage.beep(sounds.YES)
            await races.show_timed(stage, self._judged(say("duel.shout"), racers), racers)
        while True:
            await contest.opens(None)
            finish = await contest.close_on_first()
            if contest is first:  # a press after the race is decided is no wrong shout
                strays = set(first.strays)
            photo = contest.photo_finish(finish)
            if not finish.void and len(finish.order[0]) == 1:
                break
            racers = racers if finish.void else finish.order[0]
            await Telling(stage, [*photo, self.undecided(finish, racers), self._count_down]).tell()
            self._counted_down = False
            contest = await self._turn_up(self._judged(say("duel.shout"), racers), racers)
        self._finish = finish
        self._put_last -= frozenset(first.seats)
        self.make(self.player(finish.order[0][0]), "shout")
        self.told.begin_with(photo)
        self._note_wrong_shouts(strays)

    async def _turn_up(self, picture: Showdown, racers: tuple[int, ...]) -> races.Contest:
        """The race starts when the cards have reached the panel."""
        since = await races.show_timed(self.stage, picture)
        self.stage.beep(sounds.CARD)
        shouts = {seat: at for seat, at in self.reactions(since).items() if seat in racers}
        last = self._put_last if self.public.shown and set(racers) - self._put_last else ()
        return races.Contest(self.stage, racers, since, shouts, dict.fromkeys(last, PUT_LAST))

    async def _wait_for_shout(self, contest: races.Contest) -> bool:
        point_out = dialogs.telling(
            self.stage, self.stage.picture or self._unjudged(), WORKING_OUT / SECOND
        )
        return await contest.opens(contest.since + WORKING_OUT, point_out)

    def _note_wrong_shouts(self, seats: set[int]) -> None:
        """Our ruling. Were a wrong shout free, pressing at every reveal would win every race."""
        if seats and not self.over:
            self._put_last |= seats
            wrong = tuple(sorted(seats))
            notice = Message(who(wrong), say("duel.in_vain", n=len(wrong)))
            self.told.add(self.beat(notice, RESULT, map(self.player, wrong), sounds.NO))

    def _unjudged(self) -> Showdown:
        plays = self._revealed.plays
        beats = tuple(self.setup.options.beats[card] for card in plays)
        return Showdown(self.setup.seats, say("duel.who_is_best"), plays, beats=beats)

    def _judged(self, caption: Text, marked: tuple[int, ...] = ()) -> Showdown:
        revealed = self._revealed
        return Showdown(self.setup.seats, caption, revealed.plays, revealed.points, marked)


async def _practise(table: Practice) -> None:
    """The practice round: the learner's card wins outright, and then ties for best and races."""
    await table.says("all", "deck")
    await table.says("memo", picture=memo(table.setup.options))
    await _round(table, tied=False)
    await table.says("tie", "shout")
    table.start()
    await _round(table, tied=True)
    await table.says("goal", "trophy")


async def _round(table: Practice, tied: bool) -> None:
    await table.stack(CARDS, CARDS, CARDS)
    await table.says("pick", "hand")
    await table.waits_for()
    card = table.last_move[1]
    beaten = table.setup.options.beats[card][:1] or card  # an owner's memo may give it nobody
    await table.plays(1, f"play {card if tied else beaten}")
    await table.plays(2, f"play {beaten}")
    if table.scene.game.view(None).shown:
        await table.waits_for("shout")


LESSON = Lesson(_practise, players=3)
