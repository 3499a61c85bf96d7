import os
from dataclasses import replace

import pytest

from helpers.saves import DEALT, PAPER, SCORES, after, sample
from trololo.people.cast import Setup
from trololo.people.roster import Roster
from trololo.rules import Move, Options, replay
from trololo.stage.store import SavedGame
from trololo.storage import Loaded, Storage, archive, error_log


def records(folder):
    return sorted((folder / "records").iterdir())


NOTED = SavedGame(
    Setup(2, "paper", seats=(1, 4, 6), first=1, options=Options(), cast=(2, 1, 3)),
    tuple(
        Move(*move)
        for move in [
            ("table", "away 2"),
            (1, "flip"),
            ("table", "foul 3"),
            ("table", "back 2"),
            ("table", "out 1"),
        ]
    ),
    overruled=((2, (Move("table", "match 3 1"),)),),
    seen=(5, 0, 3),
    unearned=(1,),
)


@pytest.mark.parametrize(
    ("name", "game"),
    [("deals-v1", DEALT), ("deals-v2-cast", DEALT), ("paper-v1", PAPER), ("paper-v3-mode2", NOTED)],
)
def test_every_format_that_was_ever_written_still_opens(tmp_path, name, game):
    (tmp_path / "game.jsonl").write_bytes(sample(name))
    loaded = Storage(tmp_path).load()
    assert (loaded.game, loaded.problems) == (game, [])


def test_a_game_keeps_its_notes_and_a_paper_one_goes_on_past_an_absence(box):
    Storage(box.data).keep_game(NOTED)
    assert (box.data / "game.jsonl").read_bytes() == sample("paper-v3-mode2")
    box.restart()
    assert (box.counts[1], box.wins) == (0, {"Player 1": 0, "Player 4": 0, "Player 6": 0})


def test_a_new_box_has_nothing_to_say_and_makes_its_folder_when_it_saves(tmp_path):
    storage = Storage(tmp_path / "a" / "b")
    assert storage.load() == Loaded(None, Roster(), [])
    storage.keep_roster(SCORES)
    assert Storage(storage.folder).load() == Loaded(None, SCORES, [])


def test_a_restart_finds_the_game_after_every_move_undo_and_new_start(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_roster(SCORES)
    redone = replace(PAPER, moves=(*PAPER.moves, Move("chance", "die 6")), undone=())
    other = replace(after(3), moves=(*after(2).moves, Move("table", "calm")))
    odd = replace(redone, moves=(*redone.moves, Move("table", 'Ё\n"\u2028\0')))
    for saved in [*map(after, [0, 1, 1, 4, 5, 3]), other, PAPER, redone, odd]:
        storage.keep_game(saved)
        assert Storage(tmp_path).load() == Loaded(saved, SCORES, [])
    storage.finish_game(odd)
    assert Storage(tmp_path).load().game is None


def test_a_move_is_appended_and_flushed_once(tmp_path, monkeypatch):
    storage, path = Storage(tmp_path), tmp_path / "game.jsonl"
    storage.keep_game(after(4))
    file, flushed = path.stat().st_ino, []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor)))
    storage.keep_game(DEALT)
    assert [(one.st_ino, one.st_size) for one in flushed] == [(file, len(sample("deals-v2-cast")))]


@pytest.mark.parametrize("meddle", [os.remove, lambda path: os.truncate(path, 9)])
def test_a_file_changed_behind_the_box_is_written_anew(tmp_path, meddle):
    storage = Storage(tmp_path)
    storage.keep_game(after(2))
    meddle(tmp_path / "game.jsonl")
    storage.keep_game(DEALT)
    assert Storage(tmp_path).load().game == DEALT


def test_a_finished_game_becomes_a_record_that_replays(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_game(after(2))
    storage.finish_game(DEALT)
    (path,) = records(tmp_path)
    assert path == tmp_path / "records" / "00000001-mode2-deals.jsonl"
    assert replay(path.read_text().splitlines()).history == DEALT.moves
    assert Storage(tmp_path).load().game is None
    Storage(tmp_path).finish_game(PAPER)
    assert records(tmp_path)[-1].name == "00000002-mode7-paper.jsonl"


def test_a_mode_of_any_number_is_kept_and_filed_in_turn(tmp_path):
    other = replace(PAPER, setup=replace(PAPER.setup, mode=1234))
    Storage(tmp_path).keep_game(other)
    assert Storage(tmp_path).load().game == other
    for game in (other, PAPER):
        Storage(tmp_path).finish_game(game)
    names = [path.stem for path in records(tmp_path)]
    assert names == ["00000001-mode1234-paper", "00000002-mode7-paper"]


def test_the_oldest_records_make_room_and_the_owners_files_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 3 * archive.BLOCK)
    Storage(tmp_path).finish_game(DEALT)
    (first,) = records(tmp_path)
    favourite = first.with_name("00000000 best game.jsonl")
    favourite.write_bytes(first.read_bytes())
    storage = Storage(tmp_path)
    for _ in range(5):
        storage.finish_game(DEALT)
    assert [int(path.name[:8]) for path in records(tmp_path)] == [0, 4, 5, 6]


def test_the_error_log_keeps_the_newest_within_its_size(tmp_path):
    storage = Storage(tmp_path)
    for number in range(80):
        storage.log_error("Traceback\x1b[2J\ud800" + "x" * 20_000 + f"\nValueError: {number}")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["errors.log", "errors.old.log"]
    assert all(path.stat().st_size <= error_log.MAX_BYTES for path in tmp_path.iterdir())
    log = (tmp_path / "errors.log").read_text()
    assert log.endswith("ValueError: 79\n")
    assert "Traceback?[2J?" in log
