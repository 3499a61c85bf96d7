"""The box's side of the protocol. It lives on the loop, and never waits for the port."""

from collections import deque
from collections.abc import Callable

from trololo.box.loop import Box
from trololo.devices.serial_cable import OpenPort
from trololo.devices.serial_lines import LineReader
from trololo.errors import Problem
from trololo.fronts.serial.commands import Commands
from trololo.fronts.serial.echoes import Echoes
from trololo.fronts.serial.mirror import Mirror
from trololo.fronts.serial.outbox import Outbox
from trololo.fronts.serial.wording import LONGEST_LINE, PROTOCOL, words_of
from trololo.stage.store import News
from trololo.units import MS

REST = 2 * MS
"""The loop's own time after each line, so that a flood cannot keep it from the pins and panel."""
REST_AFTER_START = 250 * MS
"""A new game is several writes to the disk, which must not pile up."""


class Conversation:
    def __init__(self, box: Box, complain: Callable[[str], None]) -> None:
        self._box, self._complain = box, complain
        self._outbox = Outbox()
        self._mirror = Mirror(box, self._outbox)
        self._commands = Commands(box, self._outbox, self._mirror)
        self._connection: OpenPort | None = None
        self._lines = LineReader(LONGEST_LINE)
        self._echoes = Echoes()
        self._unanswered: deque[bytes] = deque()
        self._sending = self._listening = self._resting = False

    def watch_box(self) -> None:
        self._box.listeners.append(self._hear)
        self._box.viewers.append(lambda *_: self._speak())
        self._box.lamp_watchers.append(self._speak)

    def opened(self, connection: OpenPort) -> None:
        self._connection = connection
        self._outbox.reply({"event": "hello", "protocol": PROTOCOL})
        self._go_on()

    def received(self, data: bytes) -> None:
        self._listening = False
        self._unanswered.extend(line for line in self._lines.feed(data) if line not in self._echoes)
        if not self._unanswered:
            self._rest(REST)
        self._go_on()

    def sent(self) -> None:
        self._sending = False
        self._go_on()

    def lost(self, why: str) -> None:
        self._complain(why)
        self._connection, self._lines = None, LineReader(LONGEST_LINE)
        self._sending = self._listening = False
        self._unanswered.clear()
        self._mirror.switch(False)
        self._outbox.abandon()

    def _hear(self, news: News) -> None:
        self._outbox.event(news)
        if self._connection is None:  # kept for hours, it would pass for live news
            self._outbox.abandon()
        self._speak()

    def _go_on(self) -> None:
        """Input is read only as fast as it is answered, so a flood waits at its sender."""
        if self._connection and not self._resting:
            if self._unanswered and self._outbox.has_room:
                self._answer(self._unanswered.popleft())
            elif not self._unanswered and not self._listening:
                self._listening = True
                self._connection.listen()
        self._speak()

    def _answer(self, line: bytes) -> None:
        rest = REST
        try:
            name, *words = words_of(line)
            self._outbox.reply({"ok": True, **self._commands.run(name, words)})
            rest = REST_AFTER_START if name == "start" else REST
        except Problem as problem:
            self._outbox.reply({"ok": False, "error": str(problem)})
        except Exception:  # the loop logs and shows it; the sender still gets its one reply
            self._outbox.reply({"ok": False, "error": "the box failed; see its log"})
            raise
        finally:
            self._rest(rest)

    def _rest(self, duration: int) -> None:
        def rested() -> None:
            self._resting = False
            self._go_on()

        if not self._resting:
            self._resting = True
            self._box.call_at(self._box.clock.now() + duration, rested)

    def _speak(self) -> None:
        if self._connection and not self._sending:
            self._mirror.update()
            if batch := self._outbox.take():
                self._sending = True
                self._echoes.expect(batch)
                self._connection.send(batch)
