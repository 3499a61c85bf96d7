"""A whole game night, from power-on to the awards, by simulated people with buttons and phones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from trololo.box import Box
from trololo.controls import MAX_SEATS, PersonId
from trololo.errors import Problem
from trololo.menus.night.host import TITLE
from trololo.menus.seating import WAYS
from trololo.people.cast import Way
from trololo.people.night import MOST_GUESTS, Night
from trololo.play.night.awards import awards
from trololo.stage.dialogs import offer_of
from trololo.units import MS, SECOND
from trololo.views.night_pictures import Opening
from trololo.views.pictures import Item, say
from trololo.views.questions import Offer, Question
from trololo_sim.fingers import Fingers, VirtualFingers
from trololo_sim.people import People
from trololo_sim.phones import Network, Phone
from trololo_sim.rig import VirtualRig
from trololo_sim.selfplay import LONGEST_GAME

READING = 4 * SECOND
"""How long they look at a game's reminder before the first of them presses."""


@dataclass(frozen=True)
class Played:
    mode: int
    players: list[int]
    winners: list[int]


@dataclass(frozen=True)
class Report:
    """People are numbered from 1: first by their buttons, and then those with phones."""

    games: list[Played]
    points: dict[int, int]
    awards: dict[int, str]
    minutes: float


class Guests(People):
    """They find their way to a night. Each plays on a button of `seats`, or on one of `phones`."""

    def __init__(
        self,
        box: Box,
        fingers: Fingers,
        wishes: Sequence[Item],
        seats: Sequence[int],
        phones: Sequence[Phone],
        rng: Random,
    ) -> None:
        super().__init__(box, fingers, box.stage.modes.featured, "deals", seats, rng)
        self._wishes = {offer_of(item).value for item in wishes} | {f"join {at}" for at in seats}
        self._phones, self._tapping = phones, set[Phone]()
        self._opened: tuple[object, int] = None, 0
        """The game whose reminder is up, and since when."""
        box.followers.append(self._glance_at_phones)
        self._think(box.clock.now() + SECOND)

    def _choose(self, question: Question) -> Offer | None:
        picture = question.picture
        if len(question.seats) == 1 and self._phone_at(question.seats[0]):
            return None
        if not isinstance(picture, Opening):
            return super()._choose(question)
        if self._opened[0] != picture.label:
            self._opened = picture.label, self._box.stage.now
        if self._box.stage.now < self._opened[1] + READING:
            return None
        own = [one for one in question.offers if one.seats and _is_owed(one.value, picture)]
        return self._rng.choice(own) if own else None

    def _slap(self, seat: int, at: int) -> None:
        if phone := self._phone_at(seat):
            phone.slap(max(0, at - self._box.stage.now) / SECOND)
        elif self._box.stage.serves(seat):
            super()._slap(seat, at)

    def _phone_at(self, seat: int) -> Phone | None:
        stage = self._box.stage
        name = stage.roster[stage.person_at(seat)].name
        return self._phones[int(name.split()[1]) - MAX_SEATS - 1] if name else None

    def _glance_at_phones(self) -> None:
        for phone in self._phones:
            if phone.screen.get("asked") and phone not in self._tapping:
                self._tapping.add(phone)
                at = self._box.stage.now + self._rng.randint(700 * MS, 1500 * MS)
                self._fingers.later(at, partial(self._tap, phone))

    def _tap(self, phone: Phone) -> None:
        """Phones answer only for their owners. The menus are worked on the box."""
        self._tapping.discard(phone)
        shown, scene = phone.tappable, self._box.stage.game
        if shown is None:
            return
        question, values = shown.asked.question, list[str]()
        if isinstance(question.picture, Opening):
            values = [value for value in shown.taps if _is_owed(value, question.picture)]
        elif scene and len(question.seats) == 1 and (minds := self._minds_for(scene)):
            values = [minds.towards(question, shown.taps)]
        if values:
            tap = shown.taps.index(self._rng.choice(values))
            phone.say(type="answer", question=shown.number, tap=tap)


def _is_owed(value: str, opening: Opening) -> bool:
    """Whether this is the answer of somebody who is not ready, or who backs nobody yet."""
    verb, *people = value.split()
    waited_for = {str(row.person) for row in opening.rows if not row.marked}
    return verb in ("ready", "tap", "cycle", "back") and people[0] in waited_for


class Party:
    """One box, switched on once, and the people who have come for a night."""

    def __init__(
        self, minutes: int, players: int, seed: str, data: Path, way: Way = "deals"
    ) -> None:
        if not 1 <= players <= MOST_GUESTS:
            raise Problem(f"a night takes 1 to {MOST_GUESTS} players, not {players}")
        self.rig = VirtualRig(Random(f"cards {seed}"), data, Random(f"bounces {seed}"))
        self.box = Box(self.rig.parts, phones=players > MAX_SEATS)
        self.night: Night | None = None
        """As it stood when it ended."""
        self._phones = self._scan(range(MAX_SEATS + 1, players + 1))
        rng, seats = Random(f"people {seed}"), range(1, min(players, MAX_SEATS) + 1)
        wishes = Item(TITLE), WAYS[way], Item(say("night.minutes", n=minutes))
        Guests(self.box, VirtualFingers(self.rig, rng), wishes, seats, self._phones, rng)

    def play(self) -> Report:
        """The minutes run from the last of the three questions to the last award."""
        box, stage = self.box, self.box.stage
        self._run(lambda: stage.roster.night)
        began = stage.now
        self._run(lambda: stage.roster.night and stage.roster.night.over)
        self.night = night = stage.roster.night
        assert night is not None
        self._run(lambda: not stage.roster.night)
        people = sorted((one.id for one in night.guests if one.id > 0), key=self._number)
        prizes = awards(night, box.stage.modes)

        def numbers(ids: Sequence[PersonId]) -> list[int]:
            return sorted(self._number(one) for one in ids if one > 0)

        return Report(
            [Played(one.mode, numbers(one.players), numbers(one.winners)) for one in night.played],
            {self._number(one): night[one].points for one in people},
            {self._number(one): prizes[one].name for one in people},
            round((stage.now - began) / SECOND / 60, 2),
        )

    def _number(self, person: PersonId) -> int:
        one = self.box.stage.roster[person]
        return one.button or int(one.name.split()[1])

    def _scan(self, numbers: range) -> list[Phone]:
        if not numbers:
            return []
        network, party = Network(), self.box.stage.party
        network.attach(self.box, self.rig.clock, forced=True)
        self._run(lambda: party.invite)
        phones = [Phone(network) for _ in numbers]
        for phone, number in zip(phones, numbers, strict=True):
            phone.say(type="name", name=f"Guest {number}")
        self._run(lambda: len(party.connected) == len(phones))
        return phones

    def _run(self, done: Callable[[], object]) -> None:
        box, deadline = self.box, self.rig.clock.now() + LONGEST_GAME
        if not self.rig.run(box, deadline, lambda: box.error or done()):
            raise Problem("the night had not ended after a whole simulated day")
        if box.error:
            raise box.error
