"""`trololo-sim selfplay`."""

import gc
import json

import pytest

from trololo.cli import main as trololo
from trololo.play.session import Session
from trololo.rules import MODES
from trololo_sim.cli import main
from trololo_sim.selfplay import Evening


def selfplay(capsys, *words):
    assert main(["selfplay", *map(str, words), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("size", [0, -1], ids=["fewest", "most"])
@pytest.mark.parametrize("mode", MODES)
def test_people_finish_a_game_and_its_record_gives_the_same_result(mode, size, tmp_path, capsys):
    players = MODES[mode][size]
    (result,) = selfplay(capsys, "--mode", mode, "--players", players, "--records", tmp_path)
    assert list(result) == ["over", "winners", "losers", "scores"]
    assert result["over"]
    assert len(result["scores"]) == players
    (record,) = tmp_path.glob("*.jsonl")
    assert trololo(["replay", str(record), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"file": str(record), **result}


def test_one_seed_gives_one_game(tmp_path, capsys):
    def records(seed, folder):
        table = "--mode", 3, "--players", 2
        selfplay(capsys, *table, "--games", 2, "--seed", seed, "--records", tmp_path / folder)
        return [path.read_text() for path in sorted((tmp_path / folder).iterdir())]

    first = records(5, "a")
    assert records(5, "b") == first
    assert len({*first, *records(6, "c")}) == 4


def test_without_json_it_gives_a_progress_bar_and_a_summary(capsys):
    assert main(["selfplay", "--mode", "1", "--players", "2", "--games", "2"]) == 0
    said = capsys.readouterr()
    assert "2/2" in said.err
    assert "seat 2: won" in said.out


@pytest.mark.parametrize("players", ["1", "9"])
def test_a_table_that_the_mode_does_not_seat_is_refused(players, capsys):
    assert main(["selfplay", "--players", players]) == 1
    assert f"takes 2 to 8 players, not {players}" in capsys.readouterr().err


def test_a_records_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["selfplay", "--mode", "1", "--records", str(tmp_path / "file")]) == 1
    assert f"cannot write {tmp_path / 'file'}" in capsys.readouterr().err


def test_a_finished_game_is_let_go_without_waiting_for_the_collector(tmp_path):
    evening = Evening(1, 2, "", tmp_path)
    games = evening.games()
    gc.collect()
    gc.disable()
    try:
        for _ in range(3):
            next(games)
        sessions = [one for one in gc.get_objects() if type(one) is Session]
    finally:
        gc.enable()
    assert sum(session._stage is evening.box.stage for session in sessions) == 1
