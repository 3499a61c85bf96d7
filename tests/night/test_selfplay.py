"""Whole nights by simulated people, through the command."""

import json

import pytest

from trololo_sim.cli import main


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 3, 12])
def test_a_night_is_one_line(players, capsys):
    assert main(["selfplay", "--night", "15", "--players", str(players), "--json"]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    night, everybody = json.loads(line), [str(player) for player in range(1, players + 1)]
    assert list(night) == ["games", "points", "awards", "minutes"]
    assert list(night["points"]) == list(night["awards"]) == everybody
    assert len(set(night["awards"].values())) == players
    assert night["games"][-1]["mode"] == 2
    assert all(set(game["winners"]) <= set(game["players"]) for game in night["games"])
    assert {str(one) for game in night["games"] for one in game["players"]} == set(everybody)
    assert 10 < night["minutes"] < 22


def test_a_thirteenth_player_is_refused(capsys):
    assert main(["selfplay", "--night", "15", "--players", "13"]) == 1
    assert "1 to 12 players" in capsys.readouterr().err
