"""The Python examples in the manual really run."""

import re
from pathlib import Path

import pytest

from trololo import rules

ROOT = Path(__file__).parents[2]
LIBRARY = (ROOT / "docs/develop/library.md").read_text(encoding="utf-8")


def examples(page):
    blocks = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    return [block for block in blocks if re.search(r"(from|import) trololo\.rules", block)]


README = examples((ROOT / "README.md").read_text(encoding="utf-8"))


@pytest.mark.parametrize("example", examples(LIBRARY) + README, ids=lambda _: "example")
def test_an_example_runs_and_prints_what_its_comments_say(example, capsys):
    exec(example, {})
    out = capsys.readouterr().out
    for promised in re.findall(r"print\(.*\)  # (.*)", example):
        assert promised in out.splitlines()


def test_the_first_example_is_five_lines():
    assert len([line for line in examples(LIBRARY)[0].splitlines() if line]) == 5


def test_every_public_name_is_in_the_manual():
    assert [name for name in rules.__all__ if f"`{name}" not in LIBRARY] == []
