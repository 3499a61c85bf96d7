"""What a screen says, apart from its language and from how it is drawn.

These serve every scene. Those that games share are in `game_pictures`, and a mode keeps its own
in its folder.
"""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Self

Fact = int | float | str | tuple[int, ...] | tuple[str, ...]


@dataclass(frozen=True)
class Text:
    """The entry `key` of the word lists, and the facts that fill its gaps."""

    key: str
    facts: tuple[tuple[str, "Fact | Text"], ...] = ()


def say(key: str, /, **facts: "Fact | Text") -> Text:
    return Text(key, tuple(facts.items()))


def who(seat: int | tuple[int, ...]) -> Text:
    """The name of whoever has this seat, or a list of such names."""
    return say("menu.who", seat=seat)


def plain(text: str) -> Text:
    """Somebody's own text, which is the same in every language."""
    return say("common.text", text=text)


def in_a_row(first: Text, *others: Text, key: str = "voice.both") -> Text:
    """Several spoken lines as one."""
    return say(key, first=first, second=in_a_row(*others, key=key)) if others else first


@dataclass(frozen=True)
class Picture:
    """Pictures are values: two that say the same are equal, and share a frame."""

    hint: Text | None = field(default=None, kw_only=True)
    """What the buttons do now, on the bottom line."""
    secret: int | None = field(default=None, kw_only=True)
    """The seat that alone may see this."""

    @property
    def aloud(self) -> Text | None:
        """What the voice says when this comes up, unless a beat or a question has its own line."""
        return None

    def with_hint(self, hint: Text | None) -> Self:
        return replace(self, hint=hint)


@dataclass(frozen=True)
class Blank(Picture):
    pass


@dataclass(frozen=True)
class Message(Picture):
    """One big thing, and a few words under it. `art` is a card letter or an icon's name."""

    title: Text
    body: Text | None = None
    art: str | None = None


@dataclass(frozen=True)
class Countdown(Message):
    """A message whose title is one number of a countdown."""


@dataclass(frozen=True)
class Page(Picture):
    """Page `number` of `pages` of something to read, such as a how-to-play."""

    title: Text
    body: Text
    number: int = 1
    pages: int = 1
    spoken: bool = False

    @property
    def aloud(self) -> Text | None:
        return self.body if self.spoken else None


class Access(IntEnum):
    """Who may choose something. Each level includes those above it in this list."""

    BOX = 1
    """Whoever is at the box's own buttons."""
    HOST = 2
    """The host's phone as well."""
    PLAYERS = 3
    """The phone of anybody who plays in the game that is on."""


@dataclass(frozen=True)
class Item:
    """One line of a menu."""

    label: Text
    value: Text | None = None
    art: str | None = None
    access: Access | None = None
    """Who may choose it, and answer what it goes on to ask. By default, as for its menu."""
    told: bool = True
    """Whether the table is told who chose it, if that was done on a phone."""


@dataclass(frozen=True)
class Menu(Picture):
    """The item under the cursor is the big one."""

    title: Text
    items: tuple[Item, ...]
    cursor: int


@dataclass(frozen=True)
class Invite(Picture):
    """Where phones join. `qr` is that address in rows of modules, with `#` for a dark one."""

    host: str
    code: str
    qr: tuple[str, ...]


@dataclass(frozen=True)
class Hotspot(Picture):
    """The box's own Wi-Fi. `qr` holds its name and password."""

    name: str
    password: str
    qr: tuple[str, ...]
