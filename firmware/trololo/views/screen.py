"""The screen of one viewer. This is the only secrecy filter: a front shows all that it is given.

A scene says once what is happening and what may be chosen, secrets included. That is a `Moment`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from trololo.controls import Key, PersonId
from trololo.views.blocks import Block, Cards, Emblem, Pad, Posters, Words
from trololo.views.layouts import blocks_of
from trololo.views.pictures import Access, Blank, Hotspot, Message, Picture, Text, say, who
from trololo.views.questions import Offer, Question


@dataclass(frozen=True)
class Standing:
    """What lies on the table and in each hand, at one point of a game."""

    counts: Mapping[int, int] = field(default_factory=dict)
    """A number for each seat, such as its cards or its points."""
    roles: Mapping[int, str] = field(default_factory=dict)
    """A face-up character for each seat."""
    cards: Mapping[int, int] = field(default_factory=dict)
    """How many cards lie face down at each seat's place."""
    table: tuple[Block, ...] = ()
    """What everybody sees all the time, where there is room for it."""
    waiting: tuple[Block, ...] = ()
    """What everybody sees while somebody makes a secret choice."""
    hands: Mapping[int, tuple[Block, ...]] = field(default_factory=dict)
    """What each seat alone sees all the time."""
    out: tuple[int, ...] = ()
    """The seats that take no further part."""


@dataclass(frozen=True)
class Moment:
    pictures: tuple[Picture, ...]
    """What the scene shows. A viewer gets the first of these that they may see."""
    questions: tuple[Question, ...] = ()
    access: Access = Access.HOST
    """Who may answer a question that is the box's own."""
    standing: Standing = field(default_factory=Standing)
    waiting_for: tuple[int, ...] = ()
    """The players who are holding up the game."""
    on_panel: int | None = None
    """The seat whose secret the panel is about to show, or is showing."""
    racing: bool = False
    open_cards: bool = False
    """One person takes a lesson, and all may watch their cards."""
    host: Text | None = None
    """Their name."""


@dataclass(frozen=True)
class Viewer:
    """By default, the whole table: the big screen, the voice and the serial link."""

    person: PersonId | None = None
    seat: int | None = None
    """Their seat in the cast of the game that is on. An onlooker has none."""
    host: bool = False


@dataclass(frozen=True)
class Screen:
    main: tuple[Block, ...]
    hand: tuple[Block, ...] = ()
    question: Question | None = None
    """The one that this viewer may answer, by a card in `main` or by one of `offers`."""
    offers: tuple[Offer, ...] = ()
    pad: bool = False
    """Whether they have a button to slap."""


def may_see(viewer: Viewer, owner: int | None) -> bool:
    """`owner` is a picture's `secret`, or a question's `owner`."""
    return owner is None or owner == viewer.seat


def may_mirror(picture: Picture) -> bool:
    """Whether the panel's frame of this picture may leave the box, as on the serial link."""
    return may_see(Viewer(), picture.secret) and not isinstance(picture, Hotspot)


def spoken(question: Question) -> Text | None:
    """What the voice, which everybody hears, says as this question opens."""
    picture = question.picture or Blank()
    public = may_see(Viewer(), question.owner or picture.secret)
    return (question.line or picture.aloud) if public else None


def screen_of(moment: Moment, viewer: Viewer) -> Screen:
    visible = [one for one in moment.questions if may_see(viewer, one.owner)]
    question = next((one for one in visible if _is_put_to(one, viewer, moment.access)), None)
    offers = offers_for(question, viewer, moment.access) if question else ()
    picture = next(one for one in (*moment.pictures, Blank()) if may_see(viewer, one.secret))
    if question:
        main = _shown(question)
    elif picture.secret:
        main = blocks_of(picture)
    elif moment.waiting_for:
        main = (Emblem("clock"), Words(awaited(moment.waiting_for, viewer)))
    elif visible or (moment.open_cards and moment.questions):
        main = _watched((visible or moment.questions)[0], moment)
    elif moment.questions:
        main = _choosing(moment)
    else:
        main = blocks_of(picture)
    plays = viewer.seat is not None and viewer.seat not in moment.standing.out
    hand = () if any(map(_is_hand, main)) else moment.standing.hands.get(viewer.seat or 0, ())
    return Screen(main, hand, question, offers, plays and (moment.racing or Pad() in main))


def awaited(seats: tuple[int, ...], viewer: Viewer) -> Text:
    """Whom the table is waiting for. One of them is spoken to, and not about."""
    return say("absent.you") if viewer.seat in seats else say("absent.waiting", seat=seats)


def offers_for(question: Question, viewer: Viewer, access: Access) -> tuple[Offer, ...]:
    """The offers that this viewer's phone makes buttons of."""
    picked = {card.answer for row in question.picks for card in row.cards}

    def is_theirs(offer: Offer) -> bool:
        if offer.person:
            return offer.person == viewer.person
        if question.seats and not offer.access:
            return viewer.seat in question.seats and offer in question.offers_to(viewer.seat)
        return _may_choose(viewer, min(offer.access or access, access))

    no_card = (one for one in question.offers if one.value not in picked or Key.BACK in one.buttons)
    return tuple(filter(is_theirs, no_card))


def _may_choose(viewer: Viewer, access: Access) -> bool:
    plays = viewer.seat is not None
    return (viewer.host and access >= Access.HOST) or (plays and access >= Access.PLAYERS)


def _is_put_to(question: Question, viewer: Viewer, access: Access) -> bool:
    if access is Access.BOX:
        return False
    may_pick = viewer.seat in question.seats if question.seats else _may_choose(viewer, access)
    return bool((question.picks and may_pick) or offers_for(question, viewer, access))


def _shown(question: Question) -> tuple[Block, ...]:
    """A question as it looks to somebody who may answer it."""
    if question.picture:
        return (*blocks_of(question.picture), *blocks_of(question.also or Blank()), *question.shows)
    return (Words(question.prompt), *question.shows, *question.picks)


def _watched(question: Question, moment: Moment) -> tuple[Block, ...]:
    """A question as it looks to the others. They see no cursor, as nothing is chosen yet."""
    seats = question.seats
    shown = tuple(_out_of_reach(one, moment.open_cards) for one in _shown(question))
    if moment.open_cards and seats:
        return (Words(say("phones.lesson", seat=seats), "note"), *shown)
    texts = (one.text for one in shown if isinstance(one, Words) and isinstance(one.text, Text))
    named = len(seats) == 1 and any(("seat", seats[0]) in text.facts for text in texts)
    # A plain message says what is to be chosen, but not by whom.
    is_choice = not seats and question.offers[1:] and question.seconds is None
    if is_choice and type(question.picture) is Message:
        return (*shown, Words(_chooser(moment), "body"))
    if question.picture:
        if len(seats) != 1 or not question.awaited:
            return shown
        turn = Words(say("phones.turn", seat=seats))
        if shown[:1] == (Words(who(seats[0])),):  # what follows their name is said to them
            return (turn, *(one for one in shown if not isinstance(one, Words)))
        return shown if named else (turn, *shown)
    if moment.access is Access.BOX:
        return (Emblem("box"), Words(question.prompt), Words(say("phones.at_the_box"), "note"))
    if len(seats) == 1:
        return shown if named else (Words(say("phones.is_choosing", seat=seats), "body"), *shown)
    posters = Posters(tuple(one.poster for one in question.offers if one.poster))
    return (*shown, posters, Words(_chooser(moment), "body"))


def _chooser(moment: Moment) -> Text:
    """Says who may answer a question that is the box's own."""
    if moment.access is Access.PLAYERS:
        return say("phones.players_choose")
    if moment.access is Access.HOST and moment.host:
        return say("phones.host_chooses", name=moment.host)
    return say("phones.at_the_box")


def _out_of_reach(block: Block, open_cards: bool) -> Block:
    """Somebody else's hand becomes a row, so that it does not take the place of the viewer's."""
    if not isinstance(block, Cards):
        return block
    if block.shape == "keys":
        return Cards(())
    cards = tuple(replace(card, answer="") for card in block.cards)
    is_row = block.shape == "hand" and not open_cards
    return replace(block, cards=cards, shape="row" if is_row else block.shape)


def _choosing(moment: Moment) -> tuple[Block, ...]:
    """What the others see of secret questions: who is busy, and nothing of what they are asked."""
    if moment.on_panel:
        return (Words(who(moment.on_panel)), Words(say("game.look_away"), "body"), Emblem("eye"))
    seats = tuple(one.seats[0] for one in moment.questions)
    doing = "looking" if moment.questions[0].picture else "choosing"
    busy = Words(say(f"phones.{'all' if seats[1:] else 'is'}_{doing}", seat=seats))
    return (busy, *(moment.standing.waiting or [Emblem("look")]))


def _is_hand(block: Block) -> bool:
    return isinstance(block, Cards) and block.shape == "hand"
