"""The roster's file, and a scoreboard with names on it."""

from dataclasses import replace

import pytest

from helpers.saves import sample
from trololo.people.cast import Setup
from trololo.people.roster import Person, Roster, Score
from trololo.rules import Options
from trololo.sdcard import backup
from trololo.storage import Storage

ROSTER = Roster(
    (Person("Маша", 3, 1, 400, True), Person("Dad"), Person(4, head_start=200)),
    ("Маша",),
    Setup(5, "deals", (1, 2, 3, 4, 6), 2, Options(ratchet=True), (6,), 3),
    ("ratchet",),
)
SCORES = Scoreboard(5, (Score(4, 2), Score("Маша", 3, 212_000_000, 1_340_000_000)))
PEOPLE = sample("people-v1")


def load(folder, data):
    (folder / "people.jsonl").write_bytes(data)
    return Storage(folder).load()


def test_the_samples_open(tmp_path):
    (tmp_path / "scores.jsonl").write_bytes(sample("scores-v2"))
    loaded = load(tmp_path, PEOPLE)
    assert (loaded.roster, loaded.scores, loaded.problems) == (ROSTER, SCORES, [])


def test_what_is_kept_comes_back_also_when_deleted_and_is_in_the_backup(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_roster(ROSTER)
    (tmp_path / "people.jsonl").unlink()
    storage.keep_scores(SCORES)
    assert (tmp_path / "scores.jsonl").read_bytes() == sample("scores-v2")
    files = {name: path.read_bytes() for name, path in backup.family_files(tmp_path).items()}
    assert load(tmp_path, backup.unpack(backup.pack(files))["people.jsonl"]).roster == ROSTER


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbf" + PEOPLE, PEOPLE.replace(b"\n", b"\r\n")],
    ids=["bom", "crlf"],
)
def test_a_file_that_an_editor_saved_opens(tmp_path, data):
    assert load(tmp_path, data).roster == ROSTER


def test_a_cut_at_any_byte_keeps_every_whole_person_and_says_so(tmp_path):
    for size in range(PEOPLE.index(b"\n"), len(PEOPLE)):
        loaded = load(tmp_path, PEOPLE[:size])
        whole = PEOPLE[: size + 1].count(b"\n") - 1
        assert loaded.roster == replace(ROSTER, people=ROSTER.people[:whole]), size
        assert [problem.kind for problem in loaded.problems] == ["people_cut"], size


@pytest.mark.parametrize(
    "line",
    [
        '{"name": ""}',
        '{"name": 7}',
        '{"name": "\\ud800"}',
        '{"name": "МАША"}',
        '{"name": "Al", "sits": 3}',
        '{"name": "Al", "sits": 9}',
        '{"name": "Al", "head_start_ms": 1001}',
        '{"name": "Al", "fixed": 1}',
        "{}",
    ],
)
def test_a_bad_line_costs_nobody_else_and_the_original_is_kept(tmp_path, line):
    header, first, *rest = PEOPLE.splitlines(keepends=True)
    data = b"".join([header, first, line.encode(), b"\n", *rest])
    loaded = load(tmp_path, data)
    assert (loaded.roster, loaded.problems[0].kind) == (ROSTER, "people_spoilt")
    assert (tmp_path / "people.aside-1.jsonl").read_bytes() == data


@pytest.mark.parametrize(
    ("good", "bad"), [(b'"players": 5', b'"players": 2'), (b'"version": 1, "mode"', b'"mode"')]
)
def test_a_bad_last_table_costs_only_the_rematch(tmp_path, good, bad):
    assert load(tmp_path, PEOPLE.replace(good, bad)).roster == replace(ROSTER, table=None)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\0" * 50, "cannot be read"),
        (PEOPLE.replace(b'"version": 1', b'"version": 2', 1), "newer version"),
    ],
)
def test_the_box_starts_without_a_file_that_it_cannot_read_and_says_so(box, data, said):
    (box.data / "people.jsonl").write_bytes(data)
    box.restart()
    assert said in box.text
    assert (box.data / "people.aside-1.jsonl").read_bytes() == data
