"""Garbage is collected when no hand waits, and none is kept for ever."""

import gc
import weakref
from random import Random

import pytest

from trololo.box import Box
from trololo.box.garbage import collecting_between_frames
from trololo.controls import Key
from trololo.fronts.panel.display import SLEEP_AFTER
from trololo.menus.main import main_menu
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo.play.practice import Practice
from trololo.units import MS, SECOND
from trololo_sim.rig import VirtualRig


class Knot:
    def __init__(self):
        self.itself = self


def test_new_garbage_goes_after_a_frame_and_old_garbage_when_the_panel_sleeps(tmp_path):
    rig = VirtualRig(Random(1), tmp_path, Random(2))
    box, usual = Box(rig.parts), gc.get_threshold()

    def next_frame():
        rig.press(Key.RIGHT, rig.clock.now(), 50 * MS)
        rig.run(box, rig.clock.now() + SECOND)

    with collecting_between_frames(box):
        kept = Knot()
        old, new = weakref.ref(kept), weakref.ref(Knot())
        next_frame()
        assert new() is None
        del kept
        next_frame()
        _burst = [[] for _ in range(100_000)]  # after which Python would collect the old too
        assert old() is not None
        rig.run(box, rig.clock.now() + SLEEP_AFTER + SECOND)
        assert old() is None
    assert gc.get_threshold() == usual


@pytest.mark.parametrize("way", ["deals", "paper"])
@pytest.mark.parametrize("mode", range(1, 8))
def test_a_game_that_is_dropped_does_not_wait_for_the_panel_to_sleep(tmp_path, mode, way):
    rig = VirtualRig(Random(1), tmp_path, Random(2))
    box = Box(rig.parts)
    with collecting_between_frames(box):
        box.launch(lambda stage: play_new(stage, checked_setup(stage, mode, way, (1, 2, 3))))
        rig.run(box, rig.clock.now() + 5 * SECOND)
        session = weakref.ref(box.stage.game.session)
        box.launch(main_menu)
        rig.run(box, rig.clock.now() + SECOND)
        assert session() is None


def test_a_practice_that_closes_its_own_game_can_be_dropped_too(tmp_path):
    rig = VirtualRig(Random(1), tmp_path, Random(2))
    box = Box(rig.parts)

    async def practise(stage):
        mode = stage.modes[2]
        with Practice(stage, mode, mode.dealt, checked_setup(stage, 2, "deals", (1, 2, 3))):
            await main_menu(stage)

    with collecting_between_frames(box):
        box.launch(practise)
        rig.run(box, rig.clock.now() + SECOND)
        session = weakref.ref(box.stage.game.session)
        box.launch(main_menu)
        rig.run(box, rig.clock.now() + SECOND)
        assert session() is None
        assert box.error is None
