"""Who is playing: people join by pressing a button or by tapping their phone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from trololo.controls import NOBODY, Button, Key, PersonId
from trololo.people.cast import Setup, Way
from trololo.play.mode import Mode
from trololo.stage import sounds
from trololo.stage.dialogs import BACK
from trololo.stage.stage import Stage
from trololo.views.game_pictures import Joining
from trololo.views.pictures import Access, Text, say
from trololo.views.questions import Held, Offer, Question, Stake

READY = Offer("ready", say("seating.all_here"), buttons=(Key.CENTRE,), stake=Stake.NONE)


def table_of(
    stage: Stage, mode: Mode, way: Way, people: Sequence[PersonId], bots: Sequence[int] = ()
) -> Setup:
    """These people in the order of their seats. Each bot wishes for a seat, or with 0 for none."""
    seated = {one.id: seat for seat, one in stage.lobby.items()}
    cast = [*people, *[NOBODY] * len(bots)]
    seats = stage.roster.seats_for(cast, [*(seated.get(one, 0) for one in people), *bots])
    players = sorted(zip(seats, cast, strict=True))
    setup = Setup(mode.number, way, tuple(sorted(seats)), 1, mode.rules(stage.settings))
    bot_seats = tuple(seat for seat, person in players if not person)
    return replace(setup, bots=bot_seats, cast=tuple(person for _, person in players))


class Joiners:
    """The list of people who have joined. While it is entered, every screen names them."""

    def __init__(
        self, stage: Stage, mode: Mode, way: Way, people: list[PersonId] | None = None
    ) -> None:
        self._stage, self._mode, self._way = stage, mode, way
        self.people = [] if people is None else people
        self.refusal: Text | None = None
        """Why the last answer was refused, if it was."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stage.expect(None)

    def question(self, title: Text, hint: Text, may_leave: bool = False) -> Question:
        """It takes a long press to leave again, as everybody tries a big button more than once."""
        stage, buttons = self._stage, len(self._stage.settings.pins.seats)
        table = table_of(stage, self._mode, self._way, self.people)
        stage.expect(table)
        offers = [READY, BACK]
        for seat in range(1, buttons + 1):
            if (owner := stage.roster.at(seat)) is None or owner.id not in self.people:
                joins = say("seating.joins", seat=seat)
                offers.append(on_the_box(f"join {seat}", joins, seat))
            if seat in table.seats and may_leave:
                leaves = say("seating.leaves", seat=seat)
                offers.append(on_the_box(f"leave {seat}", leaves, Held(seat), Stake.LOOK))
        for person in stage.party.connected:
            if person not in self.people or may_leave:
                way = "out" if person in self.people else "in"
                label = say(f"seating.{way}")
                offer = Offer(f"{way} {person}", label, stake=Stake.NONE, person=person)
                offers.append(replace(offer, aside=way == "out"))
        for seat in table.seats if may_leave and stage.party.host else ():
            if table.person_at(seat) != stage.party.host:
                without = say("seating.without", seat=seat)
                offers.append(Offer(f"without {table.person_at(seat)}", without, stake=Stake.NONE))
        note = say("seating.hold_to_leave") if self.people and may_leave else None
        picture = Joining(title, max((buttons, *table.seats)), table.seats, note=note, hint=hint)
        return Question((), title, tuple(offers), picture, lamps=table.seats)

    async def ask(self, question: Question) -> str | None:
        """Asks, and deals with any joining or leaving. Returns None if the question lapsed."""
        stage, self.refusal = self._stage, None
        if not (value := await ask_until_people_change(stage, question)):
            return value
        match value.split():
            case ["join" | "in", _] if len(self.people) == (most := max(self._mode.players)):
                self.refuse(say("seating.too_many", n=most))
            case ["join", button]:
                roster, person = stage.roster.with_player_at(int(button))
                stage.keep(roster)
                self._toggle(person, by_phone=False)
            case ["in", number]:
                self._toggle(PersonId(int(number)), by_phone=True)
            case ["out" | "without", number]:
                self._toggle(PersonId(int(number)))
            case ["leave", seat] if stage.table:
                self._toggle(stage.table.person_at(int(seat)))
        return value

    def refuse(self, why: Text) -> None:
        self.refusal = why
        self._stage.beep(sounds.NO)

    def _toggle(self, person: PersonId, by_phone: bool | None = None) -> None:
        (self.people.remove if person in self.people else self.people.append)(person)
        if by_phone is not None:
            self._stage.party.by_phone[person] = by_phone
        self._stage.beep(sounds.YES)


async def ask_until_people_change(stage: Stage, question: Question) -> str | None:
    """The answer; "" as soon as the question no longer shows who is here; or None if it lapsed."""
    before = stage.party.connected, stage.roster

    def has_changed() -> bool:
        return before != (stage.party.connected, stage.roster)

    answer = await stage.ask(question, unless=has_changed)
    return answer.value if answer else "" if has_changed() else None


def on_the_box(value: str, label: Text, button: Button | Held, stake: Stake = Stake.NONE) -> Offer:
    return Offer(value, label, buttons=(button,), stake=stake, access=Access.BOX)
