"""Трололо with paper cards: the box judges the slaps, and gives the word and a beat if wanted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from trololo.modekit import (
    MS,
    SECOND,
    SINKS_IN,
    TABLE,
    Access,
    Action,
    Item,
    Key,
    Message,
    Move,
    Offer,
    Order,
    Part,
    Picture,
    Question,
    Text,
    Verdict,
    dialogs,
    gather,
    in_a_row,
    preferences,
    races,
    say,
    sounds,
    who,
)
from trololo.modes.trololo.paper_game import PaperTrololo
from trololo.modes.trololo.rules import slaps_move
from trololo.modes.trololo.scene import VERDICT, TrololoScene, word_time
from trololo.modes.trololo.screens import Word

UNATTENDED = 25
"""Words. One in five is a match, so a table that is there slaps sooner 996 times in 1,000."""
OFF_THE_GRID = 250 * MS
"""A word that is later than this was held up, and must not be cut short to catch up."""


class Metronome:
    def __init__(self) -> None:
        self.last_shown: int | None = None
        """When the word before this one appeared, if this one follows straight on from it."""
        self._due: int | None = None
        self._untouched = 0

    def stop(self) -> None:
        """The next word starts a new grid."""
        self.last_shown = self._due = None
        self._untouched = 0

    def ends(self, sent: int, lasts: int) -> int:
        """When a word is to give way. Counting from its own frame would add up every delay."""
        due = self._due
        start = due if due is not None and 0 <= sent - due < OFF_THE_GRID else sent
        self._due = start + lasts
        return self._due

    def passed(self, shown: int, touched_at: int) -> None:
        """A word went by with no slap."""
        self._untouched = 0 if touched_at >= shown else self._untouched + 1
        self.last_shown = shown

    @property
    def unattended(self) -> bool:
        return self._untouched >= UNATTENDED


TAKERS_TIME = 60.0
"""Seconds after which anybody may take the pile for a taker, whose button may be dead."""
TOO_QUICK = 50 * MS
"""No card is flipped and slapped so soon after its word: that slap is for the card before."""
GATHERING = 10 * SECOND
"""At the table's own pace, a foul this soon after a verdict is about the same card."""
OVERTURN = Offer(
    "overturn",
    say("trololo.overturn"),
    buttons=(Key.CENTRE,),
    told=say("trololo.overturn"),
    aside=True,
)
WORD_BACK = Offer(
    "word back", say("trololo.move_back"), buttons=(Key.LEFT,), told=say("trololo.move_back")
)
SOMEBODY_OUT = Offer("out", say("trololo.declare_out"), buttons=(Key.RIGHT,), access=Access.BOX)
YES = Offer("yes", say("ask.yes"), buttons=(Key.CENTRE,))


class Scene(TrololoScene[PaperTrololo]):
    _set_up = False
    _told_to_take = False
    _judged_at: int | None = None
    _order: Order | None = None
    """That of the last slaps, to look at while the table flips at its own pace."""
    _unjudged: tuple[races.Finish, bool] | None = None
    """Slaps on the open word that wait for "Did it match?", and whether they came before it."""

    @cached_property
    def _metronome(self) -> Metronome:
        return Metronome()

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
            await self.read_set_up([how, say(f"trololo.paper_{beat}")])
        self._set_up = True
        await super().begin()

    async def take_turn(self) -> None:
        table, own_pace = self.game.table, self.stage.settings.own_pace
        opening = Move(TABLE, "flips") if own_pace else Move(table.turn, "flip")
        counted = [player for player in table.playing if player not in self.game.uncounted]
        if self._unjudged:
            await self._judge(*self._unjudged)
        elif change := self._change_of_players():
            await self._enter_between_words(change)
        elif await gather(self.stage):
            self.ready = False
        elif table.open and self.last_verb() != opening.text:  # the pace has just been changed
            await self.amend(1, *opening)
        elif table.open:
            await (self._wait_for_slaps() if own_pace else self._show_word())
        elif empty := [player for player in counted if not table.stacks[player]]:
            await self._ask_if_out(empty[0])
        elif self._metronome.unattended:
            await dialogs.still_here(self.stage, self.people, self.seats(table.playing))
            self.ready = False
        else:
            self.flip(opening)

    def verdict_parts(self, verdict: Verdict, order: Order | None) -> Iterator[Part]:
        if self.stage.settings.own_pace:
            self._order = order
            yield partial(self._show_verdict, verdict)
        else:
            yield partial(self._wait_for_taker, verdict, order)

    def moves_of_verdict(self) -> int:
        judged = self.last_verb() == "flips" and self.last_verb(2) in ("match", "miss")
        soon = self._judged_at is not None and self.stage.now < self._judged_at + GATHERING
        return 2 if judged and soon else super().moves_of_verdict()

    def actions(self) -> list[Action]:
        out = (Item(say("trololo.declare_out"), art="check"), self._declare_out)
        return super().actions() + [out] * (self.stage.settings.own_pace and not self.over)

    def more_actions(self) -> list[Action]:
        actions = [preferences.pace_action(self.stage)]
        if self._can_move_back():
            actions.append((Item(say("trololo.move_back"), art="back"), self._move_back))
        if not (self.over or self.stage.settings.own_pace):
            actions.append((Item(say("trololo.declare_out"), art="check"), self._declare_out))
            actions.append((Item(say("trololo.correct"), art="wrench"), self._correct_count))
        return actions

    def counts(self) -> Picture:
        if self.game.uncounted:
            return Message(say("game.counts"), say("paper.no_counts"), "deck")
        return super().counts()

    async def _show_word(self) -> None:
        stage, table, metronome = self.stage, self.game.table, self._metronome
        seat, pace, sent = self.turn, stage.settings.pace, stage.now
        word = Word(None if stage.settings.hide_word else table.word, seat, self.has_child)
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
            metronome.passed(shown, stage.now if contest.answer else stage.buttons.touched_at)

    def _change_of_players(self) -> str | None:
        """The entry for somebody whom the table has gone on without, or who is back."""
        table, absent = self.game.table, {self.player(seat) for seat in self.absent}
        back = [f"back {player}" for player in table.away - absent]
        return next(iter(back + [f"away {player}" for player in absent & set(table.playing)]), None)

    async def _show_verdict(self, verdict: Verdict) -> None:
        """At the table's own pace a verdict passes by itself, and can be overturned meanwhile."""
        stage = self.stage
        if self.last_verb() == "foul":
            await dialogs.watch(stage, verdict, VERDICT, verdict.takers)
            return
        question = Question(self.people, verdict.reason, (OVERTURN,), verdict, lamps=verdict.takers)
        answer = await stage.ask(replace(question, seconds=VERDICT, least=SINKS_IN))
        self._judged_at = stage.now
        if answer:
            await self._overturn(1)

    async def _wait_for_slaps(self) -> None:
        """The table flips unseen. Meanwhile a player may go out, or overturn the last verdict."""
        stage, seat, judged = self.stage, self.turn, self.last_verb(2) in ("match", "miss")
        way_out = "menu" if stage.settings.pins.right is None else "right"
        hint = say(f"trololo.hint_{'verdict_' * judged}own_{way_out}")
        picture = Message(who(seat), say("trololo.leads"), "deck", hint=hint)
        stage.show(picture, [seat])
        contest = self._contest(await stage.shown())
        outs = [
            replace(
                SOMEBODY_OUT,
                value=f"out {player}",
                buttons=(),
                person=self.setup.person_at(self.seat(player)),
            )
            for player in self.game.playing
        ]
        offers = (*[OVERTURN] * judged, SOMEBODY_OUT, *outs)
        order = self._order.with_hint(hint) if self._order else None
        question = Question(
            self.people, say("trololo.leads"), offers, picture, lamps=(seat,), also=order
        )
        if await contest.opens(None, question):
            await self._close(contest, contest.since)
        elif contest.answer == OVERTURN.value:
            await self._overturn(2)
        elif contest.answer == SOMEBODY_OUT.value:
            await self._declare_out()
        elif contest.answer:
            await self._enter_between_words(contest.answer)

    def _contest(self, since: int) -> races.Contest:
        return races.Contest(self.stage, self.seats(self.game.playing), since)

    async def _close(self, contest: races.Contest, own_from: int) -> None:
        """Slaps that began before `own_from` were for the word before."""
        self.finish = finish = await contest.close()
        self._order = None
        if finish.void:
            self.void_card()
        else:
            self._unjudged = finish, min(finish.stamps.values()) < own_from

    async def _judge(self, finish: races.Finish, too_soon: bool) -> None:
        verb = "match" if await self._matched(finish) else "miss"
        await self.amend(2 if too_soon else 0, TABLE, slaps_move(self.order(finish), verb))

    async def _matched(self, finish: races.Finish) -> bool:
        """The box cannot see the card, so it goes by how many slapped, and at exactly half asks."""
        slapped, playing = len(finish.stamps), len(finish.seats)
        if 2 * slapped != playing:
            return 2 * slapped > playing
        self.stage.beep(sounds.ALERT)
        picture = Message(say("trololo.matched"), art="question")
        # Whoever has not slapped may be about to, and a slap is never an answer.
        return await self._says_yes(picture, tuple(sorted(finish.stamps)), picture.title)

    async def _ask_if_out(self, player: int) -> None:
        seat = self.seat(player)
        self._metronome.stop()
        self.stage.beep(sounds.YES)
        picture = Message(who(seat), say("trololo.no_cards"), "question")
        if await self._says_yes(picture, (seat,), say("trololo.no_cards", seat=seat)):
            self.make(TABLE, f"out {player}")
        else:
            self.make(TABLE, f"count {player} 1")
            self.told.add(self.hands_off)

    async def _says_yes(self, picture: Message, seats: tuple[int, ...], line: Text) -> bool:
        offers = YES, Offer("no", say("ask.no"), buttons=(*seats, Key.BACK))
        picture = picture.with_hint(say("hint.yes_no"))
        question = Question(
            self.people, picture.body or picture.title, offers, picture, lamps=seats, line=line
        )
        return await dialogs.answer_to(self.stage, question) == YES.value

    async def _wait_for_taker(self, verdict: Verdict, order: Order | None) -> None:
        """The taker has real cards to gather. Until that is done, the verdict can be put right."""
        self._metronome.stop()
        if not (takers := tuple(seat for seat in verdict.takers if seat not in self.absent)):
            return
        hint = more = "trololo.hint_taken"
        others = []
        if self.last_verb() != "foul":
            hint = more = "trololo.hint_verdict"
            others.append(OVERTURN)
        if self._can_move_back():
            more = "trololo.hint_back" if self.stage.settings.pins.left is not None else hint
            others.append(WORD_BACK)
        take = Offer("take", say("trololo.take"), buttons=takers)
        picture = verdict.with_hint(say(hint))
        patient = Question(
            self.people, verdict.reason, (take, *others), picture, lamps=takers, waits_for=takers
        )
        also = order and order.with_hint(say(more))
        # The voice says what to press only the first time, and to a taker who has not.
        urging = in_a_row(verdict.aloud, say("trololo.take"))
        line, self._told_to_take = None if self._told_to_take else urging, True
        first = replace(patient, seconds=TAKERS_TIME, least=SINKS_IN, also=also, line=line)
        last = replace(patient, offers=(replace(take, buttons=self.people), *others), line=urging)
        value = await dialogs.answer_to(self.stage, first) or await dialogs.answer_to(
            self.stage, last
        )
        if value == OVERTURN.value:
            await self._overturn(1)
        elif value != take.value:
            await self._move_back()

    async def _overturn(self, back: int) -> None:
        verb, slaps = self.session.moves[-back].text.split(maxsplit=1)
        await self.overrule(back, TABLE, f"{'miss' if verb == 'match' else 'match'} {slaps}")

    def _can_move_back(self) -> bool:
        return self.last_verb() in ("match", "miss") and (self.last_verb(3), self.last_verb(2)) == (
            "calm",
            "flip",
        )

    async def _move_back(self) -> None:
        """The slaps were for the word before: that one was not calm, and this one never came."""
        await self.overrule(3, TABLE, self.session.moves[-1].text)

    async def _declare_out(self) -> None:
        seats = self.seats(self.game.playing)
        if seat := await dialogs.choose_seat(self.stage, say("trololo.who_is_out"), seats):
            await self._enter_between_words(f"out {self.player(seat)}")

    async def _correct_count(self) -> None:
        seat = await dialogs.choose_seat(self.stage, say("trololo.whose_count"), self.setup.seats)
        if seat is None:
            return
        player, table = self.player(seat), self.game.table
        # The card whose word is showing has left its stack already, and will leave it again.
        flipped = int(table.open and table.turn == player)
        counts = range(len(self.game.counts_possible) - flipped)
        title, now = say("trololo.how_many"), table.counts[player - 1]
        if (count := await dialogs.choose_number(self.stage, title, counts, now)) is not None:
            await self._enter_between_words(f"count {player} {count + flipped}")

    async def _enter_between_words(self, entry: str) -> None:
        """A word that is showing is taken back, for whoever's turn it now is to say."""
        await self.amend(int(self.game.table.open), TABLE, entry)
