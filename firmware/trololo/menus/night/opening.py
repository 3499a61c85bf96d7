"""The screen before each game of a night: a reminder, until everybody has pressed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from trololo.controls import NOBODY, Key, PersonId
from trololo.menus.joining import ask_until_people_change, on_the_box, table_of
from trololo.menus.night.company import (
    joined,
    keep,
    on_a_phone,
    shown_name,
    spoken_name,
    spoken_names,
    tonight,
    ways_in,
    with_arrivals,
    with_bots,
)
from trololo.people.cast import Setup
from trololo.people.night import Night
from trololo.play.mode import GameStage, Mode
from trololo.play.night.awards import EAGER
from trololo.play.night.programme import seats_in, suits, way_for
from trololo.stage import sounds
from trololo.stage.dialogs import offer_of
from trololo.units import SECOND
from trololo.views.night_pictures import Entry, Opening
from trololo.views.pictures import Item, Text, say
from trololo.views.questions import Offer, Question, Stake

REMINDER = 5 * SECOND
"""The panel shows the reminder for this long at least, and then until somebody presses."""
LAST_WORD = 3 * SECOND // 2
"""After the last press, a latecomer or a backer has this long for another."""
BACKERS = 10 * SECOND
"""Those who sit out have this long after the last player's press."""
LATE = 10 * SECOND
"""This long after the last press, the box calls those who have not pressed."""
NEWCOMERS = 15 * SECOND
"""A button that joined may have been pressed by accident, so it alone is waited for less long."""
LEAVERS = 30 * SECOND
"""Once most players are ready, the others have this long before they count as gone."""

MENU = Offer("menu", say("night.menu"), buttons=(Key.CENTRE, Key.BACK), stake=Stake.NONE)
LEARN = Offer(
    "learn", say("learn.title"), buttons=(Key.RIGHT,), stake=Stake.NONE, art="look", aside=True
)
SWAP = Item(say("night.swap"), art="undo")
TO_THE_FINAL = Item(say("night.to_final"), art="trophy")
WITHOUT = Item(say("absent.without"), art="play")
START, CHANGED = "start", "changed"


class RollCall:
    """Who is ready for one game, and whom the others back. It lasts through the night's menu."""

    def __init__(self, stage: GameStage, mode: Mode, newcomers: Iterable[PersonId]) -> None:
        self._stage, self.mode = stage, mode
        self.taught = False
        self._ready: list[PersonId] = []
        self._joined = set(newcomers)
        self._backing: dict[PersonId, PersonId] = {}
        self._news: Text | None = None
        self._reminded_at = self._pressed_at = stage.now
        self._called = False

    @property
    def players(self) -> list[PersonId]:
        night = tonight(self._stage)
        return night.line_up(seats_in(night, self.mode))

    @property
    def newcomers(self) -> list[PersonId]:
        """Those whose buttons have joined here, and have yet to be pressed again."""
        unsure = self._joined.difference(self._ready)
        return [one for one in tonight(self._stage).people if one in unsure]

    @property
    def missing(self) -> list[PersonId]:
        """The players and newcomers who have not pressed, if anybody has."""
        called = dict.fromkeys((*self.players, *self.newcomers)) if self._ready else ()
        return [one for one in called if one > 0 and one not in self._ready]

    @property
    def late(self) -> list[PersonId]:
        return self.missing if self._stage.now >= self._pressed_at + LATE else []

    @property
    def is_new(self) -> bool:
        """Whether there is a lesson, and somebody who has neither played this game nor seen it."""
        known = (self.mode.number in self._stage.roster[p].knows for p in self.players if p > 0)
        return bool(self.mode.lesson) and not self.taught and not all(known)

    async def hold(self) -> str:
        """Returns START, CHANGED if the company no longer suits the game, or the host's choice."""
        stage = self._stage
        self._reminded_at, self._pressed_at = stage.now + REMINDER, stage.now
        self._announce()
        while True:
            keep(stage, night := with_bots(stage, with_arrivals(stage, tonight(stage))))
            if not night.people or not suits(night, self.mode):
                return CHANGED
            if self.late and not self._called:
                stage.beep(sounds.ALERT)
                stage.speak(say("night.say.late", who=spoken_names(stage, self.late)))
            self._called, due = bool(self.late), self._due()
            if due is not None and stage.now >= due:
                if not self.missing:
                    return START
                keep(stage, night.without(self.missing))
                self._pressed_at = stage.now
            elif (value := await self._ask(due)) and not await self._take(value):
                return value

    def table(self) -> tuple[Setup, Night]:
        """The game for those who are ready, and the night with that game started."""
        stage, night, players = self._stage, tonight(self._stage), self.players
        assert night.next is not None
        bots = sorted((one for one in players if one < 0), reverse=True)
        people, wishes = [one for one in players if one > 0], [-one for one in bots]
        setup = table_of(stage, self.mode, way_for(night, self.mode), people, wishes)
        first = stage.chance.randint(1, len(players))
        setup = replace(setup, first=first, options=replace(setup.options, short=True))
        backing = tuple((one, self._backed(one)) for one in self._backers)
        in_order = tuple(one or bots.pop(0) for one in setup.cast)
        game = replace(night.next, players=in_order, backing=backing)
        if len(people) > 1:
            eager = self._ready[0]
            night = night.with_feat(eager, EAGER, dict(night[eager].feats).get(EAGER, 0) + 1)
        return setup, replace(night, next=game)

    @property
    def _backers(self) -> list[PersonId]:
        players = self.players
        return [one for one in tonight(self._stage).people if one not in players]

    def _backed(self, backer: PersonId) -> PersonId:
        backed = self._backing.get(backer, NOBODY)
        return backed if backed in self.players else NOBODY

    def _due(self) -> int | None:
        """When to go on if nobody else presses."""
        newcomers = self.newcomers
        people = [one for one in self.players if one > 0 and one not in newcomers]
        ready = sum(one in self._ready for one in people)
        if ready < len(people) or not self._ready:
            return self._pressed_at + LEAVERS if 2 * ready > len(people) else None
        if newcomers:
            return self._pressed_at + NEWCOMERS
        if not all(map(self._backed, self._backers)):
            return self._pressed_at + BACKERS
        return self._pressed_at + LAST_WORD * (2 if self._backers else 1)

    def _announce(self) -> None:
        stage, night, mode = self._stage, tonight(self._stage), self.mode
        assert night.next is not None
        if night.next.is_final:
            stage.speak(say("night.say.final", n=night.next.factor))
        stage.speak(say("night.say.next", game=mode.title))
        stage.speak(mode.reminder)
        stage.speak(say("night.say.press"))
        if backers := self._backers:
            stage.speak(say("night.say.sits", who=spoken_names(stage, backers), n=len(backers)))
            stage.speak(say("night.say.back"))
        stage.speak(say("night.say.new") if self.is_new else None)

    async def _ask(self, due: int | None) -> str:
        """The answer, or "" when it is time to show something else."""
        stage, question = self._stage, self._question(due)
        changes = (due or 0, self._reminded_at, self._pressed_at + LATE) if self._ready else ()
        if coming := [time for time in changes if time > stage.now]:
            question = replace(question, seconds=(min(coming) - stage.now) / SECOND)
        return await ask_until_people_change(stage, question) or ""

    async def _take(self, value: str) -> bool:
        """False if the answer is the host's, and not a guest's own."""
        stage, (verb, *numbers) = self._stage, value.split()
        if verb in ("join", "in"):
            night, person = await joined(stage, tonight(stage), value)
            keep(stage, night)
            if person and verb == "join":  # it takes a second press to be ready
                self._joined.add(person)
                self._reminded_at, person = stage.now, None
        elif verb in ("ready", "tap", "back", "cycle"):
            person = PersonId(int(numbers[0]))
            stage.party.by_phone[person] = verb in ("tap", "back")
            stage.beep(sounds.TICK)
            if verb in ("back", "cycle"):
                self._backing[person] = PersonId(int(numbers[1]))
            if verb == "cycle":  # a phone shows its own choice, and leaves the reminder alone
                self._tell_backing(person)
        else:
            return False
        self._ready += [person] if person and person not in self._ready else []
        self._pressed_at = stage.now
        return True

    def _tell_backing(self, backer: PersonId) -> None:
        stage, player = self._stage, self._backing[backer]
        self._reminded_at = stage.now
        self._news = say(
            "night.backs", who=shown_name(stage, backer), whom=shown_name(stage, player)
        )
        names = {"who": spoken_name(stage, backer), "whom": spoken_name(stage, player)}
        stage.speak(say("night.say.backs", **names))

    def _own_offers(self, person: PersonId) -> Iterator[Offer]:
        """A backer's button steps through the players, and their phone lists them."""
        stage, players = self._stage, sorted(self.players)
        button = stage.roster[person].button if stage.has_button(person) else None
        has_phone = person in stage.party.connected
        if person not in players:
            labels = {one: say("night.back", whom=shown_name(stage, one)) for one in players}
            if button:
                backed = self._backed(person)
                after = players[(players.index(backed) + 1 if backed else person) % len(players)]
                yield on_the_box(f"cycle {person} {after}", labels[after], button)
            for one in players if has_phone else ():
                yield on_a_phone(f"back {person} {one}", labels[one], person)
        elif person not in self._ready:
            if button:
                yield on_the_box(f"ready {person}", say("night.ready"), button)
            if has_phone:
                yield replace(on_a_phone(f"tap {person}", say("night.ready"), person), art="play")

    def _question(self, due: int | None) -> Question:
        stage, night = self._stage, tonight(self._stage)
        assert night.next is not None
        people = sorted(night.people, key=lambda one: one != stage.party.host)
        offers = [offer for person in people for offer in self._own_offers(person)]
        lamps = [seat for one in offers if one.value.startswith("ready") for seat in one.seats]
        offers += [*ways_in(stage, night), *[LEARN] * self.is_new]
        offers += [offer_of(WITHOUT)] * bool(self.late)
        if not night.next.is_final:
            offers += map(offer_of, (SWAP, TO_THE_FINAL))
        picture = self._picture(due)
        return Question((), picture.title, (*offers, MENU), picture, lamps=tuple(lamps))

    def _picture(self, due: int | None) -> Opening:
        stage, night, mode = self._stage, tonight(self._stage), self.mode
        assert night.next is not None
        players, backers = self.players, self._backers
        rows = [
            Entry(one, shown_name(stage, one), marked=one < 0 or one in self._ready)
            for one in night.present
            if one in players
        ]
        for one in backers:
            backed = self._backed(one)
            note = say("night.for", whom=shown_name(stage, backed)) if backed else say("night.sits")
            rows.append(Entry(one, shown_name(stage, one), marked=bool(backed), note=note))
        news = self._news or (say("night.backers") if backers else None)
        if self.late:
            news = say("night.soon" if due else "night.gone")
        elif self.newcomers:
            news = say("night.again")
        elif night.dog in players and not self._news and not backers:
            news = say("night.is_dog", who=shown_name(stage, night.dog))
        label = say("night.game", n=len(night.played) + 1)
        if night.next.is_final:
            label = say("night.final", n=night.next.factor)
        has_arrows = stage.settings.pins.right is not None
        return Opening(
            mode.title,
            label,
            mode.reminder_art or (mode.icon,),
            mode.reminder,
            tuple(rows),
            news,
            bool(self._ready or self.newcomers) and stage.now >= self._reminded_at,
            mode.poster(stage.settings.rules),
            mode.pictured_steps,
            hint=say("night.hint_learn" if self.is_new and has_arrows else "night.hint_ready"),
        )
