"""Mode 2, Трололо: flip a card, say the next word, and slap the pile when the two match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trololo.modekit import (
    TABLE,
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
    prose,
)
from trololo.modes.trololo.pile import Slaps, Table, Taken, Why

SHORT_STACK = 8


def stack_size(options: Options, players: int) -> int:
    share = equal_share(options.copies, players)
    return min(share, SHORT_STACK) if options.short else share


def ending(table: Table, short: bool) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
    """The winner and the loser, once it is over. A short game ends before anybody has lost."""
    if short and table.out:
        return table.out[:1], ()
    if len(table.playing) > 1:
        return None
    return table.out[:1], table.playing if table.out else ()


class Flipped(Event):
    seat: int
    card: str
    word: str


class Calm(Event):
    """Nobody slapped. Any other settling is a `pile.Taken`."""


class WentOut(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class TrololoView(View):
    """Nobody knows their own stack, so every seat sees the same."""

    word: str  # said with the open card, or else to be said with the next
    card: str | None  # the card that waits to be settled
    pile: str  # face up, oldest first
    counts: tuple[int, ...]
    playing: tuple[int, ...]
    out: tuple[int, ...]  # in the order they went; the first is the winner


def slaps_move(slaps: Slaps, verb: str = "slaps") -> str:
    """The table's move for these slaps, or for none."""
    groups = ["=".join(map(str, group)) for group in slaps]
    return " ".join([verb, *groups]) if groups else "calm"


def _slaps(args: Args) -> Slaps:
    return tuple(tuple(map(int, group.split("="))) for group in args)


def _settlings(playing: tuple[int, ...]) -> Moves:
    slaps = Form("slaps", "".join(map(str, playing)), 1, len(playing))
    return ("calm", slaps, *(f"foul {seat}" for seat in playing))


class Trololo(Game[TrololoView]):
    mode = 2
    table_sizes = range(2, 9)
    verbs = (
        Verb("flip"),
        Verb("calm"),
        Verb("slaps 2 1=3", f" {Verb.NUMBER}(?:[ =]{Verb.NUMBER}){{0,63}}"),
        Verb("foul 2", f" {Verb.NUMBER}"),
    )

    def _set_up(self) -> None:
        self._table = Table([""] * self.players, self.first, self.options.words)
        self._ask_chance("shuffle", deck_of(self.options.copies))

    def _moves(self, seat: int) -> Moves:
        return _settlings(self._table.playing) if self._table.open else ("flip",)

    def _objection(self, seat: int, verb: str, args: Args) -> str | None:
        named = set()
        for group in _slaps(args):
            for one in group:
                if one not in self._table.playing:
                    return f"seat {one} is out" if one in self._seats else f"there is no seat {one}"
                if one in named:
                    return f"seat {one} is named twice"
                named.add(one)
        return None

    def _play(self, seat: int, verb: str, args: Args) -> None:
        if verb == "flip":
            self._events.append(Flipped(seat, self._table.flip(), self._table.word))
            self._ask(TABLE, "calm", "slaps", "foul")
        elif verb == "shuffle":
            self._deal(args[0])
        else:
            self._settle(seat, verb, args)

    def _deal(self, deck: str) -> None:
        each = stack_size(self.options, self.players)
        stacks = deal(deck[: each * self.players], self.players, self.first)
        self._table = Table(list(stacks.values()), self.first, self.options.words)
        self._events.append(Dealt())
        self._ask(self.first, "flip")

    def _settle(self, flipper: int, verb: str, args: Args) -> None:
        table = self._table
        if verb == "foul":
            self._events.append(table.foul(int(args[0])))
        else:
            self._events.append(table.settle(table.pile[-1] == table.word, _slaps(args)) or Calm())
        if not table.stacks[flipper]:
            table.retire(flipper)
            self._events.append(WentOut(flipper))
        self._turn = table.turn
        if seats := ending(table, self.options.short):
            self._end(*seats)
        else:
            self._ask(table.turn, "flip")

    def _scores(self) -> list[int]:
        return list(self._table.counts)

    def _view(self, seat: int, common: Common) -> TrololoView:
        table = self._table
        card = table.pile[-1] if table.open else None
        return TrololoView(
            **common,
            word=table.word,
            card=card,
            pile=table.pile,
            counts=table.counts,
            playing=table.playing,
            out=table.out,
        )


_WHY = {
    Why.LAST: "slapping last",
    Why.MISSED: "not slapping",
    Why.FALSE_SLAP: "a false slap",
    Why.FOUL: "a foul",
}


def story(event: Event) -> str:
    """What an event did, in English and with every card showing, for the reader of a record."""
    match event:
        case Flipped(seat, card, word):
            ends = ": a match!" if card == word else "."
            return f"Seat {seat} says {prose.names_of(word)} and flips {prose.names_of(card)}{ends}"
        case Taken(takers, shares, why):
            pile, seats = prose.count_of(sum(shares)), prose.seats_of(takers)
            return f"The pile of {pile} goes to {seats} for {_WHY[why]}."
        case WentOut(seat):
            return f"Seat {seat} is out."
    return ""


def feats(events: Sequence[Event]) -> Iterator[Feat]:
    matches = (
        one for one in events if isinstance(one, Taken) and one.why in (Why.LAST, Why.MISSED)
    )
    firsts = Counter(seat for one in matches for group in one.slaps[:1] for seat in group)
    yield from ((seat, "first", count) for seat, count in firsts.items())
