"""The timing test, with a jumper on the fake pins."""

import contextlib
import os
import sys
from pathlib import Path
from random import Random

import pytest

from helpers.builder import Builder
from helpers.gallery import check_gallery
from trololo.cli import doctor
from trololo.devices.system import System
from trololo.units import MS, US
from trololo.views.pictures import Page, say
from trololo.workbench import timing
from trololo_sim.rig import VirtualRig

OUT, FIRST, SECOND = 15, 0, 1


@pytest.fixture
def rig(tmp_path):
    return VirtualRig(Random(0), tmp_path, Random(0))


def measured(rig, capsys):
    return doctor.examine(rig.parts, "timing"), capsys.readouterr().out


def test_it_fires_a_thousand_edges_twice_and_reports_what_was_planted(rig, capsys):
    rig.chip.join(OUT, {FIRST: 5 * US, SECOND: 17 * US})
    edges = []
    rig.chip.watchers.append(lambda line, *_: edges.append(line))
    status, said = measured(rig, capsys)
    assert status == 0
    for run in ("Idle", "Under load"):
        assert f"ok    {run}: stamps: Spread in µs: median 12, 99% 12, worst 12 of 1000." in said
        # A contact must hold for 0.5 ms, and the later of the two is 17 µs behind the output.
        assert f"ok    {run}: lamp: Delay in ms: median 0.52, 99% 0.52, worst 0.52." in said
    assert edges.count(FIRST) == 2000 + 4  # and one press to find the jumper, and one as it ends
    assert "worst 12 of 1000" in (rig.parts.data / "trololo-report.txt").read_text("utf-8")


@pytest.mark.parametrize(("tie_us", "status"), [(100, 1), (299, 1), (300, 0)])
def test_a_planted_delay_is_judged_against_tie_us(tmp_path, capsys, tie_us, status):
    (tmp_path / "settings.toml").write_text(f"tie_us = {tie_us}")
    rig = VirtualRig(Random(0), tmp_path, Random(0))
    rig.chip.join(OUT, {FIRST: 300 * US, SECOND: 0})
    found, said = measured(rig, capsys)
    assert (found, f"Raise tie_us from {tie_us} to 300" in said) == (status, bool(status))


def test_one_late_stamp_in_a_thousand_fails_the_run_that_had_it(rig, capsys):
    delays, count = {FIRST: 0, SECOND: 0}, iter(range(10_000))
    rig.chip.join(OUT, delays)

    def plant(line, *_):
        if line == OUT:
            delays[SECOND] = 150 * US * (next(count) == 1500)

    rig.chip.watchers.append(plant)
    status, said = measured(rig, capsys)
    assert status == 1
    assert "ok    Idle: stamps" in said
    assert "FAIL  Under load: stamps: Spread in µs: median 0, 99% 0, worst 150" in said


def test_a_slow_lamp_fails(rig, capsys):
    rig.chip.join(OUT, {FIRST: 60 * MS, SECOND: 60 * MS})
    status, said = measured(rig, capsys)
    assert (status, "FAIL  Idle: lamp: Delay in ms: median 60.5" in said) == (1, True)


@pytest.mark.parametrize("inputs", [(), (FIRST,)])
def test_with_no_whole_jumper_it_names_the_pins_and_never_drives_high(rig, capsys, inputs):
    rig.chip.join(OUT, dict.fromkeys(inputs, 0))
    high = []
    rig.chip.watchers.append(lambda line, level, _: high.append(line == OUT and level))
    status, said = measured(rig, capsys)
    assert (status, any(high)) == (1, False)
    assert "Join pin 10 of the header to its pins 27 and 28" in said


def test_a_jumper_that_falls_off_fails(rig, capsys):
    delays = {FIRST: 0, SECOND: 0}
    rig.chip.join(OUT, delays)
    rig.clock.at(rig.clock.now() + 10_000 * MS, lambda: delays.pop(SECOND))
    status, said = measured(rig, capsys)
    assert (status, "Presses lost: 10" in said) == (1, True)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("[pins]\nseats = [0, 15]", "pin 28 of the header to its pins 37 and 22"),
        ('serial = "/dev/serial0"', "It needs three free pins"),
    ],
)
def test_it_keeps_off_the_pins_of_buttons_and_the_link(tmp_path, capsys, settings, words):
    (tmp_path / "settings.toml").write_text(settings)
    rig = VirtualRig(Random(0), tmp_path, Random(0))
    assert words in measured(rig, capsys)[1]
    assert OUT not in rig.chip.driven


def test_from_the_menu_with_load_for_the_second_run_alone(tmp_path):
    loaded = []

    class Quiet(System):
        @contextlib.contextmanager
        def busy(self):
            loaded.append(builder.text)
            yield
            loaded.append(builder.text)

        def journal(self, selection, lines):
            return ""

    builder = Builder(tmp_path, system=Quiet(tmp_path / "root"))
    builder.sd.config.write_text('language = "en"\n')
    builder.switch_on(lambda rig: rig.chip.join(OUT, {FIRST: 0, SECOND: 9 * US}))
    builder.choose("timing.title")
    assert "pin 10 of the header" in builder.text
    builder.press(12)
    assert OUT not in builder.rig.chip.driven
    builder.choose("timing.go")
    builder.see("All is well", within=60)
    assert [text.split()[0] for text in loaded] == ["Idle", "Under"]
    builder.press(12)
    assert "worst 9 of 1000" in builder.text
    builder.press(12, 12, 12, 12)
    builder.choose("menu.play")
    assert OUT not in builder.rig.chip.owners
    assert "ok    Under load: stamps" in builder.report

    own = [one for one in builder.pictures if "menu.title" not in repr(one)]
    own = [one for one in own if "timing.count" not in repr(one) or "500)" in repr(one)]
    run = timing.Readings([12_345 * US] * 1000, [123_450 * US] * 500, lost=10)
    worst = [(one.part, one.detail) for one in timing.judge(run, say("timing.busy"), 10_000)]
    worst += [(say("timing.title"), timing.jumper_words("timing.no_jumper", [15, 0, 1]))]
    worst += [(say("timing.title"), say("timing.no_pins"))]
    worst += [(say("report.title"), say(f"report.{key}")) for key in ("in_folder", "failed")]
    worst += [(say("check.supply"), say("check.weak_supply"))]
    check_gallery("timing", [*own[:-1], *(Page(*one, hint=say("hint.next")) for one in worst)])


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux's /proc")
@pytest.mark.skipif(sys.platform != "linux", reason="counts the processes in /proc")
def test_the_load_is_a_process_for_each_core_and_none_is_left():
    def children():
        return set(Path("/proc/thread-self/children").read_text().split())

    before = children()
    with System().busy():
        assert len(children() - before) == os.cpu_count()
    assert children() == before
