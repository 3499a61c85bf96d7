"""Plays rhythms on the loop's own deadlines, with no thread."""

from collections import deque
from collections.abc import Callable

from trololo.stage.sounds import Rhythm
from trololo.units import MS


class Buzzer:
    def __init__(self, buzz: Callable[[bool], None]) -> None:
        self.deadline: int | None = None
        self._buzz = buzz
        self._phases: deque[int] = deque()
        self._on = False

    def play(self, rhythm: Rhythm, now: int) -> None:
        """Cuts short whatever is playing."""
        self._phases, self._on, self.deadline = deque(rhythm), False, now

    def update(self, now: int) -> None:
        if self.deadline is None or now < self.deadline:
            return
        self._on = bool(self._phases) and not self._on
        self._buzz(self._on)
        self.deadline = now + self._phases.popleft() * MS if self._phases else None
