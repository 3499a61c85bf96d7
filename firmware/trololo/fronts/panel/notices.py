"""Shows the box's notices, one at a time, over a question that can wait."""

from trololo.controls import Key, Press
from trololo.fronts.panel.facing import Facing
from trololo.stage import sounds
from trololo.stage.buttons import Event, Hold, Tap
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND
from trololo.views.pictures import Picture, say

LASTS = 4 * SECOND
UNREAD = 600 * MS
"""In a game, a press this soon after a notice covered a question was meant for the question."""


class Notices:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.showing: Picture | None = None
        self._since: int | None = None
        self._covers: Facing | None = None

    @property
    def deadline(self) -> int | None:
        return None if self._since is None else self._since + LASTS

    def present(self, welcome: bool, facing: Facing | None) -> bool:
        """Returns whether a scene that waits for the notices to end can go on."""
        stage, notices = self._stage, self._stage.troubles.notices
        if self.showing and (not welcome or stage.now >= (self.deadline or stage.now + 1)):
            self.dismiss()
        if welcome and notices and not self.showing:
            self.showing = notices[0].with_hint(say("hint.next"))
            self._covers = facing
            stage.beep(sounds.ALERT)
        if not self.showing:
            return stage.troubles.welcome
        stage.panel.show(self.showing)
        if self._since is None:
            self._since = stage.now if stage.panel.missing else stage.panel.shown_at
        return False

    def takes(self, event: Event) -> bool:
        if not self.showing:
            return False
        covered, since = self._covers, self._since
        unread = since is None or event.at < since + UNREAD
        if unread and covered and covered.since is not None and self._stage.in_play:
            return False
        skips = (Key.CENTRE,) if isinstance(event, Tap | Hold) else (Key.RIGHT, Key.BACK)
        fresh = since is not None and event.at >= since
        if fresh and isinstance(event, Press | Tap | Hold) and event.button in skips:
            self.dismiss()
        return True

    def dismiss(self) -> None:
        if self.showing:
            self._stage.troubles.notices.popleft()
            if self._covers:
                self._covers.since, self._covers.sudden = None, True
            self.showing = self._since = self._covers = None
