"""The Build and Develop parts of the manual say what the box does, and their examples pass."""

import importlib
import re
import shlex
import shutil
import textwrap
import tomllib
from pathlib import Path

import pytest

import test_promises as pinned
from modes.test_plug_ins import add_modes, python
from trololo.settings import parse

ROOT = Path(__file__).parents[1]
PIG_WITH_THE_EXAMPLES = """
from collections.abc import Iterator
from dataclasses import dataclass
from pig.rules import Pig
from pig.scene import Scene
from trololo.modekit import *

def pick(seat):
{pick}
{picture}
class WithAPrize(Scene):
    def beats(self, event, later):
        yield self.beat(Prize(say("pig.prize"), "D"), 1.0)

{lesson}
{option}
"""
MORE_WORDS = ("prize", "rounds", "ask", "learn.roll", "learn.bank")
PLAY_THE_EXAMPLES = """
import pig
from trololo_sim.testing import SimulatedBox

assert [offer.value for offer in pig.pick(1).choices] == [f"name {card}" for card in "TZDPU"]
with SimulatedBox("box") as box:
    for label in ("Play", "Pig", "Learn"):
        box.choose(label)
    box.wait_for("Uzbagoysya")  # every lesson opens with the five characters
    box.wait(3)
    box.press(1)
    for line, move in (("learn.roll", "roll"), ("learn.bank", "bank")):
        box.wait_for(line)
        while not box.question(1):
            box.wait(0.5)
        box.answer(1, move)
    box.restart()
    for label in ("Settings", "Rules", "rounds", "3"):
        box.choose(label)
    ann = box.phone("Ann")
    box.start(mode=101, players=2, first=1)
    box.wait(3)
    box.answer(1, "roll")
    box.wait_for("prize")
    print(ann.text)
"""


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def promised(heading):
    """The first and last cell of each row in the table under this heading."""
    section = page("develop/promises.md").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| ")]
    return [(row[0].strip(), row[-1].strip()) for row in rows[1:]]


def quoted(cell):
    return re.findall(r"`(.*?)`", cell)


@pytest.mark.parametrize(
    "example",
    blocks("develop/README.md", "python") + blocks("develop/testing.md", "python"),
    ids=lambda example: re.search(r"def (\w+)", example)[1],
)
def test_an_example_of_a_test_passes(box, example):
    exec(example, {}, defined := {})
    [test] = defined.values()
    test(box)


def test_the_first_test_fails_when_it_is_changed_as_its_page_says(box):
    exec(blocks("develop/README.md", "python")[0].replace("0.40", "0.20"), {}, defined := {})
    [test] = defined.values()
    with pytest.raises(AssertionError):
        test(box)
    assert box.verdict.takers == {1}


def test_the_examples_of_adding_a_mode_work_in_pig(tmp_path):
    examples = (one.replace("quiz.", "pig.") for one in blocks("develop/modes.md", "python"))
    pick, picture, option, lesson = examples
    source = PIG_WITH_THE_EXAMPLES.format(
        pick=textwrap.indent(pick, "    "),
        picture=picture,
        lesson=lesson,
        option=option.replace("...", "__name__, Pig, dealt=WithAPrize, lesson=Lesson(script)"),
    )
    pig = ROOT / "examples/pig/pig"
    more = "".join(f'{key}.ru = "{key}"\n{key}.en = "{key}"\n' for key in MORE_WORDS)
    add_modes(tmp_path, {"pig": (source, (pig / "words.toml").read_text("utf-8") + more)})
    for name in ("rules.py", "scene.py"):
        shutil.copy(pig / name, tmp_path / "pig")
    assert "prize" in python("-c", PLAY_THE_EXAMPLES, path=[tmp_path], cwd=tmp_path)


def test_the_example_of_a_settings_file_has_no_mistake():
    [example] = blocks("build/settings.md", "toml")
    settings, complaints = parse(example)
    assert complaints == []
    assert list(settings.names) == tomllib.loads(example)["names"]


def test_the_example_of_judging_a_trace(capsys, monkeypatch):
    command, _, output = blocks("build/slaps.md", "console")[0].partition("\n")
    monkeypatch.chdir(ROOT)
    assert output in pinned.printed(capsys, *shlex.split(command.removeprefix("$ uv run ")))


def test_the_page_of_promises_has_exactly_the_public_names():
    listed = {quoted(module)[0]: set(quoted(names)) for module, names in promised("Python names")}
    assert set(listed) == {"trololo.rules", "trololo_sim.testing"}  # the kit has its own page
    for module, names in listed.items():
        assert names == set(importlib.import_module(module).__all__)


def test_the_page_of_promises_has_every_command_with_its_flags(capsys):
    listed = {quoted(command)[0]: set(quoted(flags)) for command, flags in promised("Commands")}
    assert set(listed) >= set(pinned.COMMANDS)
    for command, flags in listed.items():
        usage = pinned.printed(capsys, *command.split(), "--help").partition("\n\n")[0]
        assert flags == set(re.findall(r"(?<=[\[ ])--?[a-z-]+", usage)) - {"-h"}


def test_the_page_of_promises_has_exactly_the_pinned_labels():
    listed = {
        tuple(one.split(" / ")) for _, row in promised("Menu labels") for one in row.split("; ")
    }
    pairs = {pair for menu in pinned.MENUS.values() for pair in zip(*menu.values(), strict=True)}
    assert listed == {(en, ru) for en, ru in pairs | set(pinned.LABELS) if not en[0].isdigit()}
