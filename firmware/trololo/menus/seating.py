"""From "Play" to a table that is ready: the mode, the way, the people, the bots and who starts."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from trololo.controls import MAX_SEATS, NOBODY, Key, PersonId
from trololo.engine.bot import LEVELS
from trololo.errors import Problem
from trololo.menus.joining import READY, Joiners, table_of
from trololo.menus.learn import learn
from trololo.menus.people import name_seats
from trololo.menus.settings import short_game
from trololo.people.cast import Setup, Way
from trololo.play.how_to_play import how_to_play
from trololo.play.mode import GameStage, Mode
from trololo.stage import sounds
from trololo.stage.dialogs import BACK, Action, answer_to, answering, choose, offer_of, watch
from trololo.stage.stage import Stage
from trololo.views.blocks import Posters
from trololo.views.pictures import Access, Item, Message, say, who
from trololo.views.questions import Offer, Question, Stake

REFUSAL = 2.0

NAMES = Offer("names", say("people.names"), None, (Key.RIGHT,), Stake.NONE, access=Access.BOX)
WAYS: dict[Way, Item] = {
    "deals": Item(say("menu.deals"), say("menu.deals_more"), "box"),
    "paper": Item(say("menu.paper"), say("menu.paper_more"), "deck"),
}


async def set_table(stage: GameStage) -> Setup | None:
    """None if people backed all the way out."""
    modes = list(stage.modes.values())
    chosen: int | None = modes.index(stage.modes.featured)
    while True:
        items = [_game_offer(stage, mode) for mode in modes]
        if (chosen := await choose(stage, say("menu.which"), items, chosen or 0)) is None:
            return None
        if setup := await _choose_way(stage, modes[chosen]):
            return setup


def _game_offer(stage: Stage, mode: Mode) -> Offer:
    rules = stage.settings.rules
    offer = offer_of(Item(mode.title, mode.summary(rules), mode.icon))
    return replace(offer, poster=mode.poster(rules))


async def _choose_way(stage: GameStage, mode: Mode) -> Setup | None:
    ways = list(mode.ways)
    while True:
        extras = _extras(stage, mode)
        items = [*(WAYS[way] for way in ways), *(item for item, _ in extras)]
        poster = Posters((replace(mode.poster(stage.settings.rules), title=None),))
        if (chosen := await choose(stage, mode.title, items, shows=(poster,))) is None:
            return None
        if chosen >= len(ways):
            await extras[chosen - len(ways)][1]()
        elif await may_replace(stage) and (setup := await seat_everyone(stage, mode, ways[chosen])):
            return setup


def _extras(stage: GameStage, mode: Mode) -> list[Action]:
    how = (
        Item(say("menu.how_to_play"), art="book"),
        lambda: how_to_play(stage, mode, stage.settings.rules),
    )
    lesson = Item(say("learn.title"), say("learn.more"), "look"), lambda: learn(stage, mode)
    return [
        *([how] if mode.pages else []),
        *([lesson] if mode.lesson else []),
        *([short_game(stage, mode)] if mode.short_minutes else []),
    ]


async def may_replace(stage: Stage) -> bool:
    saved = stage.store.saved
    if not saved or not saved.moves:
        return True
    new = Item(say("seating.new_game"), say("seating.ends_saved"), "warning")
    return await choose(stage, say("seating.saved"), [new]) is not None


async def seat_everyone(
    stage: GameStage, mode: Mode, way: Way, people: Iterable[PersonId] = ()
) -> Setup | None:
    """Those of `people` who are still here have joined already.

    Going back from any later question returns to the list of who is playing.
    """
    joined = [person for person in people if stage.can_reach(person)]
    left_out: set[PersonId] = set()
    while joined := await _join(stage, mode, way, joined, left_out):
        setup: Setup | None = table_of(stage, mode, way, joined)
        if way == "deals":
            setup = await _add_bots(stage, mode, joined)
        setup = setup and await advised(stage, setup)
        if setup := setup and await who_starts(stage, setup):
            return setup
    return None


async def advised(stage: GameStage, setup: Setup) -> Setup | None:
    """The table, with whatever its mode has to suggest."""
    advise = stage.modes[setup.mode].advise
    return await advise(stage, setup) if advise else setup


async def _join(
    stage: Stage, mode: Mode, way: Way, people: list[PersonId], left_out: set[PersonId]
) -> list[PersonId]:
    """Returns nobody if people went back. Phones join by themselves, unless they are `left_out`."""
    least, most = 1 if way == "deals" else min(mode.players), max(mode.players)
    with Joiners(stage, mode, way, people) as joiners:
        while True:
            phones = [one for one in stage.party.connected if one not in {*people, *left_out}]
            if len(people) + len(phones) <= most:
                people += phones
            enough, before = len(people) >= least, set(people)
            hint = say("hint.all_here" if enough else "hint.join")
            if enough and stage.settings.pins.right is not None:
                hint = say("people.hint_join")
            question = joiners.question(say("seating.join"), hint, may_leave=True)
            if people:
                question = replace(question, offers=(*question.offers, NAMES))
            if joiners.refusal:
                why = Message(joiners.refusal, art="people", hint=say("hint.hold_back"))
                question = replace(question, picture=why, seconds=REFUSAL)
            value = await joiners.ask(question)
            left_out |= before - set(people)
            if value == BACK.value:
                return []
            if value == NAMES.value:
                await _name_joiners(stage, people)
            elif value == READY.value and enough:
                return people
            elif value == READY.value:
                joiners.refuse(say("seating.too_few", n=least) if people else say("seating.nobody"))


async def _name_joiners(stage: Stage, people: list[PersonId]) -> None:
    """Whoever has one of the joined buttons afterwards plays, in place of who had it before."""
    buttons = tuple(sorted(button for one in people if (button := stage.roster[one].button)))
    on_phones = [one for one in people if not stage.roster[one].button]
    stage.expect(None)
    with stage.open_to(Access.BOX):
        await name_seats(stage, buttons)
    people.clear()
    for button in buttons:
        roster, person = stage.roster.with_player_at(button)
        stage.keep(roster)
        people.append(person)
    people += [one for one in on_phones if one not in people]


async def _add_bots(stage: Stage, mode: Mode, people: list[PersonId]) -> Setup | None:
    setup = table_of(stage, mode, "deals", people)
    counts = [size - len(people) for size in mode.players if size >= len(people)]
    if counts == [0]:
        return setup
    items = [
        Item(say("seating.bots", n=n) if n else say("seating.no_bots"), art="bot") for n in counts
    ]
    levels = [Item(say(f"{mode.levels}{level}"), art="bot") for level in LEVELS]
    lit, title = setup.seats, say("seating.add_bots")
    at: int | None = 0
    while (at := await choose(stage, title, items, at or 0, lit)) is not None:
        if not counts[at]:
            return setup
        level = await choose(stage, say("seating.level"), levels, setup.level - 1, lit)
        if level is not None:
            return replace(
                table_of(stage, mode, "deals", people, [0] * counts[at]), level=level + 1
            )
    return None


async def who_starts(stage: GameStage, setup: Setup) -> Setup | None:
    """The table with its first player chosen. The centre button leaves that to chance."""
    title, seats = stage.modes[setup.mode].starts, setup.seats
    if title is None:
        return setup
    offers = [answering(title, "lots", say("seating.lots"), Key.CENTRE)]
    offers += [answering(title, f"seat {seat}", who(seat), seat) for seat in seats]
    offers = [replace(offer, stake=Stake.NONE) for offer in offers]
    picture = Message(title, hint=say("hint.starts"))
    stage.expect(setup)
    value = await answer_to(stage, Question((), title, (*offers, BACK), picture, lamps=seats))
    stage.expect(None)
    if not value or value == BACK.value:
        return None
    seat = stage.chance.choice(seats) if value == "lots" else int(value.split()[1])
    return await name_first(stage, setup, seat)


async def name_first(stage: Stage, setup: Setup, seat: int) -> Setup:
    """Tell the table that this seat starts."""
    stage.expect(setup)
    stage.beep(sounds.YES)
    await watch(stage, Message(who(seat), say("seating.begins")), 1.2, [seat])
    stage.expect(None)
    return replace(setup, first=setup.seats.index(seat) + 1)


def checked_setup(
    stage: GameStage,
    number: int,
    way: str,
    seats: Collection[int],
    first: int | None = None,
    bots: Collection[int] = (),
    level: int = Setup.level,
) -> Setup:
    """A table set by a program and not through the menus. `first` and `bots` are among `seats`."""
    order, mode = tuple(sorted(set(seats))), stage.modes.checked(number)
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
    roster, seated = stage.roster, stage.lobby
    buttons = len(stage.settings.pins.seats)
    if strays := [s for s in people if s > buttons and not (s in seated and seated[s].phone)]:
        raise Problem(f"this box has no button for seat {strays[0]}")
    if strays := [seat for seat in (*bots, first or order[0]) if seat not in order]:
        raise Problem(f"seat {strays[0]} is not at the table")
    starts = order.index(first or order[0]) + 1
    cast = {seat: seated[seat].id for seat in people if seat in seated}
    for seat in people:
        if seat not in cast:
            roster, cast[seat] = roster.with_player_at(seat)
    stage.keep(roster)
    setup = Setup(number, chosen, order, starts, mode.rules(stage.settings), level=level)
    ids = tuple(cast.get(seat, NOBODY) for seat in order)
    return replace(setup, bots=tuple(sorted(set(bots))), cast=ids)
