"""The limits that docs/develop/phones.md states."""

from dataclasses import dataclass

from trololo.units import SECOND

MESSAGE_BYTES = 256
CONNECTIONS = 160
"""Of every kind. A browser opens up to six while it loads the page."""
SOCKETS = 24
SOCKETS_AN_ADDRESS = 12
SOCKETS_FOR_SEATS = 8
"""More for phones with a token, so that no crowd keeps a player from their seat."""
UNSENT = 200
"""Messages that may wait for a page before it counts as stalled."""
SILENCE = 4 * SECOND
IDLE = 10 * SECOND
"""For how long a connection that is no socket may stay open."""


@dataclass
class Allowance:
    """Up to `burst` at once, and then `rate` a second."""

    rate: float
    burst: int
    _used: float = 0
    _at: int = 0

    def is_left(self, now: int) -> bool:
        self._used, self._at = max(0, self._used - self.rate * (now - self._at) / SECOND), now
        return self._used + 1 <= self.burst

    def take(self, now: int) -> bool:
        left = self.is_left(now)
        self._used += left
        return left


def messages() -> Allowance:
    return Allowance(rate=30, burst=100)


class Guesses:
    """Wrong codes. Each address has an allowance, and so have all together."""

    MOST_ADDRESSES = 1024

    def __init__(self) -> None:
        self._each: dict[str, Allowance] = {}
        self._all = Allowance(rate=2, burst=60)

    def may_try(self, address: str, now: int) -> bool:
        own = self._each.get(address)
        return self._all.is_left(now) and (own is None or own.is_left(now))

    def missed(self, address: str, now: int) -> None:
        if len(self._each) >= self.MOST_ADDRESSES:
            self._each.clear()
        self._each.setdefault(address, Allowance(rate=0.2, burst=5)).take(now)
        self._all.take(now)
