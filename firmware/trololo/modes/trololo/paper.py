"""Трололо with paper cards: the box judges the slaps, and gives the word and a beat if wanted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from trololo.controls import Key
from trololo.engine.moves import TABLE, Move
from trololo.menus.settings import pace_action
from trololo.modes.trololo.paper_beat import Metronome
from trololo.modes.trololo.paper_game import PaperTrololo
from trololo.modes.trololo.pictures import Word
from trololo.modes.trololo.rules import slaps_move
from trololo.modes.trololo.scene import VERDICT, TrololoScene, word_time
from trololo.play.paper import read_set_up
from trololo.play.saved import SavedGame
from trololo.play.scene import SINKS_IN
from trololo.stage import sounds
from trololo.stage.beats import Beat, Part
from trololo.stage.dialogs import Action, answer_to, choose_number, choose_seat, still_here
from trololo.stage.questions import Offer, Question
from trololo.stage.races import Contest, Finish
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.game_pictures import Order, Verdict
from trololo.views.pictures import Item, Message, Picture, Text, in_a_row, say

TAKERS_TIME = 60.0
"""Seconds after which anybody may take the pile for a taker, whose button may be dead."""
TOO_QUICK = 50 * MS
"""No card is flipped and slapped so soon after its word: that slap is for the card before."""
OVERTURN = Offer("overturn", say("trololo.overturn"), buttons=(Key.CENTRE,), amends=True)
WORD_BACK = Offer("word back", say("trololo.move_back"), buttons=(Key.LEFT,), amends=True)
YES = Offer("yes", say("ask.yes"), buttons=(Key.CENTRE,))


class Scene(TrololoScene[PaperTrololo]):
    _set_up = False
    _told_to_take = False
    _order: Order | None = None
    """That of the last slaps, to look at while the table flips at its own pace."""
    _unjudged: tuple[Finish, bool] | None = None
    """Slaps on the open word that wait for "Did it match?", and whether they came before it."""

    def __init__(self, stage: Stage, saved: SavedGame) -> None:
        super().__init__(stage, saved)
        self._metronome = Metronome()

    def new_game(self) -> PaperTrololo:
        return PaperTrololo(self.setup)

    @property
    def facts(self) -> PaperTrololo:
        return self.game

    def moved(self, game: PaperTrololo) -> None:
        super().moved(game)
        self._unjudged = None

    async def begin(self) -> None:
        self._metronome.stop()
        if self._unjudged:
            return
        if not self.session.moves and not self._set_up:
            how = say("trololo.paper_deal", n=self.game.cards_each)
            settings = self.stage.settings
            beat = "own" if settings.own_pace else "beat" if settings.pace else "centre"
            await read_set_up(self, [how, say(f"trololo.paper_{beat}")])
        self._set_up = True
        await super().begin()

    async def take_turn(self) -> None:
        table, own_pace = self.game.table, self.stage.settings.own_pace
        opening = Move(TABLE, "flips") if own_pace else Move(table.turn, "flip")
        counted = [player for player in table.playing if player not in self.game.uncounted]
        if self._unjudged:
            await self._judge(*self._unjudged)
        elif table.open and self.last_verb() != opening.text:  # the pace has just been changed
            await self.amend(1, *opening)
        elif table.open:
            await (self._wait_for_slaps() if own_pace else self._show_word())
        elif empty := [player for player in counted if not table.stacks[player]]:
            await self._ask_if_out(empty[0])
        elif self._metronome.unattended:
            await still_here(self.stage, self.people, self.seats(table.playing))
            self.ready = False
        else:
            self.flip(opening)

    def verdict_parts(self, verdict: Verdict, order: Order | None) -> Iterator[Part]:
        if self.stage.settings.own_pace:
            self._order = order
            yield Beat(verdict, VERDICT, verdict.takers, least=VERDICT)
        else:
            yield partial(self._wait_for_taker, verdict, order)

    def more_actions(self) -> list[Action]:
        actions = [pace_action(self.stage)]
        if self._can_move_back():
            actions.append((Item(say("trololo.move_back"), art="back"), self._move_back))
        if not self.over:
            actions.append((Item(say("trololo.declare_out"), art="check"), self._declare_out))
        if not (self.over or self.stage.settings.own_pace):
            actions.append((Item(say("trololo.correct"), art="wrench"), self._correct_count))
        return actions

    def counts(self) -> Picture:
        if self.game.uncounted:
            return Message(say("game.counts"), say("paper.no_counts"), "deck")
        return super().counts()

    async def _show_word(self) -> None:
        stage, table, metronome = self.stage, self.game.table, self._metronome
        seat, pace, sent = self.turn, stage.settings.pace, stage.now
        word = Word(None if stage.settings.hide_word else table.word, seat)
        stage.show(word := word.with_hint(say("trololo.hint_word")), [seat])
        shown = await stage.shown()
        self.card_is_up(table.word, None, shown)

        # The last card is still on the table, so a slap made before this word appeared is its own.
        before, metronome.last_shown = metronome.last_shown, None
        contest = self._contest(before or shown)
        calm = Offer("calm", say("trololo.next_word"), buttons=(Key.CENTRE,))
        go_on = Question(self.people, say("trololo.flips"), (calm,), word, lamps=(seat,))
        beat = metronome.ends(sent, word_time(pace, table.word)) if pace else None
        if beat and not table.stacks[table.turn]:  # no word follows that could take a late slap
            beat = shown + word_time(pace, table.word)
        if await contest.opens(beat, go_on) or await contest.opened_before(stage.now):
            await self._close(contest, shown + TOO_QUICK if before else shown)
        else:
            self.make(TABLE, calm.value)
            metronome.passed(shown, stage.now if contest.answer else stage.hands.touched_at)

    async def _wait_for_slaps(self) -> None:
        """The table flips unseen. Meanwhile the last verdict can still be overturned."""
        stage, seat, judged = self.stage, self.turn, self.last_verb(2) in ("match", "miss")
        hint = say("trololo.hint_own_verdict" if judged else "trololo.hint_own")
        picture = Message(say("menu.who", seat=seat), say("trololo.leads"), "deck", hint=hint)
        stage.show(picture, [seat])
        contest = self._contest(await stage.shown())
        order = self._order.with_hint(hint) if self._order else None
        second_thoughts = Question(
            self.people, say("trololo.overturn"), (OVERTURN,), picture, lamps=(seat,), also=order
        )
        if await contest.opens(None, second_thoughts if judged else None):
            await self._close(contest, contest.since)
        else:
            await self._overturn(2)

    def _contest(self, since: int) -> Contest:
        return Contest(self.stage, self.seats(self.game.playing), since)

    async def _close(self, contest: Contest, own_from: int) -> None:
        """Slaps that began before `own_from` were for the word before."""
        self.finish = finish = await contest.close()
        self._order = None
        if finish.void:
            self.void_card()
        else:
            self._unjudged = finish, min(finish.stamps.values()) < own_from

    async def _judge(self, finish: Finish, too_soon: bool) -> None:
        verb = "match" if await self._matched(finish) else "miss"
        await self.amend(2 if too_soon else 0, TABLE, slaps_move(self.order(finish), verb))

    async def _matched(self, finish: Finish) -> bool:
        """The box cannot see the card, so it goes by how many slapped, and at exactly half asks."""
        slapped, playing = len(finish.stamps), len(finish.seats)
        if 2 * slapped != playing:
            return 2 * slapped > playing
        self.stage.beep(sounds.ALERT)
        picture = Message(say("trololo.matched"), art="question")
        return await self._says_yes(picture, finish.seats, picture.title)

    async def _ask_if_out(self, player: int) -> None:
        seat = self.seat(player)
        self._metronome.stop()
        self.stage.beep(sounds.YES)
        picture = Message(say("menu.who", seat=seat), say("trololo.no_cards"), "question")
        if await self._says_yes(picture, (seat,), say("trololo.no_cards", seat=seat)):
            self.make(TABLE, f"out {player}")
        else:
            self.make(TABLE, f"count {player} 1")
            self.told.add(self.hands_off)

    async def _says_yes(self, picture: Message, seats: tuple[int, ...], line: Text) -> bool:
        offers = YES, Offer("no", say("ask.no"), buttons=seats)
        picture = picture.with_hint(say("hint.yes_no"))
        question = Question(
            self.people, picture.body or picture.title, offers, picture, lamps=seats, line=line
        )
        return await answer_to(self.stage, question) == YES.value

    async def _wait_for_taker(self, verdict: Verdict, order: Order | None) -> None:
        """The taker has real cards to gather. Until that is done, the verdict can be put right."""
        self._metronome.stop()
        hint = more = "trololo.hint_taken"
        others = []
        if self.last_verb() != "foul":
            hint = more = "trololo.hint_verdict"
            others.append(OVERTURN)
        if self._can_move_back():
            more = "trololo.hint_back" if self.stage.settings.pins.left is not None else hint
            others.append(WORD_BACK)
        helpless = self.stage.party.by_lot.issuperset(verdict.takers)
        take = Offer(
            "take", say("trololo.take"), buttons=self.people if helpless else verdict.takers
        )
        picture = verdict.with_hint(say(hint))
        patient = Question(
            self.people, verdict.reason, (take, *others), picture, lamps=verdict.takers
        )
        also = order and order.with_hint(say(more))
        # The voice says what to press only the first time, and to a taker who has not.
        urging = in_a_row(verdict.aloud, say("trololo.take"))
        line, self._told_to_take = None if self._told_to_take else urging, True
        first = replace(patient, seconds=TAKERS_TIME, least=SINKS_IN, also=also, line=line)
        last = replace(patient, offers=(replace(take, buttons=self.people), *others), line=urging)
        value = await answer_to(self.stage, first) or await answer_to(self.stage, last)
        if value == OVERTURN.value:
            await self._overturn(1)
        elif value != take.value:
            await self._move_back()

    async def _overturn(self, back: int) -> None:
        verb, slaps = self.session.moves[-back].text.split(maxsplit=1)
        await self.amend(back, TABLE, f"{'miss' if verb == 'match' else 'match'} {slaps}")

    def _can_move_back(self) -> bool:
        return self.last_verb() in ("match", "miss") and (self.last_verb(3), self.last_verb(2)) == (
            "calm",
            "flip",
        )

    async def _move_back(self) -> None:
        """The slaps were for the word before: that one was not calm, and this one never came."""
        await self.amend(3, TABLE, self.session.moves[-1].text)

    async def _declare_out(self) -> None:
        seats = self.seats(self.game.playing)
        if seat := await choose_seat(self.stage, say("trololo.who_is_out"), seats):
            await self._enter_between_words(f"out {self.player(seat)}")

    async def _correct_count(self) -> None:
        seat = await choose_seat(self.stage, say("trololo.whose_count"), self.setup.seats)
        if seat is None:
            return
        player, table = self.player(seat), self.game.table
        # The card whose word is showing has left its stack already, and will leave it again.
        flipped = int(table.open and table.turn == player)
        counts = range(len(self.game.counts_possible) - flipped)
        title, now = say("trololo.how_many"), table.counts[player - 1]
        if (count := await choose_number(self.stage, title, counts, now)) is not None:
            await self._enter_between_words(f"count {player} {count + flipped}")

    async def _enter_between_words(self, entry: str) -> None:
        """A word that is showing is taken back, for whoever's turn it now is to say."""
        await self.amend(int(self.game.table.open), TABLE, entry)
