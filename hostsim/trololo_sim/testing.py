"""What the `box` fixture gives a test. Its public names are a promise.

See docs/develop/testing.md.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, Self, cast

import tomlkit
from PIL.Image import Image

from trololo.box import Box
from trololo.controls import MAX_SEATS, Key
from trololo.devices.speaker import Health, Sound
from trololo.engine.views import View
from trololo.errors import Problem
from trololo.fronts.panel.screen import to_blocks, to_image
from trololo.menus.people import sit
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo.modes import catalogue
from trololo.people.roster import name_of
from trololo.play.filing import open_scene, with_result
from trololo.play.mode import GameStage
from trololo.play.scene import GameScene
from trololo.settings import parse
from trololo.stage import questions
from trololo.stage.buttons import Buttons
from trololo.stage.dialogs import HERE
from trololo.stage.questions import Answer
from trololo.units import SECOND, ns
from trololo.views.pictures import Menu, Page, say
from trololo.views.wording import words
from trololo_sim.asking import Offer, Question, Ticket, question_of
from trololo_sim.chance import LoadedChance
from trololo_sim.faults import Faults, InjectedError, button_named
from trololo_sim.phones import Network
from trololo_sim.phones import Phone as ModelledPhone
from trololo_sim.rig import VirtualRig
from trololo_sim.screens import BigScreen, Phone
from trololo_sim.witness import Card, Verdict, Witness

__all__ = ["BigScreen", "Card", "Offer", "Phone", "Question", "SimulatedBox", "Verdict"]

_PATIENCE = 60.0
_COUNTDOWN = 2.0
"""What a pause costs, which is not held against a wait."""
_TAP = 0.08
_ANSWER = 0.15
"""Seconds from letting go of a button by which the box has answered on the panel."""


class SimulatedBox:
    """The firmware, switched on at its main menu, in English. All times are in seconds."""

    def __init__(self, data: Path | str, seed: int = 0) -> None:
        self.data = Path(data)
        self.events: list[dict[str, Any]] = []
        self.spoken: list[tuple[float, str]] = []
        """When each line of the voice began, and its words."""
        self._speaker: Health = "absent"
        self.faults = Faults(lambda: self._rig)
        self._chance = LoadedChance(seed)
        self._bounces = Random(seed)
        self._network = Network()
        self._tv: BigScreen | None = None
        self._phone_slaps: dict[int | None, int] = {}
        """When each seat's phone was last told to slap."""
        self.data.mkdir(parents=True, exist_ok=True)
        if not (self.data / "settings.toml").exists():
            self._write_settings({})
        self._switch_on()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._box.close()

    def __str__(self) -> str:
        events = [json.dumps(event, ensure_ascii=False) for event in self.events[-12:]]
        edge = "+" + "-" * 128 + "+"
        panel = [edge, *(f"|{row}|" for row in to_blocks(self._seen.pixels).splitlines()), edge]
        state = [f"now: {self.now:.3f}", f"text: {self.text!r}", f"lamps: {sorted(self.lamps)}"]
        return "\n".join([*panel, *state, *events])

    # Setting up.

    def restart(self, held: Collection[int | str] = (), **settings: object) -> None:
        """Cut the power and switch on again. Any `settings` replace those of the settings file."""
        if settings:
            self._write_settings(settings)
        self._switch_on(held, self._rig.unplugged)

    def start(
        self,
        mode: int = 2,
        players: int | Collection[int] = 3,
        way: str = "deals",
        *,
        deck: str | Collection[str] = (),
        first: int | None = None,
        bots: Collection[int] = (),
        level: int = 2,
    ) -> None:
        """Start a game without the menus, and leaf past any pages on setting up."""
        seats = range(1, players + 1) if isinstance(players, int) else players
        setup = checked_setup(self._box.stage, mode, way, seats, first, bots, level)
        self._chance.decks.clear()
        for top in [deck] if isinstance(deck, str) else deck:
            self._chance.stack(top)
        self._box.launch(lambda stage: play_new(stage, setup))
        self.wait(_ANSWER)
        while isinstance(self._box.stage.panel.picture, Page):
            self.press("centre")
        # As ever, a hand of cards does not take a press that comes the moment it appears.
        if self._box.stage.panel.picture.secret is None:
            self._let_screen_settle()

    def load_die(self, *faces: int) -> None:
        self._chance.load(faces)

    def plug_speaker(self, plugged: bool = True) -> None:
        """It stays through a restart."""
        self._rig.speaker.health = self._speaker = "ready" if plugged else "absent"

    # People and their phones.

    def phone(self, name: str) -> Phone:
        """Somebody scans the code and gives this name. It turns phones on if need be."""
        return Phone(self, name)

    @property
    def tv(self) -> BigScreen:
        """The big screen. It connects when it is first looked at, and again after a restart."""
        self._tv = self._tv or BigScreen(self)
        self._tv.come_back()
        return self._tv

    def sit(self, name: str, seat: int) -> None:
        """What Who sits where does. An empty name leaves the seat with none."""
        if seat not in range(1, len(self._rig.pins.seats) + 1):
            raise ValueError(f"this box has no button for seat {seat!r}")
        sit(self._box.stage, name, seat)
        self._rig.clock.post(lambda: None)
        self.wait(_ANSWER)

    @property
    def wins(self) -> Counter[str]:
        """The scoreboard by name. As there, a game that has been won counts at once."""
        wins = Counter[str]()
        for one in with_result(self._box.stage.roster, self._scene()).people:
            if one.score:
                wins[words(name_of(one), self._box.locale)] += one.score.wins
        return wins

    # Buttons.

    def press(self, button: int | str, hold: float = _TAP, bounce: float = 0.001) -> None:
        self.hold(button, bounce, hold)
        self.release(button, bounce)

    def hold(self, button: int | str, bounce: float = 0.001, seconds: float = _ANSWER) -> None:
        line = self._rig.lines[button_named(button, self._rig)]
        self._rig.contacts.close(line, self._rig.clock.now(), ns(bounce))
        self.wait(max(seconds, bounce))

    def release(self, button: int | str, bounce: float = 0.001) -> None:
        line = self._rig.lines[button_named(button, self._rig)]
        self._rig.contacts.open(line, self._rig.clock.now(), ns(bounce))
        self.wait(_ANSWER + bounce)

    def slap(self, times: Mapping[int, float], bounce: float = 0.002) -> None:
        """Slap at these times after the last card appeared, and wait for the box to judge."""
        if not times:
            raise ValueError("name a seat to slap; to let a card pass, wait for the next")
        stamps = {button_named(seat, self._rig): self._after_card(at) for seat, at in times.items()}
        for seat, at in stamps.items():
            self._rig.press(seat, at, ns(_TAP), ns(bounce), ns(bounce))
        self._await_verdict([*stamps.values()])

    def edges(self, button: int | str, edges: Iterable[tuple[float, bool]]) -> None:
        """Play a trace on this button's line: (seconds from now, closed). It does not wait."""
        self._rig.trace(button_named(button, self._rig), edges)

    def choose(self, label: str) -> None:
        """Step through the menu on the panel to the item with this label, and choose it."""
        if label not in (labels := self.menu):
            raise AssertionError(f"no menu item {label!r} among {labels}")
        facing, buttons = self._box.panel_front.facing, self._box.stage.buttons
        assert facing is not None
        free = self._rig.lines.keys() - buttons.down.keys() - buttons.aside.keys()
        steppers = (Key.RIGHT, *(facing.question.seats or range(1, MAX_SEATS + 1)))
        usable = (button for button in steppers if button in free and not facing.bound(button))
        stepper = next(usable, Key.CENTRE if facing.centre_steps else 1)
        waking = int(self._box.display.asleep)
        for _ in range(waking + (labels.index(label) - facing.cursor) % len(labels)):
            self.press(stepper)
        self._let_screen_settle()
        self.press("centre", 1.0 if facing.centre_steps else _TAP)
        self._let_screen_settle()

    # Questions.

    def question(self, seat: int | None) -> Question | None:
        """What this seat is being asked; with None, the box's own question, such as a menu."""
        asked = self._box.stage.questions.of(seat)
        return question_of(asked, seat, self._box.locale) if asked else None

    def answer(self, seat: int | None, value: str) -> None:
        """Take an offer with no button. Raises Problem if that is refused, and nothing changes."""
        asked = self._box.stage.questions.of(seat)
        if asked is None:
            raise questions.Refused(f"seat {seat} is not being asked anything")
        answer = Answer(value.question if isinstance(value, Ticket) else asked.id, seat, str(value))
        self._box.stage.now = self._rig.clock.now()
        self._box.answer(answer)
        self._rig.clock.post(lambda: None)
        self.wait(_ANSWER)

    def view(self, seat: int | None) -> View:
        """What the rules let this seat know of the dealt game that is on; None is an onlooker."""
        scene = self._scene()
        if scene and seat is not None and seat not in scene.setup.seats:
            raise Problem(f"seat {seat} is not at the table")
        view = scene.view_of(seat) if scene else None
        if view is None:
            raise Problem("there is no view, as the box is not dealing a game")
        return view

    # Time.

    def wait(self, seconds: float) -> None:
        self._run(self._rig.clock.now() + ns(seconds))

    def wait_for(self, text: str, within: float = _PATIENCE) -> None:
        if not self._attend(within, lambda: text in self.text):
            raise AssertionError(f"the panel did not say {text!r} within {within} s")

    def wait_for_card(self, within: float = _PATIENCE) -> Card:
        """Trololo's next card, or one that is on the panel and has not been waited for yet."""
        self._attend(within, lambda: self._seen.new_card)
        panel = self._box.stage.panel  # with phones, the card is announced as its frame sets out
        self._run(self._rig.clock.now() + ns(_ANSWER), lambda: panel.shown_at or panel.missing)
        card, self._seen.new_card = self._seen.new_card, None
        if card is None:
            raise AssertionError(f"no card appeared within {within} s")
        return card

    # What there is to see and hear.

    @property
    def now(self) -> float:
        return self._rig.clock.now() / SECOND

    @property
    def text(self) -> str:
        """All the words on the panel, a line for each phrase."""
        return self._seen.text

    @property
    def menu(self) -> list[str]:
        """The labels of all the items of the menu that is open, if one is."""
        menu, locale = self._box.stage.panel.picture, self._box.locale
        return [words(item.label, locale) for item in menu.items] if isinstance(menu, Menu) else []

    @property
    def pixels(self) -> Image:
        return to_image(self._seen.pixels)

    @property
    def lamps(self) -> set[int]:
        return self._rig.lamps

    @property
    def beeps(self) -> list[tuple[float, float]]:
        """When the buzzer came on and for how long, for each beep that is over."""
        pairs = zip(self._seen.buzzes[::2], self._seen.buzzes[1::2], strict=False)
        return [(on / SECOND, (off - on) / SECOND) for on, off in pairs]

    @property
    def verdict(self) -> Verdict | None:
        return self._seen.verdict

    @property
    def counts(self) -> dict[int, int]:
        """Each seat's score in the game that is on, as in a record."""
        scene = self._scene()
        return dict(zip(scene.setup.seats, scene.game.result.scores, strict=True)) if scene else {}

    def _scene(self) -> GameScene[Any] | None:
        """The game at the table, or else the saved one, replayed on a stage of its own."""
        stage = self._box.stage
        if stage.game or stage.store.saved is None:
            return stage.game
        aside = GameStage(stage.settings, Random(0), stage.modes, Buttons({}, 0, 0), 0)
        aside.store.roster = stage.roster
        replay = open_scene(aside, stage.store.saved)
        try:
            while True:
                replay.send(None)
        except StopIteration as done:
            return cast("GameScene[Any]", done.value)

    def _after_card(self, time: float) -> int:
        since = self._seen.card_at or self._seen.frame_at
        if since + ns(time) < self._rig.clock.now():
            passed = (self._rig.clock.now() - since) / SECOND
            raise ValueError(f"too late to slap then: {passed:.3f} s have passed since the card")
        return since + ns(time)

    def _await_verdict(self, stamps: list[int]) -> None:
        verdict, last = self.verdict, max([*stamps, *self._phone_slaps.values()])
        closes = max(min(stamps) + ns(self._box.stage.settings.window), last)
        self._run(closes + ns(_ANSWER), lambda: self.verdict is not verdict)
        self._run(max(last, self._rig.clock.now()) + ns(_TAP + _ANSWER))

    def _slap_on_phone(self, page: ModelledPhone, time: float) -> None:
        """Others may have yet to slap, so time passes only once every person in the race has."""
        stage, now = self._box.stage, self._rig.clock.now()
        self._phone_slaps[page.seat] = at = self._after_card(time)
        page.slap((at - now) / SECOND)
        if stage.race and stage.game:
            people = set(stage.race.seats) - {*stage.game.setup.bots, *stage.game.absent}
            if all(self._phone_slaps.get(seat, 0) >= now for seat in people):
                self._await_verdict([at, *(self._phone_slaps[seat] for seat in people)])

    def _serve_phones(self) -> Network:
        stage = self._box.stage
        if not stage.party.possible and stage.idle:  # the main menu gains an item
            self._box.launch(lambda stage: stage.step(stage.now))
        stage.party.possible = True
        if not stage.settings.phones:
            stage.change(replace(stage.settings, phones=True))
        if not stage.party.invite:
            self._rig.clock.post(lambda: None)
            self._run(self._rig.clock.now() + 2 * SECOND, lambda: stage.party.invite)
        return self._network

    def _words(self, key: str) -> str:
        return words(say(key), self._box.locale)

    def _let_screen_settle(self) -> None:
        """Wait until a press cannot be taken for one that is left over from the screen before."""
        buttons = self._box.panel_front
        if buttons.facing and (ready := buttons.rules.ready_at(buttons.facing, Key.CENTRE)):
            self._run(ready)

    def _write_settings(self, settings: Mapping[str, object]) -> None:
        text = tomlkit.dumps({"language": "en", **settings})
        if complaints := parse(text, catalogue().settings)[1]:
            raise ValueError(complaints[0].message)
        (self.data / "settings.toml").write_text(text, encoding="utf-8")

    def _switch_on(self, held: Collection[int | str] = (), unplugged: bool = False) -> None:
        rig = VirtualRig(self._chance, self.data, self._bounces)
        for button in held:
            rig.chip.edge(rig.lines[button_named(button, rig)], True, rig.clock.now())
        if unplugged:
            rig.plug_panel(False)
        rig.speaker.health = self._speaker
        rig.speaker.listeners.append(self._hear)
        self._rig, self._box, self._phone_slaps = rig, Box(rig.parts), {}
        self._box.stage.party.possible = self._box.stage.settings.phones
        self._network.attach(self._box, rig.clock, forced=False)
        self._seen = Witness(rig, self._box, self.events)
        self.wait(_ANSWER)

    def _hear(self, sound: Sound) -> None:
        if sound.text:
            self.spoken.append((self.now, sound.text))

    def _attend(self, within: float, done: Callable[[], object]) -> bool:
        """Whoever waits for something is at the table, and says so if the box asks."""
        stage, until = self._box.stage, self._rig.clock.now() + ns(within)

        def asks() -> bool:
            asked = stage.questions.open
            return bool(asked and asked[0].shown_at and asked[0].question.choices[0].value == HERE)

        while self._run(until, lambda: done() or asks()) and not done():
            self.answer(stage.questions.open[0].question.seats[0], HERE)
            until += ns(_COUNTDOWN)
        return bool(done())

    def _run(self, until: int, done: Callable[[], object] = lambda: False) -> bool:
        """The box would carry on from an error of its own, but a test must not."""
        box = self._box
        finished = self._rig.run(box, until, lambda: box.error or done())
        error, box.error = box.error, None
        if isinstance(error, InjectedError):
            return self._run(until, done)
        if error:
            raise error
        self._seen.check_secret()
        if not box.running:
            box.close()
        return finished
