"""Puts the first open question on the panel, and turns presses into its answer."""

from random import Random

from trololo.controls import Button, Key, Press, Release
from trololo.fronts.panel.facing import Facing
from trololo.fronts.panel.looking import PRESSED_AGAIN, Looking
from trololo.fronts.panel.notices import Notices
from trololo.fronts.panel.presses import PressRules
from trololo.stage import sounds
from trololo.stage.buttons import Event, Hold, Tap
from trololo.stage.questions import Answer
from trololo.stage.stage import Stage
from trololo.units import MS, earliest
from trololo.views.pictures import Message, Text, say, who
from trololo.views.questions import MORE, Held, Offer, Stake

LONG_ENOUGH = 700 * MS
"""Letting go of a secret sooner than this is a slip, and not the end of the look."""
ONLY_LOOK = 1000 * MS
"""The same, for a secret that is shown once."""
_STEPS: dict[Button, int] = {Key.LEFT: -1, Key.RIGHT: 1}


class PanelFront:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._rng = Random(stage.chance.getrandbits(64))
        self._notices = Notices(stage)
        self.rules = PressRules(stage.buttons)
        self.facing: Facing | None = None
        self.looking: Looking | None = None
        self.deadline: int | None = None
        self._cursor: int | None = None
        """Where it is to stay, after an edit."""

    def attend(self) -> bool:
        """Deal with what has been asked and pressed. True if the scene has something to hear."""
        buttons = self._stage.buttons
        self._face()
        news = self._note_shown()
        while buttons.inbox and (self.facing or not buttons.borrowed):
            if self._take(buttons.inbox.popleft()):
                return True
        news |= self._present()
        return self._note_shown() or news

    def hears_asleep(self, button: Button) -> bool:
        """A press that wakes the box counts only if it is a player's own, and makes no move yet."""
        offer = self.facing.bound(button) if self.facing and self._stage.in_play else None
        return offer is not None and offer.seats == (button,) and MORE in offer.value

    @property
    def caption(self) -> Text | None:
        """What covers the panel's bottom line: who did something on a phone, or who is awaited."""
        stage, told = self._stage, self._stage.party.caption
        if told and stage.now < told[1]:
            return told[0]
        shown = not self.facing.asked.urgent if self.facing else stage.race is not None
        shown &= not stage.panel.picture.secret
        return (
            say("absent.caption", seat=stage.waiting_for) if shown and stage.waiting_for else None
        )

    def _face(self) -> None:
        stage = self._stage
        waiting = [*stage.questions.urgent, *stage.questions.open]
        asked = next((one for one in waiting if not stage.is_off_panel(one.question.owner)), None)
        if waiting and not asked:
            self._show_who_is_busy(tuple(one.question.seats[0] for one in waiting))
        if asked is (self.facing and self.facing.asked):
            return
        self.facing = facing = Facing(stage, asked, self._rng) if asked else None
        if facing and self._cursor is not None and not facing.sudden:
            facing.cursor = self._cursor
        self._cursor = None
        seat = facing.question.owner if facing and facing.hidden else None
        if self.looking and self.looking.seat != seat:
            self.looking.end()
            self.looking = None
        if seat and not self.looking:
            asked_by_a_tap = facing and not facing.sudden and stage.in_play
            hasty = (
                asked_by_a_tap and stage.now < stage.buttons.pressed_at.get(seat, 0) + PRESSED_AGAIN
            )
            self.looking = Looking(stage, seat, bool(hasty))

    def _show_who_is_busy(self, seats: tuple[int, ...]) -> None:
        """Every open question is a secret on somebody's phone."""
        picture = Message(who(seats), say("phones.choosing"), "eye")
        if gone := self._stage.waiting_for:
            picture = Message(say("absent.waiting", seat=gone), art="clock")
        elif seats[1:]:
            picture = Message(say("phones.all_choosing"))
        self._stage.panel.show(picture, seats)

    # What the panel shows.

    def _present(self) -> bool:
        stage, facing, looking = self._stage, self.facing, self.looking
        if looking:
            looking.mind_key()
        waits = facing is not None and facing.question.seconds is None
        waits &= stage.race is None or stage.race.endless
        stuck_at = stage.troubles.name_stuck(stage.now) if waits else None
        calm = waits and not (looking and looking.key)
        ended = self._notices.present(calm or stage.troubles.welcome, facing)
        due = self._notices.deadline
        if facing and not self._notices.showing:
            due = self._show(facing)
        self.deadline = earliest(stuck_at, due)
        return ended

    def _show(self, facing: Facing) -> int | None:
        looking = self.looking
        if looking and not looking.key:
            facing.since, due = None, looking.ask_to_look_away()
            if not looking.key:
                return due
            facing.sudden = True
        picture, changes = facing.picture()
        self._stage.panel.show(picture, facing.lamps, looking.key if looking else None)
        return changes

    def _note_shown(self) -> bool:
        stage, facing = self._stage, self.facing
        if not facing or facing.since is not None or stage.panel.picture != facing.picture()[0]:
            return False
        facing.since = stage.panel.shown_at
        if facing.since is None and stage.panel.missing and stage.goes_on_blind:
            facing.since = stage.now
        if facing.since is None or facing.asked.shown_at is not None:
            return False
        facing.asked.shown_at = facing.since
        return True

    # What presses do.

    def _take(self, event: Event) -> bool:
        stage, facing = self._stage, self.facing
        if isinstance(event, Press):
            self.rules.note(event)
        if stage.in_play and self._calls_for_menu(event):
            stage.break_in()
            return True
        if self._notices.takes(event) or not facing:
            return False
        if stage.panel.missing and not stage.goes_on_blind:
            return False
        if self.looking and event.button == self.looking.key and isinstance(event, Release):
            return self._let_go(self.looking, facing, event.at)
        if isinstance(event, Release):
            return False
        if self.looking and not self.looking.key:
            return self._look(self.looking, facing, event)
        offer = self._bound(facing, event) or self._steer(facing, event)
        return offer is not None and self._answer(facing, offer, event)

    def _calls_for_menu(self, event: Event) -> bool:
        if isinstance(event, Hold):
            return event.button == Key.CENTRE
        facing, looking = self.facing, self.looking
        taken = facing and facing.bound(Key.BACK) and not (looking and not looking.key)
        return isinstance(event, Press) and event.button == Key.BACK and not taken

    def _look(self, looking: Looking, facing: Facing, event: Press | Tap | Hold) -> bool:
        """A look that was asked for in the game menu can be given up, as any page there can."""
        out = Key.BACK if isinstance(event, Press) else Key.CENTRE
        if event.button == out and not self._stage.in_play and not facing.stops:
            return self._give(facing, facing.question.choices[0])
        if not isinstance(event, Press) or event.remote:
            return False
        again = looking.press(event.button, event.at)
        if looking.key:
            facing.sudden = False
        if again and facing.stops and not facing.has_arrows and facing.asked.shown_at is not None:
            facing.step(1)
        return False

    def _let_go(self, looking: Looking, facing: Facing, at: int) -> bool:
        looking.let_go()
        enough = ONLY_LOOK if facing.question.least else LONG_ENOUGH
        if facing.stops or facing.since is None or at < facing.since + enough:
            return False
        return self._give(facing, facing.question.choices[0])

    def _bound(self, facing: Facing, event: Press | Tap | Hold) -> Offer | None:
        """A button answers as it goes down, unless it must first be told from a long press."""
        button = event.button
        if isinstance(event, Hold):
            out = button == Key.CENTRE and not facing.stops
            return facing.bound(Key.BACK if out else Held(button))
        if isinstance(event, Tap) != (button == Key.CENTRE or bool(facing.bound(Held(button)))):
            return None
        return facing.bound(button) or self._for_the_broken(facing, button)

    def _for_the_broken(self, facing: Facing, button: Button) -> Offer | None:
        """Anyone may give the one answer that belongs to buttons which are out of order."""
        stage = self._stage
        if facing.stops or not (stage.game and button in stage.game.setup.people):
            return None
        owned = [offer for offer in facing.question.offers if offer.seats]
        if len(owned) == 1 and all(stage.troubles.is_broken(s, stage.now) for s in owned[0].seats):
            return owned[0]
        return None

    def _steer(self, facing: Facing, event: Press | Tap | Hold) -> Offer | None:
        """A seat's button steps too, so no box is ever short of arrows."""
        if not facing.stops:
            return None
        button = event.button
        if button == Key.CENTRE:
            if isinstance(event, Press):
                return None
            if isinstance(event, Hold) or not facing.centre_steps:
                return facing.stops[facing.cursor]
        elif not isinstance(event, Press) or not self._may_step(facing, button):
            return None
        facing.step(_STEPS.get(button, 1))
        self._tick(facing)
        return None

    def _may_step(self, facing: Facing, button: Button) -> bool:
        """Another seat's button steps only in the open, and for one that is out of order."""
        stage, seats = self._stage, facing.question.seats
        if isinstance(button, Key):
            return button in _STEPS
        if not seats or button in seats:
            return not facing.asked.urgent  # hands that were slapping must not move that cursor
        return not facing.hidden and stage.troubles.is_broken(seats[0], stage.now)

    def _answer(self, facing: Facing, offer: Offer, event: Press | Tap | Hold) -> bool:
        if not self.rules.admits(event, offer, facing):
            return False
        if facing.stops:
            self._tick(facing)
        return self._give(facing, offer)

    def _give(self, facing: Facing, offer: Offer) -> bool:
        self._notices.dismiss()
        self._cursor = facing.cursor if offer.stake is Stake.EDIT else None
        self._stage.questions.answer(Answer(facing.asked.id, None, offer.value), self._stage.now)
        return True

    def _tick(self, facing: Facing) -> None:
        """Those who look away still listen, and could count the steps through a secret."""
        if not facing.hidden:
            self._stage.beep(sounds.TICK)
