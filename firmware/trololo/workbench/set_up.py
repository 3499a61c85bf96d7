"""Set up my box: learns which pin each button is on, and which kind of panel there is.

The buttons are asked for in a fixed order, and no screen has to be read or waited for, so that it
can be done from the guide with no panel. Every free pin is an input until all of them are known.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from trololo.controls import MAX_SEATS, Button, Key, Press, Release
from trololo.devices.pins import Pins, Probe, buttons_only, inputs_on, lines_of, outputs_of
from trololo.menus.self_test import Pattern
from trololo.settings import PinMap, Settings
from trololo.stage import sounds
from trololo.stage.buttons import button_name
from trololo.stage.dialogs import watch
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND, earliest
from trololo.views.pictures import Message, Page, Picture, Text, say

Kind = Literal["ssd1306", "sh1106"]

LINES = range(28)
SERIAL_LINES = (14, 15)
BUS_LINES = {0: (0, 1), 3: (4, 5), 4: (8, 9), 5: (12, 13), 6: (22, 23)}
"""Where Raspberry Pi's overlays put the other I²C buses, unless they are told otherwise."""

PATIENCE = 60 * SECOND
PANEL_PATIENCE = 10 * SECOND
LONG_HOLD = 3 * SECOND
DOUBLE = 400 * MS
"""A second press of one button within this time is a slip, which would skip a step."""
TOLD = 4.0
"""Seconds for which the outcome is shown."""


def usable_lines(settings: Settings) -> Iterator[int]:
    """The header's pins, but for those of the panel and the serial link."""
    others = {*BUS_LINES.get(settings.panel.bus, ()), *(SERIAL_LINES if settings.serial else ())}
    reserved = {2, 3} | (others - lines_of(settings.pins))
    return (line for line in LINES if line not in reserved)


def with_outputs(learnt: PinMap, known: PinMap) -> PinMap | None:
    """The learnt buttons with the outputs of a known map, if they all are on its buttons' pins.

    A lamp stays with its button, in whichever order the seats were given.
    """
    if not outputs_of(known) or not lines_of(learnt) <= set(known.buttons.values()):
        return None
    lamp_of = dict(zip(known.seats, known.lamps, strict=False))
    lamps: list[int] = []
    for line in learnt.seats:
        if line not in lamp_of:
            break
        lamps.append(lamp_of[line])
    return replace(learnt, lamps=tuple(lamps), buzzer=known.buzzer, reset=known.reset)


class _Stopped(Exception):
    def __init__(self, why: Literal["held", "lapsed", "mismatch"]) -> None:
        self.why = why


class SetUp:
    """One run of it. With `insist` it starts again where it would otherwise give up."""

    def __init__(
        self,
        stage: Stage,
        pins: Pins,
        drive_panel_as: Callable[[Kind], None],
        insist: bool = False,
    ) -> None:
        self._stage, self._pins, self._drive_panel_as = stage, pins, drive_panel_as
        self._insist = insist
        self._in_use = pins.pinmap
        """What the box goes on with afterwards."""
        self._probe = Probe()
        self._line_of: dict[Button, int] = {}
        """By the probe's own numbering of the buttons."""
        self._learnt: dict[Button, int] = {}
        self._moved: set[int] = set()
        """The lines on which a switch was seen to move."""
        self._pressed_at: dict[int, int] = {}
        """The presses that have yet to end."""
        self._counted_at: dict[int, int] = {}
        """When each line's last whole press began."""
        self._closed_at_rest: dict[int, int | None] = {}
        """The lines that were low from the start, and when each last opened."""

    async def run(self, on_saved: Callable[[], None]) -> bool:
        """Whether new wiring was saved. `on_saved` hears of it before the panel is tried."""
        stage = self._stage
        # The press that chose this must not pass for a switch that is closed at rest.
        await stage.wait(lambda: Key.CENTRE not in stage.buttons.down, stage.now + LONG_HOLD)
        lines = [line for line in usable_lines(stage.settings) if self._pins.can_claim(line)]
        try:
            self._drive_panel_as("sh1106")  # either kind of panel shows that legibly
            self._listen(inputs_on(lines))
            if (pins := await self._learn_pins()) is None:
                return False
            self._in_use = pins
            stage.change(replace(stage.settings, pins=pins))
            self._listen(pins)  # with the panel's reset line, if there is one
            if await stage.wait_for_disk():
                on_saved()
            await self._learn_panel()
            return await self._tell_saved(pins)
        finally:
            self._drive_panel_as(stage.settings.panel.driver)
            self._give_back()

    def _listen(self, pinmap: PinMap) -> None:
        self._probe, self._line_of = Probe(), pinmap.buttons
        self._pins.rewire(pinmap, self._probe)
        self._closed_at_rest = {self._line_of[button]: None for button in self._probe.down}

    def _give_back(self) -> None:
        stage = self._stage
        if self._moved & outputs_of(stage.settings.pins):  # a button is on one of them now
            stage.change(replace(stage.settings, pins=buttons_only(stage.settings.pins)))
            self._in_use = stage.settings.pins
        self._pins.rewire(self._in_use)

    # The buttons.

    async def _learn_pins(self) -> PinMap | None:
        while True:
            self._learnt = {}
            try:
                await self._ask_for_buttons()
                await self._ask_again()
                return await self._ask_about_outputs()
            except _Stopped as stopped:
                self._stage.beep(sounds.NO)
                await watch(self._stage, _page(say(f"setup.{stopped.why}")), TOLD)
                if not self._insist or (stopped.why == "held" and not self._learnt):
                    return None
                self._probe.events.clear()

    async def _ask_for_buttons(self) -> None:
        first = Message(say("setup.title"), say("setup.middle"), hint=say("setup.not_now"))
        self._learn(Key.CENTRE, await self._press(first, None if self._insist else PATIENCE))
        while not await self._ask_for(1, say("setup.language")):
            other: Literal["ru", "en"] = "en" if self._stage.settings.language == "ru" else "ru"
            self._stage.change(replace(self._stage.settings, language=other))
        while not await self._ask_for(2, say("setup.stop")):  # no box has fewer
            self._stage.beep(sounds.NO)
        for seat in range(3, MAX_SEATS + 1):
            if not await self._ask_for(seat, say("setup.no_more")):
                break
        else:  # ● ends the seats here too, so that the order is the same for every box
            full = Message(say("setup.full"), art="people", hint=say("hint.next"))
            while await self._press(full) != self._learnt[Key.CENTRE]:
                self._stage.beep(sounds.NO)
        for key in (Key.LEFT, Key.RIGHT, Key.BACK):
            await self._ask_for(key, say("setup.none"))

    async def _ask_for(self, button: Button, hint: Text) -> bool:
        """False if the centre button answers instead."""
        body = say("setup.key" if isinstance(button, Key) else "setup.seat")
        while True:
            line = await self._press(Message(button_name(button), body, "hand", hint=hint))
            owner = next((one for one, its in self._learnt.items() if its == line), None)
            if owner is None:
                self._learn(button, line)
                return True
            if owner == Key.CENTRE:
                self._stage.beep(sounds.TICK)
                return False
            self._stage.beep(sounds.NO)
            body = say("setup.taken", other=button_name(owner))

    def _learn(self, button: Button, line: int) -> None:
        self._learnt[button] = line
        self._stage.beep(sounds.YES)

    async def _ask_again(self) -> None:
        """A stray press, or a step that was missed with no panel, must not be saved."""
        for button, line in self._learnt.items():
            again = Message(
                button_name(button), say("setup.again"), "check", hint=say("setup.stop")
            )
            if await self._press(again) != line:
                raise _Stopped("mismatch")
            self._stage.beep(sounds.YES)

    async def _ask_about_outputs(self) -> PinMap:
        """A pin on which nothing was pressed may still have a button, so only the owner can say."""
        pins = self._learnt
        seats = [line for button, line in pins.items() if isinstance(button, int)]
        learnt = replace(
            inputs_on(seats),
            centre=pins[Key.CENTRE],
            left=pins.get(Key.LEFT),
            right=pins.get(Key.RIGHT),
            back=pins.get(Key.BACK),
        )
        maps = (with_outputs(learnt, known) for known in (self._stage.settings.pins, PinMap()))
        usable = set(self._line_of.values()) - self._moved
        fitting = [one for one in maps if one and outputs_of(one) <= usable]
        if not fitting:
            return learnt
        # The usual answer, ●, is the one that drives nothing, and so is no answer at all.
        question = _page(say("setup.outputs")).with_hint(say("setup.no_yes"))
        try:
            if await self._press(question) in seats:
                return max(fitting, key=lambda one: len(one.lamps))
        except _Stopped as stopped:
            if stopped.why == "held":
                raise
        return learnt

    # The panel.

    async def _learn_panel(self) -> None:
        """Tries each kind twice. With no answer, the setting stays."""
        stage = self._stage
        if stage.panel.missing:
            return
        question = Pattern(say("check.whole_frame"), hint=say("hint.yes_no"))
        await watch(stage, _page(say("setup.panel")), TOLD)
        kinds: tuple[Kind, ...] = ("ssd1306", "sh1106") * 2
        for kind in kinds:
            self._drive_panel_as(kind)
            self._probe.events.clear()
            try:
                if await self._press(question, PANEL_PATIENCE) == self._learnt[Key.CENTRE]:
                    panel = replace(stage.settings.panel, driver=kind)
                    stage.change(replace(stage.settings, panel=panel))
                    break
            except _Stopped as stopped:
                if stopped.why == "held":
                    break
        self._drive_panel_as(stage.settings.panel.driver)

    async def _tell_saved(self, pins: PinMap) -> bool:
        stage = self._stage
        saved = await stage.wait_for_disk()
        stage.beep(sounds.FANFARE if saved else sounds.NO)
        seats, keys = len(pins.seats), len(pins.buttons) - len(pins.seats)
        found = say("setup.found", seats=seats, keys=keys, lamps=len(pins.lamps))
        done = Message(say("setup.saved"), found, "check") if saved else _page(say("setup.unsaved"))
        await watch(stage, done, TOLD)
        return saved

    # Presses.

    async def _press(self, picture: Picture, patience: int | None = PATIENCE) -> int:
        """The line of the next button that is pressed and let go."""
        stage, events = self._stage, self._probe.events
        lapses_at = None if patience is None else stage.now + patience
        stage.show(picture)
        while True:
            while events:
                if isinstance(event := events.popleft(), Press | Release):
                    line = self._line_of[event.button]
                    if self._is_inverted(line, event):
                        stage.beep(sounds.NO)
                        stage.show(_page(say("setup.closed", pin=line)).with_hint(picture.hint))
                    elif self._ends_a_press(line, event):
                        return line
            held_at = self._long_hold_at()
            due = earliest(held_at, lapses_at)
            if not await stage.wait(lambda: events, due):
                self._pressed_at.clear()  # so that letting go answers nothing
                raise _Stopped("held" if due == held_at else "lapsed")

    def _is_inverted(self, line: int, event: Press | Release) -> bool:
        """A switch on its NC tab opens when it is pressed, and closes again when it is let go."""
        if line not in self._closed_at_rest:
            return False
        self._moved.add(line)
        if isinstance(event, Release):
            self._closed_at_rest[line] = event.at
            return False
        opened_at = self._closed_at_rest[line]
        if opened_at is not None and event.at < opened_at + LONG_HOLD:
            return True
        del self._closed_at_rest[line]  # it was only held at the start, or has been mended
        return False

    def _ends_a_press(self, line: int, event: Press | Release) -> bool:
        if line in self._closed_at_rest:
            return False
        if isinstance(event, Press):
            if event.at >= self._counted_at.get(line, -DOUBLE) + DOUBLE:
                self._pressed_at[line] = event.at
            return False
        self._moved.add(line)
        if (pressed_at := self._pressed_at.pop(line, None)) is None:
            return False
        self._counted_at[line] = pressed_at
        return True

    def _long_hold_at(self) -> int | None:
        """When the centre button, or any button before that is known, will have been held long."""
        centre = self._learnt.get(Key.CENTRE)
        held = (at for line, at in self._pressed_at.items() if centre in (None, line))
        return min((at + LONG_HOLD for at in held), default=None)


def _page(body: Text) -> Page:
    return Page(say("setup.title"), body)
