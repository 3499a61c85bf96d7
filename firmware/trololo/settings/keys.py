"""How a key of the settings file is declared: `Setting`, and the checks that it can have."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeGuard, TypeVar

from trololo.controls import MAX_SEATS
from trololo.engine.options import Options
from trololo.errors import Problem
from trololo.settings.complaints import PartlyRefused, Refusal, excerpt
from trololo.settings.statements import KeyPath, literal

T = TypeVar("T")

NAME_LENGTH = 12
PORT_LENGTH = 255
LAST_PIN = 27
I2C_PINS = (2, 3)
LAST_PULLED_UP = 8


@dataclass(frozen=True)
class Check:
    """The values that a setting may have."""

    values: str
    """In English, for the template and the manual."""
    read: Callable[[object], object]
    """Turns a TOML value into the setting's value, or raises a Refusal."""
    choices: tuple[object, ...] | range = ()
    """Every value, if they can be listed."""
    unit: str = "menu.number"
    """The words that show a number `n` in a menu."""

    def allows(self, *values: object) -> bool:
        try:
            return all(self.read(value) == value for value in values)
        except Refusal:
            return False


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One key of the settings file. Its value in effect is `settings[setting]`."""

    key: str
    """Such as `pace`, or `pig.goal` for `goal` in the table `[pig]`."""
    default: T = field(hash=False)
    check: Check
    about: str
    """What it means, in English. This is its comment in the template."""
    _: KW_ONLY
    icon: str = ""
    """Its picture in a menu. A setting with none is changed only in the file."""
    choices: tuple[T, ...] = ()
    """What a menu offers, if not every value that the check allows."""
    label: str = ""
    """The words that name it in a menu. By default these have the same key as the setting."""
    title: str = ""
    """The words above its choices, if not the label."""

    @property
    def path(self) -> KeyPath:
        return tuple(self.key.split("."))


def one_of(*choices: str | int) -> Check:
    spelt = [literal(choice) for choice in choices]
    wanted = " or ".join([", ".join(spelt[:-1]), spelt[-1]] if len(spelt) > 1 else spelt)

    def read(value: object) -> object:
        for choice in choices:
            if _folded(value) == _folded(choice) and (type(value) is bool) == (
                type(choice) is bool
            ):
                return choice
        raise _refusal(value, wanted, "choice", choices=", ".join(spelt))

    return Check(wanted, read, choices)


FLAG = one_of(True, False)


def whole(low: int, high: int) -> Check:
    def read(value: object) -> int:
        if _is_number(value) and low <= value <= high and value == int(value):
            return int(value)
        raise _refusal(value, f"a whole number from {low} to {high}", "whole", low=low, high=high)

    return Check(f"{low} to {high}", read, range(low, high + 1))


def seconds(low: float, high: int, or_zero: bool = False) -> Check:
    zero = "0, or " if or_zero else ""

    def read(value: object) -> float:
        if _is_number(value) and (low <= value <= high or (or_zero and value == 0)):
            return abs(float(value))
        wanted = f"{zero}a number of seconds from {low} to {high}"
        raise _refusal(value, wanted, "seconds", low=str(low), high=high)

    return Check(f"{zero}{low} to {high}", read, unit="settings.seconds")


def _names(value: object) -> tuple[str, ...]:
    wanted = f'a list of up to {MAX_SEATS} names, such as ["Маша", "Ёжик"]'
    no_list = _refusal(value, wanted, "names", most=MAX_SEATS)
    if not isinstance(value, list):
        raise no_list
    names, refusals = [], [no_list] if len(value) > MAX_SEATS else []
    for seat, name in enumerate(value[:MAX_SEATS], 1):
        try:
            names.append(_name(seat, name))
        except Refusal as bad:
            names.append("")
            refusals.append(bad)
    if refusals:
        raise PartlyRefused(tuple(names), refusals)
    return tuple(names)


def without_accents(name: str) -> str:
    """Drops the marks that are no part of a letter, such as the stress mark in Ма́ша.

    A Mac may write Ё as Е and a mark, so such pairs are joined first.
    """
    return "".join(c for c in unicodedata.normalize("NFC", name) if unicodedata.category(c) != "Mn")


def _name(seat: int, value: object) -> str:
    """An empty name leaves the seat with none."""
    name = without_accents(value).strip() if isinstance(value, str) else None
    if name is not None and len(name) <= NAME_LENGTH:
        return name
    wanted = f"a name of 1 to {NAME_LENGTH} characters in quotes for seat {seat}"
    raise _refusal(value, wanted, "name", seat=seat, most=NAME_LENGTH)


def _seats(value: object) -> tuple[int, ...]:
    if isinstance(value, list) and all(type(s) is int and 1 <= s <= MAX_SEATS for s in value):
        return tuple(sorted(set(value)))
    wanted = f"a list of seats from 1 to {MAX_SEATS}, such as [5, 6, 7, 8]"
    raise _refusal(value, wanted, "seats", most=MAX_SEATS)


def _port(value: object) -> str:
    if value is False:
        return ""
    if isinstance(value, str) and len(value) <= PORT_LENGTH and value.isprintable():
        return value.strip()
    raise _refusal(value, 'a port in quotes, such as "/dev/serial0", or "" for none', "port")


NAMES = Check(f"up to {MAX_SEATS} names of up to {NAME_LENGTH} characters", _names)
SEATS = Check(f"a list of seats, 1 to {MAX_SEATS}", _seats)
PORT = Check("a device path or a pyserial URL", _port)


def option(name: str, wanted: str) -> Check:
    """For a field of `Options`, which does its own checking. Letter case is forgiven."""

    def read(value: object) -> object:
        given: dict[str, Any] = {name: _upper(value)}
        try:
            return getattr(Options(**given), name)
        except Problem:
            raise _refusal(value, wanted, name) from None

    return Check(wanted, read)


def pins(fewest: int | None = None, *, output: bool = False, needed: bool = False) -> Check:
    """One pin or, with `fewest`, a list. It always reads as a tuple, which is empty for `false`."""
    low = LAST_PULLED_UP + 1 if output else 0

    def read(value: object) -> tuple[int, ...]:
        if value is False and not needed:
            return ()
        if fewest is None:
            return (_pin(value, low),)
        if not isinstance(value, list) or not fewest <= len(value) <= MAX_SEATS:
            wanted = f"a list of {fewest} to {MAX_SEATS} pins, such as [19, 20, 21]"
            raise _refusal(value, wanted, "pins", fewest=fewest, most=MAX_SEATS)
        found = tuple(_pin(pin, low) for pin in value)
        for pin in found:
            if found.count(pin) > 1:
                reason = f"GPIO {pin} is used twice; give each seat its own"
                raise Refusal(reason, "pin_twice", pin=pin)
        return found

    several = "" if fewest is None else f"{fewest} to {MAX_SEATS} pins, each "
    return Check(f"{several}{low} to {LAST_PIN}{'' if needed else ', or false'}", read)


def _pin(pin: object, low: int) -> int:
    if type(pin) is not int or not 0 <= pin <= LAST_PIN:
        wanted = f"a GPIO (BCM) number from 0 to {LAST_PIN}, not its place on the header"
        raise _refusal(pin, wanted, "pin", last=LAST_PIN)
    if pin in I2C_PINS:
        raise Refusal(f"GPIO {pin} is the panel's I2C bus; use another pin", "pin_i2c", pin=pin)
    if pin < low:
        cause = f"GPIO {pin} is pulled up during boot, which would switch it on"
        raise Refusal(f"{cause}; use {low} or higher", "pin_pulled_up", pin=pin)
    return pin


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _upper(value: object) -> object:
    if isinstance(value, dict):
        return {key.upper(): _upper(inner) for key, inner in value.items()}
    return value.strip().upper() if isinstance(value, str) else value


def _refusal(value: object, wanted: str, kind: str, **facts: int | str) -> Refusal:
    looks_right = isinstance(value, str) and re.fullmatch(r"(?i)[\d.]+|true|false", value)
    fault = "is in quotes, which makes it text" if looks_right else "will not do"
    return Refusal(f"{excerpt(literal(value))} {fault}; use {wanted}", kind, **facts)
