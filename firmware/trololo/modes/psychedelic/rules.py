"""Mode 4, Мемопсиходел: the token stops at a pile, and you say from memory what lies in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trololo.modekit import (
    CARDS,
    Args,
    Common,
    Dealt,
    Deck,
    Event,
    Feat,
    Form,
    Game,
    Moves,
    Options,
    Rolling,
    Verb,
    View,
    deck_of,
    leaders,
    prose,
)

PILES = len(CARDS)
SHORT_TURNS = 18
_RECALLS = (Form("recall", CARDS, 0, None),)


def walk(token: int, die: int) -> int:
    """Where the token stops. Piles count from 0 at the left, where it starts."""
    return (token + die) % PILES


def deck_size(options: Options, players: int) -> int:
    """The cards to draw, and so the number of turns. A short game gives every seat as many."""
    if options.short:
        return -(-SHORT_TURNS // players) * players
    return (options.copies - 1) * PILES


class RowLaid(Event):
    row: str


class Walked(Event):
    seat: int
    die: int
    start: int
    pile: int


class Recalled(Event):
    """The pile is checked in front of all. If `said` is not `hidden`, the seat takes `hidden`."""

    seat: int
    pile: int
    said: str
    hidden: str
    reveals = True

    @property
    def right(self) -> bool:
        return self.said == self.hidden


class Shown(Event):
    """The only time that this card is seen, as it goes to the bottom of the pile."""

    card: str
    pile: int
    reveals = True


@dataclass(frozen=True, slots=True)
class PsychedelicView(View):
    """The same for every seat. A hidden card is in `last` as it is shown, and nowhere after.

    Anyone who counted knows `sizes`, but a screen must not show them before a recall: how many
    cards there are is part of what the player has to remember.
    """

    row: str  # the face cards, left to right
    token: int
    sizes: tuple[int, ...]  # hidden cards in each pile
    taken: tuple[int, ...]
    deck: int


class Psychedelic(Game[PsychedelicView]):
    mode = 4
    table_sizes = range(2, 9)
    verbs = (Verb("roll"), Verb("recall DDP", f"(?: {Verb.CARD}+)?"))

    def _set_up(self) -> None:
        self._row = ""
        self._piles = [""] * PILES
        self._token = 0
        self._deck = Deck()
        self._taken = dict.fromkeys(self._seats, 0)
        self._ask_chance("shuffle", CARDS)

    def _moves(self, seat: int) -> Moves:
        return _RECALLS if "recall" in self._verbs else ("roll",)

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "roll":
            self._events.append(Rolling(seat))
            self._ask_chance("die")
        elif verb == "die":
            self._walk(seat, int(args[0]))
        elif verb == "recall":
            self._recall(seat, "".join(args))
        elif not self._row:
            self._row = args[0]
            self._events.append(RowLaid(self._row))
            self._ask_chance("shuffle", deck_of(self.options.copies - 1))
        else:
            self._deck.renew(args[0][: deck_size(self.options, self.players)])
            self._events.append(Dealt())
            self._ask(seat, "roll")

    def _walk(self, seat: int, die: int) -> None:
        start, self._token = self._token, walk(self._token, die)
        self._events.append(Walked(seat, die, start, self._token))
        if self._piles[self._token]:
            self._ask(seat, "recall")
        else:
            self._add_a_card(seat)

    def _recall(self, seat: int, said: str) -> None:
        hidden = self._piles[self._token]
        self._events.append(Recalled(seat, self._token, said, hidden))
        if said != hidden:
            self._taken[seat] += len(hidden)
            self._piles[self._token] = ""
        self._add_a_card(seat)

    def _add_a_card(self, seat: int) -> None:
        card = self._deck.draw(1)
        self._piles[self._token] += card
        self._events.append(Shown(card, self._token))
        if self._deck.cards:
            self._turn = self._left_of(seat)
            self._ask(self._turn, "roll")
        else:
            self._end(leaders(self._scores(), best=min))

    def _scores(self) -> list[int]:
        return list(self._taken.values())

    def _view(self, seat: int, common: Common) -> PsychedelicView:
        return PsychedelicView(
            **common,
            row=self._row,
            token=self._token,
            sizes=tuple(map(len, self._piles)),
            taken=tuple(self._taken.values()),
            deck=len(self._deck.cards),
        )


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case RowLaid(row):
            return f"The row is {prose.names_of(row)}."
        case Walked(seat, die, _, pile):
            return f"Seat {seat} rolls {die}: pile {pile + 1}."
        case Recalled(seat, _, said, hidden):
            verdict = "right" if event.right else f"wrong, and takes {prose.names_of(hidden)}"
            return f"Seat {seat} recalls {prose.names_of(said) or 'nothing'}: {verdict}."
        case Shown(card, pile):
            return f"{prose.names_of(card)} goes under pile {pile + 1}."
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    for event in events:
        if isinstance(event, Recalled) and event.right:
            yield event.seat, "memory", len(event.hidden)
