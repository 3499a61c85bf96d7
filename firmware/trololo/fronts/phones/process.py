"""The server's process, as the loop has it: nothing here blocks the loop."""

import contextlib
import json
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from trololo.devices.clock import Call
from trololo.fronts.phones.terms import HEARTBEAT

Heard = Callable[[dict[str, Any] | None], None]
"""Called on the loop with each of the server's messages, and with None once it has ended."""

COMMAND = (sys.executable, "-m", "trololo.fronts.phones.server")
MISSED_BEATS = 5
"""A server that misses this many heartbeats in a row has frozen, and is ended."""
BEATS_TO_START = 120
"""A busy Pi may take long to import aiohttp."""


class Link(Protocol):
    def send(self, lines: str) -> None: ...

    def close(self) -> None: ...


class ServerProcess:
    def __init__(self, post: Callable[[Call], None], heard: Heard) -> None:
        self._post, self._heard = post, heard
        self._outbox: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._beats_left = BEATS_TO_START
        self._closed = threading.Event()
        threading.Thread(target=self._run, name="phones", daemon=True).start()

    def send(self, lines: str) -> None:
        self._outbox.put(lines)

    def close(self) -> None:
        """It keeps nothing, so it is owed no gentler end."""
        self._closed.set()
        self._outbox.put(None)
        if self._process:
            self._process.kill()

    def _run(self) -> None:
        pipe = subprocess.PIPE
        try:
            with (
                contextlib.suppress(OSError, ValueError),
                subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe) as process,
            ):
                self._process = process
                threading.Thread(target=self._write, args=(process,), daemon=True).start()
                threading.Thread(target=self._watch, daemon=True).start()
                for line in process.stdout or ():
                    self._beats_left = MISSED_BEATS
                    if line.strip():
                        self._post(partial(self._heard, json.loads(line)))
        finally:
            self.close()
            self._post(partial(self._heard, None))

    def _watch(self) -> None:
        """Beats are counted and not timed, so a laptop that has slept keeps its server."""
        while self._beats_left > 0 and not self._closed.wait(HEARTBEAT):
            self._beats_left -= 1
        self.close()

    def _write(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin is not None
        with contextlib.suppress(OSError, ValueError), process.stdin as pipe:
            while (lines := self._outbox.get()) is not None:
                pipe.write(lines.encode())
                pipe.flush()
