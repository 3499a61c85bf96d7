"""The stage: all that a scene may know of the world, and all that it may do to it.

A scene is a coroutine, so that it reads in the order it is played. There is no asyncio and nothing
blocks: each `await` hands the scene's next deadline to the box's one loop, which sets `now`, lets
the fronts answer what is asked, and lets the scene go on.
"""

from collections.abc import Callable, Coroutine, Generator, Iterable
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from trololo.controls import MAX_SEATS
from trololo.play.mode import Catalogue
from trololo.play.saved import Setup
from trololo.settings import Settings
from trololo.stage.buttons import Hands
from trololo.stage.panel import Panel
from trololo.stage.party import Party
from trololo.stage.questions import Answer, Question, Questions
from trololo.stage.requests import KeepSettings, News
from trololo.stage.shelf import Shelf
from trololo.stage.sounds import Cue, Rhythm
from trololo.stage.troubles import Troubles
from trololo.units import MS, SECOND, ns
from trololo.views.pictures import Picture, Text

if TYPE_CHECKING:
    from trololo.play.scene import GameScene
    from trololo.stage.races import Contest

Script = Coroutine[int | None, None, None]

SLOW_DISK = 10 * SECOND


class Interrupted(Exception):
    """Somebody called for the game menu, while `question` was the first that was open."""

    def __init__(self, question: Question | None) -> None:
        self.question = question


class _Deadline:
    def __init__(self, time: int | None) -> None:
        self._time = time

    def __await__(self) -> Generator[int | None, None, None]:
        yield self._time


class Stage:
    def __init__(
        self, settings: Settings, chance: Random, modes: Catalogue, hands: Hands, now: int
    ) -> None:
        self.settings, self.chance, self.modes, self.now = settings, chance, modes, now
        self.hands = hands
        self.panel = Panel(hands)
        self.questions = Questions()
        self.troubles = Troubles(hands, self.announce)
        self.shelf = Shelf()
        self.party = Party()
        self.local = False
        """What is being asked is for the box alone, and no phone may answer it."""
        self.game: GameScene[Any] | None = None
        """The game at the table, also while its menu is open."""
        self.practice = False
        """The game is a lesson's, and counts for nothing."""
        self.race: Contest | None = None
        """The race that waits for its first press."""
        self.speaker = "absent"
        """Or "faulty", or "ready"."""
        self._bots: tuple[int, ...] = ()
        self._menu_called = False
        self._cue: Cue | None = None
        self._voiced: Picture | None = None
        self._news: list[News] = []

    # What the box and the fronts call.

    def pass_time(self, now: int, settled: int) -> None:
        self.now = now
        self.hands.pass_time(now, settled)
        self.panel.pass_time(now)

    def call_menu(self) -> None:
        """The scene hears of it at its next wait that may be broken into."""
        self._menu_called = self.in_play

    def take_cue(self) -> Cue | None:
        cue, self._cue, self._voiced = self._cue, None, None
        return cue

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def clear(self) -> None:
        """Forget a scene that was dropped."""
        self.hands.inbox.clear()
        self.questions.withdraw()
        self.questions.prepare(None)
        self.shelf.paused = self.game = self.race = None
        self._bots, self._menu_called = (), False

    @property
    def in_play(self) -> bool:
        """A game is on, and its menu is not open."""
        return self.game is not None and self.game.playing

    @property
    def bots(self) -> tuple[int, ...]:
        return self.game.setup.bots if self.game else self._bots

    @property
    def seat_count(self) -> int:
        """The seats that have a button, and any beyond them that phones have taken."""
        return max((len(self.settings.pins.seats), *self.party.seats))

    @property
    def alone(self) -> bool:
        """There is only one person at the table, who has nobody to hide cards from."""
        return self.game is not None and len(self.game.people) == 1

    @property
    def shows_how(self) -> bool:
        """One person takes a lesson with open cards, for all to watch."""
        return self.practice and self.alone

    @property
    def seats_for_bots(self) -> list[int]:
        """They leave a seat with a phone to its owner for as long as they can."""
        return sorted(range(1, MAX_SEATS + 1), key=self.party.seats.__contains__)

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is, in a game that goes by turns."""
        return self.game.turn if self.game and not self.game.over else None

    def is_on_a_phone(self, question: Question) -> bool:
        """A secret that its owner's phone shows stays off the panel, unless the box is asked to."""
        lent = self.game.lent if self.game else ()
        if self.local or self.shows_how or not question.private:
            return False
        return question.seats[0] in self.party.present and question.seats[0] not in lent

    @property
    def goes_on_blind(self) -> bool:
        return not (self.game and self.game.playing and self.game.needs_panel)

    # What scenes do.

    def show(self, picture: Picture, lamps: Iterable[int] = ()) -> None:
        """Something for all to see, which asks nothing."""
        self.questions.withdraw()
        if picture not in (self.panel.picture, self._voiced) and not picture.secret:
            self.speak(picture.aloud)
        self.panel.show(picture, lamps)

    def beep(self, rhythm: Rhythm, *, always: bool = False) -> None:
        """With `always` it is the buzzer that sounds, whatever the settings."""
        if self.settings.sound or always:
            self._cue = replace(self._cue or Cue(), rhythm=rhythm, always=always)

    def speak(self, line: Text | None, instead: Picture | None = None) -> None:
        """It cuts an older line, but follows those of the same instant. See docs/voice.md.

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
        self.shelf.ask(KeepSettings(self.settings, settings))
        self.settings = settings

    def expect(self, setup: Setup | None) -> None:
        """Name the bots of a table that is still being set."""
        self._bots = setup.bots if setup else ()

    # What scenes wait for.

    async def step(self, until: int | None = None) -> None:
        """Wait until anything at all has happened, or until the time is `until`."""
        await _Deadline(until)

    def heed_menu(self) -> None:
        """Raises Interrupted if somebody has called for the game menu."""
        if self._menu_called:
            self._menu_called, waiting = False, self.questions.open
            self.questions.withdraw()
            raise Interrupted(waiting[0].question if waiting else None)

    def is_past(self, time: int | None) -> bool:
        """No time runs out while the centre button is down: somebody may be calling a foul."""
        return time is not None and self.now >= time and not self.hands.centre_undecided

    async def wait(self, ready: Callable[[], object], until: int | None = None) -> bool:
        """Wait until `ready()` holds, or return False at `until`. The game menu may break in."""
        while not ready():
            self.heed_menu()
            if self.is_past(until):
                return False
            await self.step(until if until is not None and until > self.now else None)
        return True

    async def ask(self, *questions: Question) -> Answer | None:
        """The first answer to any of these, whose others stay open; None if the first lapses."""
        board, before = self.questions, self.questions.open
        first = next(iter(board.post(questions, self.now)), None)
        line = first.question.aloud if first else None
        if first and first not in before and not self._is_voiced(first.question):
            self.speak(line)
        until = None
        if first and (seconds := first.question.seconds) is not None:
            await self.wait(lambda: board.answered or first.shown_at is not None)
            until = max(first.shown_at or 0, first.opened_at) + ns(seconds)
        if not await self.wait(lambda: board.answered, until):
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
                self.heed_menu()
            await self.step()
        return panel.shown_at

    async def settle(self, time: int) -> None:
        """Wait until every press stamped before `time` has been fed."""
        while self.hands.settled < time:
            await self.step(max(time + self.hands.lateness, self.now + MS))

    async def wait_for_disk(self, patience: int = SLOW_DISK) -> bool:
        """Whether all that was asked for has been written."""
        shelf = self.shelf
        return await self.wait(lambda: not shelf.writing, self.now + patience) and not shelf.fault

    async def give_notices(self) -> None:
        self.questions.withdraw()
        self.troubles.welcome = True
        try:
            await self.wait(lambda: not self.troubles.notices)
        finally:
            self.troubles.welcome = False
