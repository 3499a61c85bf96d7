"""The stage: all that a scene may know of the world, and all that it may do to it.

A scene is a coroutine, so that it reads in the order it is played. There is no asyncio and nothing
blocks: each `await` hands the scene's next deadline to the box's one loop, which sets `now`, lets
the fronts answer what is asked, and lets the scene go on.
"""

from collections import deque
from collections.abc import (
    Awaitable,
    Callable,
    Collection,
    Coroutine,
    Generator,
    Iterable,
    Iterator,
    Mapping,
)
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import ClassVar, Protocol

from trololo.controls import NOBODY, PersonId
from trololo.people.cast import Setup
from trololo.people.roster import Person, Roster, name_of
from trololo.settings import Settings
from trololo.stage.buttons import Buttons
from trololo.stage.panel import Panel
from trololo.stage.party import TOLD_FOR, Party
from trololo.stage.questions import Answer, Questions
from trololo.stage.sounds import Cue, Rhythm
from trololo.stage.store import KeepRoster, KeepSettings, News, Store
from trololo.stage.troubles import Troubles
from trololo.units import MS, SECOND, ns
from trololo.views.pictures import Access, Picture, Text, say
from trololo.views.questions import Question
from trololo.views.screen import Moment, Standing, Viewer, may_see, spoken
from trololo.views.wording import Locale

Script = Coroutine[int | None, None, None]

SLOW_DISK = 10 * SECOND


Job = Callable[[], Awaitable[object]]


class Interrupted(Exception):
    """Play was broken into while `question` was open: for a `job`, or else for the game menu."""

    def __init__(self, question: Question | None, job: Job | None) -> None:
        self.question, self.job = question, job


class Moved(Exception):
    """A player of the game that is on has changed buttons, so its scene must be opened again."""


class Playing(Protocol):
    """What the stage needs to know of the game that is on."""

    setup: Setup
    playing: bool
    """False while the game menu is open."""
    absent: set[int]
    """The seats that the table is going on without."""
    borrowing: set[int]
    """Seats with a broken button, whose cards any other button may show."""
    needs_panel: ClassVar[bool]

    @property
    def standing(self) -> Standing: ...

    @property
    def head_starts(self) -> Mapping[int, int]: ...

    async def go_on_without(self, seats: Collection[int]) -> None: ...

    def come_back(self, seat: int) -> None: ...


class OpenRace(Protocol):
    """A race that waits for its first press."""

    seats: Collection[int]
    since: int
    endless: bool


class _Deadline:
    def __init__(self, time: int | None) -> None:
        self._time = time

    def __await__(self) -> Generator[int | None, None, None]:
        yield self._time


class Stage:
    def __init__(self, settings: Settings, chance: Random, buttons: Buttons, now: int) -> None:
        self.settings, self.chance, self.now = settings, chance, now
        self.buttons = buttons
        self.panel = Panel(buttons)
        self.questions = Questions()
        self.troubles = Troubles(buttons, self.announce)
        self.store = Store()
        self.party = Party()
        self.picture: Picture | None = None
        """What the scene shows to all, if it is not asking a question."""
        self.private: tuple[Picture, ...] = ()
        """Secret pictures that their owners' phones show in its place."""
        self.access = Access.HOST
        """Who may answer the box's own questions now."""
        self.game: Playing | None = None
        """The game at the table, also while its menu is open."""
        self.idle = False
        """Nobody is in the middle of anything, so the screen may be taken over."""
        self.practice = False
        """The game is a lesson's, and counts for nothing."""
        self.race: OpenRace | None = None
        self.slapping = False
        """A race has opened on this picture, so phones keep their slap buttons."""
        self.needed: tuple[int, ...] = ()
        """The players without whom the scene will not go on."""
        self.waiting_for: tuple[int, ...] = ()
        """The players who are holding up the game, for every screen to name."""
        self.speaker = "absent"
        """Or "faulty", or "ready"."""
        self._expected: Setup | None = None
        self._locale: tuple[object, Locale] | None = None
        self._seated_by: Roster | None = None
        """The roster that the game's seats were last checked against."""
        self._breaks: deque[Job | None] = deque()
        self._cue: Cue | None = None
        self._voiced: Picture | None = None
        self._news: list[News] = []

    # What the box and the fronts call.

    def pass_time(self, now: int, settled: int) -> None:
        self.now = now
        self.buttons.pass_time(now, settled)
        self.panel.pass_time(now)

    def break_in(self, job: Job | None = None) -> None:
        """Stop play for a job, or for the game menu, at the scene's next wait that allows it."""
        if self.in_play and job not in self._breaks:
            self._breaks.append(job)

    def take_cue(self) -> Cue | None:
        cue, self._cue, self._voiced = self._cue, None, None
        return cue

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def clear(self) -> None:
        """Forget a scene that was dropped."""
        self.buttons.inbox.clear()
        self.questions.withdraw()
        self.questions.prepare(None)
        self.game = self.race = self._expected = None
        self._breaks.clear()
        self.idle = False

    @property
    def in_play(self) -> bool:
        """A game is on, and its menu is not open."""
        return self.game is not None and self.game.playing

    @property
    def goes_on_blind(self) -> bool:
        return not (self.game and self.game.playing and self.game.needs_panel)

    @property
    def moment(self) -> Moment:
        """All that is happening now, for `screen_of` to make each viewer's screen from."""
        questions = tuple(asked.question for asked in self.questions.open)
        on_panel = next((one.owner for one in questions if not self.is_off_panel(one.owner)), None)
        coming, notices = self.party.timing.coming, self.troubles.notices
        picture = (
            coming[0]
            if coming
            else notices[0]
            if notices and self.troubles.welcome
            else self.picture
        )
        return Moment(
            pictures=(*self.private, picture) if picture else self.private,
            questions=questions,
            access=self.access,
            standing=self.game.standing if self.game else Standing(),
            waiting_for=self.waiting_for,
            on_panel=None if self.alone else on_panel,
            racing=self.slapping and self.in_play,
            open_cards=self.shows_how,
            host=name_of(self.roster[host]) if (host := self.party.host) else None,
        )

    # Who is who.

    @property
    def roster(self) -> Roster:
        return self.store.roster

    @property
    def table(self) -> Setup | None:
        """The table of the game that is on, or that is being set."""
        return self.game.setup if self.game else self._expected

    @property
    def lobby(self) -> dict[int, Person]:
        """Who has each seat, apart from any game."""
        return self.roster.seating(self.party.connected, self.party.by_phone)

    @property
    def seated(self) -> dict[int, Person]:
        """Who has each seat now. The table's own players come before anybody else."""
        seated, table = self.lobby, self.table
        if table is None:
            return seated
        others = {s: p for s, p in seated.items() if p.id not in table.cast and s not in table.bots}
        return others | {seat: self.roster[table.person_at(seat)] for seat in table.people}

    def place_of(self, person: PersonId) -> int | None:
        """The seat that this person has now, whether or not they are playing."""
        return next((seat for seat, one in self.seated.items() if one.id == person), None)

    @property
    def locale(self) -> Locale:
        """Every step of the loop needs it, so it is worked out only when who is who has changed."""
        party, table, night = self.party, self.table, self.roster.night
        dog = night.dog_at(self.game.setup) if night and self.game else None
        state = self.roster, table, party.connected, [*party.by_phone], self.settings.language, dog
        if self._locale is None or self._locale[0] != state:
            names = {seat: one.name for seat, one in self.seated.items() if one.name}
            seats = range(1, max([len(self.roster.setting), *names]) + 1)
            listed = tuple(names.get(seat, "") for seat in seats)
            bots = table.bots if table else ()
            self._locale = state, Locale(self.settings.language, listed, bots, dog=dog)
        return self._locale[1]

    @property
    def alone(self) -> bool:
        """There is only one person at the table, who has nobody to hide cards from."""
        return self.game is not None and len(self.game.setup.people) == 1

    @property
    def shows_how(self) -> bool:
        """One person takes a lesson with open cards, for all to watch."""
        return self.practice and self.alone

    def person_at(self, seat: int) -> PersonId:
        """Who plays at this seat of the game that is on. Only the cast says so."""
        setup = self.game and self.game.setup
        return setup.person_at(seat) if setup and seat in setup.seats else NOBODY

    def seat_of(self, person: PersonId | None) -> int | None:
        setup = self.game and self.game.setup
        plays = setup and person and person in setup.cast
        return setup.seats[setup.cast.index(person)] if setup and person and plays else None

    def has_button(self, person: PersonId) -> bool:
        return 0 < (self.roster[person].button or 0) <= len(self.settings.pins.seats)

    def serves(self, button: int) -> bool:
        """Whether this button is that of the player at its seat, who may only borrow the number."""
        return self.roster[self.person_at(button)].button == button

    def needs_phone(self, person: PersonId) -> bool:
        """Whether this person last played on a phone, or else has no button."""
        return self.party.by_phone.get(person) or not self.has_button(person)

    def can_reach(self, person: PersonId) -> bool:
        """Whether this person has a button or a phone to answer with now."""
        return self.has_button(person) or self.party.hears(person)

    def is_off_panel(self, seat: int | None) -> bool:
        """Whether this seat's secrets go to a phone, which the game waits for if it is away."""
        if seat is None or self.access is Access.BOX or self.shows_how:
            return False
        person, lent = self.person_at(seat), self.game is not None and seat in self.game.borrowing
        return not lent and (self.party.hears(person) or not self.can_reach(person))

    # What scenes do.

    def show(self, picture: Picture, lamps: Iterable[int] = ()) -> None:
        """Something for all to see, which asks nothing."""
        self.questions.withdraw()
        if picture not in (self.panel.picture, self._voiced) and may_see(Viewer(), picture.secret):
            self.speak(picture.aloud)
        self.slapping &= picture == self.picture
        self.picture = picture
        self.panel.show(picture, lamps)

    def beep(self, rhythm: Rhythm, *, always: bool = False) -> None:
        """With `always` it is the buzzer that sounds, whatever the settings."""
        if self.settings.sound or always:
            self._cue = replace(self._cue or Cue(), rhythm=rhythm, always=always)

    def speak(self, line: Text | None, instead: Picture | None = None) -> None:
        """It cuts an older line, but follows those of the same instant. See docs/develop/voice.md.

        The picture `instead` is about to come up, and need not say its own line.
        """
        if line:
            cue = self._cue or Cue()
            self._cue, self._voiced = replace(cue, lines=(*cue.lines, line)), instead

    def try_speaker(self, line: Text) -> None:
        self._cue = Cue(lines=(line,), always=True)

    def hush(self) -> None:
        self._cue = replace(self._cue or Cue(), lines=(), hush=True)

    def announce(self, event: str, **facts: object) -> None:
        self.publish({"event": event, **facts})

    def publish(self, *news: News) -> None:
        self._news += news

    def change(self, settings: Settings) -> None:
        self.store.ask(KeepSettings(self.settings, settings))
        self.settings = settings

    def keep(self, roster: Roster) -> None:
        if roster != self.roster:
            self.store.roster = roster
            self.store.ask(KeepRoster(roster))

    def expect(self, setup: Setup | None) -> None:
        """Name the players of a table that is still being set."""
        self._expected = setup

    def credit(self, person: PersonId | None, deed: Text, key: str = "phones.did") -> None:
        """Tell the table what somebody chose on their phone, or with `phones.does` did."""
        if person:
            told = say(key, who=self.roster[person].name, what=deed)
            self.party.caption = told, self.now + TOLD_FOR

    @contextmanager
    def open_to(self, access: Access) -> Iterator[None]:
        before, self.access = self.access, access
        try:
            yield
        finally:
            self.access = before

    # What scenes wait for.

    async def step(self, until: int | None = None) -> None:
        """Wait until anything at all has happened, or until the time is `until`."""
        await _Deadline(until)

    def heed_breaks(self) -> None:
        """Raises Interrupted if anything has broken into play, or Moved if a player has moved."""
        if not (self.game and self.in_play):
            self._breaks.clear()
        elif self.roster is not self._seated_by:
            self._seated_by = self.roster
            if self.roster.reseated(self.game.setup) != self.game.setup:
                self.questions.withdraw()
                raise Moved
        if self._breaks:
            waiting = self.questions.open
            self.questions.withdraw()
            raise Interrupted(waiting[0].question if waiting else None, self._breaks.popleft())

    def is_past(self, time: int | None) -> bool:
        """No time runs out while the centre button is down: somebody may be calling a foul."""
        return time is not None and self.now >= time and not self.buttons.centre_undecided

    async def wait(self, ready: Callable[[], object], until: int | None = None) -> bool:
        """Wait until `ready()` holds, or return False at `until`. The game menu may break in."""
        while not ready():
            self.heed_breaks()
            if self.is_past(until):
                return False
            await self.step(until if until is not None and until > self.now else None)
        return True

    async def ask(
        self, *questions: Question, unless: Callable[[], object] = lambda: False
    ) -> Answer | None:
        """The first answer to any of these questions. The others stay open.

        Returns None if the first question lapses, or as soon as `unless()` holds.
        """
        board, before = self.questions, self.questions.open
        self.picture, self.slapping = None, False
        first = next(iter(board.post(questions, self.now)), None)
        line = spoken(first.question) if first else None
        if first and first not in before and not self._is_voiced(first.question):
            self.speak(line)
        until = None
        if first and (seconds := first.question.seconds) is not None:
            await self.wait(lambda: board.answered or unless() or first.shown_at is not None)
            until = max(first.shown_at or 0, first.opened_at) + ns(seconds)
        await self.wait(lambda: board.answered or unless(), until)
        if not board.answered:
            board.withdraw()
        elif line:
            self.hush()
        return board.take_answer()

    def _is_voiced(self, question: Question) -> bool:
        voiced, picture = self._voiced, question.picture
        return bool(voiced and picture and voiced.with_hint(picture.hint) == picture)

    async def shown(self, *, insist: bool = False) -> int:
        """When the picture reached the panel; or now, if there is none and play can go on so."""
        panel = self.panel
        while panel.shown_at is None:
            if panel.missing:
                if self.goes_on_blind and not insist:
                    return self.now
                self.heed_breaks()
            await self.step()
        return panel.shown_at

    async def settle(self, time: int) -> None:
        """Wait until every press stamped before `time` has been fed."""
        while self.buttons.settled < time:
            await self.step(max(time + self.buttons.lateness, self.now + MS))

    async def wait_for_disk(self, patience: int = SLOW_DISK) -> bool:
        """Whether all that was asked for has been written."""
        store = self.store
        return await self.wait(lambda: not store.writing, self.now + patience) and not store.fault

    async def give_notices(self) -> None:
        self.questions.withdraw()
        self.troubles.welcome = True
        try:
            await self.wait(lambda: not self.troubles.notices)
        finally:
            self.troubles.welcome = False
