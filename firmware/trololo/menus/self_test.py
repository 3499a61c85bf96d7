"""The self-test, for the menu and for `trololo doctor`. Each failure names its cure.

No step waits for ever, as the button that would end it may be the one that is broken.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from trololo.controls import Button, Key, Press, Release
from trololo.stage import sounds
from trololo.stage.buttons import Event, Hold, Tap, button_name
from trololo.stage.dialogs import watch
from trololo.stage.stage import Stage
from trololo.stage.store import KeepRoster
from trololo.units import MS, SECOND
from trololo.views.pictures import Blank, Message, Page, Picture, Text, say

PATIENCE = 10 * SECOND
WORN = 10 * MS
"""The longest bounce for which a stamp is known to be exact."""
FRAME_BITS = 9 * 1026
SLOW_FRAME = 33 * MS
"""A frame takes 23 ms at 400 kHz, 37 on an idle Pi 3 whose core clock sinks, and 92 at 100 kHz."""


@dataclass(frozen=True)
class Pattern(Picture):
    """A question inside a frame round the very edge of the panel, or with none, every pixel lit."""

    question: Text | None = None


class _Stopped(Exception):
    """Somebody held the centre button."""


@dataclass(frozen=True)
class Finding:
    part: Text
    detail: Text
    """What was measured; for a failure, its cure."""
    passed: bool | None
    """None for a part that was skipped."""


async def check_all(stage: Stage, found: Callable[[Finding], None]) -> None:
    async def report(finding: Finding) -> None:
        found(finding)
        if finding.passed is False:
            stage.beep(sounds.NO)
            await watch(stage, Page(finding.part, finding.detail), 3.0)
        else:
            art = "check" if finding.passed else "question"
            await watch(stage, Message(finding.part, finding.detail, art), 0.9)

    await report(await _disk(stage))
    await report(await _bus(stage))
    try:
        await report(await _button(stage, Key.CENTRE))
        await _check_the_rest(stage, report)
    except _Stopped:
        found(Finding(say("check.title"), say("check.stopped"), False))


async def _next(stage: Stage, until: int, may_stop: bool = True) -> Event | None:
    """It is the buttons themselves that are on trial, so here they answer no question."""
    buttons = stage.buttons
    buttons.borrowed = True
    try:
        event = buttons.inbox.popleft() if await stage.wait(lambda: buttons.inbox, until) else None
    finally:
        buttons.borrowed = False
    if may_stop and isinstance(event, Hold) and event.button == Key.CENTRE:
        raise _Stopped
    return event


async def _check_the_rest(stage: Stage, report: Callable[[Finding], Awaitable[None]]) -> None:
    pins = stage.settings.pins
    fitted: list[Button] = []
    for button in pins.buttons:
        if button != Key.CENTRE:
            await report(finding := await _button(stage, button))
            if finding.passed is not None:
                fitted.append(button)
    for seat, pin in enumerate(pins.lamps, 1):
        if seat in fitted:
            await report(await _lamp(stage, seat, pin))
    if pins.buzzer is not None:
        await report(await _buzzer(stage, pins.buzzer))
    if not stage.panel.missing:
        await report(await _panel(stage))
    await report(await _speaker(stage))


async def _disk(stage: Stage) -> Finding:
    store = stage.store
    store.ask(KeepRoster(store.roster))
    await stage.wait_for_disk()
    fault = "failed" if store.writing else store.fault
    return Finding(say("check.disk"), say(f"disk.{fault}" if fault else "check.saves"), not fault)


async def _bus(stage: Stage) -> Finding:
    """Times frames in which every byte changes, which holds whatever config.txt claims."""
    for picture in (Blank(), Pattern()) * 2:
        stage.show(picture)
        await stage.shown()
    if stage.panel.missing or (took := stage.panel.frame_time) is None:
        return Finding(say("check.panel"), say("check.no_panel"), False)
    await watch(stage, Pattern(), 1.0)
    fast, khz = took < SLOW_FRAME, round(FRAME_BITS * MS / max(took, 1))
    detail = say("check.fast" if fast else "check.slow", ms=took // MS, khz=khz)
    return Finding(say("check.bus"), detail, fast)


async def _button(stage: Stage, button: Button) -> Finding:
    name, pin = button_name(button), stage.settings.pins.buttons[button]
    hint = say("check.big_one" if button == Key.CENTRE else "check.skip")
    lamps = [button] if isinstance(button, int) else []
    stage.show(Message(name, say("check.press"), "hand", hint=hint), lamps)
    since = stage.now
    # Closed before anybody was asked: a short, or the NC tab, which a press would open.
    closed = stage.buttons.down.get(button, since) + SECOND <= since
    while button not in stage.buttons.aside and (
        event := await _next(stage, since + PATIENCE, button != Key.CENTRE)
    ):
        match event:
            case _ if button in stage.buttons.aside:  # the start of chatter passes for a press
                break
            case Press(remote=True) | Release(remote=True):  # says nothing of a switch or its wire
                continue
            case Release(pressed) if pressed == button and closed:
                break
            case Tap(Key.CENTRE, at) if (
                at >= since and button != Key.CENTRE and button in stage.buttons.down
            ):
                break
            case Release(pressed, _, bounce) if pressed == button:
                detail = "check.bounce" if bounce <= WORN else "check.worn"
                return Finding(name, say(detail, ms=round(bounce / MS, 1)), bounce <= WORN)
            case Tap(Key.CENTRE, at) if at >= since and button != Key.CENTRE:
                return Finding(name, say("check.skipped"), None)
            case Press(other, at) if at >= since and other not in (button, Key.CENTRE):
                return Finding(name, say("check.swapped", other=button_name(other), pin=pin), False)
    closed |= button in stage.buttons.down
    trouble = "noisy" if button in stage.buttons.aside else "stuck" if closed else "dead"
    return Finding(name, say(f"check.{trouble}", pin=pin), False)


async def _lamp(stage: Stage, seat: int, pin: int) -> Finding:
    name = say("check.lamp", seat=seat)
    question = Message(name, say("check.alone_lit"), "question")
    return await _ask(stage, name, question, say("check.dark", pin=pin), [seat])


async def _buzzer(stage: Stage, pin: int) -> Finding:
    stage.beep(sounds.ALERT, always=True)
    name = say("check.buzzer")
    question = Message(name, say("check.heard"), "sound")
    return await _ask(stage, name, question, say("check.silent", pin=pin), [])


async def _speaker(stage: Stage) -> Finding:
    name = say("check.speaker")
    if stage.speaker == "absent":
        return Finding(name, say("check.no_speaker"), None)
    if stage.speaker == "faulty":
        return Finding(name, say("check.bad_speaker"), False)
    stage.try_speaker(say("voice.test"))
    return await _ask(
        stage, name, Message(name, say("check.heard"), "shout"), say("check.mute"), []
    )


async def _panel(stage: Stage) -> Finding:
    question = Pattern(say("check.whole_frame"))
    return await _ask(stage, say("check.panel"), question, say("check.look_alike"), [])


async def _ask(
    stage: Stage, part: Text, question: Picture, cure: Text, lamps: list[int]
) -> Finding:
    stage.show(replace(question, hint=say("hint.yes_no")), lamps)
    since = stage.now
    while event := await _next(stage, since + PATIENCE):
        if event.at >= since and isinstance(event, Tap) and event.button == Key.CENTRE:
            return Finding(part, say("check.works"), True)
        if event.at >= since and isinstance(event, Press) and isinstance(event.button, int):
            return Finding(part, cure, False)
    return Finding(part, say("check.no_answer"), False)
