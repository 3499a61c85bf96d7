"""Mode 2's table: who takes the pile, and who flips next. Paper cards use it too."""

from collections.abc import Collection, Sequence
from enum import Enum
from typing import Self

from trololo.modekit import CARDS, UNKNOWN, Event, clockwise, next_seat

GESTURE_WORDS = "TZ"
Slaps = tuple[tuple[int, ...], ...]  # earliest first; the seats of one group tied


class Why(Enum):
    LAST = "last"
    MISSED = "missed"
    FALSE_SLAP = "false slap"
    FOUL = "foul"


class Taken(Event):
    """`takers` got `shares` cards each, clockwise from the seat that flipped. A share can be 0."""

    takers: tuple[int, ...]
    shares: tuple[int, ...]
    why: Why
    slaps: Slaps


def who_takes(playing: Collection[int], matched: bool, slaps: Slaps) -> tuple[set[int], Why]:
    """Who takes the pile, once at least one seat has slapped."""
    if not matched:
        return set(slaps[0]), Why.FALSE_SLAP
    if missed := set(playing).difference(*slaps):
        return missed, Why.MISSED
    return set(slaps[-1]), Why.LAST


class Table:
    """Stacks, the pile, the turn and the word. It never looks at a card, so all may be `?`.

    Each `flip` is followed by one `settle` or `foul`. `turn` and `word` belong to the open card
    until then, and to the next card afterwards. A seat plays until `retire` says otherwise.
    """

    def __init__(self, stacks: Sequence[str], first: int = 1, words: str = CARDS) -> None:
        self.stacks = dict(enumerate(stacks, 1))  # top card first
        self.pile = ""  # oldest card first
        self.turn = first
        self.word = words[0]
        self.open = False
        self.playing = tuple(self.stacks)
        self.out: tuple[int, ...] = ()  # in the order they went
        self.away: set[int] = set()  # they keep their stacks, and may come back
        self._words = words

    @classmethod
    def of_paper(cls, players: int, cards_each: int, first: int, words: str) -> Self:
        return cls([UNKNOWN * cards_each] * players, first, words)

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.stacks.values()))

    def flip(self) -> str:
        """An empty stack still gives a `?`: with paper, the count may have drifted."""
        stack = self.stacks[self.turn]
        card, self.stacks[self.turn] = stack[:1] or UNKNOWN, stack[1:]
        self.pile += card
        self.open = True
        return card

    def settle(self, matched: bool, slaps: Slaps = ()) -> Taken | None:
        """With no slap, play goes on whether the card matched or not."""
        if slaps:
            return self._give(*who_takes(self.playing, matched, slaps), slaps)
        self.open = False
        self.word = self._words[(self._words.index(self.word) + 1) % len(self._words)]
        self.turn = next_seat(self.turn, len(self.stacks), self.playing)
        return None

    def foul(self, seat: int) -> Taken:
        return self._give({seat}, Why.FOUL, ())

    def retire(self, seat: int) -> None:
        """The seat is out, whatever its count says."""
        self.stacks[seat] = ""
        self.out += (seat,)
        self.playing = tuple(other for other in self.playing if other != seat)
        if seat == self.turn and not self.open:
            self.turn = next_seat(seat, len(self.stacks), self.playing)

    def step_away(self, seat: int) -> None:
        """The table plays on without this seat for now. No card may be open."""
        self.away.add(seat)
        self.playing = tuple(other for other in self.playing if other != seat)
        if seat == self.turn:
            self.turn = next_seat(seat, len(self.stacks), self.playing)

    def come_back(self, seat: int) -> None:
        self.away.remove(seat)
        self.playing = tuple(sorted((*self.playing, seat)))

    def correct(self, seat: int, count: int) -> None:
        """Set a paper stack's count. A seat that was out and has cards is back in the game."""
        self.stacks[seat] = UNKNOWN * count
        if count and seat in self.out:
            self.out = tuple(other for other in self.out if other != seat)
            self.playing = tuple(sorted((*self.playing, seat)))

    def _give(self, seats: set[int], why: Why, slaps: Slaps) -> Taken:
        takers = [seat for seat in clockwise(self.turn, len(self.stacks)) if seat in seats]
        shares = []
        for at, seat in enumerate(takers):
            share = self.pile[at :: len(takers)]
            self.stacks[seat] += share
            shares.append(len(share))
        self.pile, self.open = "", False
        self.turn, self.word = takers[0], self._words[0]
        return Taken(tuple(takers), tuple(shares), why, slaps)
