"""An evening on a disk that fails, loses files or is cut off, as the table sees it."""

import errno
import json
import shutil

import pytest

from helpers.saves import failing_disk
from helpers.table import game_menu


def leaf_to_a_menu(box):
    for _ in range(12):
        box.wait(1.5)
        if box.menu:
            return
        box.press("centre")
    raise AssertionError("no menu came")


def to_the_winner(box, seat=1):
    box.start(mode=6, players=3, way="paper")
    box.wait(5)
    box.press(seat)
    box.wait(1.5)
    box.press("centre")
    box.wait_for("Winner", within=10)


def win(box, seat=1):
    to_the_winner(box, seat)
    leaf_to_a_menu(box)


def lines(box, name):
    return (box.data / name).read_bytes().splitlines(keepends=True)


def board(box):
    header, *rows = map(json.loads, lines(box, "people.jsonl"))
    return header["games"], {row["button"]: row["wins"] for row in rows if row.get("wins")}


def records(box):
    return sorted(box.data.glob("records/0*"))


def play_and_quit(box, seconds):
    box.wait(seconds)
    game_menu(box)
    leaf_to_a_menu(box)
    box.choose("Quit")
    return box.counts


def bots_play(box):
    box.start(players=3, bots=(1, 2, 3))


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EIO])
@pytest.mark.parametrize("then", ["Switch off", "a pause and the plug", "SIGTERM"])
def test_what_a_failing_disk_missed_is_saved_once_it_recovers(box, code, then):
    bots_play(box)
    with failing_disk(code):
        counts = play_and_quit(box, 60)
    assert len(lines(box, "game.jsonl")) < 5
    if then == "Switch off":
        box.choose("Switch off")
        box.choose("Switch off")
        assert "Pull the plug" in box.text
    elif then == "SIGTERM":
        box.__exit__()
    else:
        box.wait(16)
    box.restart()
    assert len(lines(box, "game.jsonl")) > 20
    assert box.counts == counts


@pytest.mark.parametrize("unsaved", ["game", "setting"])
def test_switching_off_warns_of_what_the_disk_still_refuses(box, unsaved):
    with failing_disk():
        if unsaved == "game":
            bots_play(box)
            play_and_quit(box, 20)
        else:
            for label in ("Settings", "Sound"):
                box.choose(label)
            leaf_to_a_menu(box)
            box.choose("Back")
        box.wait(60)
        assert "Switch off" in box.menu, "trying again brings no more notices"
        for anyway in (False, True):
            box.choose("Switch off")
            box.choose("Switch off")
            assert "Not all is saved" in box.text
            box.choose("Switch off") if anyway else box.press("centre")
            assert ("Pull the plug" in box.text) == anyway


@pytest.mark.parametrize("lost", ["", "people.jsonl", "settings.toml", "game.jsonl"])
def test_what_is_deleted_in_play_is_written_again(box, lost):
    settings = 'language = "en"\nnames = ["Ann"]  # ours\n[pins]\nseats = [6, 5, 4]\n'
    (box.data / "settings.toml").write_text(settings)
    box.restart()
    win(box, 2)
    box.start(players=3, way="paper")
    (box.data / lost).unlink() if lost else shutil.rmtree(box.data)
    counts = play_and_quit(box, 10)
    box.restart()
    assert (box.counts, board(box)) == (counts, (1, {2: 1}))
    assert (box.data / "settings.toml").read_text() == settings


def test_a_setting_changed_after_the_folder_went_keeps_the_others_and_the_game(box):
    box.restart(names=["Ann"])
    bots_play(box)
    counts = play_and_quit(box, 10)
    shutil.rmtree(box.data)
    box.choose("Русский")
    box.restart()
    assert (box.counts, box.menu[0]) == (counts, "Продолжить")
    assert "Ann" in (box.data / "settings.toml").read_text()


def test_identical_games_that_end_on_a_full_disk_are_each_filed(box):
    with failing_disk():
        box.choose("Русский")  # so that the notice is over before the games
        leaf_to_a_menu(box)
        box.choose("English")
        for _ in range(3):
            win(box)
    box.wait(16)
    assert len({path.read_bytes() for path in records(box)}) == 1
    assert (len(records(box)), board(box)) == (3, (3, {1: 3}))
    box.restart()
    assert "Continue" not in box.menu


def damage(box, line, change):
    bots_play(box)
    play_and_quit(box, 60)
    saved = lines(box, "game.jsonl")
    spoilt = b"".join([*saved[: line - 1], change(saved[line - 1]), *saved[line:]])
    (box.data / "game.jsonl").write_bytes(spoilt)
    box.restart()
    return saved, spoilt


@pytest.mark.parametrize("line", [3, 11, 30])
@pytest.mark.parametrize(
    "change",
    [
        lambda line: line.replace(b'"move": "', b'"move": "x'),
        lambda line: b'{"by": 8, "move": "flip"}\n',
        lambda line: line.replace(b"move", b"mo\0e"),
        lambda line: line.replace(b"move", b"mvoe"),
        lambda line: b"\xff\xfe\x80\n",
    ],
    ids=["misspelt", "illegal", "NUL", "bad key", "not text"],
)
def test_a_bad_line_costs_only_the_moves_from_there_on_and_the_box_says_so(box, line, change):
    saved, spoilt = damage(box, line, change)
    if box.menu:
        box.choose("Continue")
    assert lines(box, "game.jsonl")[: line - 1] == saved[: line - 1]
    box.wait_for(f"Moves kept: {line - 2}, lost: {len(saved) - line + 1}", within=10)
    assert "game.aside-1.jsonl" in box.text
    assert (box.data / "game.aside-1.jsonl").read_bytes() == spoilt
    box.restart()
    box.choose("Continue")
    box.wait_for_card()


def test_a_save_of_a_mode_that_this_box_lacks_is_set_aside(box):
    _, spoilt = damage(box, 1, lambda line: line.replace(b'"mode": 2', b'"mode": 99'))
    box.choose("Continue")
    assert "set aside" in box.text
    assert (box.data / "game.aside-1.jsonl").read_bytes() == spoilt


def test_a_bad_line_of_the_people_costs_only_that_person(box):
    win(box, 3)
    header, first, *rest = lines(box, "people.jsonl")
    (box.data / "people.jsonl").write_bytes(b"".join([header, b"\0", first, *rest]))
    box.restart()
    assert "Kept: 2, lost: 1" in box.text
    assert "people.aside-1.jsonl" in box.text
    assert board(box) == (1, {3: 1})


def to_the_first_out(box):
    """Trololo has its winner, and the others could play on."""
    box.start(players=3, way="paper")
    box.wait_for_card()
    game_menu(box, "I am out", "Player 1")
    box.wait_for("Winner", within=10)


@pytest.mark.parametrize("stop", [to_the_winner, to_the_first_out])
def test_last_nights_winner_is_on_last_nights_board_only(box, stop):
    stop(box)
    box.restart()
    for _ in range(2):
        box.choose("Scoreboard")
        assert ("1 game\n" in box.text, box.lamps) == (True, {1})
        box.press("back")
    assert ("Continue" in box.menu) == (stop is to_the_first_out)
    box.choose("Scoreboard")
    leaf_to_a_menu(box)
    box.choose("New evening")
    box.press(1)
    win(box, 2)
    assert (board(box), len(records(box))) == ((1, {2: 1}), 2)
