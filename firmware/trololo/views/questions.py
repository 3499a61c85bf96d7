"""Who may choose what, as plain values. Scenes ask questions, and any front may answer them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from trololo.controls import Button, PersonId
from trololo.engine.cards import CARDS
from trololo.views.blocks import Block, Card, Cards, Label, Poster, Shape, faces
from trololo.views.game_pictures import Hand, Lineup
from trololo.views.pictures import Access, Picture, Text, plain, say

MORE = "..."
"""In an offer's value, it follows the start of a move that further questions will finish."""
ACROSS = 5
"""How many cards of a row the panel shows at once."""


def draft(start: str = "", note: object = "") -> str:
    """The value of an offer that leads on. `note` is whatever else the next question needs."""
    return f"{start}{MORE}{note}"


@dataclass(frozen=True)
class Draft:
    """How far a long move has got."""

    start: str = ""
    note: str = ""

    @staticmethod
    def of(value: str) -> "Draft | None":
        """What `draft` made this value from; None if it is a whole move."""
        start, more, note = value.partition(MORE)
        return Draft(start, note) if more else None

    @property
    def words(self) -> list[str]:
        return self.start.split()


class Stake(Enum):
    """What an accidental press would cost. The panel's press rules are stricter as it rises."""

    NONE = auto()
    """It is seen and taken back at once, as in a menu."""
    EDIT = auto()
    """The same, and the question comes again with its cursor where it was."""
    LOOK = auto()
    """A picture goes by too soon."""
    MOVE = auto()

    @property
    def matters(self) -> bool:
        return self in (Stake.LOOK, Stake.MOVE)


@dataclass(frozen=True)
class Held:
    """A long press of a button."""

    button: Button


@dataclass(frozen=True)
class Offer:
    """One possible answer. With no `picture`, and none for its question, it is a menu's item."""

    value: str
    label: Text
    picture: Picture | None = None
    """What the panel shows while its cursor is on this offer."""
    buttons: tuple[Button | Held, ...] = ()
    """The buttons that give this answer at one press."""
    stake: Stake = Stake.MOVE
    detail: Text | None = None
    art: str | None = None
    access: Access | None = None
    """Who may take it. By default, whoever the question is put to."""
    person: PersonId | None = None
    """It is this person's own answer, such as "I'm in", and no other phone is offered it."""
    told: Text | None = None
    """What the table is told, after the chooser's name, when a phone takes it."""
    poster: Poster | None = None
    """A picture of what it leads to, which those who only watch the choice see too."""
    aside: bool = False
    """It is seldom wanted, so a phone draws it quietly, even if it is the only one."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats whose own answer this is, if it is not everybody's."""
        buttons = [one.button if isinstance(one, Held) else one for one in self.buttons]
        seats = tuple(button for button in buttons if isinstance(button, int))
        return seats if len(seats) == len(buttons) else ()


@dataclass(frozen=True)
class Question:
    """One of `seats` takes an offer or picks a card. With no seats it is the box's own."""

    seats: tuple[int, ...]
    prompt: Text
    offers: tuple[Offer, ...] = ()
    picture: Picture | None = None
    """One picture for all the offers, which then go by their buttons and not by a cursor."""
    private: bool = False
    """All of it is for the eyes of its one seat."""
    picks: tuple[Cards, ...] = ()
    """The cards to pick from: a hand, a row or the characters. Each has its own `answer`.

    A phone makes taps of them. The panel makes a cursor of them, unless the offers bring
    pictures of their own, and so lead to the same moves in the panel's own way.
    """
    shows: tuple[Block, ...] = ()
    """What a larger screen shows above the picks, to help with the choice."""
    lamps: tuple[int, ...] | None = None
    """By default the seat that is asked, if it is only one."""
    start: int | None = None
    """The offer that a cursor starts on. By default the first, or for a secret any."""
    seconds: float | None = None
    """It lapses once it has been shown for so long."""
    counts_down: bool = False
    """The panel shows how many of those seconds are left."""
    least: float = 0
    """No press ends it until it has been shown for so many seconds."""
    also: Picture | None = None
    """A second picture, which takes turns with the first on the panel."""
    line: Text | None = field(default=None, compare=False)
    """The voice says it as the question opens, and stops at the answer."""
    waits_for: tuple[int, ...] | None = None
    """The seats that hold up the game until they answer. By default, its one seat."""

    @property
    def owner(self) -> int | None:
        """The seat that alone may see it, if it is private."""
        return self.seats[0] if self.private else None

    @property
    def awaited(self) -> tuple[int, ...]:
        if self.waits_for is not None:
            return self.waits_for
        return self.seats if len(self.seats) == 1 and self.seconds is None else ()

    @cached_property
    def choices(self) -> tuple[Offer, ...]:
        """What the panel and the serial link offer: the offers, after any that the picks make."""
        if any(offer.picture for offer in self.offers):
            return self.offers
        made = {
            card.answer: Offer(card.answer, _name_of(card, at), self._on(row, at))
            for row in self.picks
            for at, card in enumerate(row.cards)
            if card.answer
        }
        return (*made.values(), *self.offers)

    def offers_to(self, seat: int | None) -> tuple[Offer, ...]:
        """A seat gives no answer that is another seat's own, unless it is asked which seat."""
        if seat is None or self.picture is None:
            return self.choices
        return tuple(offer for offer in self.choices if not offer.seats or seat in offer.seats)

    def takes(self, value: str, seat: int | None) -> bool:
        """Whether this seat may give this answer."""
        picked = (card.answer for row in self.picks for card in row.cards if card.answer)
        return value in picked or any(offer.value == value for offer in self.offers_to(seat))

    def _on(self, row: Cards, at: int) -> Picture:
        """The panel's picture of a row of cards, with the cursor on one of them."""
        faces = "".join(card.face for card in row.cards)
        title = row.label if isinstance(row.label, Text) and self.picks[1:] else self.prompt
        face_up = set(faces) <= set(CARDS)
        if row.shape == "hand" and face_up:
            return Hand(title, faces, _name_of(row.cards[at], at), pointed=faces[at], choice=True)
        start = max(0, min(at - ACROSS // 2, len(faces) - ACROSS))
        place = None if face_up and len(faces) <= ACROSS else plain(f"{at + 1}/{len(faces)}")
        return Lineup(title, faces[start : start + ACROSS], cursor=at - start, note=place)


def _name_of(card: Card, at: int) -> Text:
    """A card that lies face down is named by its place."""
    return say("common.cards", card=card.face) if card.face in CARDS else plain(str(at + 1))


def pick_from(
    cards: Iterable[Card] | str,
    answer: Callable[[int, str], str],
    shape: Shape = "row",
    label: Label = None,
) -> Cards:
    """Cards for a question's `picks`. `answer` is given each one's place, from 1, and its letter.

    It returns the answer that the card gives, or "" for a card that cannot be picked.
    """
    listed = faces(cards) if isinstance(cards, str) else cards
    picks = (replace(card, answer=answer(at, card.face)) for at, card in enumerate(listed, 1))
    return Cards(tuple(picks), shape, label)
