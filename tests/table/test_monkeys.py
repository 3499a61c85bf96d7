"""The short form of `benchmarks/monkeys.py`."""

import pytest

from helpers.monkey import TABLES, romp
from helpers.rounds import ROUNDS


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize(("mode", "way"), TABLES)
def test_mashing_breaks_nothing_and_the_menu_can_be_reached(box, mode, way, language):
    romp(box, mode, way, language, seed=0, presses=8 * ROUNDS)
    assert {"Play", "Играть"} & set(box.menu)


@pytest.mark.parametrize(("mode", "way"), TABLES)
def test_nor_does_mashing_a_box_with_loose_wires(box, mode, way):
    romp(box, mode, way, "en", seed=1, presses=4 * ROUNDS, faults=True)
    assert {"Play", "Играть"} & set(box.menu)
