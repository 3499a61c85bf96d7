"""Mode 1, Кто кого?: all play a card at once, and the memo says who beats whom."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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
    Verb,
    View,
    deal,
    deck_of,
    in_order,
    leaders,
    prose,
    without,
)

HAND = 5
SHORT_DRAWS = 5


def deck_size(options: Options, players: int) -> int:
    """The cards left to draw once the hands are dealt. A short game sets the others aside."""
    if options.short:
        return SHORT_DRAWS * players
    return len(deck_of(options.copies)) - HAND * players


def points(plays: str, beats: Mapping[str, str]) -> tuple[int, ...]:
    """For each card played, the number of cards on the table that it beats."""
    return tuple(sum(map(plays.count, beats[card])) for card in plays)


def who_wins(plays: str, beats: Mapping[str, str]) -> tuple[int, ...]:
    """`plays` has one card a seat. One seat wins; several race to shout; none, if all are level."""
    return _highest(points(plays, beats))


def _highest(scored: tuple[int, ...]) -> tuple[int, ...]:
    highest = leaders(scored)
    return () if len(highest) == len(scored) else highest


class Played(Event):
    seat: int
    card: str
    reveals = False  # the player knew it already

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=UNKNOWN)


class Revealed(Event):
    plays: str  # one card a seat
    points: tuple[int, ...]
    highest: tuple[int, ...]  # as `who_wins` gives them
    reveals = True


class TookPot(Event):
    seat: int
    cards: int
    shouted: bool


class Refilled(Event):
    pass


@dataclass(frozen=True, slots=True)
class DuelView(View):
    """All play at once, so `actors` tells who has yet to play or may shout, and `turn` nothing."""

    hand: str
    played: str | None  # this seat's card, while it is face down
    shown: str  # everyone's cards, while a shout is due
    pot: str  # face up, with `shown` at its end
    counts: tuple[int, ...]  # cards in hand
    won: tuple[int, ...]
    deck: int


def _plays(hand: str) -> Moves:
    return tuple(f"play {card}" for card in CARDS if card in hand)


class Duel(Game[DuelView]):
    mode = 1
    table_sizes = range(2, 5)
    verbs = (Verb("play D", f" {Verb.CARD}"), Verb("shout"))

    def _set_up(self) -> None:
        self._deck = Deck()
        self._hands = dict.fromkeys(self._seats, "")
        self._won = dict.fromkeys(self._seats, 0)
        self._played: dict[int, str] = {}
        self._pot = ""
        self._ask_chance("shuffle", deck_of(self.options.copies))

    def _moves(self, seat: int) -> Moves:
        return ("shout",) if "shout" in self._verbs else _plays(self._hands[seat])

    def _objection(self, seat: int, verb: str, args: Args) -> str | None:
        if verb == "play" and args[0] not in self._hands[seat]:
            return f"there is no {args[0]} in that hand"
        return None

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "play":
            self._hands[seat] = without(self._hands[seat], args[0])
            self._played[seat] = args[0]
            self._events.append(Played(seat, args[0]))
            if len(self._played) == self.players:
                self._reveal()
        elif verb == "shout":
            self._take_pot(seat, shouted=True)
        else:
            used = HAND * self.players + deck_size(self.options, self.players)
            self._deck.renew(args[0][:used])
            self._refill(Dealt())

    def _reveal(self) -> None:
        plays = "".join(map(self._played.pop, self._seats))
        scored = points(plays, self.options.beats)
        highest = _highest(scored)
        self._pot += plays
        self._events.append(Revealed(plays, scored, highest))
        if len(highest) == 1:
            self._take_pot(highest[0], shouted=False)
        elif highest:
            for seat in highest:
                self._ask(seat, "shout")
        elif self._hands[self.first]:
            self._all_play()
        else:
            self._refill(Refilled())

    def _take_pot(self, seat: int, shouted: bool) -> None:
        self._events.append(TookPot(seat, len(self._pot), shouted))
        self._won[seat] += len(self._pot)
        self._pot = ""
        self._refill(Refilled())

    def _refill(self, event: Event) -> None:
        short = HAND - len(self._hands[self.first])  # every hand is the same size
        drawn = self._deck.draw(short * self.players)
        for seat, cards in deal(drawn, self.players, self.first).items():
            self._hands[seat] += cards
        self._events.append(event)
        if self._deck.cards:
            self._all_play()
        else:
            self._end(leaders(self._scores()))

    def _all_play(self) -> None:
        for seat in self._seats:
            self._ask(seat, "play")

    def _scores(self) -> list[int]:
        return list(self._won.values())

    def _view(self, seat: int, common: Common) -> DuelView:
        return DuelView(
            **common,
            hand=in_order(self._hands.get(seat, "")),
            played=self._played.get(seat),
            shown=self._pot[-self.players :] if "shout" in self._verbs else "",
            pot=self._pot,
            counts=tuple(map(len, self._hands.values())),
            won=tuple(self._won.values()),
            deck=len(self._deck.cards),
        )


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case Revealed(plays, _, highest):
            shown = ", ".join(
                f"seat {seat} {prose.names_of(card)}" for seat, card in enumerate(plays, 1)
            )
            if len(highest) > 1:
                return f"Played: {shown}. A race to shout for {prose.seats_of(highest)}."
            return f"Played: {shown}." + ("" if highest else " All level.")
        case TookPot(seat, cards, shouted):
            return f"Seat {seat} {'shouts first and ' * shouted}takes {prose.count_of(cards)}."
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    shouts = Counter[int]()
    for event in events:
        if isinstance(event, TookPot):
            shouts[event.seat] += event.shouted
            yield event.seat, "pot", event.cards
    yield from ((seat, "shout", count) for seat, count in shouts.items())
