"""What Мемопсиходел shows."""

from dataclasses import dataclass

from trololo.views.pictures import Picture, Text

CHECKED_AT_ONCE = 5


@dataclass(frozen=True)
class Recall(Picture):
    """`seat` has so far `said` what lies under `pile`. The cursor goes on to ✓ and ↩."""

    seat: int
    pile: str
    said: str
    cursor: int


@dataclass(frozen=True)
class Check(Picture):
    """One page of a recall, over the same cards of the pile. Either may be the shorter."""

    seat: int
    said: str
    hidden: str
    page: int = 1
    pages: int = 1


@dataclass(frozen=True)
class NewCard(Picture):
    """The card that goes under `pile`; None for one that was seen before an undo."""

    card: str | None
    pile: str


@dataclass(frozen=True)
class Piles(Picture):
    """The face cards, with the token at pile `token`, counted from 0.

    It has no sizes, as how many cards a pile hides is part of what must be remembered.
    """

    title: Text
    row: str
    token: int
    deck: int | None = None
    """The cards left to deal."""
    die: int | None = None
    """The roll, which the token carries as it walks."""
    seat: int | None = None
    """Whose turn it is, where the title does not say: not every box has lamps."""
