"""The clock that the box is handed, with the workers that do its slow jobs."""

import contextlib
import queue
import select
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from trololo.units import SECOND

T = TypeVar("T")
Call = Callable[[], None]

CLOSING_PATIENCE = 5.0


class Worker(Protocol):
    def submit(self, job: Callable[[], T], done: Callable[[T, int], None]) -> None:
        """Run `job` off the loop, after those before it; then `done(result, finished_at)` on it.

        An exception in the job is raised on the loop in place of `done`.
        """

    def close(self) -> None:
        """Finish the jobs that are waiting."""


class Clock(Protocol):
    def now(self) -> int: ...

    def post(self, call: Call | None) -> None:
        """Have the loop make this call. Safe from any thread and from a signal handler.

        None wakes the loop as a readable `fd` does.
        """

    def wait(self, until: int | None, fd: int | None) -> Call | None:
        """Block until a call is posted, `fd` is readable or the time is `until`."""

    def worker(self, name: str) -> Worker: ...

    def pause(self, duration: int) -> None:
        """Let time pass inside a worker's job. Never for the loop."""


class RealClock:
    """CLOCK_MONOTONIC, which the kernel stamps edges with, and a thread for each worker."""

    def __init__(self, now: Callable[[], int] = time.monotonic_ns) -> None:
        self._now = now
        self._calls: deque[Call | None] = deque()
        # Sockets, as Windows can select on nothing else.
        self._bell, self._ear = socket.socketpair()
        self._bell.setblocking(False)

    def now(self) -> int:
        return self._now()

    def post(self, call: Call | None) -> None:
        self._calls.append(call)
        with contextlib.suppress(OSError):  # a full bell is ringing already; a closed one is done
            self._bell.send(b"!")

    def wait(self, until: int | None, fd: int | None) -> Call | None:
        if not self._calls:
            timeout = None if until is None else max(0, until - self.now()) / SECOND
            ear = self._ear.fileno()
            # select, unlike poll and epoll, does not round the timeout up to a millisecond.
            ready, _, _ = select.select([ear] if fd is None else [ear, fd], [], [], timeout)
            if ear in ready:
                self._ear.recv(4096)
        return self._calls.popleft() if self._calls else None

    def worker(self, name: str) -> Worker:
        return ThreadWorker(name, self)

    def pause(self, duration: int) -> None:
        time.sleep(duration / SECOND)

    def close(self) -> None:
        self._bell.close()
        self._ear.close()


def run_job(job: Callable[[], T], done: Callable[[T, int], None], now: Callable[[], int]) -> Call:
    """Run a job and return what the loop must do about it, so that no error dies in a worker."""
    try:
        result = job()
    except Exception as error:
        return partial(_raise, error)
    return partial(done, result, now())


def _raise(error: Exception) -> None:
    raise error


class ThreadWorker:
    def __init__(self, name: str, clock: Clock) -> None:
        self._clock = clock
        self._jobs: queue.SimpleQueue[Callable[[], Call] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], T], done: Callable[[T, int], None]) -> None:
        self._jobs.put(partial(run_job, job, done, self._clock.now))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(CLOSING_PATIENCE)

    def _work(self) -> None:
        while job := self._jobs.get():
            self._clock.post(job())
