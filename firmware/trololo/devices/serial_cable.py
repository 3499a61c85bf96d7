"""Keeps a serial port open, on threads of its own, and reports to a loop that never waits."""

import os
import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol

from trololo.devices.clock import Call
from trololo.devices.serial_port import Port, check_port

RETRY = 0.5
CLOSING_PATIENCE = 0.5


class OpenPort(Protocol):
    """The port from one opening to the next unplugging. Neither call blocks."""

    def send(self, data: bytes) -> None:
        """Write all of it, and then report `sent`."""

    def listen(self) -> None:
        """Report `received` once. Until this is asked for, input waits outside the program."""


class Talker(Protocol):
    """Is told, on its loop, what happens at the port."""

    def opened(self, connection: OpenPort) -> None: ...

    def received(self, data: bytes) -> None: ...

    def sent(self) -> None: ...

    def lost(self, why: str) -> None:
        """The port is gone, or would not open. The same reason is not given twice running."""


class Cable:
    """Raises a Problem if `name` could never open."""

    def __init__(self, name: str, talker: Talker, post: Callable[[Call], None]) -> None:
        check_port(name)
        self._name, self._talker, self._post = name, talker, post
        self._closing = threading.Event()
        self._connection: _Threaded | None = None
        self._thread = threading.Thread(target=self._keep_open, name="serial in", daemon=True)
        self._thread.start()

    def close(self, farewell: bytes = b"") -> None:
        """What is being sent, and then `farewell`, get a moment to leave."""
        self._closing.set()
        if connection := self._connection:
            connection.finish(farewell)
        self._thread.join(CLOSING_PATIENCE)

    def _keep_open(self) -> None:
        told = None
        while not self._closing.is_set():
            try:
                port = Port(self._name)
            except Exception as error:
                why = _reason(error)
            else:
                self._connection = connection = _Threaded(port, self._talker, self._post)
                if self._closing.is_set():
                    connection.finish(b"")
                why, told = connection.serve(), None
            if why != told and not self._closing.is_set():
                self._post(partial(self._talker.lost, why))
            told = why
            self._closing.wait(RETRY)


class _Threaded:
    """Unplugging raises SerialException, OSError, termios.error and more, so any error ends it."""

    def __init__(self, port: Port, talker: Talker, post: Callable[[Call], None]) -> None:
        self._port, self._talker, self._post = port, talker, post
        self._wanted = threading.Semaphore(0)
        self._outgoing: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="serial out", daemon=True)
        self._writer.start()

    def send(self, data: bytes) -> None:
        self._outgoing.put(data)

    def listen(self) -> None:
        self._wanted.release()

    def serve(self) -> str:
        """Read until the port is gone, and return why."""
        self._post(partial(self._talker.opened, self))
        try:
            while True:
                self._wanted.acquire()
                self._post(partial(self._talker.received, self._port.read()))
        except Exception as error:
            self._port.cut_off()
            self._outgoing.put(None)
            self._writer.join()
            self._port.close()
            return f"disconnected: {_reason(error)}"

    def finish(self, farewell: bytes) -> None:
        self._outgoing.put(farewell)
        self._outgoing.put(None)
        self._writer.join(CLOSING_PATIENCE)
        if self._writer.is_alive():
            self._port.discard_output()
            self._port.cut_off()

    def _write(self) -> None:
        try:
            while (data := self._outgoing.get()) is not None:
                self._port.write(data)
                self._post(self._talker.sent)
        except Exception:  # the reader is about to fail too, and reports it
            return
        finally:
            self._port.cut_off()
            self._wanted.release()


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)
    return str(error) or type(error).__name__
