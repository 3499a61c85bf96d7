"""A setting is declared once. The template, the menu and the manual must agree with it."""

import re
import tomllib
from pathlib import Path

import pytest

from helpers.card import ScratchCard
from trololo.devices.settings_file import TEMPLATE, SettingsFile
from trololo.errors import Problem
from trololo.settings import BUILT_IN, FLAG, Setting, Settings, declared, one_of, parse, whole
from trololo.settings.editing import edit
from trololo.settings.plain import as_data, as_toml, template, written
from trololo.settings.statements import literal

MANUAL = Path(__file__).parents[2] / "docs/build/settings.md"
GOAL = Setting("pig.goal", 100, whole(10, 500), "Points that win.", choices=(50, 100))
DICE = Setting("rules.dice", "one", one_of("one", "two"), "How many dice are rolled.")
OINK = Setting("oink", False, FLAG, "Whether the pig is heard.")
ADDED = (GOAL, DICE, OINK)


def test_the_template_holds_every_default():
    assert parse(template(ADDED), ADDED) == (Settings(), [])
    assert tomllib.loads(template(ADDED)) == tomllib.loads(as_toml(Settings(), ADDED))
    assert "[pig]\n\n# Points that win. Use 10 to 500.\ngoal = 100\n" in template(ADDED)


def test_the_installers_copy_of_the_template_is_up_to_date():
    cure = f"run: uv run trololo settings --template > {TEMPLATE}"
    assert TEMPLATE.read_text("utf-8") == template(), cure


def test_the_manual_has_a_row_for_each_setting_with_its_default_and_values():
    keys = MANUAL.read_text("utf-8").partition("\n## Keys")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `.*?\|.*?\|.*?\|", keys, re.MULTILINE)
    assert rows == [
        f"| `{one.path[-1]}` | `{literal(written(Settings(), one))}` | {one.check.values} |"
        for one in BUILT_IN.values()
    ]


def test_every_value_that_a_menu_offers_can_be_saved_and_read_again():
    for setting in (one for one in declared(ADDED) if one.icon or one in ADDED):
        for value in setting.choices or setting.check.choices:
            after = Settings().with_value(setting, value)
            assert after[setting] == value
            for text in ("", template(ADDED)):
                assert parse(edit(text, Settings(), after), ADDED) == (after, [])


def test_an_added_setting_is_read_and_checked_like_any_other():
    settings, [bad] = parse("oink = yes\n[rules]\ncopies = 12\ndice = 3\n[PIG]\ngoal = 50", ADDED)
    assert [settings[one] for one in (*ADDED, BUILT_IN["rules.copies"])] == [50, "one", True, 12]
    assert bad.message == 'line 4: rules.dice: 3 will not do; use "one" or "two"'
    assert as_data(settings, ADDED)["pig"] == {"goal": 50}
    assert "did you mean goal?" in parse("pig.gaol = 50", ADDED)[1][0].message


def test_an_added_setting_comes_from_the_card_and_can_go_back_to_its_default(tmp_path):
    sd = ScratchCard(tmp_path)
    for goal in (50, 100):
        (sd.boot / "settings.txt").write_text(f"pig.goal = {goal}")
        assert sd.card.take_in(ADDED) == ([], [])
        settings, complaints = SettingsFile(sd.config, ADDED).load()
        assert (settings[GOAL], complaints) == (goal, [])
    assert settings == Settings()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        (Setting("pace", True, FLAG, ""), "declared twice"),
        (Setting("Pig.Goal", True, FLAG, ""), "in lower case"),
        (Setting("pace.slow", True, FLAG, ""), "both a setting and a table"),
        (Setting("pig.goal", 5, whole(10, 500), ""), "must be 10 to 500"),
        (Setting("pig.goal", 50, whole(10, 500), "", choices=(5, 50)), "must be 10 to 500"),
    ],
)
def test_a_bad_declaration_is_refused_by_cause(setting, cause):
    with pytest.raises(Problem, match=cause):
        declared([setting])
