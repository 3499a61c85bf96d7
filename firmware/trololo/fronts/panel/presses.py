"""The press rules: whether a press was meant for the screen that it landed on.

Every screen goes by these, so no scene has a guard of its own. docs/develop/panel.md tells them.
"""

from trololo.controls import Button, Press
from trololo.fronts.panel.facing import Facing
from trololo.stage.buttons import Buttons, Hold, Tap
from trololo.units import MS, ns
from trololo.views.questions import Offer, Stake

DOUBLE = 400 * MS
"""A press this soon after the same button's last is hammering, not an answer."""
SUDDEN = 330 * MS
"""A choice that came up by itself is not read sooner, so a press was meant for what went before."""
LATE_SLAP = 1250 * MS
"""For this long after a race, a seat's press is one that came too late for it."""
NEVER = -DOUBLE


class PressRules:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._latest: dict[Button, int] = {}
        self._before: dict[Button, int] = {}
        """The press before the latest."""
        self._counted: dict[Button, int] = {}

    def note(self, press: Press) -> None:
        if not press.remote:
            self._before[press.button] = self._latest.get(press.button, NEVER)
            self._latest[press.button] = press.at

    def admits(self, press: Press | Tap | Hold, offer: Offer, facing: Facing) -> bool:
        """Whether the press gives this answer. A program's is never left over."""
        if press.remote:
            return True
        if offer.stake.matters and self._is_left_over(press, offer, facing):
            return False
        self._counted[press.button] = press.at
        return True

    def ready_at(self, facing: Facing, button: Button) -> int | None:
        """When a press of this button would be taken whatever the offer, if that is known."""
        if not any(offer.stake.matters for offer in facing.question.choices):
            return None
        if facing.since is None:
            return None
        return max(facing.since + _deaf(facing), self._latest.get(button, NEVER) + DOUBLE)

    def _is_left_over(self, press: Press | Tap | Hold, offer: Offer, facing: Facing) -> bool:
        if facing.since is None or press.at < facing.since + _deaf(facing):
            return True
        raced_at = self._buttons.raced_at
        if isinstance(press.button, int) and raced_at and press.at < raced_at + LATE_SLAP:
            return True
        if isinstance(press, Hold):
            return False
        # Hammering makes no move however long it lasts, but it may hurry the pictures along.
        earlier = self._before if offer.stake is Stake.MOVE else self._counted
        return press.at < earlier.get(press.button, NEVER) + DOUBLE


def _deaf(facing: Facing) -> int:
    """With nothing to choose between, an early press chooses nothing wrong."""
    question = facing.question
    choice = sum(offer.stake is Stake.MOVE for offer in question.choices) > 1
    return max(ns(question.least), SUDDEN if choice and facing.sudden else 0)
