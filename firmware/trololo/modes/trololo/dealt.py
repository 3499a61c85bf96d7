"""Трололо when the box deals: it flips the cards itself, and people only slap."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from trololo.modekit import (
    CHANCE,
    SINKS_IN,
    TABLE,
    Action,
    Beat,
    Lesson,
    Move,
    Order,
    Practice,
    Text,
    Verdict,
    dialogs,
    gather,
    preferences,
    races,
    say,
)
from trololo.modes.trololo.bot import TrololoBot
from trololo.modes.trololo.rules import Trololo, TrololoView, slaps_move
from trololo.modes.trololo.scene import ORDER, VERDICT, TrololoScene, word_time
from trololo.modes.trololo.screens import DealtCard

BLANK = 0.15
"""Seconds between cards, so that two alike are seen as two."""
HINT = say("trololo.hint_slap")


UNATTENDED = 2
"""After so many matches in a row that no person slapped, the box asks whether anybody is there."""
MISSED = 3
"""The table is asked, once, about somebody who misses so many matches in a row."""


class Scene(TrololoScene[Trololo]):
    _unslapped = 0
    _matched_at = 0

    @cached_property
    def _missed(self) -> Counter[int]:
        """By seat, the matches in a row that others slapped and this person did not."""
        return Counter()

    def new_game(self) -> Trololo:
        return Trololo(len(self.setup.seats), self.setup.first, self.setup.options)

    @property
    def facts(self) -> TrololoView:
        return self.game.view(None)

    def view_of(self, seat: int | None) -> TrololoView:
        return self.game.view(seat and self.player(seat))

    def entry(self, move: Move) -> Text | None:
        return None if move.text == "calm" else super().entry(move)

    def matches(self, verb: str) -> bool:
        return self.facts.card == self.facts.word

    def more_actions(self) -> list[Action]:
        return [preferences.deal_pace_action(self.stage)]

    def bars_undo(self, count: int) -> Text | None:
        flipped = any(move.text == "flip" for move in self.session.moves[-count:])
        return say("game.was_seen") if flipped else None

    async def undo(self) -> tuple[bool, Text | None]:
        """A card whose slaps are taken back is void, as everybody now knows whether it matches."""
        done, what = await super().undo()
        if done and self.facts.card is not None:
            self.make(TABLE, "calm")
        return done, what

    @property
    def was_played(self) -> bool:
        people = {str(self.player(seat)) for seat in self.people}
        slaps = (move.text for move in self.session.moves if move.verb == "slaps")
        return any(people.intersection(text) for text in slaps)

    async def begin(self) -> None:
        if CHANCE in self.game.actors:  # so that the countdown has the true counts
            self.make_chance()
        await super().begin()

    def verdict_parts(self, verdict: Verdict, order: Order | None) -> Iterator[Beat]:
        """It passes by time and not on the taker's press, as that button may be the stuck one."""
        yield Beat(verdict, VERDICT, verdict.takers, least=SINKS_IN)
        if order:
            yield Beat(order, ORDER, verdict.takers)

    async def take_turn(self) -> None:
        stage, view = self.stage, self.facts
        blank = DealtCard(None, view.word, self.seat(view.turn), self.has_child, hint=HINT)
        if view.card is not None:
            await self._show_card(view, blank)
        elif self._unslapped >= UNATTENDED and not stage.practice:
            await dialogs.still_here(stage, self.people, self.seats(view.playing))
            self._unslapped, self.ready = 0, False
        elif idle := self._idle_seats():
            self._missed.update(idle)
            await self.check_on(idle)
            self.ready = False
        elif await gather(stage):
            self.ready = False
        else:
            await dialogs.watch(stage, blank, BLANK)
            self.flip()

    async def _show_card(self, view: TrololoView, blank: DealtCard) -> None:
        stage = self.stage
        since = await races.show_together(stage, replace(blank, card=view.card))
        self.card_is_up(view.word, view.card, since)

        contest = races.Contest(stage, self.seats(view.playing), since, self._bot_slaps(since))
        expires = since + word_time(stage.settings.deal_pace, view.word)
        is_match = view.card == view.word
        if not (await contest.opens(expires) or await contest.opened_before_blank(blank)):
            self._note_slaps(is_match, stage.buttons.touched_at >= since)
            self.make(TABLE, "calm")
            return
        self.finish = finish = await contest.close(timed=is_match and stage.party.watched)
        people = finish.stamps.keys() - {*self.setup.bots, *self.absent}
        self._note_slaps(is_match, bool(people) or stage.buttons.touched_at >= since)
        if finish.void:
            self.void_card()
            return
        if finish.late:
            self.void_card(say("phones.late", seat=finish.late))
            return
        self.make(TABLE, slaps_move(self.order(finish)))
        if is_match and people:
            self.count_reactions({seat: finish.stamps[seat] - since for seat in people})
            self._matched_at = since
            for seat in self.people:
                missed = seat in finish.seats and seat not in finish.stamps
                self._missed[seat] = self._missed[seat] + 1 if missed else 0

    def _idle_seats(self) -> list[int]:
        """A slap that came too late still shows that its owner is at the table."""
        pressed_at = self.stage.buttons.pressed_at
        seats = (seat for seat, count in self._missed.items() if count == MISSED)
        idle = [seat for seat in seats if pressed_at.get(seat, 0) < self._matched_at]
        return [] if self.stage.practice else idle

    def _note_slaps(self, is_match: bool, touched: bool) -> None:
        """Count the matches that pass while a person is in the game and no button is touched."""
        in_game = set(self.people).intersection(self.seats(self.facts.playing))
        self._unslapped = 0 if touched or not in_game else self._unslapped + is_match

    def _bot_slaps(self, since: int) -> dict[int, int]:
        bot = TrololoBot(self.setup.level, self.bot_rng)
        times = {seat: bot.react(self.view_of(seat)) for seat in (*self.setup.bots, *self.absent)}
        return {seat: since + time for seat, time in times.items() if time is not None}


async def _practise(table: Practice) -> None:
    """The practice round: two cards to leave alone, a match, and a match with a gesture."""
    words = table.setup.options.words
    # Whoever takes the first pile flips a Трололо next.
    await table.stack(then=words[3] + words[4] + words[2] + "T" * len(table.setup.seats))
    await table.says("words", "deck")
    await table.says("slap", "hand")
    await table.says("shout", "T")  # the first two words have gestures, and their cards say so
    await table.says("sigh", "Z")
    await table.says("still", "look")
    for _ in range(2):
        await table.waits_for("flip")
        await table.waits_for("calm", "still", "calm")
    await _match(table)
    await table.says("last", "deck")
    await _match(table)
    await table.says("goal", "trophy")


async def _match(table: Practice) -> None:
    """The coach says it again until every learner has slapped."""
    learners = [str(table.scene.player(seat)) for seat in table.setup.people]
    everybody = "".join(f"(?=.*{player})" for player in learners)
    await table.waits_for("flip")
    await table.waits_for(f"slaps{everybody}.*", "slap", " ".join(["slaps", *learners]))


LESSON = Lesson(_practise, together=True)
