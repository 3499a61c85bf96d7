"""Modes 1, 3 and 6 go on to their end through pauses, undos and power cuts at any moment."""

from random import Random

import pytest

from helpers.table import game_menu, heard, play_out

SEATS = (2, 3, 7)


@pytest.mark.parametrize("bots", [(), (3, 7)])
@pytest.mark.parametrize("mode", [1, 3, 6])
def test_a_restless_table_still_finishes(box, mode, bots):
    box.start(mode=mode, players=SEATS, bots=bots)
    rng = Random(mode)
    breaks = ["Undo", "Pause", "Counts", "power"] * 6
    rng.shuffle(breaks)
    undos = []

    def take_a_break(kind):
        before = box.counts
        if kind == "power":
            box.restart()
            box.choose("Continue")
        else:
            game_menu(box, kind)
        if kind in ("Pause", "Counts"):
            before = box.counts
            box.wait(60)
            assert box.counts == before
            box.press("centre")
        elif kind == "Undo":
            undos.append(box.text.splitlines()[0])
            box.wait(2.5)
        elif not bots:
            assert box.counts == before

    def move():
        if breaks and rng.random() < 0.5:
            take_a_break(breaks.pop())
        for seat in box.lamps - set(bots):
            if "● draw" in box.text and rng.random() < 0.8:
                break
            box.hold(seat, seconds=0.8)
            for _ in range(3 if mode == 6 else 1):
                if "◀▶" in box.text:
                    box.press(rng.choice(["right", "centre", "centre"]))
            box.release(seat)
        if box.text.endswith(("● next", "● turn them all up", "◎ my cards")):
            box.press("centre")
        box.wait(rng.uniform(0.1, 2))

    result = play_out(box, move)
    assert result["over"]
    assert set(SEATS) >= set(result["winners"]) != set()
    assert undos.count("Undone") == len(heard(box, "undo"))
    assert not breaks
