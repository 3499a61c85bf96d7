"""`trololo run` itself, handed the simulator's parts in place of a Pi's."""

import signal
import socket
import sys
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from helpers.card import ScratchCard
from trololo.box import Box, Parts, notices, power
from trololo.cli import main, run
from trololo.controls import Key, Press, Release
from trololo.devices import systemd
from trololo.devices.clock import RealClock
from trololo.devices.lines import PinBusy
from trololo.fronts.panel.screen import Locale, render
from trololo.storage import Storage
from trololo.units import MS, SECOND
from trololo_sim.rig import Rig, VirtualRig


@pytest.fixture
def rig(tmp_path, monkeypatch):
    rig = VirtualRig(Random(0), tmp_path, Random(0))
    monkeypatch.setattr(Parts, "of_a_pi", lambda data, config: rig.parts)
    monkeypatch.setattr(run, "ask_for_priority", lambda: None)
    monkeypatch.setenv("TROLOLO_DATA", str(tmp_path))
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}
    yield rig
    for number, handler in handlers.items():
        signal.signal(number, handler)


def press_in_turn(rig, *buttons):
    for number, button in enumerate(buttons, 1):
        rig.press(button, rig.clock.now() + number * SECOND, 80 * MS)


def terminate_after(rig, seconds, look=lambda: None):
    at = rig.clock.now() + seconds * SECOND
    rig.clock.at(at, look)
    rig.clock.at(at, lambda: signal.raise_signal(signal.SIGTERM))


def test_sigterm_leaves_the_lamps_off_and_the_game_saved(rig, tmp_path):
    ok, lit = Key.CENTRE, set()
    press_in_turn(rig, ok, ok, Key.RIGHT, ok, 1, 2, ok, 2, 2, ok, ok)
    terminate_after(rig, 18, lambda: lit.update(rig.lamps))
    assert main(["run"]) == 0
    assert (lit, rig.lamps, rig.panel.on) == ({1}, set(), False)
    assert [move.text for move in Storage(tmp_path).load().game.moves] == ["flip", "calm", "flip"]


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_systemd_hears_that_the_loop_is_alive(rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", "10000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        listener.setblocking(False)
        terminate_after(rig, 11)
        assert main(["run"]) == 0
        said = [listener.recv(100).decode() for _ in range(5)]
    assert said == ["WATCHDOG=1", "READY=1", "WATCHDOG=1", "WATCHDOG=1", "STOPPING=1"]


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """Writes a stand-in, which is then the only program on the path."""
    if sys.platform == "win32":
        pytest.skip("needs a shell script")
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    (tmp_path / "settings.toml").write_text('language = "en"')

    def write(script):
        (folder / "systemctl").write_text(f"#!/bin/sh\n{script}\n")
        (folder / "systemctl").chmod(0o755)

    return write


def switch_off(rig, monkeypatch):
    """All that the panel said, and for how long after the last press the box ran."""
    said, start = [], rig.clock.now() + 3 * SECOND

    def watched(*parts, **more):
        box = Box(*parts, **more)
        box.viewers.append(lambda showing, _: said.extend(showing.frame.text))
        return box

    monkeypatch.setattr(run, "Box", watched)
    press_in_turn(rig, Key.LEFT, Key.CENTRE, Key.CENTRE)
    terminate_after(rig, 20)
    assert main(["run"]) == 0
    return " ".join(said), (rig.clock.now() - start) // SECOND


@pytest.mark.parametrize(
    "script",
    [
        '[ "$1" = poweroff ]',
        "kill -TERM $PPID",
        '[ "$1" = poweroff ] && kill -TERM $PPID $$; echo stopping; exit 1',
    ],
    ids=["accepted", "and stops the box at once", "and the command too"],
)
def test_a_power_off_that_is_accepted_says_to_unplug(rig, monkeypatch, systemctl, script):
    systemctl(script)
    said, seconds = switch_off(rig, monkeypatch)
    assert ("Pull the plug" in said, seconds, rig.panel.on) == (True, 3, False)


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("echo Access denied >&2; exit 1", "Access denied"),
        ("exit 4", "status 4"),
        ("while :; do :; done", "timed out"),
        (None, "No such file"),
    ],
)
def test_one_that_is_not_says_so_logs_why_and_plays_on(
    rig, monkeypatch, systemctl, tmp_path, caplog, script, why
):
    if script:
        systemctl(script)
    if why == "timed out":
        monkeypatch.setattr(systemd, "PATIENCE", 0.1)
    said, seconds = switch_off(rig, monkeypatch)
    assert "plug" not in said
    assert "Play" in said.partition("could not switch off")[2]
    assert seconds == 17
    assert why in caplog.text
    assert why in (tmp_path / "errors.log").read_text()


def test_a_second_box_on_one_folder_is_refused_and_touches_nothing(rig, tmp_path, capsys):
    second = []

    def start_another():
        shown = rig.panel.visible()
        second.extend([main(["run", "--data", str(tmp_path / ".")]), rig.panel.visible() == shown])

    terminate_after(rig, 2, start_another)
    assert main(["run"]) == 0
    assert second == [1, True]
    assert f"another box is running on {tmp_path}" in capsys.readouterr().err
    terminate_after(rig, 2)
    assert main(["run"]) == 0


def test_a_busy_pin_is_named_on_the_panel_and_is_not_worth_a_restart(rig, capsys):
    rig.chip.owners[7] = "spi0"
    assert main(["run"]) == 78
    assert "GPIO 7 is in use by 'spi0'" in capsys.readouterr().err
    frame = render(notices.of_device(PinBusy(7, "spi0")), Locale("ru"))
    assert rig.panel.visible() == frame.data
    assert "GPIO 7" in " ".join(frame.text)


def test_a_box_that_cannot_start_says_why_on_the_images_card(rig, tmp_path, monkeypatch):
    sd = ScratchCard(tmp_path / "sd", tmp_path)
    monkeypatch.setattr(Parts, "of_a_pi", lambda data, config: replace(rig.parts, card=sd.card))
    rig.chip.owners[7] = "spi0"
    assert (main(["run"]), main(["run"]), sd.written) == (78, 78, ["trololo-report.txt"])
    assert "GPIO 7 is in use" in (sd.boot / "trololo-report.txt").read_text("utf-8")
    monkeypatch.setattr(run, "Box", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        main(["run"])
    assert "ZeroDivisionError" in (sd.boot / "trololo-report.txt").read_text("utf-8")


def test_on_the_real_clock_the_good_bye_outlasts_the_systems_sigterm(
    rig, tmp_path, monkeypatch, systemctl
):
    systemctl("kill -TERM $PPID")
    said = []

    def now():
        """Time stands still until the good-bye is up, however busy the machine is."""
        return power.GOOD_BYE if said and "Pull the plug" in said[-1] else 0

    def switching_off(*parts, **more):
        box = Box(*parts, **more)
        box.viewers.append(lambda showing, _: said.extend(showing.frame.text))
        for key in (Key.LEFT, Key.CENTRE, Key.CENTRE):
            box.feed(Press(key, box.clock.now(), remote=True))
            box.feed(Release(key, box.clock.now(), remote=True))
        return box

    with closing(RealClock(now)) as clock:
        monkeypatch.setattr(Parts, "of_a_pi", lambda *_: Rig(clock, Random(0), tmp_path).parts)
        monkeypatch.setattr(run, "Box", switching_off)
        assert main(["run"]) == 0
    assert "Pull the plug" in said[-1]
