"""Remembers the rows as well as it can, and swaps out what does not match its role."""

from random import Random

from trololo.modekit import CARDS, UNKNOWN, Bot, Rolling
from trololo.modes.memoria.rules import (
    LONGEST_ROW,
    Drew,
    Lengthened,
    MemoriaView,
    Revealed,
    RowDealt,
    Swapped,
    Traded,
)


class MemoriaBot(Bot[MemoriaView]):
    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self._cards: dict[tuple[int, int], str] = {}  # by seat and place
        self._drawn = ""

    def see(self, view: MemoriaView) -> None:
        for event in view.last:
            match event:
                case RowDealt(seat, row) | Revealed(seat, row):
                    self._cards.update({(seat, at): card for at, card in enumerate(row, 1)})
                case Drew(_, cards):
                    self._drawn = cards
                case Swapped(seat, places):
                    for place, card in zip(places, self._drawn.ljust(2, UNKNOWN), strict=False):
                        self._cards[seat, place] = card
                case Traded(seat, got, place, other, other_place):
                    known = self._card(other, other_place) if got == UNKNOWN else got
                    self._cards[other, other_place] = self._card(seat, place)
                    self._cards[seat, place] = known
                case Lengthened(seat, card):
                    self._cards[seat, view.sizes[seat - 1]] = card
                case Rolling(seat) if seat == view.seat:
                    self._forget()

    def _forget(self) -> None:
        for place in self._cards:
            if self._happens(0.05, 0.02, 0.005):
                self._cards[place] = self._rng.choice(CARDS + UNKNOWN * len(CARDS))

    def _card(self, seat: int, place: int) -> str:
        return self._cards.get((seat, place), UNKNOWN)

    def _choose(self, view: MemoriaView) -> str:
        seat, role = view.turn, view.roles[view.turn - 1]
        places = self._places(view, seat)
        # Least worth keeping first: a wrong card, then a forgotten one, then a match.
        places.sort(key=lambda at: {role: 2, UNKNOWN: 1}.get(self._card(seat, at), 0))
        if view.drawn:
            return " ".join(["swap", *map(str, places[: len(view.drawn)])])
        if "reveal" not in view.moves:
            return f"trade {places[0]} {self._wanted(view, role)}"
        row = [self._card(seat, place) for place in places]
        doubts = row.count(UNKNOWN)
        if row.count(role) + doubts == len(row) and self._dares(doubts, len(row)):
            return "reveal"
        return "roll" if "roll" in view.moves else "pass"

    def _dares(self, doubts: int, size: int) -> bool:
        # The longest row cannot grow, so a look at it costs nothing.
        return not doubts or size == LONGEST_ROW or (doubts == 1 and self._happens(0.15, 0.05, 0))

    def _wanted(self, view: MemoriaView, role: str) -> str:
        others = [seat for seat in range(1, view.players + 1) if seat != view.turn]
        spots = [(seat, place) for seat in others for place in self._places(view, seat)]
        self._rng.shuffle(spots)

        def hope(spot: tuple[int, int]) -> int:
            card = self._card(*spot)
            if card == UNKNOWN:  # a rival with the same role has been collecting it
                return 2 if view.roles[spot[0] - 1] == role else 1
            return 3 if card == role else 0

        return " ".join(map(str, max(spots, key=hope)))

    def _places(self, view: MemoriaView, seat: int) -> list[int]:
        places = list(range(1, view.sizes[seat - 1] + 1))
        self._rng.shuffle(places)
        return places
