"""Трололо when the box deals: it flips the cards itself, and people only slap."""

from collections.abc import Iterator

from trololo.engine.moves import CHANCE, TABLE, Move
from trololo.menus.scoreboard import count_reactions
from trololo.menus.settings import deal_pace_action
from trololo.modes.trololo.bot import TrololoBot
from trololo.modes.trololo.pictures import DealtCard
from trololo.modes.trololo.rules import Trololo, TrololoView, slaps_move
from trololo.modes.trololo.scene import ORDER, VERDICT, TrololoScene, word_time
from trololo.play.scene import SINKS_IN
from trololo.stage.beats import Beat
from trololo.stage.dialogs import Action, watch
from trololo.stage.party_race import late_for, show_together
from trololo.stage.races import Contest, Finish
from trololo.views.game_pictures import Order, Verdict
from trololo.views.pictures import Text, say

BLANK = 0.15
"""Seconds between cards, so that two alike are seen as two."""
HINT = say("trololo.hint_slap")


class Scene(TrololoScene[Trololo]):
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
        return [deal_pace_action(self.stage)]

    def verdict_parts(self, verdict: Verdict, order: Order | None) -> Iterator[Beat]:
        """It passes by time and not on the taker's press, as that button may be the stuck one."""
        yield Beat(verdict, VERDICT, verdict.takers, least=SINKS_IN)
        if order:
            yield Beat(order, ORDER, verdict.takers)

    async def take_turn(self) -> None:
        view = self.facts
        blank = DealtCard(None, view.word, self.seat(view.turn), hint=HINT)
        if CHANCE in view.actors:
            self.make_chance()
        elif view.card is None:
            await watch(self.stage, blank, BLANK)
            self.flip()
        else:
            await self._show_card(view, blank)

    async def _show_card(self, view: TrololoView, blank: DealtCard) -> None:
        stage = self.stage
        since = await show_together(stage, DealtCard(view.card, view.word, blank.seat, hint=HINT))
        self.card_is_up(view.word, view.card, since)

        contest = Contest(stage, self.seats(view.playing), since, self._bot_slaps(since))
        expires = since + word_time(stage.settings.deal_pace, view.word)
        if not (await contest.opens(expires) or await contest.opened_before_blank(blank)):
            self.make(TABLE, "calm")
            return
        self.finish = finish = await contest.close()
        if finish.void:
            self.void_card()
            return
        if view.card == view.word and (late := await late_for(stage, self._takers(finish), since)):
            self.void_card(say("phones.late", seat=late))
            return
        self.make(TABLE, slaps_move(self.order(finish)))
        if view.card == view.word:
            people = finish.stamps.keys() - stage.bots
            count_reactions(stage, {seat: finish.stamps[seat] - since for seat in people})

    def _takers(self, finish: Finish) -> set[int]:
        takers = set(finish.seats) - finish.stamps.keys() or set(finish.counted[-1])
        return takers.intersection(self.people)

    def _bot_slaps(self, since: int) -> dict[int, int]:
        bot = TrololoBot(self.setup.level, self.wits)
        times = {seat: bot.react(self.view_of(seat)) for seat in self.setup.bots}
        return {seat: since + time for seat, time in times.items() if time is not None}
