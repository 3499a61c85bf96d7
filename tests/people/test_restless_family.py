"""A family that will not sit still, in every mode and way.

The test keeps its own account of who is who. It notes who was dealt in as each game starts, and
from then on never asks the box whose hand or whose win anything is.
"""

import itertools
import os
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from helpers.table import heard
from trololo.people.roster import Roster
from trololo.play.scene import GameScene
from trololo.rules import new_game
from trololo.stage.questions import Answer
from trololo.stage.stage import Stage
from trololo.views.wording import Locale, words
from trololo_sim.people import _Minds
from trololo_sim.testing import SimulatedBox

STEPS = int(os.environ.get("TROLOLO_STEPS", "45"))
SETTINGS = {"rules": {"short": True}, "deal_pace": 0.3, "pace": 0.5}
TABLES = [(mode, way) for mode in range(1, 8) for way in ("deals", "paper")]
DETOURS = ("Back", "Previous", "No", "How to play", "Overturn", "A word back", "Call it off")


@dataclass(eq=False)
class Human:
    name: str = ""
    phone: object = None
    awake: bool = False
    removed: bool = False


@dataclass
class Played:
    cast: list
    winners: set = field(default_factory=set)
    """The numbers of the players who have won it."""
    earned: set = field(default_factory=set)
    gone: set = field(default_factory=set)
    """Those for whom a bot is playing."""


class Family:
    def __init__(self, box, mode, way, seed):
        self.box, self.mode, self.way, self.rng = box, mode, way, Random(f"{mode} {way} {seed}")
        self.humans, self.buttons, self.games, self.names = [], {}, [], [""] * 8
        self._numbers, self._scene = itertools.count(1), None
        box.restart(**SETTINGS)
        for deed in (self.scan, self.scan, self.sit, self.new_game):
            deed()

    def live(self, steps):
        deeds = {
            self.play: 10, self.scan: 1.5, self.sleep: 1, self.wake: 2, self.go_home: 0.4,
            self.sit: 3, self.rename: 1, self.remove: 0.4, self.edit_names: 0.7, self.undo: 1,
            self.power_cut: 1.5, self.quit: 1, self.rematch: 0.7, self.new_game: 0.3,
        }  # fmt: skip
        for _ in range(steps):
            self.rng.choices(list(deeds), list(deeds.values()))[0]()
            self.check()

    # What people do.

    def scan(self):
        known = [one for one in self.named if not one.phone]
        if known and not self.stage.game and self.rng.random() < 0.5:
            human = self.rng.choice(known)
        else:
            human = self.newcomer(Human())
        human.phone, human.awake = self.box.phone(human.name), True

    def sleep(self):
        if human := self.any(one for one in self.named if one.awake):
            human.phone.leave()
            human.awake = False

    def wake(self):
        if human := self.any(one for one in self.humans if one.phone and not one.awake):
            self.games[-1].gone -= {human} if self.stage.game and not human.removed else set()
            human.phone.come_back()
            human.awake = True

    def go_home(self):
        if self.stage.in_play and (human := self.any(one for one in self.named if one.awake)):
            self.games[-1].gone.add(human)
            human.phone.go_home()
            human.phone, human.awake = None, False
            self.give(human, None)

    def sit(self):
        seat = self.rng.randint(1, 5)
        human = self.sitter_for(seat)
        self.box.sit(human.name, seat)

    def rename(self):
        if human := self.any(one for one in self.named if one.awake and one.name not in self.names):
            human.name = f"N{next(self._numbers)}"
            human.phone.rename(human.name)

    def remove(self):
        if human := self.any(self.named):
            self.power_cut()
            for label in ("People", human.name, "Remove"):
                self.box.choose(label)
            self.box.press(8)
            self.box.choose("Back")
            human.removed = True
            self.give(human, None)

    def edit_names(self):
        seat = self.rng.randint(1, 5)
        human = self.sitter_for(seat, lambda one: one.name not in self.names)
        self.names[seat - 1] = human.name
        self.power_cut(names=self.names, **SETTINGS)

    def undo(self):
        if self.stage.in_play:
            self.box.press("centre", hold=1)
            self.box.choose("Undo")
            self.check()
            self.box.wait(2.6)

    def power_cut(self, **settings):
        self.box.restart(**settings)
        for human in self.humans:
            if human.awake:
                human.phone.come_back()

    def quit(self):
        if self.stage.in_play:
            self.box.press("centre", hold=1)
            self.box.choose("Quit")

    def rematch(self):
        self.power_cut()
        self.started = len(heard(self.box, "start"))
        self.box.choose("Rematch")
        if "New game" in self.box.menu:
            self.box.choose("New game")
        self.set_the_table()

    def new_game(self):
        if self.games:
            self.power_cut()
        self.started = len(heard(self.box, "start"))
        for label in ("Play", self.box._words(f"{self.stage.modes[self.mode].name}.name")):
            self.box.choose(label)
        self.box.choose("Box deals" if self.way == "deals" else "Paper cards")
        if "New game" in self.box.menu:
            self.box.choose("New game")
        self.set_the_table()

    def set_the_table(self):
        """Press free buttons until there are three, and note who the box says has been dealt in."""
        box, before = self.box, self.started
        ends = box.now + 60
        while len(heard(box, "start")) == before:
            assert box.now < ends, str(box)
            if "Who is playing?" in box.text and len(box.lamps) < 3:
                seat = self.rng.choice(sorted(set(range(1, 9)) - box.lamps))
                self.buttons.setdefault(seat, Human())
                box.press(seat)
            else:
                box.press("centre")
            box.wait(0.5)
        names = dict(enumerate(self.stage.locale.names, 1))
        by_name = {one.name: one for one in self.named}
        seats = heard(box, "start")[-1]["seats"]
        cast = [by_name[names[seat]] if names.get(seat) else self.buttons[seat] for seat in seats]
        assert all(
            self.button_of(one) in (None, seat) for one, seat in zip(cast, seats, strict=True)
        )
        self.games.append(Played(cast))

    def play(self):
        box = self.box
        if "Continue" in box.menu:
            self.games[-1].gone -= {one for one in self.named if one.awake}
            box.choose("Continue")
        elif not self.stage.game:
            return self.rematch()
        for _ in range(25):
            if self.stage.in_play and not self.stage.game.over:
                self.take_a_turn()
                self.check()
        return None

    def take_a_turn(self):
        box, scene, game = self.box, self.stage.game, self.games[-1]
        if offer := next(
            (one for one in ("Let a bot play", "Go on without") if one in box.menu), None
        ):
            game.gone |= {game.cast[scene.player(seat) - 1] for seat in box.lamps}
            box.choose(offer)
        elif race := self.stage.race:
            seats = [seat for seat in race.seats if seat not in scene.absent]
            matches = (self.mode, self.way) != (2, "deals") or scene.matches("")
            for seat in (
                seats
                if matches and (self.way == "deals" or self.mode == 1 or self.rng.random() < 0.3)
                else ()
            ):
                human, time = game.cast[scene.player(seat) - 1], self.rng.uniform(0.05, 0.2)
                if human.awake and not human.removed:
                    human.phone._page.slap(time)
                else:
                    box.edges(seat, [(time, True), (time + 0.08, False)])
            box.wait(0.6)
        elif (asked := self.stage.questions.open) and not asked[0].question.seconds:
            question = asked[0].question
            if question.private:
                self.peek(question.seats[0])
            if self.stage.questions.open == asked and not self.stage.questions.urgent:
                box._box.answer(Answer(asked[0].id, None, self.choice(scene, question)))
                box._rig.clock.post(lambda: None)
                box.wait(0.05)
        else:
            box.wait(0.6)

    def choice(self, scene, question):
        if self.way == "deals" and self.mode != 2 and not scene.told and question.seats:
            if self._scene is None or self._scene[:2] != (scene, scene.game):
                self._scene = scene, scene.game, _Minds(scene, self.rng)
            return self._scene[2].towards(question, (one.value for one in question.choices))
        labels = {one.value: words(one.label, Locale("en")) for one in question.choices}
        return self.rng.choice([value for value, label in labels.items() if label not in DETOURS])

    def peek(self, seat):
        """Somebody holds a button. It may show a secret only to its owner, or if it is nobody's."""
        button = self.rng.choice([seat, self.rng.randint(1, 8)])
        if self.rng.random() < 0.3 and not self.games[-1].gone and not self.stage.alone:
            self.box.hold(button, seconds=0.1)
            if secret := self.stage.panel.visible.secret:
                owner = self.games[-1].cast[self.stage.game.player(secret) - 1]
                holder = self.buttons.get(button)
                assert holder in (owner, None) or not (holder.name or holder in self.games[-1].cast)
            self.box.release(button)

    # The account.

    @property
    def stage(self):
        return self.box._box.stage

    @property
    def named(self):
        return [one for one in self.humans if not one.removed]

    def any(self, humans):
        return self.rng.choice([*humans] or [None])

    def newcomer(self, human):
        human.name = f"N{next(self._numbers)}"
        self.humans.append(human)
        return human

    def button_of(self, human):
        return next((seat for seat, one in self.buttons.items() if one is human), None)

    def give(self, human, button):
        self.buttons = {seat: one for seat, one in self.buttons.items() if one is not human}
        self.buttons |= {button: human} if button else {}

    def sitter_for(self, seat, allowed=lambda _: True):
        """An unnamed player gives their own name. Any other seat goes to anybody."""
        sitter = self.buttons.get(seat)
        if sitter and not sitter.name:
            return self.newcomer(sitter)
        human = self.any(filter(allowed, self.named)) if self.rng.random() < 0.8 else None
        self.give(human := human or self.newcomer(Human()), seat)
        return human

    def check(self):
        game, scene = self.games[-1], self.box._scene()
        if scene:
            winners = {scene.player(seat) for seat in scene.winners} if scene.was_played else set()
            new = {game.cast[player - 1] for player in winners - game.winners} - game.gone
            game.earned = new | {one for one in game.earned if game.cast.index(one) + 1 in winners}
            game.winners = winners
        wins = Counter(
            one.name for played in self.games for one in played.earned if not one.removed
        )
        found = Counter()
        for name, count in self.box.wins.items():
            found["" if name.startswith("Player") else name] += count
        assert +found == wins, "a win went to the wrong person"
        for human in self.humans:
            if human.awake and (hand := human.phone.hand):
                assert hand in self.hands_of(human, scene), "a phone shows another's hand"

    def hands_of(self, human, scene):
        """What the rules say that this person holds now, or held before the move being told."""
        cast = self.games[-1].cast
        if human not in cast or human.removed:
            return []
        setup, hands = scene.setup, []
        game = new_game(setup.mode, len(cast), setup.first, setup.options)
        for move in scene.session.moves:
            game.apply(*move)
            hands.append(game.view(cast.index(human) + 1).hand)
        return hands[-2:]


def evening(tmp_path, mode, way, seed=0):
    with SimulatedBox(tmp_path / f"{mode}-{way}-{seed}", seed) as box:
        family = Family(box, mode, way, seed)
        family.live(STEPS)
        return family


@pytest.mark.parametrize("seed", range(int(os.environ.get("TROLOLO_SEEDS", "1"))))
@pytest.mark.parametrize(("mode", "way"), TABLES)
def test_no_wrong_hand_and_no_wrong_winner(tmp_path, mode, way, seed):
    family = evening(tmp_path, mode, way, seed)
    assert len(family.games) > 1


def a_phone_goes_by_its_seat(stage, person):
    seat = person and (stage.roster[person].button or stage.roster[person].number)
    return seat if stage.game and seat in stage.game.setup.seats else None


def a_win_goes_by_its_seat(scene):
    seated = scene.stage.lobby
    return tuple(seated[seat].id for seat in scene.winners if seat in seated)


def a_guest_becomes_an_unnamed_player(roster, name, meet=Roster.with_newcomer):
    unnamed = next((one for one in roster.people if name and not one.name), None)
    return (roster.changed(unnamed.id, name=name), unnamed.id) if unnamed else meet(roster, name)


STILL_SEATED = (Roster, "reseated", lambda _, setup: setup)
FAULTS = {
    "another's hand": (6, "deals", [STILL_SEATED, (Stage, "seat_of", a_phone_goes_by_its_seat)]),
    "wrong person": (
        3,
        "paper",
        [STILL_SEATED, (GameScene, "earned", property(a_win_goes_by_its_seat))],
    ),
    "wrong person|another's": (
        6,
        "paper",
        [(Roster, "with_newcomer", a_guest_becomes_an_unnamed_player)],
    ),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_that_check_catches_the_faults_of_going_by_seats(tmp_path, monkeypatch, complaint):
    mode, way, patches = FAULTS[complaint]
    for patch in patches:
        monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=complaint):
        [evening(tmp_path, mode, way, seed) for seed in range(6)]
