"""The arbiter of every race on the seat buttons. A race is no question: it goes by stamps."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from trololo.controls import Lost
from trololo.settings import Settings
from trololo.slap import rank
from trololo.stage.party_race import ask_about, hear_out, unheard
from trololo.stage.questions import Question
from trololo.stage.requests import News
from trololo.stage.stage import Stage
from trololo.units import US, ns
from trololo.views.game_pictures import Order
from trololo.views.pictures import Picture

VOID: tuple[News, ...] = ({"event": "void"},)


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
        self._silent: set[int] = set()
        """Seats whose phones may have slapped, for all that the box knows."""

    async def opens(self, expires: int | None, question: Question | None = None) -> bool:
        """Wait for a first press until `expires`, or until somebody answers `question`."""
        stage = self._stage
        stage.questions.post([question] if question else [], stage.now)
        stage.race, self.answer, self.endless = self, None, expires is None
        try:
            while not self._gather():
                if answer := stage.questions.take_answer():
                    self.answer, stage.hands.raced_at = answer.value, stage.now
                    return False
                stage.heed_menu()
                if stage.is_past(expires):
                    stage.hands.raced_at = stage.now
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
        card = self._stage.panel.picture
        self._stage.show(blank)
        if opened := await self.opened_before(await self._stage.shown()):
            self._stage.show(card, self._stamps)
        return opened

    async def close(self) -> Finish:
        """Keep the window open until all have slapped or its time is up, plus any head start."""
        window = ns(self._stage.settings.window)
        ahead = self._stage.game.head_starts if self._stage.game else {}
        opened = self._stage.now
        while True:
            opened = min(self._stamps.values(), default=opened)
            waited_for = (ahead.get(seat, 0) for seat in self.seats if seat not in self._stamps)
            closes = opened + window + max(waited_for, default=0)
            if self._void or len(self._stamps) == len(self.seats) or await self._passed(closes):
                break
        # A short window makes nobody's hand quicker.
        usual = opened + ns(Settings.window) if len(self._stamps) < len(self.seats) else 0
        await self._end(usual)
        counted = {seat: at - ahead.get(seat, 0) for seat, at in self._stamps.items()}
        counted = {seat: at for seat, at in counted.items() if at <= opened + window}
        return replace(
            self._result({seat: self._stamps[seat] for seat in counted}),
            head_starts={seat: ahead[seat] for seat in counted if seat in ahead},
            counted=self._result(counted).order,
        )

    async def close_on_first(self) -> Finish:
        """Wait just until nobody else can have been first, or have tied for it.

        Whoever is behind by less than their phone was late with the picture ties too.
        """
        party = self._stage.party
        while self._stamps and not self._void:
            tie = max(self._stage.settings.tie_us * US, 2 * max(party.doubts.values(), default=0))
            lags = [party.lag(seat) for seat in self.seats]
            last = max(self._stamps[seat] for seat in self._result(self._stamps).order[0])
            if await self._passed(last + tie + max(lags) - min(lags)):
                break
        await self._end()
        finish = self._result(self._stamps)
        if not finish.order:
            return finish
        reactions = self._result({seat: at - party.lag(seat) for seat, at in self._stamps.items()})
        first = {*finish.order[0], *reactions.order[0]}
        others = (tuple(seat for seat in group if seat not in first) for group in finish.order)
        return replace(finish, order=(tuple(sorted(first)), *filter(None, others)))

    async def _passed(self, time: int) -> bool:
        """True if all before `time` is known already; else waits for the next thing to happen."""
        if self._stage.hands.settled >= time:
            if not unheard(self._stage, self._yet_to_slap, time):
                return True
            await self._hear_phones(time)
        elif self._stage.now < time:
            await self._stage.step(self._next_time(time))
        else:
            await self._stage.settle(time)
        self._gather()
        return False

    @property
    def _yet_to_slap(self) -> set[int]:
        return set(self.seats) - self._stamps.keys() - self._due.keys()

    async def _hear_phones(self, time: int) -> None:
        self._silent |= await hear_out(self._stage, self._yet_to_slap, time)
        self._void |= bool(self._silent)

    async def _end(self, no_sooner: int = 0) -> None:
        self._stage.hands.raced_at = max(self._stage.now, no_sooner)
        if self._silent:
            await ask_about(self._stage, self._silent)

    def _next_time(self, deadline: int | None) -> int | None:
        times = [*self._due.values()] if deadline is None else [*self._due.values(), deadline]
        return min(times, default=None)

    def _gather(self, before: int | None = None) -> bool:
        """Take in the seats' presses. True once there is something to judge."""
        stage = self._stage
        slaps, known = stage.hands.slaps, set(self._stamps)
        for event in list(slaps):
            if isinstance(event, Lost):
                self._void |= event.at >= self.since
            elif before is not None and event.at >= before:
                continue
            elif event.at >= self.since and isinstance(event.button, int):
                self._note(event.button, event.at)
            slaps.remove(event)
        for seat, at in list(self._due.items()):
            if at < (stage.now + 1 if before is None else before):
                self._stamps[seat] = self._due.pop(seat)
        for seat, at in list(self._stamps.items()):  # the start of chatter passes for a press
            if at >= stage.hands.aside.get(seat, at + 1) and seat not in stage.bots:
                del self._stamps[seat]
        if self._stamps.keys() != known:
            stage.panel.light(self._stamps)
        return bool(self._stamps) or self._void

    def _note(self, seat: int, at: int) -> None:
        stage = self._stage
        if not stage.game or seat not in stage.game.people:
            return
        stage.panel.flash(seat, stage.now)
        if seat not in self.seats:
            self.strays.add(seat)
        elif seat not in self._stamps:
            if seat in self._delays:
                self._due.setdefault(seat, at + self._delays[seat])
            else:
                self._stamps[seat] = at

    def _result(self, stamps: Mapping[int, int]) -> Finish:
        order = rank(stamps, self._stage.settings.tie_us * US, self._stage.party.doubts)
        by_lot = self._stage.party.by_lot.difference(stamps, self._stage.bots)
        seats = tuple(seat for seat in self.seats if seat not in by_lot)
        return Finish(seats, dict(stamps), order, self._void or not stamps, head_starts={})
