"""`trololo doctor` measures the bus alone, however long the work around each transfer takes."""

import re
from random import Random

import pytest

from trololo.cli import doctor
from trololo.devices import oled
from trololo.devices.oled_windows import Window
from trololo.units import MS
from trololo_sim import panel
from trololo_sim.rig import VirtualRig


@pytest.mark.parametrize(("khz", "mark"), [(400, "ok"), (250, "FAIL"), (100, "FAIL")])
def test_a_good_bus_passes_and_a_slow_one_is_told_with_its_speed(
    khz, mark, tmp_path, monkeypatch, capsys
):
    (tmp_path / "settings.toml").write_text('language = "en"\n')
    rig = VirtualRig(Random(0), tmp_path, Random(0))

    def slowed(work):
        return lambda *args, **more: (rig.clock.pause(20 * MS), work(*args, **more))[1]

    for owner, name in ((oled, "_driver_class"), (oled, "changed_windows"), (Window, "cut")):
        monkeypatch.setattr(owner, name, slowed(getattr(owner, name)))
    monkeypatch.setattr(panel, "BIT_TIME", 1_000_000 // khz)
    doctor.examine(rig.parts)
    line = next(line for line in capsys.readouterr().out.splitlines() if "I2C bus" in line)
    assert line.startswith(mark)
    assert int(re.search(r"(\d+) kHz", line)[1]) == pytest.approx(khz, rel=0.02)
    assert ("install.sh" in line) == (mark == "FAIL")
