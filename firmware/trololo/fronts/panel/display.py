"""Keeps the panel showing the newest frame, through faults, and puts it to sleep when idle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from trololo.devices.clock import Clock
from trololo.devices.oled import Glow, Oled
from trololo.errors import DeviceProblem
from trololo.fronts.panel.screen import Frame
from trololo.fronts.panel.screen.frame import upside_down
from trololo.units import MS, SECOND
from trololo.views.pictures import Picture

DIM_AFTER = 2 * 60 * SECOND
SLEEP_AFTER = 8 * 60 * SECOND
RETRY = 500 * MS
CHECK = 4 * SECOND
"""A still picture is offered again this often, for a few bytes, in case the panel has lost it."""
HUNG = 10 * SECOND
"""Far longer than any frame, even the first, which has to load the panel's driver."""


@dataclass(frozen=True)
class Showing:
    picture: Picture
    frame: Frame
    turned: bool = False

    @property
    def glass(self) -> bytes:
        """What the panel is sent. Mirrors take the frame, which is always upright."""
        return upside_down(self.frame.data) if self.turned else self.frame.data


class Display:
    """One frame is on the wire at a time. Frames that are overtaken meanwhile are never sent."""

    def __init__(
        self,
        oled: Oled,
        clock: Clock,
        shown: Callable[[Showing, int], None],
        missing: Callable[[DeviceProblem | None], None],
    ) -> None:
        self.oled = oled
        self.showing: Showing | None = None
        """What the panel was last sent, if it is there."""
        self.problem: DeviceProblem | None = None
        self.deadline: int | None = None
        self._worker = clock.worker("panel")
        self._shown, self._missing = shown, missing
        self._wanted: Showing | None = None
        self._glow = Glow.BRIGHT
        self._stale = self._busy = self._failed = False
        self._retry_at = self._stirred_at = self._sent_at = clock.now()
        self._hung_at: int | None = None
        """Set while a frame is on the wire. The worker clears it, as its report may come later."""

    @property
    def asleep(self) -> bool:
        return self._glow is Glow.OFF

    def stir(self, now: int) -> None:
        self._stirred_at = now

    def drive_as(self, kind: Literal["ssd1306", "sh1106"]) -> None:
        """Start the panel afresh as this controller, if it is now driven as the other."""
        self._stale |= kind != self.oled.kind
        self.oled.kind = kind

    def update(self, wanted: Showing, now: int, unconfirmed: bool) -> None:
        """With `unconfirmed`, somebody waits to hear that it is shown, though it may be already."""
        if wanted != self._wanted:
            self._wanted, self._stale, self._stirred_at = wanted, True, now
        glow, self.deadline = self._glow_at(now)
        self._stale |= glow is not self._glow or (unconfirmed and not self._busy)
        self._glow = glow
        check = not self.asleep and now >= self._sent_at + CHECK
        if (self._stale or check) and not self._busy and not (self.problem and self.asleep):
            if now < self._retry_at:
                self.deadline = self._retry_at
                return
            done = partial(self._sent, news=self._stale)
            self._busy, self._stale, self._hung_at = True, False, now + HUNG
            self._worker.submit(lambda: self._send(wanted, glow), done)
        elif self.deadline is not None and not self._busy:
            self.deadline = min(self.deadline, self._sent_at + CHECK)
        self._mind_the_wire(now)

    def close(self) -> None:
        self._worker.submit(self.oled.close, lambda _result, _at: None)
        self._worker.close()

    def _mind_the_wire(self, now: int) -> None:
        """Every scene waits for its picture, so a bus that never answers would freeze the box."""
        hung_at = self._hung_at
        if hung_at is None or self.problem:
            return
        if now >= hung_at:
            self.showing = None
            self._report(DeviceProblem("The panel's bus hangs. Check its wires.", "panel_lost"))
        self.deadline = hung_at  # if that is past, so that the scene hears of it at once

    def _glow_at(self, now: int) -> tuple[Glow, int | None]:
        for glow, idle in ((Glow.BRIGHT, DIM_AFTER), (Glow.DIM, SLEEP_AFTER)):
            if now < self._stirred_at + idle:
                return glow, self._stirred_at + idle
        return Glow.OFF, None

    def _send(self, showing: Showing, glow: Glow) -> Showing | Exception:
        try:
            self.oled.send(showing.glass, glow)
        except Exception as error:  # whatever it is, the loop must learn that the wire is free
            return error
        finally:
            self._hung_at = None
        return showing

    def _sent(self, result: Showing | Exception, at: int, news: bool) -> None:
        self._busy, self._sent_at = False, at
        if isinstance(result, Showing):
            self.showing, self._failed = result, False
            self._report(None)
            if news:
                self._shown(result, at)
            return
        self.showing, self._stale = None, True
        if not isinstance(result, DeviceProblem):
            self._retry_at = at + RETRY
            raise result
        if self._failed:  # one failure is a glitch, and is tried again at once
            self._retry_at = at + RETRY
            self._report(result)
        self._failed = True

    def _report(self, problem: DeviceProblem | None) -> None:
        changed = bool(problem) != bool(self.problem)
        self.problem = problem
        if changed:
            self._missing(problem)
