"""Mode 7, Мемория: make a face-down row match your role, from memory. Places count from 1."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import permutations
from typing import Self

from trololo.modekit import (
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
    Rolling,
    Verb,
    View,
    clockwise,
    deal,
    deck_of,
    prose,
)

LONGEST_ROW = 6
MOST_OF_ONE_ROLE = 2  # at the start only
SITS_OUT = "U"  # of a short game, so that more draws match


class Action(Enum):
    NEW_ROLE = "new role"
    SWAP = "swap"
    SWAP_TWO = "swap two"
    TRADE = "trade"


DIE_TABLE = {
    1: Action.NEW_ROLE,
    2: Action.SWAP,
    3: Action.SWAP_TWO,
    4: Action.SWAP,
    5: Action.SWAP,
    6: Action.TRADE,
}


def action_of(die: int, options: Options) -> Action:
    """In a short game nobody loses a row that is nearly made to a new role."""
    action = DIE_TABLE[die]
    return Action.SWAP if options.short and action is Action.NEW_ROLE else action


def row_size(options: Options, players: int, failed_reveals: int = 0) -> int:
    return min((3 if players == 2 or options.short else 4) + failed_reveals, LONGEST_ROW)


class _Private(Event):
    """Only `seat` sees these cards, and only now."""

    seat: int
    cards: str

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=UNKNOWN * len(self.cards))


class RowDealt(_Private):
    pass


class Drew(_Private):
    """A `swap` is due."""


class Swapped(Event):
    seat: int
    places: tuple[int, ...]  # where each drawn card went


class Traded(_Private):
    """`cards` is the one that the roller got."""

    place: int
    other: int
    other_place: int


class Lengthened(_Private):
    """After a failed reveal, one card went onto the end of the row."""


class RoleDrawn(Event):
    """At the start. A third of one role is not `kept`, and the seat draws again."""

    seat: int
    role: str
    kept: bool


class Rolled(Event):
    seat: int
    die: int
    action: Action


class NewRole(Event):
    seat: int
    role: str
    old: str
    reveals = True


class Passed(Event):
    seat: int


class Revealed(Event):
    seat: int
    row: str
    won: bool
    reveals = True


@dataclass(frozen=True, slots=True)
class MemoriaView(View):
    """No row is here, not even one's own: a card is in `last` at the moment that it is seen."""

    roles: str  # one card a seat
    sizes: tuple[int, ...]  # cards in each row
    die: int | None  # this turn's roll, once made
    drawn: str  # the cards in this seat's hand while its `swap` is due
    deck: int
    discards: int


def _swaps(size: int, cards: int) -> Moves:
    places = permutations(map(str, range(1, size + 1)), cards)
    return tuple(" ".join(["swap", *chosen]) for chosen in places)


def _trades(size: int, other: int, other_size: int) -> Moves:
    own, theirs = range(1, size + 1), range(1, other_size + 1)
    return tuple(f"trade {place} {other} {their}" for place in own for their in theirs)


class Memoria(Game[MemoriaView]):
    mode = 7
    table_sizes = range(2, 7)
    verbs = (
        Verb("roll"),
        Verb("swap 2", f"(?: {Verb.NUMBER}){{1,2}}"),
        Verb("trade 1 3 2", f"(?: {Verb.NUMBER}){{3}}"),
        Verb("pass"),
        Verb("reveal"),
    )

    def _set_up(self) -> None:
        self._deck = Deck()
        self._rows: dict[int, list[str]] = {seat: [] for seat in self._seats}
        self._roles = dict.fromkeys(self._seats, "")
        self._die: int | None = None
        self._action: Action | None = None  # what a draw is for; None after a failed reveal
        self._drawn = ""
        deck = deck_of(self.options.copies)
        self._ask_chance("shuffle", deck.replace(SITS_OUT, "") if self.options.short else deck)

    def _moves(self, seat: int) -> Moves:
        size = len(self._rows[seat])
        if "swap" in self._verbs:
            return _swaps(size, len(self._drawn))
        if "trade" in self._verbs:
            others = [(other, len(row)) for other, row in self._rows.items() if other != seat]
            return sum([_trades(size, *other) for other in others], ())
        return self._verbs

    def _objection(self, seat: int, verb: str, args: Args) -> str | None:
        if verb == "swap":
            if not len(args) == len(set(args)) == len(self._drawn):
                return "a swap names one place for each card drawn, and no place twice"
            return self._no_place(seat, args[0]) or self._no_place(seat, args[-1])
        if verb == "trade":
            if (other := int(args[1])) == seat or other not in self._seats:
                return "a trade is with another seat at the table"
            return self._no_place(seat, args[0]) or self._no_place(other, args[2])
        return None

    def _no_place(self, seat: int, place: str) -> str | None:
        size = len(self._rows[seat])
        return None if 1 <= int(place) <= size else f"seat {seat} has places 1 to {size}"

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "roll":
            self._events.append(Rolling(seat))
            self._ask_chance("die")
        elif verb == "die":
            self._roll(seat, int(args[0]))
        elif verb == "pass":
            self._events.append(Passed(seat))
            self._end_turn(seat)
        elif verb == "reveal":
            self._reveal(seat)
        elif verb == "swap":
            self._swap(seat, tuple(map(int, args)))
        elif verb == "trade":
            self._trade(seat, *map(int, args))
        elif self._roles[seat]:
            self._deck.renew(args[0])
            self._events.append(Reshuffled())
            self._draw(seat)
        else:
            self._deck.renew(args[0])
            self._deal()

    def _deal(self) -> None:
        dealt = self._deck.draw(row_size(self.options, self.players) * self.players)
        self._events.append(Dealt())
        for seat, row in deal(dealt, self.players, self.first).items():
            self._rows[seat] = list(row)
            self._events.append(RowDealt(seat, row))
        # The rows never hold so many alike that six roles cannot be found.
        for seat in clockwise(self.first, self.players):
            while not self._roles[seat]:
                role = self._deck.draw(1)
                if kept := list(self._roles.values()).count(role) < MOST_OF_ONE_ROLE:
                    self._roles[seat] = role
                else:
                    self._deck.discards += role
                self._events.append(RoleDrawn(seat, role, kept))
        self._ask(self.first, "roll", "reveal")

    def _roll(self, seat: int, die: int) -> None:
        self._die, self._action = die, action_of(die, self.options)
        self._events.append(Rolled(seat, die, self._action))
        if self._action is Action.TRADE:
            self._ask(seat, "trade")
        else:
            self._draw(seat)

    def _draw(self, seat: int) -> None:
        wanted = 2 if self._action is Action.SWAP_TWO else 1
        self._drawn += self._deck.draw(wanted - len(self._drawn))
        if len(self._drawn) < wanted:
            self._ask_chance("shuffle", self._deck.discards)
        elif self._action is Action.NEW_ROLE:
            self._events.append(NewRole(seat, self._drawn, self._roles[seat]))
            self._deck.discards += self._roles[seat]
            self._roles[seat], self._drawn = self._drawn, ""
            self._ask(seat, "pass", "reveal")
        elif self._action is None:
            self._events.append(Lengthened(seat, self._drawn))
            self._rows[seat].append(self._drawn)
            self._end_turn(seat)
        else:
            self._events.append(Drew(seat, self._drawn))
            self._ask(seat, "swap")

    def _swap(self, seat: int, places: tuple[int, ...]) -> None:
        row = self._rows[seat]
        for place, card in zip(places, self._drawn, strict=True):
            self._deck.discards += row[place - 1]
            row[place - 1] = card
        self._events.append(Swapped(seat, places))
        self._drawn = ""
        self._ask(seat, "pass", "reveal")

    def _trade(self, seat: int, place: int, other: int, other_place: int) -> None:
        own, theirs = self._rows[seat], self._rows[other]
        own[place - 1], theirs[other_place - 1] = theirs[other_place - 1], own[place - 1]
        self._events.append(Traded(seat, own[place - 1], place, other, other_place))
        self._ask(seat, "pass", "reveal")

    def _reveal(self, seat: int) -> None:
        row = "".join(self._rows[seat])
        won = row == self._roles[seat] * len(row)
        self._events.append(Revealed(seat, row, won))
        if won:
            self._end((seat,))
        elif len(row) < LONGEST_ROW:
            self._action = None
            self._draw(seat)
        else:
            self._end_turn(seat)

    def _end_turn(self, seat: int) -> None:
        self._die, self._drawn = None, ""
        self._turn = self._left_of(seat)
        self._ask(self._turn, "roll", "reveal")

    def _scores(self) -> list[int]:
        return [row.count(self._roles[seat]) for seat, row in self._rows.items()]

    def _view(self, seat: int, common: Common) -> MemoriaView:
        return MemoriaView(
            **common,
            roles="".join(self._roles.values()),
            sizes=tuple(map(len, self._rows.values())),
            die=self._die,
            drawn=self._drawn if seat in self._actors else "",
            deck=len(self._deck.cards),
            discards=len(self._deck.discards),
        )


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case RowDealt(seat, row):
            return f"Seat {seat} has {prose.names_of(row)}."
        case RoleDrawn(seat, role, kept) if kept:
            return f"Seat {seat} collects {prose.names_of(role)}."
        case Rolled(seat, die):
            return f"Seat {seat} rolls {die}."
        case NewRole(seat, role):
            return f"Seat {seat} now collects {prose.names_of(role)}."
        case Drew(seat, cards):
            return f"Seat {seat} draws {prose.names_of(cards)}."
        case Swapped(seat, places):
            return f"Seat {seat} replaces {prose.listed(f'place {place}' for place in places)}."
        case Traded(seat, got, place, other, their):
            return (
                f"Seat {seat} trades place {place} for place {their} of seat {other}, "
                f"and gets {prose.names_of(got)}."
            )
        case Revealed(seat, row, won):
            return (
                f"Seat {seat} reveals {prose.names_of(row)}: {'all' if won else 'not all'} match."
            )
        case Lengthened(seat, card):
            return f"Seat {seat} adds {prose.names_of(card)} to the row."
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    trades = Counter(one.seat for one in events if isinstance(one, Traded))
    yield from ((seat, "trade", count) for seat, count in trades.items())
