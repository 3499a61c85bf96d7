"""Mode 3, Доге, ко мне!: draw blind from your left, drop pairs, and do not keep the one Doge."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from trololo.modekit import (
    UNKNOWN,
    Args,
    Common,
    Dealt,
    Event,
    Feat,
    Game,
    Moves,
    Options,
    Verb,
    View,
    deal,
    deck_of,
    in_order,
    next_seat,
    prose,
    without,
)

DOGE = "D"
SHORT_COPIES = 4


def deck_with_one_doge(options: Options) -> str:
    """All of it is dealt, so the first few seats may hold one card more than the others."""
    copies = SHORT_COPIES if options.short else options.copies
    return deck_of(copies).replace(DOGE, "", copies - 1)


class Drawing(Event):
    seat: int
    source: int


class Drew(Event):
    """Only the two seats know the card, unless it made a pair, which is dropped face up."""

    seat: int
    source: int
    card: str
    paired: bool

    def seen_by(self, seat: int | None) -> Self:
        known = self.paired or seat in (self.seat, self.source)
        return self if known else replace(self, card=UNKNOWN)


class WentOut(Event):
    seat: int


class LeftWithDoge(Event):
    seat: int
    pairs: str  # the cards that it dropped last


@dataclass(frozen=True, slots=True)
class DogeView(View):
    hand: str
    counts: tuple[int, ...]
    source: int  # whom the seat in turn draws from
    dropped: str  # the pairs that have left the game


class Doge(Game[DogeView]):
    mode = 3
    table_sizes = range(2, 8)
    verbs = (Verb("draw"),)

    def _set_up(self) -> None:
        self._hands = dict.fromkeys(self._seats, "")
        self._holding = list(self._seats)
        self._source = self._left_of(self.first)
        self._dropped = ""
        self._ask_chance("shuffle", deck_with_one_doge(self.options))

    def _moves(self, seat: int) -> Moves:
        return ("draw",)

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "draw":
            self._events.append(Drawing(seat, self._source))
            self._ask_chance("pick", self._hands[self._source])
        elif verb == "pick":
            self._take(seat, self._source, args[0])
            self._pass_turn(seat)
        else:
            self._hands = deal(args[0], self.players, self.first)
            self._events.append(Dealt())
            self._ask(seat, "draw")

    def _take(self, seat: int, source: int, card: str) -> None:
        hands = self._hands
        hands[source] = without(hands[source], card)
        if paired := card in hands[seat]:
            hands[seat] = without(hands[seat], card)
            self._dropped += card * 2
        else:
            hands[seat] += card
        self._events.append(Drew(seat, source, card, paired))
        for one in (source, seat):
            if not hands[one]:
                self._holding.remove(one)
                self._events.append(WentOut(one))

    def _pass_turn(self, seat: int) -> None:
        self._turn = next_seat(seat, self.players, self._holding)
        self._source = next_seat(self._turn, self.players, self._holding)
        if len(self._holding) > 1:
            self._ask(self._turn, "draw")
            return
        loser = self._turn
        pairs = in_order(without(self._hands[loser], DOGE))
        self._hands[loser] = DOGE
        self._dropped += pairs
        self._events.append(LeftWithDoge(loser, pairs))
        self._end(tuple(other for other in self._seats if other != loser), losers=(loser,))

    def _scores(self) -> list[int]:
        return [int(seat in self._losers) for seat in self._seats]

    def _view(self, seat: int, common: Common) -> DogeView:
        return DogeView(
            **common,
            hand=in_order(self._hands.get(seat, "")),
            counts=tuple(map(len, self._hands.values())),
            source=self._source,
            dropped=self._dropped,
        )


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case Drew(seat, source, card, paired):
            pair = " and drops the pair" if paired else ""
            return f"Seat {seat} draws {prose.names_of(card)} from seat {source}{pair}."
        case WentOut(seat):
            return f"Seat {seat} is out."
        case LeftWithDoge(seat):
            return f"Seat {seat} is left with the Doge, and acts the dog all next game."
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    pairs = Counter(one.seat for one in events if isinstance(one, Drew) and one.paired)
    yield from ((seat, "pairs", count) for seat, count in pairs.items())
