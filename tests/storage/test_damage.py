from dataclasses import replace
from random import Random

import pytest

from helpers.saves import DEALT, PAPER, SAMPLES, SCORES, after, sample
from helpers.settings_text import assert_sayable, words
from trololo.people.roster import Roster
from trololo.storage import Storage, kept_file

WORDS = words("disk")
GAME = sample("deals-v2-cast")


def start(folder, name, data):
    for path in folder.iterdir():
        path.unlink()
    (folder / name).write_bytes(data)
    storage = Storage(folder)
    loaded = storage.load()
    for problem in loaded.problems:
        assert_sayable(WORDS[problem.kind], problem.facts)
    return storage, loaded


def aside(folder):
    return [path.read_bytes() for path in sorted(folder.glob("*.aside-*"))]


@pytest.mark.parametrize("tail", [b"", b"\0" * 300], ids=["bare", "then NULs"])
def test_a_game_cut_at_any_byte_keeps_every_whole_move(tmp_path, tail):
    for size in range(len(GAME)):
        storage, loaded = start(tmp_path, "game.jsonl", GAME[:size] + tail)
        whole_lines = GAME[: size + 1].count(b"\n")
        assert loaded.game == (after(whole_lines - 1) if whole_lines else None)
        looks_whole = GAME[:size].endswith(b"\n") and not tail
        assert len(loaded.problems) == (0 if looks_whole else 1)
        again = Storage(tmp_path).load()
        assert (again.game, again.problems) == (loaded.game, [])
        storage.keep_game(DEALT)
        assert (tmp_path / "game.jsonl").read_bytes() == GAME


def test_a_scoreboard_cut_at_any_byte_keeps_every_whole_seat(tmp_path):
    data = sample("scores-v1")
    for size in range(len(data)):
        _, loaded = start(tmp_path, "scores.jsonl", data[:size])
        whole_lines = data[: size + 1].count(b"\n")
        kept = SCORES.people[: whole_lines - 1]
        kept = replace(SCORES, people=kept, last_id=len(kept))
        assert loaded.roster == (kept if whole_lines else Roster())
        assert len(loaded.problems) == 1


@pytest.mark.parametrize(
    ("data", "kind", "game"),
    [
        (b"", "game_unreadable", None),
        (b"\0" * 4096, "game_unreadable", None),
        (b"[" * 60_000, "game_unreadable", None),
        (b" " * kept_file.MAX_BYTES + GAME, "game_unreadable", None),
        (GAME.replace(b"[1, 4, 6]", b"[1, 4, 9]"), "game_unreadable", None),
        (GAME.replace(b"TUPDZ", b"TTTTT"), "game_unreadable", None),
        (GAME.replace(b"[1, 2, 0]", b"[1, 1, 0]"), "game_unreadable", None),
        (GAME.replace(b'"undone"', b'"seen": [1, 4], "undone"'), "game_unreadable", None),
        (GAME.replace(b'"version": 2', b'"version": 3'), "game_newer", None),
        (GAME.replace(b'"slaps', b"\0\0\0\0\0\0"), "game_spoilt", after(2)),
    ],
    ids=range(10),
)
def test_what_could_not_be_read_is_set_aside_and_never_overwritten(tmp_path, data, kind, game):
    storage, loaded = start(tmp_path, "game.jsonl", data)
    assert (loaded.game, [problem.kind for problem in loaded.problems]) == (game, [kind])
    storage.keep_game(PAPER)
    storage.finish_game(PAPER)
    assert aside(tmp_path) == [data]


def test_a_newer_file_of_people_is_set_aside_even_if_nobody_loaded_it(tmp_path):
    newer = sample("people-v2").replace(b'"version": 2', b'"version": 3', 1)
    assert start(tmp_path, "people.jsonl", newer)[1].problems[0].kind == "people_newer"
    (tmp_path / "people.jsonl").write_bytes(newer + b"\n")
    Storage(tmp_path).keep_roster(SCORES)
    assert aside(tmp_path) == [newer, newer + b"\n"]


def test_a_newer_scoreboard_is_set_aside(tmp_path):
    newer = sample("scores-v1").replace(b'"version": 1', b'"version": 3')
    assert start(tmp_path, "scores.jsonl", newer)[1].problems[0].kind == "scores_newer"
    assert aside(tmp_path) == [newer]


def test_a_save_that_will_not_replay_is_set_aside(tmp_path):
    storage, _ = start(tmp_path, "game.jsonl", GAME)
    storage.set_aside_game()
    assert (storage.load().game, aside(tmp_path)) == (None, [GAME])


def test_a_folder_in_the_place_of_the_save_does_not_stop_saving(tmp_path):
    (tmp_path / "game.jsonl").mkdir()
    storage = Storage(tmp_path)
    assert [problem.kind for problem in storage.load().problems] == ["game_unreadable"]
    storage.keep_game(DEALT)
    assert storage.load().game == DEALT


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("deals-v1.jsonl", "game.jsonl"),
        ("paper-v3-mode2.jsonl", "game.jsonl"),
        ("scores-v1.jsonl", "scores.jsonl"),
        ("people-v1.jsonl", "people.jsonl"),
        ("people-v2.jsonl", "people.jsonl"),
        ("folders/in-play/phones.json", "phones.json"),
    ],
)
def test_the_box_starts_on_any_mangled_file_and_complains_only_once(tmp_path, name, file):
    rng, data = Random(5), (SAMPLES / name).read_bytes()
    scraps = [b"null", b"[]", b"{}", b"-1", b"1e999", b"true", b'"', b"\n", b"\xff", b"9" * 5000]
    for _ in range(400):
        at = rng.choice([at + 2 for at, byte in enumerate(data) if byte in b":,"])
        mangled = data[:at] + rng.choice(scraps) + data[at + rng.randint(0, 3) :]
        _, loaded = start(tmp_path, file, mangled)
        assert Storage(tmp_path).load() == replace(loaded, problems=[])
