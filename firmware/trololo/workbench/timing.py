"""The timing test: the box presses two of its own inputs, through a jumper from one output.

The output is claimed as a lamp, and the inputs as two seats. Putting the lamp out presses both
seats at one instant, so their stamps differ only by the box's own error. The lamp is lit again as
soon as both presses are believed, and the kernel stamps that edge too. So every figure is a
difference of two kernel stamps, taken on the path that a game uses.
"""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from trololo.controls import Button, Press, Release
from trololo.devices.header import PLACES
from trololo.devices.pins import Pins, Probe, inputs_on, lines_of
from trololo.devices.system import System
from trololo.menus.self_test import Finding
from trololo.stage.dialogs import choose, read
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND, US
from trololo.views.pictures import Item, Message, Picture, Text, say
from trololo.workbench.set_up import usable_lines

EDGES = 1000
"""In each of the two runs. Half of them fall, and half rise."""
PREFERRED = (15, 0, 1)
"""The output and the inputs. The default pin map leaves these free, and no Pi boots driving 15."""
SEATS = (1, 2)
PATIENCE = SECOND // 2
MOST_LOST = 10
SLOW_LAMP = 50 * MS
"""99 lamps in 100 must be quicker than this."""
WARM_UP = 2 * SECOND


@dataclass
class Readings:
    spreads: list[int] = field(default_factory=list)
    """For each edge, how far apart its two stamps were."""
    lamps: list[int] = field(default_factory=list)
    """For each press, the time from its stamp to the lamp's."""
    lost: int = 0


def jumper_lines(stage: Stage, pins: Pins) -> list[int]:
    """The output and then the inputs, on pins that the box leaves free. There may be fewer."""
    free = set(usable_lines(stage.settings)) - lines_of(stage.settings.pins)
    in_order = dict.fromkeys(line for line in (*PREFERRED, *sorted(free)[::-1]) if line in free)
    return list(islice(filter(pins.can_claim, in_order), 3))


def jumper_words(key: str, lines: Sequence[int]) -> Text:
    """Names the pins by their places on the header, where the owner has to find them."""
    if len(lines) < 3:
        return say("timing.no_pins")
    out, first, second = (PLACES[line] for line in lines)
    return say(key, out=out, first=first, second=second)


async def ask_for_jumper(stage: Stage, pins: Pins) -> bool:
    lines, title = jumper_lines(stage, pins), say("timing.title")
    if await read(stage, title, [jumper_words("timing.jumper", lines)]) != "next" or len(lines) < 3:
        return False
    return await choose(stage, say("timing.ready"), [Item(say("timing.go"), art="play")]) == 0


async def measure(
    stage: Stage, pins: Pins, system: System | None, found: Callable[[Finding], None]
) -> None:
    lines, probe, in_use = jumper_lines(stage, pins), Probe(), pins.pinmap
    no_jumper = Finding(say("timing.title"), jumper_words("timing.no_jumper", lines), False)
    if len(lines) < 3:
        found(no_jumper)
        return
    try:
        # The output starts low. It goes high only once both inputs have followed it there.
        stage.show(Message(say("timing.title"), art="clock"))
        pins.rewire(replace(inputs_on(lines[1:]), lamps=(lines[0],)), probe)
        if not await stage.wait(lambda: len(probe.down) == len(SEATS), stage.now + PATIENCE):
            found(no_jumper)
            return
        for name, load in (("idle", None), ("busy", system)):
            with load.busy() if load else contextlib.nullcontext():
                readings = await _fire(stage, probe, say(f"timing.{name}"), counting=name == "busy")
            if not readings.lamps:
                found(no_jumper)
                return
            for finding in judge(readings, say(f"timing.{name}"), stage.settings.tie_us):
                found(finding)
    finally:
        pins.rewire(inputs_on(lines), Probe())  # a Pi goes on driving an output that is let go
        pins.rewire(in_use)


async def _fire(stage: Stage, probe: Probe, name: Text, counting: bool) -> Readings:
    """With `counting`, the panel is sent a new picture after every press."""
    readings = Readings()
    picture: Picture = Message(name, say("timing.wait"), "clock")
    stage.show(picture, [1])
    await stage.wait(lambda: False, stage.now + WARM_UP)
    while len(readings.spreads) < EDGES and readings.lost < MOST_LOST:
        probe.events.clear()
        stage.show(picture)
        falls = await _stamps(stage, probe, Press)
        if counting:
            picture = Message(name, say("timing.count", n=len(readings.spreads), of=EDGES), "clock")
        stage.show(picture, [1])
        rises = await _stamps(stage, probe, Release)
        if falls and rises:
            readings.spreads += [max(stamps) - min(stamps) for stamps in (falls, rises)]
            readings.lamps.append(min(rises) - min(falls))
        else:
            readings.lost += 1
    return readings


async def _stamps(stage: Stage, probe: Probe, kind: type[Press | Release]) -> list[int]:
    """Those of both inputs, or none if one of them does not come."""
    stamps: dict[Button, int] = {}
    until = stage.now + PATIENCE
    while len(stamps) < len(SEATS):
        if not await stage.wait(lambda: probe.events, until):
            return []
        if isinstance(event := probe.events.popleft(), kind):
            stamps[event.button] = event.at
    return list(stamps.values())


def judge(readings: Readings, name: Text, tie_us: int) -> list[Finding]:
    """Times are rounded up, so that no figure looks better than it was."""
    median, high, worst = (-(-time // US) for time in _percentiles(readings.spreads))
    spread = say("timing.spread", n=len(readings.spreads), median=median, high=high, worst=worst)
    fair = worst <= tie_us
    detail = say("timing.fair" if fair else "timing.unfair", spread=spread, tie=tie_us, worst=worst)
    findings = [Finding(say("timing.stamps", run=name), detail, fair)]
    times = _percentiles(readings.lamps)
    usual, slow, slowest = (-(-time // (10 * US)) / 100 for time in times)
    delay = say("timing.delay", median=usual, high=slow, worst=slowest)
    quick = times[1] < SLOW_LAMP
    detail = delay if quick else say("timing.slow", delay=delay)
    findings.append(Finding(say("timing.lamp", run=name), detail, quick))
    if readings.lost:
        findings.append(Finding(name, say("timing.lost", n=readings.lost), False))
    return findings


def _percentiles(times: Sequence[int]) -> list[int]:
    """The median, the 99th percentile and the worst."""
    ordered = sorted(times)
    return [ordered[-(-len(ordered) * part // 100) - 1] for part in (50, 99, 100)]
