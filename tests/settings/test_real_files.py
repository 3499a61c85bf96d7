"""Settings as people type them, editors save them and power cuts leave them."""

import json

import pytest

from trololo.cli import main
from trololo.fronts.panel.screen.font import Size, font
from trololo.settings.letters import DRAWN
from trololo.views.wording import STAND_IN


@pytest.fixture
def check(tmp_path, capsys):
    def check(data):
        (path := tmp_path / "my.toml").write_bytes(data.encode() if isinstance(data, str) else data)
        assert main(["settings", "--json", "--config", str(path)]) == 0
        output = capsys.readouterr()
        return json.loads(output.out), output.err

    return check


def switch_on(box, data):
    (box.data / "settings.toml").write_bytes(data.encode() if isinstance(data, str) else data)
    box.restart()


def seat_names(box, seats):
    box.start(players=seats, way="paper")
    box.wait_for_card()
    box.press("centre", hold=1)
    box.choose("I am out")
    return box.menu[:-1]


@pytest.mark.parametrize(
    ("typed", "strict"),
    [
        ("pace = 2,5", "pace = 2.5"),
        ("window=0,75  # s, or so", "window = 0.75"),
        ("deal_pace = .5\npace = 2.", "deal_pace = 0.5\npace = 2"),
        ("language = en", 'language = "en"'),
        ("LANGUAGE = EN # ours", 'language = "en"'),
        ("sound = off\nhide_word = Yes", "sound = false\nhide_word = true"),
        ("serial = /dev/serial0", 'serial = "/dev/serial0"'),
        ("names = [Маша, Mary Ann]", 'names = ["Маша", "Mary Ann"]'),
        ("[panel]\ndriver = sh1106", '[panel]\ndriver = "sh1106"'),
        ("rules.words = TUPDZ\npins.back = none", 'rules.words = "TUPDZ"\npins.back = false'),
    ],
)
def test_a_value_that_can_mean_only_one_thing_is_taken(check, typed, strict):
    assert check(typed) == check(strict) != check("")


def test_such_a_value_can_be_changed_on_the_box(box):
    switch_on(box, "language = en\npace = 2,5 # slow\n")
    for label in ("Settings", "Paper pace", "4 s"):
        box.choose(label)
    assert (box.data / "settings.toml").read_text() == "language = en\npace = 4.0 # slow\n"


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1250", "Jiří"), ("cp1254", "Çağla"), ("cp1251", "Маша"), ("cp1252", "José")],
)
def test_a_line_in_a_code_page_is_named_and_costs_nobody_their_name(box, capsys, encoding, name):
    text = f'language = "en"\nnames = ["{name}"]\n'
    switch_on(box, text)
    switch_on(box, data := text.encode(encoding))
    assert main(["settings", "--config", str(box.data / "settings.toml")]) == 1
    said = "line 2: names: its letters cannot be read; save the file as UTF-8"
    assert said in capsys.readouterr().err
    assert ("line 2" in box.text, "UTF-8" in box.text) == (True, True)
    box.wait_for("Play")
    for label in ("Settings", "Sound"):
        box.choose(label)
    assert (box.data / "settings.aside-1.toml").read_bytes() == data
    box.restart()
    box.wait_for("Play")
    assert seat_names(box, 2) == [name, "Player 2"]


@pytest.mark.parametrize("size", Size)
def test_every_letter_that_a_name_may_have_is_drawn_in_every_size(size):
    face = font(size)
    assert not [char for char in DRAWN if face.image(char) == face.image(STAND_IN)]
    for marked, plain in ("ŠS", "ễê", "ҢН", "ӨО", "ơo", "șs", "ҠК"):
        assert face.image(marked) != face.image(plain)


def test_latin_and_cyrillic_names_bring_no_notice(box):
    names = ["Šara", "Әлия", "Łukasz", "Nguyễn", "Ștefan", "Ğül", "Ҷамшед", "Oʻktam"]
    box.restart(names=names)
    assert "Play" in box.menu
    assert seat_names(box, 8) == names


@pytest.mark.parametrize(("name", "code"), [("A😀", "1F600"), ("猫", "732B"), ("●", "25CF")])
def test_any_other_character_is_named(box, check, name, code):
    box.restart(names=["Ann", name])
    assert "Seat 2" in box.text
    assert f"U+{code}" in box.text
    found, warned = check(f'names = ["{name}"]')
    assert (found["names"], f"cannot draw U+{code}" in warned) == ([name], True)


@pytest.mark.parametrize(
    ("second", "told"), [('""', False), ('" "', False), ('"Максимилианыч"', True), ("7", True)]
)
def test_one_bad_name_costs_only_its_own_seat(box, second, told):
    switch_on(box, f'language = "en"\nnames = ["Ann", {second}, "Cy"]')
    assert ("seat 2 needs a name" in box.text) == told
    box.wait_for("Play")
    assert seat_names(box, 3) == ["Ann", "Player 2", "Cy"]


@pytest.mark.parametrize("broken", ['names = ["Ann", "Bo"', "\0" * 30, "#" * 300_000], ids=len)
def test_one_start_with_a_broken_file_changes_nobody(box, broken):
    good = 'language = "en"\nnames = ["Ann", "Bo"]'
    switch_on(box, good)
    for label in ("People", "Bo", "Remove"):
        box.choose(label)
    box.press(1)
    switch_on(box, broken)
    switch_on(box, good)
    assert seat_names(box, 2) == ["Ann", "Player 2"]


def test_a_ninth_name_costs_none_of_the_eight(box):
    switch_on(box, f'language = "en"\nnames = {list("ABCDEFGHI")}')
    assert "up to 8 names" in box.text
    box.wait_for("Play")
    assert seat_names(box, 8) == list("ABCDEFGH")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("after", ["", "pace = 2.0\n"])
def test_the_nuls_of_a_power_cut_are_told_of_once_and_mended(box, encoding, after):
    text = 'language = "en"\nnames = ["Маша"]  # ours\n'
    switch_on(box, data := (text + "\0" * 301 + after).encode(encoding))
    assert "cut short" in box.text
    assert (box.data / "settings.toml").read_text("utf-8") == text + after
    assert [path.read_bytes() for path in box.data.glob("*.aside-*")] == [data] * bool(after)
    box.restart()
    for label in ("Settings", "Sound"):
        box.choose(label)
    assert "sound = false" in (box.data / "settings.toml").read_text("utf-8")


def test_a_file_of_nothing_but_nuls_takes_settings_again(box):
    switch_on(box, b"\0" * 4096)
    box.wait_for("Играть")
    box.choose("English")
    box.restart()
    assert "Play" in box.menu
