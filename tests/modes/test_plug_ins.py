"""Modes from other packages, and the rule that only its own folder names a mode."""

import json
import os
import re
import shutil
import subprocess
import sys
from inspect import ismodule
from pathlib import Path

import pytest

from trololo import modekit
from trololo.modes import catalogue

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
PARTS = """
from dataclasses import replace
from trololo.modekit import *
from pig import Pig, Scene

def game(**fields):
    return type("Other", (Pig,), {"mode": 200} | fields)

def mode(rules=game(), scene=Scene, **fields):
    return Mode(__name__, rules, scene, **fields)

def setting(key=f"{__name__}.goal", default=5, check=whole(1, 9), **menu):
    return (Setting(key, default, check, "About it.", **menu),)
"""
NAMED = 'name.ru = "Игра"\nname.en = "Game"\n'
LABELLED = f'{NAMED}goal.ru = "Цель"\ngoal.en = "Goal"\n'
BROKEN = {
    "raises": ("1 / 0", NAMED, "ZeroDivisionError"),
    "no_mode": ("5", NAMED, "must name a Mode"),
    "taken": ("mode(game(mode=3))", NAMED, "number 3 belongs to trololo.modes.doge"),
    "too_high": ("mode(game(mode=1000))", NAMED, "from 1 to 999, not 1000"),
    "unnumbered": (
        "mode(type('Bare', (Game,), dict.fromkeys(Game.__abstractmethods__)))",
        NAMED,
        "Bare must set mode and table_sizes",
    ),
    "crowded": ("mode(game(table_sizes=range(2, 10)))", NAMED, "within 1 to 8"),
    "bad_verb": ("mode(game(verbs=(Verb('go 1', ' [1'),)))", NAMED, "unterminated character set"),
    "sceneless": ("mode(scene=None)", NAMED, "needs a scene"),
    "swapped": ("mode(Scene, game())", NAMED, "'Scene' must be a subclass of Game"),
    "bad_bot": ("mode(bot=print)", NAMED, "'print' must be a subclass of Bot"),
    "no_rules": ("mode(Game)", NAMED, "Game must define _moves, _play, _scores"),
    "no_question": ("mode(scene=DealtScene)", NAMED, "DealtScene must define question"),
    "no_lesson": ("mode(scene=None, paper=Scene, lesson=Lesson(print))", NAMED, "a lesson needs"),
    "bad_icon": ("mode(icon='unicorn')", NAMED, "the icon 'unicorn'"),
    "no_file": ("mode()", None, "has no words.toml"),
    "bad_file": ("mode()", "name.ru = Игра", "at line 1"),
    "english": ("mode()", 'name.en = "Half"', "no text for name.ru"),
    "half_said": ("mode()", f'{NAMED}hi.ru = "Привет"', "no text for hi.en"),
    "gap": ("mode()", NAMED.replace("Game", "{n} games"), "nothing to fill {n} in gap.name"),
    "menu": ("mode()", NAMED, "the name 'menu' is taken"),
    "no_about": ("mode(minutes=3)", NAMED, "no text for about."),
    "no_short": ("mode(short_minutes=3)", NAMED, "no text for short."),
    "no_page": ("mode(how_pages=1)", NAMED, "no text for how1."),
    "no_starts": ("mode(starts=say('no_starts.who'))", NAMED, "no text for who."),
    "no_levels": ("mode(levels='no_levels.bot')", NAMED, "no text for bot"),
    "no_glance": (
        "mode(paper=type('Paper', (Onlooker,), {'deal': list, 'new_game': list}))",
        NAMED,
        "no text for paper.",
    ),
    "no_label": ("mode(options=setting(icon='eye'))", NAMED, "no text for goal."),
    "no_title": (
        "mode(settings=setting(icon='eye', title='no_title.top'))",
        LABELLED,
        "no text for top.",
    ),
    "no_value": (
        "mode(settings=setting(default='far', check=one_of('far'), icon='eye'))",
        LABELLED,
        "no text for goal_far.",
    ),
    "item_icon": ("mode(settings=setting(icon='unicorn'))", LABELLED, "the icon 'unicorn'"),
    "bare_option": ("mode(options=setting('goal'))", NAMED, "is like bare_option.goal"),
    "bad_default": ("mode(options=setting(default=10))", NAMED, "the default and choices"),
    "twice": ("mode(settings=setting('volume'))", NAMED, "volume is declared twice"),
}
"""By package: its `MODE`, its words file, and a part of the reason for which it is refused."""
WITH_BROKEN_ONES = """
import json, sys
import pig  # before anything has looked for modes
from trololo.modes import catalogue
from trololo.rules import MODES
from trololo_sim.testing import SimulatedBox

with SimulatedBox(sys.argv[1]) as box:
    notices = []
    while not box.menu:
        notices.append(box.text)
        box.wait(1)
        box.press("centre")
    box.phone("Ann").choose("Play")
    found = {"notices": notices, "games": box.menu, "modes": list(MODES)}
    print(json.dumps(found | {"refused": catalogue().refused}))
"""
ON_PHONES = """
import sys
from trololo_sim.testing import SimulatedBox

with SimulatedBox(sys.argv[1]) as box:
    ann, bob = box.phone("Ann"), box.phone("Bob")
    box.load_die(4)
    box.start(mode=101, players=2, first=1)
    ann.choose("Roll")
    box.wait_for("Pot: 4")
    print(bob.text)
"""
FETCH_CLIPS = """
import asyncio, sys
from pathlib import Path
from aiohttp.test_utils import TestClient, TestServer
from random import Random
from trololo_sim.web.live_box import Kit
from trololo_sim.web.server import make_app

async def main():
    async with TestClient(TestServer(make_app(Kit(Random(1), Path(sys.argv[1]))))) as client:
        print(len(await (await client.get(f"/clips/{sys.argv[2]}")).read()))

asyncio.run(main())
"""
TROLOLO = ("-c", "import sys, trololo.cli; sys.exit(trololo.cli.main())")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder that the examples have been installed into."""
    folder = tmp_path_factory.mktemp("site")
    uv = os.environ.get("UV") or shutil.which("uv")
    install = [uv, "pip", "install", "--no-deps", "--python", sys.executable, "--target", folder]
    subprocess.run([*install, EXAMPLES / "pig", EXAMPLES / "quiz"], check=True, capture_output=True)
    return folder


def add_modes(folder, packages):
    """Install packages, each given as its `__init__.py` and its `words.toml`."""
    for name, (source, words) in packages.items():
        (folder / name).mkdir()
        (folder / name / "__init__.py").write_text(source, "utf-8")
        if words:
            (folder / name / "words.toml").write_text(words, "utf-8")
    about = folder / "added-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: added\nVersion: 1\n")
    entries = "".join(f"{name} = {name}:MODE\n" for name in packages)
    (about / "entry_points.txt").write_text(f"[trololo.modes]\n{entries}")


def python(*words, path, cwd, status=0):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path)), "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, *words], env=env, cwd=cwd, capture_output=True)
    assert done.returncode == status, (done.stdout + done.stderr).decode()
    return (done.stderr if status else done.stdout).decode()


@pytest.mark.slow
@pytest.mark.parametrize(("example", "tests"), [("pig", 2), ("quiz", 5)])
def test_an_example_installs_and_passes_its_own_tests(site, tmp_path, example, tests):
    shutil.copy(EXAMPLES / example / f"test_{example}.py", tmp_path)
    assert f"{tests} passed" in python("-m", "pytest", "-q", path=[site], cwd=tmp_path)


@pytest.mark.slow
def test_the_examples_take_part_in_a_game_night(site, tmp_path):
    run = "import sys, trololo_sim.cli; sys.exit(trololo_sim.cli.main())"
    night = ("selfplay", "--night", "30", "--players", "3", "--json")
    games = json.loads(python("-c", run, *night, path=[site], cwd=tmp_path))["games"]
    assert len({game["mode"] for game in games if game["winners"]} - set(range(1, 8))) == 2


def test_the_examples_import_only_the_kit():
    sources = "".join(path.read_text("utf-8") for path in EXAMPLES.glob("*/*/*.py"))
    assert set(re.findall(r"(?:from|import) (trololo\S*)", sources)) == {"trololo.modekit"}


def test_a_mode_plays_on_phones_with_no_script_of_its_own(site, tmp_path):
    assert "Pot: 4" in python("-c", ON_PHONES, tmp_path, path=[site], cwd=tmp_path)


def test_seats_asked_together_all_move_and_the_rest_of_the_kit_works(tmp_path):
    here = Path(__file__).with_name("added")
    source, words = ((here / f"vote.{kind}").read_text("utf-8") for kind in ("py", "toml"))
    add_modes(tmp_path, {"vote": (source, f"\ufeff{words}")})  # as Notepad may save it
    shutil.copy(here / "vote_tests.py", tmp_path / "test_vote.py")
    assert "7 passed" in python("-m", "pytest", "-q", path=[tmp_path], cwd=tmp_path)


@pytest.fixture(scope="module")
def start(site, tmp_path_factory):
    """What a box that has all the broken modes shows at its start."""
    folder = tmp_path_factory.mktemp("broken")
    sources = {name: (f"{PARTS}\nMODE = {one[0]}", one[1]) for name, one in BROKEN.items()}
    add_modes(folder, sources)
    return json.loads(
        python("-c", WITH_BROKEN_ONES, folder / "box", path=[site, folder], cwd=folder)
    )


@pytest.mark.parametrize("name", BROKEN)
def test_an_incomplete_mode_is_refused_by_name_at_start(start, name):
    assert BROKEN[name][2] in start["refused"][name]
    assert any(f"The game {name} did not load" in notice for notice in start["notices"])


def test_refused_modes_cost_the_others_nothing(start):
    assert start["modes"] == [1, 2, 3, 4, 5, 6, 7, 101, 102]
    assert {"Pig", "Who Is Missing?"} < set(start["games"])


def test_a_page_can_fetch_an_added_modes_clip(site, tmp_path):
    clip = next(site.glob("quiz/recordings/*.mp3"))
    size = python("-c", FETCH_CLIPS, tmp_path, clip.name, path=[site], cwd=tmp_path)
    assert int(size) == clip.stat().st_size


def test_the_clips_command_deletes_only_spare_clips_and_finds_the_quiz_complete(site, tmp_path):
    shutil.copytree(site / "quiz", tmp_path / "quiz")
    folder = tmp_path / "quiz" / "recordings"
    shipped = {path.name for path in folder.iterdir()}
    for name in ("0123456789ab.mp3", "mine.mp3"):
        (folder / name).write_bytes(b"")
    said = python(*TROLOLO, "clips", "quiz", path=[tmp_path, site], cwd=tmp_path)
    assert said.startswith("Rendered 0 of 12 clips.")
    assert {path.name for path in folder.iterdir()} == shipped | {"mine.mp3"}


@pytest.mark.parametrize(
    ("name", "place", "spoken", "why"),
    [
        ("qiuz", "mine", "ask", "no added mode is called 'qiuz'; those installed are pig, quiz"),
        ("quiz", "site-packages", "ask", "install its source folder as editable"),
        ("quiz", "mine", "aks", "names 'aks', and no entry matches"),
    ],
)
def test_the_clips_command_says_why_it_cannot_render(site, tmp_path, name, place, spoken, why):
    words = shutil.copytree(site / "quiz", tmp_path / place / "quiz") / "words.toml"
    words.write_text(words.read_text("utf-8").replace('["ask"', f'["{spoken}"'), "utf-8")
    path = [tmp_path / place, site]
    assert why in python(*TROLOLO, "clips", name, path=path, cwd=tmp_path, status=1)


def test_the_manual_names_all_that_a_mode_may_import():
    manual = (ROOT / "docs" / "develop" / "modes.md").read_text("utf-8")
    assert [name for name in modekit.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_the_manual_names_each_member_of_a_helper_module_that_a_mode_uses():
    manual = (ROOT / "docs" / "develop" / "modes.md").read_text("utf-8")
    paths = [*ROOT.glob("firmware/trololo/modes/*/*.py"), *EXAMPLES.glob("*/*/*.py")]
    sources = "".join(path.read_text("utf-8") for path in paths)
    for name in modekit.__all__:
        if ismodule(module := getattr(modekit, name)):
            (row,) = re.findall(rf"^\| `{name}` \|(.*)", manual, re.MULTILINE)
            promised = set(re.findall(r"`(\w+)", row))
            assert set(re.findall(rf"(?<![\w.\"]){name}\.(\w+)", sources)) <= promised, name
            assert promised <= set(vars(module)), name


def test_nothing_else_uses_a_modes_words():
    """Imports are held by import-linter. This is the other way in which one could name a mode."""
    names = "|".join(mode.name for mode in catalogue().values())
    named = re.compile(rf"""say\(\s*f?["']({names})\.""")
    modes = ROOT / "firmware" / "trololo" / "modes"
    for path in [*ROOT.glob("firmware/**/*.py"), *ROOT.glob("hostsim/**/*.py")]:
        own = {path.parent.name} if path.parent.parent == modes else set()
        assert set(named.findall(path.read_text("utf-8"))) <= own, path
