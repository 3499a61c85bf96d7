"""The loop. It owns all state, and sleeps until an edge, a worker's report or its next deadline."""

import heapq
import itertools
import logging
import traceback
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import ExitStack

from trololo.box import notices
from trololo.box.buzzer import Buzzer
from trololo.box.power import Power
from trololo.box.sdcard import SdCardWorker
from trololo.box.turning import Turning
from trololo.box.writer import Writer
from trololo.controls import Chatter, Input, Press
from trololo.devices.clock import Call
from trololo.devices.oled import Oled
from trololo.devices.pins import Pins
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem
from trololo.fronts.panel import PanelFront
from trololo.fronts.panel.display import Display, Showing
from trololo.fronts.panel.screen import Locale, captioned, load_all, render
from trololo.fronts.voice import Voice
from trololo.menus.main import good_bye, main_menu
from trololo.modes import catalogue
from trololo.parts import Parts
from trololo.play.mode import GameStage
from trololo.stage import sounds
from trololo.stage.absence import Absences, note_presence
from trololo.stage.buttons import Buttons, naming
from trololo.stage.dialogs import tell
from trololo.stage.questions import Answer
from trololo.stage.stage import Script
from trololo.stage.store import BackUp, LogError, News, OpenWorkbench, PowerOff
from trololo.storage import Storage
from trololo.units import SECOND, US, earliest
from trololo.workbench import Workbench, pins_to_claim

log = logging.getLogger("trololo")

Scene = Callable[[GameStage], Awaitable[object]]

MOST_COMPLAINTS = 5
HOPELESS = 5
"""After this many errors within a second, carrying on is only spinning."""


class Box:
    """Raises DeviceProblem if the pins cannot be had. It starts with any other part missing."""

    def __init__(
        self, parts: Parts, power_off: Call = lambda: None, *, phones: bool = False
    ) -> None:
        self.clock = clock = parts.clock
        added = catalogue().settings
        from_card, mistakes = parts.card.take_in(added) if parts.card else ([], [])
        settings_file = SettingsFile(parts.config, added)
        settings, complaints = settings_file.load()
        self.pins = Pins(parts.open_chip(), pins_to_claim(parts, settings), clock.now)
        buttons = Buttons(self.pins.down, self.pins.lateness, clock.now())
        self.stage = GameStage(settings, parts.chance, catalogue(), buttons, clock.now())
        self.stage.panel.flashed = lambda: self.pins.light(self._lit)
        self.stage.party.possible = phones
        self.panel_front = PanelFront(self.stage)
        self._absences = Absences(self.stage)
        load_all()
        oled = Oled(
            lambda: parts.open_bus(settings.panel.bus),
            settings.panel,
            self.pins.reset_panel,
            clock.pause,
            clock.now,
        )
        self.display = Display(oled, clock, self._frame_shown, self._panel_missing)
        self._turning = Turning(self.stage)

        self.listeners: list[Callable[[News], None]] = []
        """Told every public fact, on the loop. They must not block."""
        self.viewers: list[Callable[[Showing, int], None]] = []
        """Told each frame, secret or not, and when it reached the panel."""
        self.lamp_watchers: list[Call] = []
        """Told whenever `lamps` has changed."""
        self.followers: list[Call] = []
        """Called at the end of every step, when the lamps and the panel have been seen to."""
        self.lamps: frozenset[int] = frozenset()
        self.error: Exception | None = None
        """The last unexpected error that the box carried on from."""
        self.running = True
        self._closed = False
        self._power = Power(power_off, clock, self.call_at, self._power_answered, self._halt)

        storage = Storage(parts.data)
        loaded = storage.load()
        self.stage.store.saved, self.stage.store.roster = loaded.game, loaded.roster
        if settings.names is not None:  # a line that cannot be read changes nobody
            self.stage.keep(loaded.roster.following(settings.names))
        self._writer = Writer(storage, settings_file, clock, self.call_at, self._disk_refused)
        self._sdcard = parts.card and SdCardWorker(parts.card, clock, self.stage)
        if self._sdcard:
            self._sdcard.tell(from_card)
        complaints = mistakes + complaints
        for complaint in complaints:
            log.warning("%s: %s", parts.config, complaint.message)
        for complaint in complaints[:MOST_COMPLAINTS]:
            self.stage.troubles.notify(notices.of_settings(complaint))
        for problem in loaded.problems:
            self._disk_refused(problem)
        for name, why in self.stage.modes.refused.items():
            log.warning("the mode %s did not load: %s", name, why)
            self.stage.troubles.notify(notices.of_mode(name))

        self._buzzer = Buzzer(self.pins.buzz)
        self.voice = Voice(parts.open_speaker(settings.speaker_buffer_ms), catalogue().values())
        self._timers: list[tuple[int, int, Call]] = []
        self._order = itertools.count()
        if self._sdcard:
            self._sdcard.tend_radio(self.call_at)
        self._errors_at: deque[int] = deque(maxlen=HOPELESS)
        self._script: Script = main_menu(self.stage)
        self._script.send(None)  # so that the very first press finds the menu
        self._scene_deadline: int | None = clock.now()
        self.workbench = Workbench(parts, self.stage, self.pins, self.display, self.launch)
        self.workbench.start()

    @property
    def locale(self) -> Locale:
        return self.stage.locale

    def run(self) -> None:
        try:
            while self.running:
                self.step()
        finally:
            self.close()

    def stop(self) -> None:
        """Safe from any thread and from a signal handler."""
        self.clock.post(self._power.stop)

    def _halt(self) -> None:
        self.running = False

    def close(self) -> None:
        """Leaves the lamps and the panel off, and all that was played on the disk."""
        if self._closed:
            return
        self._closed, self.running = True, False
        with ExitStack() as last:  # pins that fail must not cost the last save
            for part in (self.voice.speaker, self.pins, self.display, self._writer, self._sdcard):
                if part:
                    last.callback(part.close)
            last.callback(self.workbench.close)
            self._script.close()
            self.pins.light(frozenset())
            self.pins.buzz(False)

    def call_at(self, time: int, call: Call) -> None:
        heapq.heappush(self._timers, (time, next(self._order), call))

    def launch(self, scene: Scene) -> None:
        """Drop whatever is on, and play this scene and then the main menu."""

        async def script() -> None:
            await scene(self.stage)
            await main_menu(self.stage)

        dropped = self.stage.game
        self._script.close()
        self.stage.clear()
        if dropped:
            dropped.close()
        self.display.stir(self.clock.now())
        self._script, self._scene_deadline = script(), self.clock.now()

    def feed(self, event: Input) -> bool:
        """False for a press that only woke the box."""
        if isinstance(event, Press):
            facts = {"at_us": event.at // US, "remote": event.remote}
            self.stage.announce("press", **naming(event.button), **facts)
            self.display.stir(self.clock.now())
            if isinstance(event.button, int) and self.stage.serves(event.button):
                note_presence(self.stage, self.stage.person_at(event.button), by_phone=False)
                self.stage.party.timing.doubts.pop(event.button, None)
            if self.display.asleep and not self.panel_front.hears_asleep(event.button):
                return False
        if isinstance(event, Chatter):
            self.stage.troubles.chatter(event)
        else:
            self.stage.buttons.feed(event)
        return True

    def answer(self, answer: Answer) -> None:
        """For any front but the buttons, on the loop. Raises Refused, having changed nothing."""
        self.stage.questions.answer(answer, self.stage.now)
        self.display.stir(self.clock.now())
        self._play_on()

    def step(self) -> None:
        due = self._deadline()
        call = self.clock.wait(earliest(due, self.pins.deadline), self.pins.fd)
        try:
            if not self._take_in(call, due):
                return
            self.panel_front.attend()
            self._play_on()
            while self.panel_front.attend():
                self._play_on()
            self._put_out()
        except Exception as error:
            self._carry_on(error)

    def _play_on(self) -> None:
        self._scene_deadline = self._script.send(None)
        self._absences.attend()

    def _deadline(self) -> int | None:
        """When anything but the pins next has work to do."""
        return earliest(
            self._scene_deadline,
            self.stage.buttons.deadline,
            self.stage.panel.deadline,
            self.panel_front.deadline,
            self._absences.deadline,
            self.display.deadline,
            self._buzzer.deadline,
            self._timers[0][0] if self._timers else None,
        )

    def _take_in(self, call: Call | None, due: int | None) -> bool:
        """False if nothing has happened. Most edges are bounce, and concern the pins alone."""
        try:
            for event in (events := self.pins.poll()):
                self.feed(event)
            self.stage.pass_time(self.clock.now(), self.pins.settled)
        finally:  # a worker whose report was dropped would count as busy for ever
            if call:
                call()
        if not (events or call or self.pins.probe) and (due is None or self.stage.now < due):
            return False
        while self._timers and self._timers[0][0] <= self.stage.now:
            heapq.heappop(self._timers)[2]()
        self.stage.store.report(self._writer.busy, self._writer.fault)
        self.stage.speaker = self.voice.speaker.health
        return True

    def _put_out(self) -> None:
        """Lamps go first, as a hand is waiting for them; then the panel; then all that can wait."""
        stage, now = self.stage, self.stage.now
        self.pins.light(self._lit)
        cue = stage.take_cue()
        if cue and not self.voice.play(cue, stage.settings, self.locale) and cue.rhythm:
            self._buzzer.play(cue.rhythm, now)
        self._buzzer.update(now)

        caption, locale = self.panel_front.caption, self.locale
        picture = stage.panel.visible
        frame = captioned(picture, caption, locale) if caption else render(picture, locale)
        wanted = Showing(stage.panel.picture, frame, self._turning.is_turned())
        self.display.update(wanted, now, unconfirmed=stage.panel.shown_at is None)
        lamps = self._lit  # again, as the panel may just have woken or fallen asleep
        self.pins.light(lamps)
        self.voice.speaker.rest(self.display.asleep)

        for request in stage.store.take_requests():
            if isinstance(request, PowerOff):
                self._power.switch_off()
            elif isinstance(request, OpenWorkbench):
                self.workbench.open(request.job)
            elif not isinstance(request, BackUp):
                self._writer.write(request)
            elif self._sdcard:
                self._sdcard.back_up()
        stage.store.report(self._writer.busy, self._writer.fault)
        for news in stage.take_news():
            for listener in self.listeners:
                listener(news)
        if lamps != self.lamps:
            self.lamps = lamps
            for watcher in self.lamp_watchers:
                watcher()
        for follower in self.followers:
            follower()

    @property
    def _lit(self) -> frozenset[int]:
        return frozenset() if self.display.asleep else self.stage.panel.lamps

    def _frame_shown(self, showing: Showing, at: int) -> None:
        if self.stage.panel.shown_at is None and showing.picture == self.stage.panel.picture:
            self.stage.panel.shown_at = at
        self.stage.panel.frame_time = self.display.oled.frame_time
        self.workbench.watch_supply(self.call_at)
        for viewer in self.viewers:
            viewer(showing, at)

    def _panel_missing(self, problem: DeviceProblem | None) -> None:
        self.stage.panel.missing = problem is not None
        self.stage.announce("panel", present=problem is None)
        if problem:
            log.warning("%s", problem)
            self.stage.beep(sounds.ALERT)
            self.workbench.report_unseen(str(problem))

    def _disk_refused(self, problem: DeviceProblem) -> None:
        log.warning("%s", problem)
        self.stage.troubles.notify(notices.of_disk(problem))

    def _power_answered(self, refusal: Exception | None) -> None:
        if refusal:
            log.warning("%s", refusal)
            self._writer.write(LogError(str(refusal)))
            self.stage.troubles.notify(notices.STILL_ON)
        self.launch(main_menu if refusal else good_bye)

    def _carry_on(self, error: Exception) -> None:
        """Every move is saved as it is made, so the main menu can offer to continue the game."""
        now = self.clock.now()
        self._errors_at.append(now)
        if len(self._errors_at) == HOPELESS and now - self._errors_at[0] < SECOND:
            raise error
        self.error = error
        log.error("unexpected error", exc_info=error)
        self._writer.write(LogError("".join(traceback.format_exception(error))))
        self.stage.announce("error", kind=type(error).__name__)
        self.stage.beep(sounds.ALERT)
        self.launch(lambda stage: tell(stage, notices.BROKE))
