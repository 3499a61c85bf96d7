"""Makes a map in which no two parts clash, from the pins that a file names."""

from collections.abc import Collection, Mapping
from typing import Any

from trololo.settings.complaints import Refusal
from trololo.settings.keys import LAST_PIN
from trololo.settings.values import PinMap

Pins = tuple[int, ...]

BUTTONS = ("seats", "centre", "left", "right", "back")
PARTS = (*BUTTONS, "lamps", "buzzer", "reset")
"""Of two parts that ask for one pin, the earlier keeps it."""
NEEDED = ("seats", "centre")
LISTS = ("seats", "lamps")
"""The parts that have a pin for each seat."""


def settle(
    given: Mapping[str, Pins], refused: Collection[str]
) -> tuple[PinMap, dict[str, Refusal]]:
    """The map in effect, and what is wrong with each given part that clashes.

    A part that is not given, or loses a clash, gets its default pins if they are free, and is left
    out if they are not. `refused` parts have had their complaint already.
    """
    kept, faults = dict(given), dict[str, Refusal]()
    while clash := _first_clash(kept):
        part, pin, other = clash
        faults[part] = _twice(pin, other, other in kept, given)
        del kept[part]
    # Driving a pin that the file says is a button to ground would short it, so those stay off
    # limits to outputs even when that button's key was turned down.
    buttons = {pin for part in BUTTONS for pin in given.get(part, ())}
    owners = {pin: part for part, pins in kept.items() for pin in pins}
    chosen: dict[str, Pins] = {}
    for part in PARTS:
        pins = kept.get(part, _default(part))
        if part == "lamps":
            pins = pins[: len(chosen["seats"])]
        if part not in kept:
            taken = [pin for pin in pins if pin in owners]
            if taken and part not in refused and part not in faults:
                faults.setdefault(owners[taken[0]], _twice(taken[0], part, False, given))
            if taken or (part not in BUTTONS and buttons.intersection(pins)):
                pins = ()
        chosen[part] = pins
    values: dict[str, Any] = {
        part: pins if part in LISTS else next(iter(pins), None) for part, pins in chosen.items()
    }
    return PinMap(**values), faults


def _first_clash(kept: Mapping[str, Pins]) -> tuple[str, int, str] | None:
    """A part that must give way, the pin, and the part that has it."""
    owners = {pin: part for part in NEEDED if part not in kept for pin in _default(part)}
    for part in PARTS:
        for pin in kept.get(part, ()):
            if pin in owners:
                return part, pin, owners[pin]
            owners[pin] = part
    return None


def _twice(pin: int, other: str, in_file: bool, given: Mapping[str, Pins]) -> Refusal:
    used = {pin for part in PARTS for pin in given.get(part, _default(part))}
    # The serial port's pins, 14 and 15, are offered last.
    spare = [pin for pin in (*range(16, LAST_PIN + 1), *range(9, 16)) if pin not in used]
    cure = f"move one of them (GPIO {spare[0]} is free)" if spare else "move one of them"
    if other not in NEEDED:
        cure += f", or set {other} = false if the box has none"
    reason = f"GPIO {pin} is used twice: pins.{other} has it {'too' if in_file else 'by default'}"
    return Refusal(f"{reason}; {cure}", "pin_shared", pin=pin, other=f"pins.{other}")


def _default(part: str) -> Pins:
    pins = getattr(PinMap(), part)
    return pins if isinstance(pins, tuple) else (pins,)
