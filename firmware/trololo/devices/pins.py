"""The box's buttons, lamps and buzzer."""

import threading
from collections import deque
from collections.abc import Callable, Sequence, Set
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from operator import attrgetter

from gpiozero import LED, Buzzer, InputDevice, OutputDevice

from trololo.controls import Button, Chatter, Input, Lost, Press
from trololo.devices.lines import QUEUE, Chip, Edge
from trololo.devices.pin_factory import ChipFactory
from trololo.errors import DeviceProblem
from trololo.settings.values import PinMap
from trololo.slap.wire import Gap, Wire
from trololo.units import MS, SECOND

# A line's last edge can be lost with no gap to show for it. So the levels are read whenever the
# loop is awake anyway, at most every CHECK, and that often for as long as a button is down.
CHECK = 20 * MS
LONG_HELD = 60 * SECOND
"""After this a button wakes the loop no more, or a stuck one would keep a sleeping box busy."""


def outputs_of(pinmap: PinMap) -> set[int]:
    return {line for line in (*pinmap.lamps, pinmap.buzzer, pinmap.reset) if line is not None}


def lines_of(pinmap: PinMap) -> set[int]:
    return outputs_of(pinmap).union(pinmap.buttons.values())


def buttons_only(pinmap: PinMap) -> PinMap:
    """The same buttons, and no pin that is driven."""
    return replace(pinmap, lamps=(), buzzer=None, reset=None)


def inputs_on(lines: Sequence[int]) -> PinMap:
    """A map that only listens. Its buttons are numbered from 1, in the order of `lines`."""
    return buttons_only(PinMap(tuple(lines), centre=None, left=None, right=None, back=None))


@dataclass(frozen=True)
class Probe:
    """Takes the place of `Pins.poll` and `Pins.down`, for a test that has the pins to itself."""

    events: deque[Input] = field(default_factory=lambda: deque(maxlen=QUEUE))
    down: dict[Button, int] = field(default_factory=dict)


class Pins:
    """Call `poll` when `fd` is readable and at `deadline`; more often does no damage."""

    def __init__(self, chip: Chip, pinmap: PinMap, now: Callable[[], int]) -> None:
        self._chip, self._now = chip, now
        self._reset_lock = threading.Lock()
        self._untold: list[Input] = []
        self.down: dict[Button, int] = {}
        """The buttons that are held, by first contact. Always this one dict, as of the last poll.

        One that was found down, with no press seen, is here from when it was found. One that is set
        aside is not. A release takes it out about 30 ms later, even if its edges were lost.
        """
        self._open(pinmap, None)

    def rewire(self, pinmap: PinMap, probe: Probe | None = None) -> None:
        """Give every pin back and claim those of `pinmap`.

        With a `probe`, all that the buttons do goes there, and the rest of the box hears nothing.
        """
        if not self.probe:  # otherwise a button that is set aside now would stay so for ever
            now, aside = self._now(), (wire for wire in self._wires.values() if wire.aside)
            self._untold += [Chatter(wire.contact.button, now, False, now) for wire in aside]
        self.close()
        self.down.clear()
        self._open(pinmap, probe)

    def can_claim(self, line: int) -> bool:
        """Whether the line is ours already, or nobody's. It is tried as an input."""
        if line not in lines_of(self.pinmap):
            try:
                self._chip.request((line,), {}).release()
            except DeviceProblem:
                return False
        return True

    def _open(self, pinmap: PinMap, probe: Probe | None) -> None:
        with ExitStack() as claims:  # a pin that is refused gives back those before it
            self._claim(self._chip, pinmap, claims)
            self._claims = claims.pop_all()
        self.probe, self.pinmap = probe, pinmap
        self._held = probe.down if probe else self.down
        self._restless: dict[int, Wire] = {}
        self._dues: list[int] = []
        self._muted: Set[int] = frozenset()
        self._lit: Set[int] = frozenset()
        self._seqno = 0
        self.fd = self._request.fd
        self.lateness = self._request.lateness
        self.settled = self._now() - self.lateness
        """As of the last poll, every press stamped before this time has been reported."""
        self._check_at = self._now()
        self._track()
        self.deadline = self._next_check()

    def _claim(self, chip: Chip, pinmap: PinMap, claims: ExitStack) -> None:
        factory = ChipFactory(chip, tuple(pinmap.buttons.values()))
        claims.callback(factory.close)
        self._request = factory.inputs
        self._wires: dict[int, Wire] = {}
        for button, line in pinmap.buttons.items():
            device = claims.enter_context(InputDevice(line, pull_up=True, pin_factory=factory))
            is_closed = partial(attrgetter("is_active"), device)
            self._wires[line] = Wire(button, self._now(), self._request.lateness, is_closed)
        self._lamps = {
            seat: claims.enter_context(LED(line, pin_factory=factory))
            for seat, line in enumerate(pinmap.lamps, 1)
        }
        self._buzzer = self._reset = None
        if pinmap.buzzer is not None:
            self._buzzer = claims.enter_context(Buzzer(pinmap.buzzer, pin_factory=factory))
        if pinmap.reset is not None:  # a panel is held in reset while this line is low
            reset = OutputDevice(pinmap.reset, initial_value=True, pin_factory=factory)
            self._reset = claims.enter_context(reset)

    def poll(self) -> list[Input]:
        """What has been decided since the last poll: a loss first, then the rest in time order."""
        now = self._now()  # before the read, or an edge between the two would pass for quiet
        edges = self._request.read()
        events: list[Input] = []
        lost = self._take(edges, events) if edges else False
        if lost:
            for wire in self._wires.values():
                wire.read_again(now, events)
            self._restless = dict(self._wires)
        self._advance(now, events)
        if events or lost:
            events.sort(key=lambda event: (not isinstance(event, Lost), event.at))
            self._track()
            if any(isinstance(event, Press) for event in events):
                self._check_at = now + MS  # after its lamp, but before anybody is called first
        elif not edges and now >= self._check_at:
            self._check_levels(now)
        self._plan(now)
        if lost:
            events.insert(0, Lost(self._now()))
        if self.probe:
            self.probe.events.extend(events)
            events = []
        if self._untold:
            events, self._untold = [*self._untold, *events], []
        return events

    def light(self, seats: Set[int]) -> None:
        if seats != self._lit:
            for seat in self._lamps.keys() & (seats ^ self._lit):
                self._lamps[seat].value = seat in seats
            self._lit = frozenset(seats)

    def buzz(self, on: bool) -> None:
        if self._buzzer is not None:
            self._buzzer.value = on

    def reset_panel(self, level: bool) -> None:
        """Drive the panel's reset line, if there is one. Safe from the panel's own thread."""
        with self._reset_lock:
            if self._reset is not None:
                self._reset.value = level

    def close(self) -> None:
        with self._reset_lock:
            self._reset = None
        with self._claims:
            self.light(frozenset())
            self.buzz(False)
        self._lamps, self._buzzer = {}, None

    def _take(self, edges: Sequence[Edge], events: list[Input]) -> bool:
        """Give each edge to its wire, and say whether a press that counts may be lost."""
        gaps: list[tuple[Wire, Gap]] = []
        newest = self._seqno
        for at, line, level, line_seqno, seqno in edges:
            wire = self._restless[line] = self._wires[line]
            if gap := wire.edge(at, not level, line_seqno, events):
                gaps.append((wire, gap))
            newest = max(newest, seqno)
        dropped, self._seqno = newest - self._seqno - len(edges), newest
        # A line that lost all its edges shows no gap of its own. The shared count does, but it
        # also skips for edges that are merged or on their way, so it speaks only for a full queue.
        if len(edges) >= QUEUE and dropped > sum(gap.edges for _, gap in gaps):
            for wire in self._wires.values():
                wire.forgive_next_gap()
            return True
        return any(gap.hides_press and not wire.aside for wire, gap in gaps)

    def _advance(self, now: int, events: list[Input]) -> None:
        self._dues.clear()
        muted = set()
        for line, wire in tuple(self._restless.items()):
            if (due := wire.advance(now, events)) is None:
                del self._restless[line]
                continue
            self._dues.append(due)
            if wire.muted:
                muted.add(line)
        if muted != self._muted:
            self._request.mute(muted)
            self._muted = muted

    def _check_levels(self, now: int) -> None:
        self._check_at = now + CHECK
        for (line, wire), level in zip(self._wires.items(), self._request.levels(), strict=True):
            if wire.doubted is None and not wire.check(not level, now):
                self._restless[line] = wire
                self._dues.append(now + self.lateness)

    def _plan(self, now: int) -> None:
        settled = now - self.lateness
        for wire in self._restless.values():
            if wire.contact.touched is not None:
                settled = min(settled, wire.contact.touched)
            elif wire.doubted is not None and not wire.contact.down:  # a press of unknown age
                settled = min(settled, self.settled)
        self.settled = max(self.settled, settled)
        if (check := self._next_check()) is not None:
            self._dues.append(check)
        self.deadline = min(self._dues, default=None)

    def _next_check(self) -> int | None:
        watched = self._held and self._check_at < max(self._held.values()) + LONG_HELD
        return self._check_at if watched else None

    def _track(self) -> None:
        for wire in self._wires.values():
            if wire.contact.down:
                self._held[wire.contact.button] = wire.contact.since
            else:
                self._held.pop(wire.contact.button, None)
