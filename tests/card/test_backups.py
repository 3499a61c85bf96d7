import io
import json
import shutil
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from helpers.card import ScratchCard
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem
from trololo.sdcard import backup
from trololo.sdcard.card import TAKEN
from trololo.settings import PanelSettings

NAME = "trololo-backup.zip"
SAMPLES = Path(__file__).parents[1] / "storage/samples"
FAMILY = {
    "settings.toml": 'language = "en"\nnames = ["Маша"]\n'.encode(),
    "scores.jsonl": (SAMPLES / "scores-v1.jsonl").read_bytes(),
    "records/00000001-mode2-deals.jsonl": (SAMPLES / "deals-v1.jsonl").read_bytes(),
}


@pytest.fixture
def old(tmp_path):
    sd = ScratchCard(tmp_path / "old")
    (sd.data / "records").mkdir()
    for name, content in {**FAMILY, "errors.log": b"oops", ".draft.new": b""}.items():
        (sd.data / name).write_bytes(content)
    sd.card.back_up()
    return sd


@pytest.fixture
def new(tmp_path, old):
    sd = ScratchCard(tmp_path / "new")
    shutil.copy(old.boot / NAME, sd.boot)
    return sd


def family(sd):
    return {name: content for name, content in sd.files().items() if name[0] != "."}


def put_aside(sd, name="before-restore.zip"):
    files = backup.unpack((sd.boot / name).read_bytes())
    del files[TAKEN]
    return files


def test_a_new_card_restores_all_of_the_familys_and_only_once(new):
    assert new.start() == ["restored"]
    assert family(new) == FAMILY
    (new.data / "scores.jsonl").write_text("later")
    assert new.start() == []
    assert family(new)["scores.jsonl"] == b"later"


def test_a_backup_of_version_1_opens():
    assert backup.unpack((SAMPLES / "backup-v1.zip").read_bytes()) == FAMILY


@pytest.mark.parametrize("refusal", [None, "failed"])
def test_a_card_never_goes_back_to_its_own_backup(old, refusal):
    (old.data / "scores.jsonl").write_text("later")
    old.refusal = refusal
    if refusal:
        with pytest.raises(DeviceProblem):
            old.card.back_up()
    assert old.start() == []
    assert family(old)["scores.jsonl"] == b"later"


def test_what_a_restore_replaces_is_left_on_the_card(new):
    (new.data / "game.jsonl").write_text("in play")
    new.refusal = "full"
    assert (new.start(), family(new)) == (["full"], {"game.jsonl": b"in play"})
    new.refusal = None
    assert (new.start(), family(new)) == (["restored"], FAMILY)
    before = put_aside(new)
    assert before == {"game.jsonl": b"in play"}


@pytest.mark.skipif(sys.platform == "win32", reason="the cut comes in os.sync, which Windows lacks")
def test_a_restore_that_is_cut_short_is_done_again(new, monkeypatch):
    (new.data / "game.jsonl").write_text("in play")
    with monkeypatch.context() as patch:
        patch.setattr("os.sync", lambda: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            new.start()
    (new.data / "scores.jsonl").write_bytes(b"")
    assert (new.start(), family(new)) == (["restored"], FAMILY)
    assert list(put_aside(new)) == ["game.jsonl"]


def test_restored_settings_show_on_the_card_and_can_be_changed_there(new):
    new.start()
    shown = (new.boot / "settings.txt").read_text("utf-8-sig")
    (new.boot / "settings.txt").write_text(shown.replace('names = ["Маша"]', "names = []"), "utf-8")
    assert (new.start(), new.settings.names, new.settings.language) == ([], (), "en")


def test_settings_typed_for_the_new_card_outrank_the_backup(new):
    (new.boot / "settings.txt").write_text('names = ["Ёжик"]', "utf-8")
    new.start()
    assert (new.settings.names, new.settings.language) == (("Ёжик",), "en")
    SettingsFile(new.config).save(new.settings, replace(new.settings, language="ru"))
    assert (new.start(), new.settings.language) == ([], "ru")


def test_any_damage_is_refused_or_harmless(old):
    whole = (old.boot / NAME).read_bytes()
    refused, files = 0, backup.unpack(whole)
    for at in range(len(whole)):
        for damaged in (
            whole[:at],
            whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :],
        ):
            try:
                assert backup.unpack(damaged) == files
            except DeviceProblem:
                refused += 1
    assert refused > 1.5 * len(whole)


def zipped(listed, files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"backup.json": json.dumps(listed), **files}.items():
            archive.writestr(name, content)
    return packed.getvalue()


OURS = {"format": "trololo-backup", "version": 1}


@pytest.mark.parametrize(
    ("packed", "kind"),
    [
        (lambda: b"", "backup_damaged"),
        (lambda: zipped([], {}), "backup_damaged"),
        (lambda: zipped({**OURS, "version": "1"}, {}), "backup_damaged"),
        (lambda: zipped({**OURS, "files": {"a": "0"}}, {"a": "edited"}), "backup_damaged"),
        (lambda: zipped({**OURS, "files": {"a": "0"}}, {}), "backup_damaged"),
        (lambda: backup.pack({"../outside": b""}), "backup_damaged"),
        (lambda: backup.pack({".card/backups": b""}), "backup_damaged"),
        (lambda: backup.pack({"a": b"", "a/b": b""}), "backup_damaged"),
        (lambda: backup.pack({"a": bytes(backup.MAX_BYTES)}), "backup_damaged"),
        (lambda: zipped({**OURS, "version": 2}, {}), "backup_newer"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(old, packed, kind):
    before = old.files()
    (old.boot / "Trololo-Backup (1).ZIP").write_bytes(packed())
    assert (old.start(), old.files()) == ([kind], before)


def test_of_two_new_backups_neither_is_guessed_at(new):
    (new.boot / "trololo-backup - Copy.zip").write_bytes(backup.pack({"a": b""}))
    (new.boot / "._trololo-backup.zip").write_bytes(b"a Mac's notes")
    assert (new.start(), new.files()) == (["backup_several"], {".card/unwired": b""})


@pytest.mark.parametrize("loss", ["remade", "salvaged"])
def test_a_loss_is_told_of_once_and_made_good_from_the_boxs_own_backup(new, loss):
    (new.boot / "trololo-backup (1).zip").write_bytes(backup.pack({"older": b""}))
    (new.data / f".{loss}").touch()
    assert (new.start(), new.start(), family(new)) == ([loss, "restored"], [], FAMILY)


def test_a_backup_that_was_refused_outlives_the_next_ones(new):
    refused = (new.boot / NAME).read_bytes()
    (new.boot / "Copy of trololo-backup.zip").write_bytes(backup.pack({"a": b""}))
    assert new.start() == ["backup_several"]
    for content in ("one", "two"):
        (new.data / "game.jsonl").write_text(content)
        new.card.back_up()
    assert (new.boot / "not-restored.zip").read_bytes() == refused


def test_its_own_backup_that_comes_back_later_undoes_no_play(old, tmp_path):
    moved = shutil.move(old.boot / NAME, tmp_path)
    old.start()
    shutil.copy(moved, old.boot)
    assert old.start() == []


def test_data_that_did_not_mount_costs_no_backup(new):
    good = (new.boot / NAME).read_bytes()
    with pytest.raises(DeviceProblem) as refusal:
        new.card.back_up()
    assert (refusal.value.kind, (new.boot / NAME).read_bytes()) == ("backup_empty", good)


def refuse(*_):
    raise OSError("the disk refuses")


def test_a_card_that_can_note_nothing_keeps_the_backup_that_it_set_aside(new, monkeypatch):
    good = (new.boot / NAME).read_bytes()
    (new.data / "game.jsonl").write_text("in play")
    monkeypatch.setattr("trololo.devices.disk.replace", refuse)
    new.card.back_up()
    new.card.back_up()
    assert (new.boot / "not-restored.zip").read_bytes() == good


def test_a_restore_that_the_disk_refuses_changes_nothing(new, monkeypatch):
    (new.data / "game.jsonl").write_text("in play")
    write = Path.write_bytes

    def all_but_the_scores(path, content):
        return refuse() if content == FAMILY["scores.jsonl"] else write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", all_but_the_scores)
        assert (new.start(), new.files()) == (["failed"], {"game.jsonl": b"in play"})
    (new.data / "game.jsonl").write_text("played on")
    assert (new.start(), family(new)) == (["restored"], FAMILY)
    before = put_aside(new)
    assert before == {"game.jsonl": b"played on"}


def test_a_restore_is_undone_and_redone_though_the_same_data_was_backed_up(old):
    other = {"scores.jsonl": b"other"}
    (old.boot / NAME).write_bytes(backup.pack(other))
    for expected in (other, FAMILY) * 3:
        assert old.start() == ["restored"]
        assert family(old) == {**expected, "errors.log": b"oops"}
        (old.boot / "before-restore.zip").replace(old.boot / NAME)


def test_typed_settings_outrank_a_backup_that_comes_after_the_first_start(new, tmp_path):
    moved = shutil.move(new.boot / NAME, tmp_path)
    (new.boot / "settings.txt").write_text('panel.driver = "sh1106"')
    new.start()
    shutil.copy(moved, new.boot)
    assert new.start() == ["restored"]
    assert (new.settings.panel.driver, new.settings.language) == ("sh1106", "en")


def test_restored_settings_show_once_the_files_mistake_is_mended(new):
    (new.boot / "settings.txt").write_text("suond = true")
    assert new.start() == ["restored", "misspelt"]
    (new.boot / "settings.txt").write_text("sound = true")
    new.start()
    assert 'language = "en"' in (new.boot / "settings.txt").read_text("utf-8")


def test_a_data_folder_that_cannot_be_listed_is_named(old, monkeypatch):
    monkeypatch.setattr(Path, "glob", refuse)
    with pytest.raises(DeviceProblem, match="the data folder cannot be read"):
        old.card.back_up()


def test_two_restores_in_a_row_keep_what_each_replaced(new):
    (new.data / "game.jsonl").write_text("in play")
    new.start()
    (new.boot / NAME).write_bytes(backup.pack({"scores.jsonl": b"other"}))
    assert new.start() == ["restored"]
    assert put_aside(new) == {"game.jsonl": b"in play"}
    assert put_aside(new, "before-restore-2.zip") == FAMILY


@pytest.mark.parametrize("used", [False, True], ids=["flashed", "used"])
@pytest.mark.parametrize("release", ["this", "earlier"])
def test_the_old_settings_txt_beside_a_backup_undoes_no_change_in_the_menu(tmp_path, release, used):
    old, new = ScratchCard(tmp_path / "old"), ScratchCard(tmp_path / "new")
    typed = "pace = 5\nsound = false\nvolume = 3\n"
    (old.boot / "settings.txt").write_text(typed)
    old.start()
    SettingsFile(old.config).save(old.settings, replace(old.settings, pace=2.0, sound=True))
    old.card.back_up()
    if used:
        (new.boot / "settings.txt").write_text("pace = 4")
        new.start()
        new.card.back_up()
    packed = (old.boot / NAME).read_bytes()
    (new.boot / NAME).write_bytes(
        packed if release == "this" else backup.pack(put_aside(old, NAME))
    )
    (new.boot / "settings.txt").write_text(typed + "panel.rotate = 180")
    assert (new.start(), new.start()) == (["restored"], [])
    assert new.settings == replace(old.settings, panel=PanelSettings(rotate=180))
    assert "pace = 2.0" in (new.boot / "settings.txt").read_text("utf-8")


def test_a_value_typed_after_the_backup_was_made_outranks_it(new):
    (new.boot / "settings.txt").write_text("pace = 4")
    assert (new.start(), new.settings.pace, new.settings.language) == (["restored"], 4, "en")
