"""A flat panel, with seats 3 and 4 across the table."""

from itertools import pairwise
from random import Random

import pytest

from trololo.fronts.panel.screen.frame import to_image, upside_down
from trololo_sim.selfplay import Evening
from trololo_sim.testing import SimulatedBox

FAR = {"far_seats": [3, 4]}


def ways_up(folder, play):
    """For each stop of `play`, whether the panel is upside down beside a box that never turns."""
    seen = []
    for settings in ({"far_seats": []}, FAR):
        with SimulatedBox(folder / str(len(seen)), seed=1) as one:
            one.restart(panel=settings)
            seen.append([(note, one.pixels) for note in play(one)])
    found = []
    for (note, plain), (_, shown) in zip(*seen, strict=True):
        upright, turned = (shown.tobytes() == plain.rotate(by).tobytes() for by in (0, 180))
        assert upright != turned
        found.append((note, turned))
    return found


def test_a_frame_is_turned_half_a_circle():
    data = Random(1).randbytes(1024)
    assert to_image(upside_down(data)).tobytes() == to_image(data).rotate(180).tobytes()


@pytest.mark.parametrize("way", ["deals", "paper"])
def test_each_card_faces_the_seat_that_flips_it(tmp_path, way):
    def play(box):
        box.start(mode=2, players=4, way=way, first=1, deck="ZDPUT")
        for _ in range(5):
            yield box.wait_for_card().seat

    assert ways_up(tmp_path, play) == [(1, False), (2, False), (3, True), (4, True), (1, False)]


def test_one_person_among_bots_is_always_faced_until_the_main_menu(tmp_path):
    def play(box):
        box.start(mode=2, players=3, bots=[1, 2], first=1, deck="ZDPUT")
        for _ in range(3):
            yield box.wait_for_card().seat
        box.press("back")
        yield "game menu"
        box.choose("Quit")
        assert "Continue" in box.menu
        yield "main menu"

    assert [turned for _, turned in ways_up(tmp_path, play)] == [True, True, True, True, False]


def test_a_far_players_secret_faces_them_though_all_choose_at_once(tmp_path):
    def play(box):
        box.start(mode=1, players=[2, 3])
        for seat in (2, 3):
            box.wait_for("look away")
            box.wait(1)
            box.hold(seat, seconds=1)
            yield seat
            box.press("centre")
            box.release(seat)

    assert ways_up(tmp_path, play) == [(2, False), (3, True)]


@pytest.mark.parametrize("mode", range(3, 8))
def test_whoever_is_asked_is_faced_and_no_picture_turns_once_it_is_up(mode, tmp_path):
    (tmp_path / "settings.toml").write_text("[panel]\nfar_seats = [3, 4]\n", "utf-8")
    box = Evening(mode, 4, "turning", tmp_path).box
    frames, faced = [], set()

    def see(showing, _at):
        frames.append(showing)
        asked = box.stage.questions.open[:1]
        if asked and showing.picture == box.stage.panel.picture:
            seats = asked[0].question.seats
            faced.update((seat, showing.turned) for seat in seats if len(seats) == 1)

    box.viewers.append(see)
    while len(frames) < 150:
        box.step()
    box.close()
    assert faced == {(1, False), (2, False), (3, True), (4, True)}
    assert all(a.turned == b.turned for a, b in pairwise(frames) if a.picture == b.picture)
