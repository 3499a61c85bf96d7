"""Mode 6, Пепе, я не вру!: lay cards face down under a name, and believe the others or not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from trololo.modekit import (
    CARDS,
    UNKNOWN,
    Args,
    Common,
    Dealt,
    Event,
    Feat,
    Form,
    Game,
    Moves,
    Options,
    Verb,
    View,
    deal,
    deck_of,
    equal_share,
    holds,
    in_order,
    prose,
    without,
)

FEWEST_TO_OPEN = 2
SHED = 5
SHORT_HAND = 5
_CLAIMS = tuple(f"claim {name}" for name in CARDS)


def hand_size(options: Options, players: int) -> int:
    return SHORT_HAND if options.short else equal_share(options.copies, players)


class Laid(Event):
    seat: int
    name: str
    cards: str
    opened: bool  # a claim on an empty table, not an add
    reveals = False  # the player knew them already

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=UNKNOWN * len(self.cards))


class Shed(Event):
    seat: int
    card: str
    reveals = True


class Doubted(Event):
    seat: int
    layer: int


class Checked(Event):
    """`shown` is the card picked, or all of a seat's last cards."""

    doubter: int
    layer: int
    name: str
    shown: str
    lie: bool
    taker: int
    taken: int
    reveals = True


@dataclass(frozen=True, slots=True)
class BluffView(View):
    hand: str
    counts: tuple[int, ...]
    name: str | None  # None on an empty table, and so is `layer`
    layer: int | None  # who laid last
    laid: int  # how many cards they laid
    pile: int
    own_in_pile: str
    shed: str  # one letter for each five that have left the game


class Bluff(Game[BluffView]):
    mode = 6
    table_sizes = range(3, 9)
    verbs = (
        Verb("claim D DDP", f" {Verb.CARD} {Verb.CARD}+"),
        Verb("add DP", f" {Verb.CARD}+"),
        Verb("doubt"),
        Verb("shed D", f" {Verb.CARD}"),
    )

    def _set_up(self) -> None:
        self._hands = dict.fromkeys(self._seats, "")
        self._name = ""
        self._pile: list[tuple[int, str]] = []  # who laid what, oldest first
        self._shed = ""
        self._ask_chance("shuffle", deck_of(self.options.copies))

    def _moves(self, seat: int) -> Moves:
        hand = self._hands[seat]
        moves: list[str | Form] = []
        if "claim" in self._verbs:
            fewest = min(FEWEST_TO_OPEN, len(hand))
            moves += [Form(claim, hand, fewest, len(hand)) for claim in _CLAIMS]
        if "add" in self._verbs:
            moves.append(Form("add", hand, 1, len(hand)))
        if "doubt" in self._verbs:
            moves.append("doubt")
        if "shed" in self._verbs:
            moves += [f"shed {card}" for card in CARDS if card * SHED in hand]
        return tuple(moves)

    def _objection(self, seat: int, verb: str, args: Args) -> str | None:
        hand = self._hands[seat]
        if verb == "shed":
            return None if args[0] * SHED in hand else f"that hand has no five of {args[0]}"
        if verb != "doubt" and not holds(hand, args[-1]):
            return "those cards are not in that hand"
        if verb == "claim" and len(args[1]) < min(FEWEST_TO_OPEN, len(hand)):
            return "a claim is two cards or more, unless only one is left"
        return None

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "claim":
            self._name = args[0]
            self._lay(seat, args[1])
        elif verb == "add":
            self._lay(seat, args[0])
        elif verb == "doubt":
            self._doubt(seat)
        elif verb == "pick":
            self._check(seat, args[0])
        elif verb == "shed":
            self._shed_five(seat, args[0])
        else:
            dealt = args[0][: hand_size(self.options, self.players) * self.players]
            hands = deal(dealt, self.players, self.first)
            self._hands = {one: in_order(hand) for one, hand in hands.items()}
            self._events.append(Dealt())
            self._ask(seat, "claim", "shed")

    def _lay(self, seat: int, cards: str) -> None:
        self._events.append(Laid(seat, self._name, cards, not self._pile))
        self._hands[seat] = without(self._hands[seat], cards)
        self._pile.append((seat, cards))
        self._turn = self._left_of(seat)
        if self._hands[seat]:
            self._ask(self._turn, "add", "doubt", "shed")
        else:
            self._ask(self._turn, "doubt")

    def _shed_five(self, seat: int, card: str) -> None:
        self._hands[seat] = without(self._hands[seat], card * SHED)
        self._shed += card
        self._events.append(Shed(seat, card))
        if self._hands[seat]:
            self._ask(seat, "add" if self._pile else "claim", "shed")
        else:
            self._end((seat,))

    def _doubt(self, seat: int) -> None:
        layer, cards = self._pile[-1]
        self._events.append(Doubted(seat, layer))
        if self._hands[layer]:
            self._ask_chance("pick", cards)
        else:
            self._check(seat, cards)

    def _check(self, doubter: int, shown: str) -> None:
        layer, _ = self._pile[-1]
        lie = shown != self._name * len(shown)
        taker = layer if lie else doubter
        pile = "".join(cards for _, cards in self._pile)
        self._events.append(Checked(doubter, layer, self._name, shown, lie, taker, len(pile)))
        self._hands[taker] = in_order(self._hands[taker] + pile)
        self._name, self._pile = "", []
        if self._hands[layer]:
            self._turn = doubter if lie else self._left_of(doubter)
            self._ask(self._turn, "claim", "shed")
        else:
            self._end((layer,))

    def _scores(self) -> list[int]:
        return [len(hand) for hand in self._hands.values()]

    def _view(self, seat: int, common: Common) -> BluffView:
        layer, laid = self._pile[-1] if self._pile else (None, "")
        return BluffView(
            **common,
            hand=self._hands.get(seat, ""),
            counts=tuple(self._scores()),
            name=self._name or None,
            layer=layer,
            laid=len(laid),
            pile=sum(len(cards) for _, cards in self._pile),
            own_in_pile=in_order(cards for by, cards in self._pile if by == seat),
            shed=self._shed,
        )


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case Laid(seat, name, cards, opened):
            does = "claims" if opened else "adds"
            said, laid = prose.names_of(name), prose.names_of(cards)
            return f"Seat {seat} {does} {len(cards)} of {said}, laying {laid}."
        case Shed(seat, card):
            return f"Seat {seat} sheds five of {prose.names_of(card)}."
        case Checked(doubter, layer, _, shown, lie, taker, taken):
            return (
                f"Seat {doubter} doubts seat {layer} and turns up {prose.names_of(shown)}: "
                f"{'a lie' if lie else 'true'}. Seat {taker} takes {prose.count_of(taken)}."
            )
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    plays = [one for one in events if isinstance(one, Laid | Checked)]
    for laid, after in pairwise(plays):
        if isinstance(laid, Laid) and not (isinstance(after, Checked) and after.lie):
            yield laid.seat, "bluff", len(laid.cards) - laid.cards.count(laid.name)
    catches = Counter(one.doubter for one in plays if isinstance(one, Checked) and one.lie)
    yield from ((seat, "catch", count) for seat, count in catches.items())
