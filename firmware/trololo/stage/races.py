"""The arbiter of every race. A race is not a question: it goes by the stamps of the presses.

docs/develop/fairness.md gives the reasons for what it waits for when some buttons are phones.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from trololo.controls import Lost, PersonId
from trololo.settings import Settings
from trololo.slap import rank
from trololo.stage.absence import gather
from trololo.stage.beats import Beat, Part, Telling
from trololo.stage.stage import Stage
from trololo.stage.store import News
from trololo.units import MS, SECOND, US, earliest, ns
from trololo.views.game_pictures import Order
from trololo.views.pictures import Picture, say
from trololo.views.questions import Question

VOID: tuple[News, ...] = ({"event": "void"},)

LEAD = 300 * MS
"""How long before its time a card goes out to the phones."""
LATE = 35 * MS
"""A phone that paints a card within two of its frames of the right time counts as on time."""
PATIENCE = 1 * SECOND
"""For how long a verdict waits to hear from a phone."""
RUNNERS_UP = 800 * MS
"""For how long after the winning press a photo finish waits for slower hands."""
PHOTO, HANDS_LAND = 2.5, 2.0
"""Seconds for which a photo finish stays up, and for which no press cuts it short."""


async def show_together(stage: Stage, picture: Picture) -> int:
    """Show a picture on the panel and on every other screen at once. Returns when that was."""
    timing, at = stage.party.timing, stage.now + LEAD
    if not stage.party.watched:
        stage.show(picture)
        return await stage.shown(insist=True)
    timing.coming, timing.shown_at, timing.painted = (picture, at), at, {}
    try:
        while stage.now < at:  # the phones will show it whatever happens, so no menu breaks in
            await stage.step(at)
    finally:
        timing.coming = None
    stage.show(picture)
    return at


async def show_timed(stage: Stage, picture: Picture, lamps: Collection[int] = ()) -> int:
    """Show a picture that may not go out early. Each phone reports when it painted it.

    Returns when the panel showed it.
    """
    timing = stage.party.timing
    timing.coming, timing.painted = (picture, stage.now), {}
    try:
        stage.show(picture, lamps)
        timing.shown_at = await stage.shown()
    finally:
        timing.coming = None
    return timing.shown_at


@dataclass(frozen=True)
class Finish:
    seats: tuple[int, ...]
    """All who could have slapped."""
    stamps: Mapping[int, int]
    """First contact, by seat."""
    order: tuple[tuple[int, ...], ...]
    """The seats from first to last; those in one group tied."""
    void: bool
    """Edges were lost, or the only slap was a chattering wire: nothing here can be trusted."""
    head_starts: Mapping[int, int]
    """Those of the seats that slapped."""
    counted: tuple[tuple[int, ...], ...] = ()
    """The order once head starts are taken off, from a race that waited for the last."""
    late: tuple[int, ...] = ()
    """The seats whose phones painted the card late, if that could have changed who was last."""

    def picture(self, marked: Collection[int]) -> Order:
        start = min(self.stamps.values())
        slaps = tuple(
            (seat, place, self.stamps[seat] - start)
            for place, group in enumerate(self.order, 1)
            for seat in group
        )
        absent = tuple(seat for seat in self.seats if seat not in self.stamps)
        return Order(slaps, absent, tuple(marked))

    @property
    def gaps(self) -> list[dict[str, int]]:
        start = min(self.stamps.values(), default=0)
        return [
            {"seat": seat, "gap_us": (self.stamps[seat] - start) // US}
            for group in self.order
            for seat in group
        ]


class Contest:
    """Collects the first press of each seat from `since` on, by its stamp alone.

    `bots` holds the times at which bots will press, and `delays` what is added to a seat's stamp.
    A lamp lights as soon as its press is believed.
    """

    def __init__(
        self,
        stage: Stage,
        seats: Collection[int],
        since: int,
        bots: Mapping[int, int] | None = None,
        delays: Mapping[int, int] | None = None,
    ) -> None:
        self.seats, self.since = seats, since
        self.strays: set[int] = set()
        """Other people at the table who pressed."""
        self.answer: str | None = None
        """What was said to the question that stood beside the race, in place of any press."""
        self.endless = False
        """It waits for its first press for as long as that takes."""
        self._stage = stage
        self._delays = delays or {}
        self._due = dict(bots or {})
        self._stamps: dict[int, int] = {}
        self._void = False

    async def opens(self, expires: int | None, question: Question | None = None) -> bool:
        """Wait for a first press until `expires`, or until somebody answers `question`."""
        stage = self._stage
        stage.questions.post([question] if question else [], stage.now)
        stage.race, self.answer, self.endless = self, None, expires is None
        stage.slapping = True
        try:
            while not self._gather():
                if answer := stage.questions.take_answer():
                    self.answer, stage.buttons.raced_at = answer.value, stage.now
                    return False
                if self.endless and await gather(stage):  # the race then begins afresh
                    stage.break_in(partial(stage.step, stage.now))
                stage.heed_breaks()
                if stage.is_past(expires):
                    stage.buttons.raced_at = stage.now
                    return False
                await stage.step(self._next_time(expires if (expires or 0) > stage.now else None))
            return True
        finally:
            stage.questions.withdraw()
            stage.race = None

    async def opened_before(self, time: int) -> bool:
        """Whether a slap was stamped before `time`, however late word of it comes."""
        await self._stage.settle(time)
        await self._hear_phones(time)
        self._gather(before=time)
        if not self._stamps and not self._void:
            return False
        self._gather()
        return True

    async def opened_before_blank(self, blank: Picture) -> bool:
        """Take the card off the panel. Until that is done it is there, and can be slapped."""
        card = self._stage.picture or blank
        self._stage.show(blank)
        if opened := await self.opened_before(await self._stage.shown()):
            self._stage.show(card, self._stamps)
            self._stage.slapping = True
        return opened

    async def close(self, timed: bool = False) -> Finish:
        """Keep the window open until all have slapped or its time is up, plus any head start.

        With `timed`, the card came by `show_together`, and a late phone has that much longer.
        """
        stage = self._stage
        window, ahead = ns(stage.settings.window), stage.game.head_starts if stage.game else {}
        opened = stage.now
        while True:
            opened = min(self._stamps.values(), default=opened)
            lags = self._lags() if timed else {}
            longer = (ahead.get(seat, 0) + max(0, lags.get(seat, 0)) for seat in self._unstamped)
            closes = opened + window + max(longer, default=0)
            if self._void or not self._unstamped or await self._passed(closes):
                break
        # With a short window, slow hands are still on their way, and must answer nothing.
        usual = opened + ns(Settings.window) if self._unstamped else 0
        stage.buttons.raced_at = max(stage.now, usual)

        def in_time(less: Mapping[int, int]) -> dict[int, int]:
            times = {s: at - ahead.get(s, 0) - less.get(s, 0) for s, at in self._stamps.items()}
            return {seat: at for seat, at in times.items() if at <= opened + window}

        counted = in_time({})
        never_saw = any(lags.get(seat) == PATIENCE for seat in self._unstamped)
        doubtful = never_saw or self._last(counted) != self._last(in_time(lags))
        return replace(
            self._result({seat: self._stamps[seat] for seat in counted}),
            head_starts={seat: ahead[seat] for seat in counted if seat in ahead},
            counted=self._result(counted).order,
            late=tuple(sorted(lags)) if doubtful else (),
        )

    async def close_on_first(self) -> Finish:
        """Wait just until nobody else can have been first, or have tied for it.

        Whoever is behind by less than their phone was late with the picture ties too.
        """
        timing = self._stage.party.timing
        while self._stamps and not self._void:
            tie = max(self._stage.settings.tie_us * US, 2 * max(timing.doubts.values(), default=0))
            lags = [self._lag(seat) for seat in self.seats]
            last = max(self._stamps[seat] for seat in self._result(self._stamps).order[0])
            if await self._passed(last + tie + max(lags) - min(lags)):
                break
        self._stage.buttons.raced_at = self._stage.now
        finish = self._result(self._stamps)
        if not finish.order:
            return finish
        reactions = self._result({seat: at - self._lag(seat) for seat, at in self._stamps.items()})
        first = {*finish.order[0], *reactions.order[0]}
        others = (tuple(seat for seat in group if seat not in first) for group in finish.order)
        return replace(finish, order=(tuple(sorted(first)), *filter(None, others)))

    def photo_finish(self, finish: Finish, called: bool = True) -> list[Part]:
        """The replay of a race that `close_on_first` has judged, if any page is there to show it.

        It waits for slower hands, so make the winner's move before it is told. Where no race was
        `called`, it has only those who pressed, and one press is no race.
        """
        stage, order = self._stage, None

        async def replay() -> None:
            nonlocal order  # the game menu may break in, and this then begins again
            order = order or await self._with_runners_up(finish)
            if called or order.slaps[1:]:
                shown = order if called else replace(order, absent=())
                await Telling(stage, [Beat(shown, PHOTO, finish.order[0], least=HANDS_LAND)]).tell()

        return [replay] if stage.party.watched and not finish.void else []

    async def _with_runners_up(self, finish: Finish) -> Order:
        first, closes = finish.order[0], min(finish.stamps.values()) + RUNNERS_UP
        while self._unstamped and not self._void and not await self._passed(closes):
            pass
        self._stage.buttons.raced_at = self._stage.now
        rest = {s: at for s, at in self._stamps.items() if s not in (*first, *self._delays)}
        stamps = rest | {seat: finish.stamps[seat] for seat in first}
        order = replace(finish, stamps=stamps, order=(first, *self._result(rest).order)).picture(())
        why = (say("phones.put_last" if s in self._delays else "phones.slow") for s in order.absent)
        return replace(order, why_absent=tuple(why))

    async def _passed(self, time: int) -> bool:
        """True if all before `time` is known already; else waits for the next thing to happen."""
        if self._stage.buttons.settled >= time:
            if not self._unheard(time):
                return True
            await self._hear_phones(time)
        elif self._stage.now < time:
            await self._stage.step(self._next_time(time))
        else:
            await self._stage.settle(time)
        self._gather()
        return False

    @property
    def _unstamped(self) -> set[int]:
        return set(self.seats) - self._stamps.keys()

    def _last(self, times: Mapping[int, int]) -> set[int]:
        """Those who did not slap, or else those who slapped last."""
        return set(self.seats) - times.keys() or set(self._result(times).order[-1])

    def _people(self, seats: Iterable[int]) -> dict[int, PersonId]:
        """Those of these seats at which a person is playing now, and who that is."""
        stage = self._stage
        playing = (seat for seat in seats if stage.game and seat not in stage.game.absent)
        return {seat: person for seat in playing if (person := stage.person_at(seat))}

    def _lag(self, seat: int, unreported: int = 0) -> int:
        """How long after the panel this seat's phone showed the picture. It may be negative."""
        timing = self._stage.party.timing
        painted = timing.painted.get(seat, timing.shown_at + unreported)
        return min(painted - timing.shown_at, PATIENCE)

    def _lags(self) -> dict[int, int]:
        """The lag of each player who relies on a phone that may not have been on time."""
        doubts = self._stage.party.timing.doubts
        lags = {
            seat: self._lag(seat, 0 if seat in self._stamps else PATIENCE)
            for seat, person in self._people(self.seats).items()
            if self._stage.needs_phone(person)
        }
        return {s: lag for s, lag in lags.items() if abs(lag) + doubts.get(s, 0) > LATE}

    def _unheard(self, time: int) -> set[PersonId]:
        """Those from whose phones a slap made before `time` may yet come."""
        stage, party = self._stage, self._stage.party
        return {
            person
            for seat, person in self._people(self._unstamped - self._due.keys()).items()
            if party.hears(person) or stage.needs_phone(person)
            if party.timing.past.get(seat, 0) < time
        }

    async def _hear_phones(self, time: int) -> None:
        """Wait for the phones to report past `time`. One that stays silent may have slapped."""
        stage, party, limit = self._stage, self._stage.party, self._stage.now + PATIENCE
        while any(map(party.hears, self._unheard(time))) and stage.now < limit:
            party.timing.probe = time
            await stage.step(limit)
        silent = self._unheard(time)
        party.silent |= silent
        self._void |= any(map(stage.needs_phone, silent))

    def _next_time(self, deadline: int | None) -> int | None:
        return earliest(deadline, *self._due.values())

    def _gather(self, before: int | None = None) -> bool:
        """Take in the seats' presses. True once there is something to judge."""
        stage = self._stage
        slaps, known = stage.buttons.slaps, set(self._stamps)
        for event in list(slaps):
            if isinstance(event, Lost):
                self._void |= event.at >= self.since
            elif before is not None and event.at >= before:
                continue
            elif event.at >= self.since and isinstance(event.button, int):
                self._note(event.button, event.at, event.remote)
            slaps.remove(event)
        for seat, at in list(self._due.items()):
            if at < (stage.now + 1 if before is None else before):
                self._stamps[seat] = self._due.pop(seat)
        for seat, at in list(self._stamps.items()):  # the start of chatter passes for a press
            if at >= stage.buttons.aside.get(seat, at + 1) and self._people([seat]):
                del self._stamps[seat]
        if self._stamps.keys() != known:
            stage.panel.light(self._stamps)
        return bool(self._stamps) or self._void

    def _note(self, seat: int, at: int, remote: bool) -> None:
        stage = self._stage
        if not (stage.person_at(seat) if remote else stage.serves(seat)):
            return
        stage.panel.flash(seat, stage.now)
        if seat not in self.seats:
            self.strays.add(seat)
        elif seat not in self._stamps:
            if seat in self._delays:
                self._due.setdefault(seat, at + self._delays[seat])
            else:
                self._stamps[seat] = at
                self._due.pop(seat, None)  # they have just taken over from a stand-in

    def _result(self, stamps: Mapping[int, int]) -> Finish:
        order = rank(stamps, self._stage.settings.tie_us * US, self._stage.party.timing.doubts)
        return Finish(tuple(self.seats), dict(stamps), order, self._void or not stamps, {})
