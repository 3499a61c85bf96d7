"""The pictures that games share, from joining to the result."""

from dataclasses import dataclass, field

from trololo.views.blocks import Block, Poster, Steps
from trololo.views.pictures import Message, Picture, Text, in_a_row, say


@dataclass(frozen=True)
class HowToPlay(Message):
    """Larger screens show the `steps`, and the panel says so."""

    steps: Steps = field(kw_only=True)


@dataclass(frozen=True)
class Joining(Picture):
    """The box's `seats` buttons: taken by people, taken by bots, or free."""

    title: Text
    seats: int
    people: tuple[int, ...]
    bots: tuple[int, ...] = ()
    note: Text | None = None


@dataclass(frozen=True)
class Seating(Picture):
    """Who sits at each of up to eight seats."""

    title: Text
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Standings(Picture):
    """Up to eight people from the top down, as (name, number). `marked` counts rows from 0."""

    title: Text
    note: Text
    rows: tuple[tuple[Text, int], ...]
    marked: tuple[int, ...]
    people: tuple[int, ...] = ()
    """Whose each row is."""


@dataclass(frozen=True)
class Counts(Picture):
    """A number for each of up to eight seats, as (seat, number). Marked seats stand out."""

    title: Text
    rows: tuple[tuple[int, int], ...]
    marked: tuple[int, ...] = ()
    note: Text | None = None


@dataclass(frozen=True)
class Tally(Picture):
    """What to do now, over a number for each of up to six seats, as (seat, number)."""

    title: Text
    body: Text
    rows: tuple[tuple[int, int], ...]
    marked: tuple[int, ...] = ()


@dataclass(frozen=True)
class Hand(Picture):
    """How many `cards` there are of each character, over a `banner` that says the main thing."""

    title: Text
    cards: str
    banner: Text
    note: Text | None = None
    chosen: str = ""
    """Those of the cards that would leave the hand."""
    pointed: str | None = None
    """The character that the banner speaks of."""
    choice: bool = False
    """The banner is one of several to step through."""


@dataclass(frozen=True)
class Lineup(Picture):
    """Up to six cards, each with its seat if it has one, and perhaps a cursor."""

    title: Text
    cards: str
    seats: tuple[int | None, ...] = ()
    cursor: int | None = None
    note: Text | None = None


@dataclass(frozen=True)
class Die(Picture):
    """Big pips. While it tumbles, `tumble` counts the frames from 1 and `face` means nothing."""

    face: int | None
    tumble: int = 0
    caption: Text | None = None
    earlier: tuple[int, ...] = ()
    """The last few rolls, newest first."""
    table: tuple[Block, ...] = ()
    """What stays in view on larger screens while it rolls."""


@dataclass(frozen=True)
class Verdict(Picture):
    """Who takes the pile of `cards` cards, and why. Up to seven seats may share it."""

    takers: tuple[int, ...]
    reason: Text
    cards: int
    """0 where the box has not counted them."""
    shares: tuple[int, ...] = ()
    """How many each taker gets, if they do not share the cards evenly."""

    @property
    def takes(self) -> dict[int, int]:
        """How many cards each taker gets."""
        even = [self.cards // len(self.takers) for _ in self.takers]
        return dict(zip(self.takers, self.shares or even, strict=True))

    @property
    def aloud(self) -> Text:
        return say("voice.verdict", takes=self.who_takes, why=self.reason)

    @property
    def who_takes(self) -> Text:
        groups: dict[int, tuple[int, ...]] = {}
        for seat, share in self.takes.items():
            groups[share] = (*groups.get(share, ()), seat)
        takes = [
            say("voice.take_each" if seats[1:] else "voice.takes", seats=seats, n=share)
            for share, seats in sorted(groups.items(), reverse=True)
            if share
        ] or [say("voice.takes_pile", seats=self.takers)]
        return in_a_row(*takes, key="voice.more")


@dataclass(frozen=True)
class Order(Picture):
    """Up to eight seats as they slapped: (seat, place, nanoseconds after the first slap).

    Tied seats share a place. `absent` did not slap. Marked seats stand out.
    """

    slaps: tuple[tuple[int, int, int], ...]
    absent: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    head_starts: tuple[tuple[int, int], ...] = ()
    """What was taken off these slaps before they were judged, as (seat, nanoseconds)."""
    why_absent: tuple[Text, ...] = ()
    """For each of `absent`, what larger screens say in place of "did not slap"."""


@dataclass(frozen=True)
class Outcome(Picture):
    """The end of a game: up to eight winners, or none, and perhaps a loser."""

    winners: tuple[int, ...]
    losers: tuple[int, ...] = ()
    rows: tuple[tuple[int, int], ...] = ()
    """The final counts from the best down, as (seat, number), where they decided the game."""
    note: Text | None = None
    ending: Poster | None = None
    """This game's own last picture, for larger screens."""

    @property
    def aloud(self) -> Text:
        named = (("voice.wins", self.winners), ("voice.loses", self.losers))
        lines = [say(key, seats=seats) for key, seats in named if seats]
        return in_a_row(*lines) if lines else say("voice.no_winner")
