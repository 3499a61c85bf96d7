"""An import stalls the loop for tens of milliseconds, so all are done before the main menu."""

import subprocess
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from trololo.rules import MODES

TOUR = Path(__file__).parents[1] / "helpers/tour.py"


@pytest.mark.slow
def test_nothing_is_imported_after_the_main_menu_in_any_mode_way_or_menu(tmp_path):
    tour = subprocess.run([sys.executable, TOUR, tmp_path], capture_output=True, text=True)
    assert tour.returncode == 0, tour.stderr
    done = defaultdict(set)
    for what, name in map(str.split, tour.stdout.splitlines()):
        done[what].add(name)
    assert done["imported"] == set()
    assert done["played"] == {f"{mode}-{way}" for mode in MODES for way in ("deals", "paper")}
    assert done["opened"] >= {"menu.die", "check.title", "settings.title", "game.undo"}


def test_no_import_goes_in_a_circle_even_for_type_checking():
    graph = grimp.build_graph("trololo", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
