"""What a mode wants printed on a memo card, apart from how that is laid out."""

from dataclasses import dataclass

from trololo.views.pictures import Text


@dataclass(frozen=True)
class MemoRow:
    """`lead` is a character's letter or some faces of the die. `cards` are drawn at the far end."""

    lead: str | tuple[int, ...]
    title: Text
    detail: Text | None = None
    cards: str = ""


@dataclass(frozen=True)
class MemoCard:
    """Up to five rows, between a title and a note."""

    title: Text
    rows: tuple[MemoRow, ...]
    note: Text
