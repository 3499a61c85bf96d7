"""A person's secret choice of a move.

The usual moves come ready made, so that the truth and a bluff take the same presses. Any other set
of cards can be picked by hand.
"""

from dataclasses import replace

from trololo.modekit import (
    CARDS,
    Access,
    Draft,
    Hand,
    Key,
    Offer,
    Question,
    Stake,
    Text,
    blocks,
    draft,
    in_order,
    pick_from,
    say,
    without,
)
from trololo.modes.bluff.rules import FEWEST_TO_OPEN, SHED, BluffView


def ready_made(hand: str, name: str, fewest: int) -> list[str]:
    """All the true cards; those with an odd one among them; odd ones alone, the rarest first."""
    true = name * hand.count(name)
    odd = "".join(sorted(without(hand, true), key=hand.count))
    sets = [true, true + odd[:1], odd[:fewest]] if true else [odd[:fewest], odd[: fewest + 1]]
    return [cards for cards in dict.fromkeys(map(in_order, sets)) if len(cards) >= fewest]


def claimed(view: BluffView, seats: tuple[int, ...]) -> Text:
    """What the last player said of their cards."""
    layer = seats[(view.layer or 1) - 1]
    return say("bluff.on_table", seat=layer, card=view.name or "", n=view.laid)


class Choices:
    """A draft is `claim D` once a name is chosen. By hand it has a space more, and then cards."""

    def __init__(self, view: BluffView, seats: tuple[int, ...], so_far: Draft) -> None:
        self._view, self._seat, self._so_far = view, seats[view.turn - 1], so_far
        self._fewest = 1 if view.name else min(FEWEST_TO_OPEN, len(view.hand))
        self._name = view.name or "".join(so_far.words[1:2])
        self._verb = "add" if view.name else f"claim {self._name}"
        self._title = say("bluff.naming", card=self._name) if self._name else say("bluff.opens")
        if view.name:
            self._title = claimed(view, seats)

    def question(self) -> Question:
        start = self._so_far.start
        if not self._name:
            names = pick_from(
                CARDS, lambda _, card: draft(f"claim {card}"), "keys", say("bluff.name_one")
            )
            return self._asking([*self._names(), *self._sheds()], names)
        if start.startswith(f"{self._verb} "):
            return self._by_hand(start.removeprefix(f"{self._verb} "))
        offers = [*map(self._laying, ready_made(self._view.hand, self._name, self._fewest))]
        by_hand = self._offer(draft(f"{self._verb} "), say("bluff.by_hand"), stake=Stake.LOOK)
        offers.append(replace(by_hand, access=Access.BOX))
        hand = self._picking("", say("bluff.tap_cards"))
        if not self._view.name:
            return self._asking([*offers, self._back(draft(), say("bluff.rename"))], hand)
        offers += self._sheds()
        if "doubt" not in self._view.moves:
            return self._asking(offers, hand)
        # The doubt is the last of the offers, where a newcomer would never look for it.
        offers.append(self._offer("doubt", say("bluff.doubt")))
        hint = say("bluff.may_doubt")
        return self._asking(
            [replace(o, picture=o.picture and o.picture.with_hint(hint)) for o in offers], hand
        )

    def _names(self) -> list[Offer]:
        """The ring starts at the commonest card, and goes round as the panel shows them."""
        start = CARDS.index(max(CARDS, key=self._view.hand.count))
        return [
            self._offer(draft(f"claim {card}"), say("bluff.call", card=card), pointed=card)
            for card in CARDS[start:] + CARDS[:start]
        ]

    def _by_hand(self, chosen: str) -> Question:
        """Each press on a character takes one more of it; one press past the last, none again."""
        hand, offers = self._view.hand, list[Offer]()
        for card in dict.fromkeys(hand):
            more = chosen.count(card) < hand.count(card)
            value = draft(f"{self._verb} {chosen + card if more else chosen.replace(card, '')}")
            banner = say("bluff.one_more" if more else "bluff.put_back", card=card)
            step = self._offer(value, banner, chosen, card, Stake.EDIT)
            offers.append(replace(step, access=Access.BOX))
        if enough := len(chosen) >= self._fewest:
            offers.append(self._laying(chosen))
        offers.append(self._back(draft(self._verb), say("menu.back"), chosen))
        label = say("hand.yours" if enough else "bluff.tap_more")
        return self._asking(offers, self._picking(chosen, label))

    def _picking(self, chosen: str, label: Text) -> blocks.Cards:
        """The hand, in which a card that is picked joins the `chosen`, or leaves them again."""
        cards = blocks.hand_of(self._view.hand, chosen)

        def answer(at: int, card: str) -> str:
            then = chosen.replace(card, "", 1) if cards[at - 1].marked else chosen + card
            return draft(f"{self._verb} {then}".rstrip())

        return pick_from(cards, answer, "hand", label)

    def _sheds(self) -> list[Offer]:
        return [
            replace(self._offer(f"shed {card}", say("bluff.shed"), card * SHED), art=card)
            for card in CARDS
            if f"shed {card}" in self._view.moves
        ]

    def _laying(self, cards: str) -> Offer:
        true = cards == self._name * len(cards)
        banner = say("bluff.honest" if true else "bluff.bluff", n=len(cards))
        offer = self._offer(f"{self._verb} {cards}", banner, cards)
        return replace(offer, detail=say("common.cards", card=in_order(cards)))

    def _back(self, value: str, banner: Text, chosen: str = "") -> Offer:
        return replace(self._offer(value, banner, chosen, stake=Stake.NONE), buttons=(Key.BACK,))

    def _offer(
        self,
        value: str,
        banner: Text,
        chosen: str = "",
        pointed: str | None = None,
        stake: Stake = Stake.MOVE,
    ) -> Offer:
        view = self._view
        note = say("bluff.pile_note", n=view.pile) if view.pile else None
        picture = Hand(self._title, view.hand, banner, note, chosen, pointed, choice=True)
        return Offer(value, banner, picture, stake=stake)

    def _asking(self, offers: list[Offer], picks: blocks.Cards) -> Question:
        return Question((self._seat,), self._title, tuple(offers), private=True, picks=(picks,))
