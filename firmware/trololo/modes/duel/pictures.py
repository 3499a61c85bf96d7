"""What the panel shows in mode 1."""

from dataclasses import dataclass

from trololo.views.pictures import Picture, Text, say


@dataclass(frozen=True)
class Choice(Picture):
    """A hand of up to five cards, each with the letters of those that it beats."""

    cards: tuple[tuple[str, str], ...]
    cursor: int


@dataclass(frozen=True)
class Showdown(Picture):
    """A card for each seat: face down while `plays` is empty. Marked seats stand out."""

    seats: tuple[int, ...]
    caption: Text
    plays: str = ""
    points: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    beats: tuple[str, ...] = ()
    """In place of `points`, whom each card beats: enough to work them out."""


@dataclass(frozen=True)
class Memo(Picture):
    """Each character, with the letters of those that it beats."""

    beats: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Entering(Picture):
    """With paper cards: which did `seat` play? The cursor is on `card`, or with None on Back."""

    seat: int
    card: str | None


def takes_the_pot(seat: int, cards: int, why: str) -> Text:
    """What the voice says of it, in both ways to play."""
    takes = say("voice.takes", seats=(seat,), n=cards)
    return say("voice.verdict", takes=takes, why=say(f"duel.say.{why}"))
