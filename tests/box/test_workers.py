"""A disk or a bus that is slow, hangs or fails now and then."""

import errno
import os
import threading
from contextlib import closing, contextmanager
from random import Random

import pytest

from trololo.box import Box
from trololo.box.writer import Writer
from trololo.devices.clock import RealClock
from trololo.devices.settings_file import SettingsFile
from trololo.fronts.panel.display import HUNG
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo.people.cast import Setup
from trololo.people.roster import Roster
from trololo.rules import Move, Options
from trololo.stage.store import CatchUp, KeepGame, KeepRoster, SavedGame
from trololo.storage import Storage
from trololo.units import SECOND
from trololo_sim.rig import Rig, VirtualRig

PAPER = Setup(2, "paper", (1, 2, 3), 1, Options(), cast=(1, 2, 3))


@contextmanager
def full_disk():
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


def sound_off_on_a_full_disk(box):
    box.choose("Settings")
    with full_disk():
        box.choose("Sound")
    box.wait_for("disk is full")
    box.wait(5)


def test_a_setting_that_the_disk_refused_is_saved_with_the_next(box):
    sound_off_on_a_full_disk(box)
    box.choose("Hide the word")
    saved, _ = SettingsFile(box.data / "settings.toml").load()
    assert (saved.sound, saved.hide_word) == (False, True)


def test_or_else_when_the_box_is_switched_off(box):
    sound_off_on_a_full_disk(box)
    for label in ("Back", "Switch off", "Switch off"):
        box.choose(label)
    box.wait(5)
    assert not SettingsFile(box.data / "settings.toml").load()[0].sound


def test_a_disk_that_fills_up_a_second_time_is_told_of_again(box):
    box.start()
    for _ in range(2):
        with full_disk():
            box.start()
            box.wait_for("disk is full", within=10)
        box.wait(10)


@pytest.fixture
def rig(tmp_path):
    return VirtualRig(Random(0), tmp_path, Random(0))


@pytest.fixture
def bare(rig):
    with closing(Box(rig.parts)) as box:
        run(rig, box, 1)
        yield box


def run(rig, box, seconds, done=lambda: False):
    return rig.run(box, rig.clock.now() + seconds * SECOND, done)


def hang_once(monkeypatch, rig, owner, name, seconds):
    """The next call takes this long, and then all is as before."""
    real = getattr(owner, name)

    def slow(*args):
        monkeypatch.setattr(owner, name, real)
        rig.clock.pause(seconds * SECOND)
        return real(*args)

    monkeypatch.setattr(owner, name, slow)


def test_a_bus_that_hangs_counts_as_a_missing_panel_until_it_answers(tmp_path):
    time, answers = [0], threading.Event()
    with closing(RealClock(lambda: time[0])) as clock:
        rig = Rig(clock, Random(0), tmp_path, wire_time=lambda _: answers.wait())
        with closing(Box(rig.parts)) as box:
            try:
                box.step()
                assert box.display.deadline == HUNG
                time[0] = HUNG
                box.step()
                assert box.stage.panel.missing
            finally:
                answers.set()
            while box.stage.panel.shown_at is None:
                box.step()
            assert not box.stage.panel.missing


def test_a_disk_that_hangs_is_told_of_and_play_goes_on(rig, bare, monkeypatch):
    hang_once(monkeypatch, rig, os, "fsync", 600)
    bare.launch(lambda stage: play_new(stage, checked_setup(stage, 2, "deals", (1, 2, 3))))
    assert run(rig, bare, 20, lambda: "disk.failed" in repr(bare.stage.panel.picture))
    moves = len(bare.stage.store.saved.moves)
    run(rig, bare, 15)
    assert len(bare.stage.store.saved.moves) > moves


def test_a_slow_disk_gets_the_newest_people_and_then_their_game(rig, bare, monkeypatch, tmp_path):
    written, store = [], Writer._store
    monkeypatch.setattr(Writer, "_store", lambda *both: (written.append(both[1]), store(*both)))
    hang_once(monkeypatch, rig, os, "fsync", 3)
    bare.stage.store.ask(CatchUp())
    game = KeepGame(SavedGame(PAPER))
    for games in range(1, 10):
        for request in (KeepRoster(Roster(games=games)), game):
            bare.stage.store.ask(request)
    bare.stage.store.ask(newest := KeepRoster(Roster(games=10)))
    rig.clock.post(lambda: None)
    run(rig, bare, 5)
    assert written == [CatchUp(), newest, game]
    assert Storage(tmp_path).load().roster.games == 10


def test_an_error_on_the_pins_does_not_swallow_a_wish_to_stop(rig, bare, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(bare.pins, "poll", lambda: 1 / 0)
        bare.stop()
        bare.step()
    assert isinstance(bare.error, ZeroDivisionError)
    assert not bare.running


def test_a_table_that_was_being_set_is_forgotten_with_its_scene(rig, bare):
    bare.stage.expect(Setup(2, "deals", (1, 2), 1, Options(), bots=(2,)))
    rig.clock.post(lambda: 1 / 0)
    run(rig, bare, 1)
    assert (bare.stage.game, bare.locale.bots) == (None, ())


def test_lamps_that_fail_at_the_end_do_not_keep_the_panel_on(rig, bare, monkeypatch):
    monkeypatch.setattr(bare.pins, "light", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        bare.close()
    assert not rig.panel.on


def test_stopping_in_the_middle_of_a_write_still_saves_the_last_move(tmp_path, monkeypatch):
    writing, may_go_on, fsync = threading.Event(), threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda fd: (writing.set(), may_go_on.wait(), fsync(fd)))
    newest = SavedGame(PAPER, (Move(1, "flip"),))
    with closing(RealClock()) as clock:
        box = Box(Rig(clock, Random(0), tmp_path).parts)
        for request in (KeepGame(SavedGame(PAPER)), KeepGame(newest)):
            box.stage.store.ask(request)
        box.step()
        writing.wait()
        box.stop()
        may_go_on.set()
        box.run()
    assert Storage(tmp_path).load().game == newest
