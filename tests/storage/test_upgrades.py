"""Data folders that earlier releases left, each made by playing on that release.

The expected values are what that release itself showed.
"""

import errno
import itertools
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest

from helpers.card import ScratchCard
from helpers.saves import SAMPLES, SCORES, PowerCut, fail, sample
from helpers.table import press
from trololo.errors import DeviceProblem
from trololo.people.roster import Score
from trololo.storage import Storage

FOLDERS = sorted(path.name for path in (SAMPLES / "folders").iterdir())
TOKENS = {
    "Аня": "oXhYL2DzTUtf8IBnCfgoDA",
    "Bob": "TfMcWwegosi9ZOGkuY-p7w",  # paired with button 2
    "Cat": "U9CDdwH-iuA0HDVyrsAuIA",
}
HANDS = {
    "Аня": "TTTZZPPP",
    "Bob": "ZZZDPUUUU",
    "Player 5": "TTTDDDPPUU",
    "Grandma": "ZZZZDDDPPU",
    "Cat": "TTZDDUU",
}
WINS = {"Аня": 3, "Bob": 1, "Twin": 3, "Player 5": 1, "Grandma": 2}


def lay_out(name, folder):
    shutil.copytree(SAMPLES / "folders" / name, folder, dirs_exist_ok=True)
    return folder


def upgrade(box, name):
    lay_out(name, box.data)
    box.restart()


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def old_phones(box, start):
    """Phones that hold the samples' tokens, and come back after `start` and a restart."""
    phones = {name: box.phone(f"New {name}") for name in TOKENS}
    start()
    box.restart()
    for name, phone in phones.items():
        phone._page.token = TOKENS[name]
        phone.come_back()
    return phones


def hands(box, phones):
    box.choose("Continue")
    box.wait(3)
    return {name: phone.hand for name, phone in phones.items()}


def win(box, seat, players):
    box.start(mode=6, players=players, way="paper")
    box.wait(2)
    press(box, seat, "centre", "centre", then=1.1)


@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("in-play", {"Аня": 1, "Bob": 2, "Player 5": 5, "Grandma": 6, "Cat": 7}),
        # Аня and Cat changed places after the deal, and Grandma took Player 5's button.
        ("moved", {"Аня": 7, "Bob": 2, "Grandma": 5, "Cat": 1}),
    ],
)
def test_every_win_and_hand_and_phone_stays_its_owners(box, name, seats):
    phones = old_phones(box, lambda: lay_out(name, box.data))
    assert box.wins == WINS
    assert {who: box.view(seat).hand for who, seat in seats.items()}.items() <= HANDS.items()
    assert hands(box, phones) == {who: HANDS[who] for who in TOKENS}


def test_renames_head_starts_slaps_and_the_code_are_kept_and_the_old_files_go(tmp_path):
    roster = Storage(lay_out("in-play", tmp_path)).load().roster
    assert {one.button: (one.name, one.head_start, one.score) for one in roster.people} == {
        1: ("Аня", 0, Score(3, 300_000_000, 300_000_000)),
        2: ("Bob", 0, Score(1, 400_000_000, 400_000_000)),
        3: ("Twin", 0, Score(1)),
        4: ("Twin", 0, Score(2)),
        5: ("", 200, Score(1, 900_000_000, 900_000_000)),
        6: ("Grandma", 400, Score(2)),
        7: ("Cat", 0, None),
    }
    assert [one.button for one in roster.people if one.fixed] == [6, 5]
    assert (roster.games, roster.code, roster.code_used) == (10, "LQDYKK", 1_798_725_570)
    assert roster.following(("Anna", "Bob", "Twin", "Twin")) == roster
    left = sorted(path.name for path in tmp_path.iterdir())
    assert left == ["game.jsonl", "people.jsonl", "settings.toml"]


def test_the_wins_of_a_doubly_named_seat_do_not_go_to_who_has_sat_down_there(box):
    edit(lay_out("in-play", box.data) / "people.jsonl", '"sits": 6', '"sits": 4')
    box.restart()
    assert box.wins == {**WINS, "Twin": 1, "Player 4": 2}


def test_a_phone_whose_seat_has_changed_hands_since_the_last_game_is_nobodys(tmp_path):
    (lay_out("moved", tmp_path) / "game.jsonl").unlink()
    assert [one.name for one in Storage(tmp_path).load().roster.people if one.phone] == ["Bob"]


def test_the_first_release_which_knew_only_seats(box):
    upgrade(box, "first-release")
    assert box.wins == {"Ann": 2, "Twin": 1, "Player 4": 1}
    dealt = ["TTZZDPPPUU", "TZDPUUUUUU", "TZZZZDDDPU", "TTTZZZDDDP", "PPPP"]
    assert [box.view(seat).hand for seat in range(1, 6)] == dealt
    box.sit("Ann", 6)
    box.restart()
    assert box.view(6).hand == dealt[0]
    win(box, 6, [2, 3, 6])
    assert box.wins == {"Ann": 3, "Twin": 1, "Player 4": 1}


@pytest.mark.parametrize("name", ["won", "cut-before-filing", "cut-after-filing"])
def test_a_win_that_was_not_yet_filed_counts_once_for_who_earned_it(box, name):
    """Ann won a game, and then Bob. In `won` they have changed places since."""
    upgrade(box, name)
    assert box.wins == {"Ann": 1, "Bob": 1, "Player 3": 0}
    win(box, 3, 3)
    box.restart()
    assert box.wins == {"Ann": 1, "Bob": 1, "Player 3": 1}
    assert len(list(box.data.glob("records/*"))) == 3


@pytest.mark.parametrize("name", FOLDERS)
def test_a_cut_at_any_step_of_the_upgrade_loses_and_doubles_nothing(tmp_path, name):
    whole = Storage(lay_out(name, tmp_path / "whole")).load()
    for steps in itertools.count():
        folder = lay_out(name, tmp_path / str(steps))
        with pytest.MonkeyPatch.context() as patch, suppress(PowerCut):
            fail(patch, PowerCut(), steps)
            Storage(folder).load()
            break
        assert Storage(folder).load() == Storage(folder).load() == whole, steps
    assert steps > 5


@pytest.mark.parametrize("name", FOLDERS)
def test_what_is_saved_after_an_upgrade_that_the_disk_refused_is_not_undone(tmp_path, name):
    for steps in range(20):
        storage = Storage(folder := lay_out(name, tmp_path / str(steps)))
        with pytest.MonkeyPatch.context() as patch:
            fail(patch, OSError(errno.EIO, "bad"), steps)
            later = storage.load().roster.with_game([1], [1])
            with suppress(DeviceProblem):
                storage.keep_roster(later)
        storage.catch_up()
        assert Storage(folder).load().roster == later, steps


def test_a_damaged_next_scoreboard_leaves_the_one_before_it(tmp_path):
    (lay_out("cut-after-filing", tmp_path) / "scores.next.jsonl").write_bytes(b"\0")
    assert Storage(tmp_path).load().roster.named("Ann").score == Score(1)


def test_an_old_backup_takes_the_place_of_newer_data(box, tmp_path):
    def restore():
        for name, seat in (("Cat", 1), ("Dad", 2)):
            box.sit(name, seat)
        win(box, 1, 3)
        box.start(mode=1, players=2)
        card = ScratchCard(tmp_path / "card", box.data)
        shutil.copy(SAMPLES / "backup-v1-in-play.zip", card.boot / "trololo-backup.zip")
        assert card.start() == ["restored"]

    phones = old_phones(box, restore)
    assert box.wins == WINS
    assert hands(box, phones) == {who: HANDS[who] for who in TOKENS}
    assert len(list(box.data.glob("records/*"))) == 11


def test_the_single_files_of_each_earlier_version_open(tmp_path):
    (tmp_path / "scores.jsonl").write_bytes(sample("scores-v1"))
    assert Storage(tmp_path).load().roster == SCORES
    for name, version in (("people", 1), ("scores", 2)):
        (tmp_path / f"{name}.jsonl").write_bytes(sample(f"{name}-v{version}"))
    roster = Storage(tmp_path).load().roster
    masha, unnamed = roster.named("Маша"), roster.at(4)
    assert (masha.button, masha.head_start, masha.score) == (3, 400, SCORES[1].score)
    assert (unnamed.head_start, unnamed.score, roster.named("Dad").button) == (200, Score(2), None)
    players = [roster[person] for person in roster.table.cast[:4]]
    assert [one.name or one.number for one in players] == ["Маша", 2, 3, 4]
    assert (roster.advice, roster.table.bots) == (("ratchet",), (6,))


@pytest.mark.parametrize(
    "line", ['{"name": ""}', '{"name": "МАША"}', '{"name": "Al", "played": 1}', '{"seat": 9}']
)
def test_a_bad_line_of_the_earlier_people_costs_nobody_else(tmp_path, line):
    path = tmp_path / "people.jsonl"
    path.write_bytes(sample("people-v1"))
    whole = Storage(tmp_path).load()
    path.write_bytes(sample("people-v1") + line.encode() + b"\n")
    loaded = Storage(tmp_path).load()
    assert (replace(loaded, problems=[]), loaded.problems[0].kind) == (whole, "people_spoilt")
