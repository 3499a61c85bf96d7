"""The electronic die: in its own menu item, in a terminal, and under a chi-square test."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from helpers.table import NO_ARROWS, heard, press
from trololo.cli import main
from trololo.play.die import die_menu, tumble
from trololo.settings import Settings
from trololo.stage.beats import Telling
from trololo.stage.buttons import Buttons
from trololo.stage.questions import Answer
from trololo.stage.stage import Stage
from trololo.units import SECOND
from trololo.views.game_pictures import Die
from trololo_sim.testing import SimulatedBox

FACES = range(1, 7)
ONE_IN_A_THOUSAND = {5: 20.52, 35: 66.62}
"""What chi-square exceeds that seldom by chance, by degrees of freedom."""


def faces(box):
    return [event["face"] for event in heard(box, "roll")]


def test_one_press_tumbles_with_clicks_and_lamps_and_then_shows_the_face(box):
    box.load_die(4)
    box.choose("Die")
    clicks, lit = len(box.beeps), set()
    box.press("centre")
    for _ in range(25):
        lit |= box.lamps
        box.wait(0.02)
    box.wait(1)
    assert faces(box) == [4]
    assert len(lit) > 1
    assert len(box.beeps) - clicks == 6
    assert box.lamps == set()


def test_two_equal_rolls_are_seen_as_two_and_the_last_four_stay_in_view(box):
    box.load_die(*[3] * 7)
    box.choose("Die")
    big, small = set(), []
    for _ in range(7):
        press(box, "centre", then=1.2)
        big.add(box.pixels.crop((0, 0, 53, 55)).tobytes())
        small.append(box.pixels.crop((57, 42, 128, 55)).tobytes())
    assert len(big) == 1
    assert "Roll\n#7" in box.text
    assert len(set(small[1:5])) == 4
    assert small[4] == small[5] == small[6]


@pytest.mark.parametrize("gap", [0, 0.2, 0.6])
def test_a_double_press_rolls_once(box, gap):
    box.choose("Die")
    press(box, "centre", "centre", then=gap)
    box.wait(3)
    assert len(faces(box)) == 1


def test_no_timing_of_the_hand_steers_the_face(tmp_path_factory):
    def rolls(hold, pause):
        with SimulatedBox(tmp_path_factory.mktemp("box"), seed=5) as box:
            box.choose("Die")
            for number in range(8):
                box.press("centre", hold=hold)
                box.wait(1.2 + number * pause)
            return faces(box)

    steady = rolls(0.08, 0)
    assert len(steady) == 8
    assert len(set(steady)) > 1
    assert rolls(0.5, 0.0137) == rolls(0.03, 1.001) == steady


def test_a_hold_leaves_where_there_is_no_back_button_and_rolls_nothing(box):
    box.restart(language="ru", pins=NO_ARROWS)
    box.choose("Кубик")
    press(box, "centre", then=1.2)
    assert "Бросок" in box.text
    box.press("centre", hold=1)
    assert "Играть" in box.text
    assert len(faces(box)) == 1


def test_the_back_button_leaves(box):
    box.choose("Die")
    box.press("back")
    assert "Trololo Box" in box.text


def run(stage, script, seconds):
    """Let a scene play on with no pins and no panel, which is quick enough for statistics."""
    end = stage.now + int(seconds * SECOND)
    while stage.now < end:
        stage.pass_time(min(script.send(None) or end, end), stage.now)


def bare_stage(chance):
    stage = Stage(Settings(), chance, Buttons({}, 0, 0), 0)
    stage.panel.missing = True
    return stage


def test_a_face_is_not_shown_until_the_disk_has_it():
    stage = bare_stage(Random(0))
    stage.store.report(busy=True, fault=None)
    script = Telling(stage, tumble(Die(6), [1, 2])).tell()
    run(stage, script, 1.5)
    assert stage.panel.picture.face is None
    stage.store.report(busy=False, fault=None)
    script.send(None)
    assert stage.panel.picture.face == 6


def rolled_by_the_box(chance, count=3600):
    stage, shown = bare_stage(chance), []
    script = die_menu(stage)
    script.send(None)
    for _ in range(count):
        stage.questions.answer(Answer(stage.questions.of(None).id, None, "roll"), stage.now)
        run(stage, script, 2)
        shown.append(stage.panel.picture.face)
    assert [news["face"] for news in stage.take_news()] == shown
    return shown


def looks_even(outcomes, kinds):
    seen, expected = Counter(outcomes), len(outcomes) / len(kinds)
    assert set(seen) <= set(kinds)
    chi_square = sum((seen[kind] - expected) ** 2 / expected for kind in kinds)
    return chi_square < ONE_IN_A_THOUSAND[len(kinds) - 1]


def passes(rolls):
    """On faces, and on pairs that do not overlap, so that the counts are independent."""
    pairs = list(zip(rolls[::2], rolls[1::2], strict=True))
    return looks_even(rolls, FACES), looks_even(pairs, list(product(FACES, FACES)))


class FondOfSixes(Random):
    def choice(self, seq):
        return 6 if self.random() < 0.06 else super().choice(seq)


class NeverTwice(Random):
    """Even on faces, as a die would be that tried to look random."""

    last = None

    def choice(self, seq):
        self.last = super().choice([face for face in seq if face != self.last])
        return self.last


@pytest.mark.parametrize("seed", [1, 2])
def test_faces_and_pairs_come_up_evenly(seed):
    assert passes(rolled_by_the_box(Random(seed))) == (True, True)


def test_the_same_test_catches_a_biased_die():
    assert not passes(rolled_by_the_box(FondOfSixes(1)))[0]
    assert passes(rolled_by_the_box(NeverTwice(1))) == (True, False)


def test_the_command_prints_one_face_a_line(capsys):
    assert main(["roll"]) == 0
    assert capsys.readouterr().out in {f"{face}\n" for face in FACES}
    assert main(["roll", "-n", "600"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 600
    assert set(lines) == set("123456")


@pytest.mark.parametrize("count", ["0", "-3", "many", "1.5", "9" * 30])
def test_the_command_names_a_bad_count(capsys, count):
    with pytest.raises(SystemExit) as stop:
        main(["roll", "-n", count])
    assert stop.value.code == 2
    assert "not a whole number from 1" in capsys.readouterr().err
