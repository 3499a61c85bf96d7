"""How far a page's clock is ahead of the box's, and how well that is known."""

import json
from collections import deque

from trololo.units import MS, US

PING, FIRST_PINGS = 250 * MS, 50 * MS
SAMPLES = 40
DRIFT = 10_000
"""Two quartz clocks part by no more than one part in this."""
GRAIN = 500 * US
"""Browsers round their clocks, some to a millisecond."""
LEAP = 3 * MS
"""A change of offset that drift does not explain."""


class Offset:
    """A ping is read after it is sent and before its answer is back, which bounds the offset.

    The tightest bound on each side comes from the quickest message each way. Whatever the network
    does, the truth is between them, so half their distance is an honest doubt.
    """

    def __init__(self) -> None:
        self._samples: deque[tuple[int, int, int]] = deque(maxlen=SAMPLES)
        self.ahead = self.doubt = 0

    def __len__(self) -> int:
        return len(self._samples)

    def measure(self, sent: int, read: int, back: int) -> None:
        """`read` is by the page's clock, and the others by the box's."""
        self._samples.append((read - back, read - sent, back))
        low = max(low - (back - at) // DRIFT for low, _, at in self._samples)
        high = min(high + (back - at) // DRIFT for _, high, at in self._samples)
        if low > high + LEAP:  # no one offset fits them all: a clock has slept
            self._samples.clear()
            self.measure(sent, read, back)
        else:
            self.ahead, self.doubt = (low + high) // 2, abs(high - low) // 2 + GRAIN


class Pings:
    """The pings to one page and their answers, with no I/O. Each ping brings the page its offset.

    A page that says nothing for `patience` counts as gone.
    """

    def __init__(self, now: int, patience: int | None = None) -> None:
        self.offset = Offset()
        self.vouched = now
        """When the last answered ping was sent. All that the page says next is later than this."""
        self.page_has: int | None = None
        """The offset that came with that ping, and so the one that the page is using."""
        self._patience, self.heard_at = patience, now
        self._unanswered: deque[tuple[int, int, int | None]] = deque(maxlen=100)
        self._count = 0

    def ping(self, now: int) -> tuple[str, int]:
        """What to send, and how long until the next."""
        self._count += 1
        ahead = self.offset.ahead if self.offset else None
        self._unanswered.append((self._count, now, ahead))
        text = json.dumps({"type": "ping", "n": self._count, "ahead": ahead and ahead / MS})
        return text, FIRST_PINGS if len(self.offset) < SAMPLES // 2 <= 100 - self._count else PING

    def pong(self, number: int, read: int, now: int) -> None:
        while self._unanswered and self._unanswered[0][0] <= number:
            count, sent, ahead = self._unanswered.popleft()
            if count == number:
                self.offset.measure(sent, read, now)
                self.vouched, self.page_has = sent, ahead

    def is_silent(self, now: int) -> bool:
        return self._patience is not None and now >= self.heard_at + self._patience
