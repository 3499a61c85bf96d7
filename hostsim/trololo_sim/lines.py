"""A GPIO chip that behaves like the kernel's, for the firmware's own pin factory to stand on."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence, Set
from functools import partial
from random import Random

from trololo.devices.lines import CONSUMER, QUEUE, Edge, PinBusy, no_permission
from trololo.units import MS, US
from trololo_sim.bounce import bounce_edges

QUICKEST_THREAD = 7 * US
SLOWEST_THREAD = 300 * US

Watcher = Callable[[int, bool, int], None]
Report = Callable[[], None]


class FakeChip:
    """Levels are electrical: a closed button reads False, a lit lamp True. Thread-safe."""

    def __init__(
        self, now: Callable[[], int], wake: Callable[[], None], lateness: int = 2 * MS
    ) -> None:
        self.lateness = lateness
        self.watchers: list[Watcher] = []
        """Called with (line, level, at) for every change, on the thread that made it."""
        self.owners: dict[int, str] = {}
        """Who holds each claimed line. Add one to make a pin busy."""
        self.permitted = True
        self.driven: set[int] = set()
        """Every line that has ever been claimed as an output."""
        self._jumpers: dict[int, Mapping[int, int]] = {}
        self._now = now
        self._wake = wake
        self._lock = threading.RLock()
        self._closed: set[int] = set()
        self._changed_at: dict[int, int] = {}
        self._outputs: dict[int, bool] = {}
        self._listeners: dict[int, FakeRequest] = {}
        self._to_lose: Counter[int] = Counter()
        self._to_merge: set[int] = set()

    def request(self, inputs: Sequence[int], outputs: Mapping[int, bool]) -> "FakeRequest":
        if not self.permitted:
            raise no_permission("/dev/gpiochip0")
        with self._lock:
            for line in (*inputs, *outputs):
                if line in self.owners:
                    raise PinBusy(line, self.owners[line])
            request = FakeRequest(self, inputs, tuple(outputs))
            self.owners.update(dict.fromkeys(request.lines, CONSUMER))
            self._listeners.update(dict.fromkeys(inputs, request))
        self.driven.update(outputs)
        for line, level in outputs.items():
            self.drive(line, level)
        return request

    def level(self, line: int) -> bool:
        """An input is pulled up; an output, or a line that nobody has claimed, rests low."""
        if line in self._listeners:
            return line not in self._closed
        return self._outputs.get(line, False)

    def edge(self, line: int, closed: bool, at: int) -> None:
        """Close or open a contact, and deliver the edge at once with the stamp `at`.

        A whole burst may be given in one go, even if its last stamps are still to come: the
        firmware goes by stamps, and never by when an edge arrived.
        """
        with self._lock:
            if report := self.interrupt(line, closed, at):
                report()

    def interrupt(self, line: int, closed: bool, at: int) -> Report | None:
        """Move a contact and stamp the edge, as the hard interrupt does.

        Returns the job of the line's kernel thread, if there is one to do: to label the edge by
        the level that it finds then, and to queue it.
        """
        with self._lock:
            if closed == (line in self._closed):
                return None
            (self._closed.add if closed else self._closed.remove)(line)
            at = self._changed_at[line] = max(at, self._changed_at.get(line, at))
            for watcher in self.watchers:
                watcher(line, not closed, at)
            request = self._listeners.get(line)
            if request is None or line in request.muted:
                return None
            request.seqno = seqno = request.seqno + 1
            if line in self._to_merge:
                self._to_merge.remove(line)
                return None
        return lambda: self._queue(request, line, at, seqno)

    def lose(self, line: int, count: int = 1) -> None:
        """Drop this line's next edges, leaving a gap in its sequence numbers."""
        with self._lock:
            self._to_lose[line] += count

    def merge(self, line: int) -> None:
        """Keep the line's thread from running until after its next two edges.

        The kernel holds one stamp a line, so it then queues the second edge alone. The shared
        sequence number skips, but the line's own does not.
        """
        with self._lock:
            self._to_merge.add(line)

    def join(self, output: int, delays: Mapping[int, int]) -> None:
        """Fit a jumper from an output to these inputs. Each stamps an edge after its own delay."""
        self._jumpers[output] = delays

    def drive(self, line: int, level: bool) -> None:
        """Set an output."""
        self._pull_jumper(line, low=not level)
        if level != self._outputs.get(line, False):
            self._outputs[line] = level
            for watcher in self.watchers:
                watcher(line, level, self._now())

    def give_back(self, lines: Sequence[int]) -> None:
        with self._lock:
            for line in lines:
                self.owners.pop(line, None)
                self._listeners.pop(line, None)
                self._pull_jumper(line, low=False)

    def _pull_jumper(self, output: int, low: bool) -> None:
        for line, delay in self._jumpers.get(output, {}).items():
            self.edge(line, low, self._now() + delay)

    def _queue(self, request: "FakeRequest", line: int, at: int, seqno: int) -> None:
        with self._lock:
            line_seqno = request.line_seqnos[line] = request.line_seqnos[line] + 1
            if self._to_lose.get(line):
                self._to_lose[line] -= 1
                return
            request.queue.append(Edge(at, line, line not in self._closed, line_seqno, seqno))
        self._wake()


class FakeRequest:
    fd = None

    def __init__(self, chip: FakeChip, inputs: Sequence[int], outputs: Sequence[int]) -> None:
        self.lateness = chip.lateness
        self.lines: Sequence[int] = (*inputs, *outputs)
        self.queue: deque[Edge] = deque(maxlen=QUEUE)
        self.muted: Set[int] = frozenset()
        self.seqno = 0
        self.line_seqnos = dict.fromkeys(inputs, 0)
        self._inputs = inputs
        self._chip = chip

    def read(self) -> Sequence[Edge]:
        # One by one, as another thread may be adding to the other end.
        return [self.queue.popleft() for _ in range(len(self.queue))] if self.queue else ()

    def level(self, line: int) -> bool:
        return self._chip.level(line)

    def levels(self) -> list[bool]:
        return [self._chip.level(line) for line in self._inputs]

    def write(self, line: int, level: bool) -> None:
        self._chip.drive(line, level)

    def mute(self, lines: Set[int]) -> None:
        self.muted = frozenset(lines)

    def release(self) -> None:
        self._chip.give_back(self.lines)
        self.lines = ()


class Contacts:
    """Schedules bouncing contacts on a virtual clock, whose `at` it is given.

    Each edge is queued a little after its stamp and labelled only then, as in the kernel. So
    brief phases get wrong labels, and the edges of different lines overtake each other.
    """

    def __init__(
        self, chip: FakeChip, at: Callable[[int, Callable[[], None]], None], rng: Random
    ) -> None:
        self._chip = chip
        self._at = at
        self._rng = rng
        self._thread_free_at: dict[int, int] = {}

    def close(self, line: int, time: int, bounce: int = 0) -> None:
        self._schedule(line, True, time, bounce)

    def open(self, line: int, time: int, bounce: int = 0) -> None:
        self._schedule(line, False, time, bounce)

    def move(self, line: int, closed: bool, at: int) -> None:
        """One edge, with no bounce; nothing, if the contact is like that already by then."""
        self._at(at, partial(self._move, line, closed, at))

    def _schedule(self, line: int, closed: bool, time: int, bounce: int) -> None:
        for at, state in bounce_edges(self._rng, closed, time, bounce):
            self.move(line, state, at)

    def _move(self, line: int, closed: bool, at: int) -> None:
        if report := self._chip.interrupt(line, closed, at):
            delay = QUICKEST_THREAD + int(self._rng.random() ** 3 * SLOWEST_THREAD)
            queued_at = max(at + delay, self._thread_free_at.get(line, at))
            self._thread_free_at[line] = queued_at
            self._at(queued_at, report)
