"""Things to tell people as soon as that disturbs no card, and the buttons that cause them."""

from collections import deque
from collections.abc import Callable

from trololo.controls import Button, Chatter, Key
from trololo.stage.buttons import STUCK, Buttons, button_name, naming
from trololo.units import SECOND
from trololo.views.pictures import Message, Picture, say

NAGGING = 60 * SECOND
"""A wire that chatters on and off is named no more often than this, as each notice stops play."""


class Troubles:
    def __init__(self, buttons: Buttons, announce: Callable[..., None]) -> None:
        self.notices: deque[Picture] = deque()
        self.welcome = False
        """The scene waits until the notices have been given."""
        self.patience = STUCK
        """How long a seat's button can be down for a good reason."""
        self._buttons, self._announce = buttons, announce
        self._stuck: dict[Button, int] = {}
        """Those that have been named, and since when each was down."""
        self._noisy_at: dict[Button, int] = {}

    def notify(self, notice: Picture) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def chatter(self, event: Chatter) -> None:
        button = event.button
        if not event.aside:
            self._buttons.aside.pop(button, None)
            return
        self._buttons.set_aside(button, event.since)
        if button not in self._noisy_at or event.at >= self._noisy_at[button] + NAGGING:
            self._noisy_at[button] = event.at
            self._name("noisy", button)

    def name_stuck(self, now: int) -> int | None:
        """Give notice of each button that has stayed down. Returns when to look again."""
        later = []
        for button, since in self._buttons.down.items():
            if self._stuck.get(button) == since or button in self._buttons.aside:
                continue
            if (due := self._stuck_at(button)) > now:
                later.append(due)
            else:
                self._stuck[button] = since
                self._name("stuck", button)
        return min(later, default=None)

    def is_broken(self, button: Button, now: int) -> bool:
        buttons = self._buttons
        return button in buttons.aside or (button in buttons.down and self._stuck_at(button) <= now)

    def _stuck_at(self, button: Button) -> int:
        return self._buttons.down[button] + (STUCK if isinstance(button, Key) else self.patience)

    def _name(self, trouble: str, button: Button) -> None:
        self.notify(Message(button_name(button), say(f"key.{trouble}"), art="warning"))
        self._announce(trouble, **naming(button))
