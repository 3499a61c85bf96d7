"""The virtual clock: time leaps to whatever happens next, so a seeded game never races."""

import heapq
import itertools
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from trololo.devices.clock import Call, Worker, run_job
from trololo.units import SECOND

T = TypeVar("T")

BOOT = 10 * SECOND
"""A real box is never started at time zero either."""


class Standstill(RuntimeError):
    """The box waits for something, and nothing will ever happen."""


class VirtualClock:
    def __init__(self) -> None:
        self._now = BOOT
        self._calls: deque[Call | None] = deque()
        self._agenda: list[tuple[int, int, Call]] = []
        self._order = itertools.count()

    def now(self) -> int:
        return self._now

    def post(self, call: Call | None) -> None:
        self._calls.append(call)

    def at(self, time: int, action: Call) -> None:
        """Let something happen in the world outside the box. To wake the box, it must `post`."""
        heapq.heappush(self._agenda, (time, next(self._order), action))

    def pause(self, duration: int) -> None:
        """Charge the job that is running with modelled time, such as bytes on a wire."""
        self._now += duration

    def wait(self, until: int | None, fd: int | None) -> Call | None:
        while not self._calls:
            if self._agenda and (until is None or self._agenda[0][0] <= until):
                time, _, action = heapq.heappop(self._agenda)
                self._now = max(self._now, time)
                action()
            elif until is None:
                raise Standstill("the box is waiting, and nobody is going to do anything")
            else:
                self._now = max(self._now, until)
                return None
        return self._calls.popleft()

    def worker(self, name: str) -> Worker:
        return _InlineWorker(self)

    def run(self, job: Callable[[], T], done: Callable[[T, int], None], start: int) -> int:
        """Run a job now, and report it when it would have ended had it begun at `start`."""
        now, self._now = self._now, start  # the job alone sees its own time pass
        report = run_job(job, done, self.now)
        end, self._now = self._now, now
        self.at(end, partial(self.post, report))
        return end


class _InlineWorker:
    def __init__(self, clock: VirtualClock) -> None:
        self._clock = clock
        self._free_at = 0

    def submit(self, job: Callable[[], T], done: Callable[[T, int], None]) -> None:
        self._free_at = self._clock.run(job, done, max(self._free_at, self._clock.now()))

    def close(self) -> None:
        """Every job ran when it was submitted, so none is waiting."""
