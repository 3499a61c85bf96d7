"""What has been done to the buttons, and which buttons are out of order."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from trololo.controls import Button, Key, Lost, Press, Release
from trololo.stage.store import News
from trololo.units import MS, SECOND
from trololo.views.pictures import Text, say

HOLD = 700 * MS
STUCK = 4 * SECOND
BACKLOG = 256
"""Nobody may be reading, so the oldest events must be let go."""


@dataclass(frozen=True)
class Tap:
    """A button went down at `at`, and came up again soon."""

    button: Button
    at: int
    remote: bool = False


@dataclass(frozen=True)
class Hold:
    """A button went down at `at`, and has stayed down."""

    button: Button
    at: int
    remote: bool = False


Event = Press | Release | Tap | Hold


def button_name(button: Button) -> Text:
    return say(f"key.{button}") if isinstance(button, Key) else say("key.seat", seat=button)


def naming(button: Button) -> News:
    return {"key": button.value} if isinstance(button, Key) else {"seat": button}


class Buttons:
    """`down` is the pins' own record of the buttons that are held, and since when."""

    def __init__(self, down: Mapping[Button, int], lateness: int, now: int) -> None:
        self.down, self.lateness = down, lateness
        self.settled = now - lateness
        """Every press stamped before this time has been fed."""
        self.aside: dict[Button, int] = {}
        """The buttons whose wires chatter, and since when."""
        self.inbox: deque[Event] = deque(maxlen=BACKLOG)
        """For the buttons' front, or for the scene that has `borrowed` them."""
        self.borrowed = False
        self.slaps: deque[Press | Lost] = deque(maxlen=BACKLOG)
        """The seats' presses again, for a race."""
        self.touched_at = now
        self.pressed_at: dict[Button, int] = {}
        """When each button last went down."""
        self.raced_at: int | None = None
        """When the last race was decided."""
        self._undecided: dict[Button, int] = {}

    def feed(self, event: Press | Release | Lost) -> None:
        if isinstance(event, Lost):
            self.slaps.append(event)
            return
        button = event.button
        if isinstance(event, Press):
            self._undecided[button] = self.pressed_at[button] = self.touched_at = event.at
            if isinstance(button, int):
                self.slaps.append(event)
        elif (since := self._undecided.pop(button, None)) is not None:
            kind = Tap if event.at - since < HOLD else Hold
            self.inbox.append(kind(button, since, event.remote))
        if not event.remote:  # whose release is stamped ahead of the clock
            self.touched_at = max(self.touched_at, event.at)
        self.inbox.append(event)

    def set_aside(self, button: Button, since: int) -> None:
        self.aside[button] = since
        self._undecided.pop(button, None)

    def pass_time(self, now: int, settled: int) -> None:
        self.settled = settled
        for button, since in list(self._undecided.items()):
            if now >= since + HOLD:
                del self._undecided[button]
                if self.holds(button):
                    self.inbox.append(Hold(button, since))

    @property
    def deadline(self) -> int | None:
        """When a button that is down will count as held."""
        return min(self._undecided.values()) + HOLD if self._undecided else None

    @property
    def centre_undecided(self) -> bool:
        """It is down, and may yet turn out to call for the game menu."""
        return Key.CENTRE in self._undecided

    def holds(self, button: Button) -> bool:
        return button in self.down and button not in self.aside
