"""What somebody who watched a simulated box has seen and heard."""

import json
from dataclasses import dataclass
from typing import Any

from trololo.box import Box
from trololo.fronts.panel.display import Showing
from trololo.stage.store import News
from trololo.units import MS
from trololo.views.pictures import Picture
from trololo_sim.rig import VirtualRig

DARK = bytes(1024)
LINGERS = 120 * MS
"""A release takes its bounce and a rest to be believed, and up to two frames to be shown."""


@dataclass(frozen=True)
class Card:
    seat: int
    word: str
    card: str | None
    """None with paper cards, which the box cannot see."""


@dataclass(frozen=True)
class Verdict:
    takers: set[int]
    why: str
    cards: int
    order: list[set[int]]
    gaps: dict[int, float]
    """Seconds after the first slap, by seat."""


class Witness:
    def __init__(self, rig: VirtualRig, box: Box, events: list[dict[str, Any]]) -> None:
        self.verdict: Verdict | None = None
        self.new_card: Card | None = None
        self.card_at: int | None = None
        self.frame_at = 0
        self.buzzes: list[int] = []
        """The times at which the buzzer came on and went off, by turns."""
        self._rig, self._box, self._events = rig, box, events
        self._glass = DARK
        self._card: Picture | None = None
        self._secret: int | None = None
        self._changed_at: dict[int, int] = {}
        self._text: tuple[str, ...] = ()
        box.listeners.append(self._hear)
        box.viewers.append(self._see)
        rig.chip.watchers.append(self._watch)

    @property
    def pixels(self) -> bytes:
        return self._glass if self._rig.panel.on else DARK

    @property
    def text(self) -> str:
        return "\n".join(self._text) if self._rig.panel.on else ""

    def check_secret(self) -> None:
        """Judged by the contact itself, and not by what the firmware believes of it."""
        if self._secret is None or self.pixels == DARK:
            return
        line = self._rig.lines[self._secret]
        up_for = self._rig.clock.now() - self._changed_at.get(line, 0)
        if self._rig.chip.level(line) and up_for > LINGERS:
            raise AssertionError(f"seat {self._secret}'s secret shows without its button")

    def _hear(self, news: News) -> None:
        event = json.loads(json.dumps(news))
        self._events.append(event)
        match event:
            case {"event": "start"}:
                self.verdict = self.new_card = self.card_at = None
            case {"event": "card" | "again", "seat": seat, "word": word, "card": card}:
                self.new_card = Card(seat, word, card)
                self._card = self._box.stage.picture
                unseen = self._box.stage.panel.shown_at is None
                self.card_at = self._rig.clock.now() if unseen else self.frame_at
            case {"event": "verdict", "takers": takers, "why": why, "cards": cards}:
                order = [set(group) for group in event["order"]]
                gaps = {gap["seat"]: gap["gap_us"] / 1e6 for gap in event["gaps"]}
                self.verdict = Verdict(set(takers), why, cards, order, gaps)

    def _see(self, showing: Showing, at: int) -> None:
        if showing.frame.clipped:
            raise AssertionError(f"text does not fit the panel: {showing.frame.clipped}")
        self.check_secret()
        self._glass, self._text, self.frame_at = self._rig.panel.visible(), showing.frame.text, at
        owner, stage = showing.picture.secret, self._box.stage
        lent = stage.game is not None and owner in stage.game.borrowing
        self._secret = None if stage.alone or owner is None else stage.panel.key if lent else owner
        self.check_secret()
        if showing.picture != self._card:
            self.new_card = None

    def _watch(self, line: int, level: bool, at: int) -> None:
        self._changed_at[line] = at
        if line == self._rig.pins.buzzer:
            self.buzzes.append(at)
