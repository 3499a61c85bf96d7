"""From "Play" to a table that is ready: the mode, the way, the people, the bots and who starts."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from trololo.controls import MAX_SEATS, Key
from trololo.engine.bot import LEVELS
from trololo.errors import Problem
from trololo.menus.house_rules import short_game
from trololo.menus.people import name_seats
from trololo.play.learn import learn
from trololo.play.mode import Mode
from trololo.play.saved import Setup, Way
from trololo.stage import sounds
from trololo.stage.dialogs import BACK, Action, act, answer_to, choose, read, watch
from trololo.stage.questions import Held, Offer, Question, Stake
from trololo.stage.stage import Stage
from trololo.views.game_pictures import Joining
from trololo.views.pictures import Item, Message, Text, say

REFUSAL = 2.0
WAYS: dict[Way, Item] = {
    "deals": Item(say("menu.deals"), say("menu.deals_more"), "box"),
    "paper": Item(say("menu.paper"), say("menu.paper_more"), "deck"),
}


async def set_table(stage: Stage) -> Setup | None:
    """None if people backed all the way out."""
    modes = list(stage.modes.values())
    chosen: int | None = modes.index(stage.modes.featured)
    while True:
        items = [Item(mode.title, mode.summary(stage.settings.rules), mode.icon) for mode in modes]
        if (chosen := await choose(stage, say("menu.which"), items, chosen or 0)) is None:
            return None
        if setup := await _choose_way(stage, modes[chosen]):
            return setup


async def _choose_way(stage: Stage, mode: Mode) -> Setup | None:
    ways = list(mode.ways)
    while True:
        extras = _extras(stage, mode)
        items = [*(WAYS[way] for way in ways), *(item for item, _ in extras)]
        if (chosen := await choose(stage, mode.title, items)) is None:
            return None
        if chosen >= len(ways):
            await extras[chosen - len(ways)][1]()
        elif await may_replace(stage) and (setup := await seat_everyone(stage, mode, ways[chosen])):
            return setup


def _extras(stage: Stage, mode: Mode) -> list[Action]:
    pages = mode.how_to_play(stage.settings.rules)
    how = (
        Item(say("menu.how_to_play"), art="book"),
        lambda: read(stage, mode.title, pages, aloud=True),
    )
    lesson = Item(say("learn.title"), say("learn.more"), "eye"), lambda: learn(stage, mode)
    return [
        *([how] if mode.pages else []),
        *([lesson] if mode.lesson else []),
        *([short_game(stage, mode)] if mode.short_minutes else []),
    ]


async def may_replace(stage: Stage) -> bool:
    saved = stage.shelf.saved
    if not saved or not saved.moves:
        return True
    new = Item(say("seating.new_game"), say("seating.ends_saved"), "warning")
    return await choose(stage, say("seating.saved"), [new]) is not None


async def seat_everyone(
    stage: Stage, mode: Mode, way: Way, people: tuple[int, ...] = ()
) -> Setup | None:
    """Going back from any later question returns to the people who have joined."""
    while people := await _join(stage, mode, way, people):
        setup: Setup | None = Setup(mode.number, way, people, 1, stage.settings.rules)
        if setup and way == "deals":
            setup = await _add_bots(stage, mode, setup)
        setup = setup and await advised(stage, setup)
        if setup and (first := await who_starts(stage, setup)):
            return replace(setup, first=first)
    return None


def with_watchers(stage: Stage, setup: Setup) -> tuple[int, ...]:
    """Who a rematch should ask about, if some phone was left out of this table; else nobody."""
    people = set(setup.people)
    everybody = people | stage.party.present
    if everybody == people:
        return ()
    fits = len(everybody) <= max(stage.modes[setup.mode].players)
    return tuple(sorted(everybody if fits else people))


async def advised(stage: Stage, setup: Setup) -> Setup | None:
    """The table under today's house rules, and whatever its mode has to suggest."""
    setup, advise = replace(setup, options=stage.settings.rules), stage.modes[setup.mode].advise
    return await advise(stage, setup) if advise else setup


async def _join(stage: Stage, mode: Mode, way: Way, people: tuple[int, ...]) -> tuple[int, ...]:
    """It takes a long press to leave again, as everybody tries a big button more than once."""
    least, most = 1 if way == "deals" else min(mode.players), max(mode.players)
    refusal: Text | None = None
    if not people and len(stage.party.present) <= most:  # they have sat down once already
        people = tuple(sorted(stage.party.present))
    while True:
        value = await answer_to(stage, _joining(stage, people, len(people) >= least, refusal))
        refusal = None
        match (value or "").split():
            case ["back"]:
                return ()
            case ["names"]:
                await act(
                    stage,
                    (Item(say("people.names"), local=True), partial(name_seats, stage, people)),
                )
            case ["ready"] if len(people) >= least:
                return people
            case ["ready"]:
                refusal = say("seating.too_few", n=least) if people else say("seating.nobody")
            case ["join", _] if len(people) == most:
                refusal = say("seating.too_many", n=most)
            case [_, seat]:
                people = tuple(sorted({*people} ^ {int(seat)}))
        if value:
            stage.beep(sounds.NO if refusal else sounds.YES)


def _joining(stage: Stage, people: tuple[int, ...], enough: bool, refusal: Text | None) -> Question:
    buttons = stage.seat_count
    offers = [
        Offer("ready", say("seating.all_here"), buttons=(Key.CENTRE,), stake=Stake.NONE),
        BACK,
    ]
    for seat in range(1, buttons + 1):
        if seat in people:
            leave = say("seating.leaves", seat=seat)
            offers.append(Offer(f"leave {seat}", leave, None, (Held(seat),), Stake.LOOK))
        else:
            join = say("seating.joins", seat=seat)
            offers.append(Offer(f"join {seat}", join, None, (seat,), Stake.NONE))
    title, note = say("seating.join"), say("seating.hold_to_leave") if people else None
    hint = say("hint.all_here" if enough else "hint.join")
    if people:
        offers.append(
            Offer("names", say("people.names"), buttons=(Key.RIGHT,), stake=Stake.NONE, local=True)
        )
    if enough and stage.settings.pins.right is not None:
        hint = say("people.hint_join")
    seats = Joining(title, buttons, people, note=note, hint=hint)
    question = Question((), title, tuple(offers), seats, lamps=people)
    if refusal:
        why = Message(refusal, art="people", hint=say("hint.hold_back"))
        return replace(question, picture=why, seconds=REFUSAL)
    return question


async def _add_bots(stage: Stage, mode: Mode, setup: Setup) -> Setup | None:
    people = setup.seats
    counts = [size - len(people) for size in mode.players if size >= len(people)]
    if counts == [0]:
        return setup
    items = [
        Item(say("seating.bots", n=n) if n else say("seating.no_bots"), art="bot") for n in counts
    ]
    levels = [Item(say(f"{mode.levels}{level}"), art="bot") for level in LEVELS]
    at: int | None = 0
    while (at := await choose(stage, say("seating.add_bots"), items, at or 0, people)) is not None:
        if not counts[at]:
            return setup
        free = [seat for seat in stage.seats_for_bots if seat not in people]
        bots = tuple(sorted(free[: counts[at]]))
        level = await choose(stage, say("seating.level"), levels, setup.level - 1, people)
        if level is not None:
            return replace(setup, seats=tuple(sorted(people + bots)), bots=bots, level=level + 1)
    return None


async def who_starts(stage: Stage, setup: Setup) -> int | None:
    """The number of the player who starts. The centre button leaves it to chance."""
    title, seats = stage.modes[setup.mode].starts, setup.seats
    if title is None:
        return 1
    lots = Offer("lots", say("seating.lots"), buttons=(Key.CENTRE,), stake=Stake.NONE)
    who = [
        Offer(f"seat {seat}", say("menu.who", seat=seat), None, (seat,), Stake.NONE)
        for seat in seats
    ]
    picture = Message(title, hint=say("hint.starts"))
    stage.expect(setup)
    value = await answer_to(stage, Question((), title, (lots, *who, BACK), picture, lamps=seats))
    first = None
    if value and value != BACK.value:
        seat = stage.chance.choice(seats) if value == lots.value else int(value.split()[1])
        first = await name_first(stage, setup, seat)
    stage.expect(None)
    return first


async def name_first(stage: Stage, setup: Setup, seat: int) -> int:
    """Tell the table that this seat starts, and return its player's number."""
    stage.beep(sounds.YES)
    await watch(stage, Message(say("menu.who", seat=seat), say("seating.begins")), 1.2, [seat])
    return setup.seats.index(seat) + 1


def checked_setup(
    stage: Stage,
    number: int,
    way: str,
    seats: Collection[int],
    first: int | None = None,
    bots: Collection[int] = (),
    level: int = Setup.level,
) -> Setup:
    """A table set by a program and not through the menus. `first` and `bots` are among `seats`."""
    order, settings, mode = tuple(sorted(set(seats))), stage.settings, stage.modes.checked(number)
    mode.game(len(order))
    people = [seat for seat in order if seat not in bots]
    chosen = next((one for one in mode.ways if one == way), None)
    if chosen is None:
        raise Problem(f"the way to play is {' or '.join(map(repr, mode.ways))}, not {way!r}")
    if bots and way == "paper":
        raise Problem("bots play only when the box deals")
    if level not in LEVELS:
        raise Problem(f"the bots' level is 1, 2 or 3, not {level}")
    if order[0] < 1 or order[-1] > MAX_SEATS:
        raise Problem(f"seats are numbered 1 to {MAX_SEATS}")
    if strays := [seat for seat in people if seat > stage.seat_count]:
        raise Problem(f"this box has no button for seat {strays[0]}")
    if strays := [seat for seat in (*bots, first or order[0]) if seat not in order]:
        raise Problem(f"seat {strays[0]} is not at the table")
    starts = order.index(first or order[0]) + 1
    return Setup(number, chosen, order, starts, settings.rules, tuple(sorted(set(bots))), level)
