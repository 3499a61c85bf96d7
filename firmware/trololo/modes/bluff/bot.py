"""Hides odd cards among true ones, and saves one kind for the last move, which must be true."""

from collections import Counter
from random import Random

from trololo.modekit import CARDS, Bot, without
from trololo.modes.bluff.rules import FEWEST_TO_OPEN, SHED, BluffView, Checked


class BluffBot(Bot[BluffView]):
    def __init__(self, level: int, rng: Random) -> None:
        super().__init__(level, rng)
        self._checked: Counter[int] = Counter()
        self._caught: Counter[int] = Counter()

    def see(self, view: BluffView) -> None:
        for event in view.last:
            if isinstance(event, Checked) and self._happens(0.3, 0.6, 0.9):
                self._checked[event.layer] += 1
                self._caught[event.layer] += event.lie

    def _choose(self, view: BluffView) -> str:
        if view.moves == ("doubt",):
            return "doubt"
        if "doubt" in view.moves and self._doubts(view):
            return "doubt"
        sheds = [move for move in view.moves if isinstance(move, str) and move != "doubt"]
        if sheds and self._happens(0.6, 0.9, 1):
            return self._rng.choice(sheds)
        if view.name:
            return f"add {_believable(view, view.name, self._add(view.hand, view.name))}"
        name, cards = self._claim(view.hand)
        if _unshed(view, name) < FEWEST_TO_OPEN:
            name = max(CARDS, key=lambda other: _unshed(view, other))
        return f"claim {name} {_believable(view, name, cards)}"

    def _doubts(self, view: BluffView) -> bool:
        name, layer = view.name or "", view.layer or 0
        if view.hand == name * len(view.hand):
            return False
        if view.laid > _unshed(view, name):
            return True
        if self._happens(0.5, 0.2, 0.03):
            return self._rng.random() < 0.4
        known = view.hand.count(name) + view.own_in_pile.count(name)
        unseen = _unshed(view, name) - known
        # The chance that a card picked is false: this player's record, or plain arithmetic.
        record = (self._caught[layer] + 1) / (self._checked[layer] + 3)
        lie = max(record, 1 - unseen / view.laid)
        return lie > (0.75 if name in view.hand else 0.2)

    def _claim(self, hand: str) -> tuple[str, str]:
        kinds = self._fewest_first(hand)
        if len(kinds) == 1:
            return hand[0], hand
        all_but_one_kind = hand.replace(kinds[-1], "")
        # On an empty table a big bluff is cheap: if caught, only its own cards come back.
        if len(all_but_one_kind) >= FEWEST_TO_OPEN and self._happens(0, 0.3, 0.8):
            return kinds[-2], all_but_one_kind
        name = self._rng.choice(kinds) if self._happens(0.6, 0.3, 0) else kinds[-2]
        cards = name * hand.count(name)
        if len(cards) < FEWEST_TO_OPEN or self._happens(0.4, 0.3, 0.3):
            cards += self._odd_card(without(hand, cards))
        return name, cards

    def _add(self, hand: str, name: str) -> str:
        cards = name * hand.count(name)
        rest = without(hand, cards)
        if not cards or (len(set(rest)) > 1 and self._happens(0.4, 0.3, 0.3)):
            cards += self._odd_card(rest)
        return cards

    def _odd_card(self, hand: str) -> str:
        return self._fewest_first(hand)[0]

    def _fewest_first(self, hand: str) -> list[str]:
        kinds = [card for card in CARDS if card in hand]
        self._rng.shuffle(kinds)
        return sorted(kinds, key=hand.count)


def _unshed(view: BluffView, name: str) -> int:
    """How many of this character the whole table knows to be in the game, at most."""
    return view.options.copies - SHED * view.shed.count(name)


def _believable(view: BluffView, name: str, cards: str) -> str:
    """Never more cards than there are of that name, unless the rules ask for more."""
    return cards[: max(_unshed(view, name), 1 if view.name else FEWEST_TO_OPEN)]
