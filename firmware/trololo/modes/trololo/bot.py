"""Slaps what matches, and now and then sleeps through it or slaps what does not."""

from trololo.modekit import MS, Bot
from trololo.modes.trololo.pile import GESTURE_WORDS
from trololo.modes.trololo.rules import TrololoView

GESTURE = 600 * MS


class TrololoBot(Bot[TrololoView]):
    def react(self, view: TrololoView) -> int | None:
        hand = self._hand
        if view.seat not in view.playing:
            return None
        if view.card != view.word:
            return self._about(hand) if self._happens(0.008, 0.004, 0.002) else None
        if self._happens(0.05, 0.025, 0.01):
            return None
        gesture = self._about(GESTURE) if view.word in GESTURE_WORDS else 0
        return self._about(hand) + gesture
