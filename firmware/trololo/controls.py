"""The buttons, the people who press them, and what can happen to a button."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NewType

MAX_SEATS = 8

PersonId = NewType("PersonId", int)
"""A person's identity. It survives a rename and a change of seat, and is never used again."""
NOBODY = PersonId(0)


class Key(StrEnum):
    """A button that belongs to no seat."""

    CENTRE = "centre"
    LEFT = "left"
    RIGHT = "right"
    BACK = "back"


Button = int | Key
"""A seat's number, from 1, or a key."""


@dataclass(frozen=True)
class Press:
    """A believed press, stamped at first contact. `remote` marks one sent over the serial link."""

    button: Button
    at: int
    remote: bool = False


@dataclass(frozen=True)
class Release:
    """The button came up at `at` and has rested since. `bounce` is how long its press bounced."""

    button: Button
    at: int
    bounce: int = 0
    remote: bool = False


@dataclass(frozen=True)
class Lost:
    """The kernel dropped edges that happened at or before `at`, so no order can be trusted."""

    at: int


@dataclass(frozen=True)
class Chatter:
    """A line changes faster than any hand could move it and is set aside, or is calm again."""

    button: Button
    at: int
    aside: bool
    since: int
    """When that began. Chatter can pass for a press at first, but an earlier press stands."""


Input = Press | Release | Lost | Chatter
