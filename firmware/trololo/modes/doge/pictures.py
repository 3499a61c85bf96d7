"""What Доге, ко мне! shows when the box deals, besides hands."""

from dataclasses import dataclass

from trololo.views.pictures import Picture, Text


@dataclass(frozen=True)
class Draw(Picture):
    """A card on its way from `source` to `seat`: face down, unless it has made a `pair`."""

    title: Text
    seat: int
    source: int
    counts: tuple[int, int]
    """The cards in the hands of the two."""
    pair: str | None = None
