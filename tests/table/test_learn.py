"""Learn, followed by a table that does as it is told and by one that does not."""

from contextlib import closing

import pytest

from helpers.gallery import check_gallery
from helpers.table import game_menu, heard
from trololo.fronts.panel.screen import Locale
from trololo.menus.learn import NAMED, learn
from trololo.modes import catalogue
from trololo.units import SECOND
from trololo.views.pictures import Message, say
from trololo.views.wording import entries, words
from trololo_sim.selfplay import Evening

MODES = list(catalogue().values())
every_mode = pytest.mark.parametrize("mode", MODES, ids=[mode.name for mode in MODES])


def open_lesson(box, title, *seats):
    for label in ("Play", title, "Learn"):
        box.choose(label)
    box.wait_for("press")
    for seat in seats:
        box.press(seat)


def files(box):
    return {path: path.read_bytes() for path in box.data.rglob("*") if path.is_file()}


def learnt(mode, folder, settings=""):
    """Simulated people take the lesson. Returns its seconds, its spoken lines and pictures."""
    (folder / "settings.toml").write_text(settings)
    evening = Evening(mode.number, 3, "learn", folder)
    box, said, seen = evening.box, [], {}
    box.viewers.append(lambda showing, at: seen.setdefault(showing.picture))
    speak = box.stage.speak

    def listen(line, instead=None):
        if line:
            said.append((box.stage.now, line))
        speak(line, instead)

    box.stage.speak = listen
    box.launch(lambda stage: learn(stage, mode))
    with closing(box):
        done = evening.rig.run(
            box, 200 * SECOND, lambda: box.error or (said and said[-1][1] == say("learn.done"))
        )
    assert done
    assert box.error is None
    began = said[5][0]  # they leaf past the five, which would each have stayed for a while
    return 5 * NAMED + (said[-1][0] - began) / SECOND, [line for _, line in said], [*seen]


def coach_lines(mode):
    keys = [key for key in entries() if key.startswith(f"{mode.name}.learn.")]
    return [say(key.removesuffix(".en")) for key in keys if key.endswith(".en")]


@every_mode
def test_a_lesson_names_the_five_and_says_all_its_lines_in_about_a_minute(mode, tmp_path):
    seconds, said, seen = learnt(mode, tmp_path)
    names = [words(line, Locale("en")) for line in said if line.key == "learn.hero"]
    assert names == ["Trololo", "Zhdun", "Doge", "Pepe", "Uzbagoysya"]
    assert set(coach_lines(mode)) <= set(said)
    assert 35 < seconds < 75
    coach = [one for one in seen if isinstance(one, Message) and "learn." in one.title.key]
    check_gallery(f"{mode.name}-learn", coach)


@pytest.mark.parametrize("number", [1, 2])
def test_a_lesson_follows_the_owners_memo_cards(number, tmp_path):
    weak_trololo = 'beats = { T = "", Z = "TDP", D = "TPU", P = "TU", U = "TZ" }'
    mode = catalogue()[number]
    _, said, _ = learnt(mode, tmp_path, f'[rules]\nshort = true\nwords = "TUPDZ"\n{weak_trololo}')
    assert set(coach_lines(mode)) <= set(said)


def test_practice_counts_for_nothing_and_leaves_the_saved_game(box):
    box.start(mode=2, players=3, deck="T")
    box.wait_for_card()
    box.slap({1: 0.5, 2: 0.6, 3: 0.7})
    game_menu(box, "Quit")
    box.wait(2)
    before, counts = files(box), box.counts
    open_lesson(box, "Trololo", 4, 2)
    for takes in (2, 4):
        while (card := box.wait_for_card()).card != card.word:
            pass
        box.slap({takes: 0.9, 6 - takes: 0.3})
        assert box.verdict.takers == {takes}
    box.wait_for("Ready to play!")
    box.wait(5)
    assert files(box) == before
    box.choose("Back")
    box.choose("Back")
    box.choose("Continue")
    assert box.counts == counts


def test_a_slap_on_the_wrong_card_is_explained_and_the_card_comes_again(box):
    open_lesson(box, "Trololo", 1, 2)
    box.wait_for_card()
    box.slap({1: 0.3, 2: 0.4})
    assert "Keep still" in box.text
    assert box.verdict is None
    box.wait_for("Slap your button")
    assert len(heard(box, "again")) == 1


def test_a_table_that_never_slaps_still_gets_to_the_end(box):
    open_lesson(box, "Trololo", 1, 2)
    box.wait_for("Ready to play!", within=120)
    assert len(heard(box, "verdict")) == 2


def test_a_learner_who_misplaces_the_card_is_helped_and_wins_nothing(box):
    open_lesson(box, "Memoria", 5)
    box.wait_for("Learn your row")
    box.wait(4)
    box.press("centre")
    box.wait_for("● roll")
    box.answer(5, "roll")
    for _ in range(2):
        box.wait_for("Put Doge where Pepe lies")
        box.wait_for("Put it where?")
        box.answer(5, "swap 1")
    box.wait_for("All match!")
    box.wait_for("Ready to play!")
    assert not heard(box, "result")


def test_there_is_a_way_out_at_every_stage(box):
    for label in ("Play", "Here, Doge!", "Learn"):
        box.choose(label)
    box.press("back")
    box.choose("Learn")
    box.wait_for("Who will try?")
    box.press("centre", hold=1.0)
    box.choose("Learn")
    box.wait_for("Who will try?")
    box.press(3)
    game_menu(box, "Back")
    assert "Every card has a pair" in box.text
    game_menu(box, "Quit")
    assert "Learn" in box.menu
    box.restart()
    assert "Continue" not in box.menu
