"""The usual questions: menus, things to read and things to watch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal, cast

from trololo.controls import MAX_SEATS, Button, Key
from trololo.stage import sounds
from trololo.stage.stage import Job, Stage
from trololo.units import ns
from trololo.views.blocks import Block
from trololo.views.pictures import Access, Item, Message, Page, Picture, Text, say, who
from trololo.views.questions import Offer, Question, Stake

ANY_SEAT = tuple(range(1, MAX_SEATS + 1))
BACK = Offer("back", say("menu.back"), buttons=(Key.BACK,), stake=Stake.NONE, art="back")
HERE = "still here"

Action = tuple[Item, Job]
Leafed = Literal["next", "previous", "back"]
"""Past the last page, before the first, or out."""


async def answer_to(stage: Stage, question: Question) -> str | None:
    answer = await stage.ask(question)
    return answer.value if answer else None


def offer_of(item: Item, stake: Stake = Stake.NONE) -> Offer:
    value = ":".join([item.label.key, *(str(fact) for _, fact in item.label.facts)])
    offer = Offer(value, item.label, stake=stake, detail=item.value, art=item.art)
    return replace(offer, access=item.access, told=item.label if item.told else None)


def menu(title: Text, items: Iterable[Item], cursor: int = 0) -> Question:
    return Question((), title, tuple(map(offer_of, items)), start=cursor)


async def pick(stage: Stage, question: Question) -> int:
    """The place of the offer that was taken."""
    values: list[str] = []
    for at, offer in enumerate(question.offers):  # two items may have one label
        values.append(f"{offer.value}/{at}" if offer.value in values else offer.value)
    offers = (replace(one, value=value) for one, value in zip(question.offers, values, strict=True))
    return values.index(await answer_to(stage, replace(question, offers=tuple(offers))) or "")


async def choose(
    stage: Stage,
    title: Text,
    items: Sequence[Item | Offer],
    cursor: int = 0,
    lamps: tuple[int, ...] | None = None,
    back: Text | None = None,
    shows: tuple[Block, ...] = (),
) -> int | None:
    """A menu that ends with a Back item. Returns the index chosen, or None for going back."""
    offers = [item if isinstance(item, Offer) else offer_of(item) for item in items]
    offers.append(replace(BACK, label=back or BACK.label))
    question = Question((), title, tuple(offers), shows=shows, lamps=lamps, start=cursor)
    chosen = await pick(stage, question)
    return None if chosen == len(items) else chosen


async def keep_choosing(stage: Stage, title: Text, actions: Callable[[], Sequence[Action]]) -> None:
    """A menu that comes back after each action, with its items made afresh."""
    at: int | None = 0
    while True:
        listed = actions()
        at = await choose(stage, title, [item for item, _ in listed], at or 0)
        if at is None:
            return
        await act(stage, listed[at])


async def act(stage: Stage, action: Action) -> None:
    """Do what a menu item stands for. Only those who could choose it answer what it asks."""
    item, job = action
    with stage.open_to(min(stage.access, item.access or stage.access)):
        await job()


def answering(title: Text, value: str, label: Text, *buttons: Button) -> Offer:
    """An offer, such as a name or a number, that says nothing without its question."""
    told = say("phones.chose", asked=title, what=label)
    return Offer(value, label, buttons=buttons, told=told)


async def choose_seat(stage: Stage, title: Text, seats: Sequence[int]) -> int | None:
    """A menu of players, in which a person's own button names them."""
    offers = [answering(title, f"seat {seat}", who(seat), seat) for seat in seats]
    chosen = await choose(stage, title, offers)
    return None if chosen is None else seats[chosen]


async def choose_number(stage: Stage, title: Text, numbers: range, start: int) -> int | None:
    offers = [answering(title, f"number {n}", say("menu.number", n=n)) for n in numbers]
    chosen = await choose(stage, title, offers, numbers.index(start) if start in numbers else 0)
    return None if chosen is None else numbers[chosen]


async def confirm(stage: Stage, picture: Message) -> bool:
    """A seat's button says yes, so that no run of presses on the centre one destroys anything."""
    no = Offer("no", say("ask.no"), buttons=(Key.CENTRE, Key.BACK), stake=Stake.NONE)
    yes = Offer("yes", say("ask.yes"), buttons=ANY_SEAT, stake=Stake.LOOK, access=Access.BOX)
    return await answer_to(stage, Question((), picture.title, (no, yes), picture)) == yes.value


def title_of(picture: Picture) -> Text:
    return cast("Text", getattr(picture, "title", say("ask.go_on")))


def telling(
    stage: Stage, picture: Picture, seconds: float | None = None, lamps: Iterable[int] = ()
) -> Question:
    """Something to see for `seconds`, or until somebody says to go on."""
    if seconds is None and picture.hint is None:
        picture = replace(picture, hint=say("hint.next"))
    buttons = (Key.CENTRE, Key.RIGHT, *_way_out(stage))
    stake = Stake.LOOK if stage.in_play or (stage.game and seconds) else Stake.NONE
    # What passes by itself is for all to see, so nobody hurries it along from a phone.
    access = Access.BOX if seconds else None
    go_on = Offer("next", say("ask.next"), buttons=buttons, stake=stake, access=access)
    return Question((), title_of(picture), (go_on,), picture, lamps=tuple(lamps), seconds=seconds)


async def tell(
    stage: Stage, picture: Picture, seconds: float | None = None, lamps: Iterable[int] = ()
) -> None:
    await stage.ask(telling(stage, picture, seconds, lamps))


async def still_here(stage: Stage, people: tuple[int, ...], lamps: tuple[int, ...]) -> None:
    """Wait for any sign that somebody is at the table."""
    buttons: tuple[Button, ...] = (Key.CENTRE, Key.LEFT, Key.RIGHT, *people)
    here = Offer(HERE, say("ask.go_on"), buttons=buttons, stake=Stake.NONE)
    picture = Message(say("game.still_here"), say("game.any_button"), "pause")
    stage.beep(sounds.ALERT)
    line = say("voice.still_here")
    await stage.ask(
        Question(people, picture.title, (here,), picture, lamps=lamps, line=line, waits_for=())
    )


async def watch(stage: Stage, picture: Picture, seconds: float, lamps: Iterable[int] = ()) -> None:
    """Show something for `seconds`, such as a frame of an animation. No press cuts it short."""
    stage.show(picture, lamps)
    await stage.wait(lambda: False, await stage.shown() + ns(seconds))


async def count_down(stage: Stage, picture: Callable[[int], Picture], seconds: float) -> None:
    for number in (3, 2, 1):
        stage.beep(sounds.TICK)
        await watch(stage, picture(number), seconds)


async def leaf(
    stage: Stage, pages: Sequence[Picture], lamps: Sequence[tuple[int, ...]] = ()
) -> Leafed:
    onwards: tuple[Button, ...] = (Key.CENTRE, Key.RIGHT, *ANY_SEAT)
    forward = Offer("next", say("ask.next"), buttons=onwards, stake=Stake.NONE)
    previous = Offer("previous", say("ask.previous"), buttons=(Key.LEFT,), stake=Stake.NONE)
    # Before the first page there is only the way out, which a phone offers once, as Back.
    if stage.in_play:
        first, later = [replace(previous, label=BACK.label)], [previous]
    else:
        first, later = [replace(previous, access=Access.BOX), BACK], [previous, BACK]
    seats = stage.game.setup.people if stage.game and stage.in_play else ()
    at = 0
    while 0 <= at < len(pages):
        page = replace(pages[at], hint=say("hint.next"))
        offers = (forward, *(later if at else first))
        question = Question(seats, title_of(page), offers, page, lamps=lamps[at] if lamps else ())
        if (value := await answer_to(stage, question)) == BACK.value:
            return "back"
        at += 1 if value == "next" else -1
    return "previous" if at < 0 else "next"


async def read(stage: Stage, title: Text, bodies: Sequence[Text], aloud: bool = False) -> Leafed:
    pages = [Page(title, body, number, len(bodies), aloud) for number, body in enumerate(bodies, 1)]
    return await leaf(stage, pages)


def _way_out(stage: Stage) -> tuple[Button, ...]:
    """In play, the back button is the game menu's."""
    return () if stage.in_play else (Key.BACK,)
