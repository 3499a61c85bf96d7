"""The one file of people, with their buttons, phones and scores."""

from dataclasses import replace

import pytest

from helpers.saves import failing_disk, sample
from trololo.people.cast import Setup
from trololo.people.roster import Person, Roster, Score
from trololo.rules import Options
from trololo.sdcard import backup
from trololo.stage.store import SavedGame
from trololo.storage import Loaded, Storage

ROSTER = Roster(
    (
        Person(1, "Маша", 3, 3, "9f" * 32, Score(3, 212_000_000, 1_340_000_000), 400, True),
        Person(2, "Dad"),
        Person(5, button=4, number=4, score=Score(2), head_start=200),
    ),
    last_id=6,
    games=5,
    setting=("Маша",),
    table=Setup(5, "deals", (3, 4, 6), 2, Options(ratchet=True), (6,), 3, cast=(1, 5, 0)),
    advice=("ratchet",),
    code="LQDYKK",
    code_used=1_798_725_570,
)
PEOPLE = sample("people-v2")
GAME = SavedGame(replace(ROSTER.table, cast=(5, 1, 0)))


def load(folder, data):
    (folder / "people.jsonl").write_bytes(data)
    return Storage(folder).load()


def test_the_sample_opens(tmp_path):
    assert load(tmp_path, PEOPLE) == Loaded(None, ROSTER, [])


def test_what_is_kept_comes_back_also_when_deleted_and_is_in_the_backup(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_roster(ROSTER)
    (tmp_path / "people.jsonl").unlink()
    storage.keep_game(GAME)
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
        '{"name": "Al"}',
        '{"id": 0}',
        '{"id": 1}',
        '{"id": 9, "name": 7}',
        '{"id": 9, "name": "\\ud800"}',
        '{"id": 9, "button": 3}',
        '{"id": 9, "button": 9}',
        '{"id": 9, "phone": "%s"}' % ("9f" * 32),
        '{"id": 9, "wins": -1}',
        '{"id": 9, "head_start_ms": 1001}',
        '{"id": 9, "fixed": 1}',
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
    ("good", "bad"),
    [(b'"players": 3', b'"players": 2'), (b'"version": 2, "mode"', b'"mode"'), (b'"cast"', b'"x"')],
)
def test_a_bad_last_table_costs_only_the_rematch(tmp_path, good, bad):
    assert load(tmp_path, PEOPLE.replace(good, bad)).roster == replace(ROSTER, table=None)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\0" * 50, "cannot be read"),
        (PEOPLE.replace(b'"version": 2', b'"version": 3', 1), "newer version"),
    ],
)
def test_the_box_starts_without_a_file_that_it_cannot_read_and_says_so(box, data, said):
    (box.data / "people.jsonl").write_bytes(data)
    box.restart()
    assert said in box.text
    assert (box.data / "people.aside-1.jsonl").read_bytes() == data


def test_half_a_surrogate_pair_in_the_header_does_not_stop_saving(tmp_path):
    roster = load(tmp_path, PEOPLE.replace(b"LQDYKK", b"\\ud800")).roster
    Storage(tmp_path).keep_roster(replace(roster, games=6))
    assert Storage(tmp_path).load().roster.games == 6


@pytest.mark.parametrize("harm", ["deleted", "unreadable", "one line"])
def test_players_whom_the_file_has_lost_keep_their_hands(box, harm):
    for name, seat in (("Cat", 3), ("Ann", 1), ("Bob", 2)):
        box.sit(name, seat)
    box.start(mode=6, players=3)
    hands = [box.view(seat).hand for seat in (1, 2, 3)]
    path = box.data / "people.jsonl"
    spoilt = path.read_bytes().replace(b'"Ann"', b"Ann") if harm == "one line" else b"?"
    path.unlink() if harm == "deleted" else path.write_bytes(spoilt)
    for _ in range(2):
        box.restart()
        assert [box.view(seat).hand for seat in (1, 2, 3)] == hands
        roster = Storage(box.data).load().roster
        assert [roster.at(seat).id for seat in (3, 1, 2)] == [1, 2, 3]


def test_a_player_who_was_removed_is_not_taken_for_lost(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_roster(ROSTER.without(5))
    storage.keep_game(GAME)
    assert Storage(tmp_path).load() == Loaded(GAME, ROSTER.without(5), [])


def test_one_start_with_a_broken_names_line_changes_nobody(box):
    box.restart(names=["Ann", "Bob", "Cat"])
    for label in ("People", "Ann", "Rename", "Family", "Grandma", "Bob", "Remove"):
        box.choose(label)
    box.press(1)
    settings = box.data / "settings.toml"
    whole = settings.read_text()
    for text in (whole.replace("]", ""), whole):
        settings.write_text(text)
        box.restart()
        box.wait(10)
        box.choose("People")
        assert box.menu == ["Who sits where", "Grandma", "Cat", "Back"]


def test_a_phone_removed_on_a_full_disk_stays_removed_once_the_disk_recovers(box):
    ann, bob = box.phone("Ann"), box.phone("Bob")
    old_code = Storage(box.data).load().roster.code
    with failing_disk():
        for label in ("Settings", "Back", "Phones", "Remove", "Ann"):
            box.choose(label)
        box.wait(10)
        for label in ("Phones", "New code"):
            box.choose(label)
        box.wait(1)
    assert Storage(box.data).load().roster.named("Ann").phone
    box.wait(16)
    box.restart()
    for phone in (ann, bob):
        phone.come_back()
    assert (ann.text, "Bob" in bob.text) == ("", True)
    assert Storage(box.data).load().roster.code != old_code
