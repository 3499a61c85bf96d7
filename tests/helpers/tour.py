"""Plays every mode and way, and opens every menu. Prints what it opened, and what that imported.

It is a program, as the tests' own process has imported everything. Its argument is a data folder.
"""

import sys
from pathlib import Path
from random import Random

from trololo.box import Box
from trololo.controls import Key
from trololo.menus.main import main_menu
from trololo.modes import catalogue
from trololo.units import SECOND

catalogue()
THE_BOXES_OWN = set(sys.modules)
"""Taken first, so that what the simulator imports of ours cannot hide a late import."""

# ruff: noqa: E402
from trololo_sim.fingers import VirtualFingers
from trololo_sim.people import People
from trololo_sim.rig import VirtualRig

MOVES = 40
SWITCH_OFF = "menu.switch_off"
PATIENCE = 3600 * SECOND


class Tour:
    def __init__(self, data):
        self.rig = VirtualRig(Random(1), data, Random(2))
        self.box = Box(self.rig.parts)
        self.stage, self.opened = self.box.stage, set()
        self.run(lambda: self.box.display.showing)

    def run(self, done):
        assert self.rig.run(self.box, self.rig.clock.now() + PATIENCE, done), (
            self.stage.panel.picture
        )
        if self.box.error:
            raise self.box.error

    def wait(self):
        self.rig.run(self.box, self.rig.clock.now() + 2 * SECOND)

    def home(self):
        self.box.launch(main_menu)
        self.wait()

    def game(self, mode, way):
        self.home()
        fingers = VirtualFingers(self.rig, Random(3))
        People(self.box, fingers, mode, way, range(1, mode.players[0] + 1), Random(4))
        self.box.viewers[-1](self.box.display.showing, self.stage.now)
        self.run(lambda: self.stage.game)
        game = self.stage.game
        self.run(lambda: game.over or len(game.session.moves) >= MOVES)
        print("played", f"{mode.number}-{way}")
        self.box.viewers.pop()
        fingers.let_go()
        fingers.later = lambda *_: None  # the people have left
        self.wait()
        self.explore(self.game_menu)

    def switch_off(self):
        self.home()
        self.choose(SWITCH_OFF, SWITCH_OFF)
        self.run(lambda: not self.box.running)

    def game_menu(self):
        self.home()
        self.choose("menu.continue")
        self.press(Key.CENTRE, SECOND)

    def press(self, button, hold=SECOND // 10):
        self.rig.press(button, self.rig.clock.now(), hold)
        self.wait()

    @property
    def labels(self):
        facing = self.box.panel_front.facing
        return [offer.label.key for offer in facing.stops] if facing else []

    def choose(self, *labels):
        """False if one of them is not on offer, as the last choice may have changed the menu."""
        for label in labels:
            if label not in self.labels:
                return False
            self.box.panel_front.facing.cursor = self.labels.index(label)
            self.press(Key.CENTRE)
        return True

    def explore(self, start, path=()):
        """Take every item, once, of the menu that `path` leads to, and of those under it."""
        start()
        if not self.choose(*path):
            return
        if path:
            print("opened", path[-1])
        if start == self.game_menu and (self.stage.in_play or not self.stage.game):
            return
        mode = self.stage.game and (self.stage.game.setup.mode, self.stage.game.setup.way)
        for label in self.labels:
            if (mode, label) not in self.opened and label != SWITCH_OFF:
                self.opened.add((mode, label))
                self.explore(start, (*path, label))


if __name__ == "__main__":
    tour = Tour(Path(sys.argv[1]))
    before = THE_BOXES_OWN | {name for name in sys.modules if not name.startswith("trololo.")}
    for mode in tour.stage.modes.values():
        for way in mode.ways:
            tour.game(mode, way)
    tour.explore(tour.home)  # last, as it changes the settings
    tour.switch_off()
    for name in sorted(sys.modules.keys() - before):
        print("imported", name)
