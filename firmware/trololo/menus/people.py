"""The People menu: who sits where, and each person's name and head start."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trololo.controls import Key
from trololo.menus.naming import Source, plain, sources
from trololo.people import changes as people
from trololo.people import head_starts
from trololo.people.roster import MOST_HEAD_START, Person
from trololo.play.filing import file_game, saved_scene
from trololo.play.saved import Who
from trololo.stage import sounds
from trololo.stage.dialogs import ANY_SEAT, Action, answer_to, choose, tell
from trololo.stage.questions import Offer, Question, Stake
from trololo.stage.stage import Stage
from trololo.views.game_pictures import Seating
from trololo.views.pictures import Item, Message, Page, Text, say

GREETING = 1.0


async def people_menu(stage: Stage) -> None:
    seats = tuple(range(1, len(stage.settings.pins.seats) + 1))
    at: int | None = 0
    while True:
        known = people.known(stage)
        items = [Item(say("people.seats"), art="hand"), *(_item(stage, name) for name in known)]
        at = await choose(stage, say("people.title"), items, min(at or 0, len(known)))
        if at is None:
            return
        await (_edit(stage, known[at - 1]) if at else name_seats(stage, seats))


async def name_seats(stage: Stage, seats: tuple[int, ...]) -> None:
    """Shows who sits at these seats. Whoever presses their button says who they are."""
    done = Offer("done", say("people.done"), buttons=(Key.CENTRE, Key.BACK), stake=Stake.NONE)
    who = [Offer(f"seat {at}", say("menu.who", seat=at), None, (at,), Stake.NONE) for at in seats]
    picture = Seating(say("people.seats"), seats, hint=say("people.hint_seats"))
    question = Question((), picture.title, (done, *who), picture, lamps=seats)
    while (value := await answer_to(stage, question)) and value != done.value:
        await _name_seat(stage, int(value.split()[1]))


def _item(stage: Stage, name: str) -> Item:
    seat = stage.shelf.roster.person(name).seat
    return Item(plain(name), say("people.seat", n=seat) if seat else None)


async def _name_seat(stage: Stage, seat: int) -> None:
    async def given(name: str) -> str:
        return name

    async def head_start() -> None:
        await _ask_head_start(stage, stage.shelf.roster.at(seat).who)

    title, roster = say("people.who_at", n=seat), stage.shelf.roster
    # The cursor starts where a hasty press takes nobody from another seat.
    seats = [roster.person(name).seat for name in roster.known]
    at = seats.index(seat) if seat in seats else [*seats, None].index(None)
    while True:
        sitter, known = stage.shelf.roster.at(seat), people.known(stage)
        ways: list[Source] = [(_item(stage, name), partial(given, name)) for name in known]
        ways += sources(stage, title)
        if sitter.seat:
            ways.append((Item(say("people.no_name"), art="cross"), partial(given, "")))
        ways.append((_head_start_item(sitter), head_start))
        if (chosen := await choose(stage, title, [item for item, _ in ways], at, (seat,))) is None:
            return None
        at, name = chosen, await ways[chosen][1]()
        if name is not None and await _took(stage, partial(people.name_seat, stage, seat, name)):
            hello = Message(say("menu.who", seat=seat), say("people.seat", n=seat))
            return await tell(stage, hello, GREETING, [seat])


async def _edit(stage: Stage, name: str) -> None:
    person = stage.shelf.roster.person(name)
    actions: list[Action] = [
        (Item(say("people.rename"), art="wrench"), partial(_rename, stage, name)),
        (_head_start_item(person), partial(_ask_head_start, stage, name)),
        (Item(say("people.remove"), art="cross"), partial(_remove, stage, name)),
    ]
    if (chosen := await choose(stage, plain(name), [item for item, _ in actions])) is not None:
        await actions[chosen][1]()


async def _rename(stage: Stage, old: str) -> None:
    ways = sources(stage, plain(old), old)
    at: int | None = 0
    while (at := await choose(stage, plain(old), [item for item, _ in ways], at or 0)) is not None:
        new = await ways[at][1]()
        if new is not None and await _took(stage, partial(people.rename, stage, old, new)):
            return


async def _remove(stage: Stage, name: str) -> None:
    """A seat's button says yes, so that no run of presses on the centre one removes anybody."""
    keep = Offer("keep", say("ask.no"), buttons=(Key.CENTRE, Key.BACK), stake=Stake.NONE)
    remove = Offer("remove", say("ask.yes"), buttons=ANY_SEAT, stake=Stake.LOOK)
    picture = Message(plain(name), say("people.sure"), "question", hint=say("people.hint_sure"))
    if await answer_to(stage, Question((), plain(name), (keep, remove), picture)) != remove.value:
        return
    if scene := await saved_scene(stage):
        players, bots = stage.shelf.roster.players, scene.setup.bots
        if scene.over or name in (players[seat] for seat in scene.winners if seat not in bots):
            file_game(stage, scene)  # or it would be counted later, for their empty seat
    await _took(stage, partial(people.remove, stage, name))


async def _took(stage: Stage, change: Callable[[], None]) -> bool:
    try:
        change()
    except people.BadName as bad:
        stage.beep(sounds.NO)
        await tell(stage, Page(say("people.title"), bad.text))
        return False
    stage.beep(sounds.YES)
    return True


def _head_start_item(person: Person) -> Item:
    now = say("people.fixed" if person.fixed else "people.earned", n=person.head_start)
    return Item(say("settings.head_start"), now, "flag")


async def _ask_head_start(stage: Stage, who: Who) -> None:
    """Setting one by hand switches head starts on, or it would do nothing."""
    person = stage.shelf.roster.person(who)
    times = [None, *range(0, MOST_HEAD_START + 1, head_starts.STEP)]
    items = [Item(_in_words(time)) for time in times]
    now = 1 + person.head_start // head_starts.STEP if person.fixed else 0
    if (chosen := await choose(stage, say("settings.head_start"), items, now)) is None:
        return
    head_starts.set_by_hand(stage, who, times[chosen])
    if times[chosen] and not stage.settings.head_start:
        await switch_on_head_starts(stage)


def _in_words(time: int | None) -> Text:
    return say("people.by_play") if time is None else say("people.ms", n=time)


async def switch_on_head_starts(stage: Stage) -> None:
    stage.change(replace(stage.settings, head_start=True))
    stage.beep(sounds.YES)
    await tell(stage, Page(say("people.head_start_on"), say("people.head_start_how")))
