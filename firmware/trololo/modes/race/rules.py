"""Mode 5, Узбагойся и беги!: five runners race, and anyone's cards push or pull any of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import Self

from trololo.modekit import (
    CARDS,
    UNKNOWN,
    Args,
    Common,
    Dealt,
    Deck,
    Event,
    Feat,
    Game,
    Moves,
    Options,
    Reshuffled,
    Verb,
    View,
    deal,
    deck_of,
    holds,
    in_order,
    leaders,
    prose,
    without,
)

HAND = 3
PATH = 7  # the cards in the path, and so the position of the finish
SHORT_START = {2: 1, 3: 2, 4: 3, 5: 4}
"""By the number of players: a fuller table has longer rounds, and more hands to pull back."""


def start_line(options: Options, players: int) -> int:
    return SHORT_START[players] if options.short else 0


def has_ratchet(options: Options) -> bool:
    return options.ratchet or options.short


def round_limit(options: Options) -> int:
    """0 for none. A short game needs none, as the ratchet brings some runner home."""
    return 0 if options.short else options.rounds


def runners_each(players: int) -> int:
    return 2 if players == 2 else 1


def step(position: int, forward: bool, floor: int) -> int:
    return position + 1 if forward else max(position - 1, floor)


class Chose(Event):
    seat: int
    runner: str


class Stepped(Event):
    """`start` and `end` are equal if the runner could go no further back."""

    seat: int
    runner: str
    forward: bool
    start: int
    end: int


class PathOpened(Event):
    number: int  # from 1 to 7
    runner: str
    end: int
    reveals = True


class Drew(Event):
    """Only `seat` sees the cards that it has drawn."""

    seat: int
    cards: str

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=UNKNOWN * len(self.cards))


class NewPath(Event):
    pass


@dataclass(frozen=True, slots=True)
class RaceView(View):
    """`positions`, `floors` and `owners` are in the order of CARDS."""

    hand: str
    positions: tuple[int, ...]
    floors: tuple[int, ...]  # how far back each runner can be pulled; 0 without the ratchet
    owners: tuple[int | None, ...]
    opened: str  # the open cards of this path
    rounds: int  # finished so far
    deck: int
    discards: str


def _turns(hand: str) -> Moves:
    return tuple(
        f"move {way}{one} {other_way}{other}"
        for one, other in dict.fromkeys(permutations(in_order(hand), 2))
        for way, other_way in product("+-", repeat=2)
        if one != other or way == other_way
    )


class Run(Game[RaceView]):
    mode = 5
    table_sizes = range(2, 6)
    verbs = (
        Verb("choose D", f" {Verb.CARD}"),
        Verb("move +P -Z", f" [+-]{Verb.CARD} [+-]{Verb.CARD}"),
    )

    def _set_up(self) -> None:
        self._deck = Deck()
        self._hands = dict.fromkeys(self._seats, "")
        self._positions = dict.fromkeys(CARDS, start_line(self.options, self.players))
        self._floors = dict(self._positions)
        self._owners: dict[str, int] = {}
        self._path = ""
        self._opened = 0
        self._rounds = 0
        self._ask_chance("shuffle", deck_of(self.options.copies - 1))

    def _moves(self, seat: int) -> Moves:
        if "move" in self._verbs:
            return _turns(self._hands[seat])
        return tuple(f"choose {runner}" for runner in CARDS if runner not in self._owners)

    def _objection(self, seat: int, verb: str, args: Args) -> str | None:
        if verb == "choose":
            owner = self._owners.get(args[0])
            return f"that runner belongs to seat {owner}" if owner else None
        one, other = args
        if not holds(self._hands[seat], one[1] + other[1]):
            return "those two cards are not in that hand"
        if one[1] == other[1] and one != other:
            return "two of one character go the same way"
        return None

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "move":
            self._move(seat, args)
        elif verb == "choose":
            self._choose(seat, args[0])
        elif self._owners:
            self._deck.renew(args[0])
            self._events.append(Reshuffled())
            if len(self._path) < PATH:
                self._lay_path()
            else:
                self._refill(seat)
        else:
            self._deck.renew(args[0])
            self._path = self._deck.draw(PATH)
            self._events.append(NewPath())
            self._ask(seat, "choose")

    def _choose(self, seat: int, runner: str) -> None:
        self._owners[runner] = seat
        self._events.append(Chose(seat, runner))
        self._turn = self._left_of(seat)
        if len(self._owners) < runners_each(self.players) * self.players:
            self._ask(self._turn, "choose")
            return
        self._hands = deal(self._deck.draw(HAND * self.players), self.players, self.first)
        self._events += [Dealt(), *(Drew(*hand) for hand in self._hands.items())]
        self._ask(self._turn, "move")

    def _move(self, seat: int, steps: Args) -> None:
        cards = steps[0][1] + steps[1][1]
        self._hands[seat] = without(self._hands[seat], cards)
        self._deck.discards += cards
        for card in steps:
            forward, runner = card[0] == "+", card[1]
            start = self._positions[runner]
            end = self._positions[runner] = step(start, forward, self._floors[runner])
            self._events.append(Stepped(seat, runner, forward, start, end))
            if end == PATH:
                self._end(leaders(self._scores()))
                return
        self._refill(seat)

    def _refill(self, seat: int) -> None:
        if drawn := self._deck.draw(HAND - len(self._hands[seat])):
            self._hands[seat] += drawn
            self._events.append(Drew(seat, drawn))
        if len(self._hands[seat]) < HAND:
            self._ask_chance("shuffle", self._deck.discards)
            return
        self._turn = self._left_of(seat)
        if self._turn == self.first:
            self._open_path_card()
        else:
            self._ask(self._turn, "move")

    def _open_path_card(self) -> None:
        runner = self._path[self._opened]
        self._opened += 1
        self._rounds += 1
        self._positions[runner] += 1
        if has_ratchet(self.options):
            self._floors[runner] += 1
        self._events.append(PathOpened(self._opened, runner, self._positions[runner]))
        if self._positions[runner] == PATH or self._rounds == round_limit(self.options):
            self._end(leaders(self._scores()))
        elif self._opened == PATH:
            self._deck.discards += self._path
            self._path, self._opened = "", 0
            self._lay_path()
        else:
            self._ask(self._turn, "move")

    def _lay_path(self) -> None:
        self._path += self._deck.draw(PATH - len(self._path))
        if len(self._path) < PATH:
            self._ask_chance("shuffle", self._deck.discards)
        else:
            self._events.append(NewPath())
            self._ask(self._turn, "move")

    def _scores(self) -> list[int]:
        scores = [0] * self.players
        for runner, seat in self._owners.items():
            scores[seat - 1] = max(scores[seat - 1], self._positions[runner])
        return scores

    def _view(self, seat: int, common: Common) -> RaceView:
        return RaceView(
            **common,
            hand=in_order(self._hands.get(seat, "")),
            positions=tuple(self._positions.values()),
            floors=tuple(self._floors.values()),
            owners=tuple(map(self._owners.get, CARDS)),
            opened=self._path[: self._opened],
            rounds=self._rounds,
            deck=len(self._deck.cards),
            discards=self._deck.discards,
        )


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case Chose(seat, runner):
            return f"Seat {seat} chooses {prose.names_of(runner)}."
        case Stepped(seat, runner, forward, start, end):
            way = "pushes" if forward else "pulls"
            where = ", who stays at" if start == end else " to"
            return f"Seat {seat} {way} {prose.names_of(runner)}{where} {end}."
        case PathOpened(number, runner, end):
            return f"Path card {number} takes {prose.names_of(runner)} to {end}."
        case NewPath():
            return "A path is laid."
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    pulls = Counter(one.seat for one in events if isinstance(one, Stepped) and one.end < one.start)
    yield from ((seat, "pull", count) for seat, count in pulls.items())
