"""What a page may say to the server: one small JSON object a message."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, get_args

from trololo.controls import MAX_SEATS, Button, Key
from trololo.errors import Problem
from trololo.settings.values import Language
from trololo.units import MS

MAX_BYTES = 512
LARGEST_NUMBER = 10**12
"""Thirty years of a page's milliseconds."""

Tell = Callable[[dict[str, object]], None]
"""Sends a message to every page. Safe from any thread."""
Trouble = Literal["stuck", "noisy"]


@dataclass(frozen=True)
class Pong:
    """The page's clock read `at` as it got that ping. All its times are on that clock."""

    number: int
    at: int


@dataclass(frozen=True)
class Touch:
    button: Button
    down: bool
    at: int


@dataclass(frozen=True)
class Painted:
    frame: int
    at: int


@dataclass(frozen=True)
class Fault:
    button: Button
    trouble: Trouble
    on: bool


@dataclass(frozen=True)
class Unplug:
    on: bool


@dataclass(frozen=True)
class Speak:
    language: Language


@dataclass(frozen=True)
class Power:
    pass


@dataclass(frozen=True)
class Away:
    """The tab is out of sight, and gets no keys."""


Message = Pong | Touch | Painted | Away | Fault | Unplug | Speak | Power


def parse(text: str) -> Message:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Problem("a message must be JSON") from None
    match fields:
        case {"type": "pong", "n": int(number), "at": at}:
            return Pong(number, _time(at))
        case {"type": "touch", "button": button, "down": bool(down), "at": at}:
            return Touch(_button(button), down, _time(at))
        case {"type": "painted", "frame": int(frame), "at": at}:
            return Painted(frame, _time(at))
        case {"type": "fault", "button": button, "trouble": trouble, "on": bool(on)} if (
            trouble in get_args(Trouble)
        ):
            return Fault(_button(button), trouble, on)
        case {"type": "unplug", "on": bool(on)}:
            return Unplug(on)
        case {"type": "speak", "language": language} if language in get_args(Language):
            return Speak(language)
        case {"type": "away"}:
            return Away()
        case {"type": "power"}:
            return Power()
    raise Problem("this is no message that the page sends")


def _time(milliseconds: object) -> int:
    if isinstance(milliseconds, int | float) and 0 <= milliseconds < LARGEST_NUMBER:
        return round(milliseconds * MS)
    raise Problem("a time must be the page's milliseconds")


def _button(name: Any) -> Button:
    if type(name) is int and 1 <= name <= MAX_SEATS:
        return name
    if name in tuple(Key):
        return Key(name)
    raise Problem("there is no such button")
