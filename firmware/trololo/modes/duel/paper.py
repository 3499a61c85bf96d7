"""Кто кого? with paper cards: the countdown, the memo, the race to shout and the score."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from trololo.modekit import (
    ANSWER_FOR,
    BACK,
    CARDS,
    FIRM,
    SINKS_IN,
    TABLE,
    Action,
    Actor,
    Beat,
    Companion,
    CompanionGame,
    Countdown,
    Counts,
    Item,
    Key,
    Message,
    Move,
    Offer,
    Picture,
    Question,
    Setup,
    Tally,
    Telling,
    Text,
    blocks,
    dialogs,
    leaders,
    ns,
    pick_from,
    races,
    say,
    sounds,
    who,
)
from trololo.modes.duel.house_rules import memo
from trololo.modes.duel.rules import HAND, deck_size, who_wins
from trololo.modes.duel.screens import Entering, takes_the_pot


class PaperDuel(CompanionGame):
    """The table enters `reveal` when the cards are face up, and then who takes the pot.

    That is `first P`; `first P Q...` for a tie, who race again; `level` for nobody; or `cards TZD`,
    each player's card, from which the box works it out.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.deck = deck_size(setup.options, len(self.players))
        self.pot = 0
        self.open = False
        """Cards are face up, and nobody has won them yet."""
        self.racers: tuple[int, ...] = ()
        """Those who are known to have to race for them."""
        self.taken: tuple[int, int] | None = None
        """Who took the last pot, and its size; None if it was left."""
        self.refilled = False
        self._hand = HAND
        self._won = dict.fromkeys(self.players, 0)
        self._beats = setup.options.beats

    @property
    def scores(self) -> Iterable[int]:
        return self._won.values()

    def take(self, by: Actor, words: list[str]) -> bool:
        match words:
            case ["reveal"] if not self.open:
                self.open = True
                self._hand -= 1
                self.pot += len(self.players)
            case _ if not self.open:
                return False
            case ["level"]:
                self._settle(())
            case ["first", *players] if set(self.named(players)) <= set(self.contenders):
                self._settle(self.named(players))
            case ["cards", plays] if len(plays) == len(self.players) and set(plays) <= set(CARDS):
                self._settle(who_wins(plays, self._beats))
            case _:
                return False
        return True

    @property
    def contenders(self) -> tuple[int, ...]:
        return self.racers or tuple(self.players)

    def _settle(self, best: tuple[int, ...]) -> None:
        if len(best) > 1:
            self.racers = best
            return
        self.open, self.racers, self.taken = False, (), None
        for player in best:
            self._won[player] += self.pot
            self.taken, self.pot = (player, self.pot), 0
        self.refilled = bool(best) or not self._hand
        if self.refilled:
            self.deck = max(0, self.deck - (HAND - self._hand) * len(self.players))
            self._hand = HAND
            if not self.deck:
                self.winners = leaders(self.scores)


COUNT = 0.6
NOTICE = 2.0
WHO_SLAPS = blocks.Words(say("duel.who_is_best"))


class Scene(Companion[PaperDuel]):
    _finish: races.Finish | None = None
    """The race behind the last entry."""

    def new_game(self) -> PaperDuel:
        return PaperDuel(self.setup)

    def set_up(self) -> list[Text]:
        deal = "duel.paper.deal_short" if self.setup.options.short else "duel.paper.deal"
        return [
            say(deal, n=HAND, deck=self.game.deck),
            say("duel.paper.how"),
            say("duel.paper.ask"),
        ]

    async def take_turn(self) -> None:
        stage, game = self.stage, self.game
        if game.racers:
            seats = self.seats(game.racers)
            stage.beep(sounds.ALERT)
            racers = who(seats)
            title = say("game.tie" if self.last_verb == "first" else "duel.paper.race")
            await dialogs.watch(stage, Message(title, racers), NOTICE, seats)
            await self._count_down(racers)
            await self._race(Message(say("duel.paper.shout"), hint=say("duel.paper.hint_shout")))
        elif game.open:
            await self._race(None)
        else:
            tally = self._tally().with_hint(say("duel.paper.hint_count"))
            ready = Offer("reveal", say("duel.paper.count_down"), buttons=(Key.CENTRE,))
            await stage.ask(self.asking(tally, [ready], tally.marked))
            await self._count_down(say("duel.paper.ready"))
            self.make(TABLE, ready.value)
            await self._race(Message(say("duel.paper.reveal")))

    def story(self) -> Iterator[Beat]:
        game, finish = self.game, self._finish
        if game.racers and finish:
            yield Beat(news=self.verdict_news((), "tie", 0, finish))
        elif game.taken and not game.open:
            player, cards = game.taken
            why = "shouted" if finish else "highest"
            seat = self.seat(player)
            news = self.verdict_news((seat,), why, cards, finish)
            yield Beat(cue=sounds.YES, news=news, line=takes_the_pot(seat, cards, why))
        elif game.pot and not game.open:
            yield Beat(cue=sounds.NO)
        if self.over:
            yield Beat(tally := self._tally(), lamps=tally.marked, least=SINKS_IN)

    def entry(self, move: Move) -> Text | None:
        if move.verb == "ready":
            return super().entry(move)
        return say("duel.paper.undo_reveal" if move.verb == "reveal" else "duel.paper.undo_pot")

    def counts(self) -> Picture:
        return Counts(say("duel.paper.won", n=self.game.deck), self.rows)

    def actions(self) -> list[Action]:
        item = Item(say("duel.paper.work_out"), say("duel.paper.work_out_more"), "question")
        return [(item, self._work_it_out)] if self.game.open else []

    def more_actions(self) -> list[Action]:
        return [(ANSWER_FOR, self._shout_for)] if self.game.open else []

    async def _count_down(self, caption: Text) -> None:
        await dialogs.count_down(
            self.stage, lambda n: Countdown(say("menu.number", n=n), caption), COUNT
        )
        self.stage.beep(sounds.CARD)

    async def _race(self, signal: Picture | None) -> None:
        """The box cannot see who is entitled to press, so a lone winner just races alone."""
        stage, game = self.stage, self.game
        reminder = memo(self.setup.options).with_hint(say("duel.paper.hint_open"))
        level = Offer("level", say("duel.paper.all_tied"), buttons=(Key.CENTRE,))
        question = replace(self.asking(reminder, [level]), shows=(WHO_SLAPS,))
        stage.show(signal or reminder)
        contest = races.Contest(stage, self.seats(game.contenders), await stage.shown())
        if game.racers:
            await contest.opens(None)
        elif not (
            await contest.opens(contest.since + ns(COUNT if signal else 0))
            or await contest.opens(None, question)
        ):
            return self._settle(level.value)
        finish = await contest.close_on_first()
        if finish.void:
            void = Message(say("game.void"), say("game.lost"), "warning")
            return await Telling(
                stage, [Beat(void, NOTICE, (), sounds.ALERT, races.VOID, FIRM)]
            ).tell()
        first = " ".join(str(self.player(seat)) for seat in finish.order[0])
        photo = contest.photo_finish(finish, called=bool(game.racers))
        self._settle(f"first {first}", finish)
        return self.told.begin_with(photo)

    def _settle(self, entry: str, finish: races.Finish | None = None) -> None:
        self._finish = finish
        self.make(TABLE, entry)
        self._finish = None

    def _tally(self) -> Tally:
        game = self.game
        marked: tuple[int, ...] = ()
        if game.taken:
            marked = (self.seat(game.taken[0]),)
            title = say("duel.paper.takes", seat=marked[0], n=game.taken[1])
            body = say("duel.paper.refill", n=HAND)
        elif game.pot:
            title = say("duel.paper.level", n=game.pot)
            body = say("duel.paper.refill" if game.refilled else "duel.paper.again", n=HAND)
        else:
            title, body = say("duel.pick"), say("duel.paper.choose_more")
        return Tally(title, say("duel.paper.empty") if self.over else body, self.rows, marked)

    async def _shout_for(self) -> None:
        seats = self.seats(self.game.contenders)
        if seat := await dialogs.choose_seat(self.stage, say("duel.who_shouted"), seats):
            self._settle(f"first {self.player(seat)}")

    async def _work_it_out(self) -> None:
        plays = ""
        while len(plays) < len(self.setup.seats):
            chosen = await dialogs.answer_to(self.stage, _which_card(self.setup.seats[len(plays)]))
            if chosen == BACK.value and not plays:
                return
            plays = plays[:-1] if chosen == BACK.value else f"{plays}{chosen}"
        self._settle(f"cards {plays}")


def _which_card(seat: int) -> Question:
    """Back comes after the characters, as in any menu."""
    cards = [Offer(card, say("common.cards", card=card), Entering(seat, card)) for card in CARDS]
    back = Offer(BACK.value, BACK.label, Entering(seat, None), BACK.buttons, BACK.stake)
    title, picks = say("duel.paper.whose_card", seat=seat), pick_from(CARDS, lambda _, card: card)
    return Question((), title, (*cards, back), picks=(picks,), lamps=(seat,))
