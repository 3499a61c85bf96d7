"""What the monitor knows of the box. Anything at all may come down a cable, so all is checked."""

import contextlib
import json
from base64 import b64decode
from collections import deque
from collections.abc import Callable
from typing import Any

from trololo.cli.monitor_words import plain, tell
from trololo.controls import MAX_SEATS
from trololo.devices.serial_cable import OpenPort
from trololo.devices.serial_lines import LineReader
from trololo.fronts.panel.screen.frame import PAGES, WIDTH
from trololo.units import SECOND

PROTOCOL = 1
"""The version that this reader understands."""
LONGEST_LINE = 8192
ASK_EVERY = 1 * SECOND
SILENCE = 4 * SECOND
MOST_UNSENT = 4
DARK = bytes(WIDTH * PAGES)


class Watch:
    def __init__(self, port: str, now: Callable[[], int]) -> None:
        self.port = port
        self.state = "opening the port"
        self.pixels, self.secret = DARK, False
        self.lamps: set[int] = set()
        self.buttons = MAX_SEATS
        self.names: list[str] = []
        self.verdict = ""
        self.news: deque[str] = deque(maxlen=100)
        self.readers: list[Callable[[str], None]] = []
        """Told each change in words."""
        self.deadline = self._heard_at = now()
        self._now = now
        self._connection: OpenPort | None = None
        self._lines = LineReader(LONGEST_LINE)
        self._unsent = 0
        self._has_picture = False

    def opened(self, connection: OpenPort) -> None:
        self._connection, self._lines, self._unsent = connection, LineReader(LONGEST_LINE), 0
        self._heard_at = self._now()
        self._out_of_touch("waiting for the box")
        self._ask(b"\nstatus\n")  # the first newline ends whatever was half typed
        connection.listen()

    def received(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            with contextlib.suppress(
                ValueError, TypeError, LookupError, OverflowError, RecursionError
            ):
                self._take(json.loads(line))
        if self._connection:
            self._connection.listen()

    def sent(self) -> None:
        self._unsent -= 1

    def lost(self, why: str) -> None:
        self._connection = None
        self._out_of_touch(f"waiting for the port ({why})")

    def keep_in_touch(self) -> None:
        """A UART stays open while its box is switched off, so only asking shows who is there."""
        now = self._now()
        if now < self.deadline:
            return
        self.deadline = now + ASK_EVERY
        if self._connection and now >= self._heard_at + SILENCE:
            self._out_of_touch("no answer: is the box on, and its serial link too?")
        self._ask(b"status\n")

    def _ask(self, commands: bytes) -> None:
        if self._connection and self._unsent < MOST_UNSENT:
            self._unsent += 1
            self._connection.send(commands)

    def _take(self, message: Any) -> None:
        match message:
            case {"protocol": int(version)} if version != PROTOCOL:
                self._heard_at = self._now()
                self._out_of_touch(f"the box speaks protocol {version}, and we speak {PROTOCOL}")
                return
            case {"event": "hello"}:
                self.deadline = self._now()
            case {"ok": True, "mirror": mirror, "names": [*names], "buttons": int(buttons)}:
                self.names = [plain(name) for name in names]
                self.buttons = min(buttons, MAX_SEATS)
                if not (mirror and self._has_picture):
                    self._ask(b"screen on\n")
            case {"event": "screen", "pixels": str(pixels), "secret": secret, "text": [*text]}:
                if len(data := b64decode(pixels)) == len(DARK):
                    self.pixels, self.secret, self._has_picture = data, bool(secret), True
                    self._say("screen: " + ("(secret)" if secret else " | ".join(map(str, text))))
            case {"event": "lamps", "lamps": [*lamps]}:
                self.lamps = {seat for seat in range(1, MAX_SEATS + 1) if seat in lamps}
                self._say("lamps: " + (" ".join(map(str, sorted(self.lamps))) or "off"))
            case {"event": str(kind)}:
                self.news.append(words := tell(message, self.names))
                self._say(words)
                if kind in ("start", "verdict", "result"):
                    self.verdict = "" if kind == "start" else words
            case {"ok": _}:
                pass
            case _:
                return
        self._heard_at = self._now()
        self._set_state("live")

    def _out_of_touch(self, state: str) -> None:
        """An old picture would pass for a live one."""
        self.pixels, self.secret, self.lamps, self._has_picture = DARK, False, set(), False
        self._set_state(state)

    def _set_state(self, state: str) -> None:
        if state != self.state:
            self.state = state
            self._say(f"link: {state}")

    def _say(self, words: str) -> None:
        for reader in self.readers:
            reader(plain(words))
