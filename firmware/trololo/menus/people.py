"""The People menu: who sits where, and each person's name and head start."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trololo.controls import NOBODY, Key, PersonId
from trololo.menus.naming import Source, sources
from trololo.people import head_starts
from trololo.people.names import BadName, tidy_name
from trololo.people.roster import MOST_HEAD_START, Person, name_of
from trololo.stage import sounds
from trololo.stage.dialogs import Action, answer_to, choose, confirm, tell
from trololo.stage.preferences import switch_on_head_starts
from trololo.stage.stage import Stage
from trololo.views.game_pictures import Seating
from trololo.views.pictures import Item, Message, Page, Text, plain, say, who
from trololo.views.questions import Offer, Question, Stake

GREETING = 1.0


async def people_menu(stage: Stage) -> None:
    seats = tuple(range(1, len(stage.settings.pins.seats) + 1))
    at: int | None = 0
    while True:
        known = stage.roster.known
        items = [Item(say("people.seats"), art="hand"), *map(_item, known)]
        at = await choose(stage, say("people.title"), items, min(at or 0, len(known)))
        if at is None:
            return
        await (_edit(stage, known[at - 1]) if at else name_seats(stage, seats))


def sit(stage: Stage, name: str, seat: int) -> None:
    """Give this button to the person of this name, or with no name to nobody. Raises BadName."""
    if (
        name
        and not stage.roster.named(name)
        and not stage.roster.named(name := tidy_name(name) or name)
    ):
        name = stage.roster.checked_name(name)
    stage.keep(stage.roster.with_name_at(seat, name))


def rename(stage: Stage, person: PersonId, name: str) -> None:
    """Raises BadName."""
    stage.keep(stage.roster.changed(person, name=stage.roster.checked_name(name, person)))


async def switch_child(stage: Stage, person: PersonId) -> None:
    mark_child(stage, person, not stage.roster[person].child)


def mark_child(stage: Stage, person: PersonId, child: bool) -> None:
    """A child's head start comes and goes with the mark, unless one was set by hand."""
    roster = stage.roster.changed(person, child=child)
    without = head_starts.kept(roster, [replace(roster[person], head_start=0)])
    stage.keep(head_starts.for_children(roster, [person]) if child else without)
    stage.beep(sounds.YES)


async def name_seats(stage: Stage, seats: tuple[int, ...]) -> None:
    """Shows who sits at these seats. Whoever presses their button says who they are."""
    done = Offer("done", say("people.done"), buttons=(Key.CENTRE, Key.BACK), stake=Stake.NONE)
    own = [Offer(f"seat {at}", who(at), None, (at,), Stake.NONE) for at in seats]
    picture = Seating(say("people.seats"), seats, hint=say("people.hint_seats"))
    question = Question((), picture.title, (done, *own), picture, lamps=seats)
    while (value := await answer_to(stage, question)) and value != done.value:
        await _name_seat(stage, int(value.split()[1]))


def _item(person: Person) -> Item:
    return Item(plain(person.name), say("people.seat", n=person.button) if person.button else None)


async def _name_seat(stage: Stage, seat: int) -> None:
    async def given(name: str) -> str:
        return name

    async def head_start() -> None:
        roster, person = stage.roster.with_player_at(seat)
        stage.keep(roster)
        await _ask_head_start(stage, person)

    async def child() -> None:
        roster, person = stage.roster.with_player_at(seat)
        stage.keep(roster)
        await switch_child(stage, person)

    title = say("people.who_at", n=seat)
    # The cursor starts where a hasty press takes nobody from another seat.
    buttons = [one.button for one in stage.roster.known]
    at = buttons.index(seat) if seat in buttons else [*buttons, None].index(None)
    while True:
        sitter = stage.roster.at(seat) or Person(NOBODY)
        ways: list[Source] = [(_item(one), partial(given, one.name)) for one in stage.roster.known]
        ways += sources(stage, title)
        if sitter.name:
            ways.append((Item(say("people.no_name"), art="cross"), partial(given, "")))
        ways += [(_child_item(sitter), child), (_head_start_item(sitter), head_start)]
        if (chosen := await choose(stage, title, [item for item, _ in ways], at, (seat,))) is None:
            return None
        at, name = chosen, await ways[chosen][1]()
        if name is not None and await _took(stage, partial(sit, stage, name, seat)):
            sitter = stage.roster.at(seat) or Person(NOBODY, number=seat)
            return await tell(
                stage, Message(name_of(sitter), say("people.seat", n=seat)), GREETING, [seat]
            )


async def _edit(stage: Stage, person: Person) -> None:
    actions: list[Action] = [
        (Item(say("people.rename"), art="wrench"), partial(_rename, stage, person)),
        (_head_start_item(person), partial(_ask_head_start, stage, person.id)),
        (_child_item(person), partial(switch_child, stage, person.id)),
        (Item(say("people.remove"), art="cross"), partial(_remove, stage, person)),
    ]
    if (chosen := await choose(stage, plain(person.name), [one for one, _ in actions])) is not None:
        await actions[chosen][1]()


async def _rename(stage: Stage, person: Person) -> None:
    title = plain(person.name)
    ways = sources(stage, title, person.name)
    at: int | None = 0
    while (at := await choose(stage, title, [item for item, _ in ways], at or 0)) is not None:
        new = await ways[at][1]()
        if new is not None and await _took(stage, partial(rename, stage, person.id, new)):
            return


async def _remove(stage: Stage, person: Person) -> None:
    """Their wins, their head start and their phone go with them."""
    sure = Message(plain(person.name), say("people.sure"), "question", hint=say("people.hint_sure"))
    if await confirm(stage, sure):
        stage.keep(stage.roster.without(person.id))
        stage.beep(sounds.YES)


async def _took(stage: Stage, change: Callable[[], None]) -> bool:
    try:
        change()
    except BadName as bad:
        stage.beep(sounds.NO)
        await tell(stage, Page(say("people.title"), bad.text))
        return False
    stage.beep(sounds.YES)
    return True


def _child_item(person: Person) -> Item:
    return Item(say("night.child"), say("ask.yes" if person.child else "ask.no"), "people")


def _head_start_item(person: Person) -> Item:
    now = say("people.fixed" if person.fixed else "people.earned", n=person.head_start)
    return Item(say("settings.head_start"), now, "flag")


async def _ask_head_start(stage: Stage, whose: PersonId) -> None:
    """Setting one by hand switches head starts on, or it would do nothing."""
    person = stage.roster[whose]
    times = [None, *range(0, MOST_HEAD_START + 1, head_starts.STEP)]
    items = [Item(_in_words(time)) for time in times]
    now = 1 + person.head_start // head_starts.STEP if person.fixed else 0
    if (chosen := await choose(stage, say("settings.head_start"), items, now)) is None:
        return
    time = times[chosen]
    by_hand = {"fixed": False} if time is None else {"fixed": True, "head_start": time}
    stage.keep(stage.roster.changed(whose, **by_hand))
    if time and not stage.settings.head_start:
        await switch_on_head_starts(stage)


def _in_words(time: int | None) -> Text:
    return say("people.by_play") if time is None else say("people.ms", n=time)
