"""Bounce concerns the pins alone, so that a worn button keeps no other lamp waiting."""

from contextlib import closing
from random import Random

from trololo.box import Box
from trololo.controls import Key
from trololo.units import MS, SECOND
from trololo_sim.rig import VirtualRig


def edges_and_steps(data, bounce):
    rig, edges, steps = VirtualRig(Random(1), data, Random(1)), [], []
    with closing(Box(rig.parts)) as box:
        rig.run(box, rig.clock.now() + SECOND)
        rig.chip.watchers.append(lambda *edge: edges.append(edge))
        box.followers.append(lambda: steps.append(box.stage.panel.picture))
        rig.press(Key.RIGHT, rig.clock.now() + MS, 300 * MS, bounce, bounce)
        rig.run(box, rig.clock.now() + SECOND)
    return len(edges), steps


def test_a_bouncing_press_costs_the_scenes_no_more_steps_than_a_clean_one(tmp_path):
    few, clean = edges_and_steps(tmp_path / "clean", 0)
    many, bouncing = edges_and_steps(tmp_path / "worn", 10 * MS)
    assert many > few + 10
    assert bouncing == clean != []
