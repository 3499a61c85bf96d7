"""One visit to a box that holds a long saved game, with the CPU time of each step of its loop.

People continue the game, undo a move, play on and quit. Then they set a new table and play again.
"""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import Any

from benchmarks.guest import expect
from trololo.box import Box
from trololo.controls import Key
from trololo.stage.stage import OpenRace
from trololo.stage.store import News
from trololo.units import MS, SECOND, US
from trololo_sim.fingers import Fingers
from trololo_sim.people import People

PATIENCE = 3600 * SECOND
LOOK = 900 * MS


class Visit:
    def __init__(
        self, box: Box, fingers: Fingers, step_cpu: Callable[[], int], lamps: Callable[[], set[int]]
    ) -> None:
        self.box, self._fingers, self._step_cpu, self._lamps = box, fingers, step_cpu, lamps
        self.cpu: dict[str, list[int]] = defaultdict(list)
        """Of every step, by the part of the visit."""
        self.slowest: dict[str, tuple[int, str]] = defaultdict(lambda: (0, ""))
        self.moves: dict[str, tuple[int, int]] = {}
        self.slaps = self.unlit = 0
        self._part = ""
        self._race: tuple[OpenRace, int] | None = None
        """The race that is undecided, and how many moves were made before it."""
        self._dark: set[int] = set()
        """Seats that have slapped, whose lamps have yet to light."""
        box.listeners.append(self._hear)

    def pay(self, moves: int) -> None:
        stage = self.box.stage
        setup = stage.store.saved.setup
        self._part = "continue"
        self._choose("menu.continue")
        self._run(lambda: stage.game)
        self._part = "late"
        self._open_the_game_menu()
        self._choose("game.undo", then="undo")
        self._run(lambda: stage.in_play)
        self._play("late", setup.mode, setup.way, stage.game.people, moves)
        while not self._offers("menu.play"):
            self._head_for_the_main_menu()
        self._play("early", setup.mode, setup.way, setup.seats, moves)

    def _play(self, part: str, mode: int, way: Any, seats: tuple[int, ...], moves: int) -> None:
        """So many moves, or to the end of the game and the question about a rematch."""
        stage, viewers = self.box.stage, self.box.viewers
        self._part, fingers = part, _UntilTheyLeave(self._fingers)
        People(self.box, fingers, stage.modes[mode], way, seats, Random(part))
        viewers[-1](self.box.display.showing, stage.now)
        self._run(lambda: stage.game)
        first = last = self._made

        def enough() -> bool:
            nonlocal last
            last = max(last, self._made)
            return not stage.game or (last >= first + moves and not stage.game.over)

        self._run(enough)
        self.moves[part] = first, last
        viewers.pop()
        fingers.leave()
        self._wait(2 * SECOND)

    @property
    def _made(self) -> int:
        scene = self.box.stage.game
        return len(scene.session.moves) if scene else 0

    def _head_for_the_main_menu(self) -> None:
        if way_out := next(filter(self._offers, ("game.quit", "game.to_menu")), None):
            self._choose(way_out)
        else:
            self._press(Key.CENTRE, SECOND)
        self._wait(LOOK)

    def _open_the_game_menu(self) -> None:
        while not self._offers("game.undo"):
            self._press(Key.CENTRE, SECOND)

    def _offers(self, label: str) -> bool:
        facing = self.box.panel_front.facing
        return bool(facing) and any(offer.label.key == label for offer in facing.stops)

    def _choose(self, label: str, then: str | None = None) -> None:
        self._wait(LOOK)
        facing = self.box.panel_front.facing
        while facing.stops[facing.cursor].label.key != label:
            self._press(Key.RIGHT)
        self._part = then or self._part
        self._fingers.press(Key.CENTRE)
        self._run(lambda: self.box.panel_front.facing is not facing)

    def _press(self, key: Key, lasts: int | None = None) -> None:
        self._fingers.press(key, lasts=lasts)
        self._wait((lasts or 0) + LOOK)

    def _wait(self, time: int) -> None:
        end = self.box.clock.now() + time
        self.box.call_at(end, lambda: None)
        self._run(lambda: self.box.clock.now() >= end)

    def _run(self, done: Callable[[], object]) -> None:
        box, end = self.box, self.box.clock.now() + PATIENCE
        while not done():
            box.step()
            cpu = self._step_cpu()
            self.cpu[self._part].append(cpu)
            if cpu > self.slowest[self._part][0]:
                self.slowest[self._part] = cpu, repr(box.stage.panel.picture)
            if box.error:
                raise box.error
            expect(box.stage.now < end, "the game to move on")
            self._check_lamps()

    def _hear(self, news: News) -> None:
        if news["event"] == "press" and "seat" in news and self._race:
            race, seat = self._race[0], news["seat"]
            if seat in race.seats and news["at_us"] >= race.since // US:
                self.slaps += 1
                self._dark.add(seat)

    def _check_lamps(self) -> None:
        """A slap's lamp must have been lit, at the latest by the step that decides its race."""
        stage = self.box.stage
        if self._dark:
            self._dark -= self._lamps()
        if stage.race:
            self._race = stage.race, self._made
        elif self._race and (stage.questions.open or self._made != self._race[1]):
            self.unlit += len(self._dark)
            self._race, self._dark = None, set()


class _UntilTheyLeave:
    """Fingers whose owners stop thinking when they `leave`."""

    def __init__(self, fingers: Fingers) -> None:
        self._fingers, self._here = fingers, True
        self.press, self.hold, self.let_go = fingers.press, fingers.hold, fingers.let_go

    def later(self, at: int, act: Callable[[], None]) -> None:
        self._fingers.later(at, lambda: act() if self._here else None)

    def leave(self) -> None:
        self._here = False
        self.let_go()
