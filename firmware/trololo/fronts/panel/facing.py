"""One question as the panel has it: a picture for all its offers, or a cursor on one of them."""

import math
from dataclasses import replace
from random import Random

from trololo.controls import Button
from trololo.stage.questions import Asked
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND, ns
from trololo.views.pictures import Item, Menu, Message, Picture, Text, say
from trololo.views.questions import Held, Offer, Stake

FIRST_TURN, EACH_TURN = 2000 * MS, 2500 * MS
TURNS = 22
"""Two pictures take turns for under a minute; then the panel is left to fall asleep."""


class Facing:
    def __init__(self, stage: Stage, asked: Asked, rng: Random) -> None:
        self._stage = stage
        self.asked, self.question = asked, asked.question
        self.hidden = self.question.private and not stage.alone
        """Others must look away from it, and listen in vain."""
        self.since: int | None = None
        """When it came into view, this time."""
        self.sudden = stage.questions.answered_at != asked.opened_at
        """It came by itself, and not because somebody asked for it."""
        self.stops = self._stops()
        """The offers that a cursor steps through."""
        self.cursor = self._start(rng)
        self._pictures: dict[int, Picture] = {}

    @property
    def centre_steps(self) -> bool:
        """With no arrows a short press steps and a long one chooses, unless a game needs that."""
        return not self.has_arrows and not self._stage.in_play and not self.question.private

    @property
    def has_arrows(self) -> bool:
        return self._stage.settings.pins.right is not None

    def bound(self, button: Button | Held) -> Offer | None:
        return next((offer for offer in self.question.choices if button in offer.buttons), None)

    def step(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.stops)

    @property
    def lamps(self) -> tuple[int, ...]:
        question = self.question
        if question.lamps is not None:
            return question.lamps
        if len(question.seats) == 1:
            return question.seats
        return self.stops[self.cursor].seats if self.stops else ()

    def picture(self) -> tuple[Picture, int | None]:
        """What to show now, and when that will change by itself."""
        turn, changes = self._turn()
        if (at := self.cursor + turn % 2) not in self._pictures:
            picture = self._hinted(self._plain(turn))
            self._pictures[at] = replace(picture, secret=self.question.owner)
        return self._counted_down(self._pictures[at], changes)

    def _counted_down(self, picture: Picture, changes: int | None) -> tuple[Picture, int | None]:
        """A choice that lapses by itself shows the seconds that are left, after its hint."""
        seconds, hint = self.question.seconds, picture.hint
        if not (seconds and hint and self.question.counts_down):
            return picture, changes
        now = self._stage.now
        ends = (now if self.asked.shown_at is None else self.asked.shown_at) + ns(seconds)
        left = max(1, math.ceil((ends - now) / SECOND))
        changes = ends - (left - 1) * SECOND if left > 1 else None
        return picture.with_hint(say("hint.left", hint=hint, n=left)), changes

    def _turn(self) -> tuple[int, int | None]:
        since = self.asked.shown_at
        if self.question.also is None or since is None:
            return 0, None
        turn = (self._stage.now - since + EACH_TURN - FIRST_TURN) // EACH_TURN
        return (0, None) if turn >= TURNS else (turn, since + FIRST_TURN + turn * EACH_TURN)

    def _plain(self, turn: int) -> Picture:
        question = self.question
        if question.picture:
            return question.also if question.also and turn % 2 else question.picture
        if not any(offer.picture for offer in self.stops):
            items = tuple(Item(offer.label, offer.detail, offer.art) for offer in self.stops)
            return Menu(question.prompt, items, self.cursor)
        offer = self.stops[self.cursor]
        return offer.picture or Message(offer.label, art=offer.art)

    def _hinted(self, picture: Picture) -> Picture:
        """A hint of the picture's own may ask for `steps`, the buttons that move the cursor."""
        if not self.stops:
            if not self.question.private:
                return picture
            return picture.with_hint(say("hand.let_go" if self.hidden else "hint.next"))
        if self.hidden and not self.has_arrows:
            return picture.with_hint(say("hand.press_again"))
        if self.centre_steps:
            return picture.with_hint(say("hint.menu_centre"))
        who = not self.question.seats and any(offer.seats for offer in self.stops)
        hint = picture.hint or say("hint.who" if who else "hint.menu")
        steps = "◀▶" if self.has_arrows else "◎"
        return picture.with_hint(Text(hint.key, (*hint.facts, ("steps", steps))))

    def _stops(self) -> list[Offer]:
        """Among pictures, an offer that has none is left to its button, if the box has that."""
        question = self.question
        if question.picture:
            return []
        if not any(offer.picture for offer in question.choices):
            return list(question.choices)
        fitted = self._stage.settings.pins.buttons.keys()
        return [one for one in question.choices if one.picture or not fitted & set(one.buttons)]

    def _start(self, rng: Random) -> int:
        """Among people a secret's cursor starts anywhere, or its clicks would tell the choice."""
        if self.question.start is not None or not (self.hidden and self.stops):
            return self.question.start or 0
        moves = [at for at, offer in enumerate(self.stops) if offer.stake is Stake.MOVE]
        return rng.choice(moves or [at for at, one in enumerate(self.stops) if not one.buttons])
