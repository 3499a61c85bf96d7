"""`make.py board` on the pod's board, which takes seconds where the main one takes a minute."""

import pytest
from workshop import board
from workshop.board import circuit, layout

from trololo.errors import Problem

pytestmark = pytest.mark.tools


@pytest.fixture
def make(tmp_path, monkeypatch):
    try:
        board.require_kicad()
    except Problem as missing:
        pytest.skip(str(missing))

    def run(draw=circuit.pod_board, arrange=layout.pod_board):
        monkeypatch.setattr(board, "DESIGNS", {"pod": (draw, arrange)})
        monkeypatch.setattr(board, "BOARDS", tmp_path)
        monkeypatch.setattr(board, "IMAGES", tmp_path)
        return board.make()

    return run


def test_the_pods_board_comes_out_clean_with_the_committed_netlist(make, tmp_path):
    committed = board.netlist.read(board.BOARDS / "pod.net")
    assert tmp_path / "pod-gerbers.zip" in make()
    assert board.netlist.read(tmp_path / "pod.net") == committed


def test_a_loose_wire_fails_and_nothing_is_written(make, tmp_path):
    def draw(symbols):
        sheet = circuit.pod_board(symbols)
        sheet.wire(60 + 10j, 64 + 10j)
        return sheet

    with pytest.raises(Problem, match="pod board fails its ERC"):
        make(draw=draw)
    assert not list(tmp_path.iterdir())


def test_parts_that_overlap_fail_and_nothing_is_written(make, tmp_path):
    crowded = layout.pod_board()
    crowded.places["R1"] = layout.Place(16.2, 4.8)
    with pytest.raises(Problem, match="courtyards_overlap"):
        make(arrange=lambda: crowded)
    assert not list(tmp_path.iterdir())
