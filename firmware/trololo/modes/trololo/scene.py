"""What Трололо has in common in both ways to play: verdicts, fouls and going out."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol, TypeVar, cast

from trololo.modekit import (
    MS,
    SECOND,
    SINKS_IN,
    TABLE,
    US,
    Access,
    Action,
    Actor,
    Beat,
    Countdown,
    Counts,
    Event,
    GameScene,
    Item,
    Leave,
    Message,
    Move,
    Order,
    Outcome,
    Part,
    Picture,
    Playable,
    Question,
    Rematch,
    Stake,
    Standing,
    Text,
    Verdict,
    blocks,
    dialogs,
    gather,
    ns,
    races,
    say,
    sounds,
    who,
)
from trololo.modes.trololo.house_rules import Levelling
from trololo.modes.trololo.pile import GESTURE_WORDS, Slaps, Taken, Why
from trololo.modes.trololo.rules import WentOut, slaps_move

GESTURE = 1 * SECOND
COUNTDOWN = 0.6
VERDICT = 2.0
ORDER = 2.5
HANDS_OFF = 800 * MS
LONGEST_HAMMERING = 6 * SECOND
G = TypeVar("G", bound=Playable)
OPENINGS = ("flip", "flips")
SLAPPED = ("slaps", "match", "miss")
SETTLINGS = ("calm", *SLAPPED, "foul")


class Facts(Protocol):
    @property
    def playing(self) -> tuple[int, ...]: ...

    @property
    def out(self) -> tuple[int, ...]: ...

    @property
    def pile(self) -> str: ...

    @property
    def turn(self) -> int: ...

    @property
    def last(self) -> tuple[Event, ...]: ...


def word_time(pace: float, word: str) -> int:
    """By the word alone, never by the card, or the timing would give a match away."""
    return ns(pace) + (GESTURE if word in GESTURE_WORDS else 0)


class TrololoScene(GameScene[G]):
    needs_panel = False  # lamps and the buzzer give a verdict well enough
    waits = False
    undone_later = "trololo.undone_cards"
    finish: races.Finish | None = None
    """The slaps behind the last verdict. A save does not keep their times."""
    _flip: Move | None = None
    """The last that was announced."""

    @property
    @abstractmethod
    def facts(self) -> Facts: ...

    @abstractmethod
    def verdict_parts(self, verdict: Verdict, order: Order | None) -> Iterable[Part]: ...

    @property
    def turn(self) -> int:
        return self.seat(self.facts.turn)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.seats(self.facts.out[:1])

    @property
    def has_child(self) -> bool:
        return any(self.stage.roster[person].child for person in self.setup.cast)

    @cached_property
    def levelling(self) -> Levelling:
        return Levelling(self.stage, self.setup, self.absent)

    @property
    def head_starts(self) -> Mapping[int, int]:
        return self.levelling.head_starts

    def result_actions(self) -> list[Action]:
        return self.levelling.offer()

    def moved(self, game: G) -> None:
        piles = (event for event in cast("Facts", game).last if isinstance(event, Taken))
        self.levelling.note(game, [self.seats(pile.takers) for pile in piles])

    def make(self, by: Actor, move: str) -> None:
        """Every verdict passes here, also one that is overturned or moved to the word before."""
        self.levelling.take_back(len(self.session.moves))
        playing = self.seats(self.facts.playing)
        super().make(by, self._as_it_counts(move))
        for event in self.facts.last:
            if isinstance(event, Taken) and event.why is Why.LAST:
                moves = len(self.session.moves)
                self.levelling.slapped_last(moves, self.seats(event.takers), playing)

    async def undo(self) -> tuple[bool, Text | None]:
        undone = await super().undo()
        self.levelling.take_back(len(self.session.moves))
        return undone

    def matches(self, verb: str) -> bool:
        """Whether slaps that are entered with this verb were for a card that matched."""
        return verb == "match"

    async def begin(self) -> None:
        await gather(self.stage)
        self.stage.speak(say("trololo.say.begins", seat=self.turn))
        ready = partial(Countdown, body=say("trololo.ready"), hint=say("trololo.hint_menu"))
        await dialogs.count_down(self.stage, lambda n: ready(say("menu.number", n=n)), COUNTDOWN)

    def story(self) -> Iterator[Part]:
        for event in self.facts.last:
            if isinstance(event, Taken):
                yield from self._taken(event)
            elif isinstance(event, WentOut) and not self.over:
                yield from self._went_out(self.seat(event.seat))

    def counts(self) -> Picture:
        rows = tuple(zip(self.setup.seats, self.game.result.scores, strict=True))
        return Counts(say("game.counts"), rows, note=say("trololo.pile", n=len(self.facts.pile)))

    def lay_table(self) -> Standing:
        laid, count = super().lay_table(), len(self.facts.pile)
        pile = (blocks.Pile(count, say("trololo.pile", n=count)),) if laid.counts else ()
        return replace(laid, cards=laid.counts, table=pile, out=self.seats(self.facts.out))

    def actions(self) -> list[Action]:
        if self.last_verb() not in (*OPENINGS, *SETTLINGS):
            return []
        foul = partial(self._call_foul, self.moves_of_verdict())
        return [(Item(say("trololo.foul"), art="whistle"), foul)]

    def moves_of_verdict(self) -> int:
        """How many of the last moves a foul takes the place of, if it is called now."""
        return int(self.last_verb() not in OPENINGS)

    def entry(self, move: Move) -> Text | None:
        verb, *players = move.text.split()
        if move.by != TABLE or verb in (*OPENINGS, "away", "back"):
            return None
        if verb in ("foul", "out", "count"):
            return say(f"trololo.undo_{verb}", seat=self.seat(int(players[0])))
        return say("trololo.undo_calm" if verb == "calm" else "trololo.undo_slaps")

    def last_verb(self, back: int = 1) -> str | None:
        moves = self.session.moves
        return moves[-back].verb if len(moves) >= back else None

    def order(self, finish: races.Finish, counted: bool = False) -> Slaps:
        groups = finish.counted if counted else finish.order
        return tuple(tuple(map(self.player, group)) for group in groups)

    def _as_it_counts(self, move: str) -> str:
        """Only a match has head starts. On a false slap they would make the slow one first."""
        (verb, *groups), finish = move.split(), self.finish
        if not finish or verb not in SLAPPED:
            return move
        slaps = tuple(tuple(map(int, group.split("="))) for group in groups)
        if not self._is_behind(finish, slaps):
            return move
        return slaps_move(self.order(finish, counted=self.matches(verb)), verb)

    def _is_behind(self, finish: races.Finish, slaps: Slaps) -> bool:
        """Whether these are the slaps of that race."""
        return slaps in (self.order(finish), self.order(finish, counted=True))

    def flip(self, move: Move | None = None) -> None:
        """A button that has stuck is named first, so that no card is up meanwhile."""
        self.stage.troubles.name_stuck(self.stage.now)
        if not self.stage.troubles.notices:
            self.make(*(move or Move(self.facts.turn, "flip")))

    def card_is_up(self, word: str, card: str | None, since: int) -> None:
        """One that comes back after a pause is no news, but its slaps are timed afresh."""
        flip, self._flip = self._flip, self.session.moves[-1]
        facts = {"seat": self.turn, "word": word, "card": card, "at_us": since // US}
        self.stage.announce("again" if flip is self._flip else "card", **facts)
        self.stage.beep(sounds.CARD)
        if card or not self.stage.settings.hide_word:  # only with paper cards is it hidden
            self.stage.speak(say("voice.word", card=word))

    def void_card(self, why: Text | None = None) -> None:
        self.session.play(TABLE, "calm")
        void = Message(say("trololo.void"), why or say("trololo.lost"), "warning")
        self.narrate(
            [
                Beat(void, ORDER, (), sounds.ALERT, races.VOID, line=say("trololo.void")),
                *self.story(),
            ]
        )

    async def hands_off(self) -> None:
        """Wait until the buttons are left alone, so that no press falls on the next card."""
        stage = self.stage
        if self.over or not self.ready:
            return
        stage.show(Message(say("trololo.ready"), art="hand", hint=say("trololo.hint_menu")))
        since = await stage.shown()
        limit = since + LONGEST_HAMMERING
        while stage.now < (due := min(max(since, stage.buttons.touched_at) + HANDS_OFF, limit)):
            await stage.wait(lambda: False, due)

    async def _call_foul(self, replaced: int) -> None:
        """A foul outranks whatever the slaps made of the same card."""
        leaving = [event.seat for event in self.facts.last if isinstance(event, WentOut)]
        seats = self.seats(sorted((*self.facts.playing, *leaving)))
        if seat := await dialogs.choose_seat(self.stage, say("trololo.whose_foul"), seats):
            await self.overrule(replaced, TABLE, f"foul {self.player(seat)}")

    def _taken(self, taken: Taken) -> Iterator[Part]:
        shares = dict(sorted(zip(self.seats(taken.takers), taken.shares, strict=True)))
        takers, cards = tuple(shares), sum(taken.shares)
        finish = self.finish if taken.slaps else None
        if finish and not self._is_behind(finish, taken.slaps):
            finish = None
        slaps = [self.seats(group) for group in taken.slaps]
        (news,) = self.verdict_news(takers, taken.why.value, cards, finish, slaps)
        cue = sounds.YES if taken.why in (Why.LAST, Why.MISSED) else sounds.NO
        reason = say(f"trololo.why_{taken.why.name.lower()}")
        order = finish.picture(takers) if finish else None
        if finish and order and finish.head_starts and taken.why is not Why.FALSE_SLAP:
            ahead = sorted(finish.head_starts.items())
            order = replace(order, head_starts=tuple(ahead))
            news["head_starts"] = [{"seat": seat, "ms": time // MS} for seat, time in ahead]
            if taken.why is Why.LAST and set(finish.order[-1]) != set(takers):
                reason = say("trololo.why_behind")
        news["shares"] = tuple(shares.values())
        yield Beat(cue=cue, news=(news,), standing=self.settled)
        verdict = Verdict(takers, reason, cards, tuple(shares.values()))
        yield from self.verdict_parts(verdict, order)
        yield self.hands_off

    def _went_out(self, seat: int) -> Iterator[Part]:
        if len(self.facts.out) > 1:
            out = Message(who(seat), say("trololo.out"), "check")
            yield Beat(out, VERDICT, (seat,), sounds.YES, line=say("trololo.say.out", seat=seat))
        else:
            won = Outcome((seat,), ending=self.mode.ending)
            yield Beat(won, None, (seat,), sounds.FANFARE, least=SINKS_IN)
            yield self._ask_what_next

    async def _ask_what_next(self) -> None:
        self.stage.speak(say("trololo.say.what_next"))
        while True:
            more = self.result_actions()
            items = (
                Item(say("trololo.play_on"), say("trololo.for_the_loser"), "play"),
                Item(say("game.rematch"), art="undo"),
                *(item for item, _ in more),
                Item(say("game.to_menu"), art="back"),
            )
            offers = tuple(
                replace(dialogs.offer_of(one, Stake.LOOK), access=Access.HOST) for one in items
            )
            again = Question(self.people, say("game.again"), offers, lamps=(), waits_for=())
            chosen = await dialogs.pick(self.stage, again)
            if not 2 <= chosen < len(items) - 1:
                break
            await more[chosen - 2][1]()
        if chosen:
            raise Rematch if chosen == 1 else Leave
        self.ready = False
