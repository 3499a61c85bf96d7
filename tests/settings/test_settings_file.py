import errno
import os
import sys
from dataclasses import replace

import pytest

from helpers.settings_text import OUR_SETTINGS, OURS, assert_sayable, words
from trololo.devices.settings_file import TEMPLATE, SettingsFile
from trololo.errors import DeviceProblem
from trololo.rules import Options
from trololo.settings import MAX_BYTES, Settings

QUIET = Settings(sound=False)


@pytest.fixture
def file(tmp_path):
    return SettingsFile(tmp_path / "settings.toml")


def changed(file, text, **changes):
    file.path.write_bytes(text.encode())
    before, _ = file.load()
    file.save(before, replace(before, **changes))
    assert file.load()[0] == replace(before, **changes)
    return file.path.read_bytes().decode()


def test_no_file_is_no_fault(file):
    assert file.load() == (Settings(), [])


def test_the_first_change_starts_from_the_template(tmp_path):
    file = SettingsFile(tmp_path / "new" / "settings.toml")
    file.save(Settings(), QUIET)
    template = TEMPLATE.read_text(encoding="utf-8")
    assert file.path.read_text("utf-8") == template.replace("sound = true", "sound = false")


def test_a_change_touches_nothing_but_its_value(file):
    text = OURS.replace("pace = 2.5", "PACE   = 2.5  # для бабушки\nmine = 1").replace("\n", "\r\n")
    assert changed(file, text, pace=4.0) == text.replace("2.5", "4.0")


def test_a_new_key_goes_into_its_own_table(file):
    text = changed(file, OURS, hide_word=True, rules=replace(OUR_SETTINGS.rules, ratchet=True))
    expected = OURS.replace("2.5\n", "2.5\nhide_word = true\n")
    assert text == expected.replace('"TUPDZ"\n', '"TUPDZ"\nratchet = true\n')


def test_a_memo_written_a_letter_a_line_keeps_its_comments(file):
    text = '[rules.beats]\nT = "ZD" # тролль\nZ = "DP"\nD = "PU"\nP = "UT"\nU = "TZ"\n'
    memo = dict(Options().beats) | {"T": "D", "Z": "DPT"}
    expected = text.replace('"ZD"', '"D"').replace('"DP"', '"DPT"')
    assert changed(file, text, rules=Options(beats=memo)) == expected


def test_choosing_on_the_box_mends_a_broken_line_and_keeps_the_others(file):
    text = changed(file, "sound = not now # ночью\npace = fast\n", sound=False)
    assert text == "sound = false\n# sound = not now # ночью\npace = fast\n"


def test_an_edit_made_while_the_box_was_on_is_kept(file):
    file.path.write_text('language = "en"\n')
    file.save(Settings(), QUIET)
    assert file.load() == (replace(QUIET, language="en"), [])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_file_from_notepad_keeps_its_words(file, encoding):
    file.path.write_bytes(OURS.encode(encoding))
    file.save(OUR_SETTINGS, replace(OUR_SETTINGS, pace=4.0))
    assert file.path.read_text("utf-8") == OURS.replace("2.5", "4.0")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_an_encoding_full_of_nuls_is_named_and_not_taken_for_a_power_cut(file, encoding):
    file.path.write_bytes(data := OURS.encode(encoding))
    settings, complaints = file.load()
    file.mend()
    with pytest.raises(DeviceProblem, match="left as it is"):
        file.save(Settings(), QUIET)
    assert (settings.names, {one.kind for one in complaints}) == (None, {"encoding"})
    assert file.path.read_bytes() == data


@pytest.mark.parametrize("data", [b"#" * (MAX_BYTES + 1), b"PK\3\4\0\0\0\0\x98"], ids=len)
def test_a_file_that_cannot_be_read_is_never_overwritten(file, data):
    file.path.write_bytes(data)
    settings, [complaint] = file.load()
    assert settings == Settings(names=None)
    assert_sayable(words("config")[complaint.kind], complaint.facts)
    with pytest.raises(DeviceProblem, match="left as it is") as raised:
        file.save(Settings(), QUIET)
    assert raised.value.kind in words("disk")
    assert file.path.read_bytes() == data


def test_a_change_that_would_not_last_is_not_passed_off_as_saved(file):
    file.path.write_text("lorem ipsum\n" * 60 + "sound = true\n")
    with pytest.raises(DeviceProblem, match="would undo a change to sound"):
        file.save(Settings(), QUIET)


def test_a_full_disk_leaves_the_old_file(file, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.path.write_bytes(OURS.encode())
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(DeviceProblem, match="the disk is full"):
        file.save(OUR_SETTINGS, QUIET)
    assert file.load() == (OUR_SETTINGS, [])
    assert list(file.path.parent.iterdir()) == [file.path]


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_linked_file_keeps_its_link_and_its_mode(file, tmp_path):
    real = tmp_path / "real.toml"
    real.touch(0o600)
    file.path.symlink_to(real)
    file.save(Settings(), QUIET)
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("sound = false\n", 0o600)
