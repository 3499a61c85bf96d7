"""Who is looking at a secret, while the others look away."""

from trololo.controls import Button
from trololo.stage import sounds
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.pictures import Message, say, who

TURNING_AWAY = 1500 * MS
"""A button that was down already counts as held once the others have had this long."""
PRESSED_AGAIN = 600 * MS
"""Letting go and pressing again within this steps the cursor, on a box with no arrows."""


class Looking:
    """One seat's turn with its cards, over however many questions."""

    def __init__(self, stage: Stage, seat: int, hasty: bool) -> None:
        """With `hasty`, a tap has just asked for the cards. A second must not show them yet."""
        self._stage, self.seat = stage, seat
        self.key: int | None = None
        """The button that is being held to look."""
        self._let_go_at: int | None = None
        self._asked_at = stage.now + TURNING_AWAY * hasty

    def press(self, button: Button, at: int) -> bool:
        """Returns whether it came so soon after letting go that it is meant as a step."""
        game = self._stage.game
        lent = game is not None and self.seat in game.borrowing and button in game.setup.people
        own = button == self.seat and self._stage.serves(self.seat)
        if isinstance(button, int) and (lent or own) and at >= self._asked_at:
            if game and button == self.seat:  # so it works after all
                game.borrowing.discard(self.seat)
            self.key = button
            return self._let_go_at is not None and at - self._let_go_at < PRESSED_AGAIN
        return False

    def let_go(self) -> None:
        self.key, self._let_go_at = None, self._stage.now

    def ask_to_look_away(self) -> int | None:
        """Returns when a button that is down already will count."""
        stage, seat = self._stage, self.seat
        hint = say("hint.peek_lent" if stage.game and seat in stage.game.borrowing else "hint.peek")
        prompt = Message(who(seat), say("game.look_away"), "eye", hint=hint)
        stage.panel.show(prompt, [seat])
        if not (self._holds(seat) and stage.serves(seat)) or stage.panel.shown_at is None:
            return None
        if stage.now < (due := stage.panel.shown_at + TURNING_AWAY):
            return due
        self.key = seat
        return None

    def mind_key(self) -> None:
        """A button that has come up unheard, or has stuck, shows no cards."""
        if self.key and not self._holds(self.key):
            self.let_go()

    def end(self) -> None:
        """Those who look away can only hear that it is over."""
        self._stage.beep(sounds.CALL_BACK)

    def _holds(self, button: int) -> bool:
        stage = self._stage
        return stage.buttons.holds(button) and not stage.troubles.is_broken(button, stage.now)
