"""Whole games, from power-on through the menus to the result, by simulated people."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from trololo.box import Box
from trololo.errors import Problem
from trololo.fronts.panel.display import Showing
from trololo.modes import catalogue
from trololo.people.cast import Way
from trololo.rules import Game, View, new_game
from trololo.units import SECOND
from trololo_sim.fingers import VirtualFingers
from trololo_sim.people import People
from trololo_sim.rig import VirtualRig

LONGEST_GAME = 24 * 3600 * SECOND


class Evening:
    """One box, switched on once, and the people round it."""

    def __init__(self, mode: int, players: int, seed: str, data: Path, way: Way = "deals") -> None:
        new_game(mode, players)  # refuses a table that the mode does not seat
        if way not in catalogue()[mode].ways:
            raise Problem(f"mode {mode} has no way {way!r}")
        self.rig = VirtualRig(Random(f"cards {seed}"), data, Random(f"bounces {seed}"))
        self.box = Box(self.rig.parts)
        rng, seats = Random(f"people {seed}"), range(1, players + 1)
        People(self.box, VirtualFingers(self.rig, rng), self.box.stage.modes[mode], way, seats, rng)
        self.box.viewers.append(self._check_panel)

    def _check_panel(self, showing: Showing, at: int) -> None:
        if self.rig.panel.visible() != showing.glass:
            raise AssertionError("the panel's memory is not the frame that the box sent")

    def games(self) -> Iterator[Game[View]]:
        """Each game as it ends. Asked for the next, people call for a rematch."""
        box, results = self.box, list[object]()
        box.listeners.append(
            lambda news: results.append(news) if news["event"] == "result" else None
        )
        while True:
            deadline = self.rig.clock.now() + LONGEST_GAME
            while not results:
                box.step()
                if box.error:
                    raise box.error
                if self.rig.clock.now() > deadline:
                    raise Problem("the game had not ended after a whole simulated day")
            results.clear()
            assert box.stage.store.saved is not None
            setup = box.stage.store.saved.setup
            game = new_game(setup.mode, len(setup.seats), setup.first, setup.options)
            for move in box.stage.store.saved.moves:
                game.apply(*move)
            yield game
