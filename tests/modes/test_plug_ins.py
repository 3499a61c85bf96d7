"""Modes from other packages, and the rule that only its own folder names a mode."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from trololo import modekit
from trololo.modes import catalogue

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "pig"
BROKEN = {
    "raises": ("1 / 0", "ZeroDivisionError"),
    "no_mode": ("MODE = 5", "must name a Mode"),
    "taken": (
        "from dataclasses import replace\nfrom trololo.modes.doge import MODE as DOGE\n"
        "MODE = replace(DOGE, package=__name__)",
        "number 3 belongs to",
    ),
    "unnumbered": (
        "from trololo.modekit import Mode\nfrom pig import Pig, Scene\n"
        "MODE = Mode(__name__, type('Other', (Pig,), {'mode': 1000}), Scene)",
        "from 1 to 999, not 1000",
    ),
    "sceneless": (
        "from trololo.modekit import Mode\nfrom pig import Pig\nMODE = Mode(__name__, Pig)",
        "needs a scene",
    ),
    "wordless": (
        "from trololo.modekit import Mode\nfrom pig import Pig, Scene\n"
        "MODE = Mode(__name__, type('Other', (Pig,), {'mode': 102}), Scene)",
        "no text for name.ru",
    ),
}
WITH_BROKEN_ONES = """
import sys
import pig  # before anything has looked for modes
from trololo.modes import catalogue
from trololo.rules import MODES
from trololo_sim.testing import SimulatedBox

with SimulatedBox(sys.argv[1]) as box:
    print(box.text, list(MODES), catalogue().refused)
    box.wait_for("Play")
"""
ON_PHONES = """
import sys
from pathlib import Path
from random import Random
from helpers.party import events, heard, play_a_little, room_of

room, phones, screen = room_of(Path(sys.argv[1]), 2)
room.start(max(room.stage.modes), 2)
rng = Random(1)
while not events(room, "result"):
    play_a_little(room, phones, rng)
print({block["kind"] for one in heard(screen, "screen") for block in one["main"]})
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder that the example has been installed into."""
    folder = tmp_path_factory.mktemp("site")
    uv = os.environ.get("UV") or shutil.which("uv")
    install = [uv, "pip", "install", "--no-deps", "--python", sys.executable, "--target", folder]
    subprocess.run([*install, EXAMPLE], check=True, capture_output=True)
    return folder


def python(*words, path, cwd):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path)), "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, *words], env=env, cwd=cwd, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def test_the_example_installs_plays_saves_continues_and_replays(site, tmp_path):
    shutil.copy(EXAMPLE / "test_pig.py", tmp_path)
    assert "2 passed" in python("-m", "pytest", "-q", path=[site], cwd=tmp_path)


def test_the_example_plays_on_phones_with_no_script_of_its_own(site, tmp_path):
    assert "pips" in python("-c", ON_PHONES, tmp_path, path=[site, ROOT / "tests"], cwd=tmp_path)


def test_a_mode_that_will_not_load_is_named_and_costs_the_others_nothing(site, tmp_path):
    for name, (source, _) in BROKEN.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text(source)
        (tmp_path / name / "words.toml").write_text('name.en = "Half"')
    about = tmp_path / "broken-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: broken\nVersion: 1\n")
    entries = "".join(f"{name} = {name}:MODE\n" for name in BROKEN)
    (about / "entry_points.txt").write_text(f"[trololo.modes]\n{entries}")
    said = python("-c", WITH_BROKEN_ONES, tmp_path / "box", path=[site, tmp_path], cwd=tmp_path)
    assert "The game no_mode did not load" in said
    assert "[1, 2, 3, 4, 5, 6, 7, 101]" in said
    assert [why for _, why in BROKEN.values() if why not in said] == []


def test_the_manual_names_all_that_a_mode_may_import():
    manual = (ROOT / "docs/develop/modes.md").read_text("utf-8")
    assert [name for name in modekit.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_nothing_else_uses_a_modes_words():
    """Imports are held by import-linter. This is the other way in which one could name a mode."""
    names = "|".join(mode.name for mode in catalogue().values())
    named = re.compile(rf"""say\(\s*f?["']({names})\.""")
    modes = ROOT / "firmware" / "trololo" / "modes"
    for path in [*ROOT.glob("firmware/**/*.py"), *ROOT.glob("hostsim/**/*.py")]:
        own = {path.parent.name} if path.parent.parent == modes else set()
        assert set(named.findall(path.read_text("utf-8"))) <= own, path
