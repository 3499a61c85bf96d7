"""A player who holds up the game: a sleeping phone, a broken button, or somebody who went home.

They are all one case. Every screen says who is being waited for, and soon the table is offered a
bot to stand in, or with paper cards to go on without them. The person takes over again as soon as
they press their button or use their phone.
"""

from dataclasses import replace
from functools import partial

from trololo.controls import Key, PersonId
from trololo.stage.dialogs import BACK, HERE, answer_to, offer_of
from trololo.stage.stage import Stage
from trololo.units import SECOND
from trololo.views.pictures import Access, Item, Message, Text, say, who
from trololo.views.questions import Offer, Question, Stake

PHONE_GONE = 5 * SECOND
"""How long a phone may be away before the offer is made. A page reloads in less."""
THINKING = 30 * SECOND
"""How long somebody who can answer may take before the offer is made."""
ASKING = 12.0
"""Seconds for which the table is asked about a player whom nothing waits for."""
ARROWS = (Key.LEFT, Key.RIGHT)
BACK_AGAIN = Item(say("absent.back"), art="hand")
ON_THE_BOX = Item(say("absent.on_the_box"), art="box", access=Access.BOX)
WAIT = Item(say("absent.wait"), art="clock", told=False)


def going_on(stage: Stage, seats: tuple[int, ...]) -> Item:
    """The menu item that goes on without these seats, or with none, without somebody."""
    names = say("absent.for", seat=seats) if seats else None
    dealt = stage.table is not None and stage.table.way == "deals"
    return Item(say("absent.bot" if dealt else "absent.without"), names, "bot" if dealt else "play")


async def gather(stage: Stage, watching: bool = True) -> bool:
    """Wait until every player can play, or the table goes on without them.

    With `watching`, they must also be looking at the game, and not at the rules or a dark phone.
    Returns whether there was anybody to wait for.
    """
    game, party, waited = stage.game, stage.party, False

    def is_missing(person: PersonId) -> bool:
        if not watching:
            return not stage.can_reach(person)
        return person in party.reading or (stage.needs_phone(person) and not party.hears(person))

    try:
        while game and (
            missing := tuple(
                seat
                for seat in game.setup.people
                if seat not in game.absent and is_missing(stage.person_at(seat))
                if seat not in game.standing.out
            )
        ):
            if missing != stage.needed:
                stage.needed, waited = missing, True
                stage.show(Message(_title(missing), art="clock"), missing)
            stage.heed_breaks()
            await stage.step()
    finally:
        stage.needed = ()
    return waited


async def have_left(stage: Stage, seats: tuple[int, ...]) -> bool:
    """Ask the table about players who have stopped playing. With no answer, they stay in."""
    stay = Offer(HERE, say("ask.go_on"), buttons=seats, stake=Stake.LOOK, art="play")
    go_on = replace(offer_of(going_on(stage, seats), Stake.LOOK), access=Access.HOST)
    people, title = stage.table.people if stage.table else (), _title(seats)
    question = Question(people, title, (stay, go_on), lamps=seats, seconds=ASKING, waits_for=())
    return await answer_to(stage, question) == go_on.value


def note_presence(stage: Stage, person: PersonId, by_phone: bool) -> None:
    """This person has just played on a phone or a button, so they are at the table."""
    stage.party.by_phone[person] = by_phone
    welcome_back(stage, person)


def welcome_back(stage: Stage, person: PersonId) -> None:
    if stage.game and (seat := stage.seat_of(person)) and seat in stage.game.absent:
        stage.game.come_back(seat)


class Absences:
    """Watches whom the open questions wait for. The box's loop calls `attend` at every step."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.deadline: int | None = None
        self._gone_since: dict[int, int] = {}
        self._patient_until = 0

    def attend(self) -> None:
        stage, now = self._stage, self._stage.now
        due = self._offers_due() if stage.in_play else {}
        self.deadline = min((time for time in due.values() if time > now), default=None)
        if not (stage.questions.side or stage.waiting_for or self._is_anybody_away(due)):
            return
        overdue = tuple(sorted(seat for seat, time in due.items() if time <= now))
        stage.waiting_for = tuple(sorted({*overdue, *self._gone_since.keys() & due.keys()}))

        # The panel stays with somebody who is playing on it. They are offered a bot in the menu.
        on_phones = all(stage.needs_phone(stage.person_at(seat)) for seat in overdue)
        urgent = bool(stage.needed) or (on_phones and not stage.race)
        offer = self._offer(overdue) if overdue and not stage.practice else None
        stage.questions.post_beside("absent", offer, partial(self._take, overdue), now, urgent)
        stage.questions.post_beside("back", self._way_back(), self._come_back, now)

    def _is_anybody_away(self, due: dict[int, int]) -> bool:
        game, now = self._stage.game, self._stage.now
        return (
            bool(self._gone_since or (game and game.absent))
            or min(due.values(), default=now + 1) <= now
        )

    def _offers_due(self) -> dict[int, int]:
        """For each seat that is awaited, when the table is to be offered a way on."""
        stage, due = self._stage, {}
        before, self._gone_since = self._gone_since, {}
        for seat in stage.needed:
            self._gone_since[seat] = since = before.get(seat, stage.now)
            due[seat] = since + THINKING * (stage.person_at(seat) in stage.party.reading)
        # A dealt race is won by the first press, so one that nobody has pressed in is held up.
        if (race := stage.race) and race.endless and stage.game and stage.game.setup.way == "deals":
            for seat in set(race.seats).intersection(stage.game.setup.people) - stage.game.absent:
                due.setdefault(seat, max(race.since + THINKING, self._patient_until))
        for asked in stage.questions.open:
            for seat in asked.question.awaited:
                if not stage.can_reach(stage.person_at(seat)):
                    self._gone_since[seat] = before.get(seat, stage.now)
                    due[seat] = max(self._gone_since[seat] + PHONE_GONE, self._patient_until)
                elif not stage.alone:
                    busy = (stage.buttons.pressed_at.get(one, 0) for one in (seat, *ARROWS))
                    due[seat] = max(max(asked.opened_at, *busy) + THINKING, self._patient_until)
        return due

    def _offer(self, seats: tuple[int, ...]) -> Question:
        stage, people = self._stage, [self._stage.person_at(seat) for seat in seats]
        go_on = going_on(stage, seats)
        if stage.party.host in people:  # somebody else's phone must be able to say so
            go_on = replace(go_on, access=Access.PLAYERS)
        items = {"go on": replace(go_on, access=go_on.access or Access.HOST)}
        if not stage.can_reach(people[0]):
            items["on the box"] = replace(ON_THE_BOX, value=who(seats[0]))
        if not stage.needed:
            items["wait"] = replace(WAIT, access=Access.HOST)
        offers = (replace(offer_of(one, Stake.MOVE), value=value) for value, one in items.items())
        return Question((), _title(seats), tuple(offers), lamps=seats)

    def _take(self, seats: tuple[int, ...], value: str) -> None:
        stage = self._stage
        if value == "wait":
            self._patient_until = stage.now + THINKING
        elif value == "on the box":
            stage.break_in(partial(_find_a_button, stage, seats[0]))
        elif stage.game:
            stage.break_in(partial(stage.game.go_on_without, seats))

    def _way_back(self) -> Question | None:
        """A phone that stayed connected has no other way to say that its owner is back."""
        stage = self._stage
        if not (stage.game and stage.game.absent and stage.in_play):
            return None
        people = sorted(map(stage.person_at, stage.game.absent))
        offers = (replace(offer_of(BACK_AGAIN), value=f"back {p}", person=p) for p in people)
        return Question((), say("absent.went_on"), tuple(offers))

    def _come_back(self, value: str) -> None:
        welcome_back(self._stage, PersonId(int(value.split()[1])))


def _title(seats: tuple[int, ...]) -> Text:
    return say("absent.several" if seats[1:] else "absent.waiting", seat=seats, n=len(seats))


async def _find_a_button(stage: Stage, seat: int) -> None:
    """The player takes any button that no other player of this game has."""
    person, cast = stage.person_at(seat), stage.table.cast if stage.table else ()
    free = [
        Offer(f"button {button}", say("key.seat", seat=button), None, (button,), Stake.NONE)
        for button in range(1, len(stage.settings.pins.seats) + 1)
        if (owner := stage.roster.at(button)) is None or owner.id not in cast
    ]
    picture = Message(who(seat), say("absent.press"), "hand", hint=say("hint.hold_back"))
    with stage.open_to(Access.BOX):
        value = await answer_to(stage, Question((), picture.title, (*free, BACK), picture))
    if value and value != BACK.value:
        stage.keep(stage.roster.with_button(person, int(value.split()[1])))
        stage.party.by_phone[person] = False
