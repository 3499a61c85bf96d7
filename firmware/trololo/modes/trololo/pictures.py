"""What the panel shows in Трололо, besides verdicts."""

from dataclasses import dataclass

from trololo.views.pictures import Picture


@dataclass(frozen=True)
class DealtCard(Picture):
    """`seat` has flipped `card` and says `word`. Between two cards there is none."""

    card: str | None
    word: str
    seat: int


@dataclass(frozen=True)
class Word(Picture):
    """With paper cards: `seat` flips and says `word`, which a table may choose to hide."""

    word: str | None
    seat: int
