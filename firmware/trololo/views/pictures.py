"""What a screen says, apart from its language and from how it is drawn.

These serve every scene. Those that games share are in `game_pictures`, and a mode keeps its own
in its folder.
"""

from dataclasses import dataclass, field, replace
from typing import Self

Fact = int | float | str | tuple[int, ...] | tuple[str, ...]


@dataclass(frozen=True)
class Text:
    """The entry `key` of the word lists, and the facts that fill its gaps."""

    key: str
    facts: tuple[tuple[str, "Fact | Text"], ...] = ()


def say(key: str, /, **facts: "Fact | Text") -> Text:
    return Text(key, tuple(facts.items()))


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

    @property
    def panel_only(self) -> bool:
        """Its frame is for those at the table, and never leaves the box."""
        return self.secret is not None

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


@dataclass(frozen=True)
class Item:
    label: Text
    value: Text | None = None
    art: str | None = None
    local: bool = False
    """It is chosen on the box alone, and so is all that it leads to."""


@dataclass(frozen=True)
class Menu(Picture):
    """The item under the cursor is the big one."""

    title: Text
    items: tuple[Item, ...]
    cursor: int
