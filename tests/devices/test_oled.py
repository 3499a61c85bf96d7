"""The real driver against the emulated panel, and the Linux bus against plain files."""

import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trololo.devices import i2c
from trololo.devices.oled import Glow, Oled
from trololo.errors import DeviceProblem
from trololo.fronts.panel.screen import Locale, render, to_image
from trololo.modes.trololo.screens import DealtCard
from trololo.settings.values import PanelSettings
from trololo.units import MS
from trololo_sim.panel import EmulatedPanel

DOGE = render(DealtCard("D", "T", 1), Locale("ru")).data
PEPE = render(DealtCard("P", "U", 2), Locale("ru")).data
DARK = bytes(1024)
# Adafruit's show(): six commands of three bytes, then an address, a control byte and the pixels.
FULL_FRAME = {"ssd1306": 6 * 3 + 2 + 1024, "sh1106": 8 * (3 * 3 + 2 + 128)}
both_controllers = pytest.mark.parametrize("driver", ["ssd1306", "sh1106"])


class Bench:
    def __init__(self, driver="ssd1306", controller=None, address=0x3C, rotate=0):
        self.wire, self.reset_line = [], []
        self.panel = EmulatedPanel(self.wire.append, controller or driver, address)
        settings = PanelSettings(driver=driver, rotate=rotate)
        log = self.reset_line.append
        self.oled = Oled(lambda: self.panel, settings, reset=log, pause=log)

    def show(self, data, glow=Glow.BRIGHT):
        """Returns the bytes that it took."""
        before = self.panel.bytes_sent
        self.oled.send(data, glow)
        return self.panel.bytes_sent - before


@both_controllers
@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_the_first_frame_resets_finds_and_fills_the_panel(driver, address):
    bench = Bench(driver, address=address)
    assert (bench.wire, bench.reset_line, bench.oled.address) == ([], [], None)
    bench.show(DOGE)
    assert bench.reset_line == [False, 1 * MS, True, 10 * MS]
    assert (bench.oled.address, bench.panel.visible()) == (address, DOGE)


patches = st.lists(st.tuples(st.integers(0, 1023), st.binary(min_size=1, max_size=300)), max_size=9)


@both_controllers
@given(changes=st.lists(patches, min_size=1, max_size=4))
def test_any_change_arrives_and_costs_no_more_than_a_full_frame(driver, changes):
    bench = Bench(driver)
    bench.show(frame := DOGE)
    for change in changes:
        for at, patch in change:
            frame = (frame[:at] + patch + frame[at + len(patch) :])[:1024]
        assert bench.show(frame) <= FULL_FRAME[driver]
        assert bench.panel.visible() == frame
    assert bench.show(bytes(255 - byte for byte in frame)) <= FULL_FRAME[driver]


def test_only_what_changed_is_sent():
    bench = Bench()
    bench.show(DARK)
    assert bench.show(DARK) == 4
    assert bench.show(b"\x01" + bytes(1022) + b"\x01") == 4 + 2 * (10 + 1)
    bench.show(DARK)
    assert bench.show((b"\xff" + bytes(127)) * 8) == 4 + 10 + 8


def test_a_full_frame_holds_the_wire_for_about_23_ms():
    bench = Bench()
    bench.show(DARK)
    bench.wire.clear()
    bench.show(b"\xff" * 1024)
    assert 23 * MS < sum(bench.wire) < 24 * MS


@both_controllers
def test_a_panel_mounted_upside_down(driver):
    bench = Bench(driver, rotate=180)
    bench.show(DOGE)
    bench.show(PEPE)
    assert to_image(bench.panel.visible()).rotate(180).tobytes() == to_image(PEPE).tobytes()


def test_an_sh1106_taken_for_an_ssd1306_does_not_show_the_picture():
    bench = Bench("ssd1306", controller="sh1106")
    bench.show(DOGE)
    assert bench.panel.visible() != DOGE


@both_controllers
def test_the_panel_dims_sleeps_wakes_and_closes(driver):
    bench = Bench(driver)
    bench.show(DOGE)
    bright, precharge = bench.panel.contrast, bench.panel.precharge
    bench.show(DOGE, Glow.DIM)
    assert bench.panel.contrast < bright
    assert bench.panel.precharge >> 4 < precharge >> 4  # all that some SSD1309 panels heed
    assert bench.panel.visible() == DOGE
    bench.show(DOGE, Glow.OFF)
    assert (bench.panel.on, bench.panel.visible()) == (False, DARK)
    bench.panel.plug()
    bench.show(PEPE)
    assert (bench.panel.contrast, bench.panel.visible()) == (bright, PEPE)
    assert bench.panel.precharge == precharge
    bench.oled.close()
    assert not bench.panel.on


@both_controllers
def test_i2c_fails_on_the_third_frame_and_the_picture_returns(driver):
    bench = Bench(driver)
    bench.show(DOGE)
    bench.show(PEPE)
    bench.panel.fail_next_write()
    with pytest.raises(DeviceProblem, match="Check its wires"):
        bench.show(DOGE)
    bench.panel.plug()
    bench.show(DOGE)
    assert bench.panel.visible() == DOGE


@both_controllers
def test_a_silent_brown_out_heals_with_the_next_frame(driver):
    bench = Bench(driver)
    bench.show(DOGE, Glow.DIM)
    dim = bench.panel.contrast
    bench.panel.plug()
    bench.show(DOGE, Glow.DIM)
    assert (bench.panel.contrast, bench.panel.visible()) == (dim, DOGE)


def test_a_panel_that_cannot_be_read_is_not_restarted_for_it():
    def all_ones(address, buffer, **span):
        buffer[0] = 0xFF

    bench = Bench()
    bench.panel.readfrom_into = all_ones
    bench.show(DOGE)
    assert bench.show(DOGE) == 0


def test_an_absent_panel_is_named_and_found_once_plugged_in():
    bench = Bench()
    bench.panel.unplug()
    with pytest.raises(DeviceProblem, match=r"0x3C or 0x3D.*SDA and SCL"):
        bench.show(DOGE)
    bench.oled.close()
    bench.panel.plug()
    bench.show(DOGE)
    assert bench.panel.visible() == DOGE


def test_the_driver_loads_without_blinka_guessing_the_board():
    code = (
        "import sys; from trololo.devices.oled import _adafruit; _adafruit().SSD1306_I2C; "
        "print({'adafruit_platformdetect', 'busio', 'digitalio'} & set(sys.modules))"
    )
    as_on_a_pi = {"BLINKA_FORCEBOARD": "RASPBERRY_PI_5", "BLINKA_FORCECHIP": "BCM2XXX"}
    output = subprocess.check_output([sys.executable, "-c", code], env=os.environ | as_on_a_pi)
    assert output.strip() == b"set()"


def test_a_missing_or_forbidden_bus_names_its_cure(tmp_path, monkeypatch):
    monkeypatch.setattr(i2c, "DEVICES", tmp_path)
    with pytest.raises(DeviceProblem, match=r"i2c-1.*raspi-config"):
        i2c.open_bus(1)

    def refuse(path, flags):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        with pytest.raises(DeviceProblem, match="usermod -aG i2c"):
            i2c.open_bus(1)


def test_the_bus_selects_an_address_once_and_writes_the_slice(tmp_path, monkeypatch):
    selected = []
    fcntl = pytest.importorskip("fcntl")
    monkeypatch.setattr(fcntl, "ioctl", lambda fd, *request: selected.append(request))
    monkeypatch.setattr(i2c, "DEVICES", tmp_path)
    (tmp_path / "i2c-1").write_bytes(b"....\x40")
    bus, status = i2c.open_bus(1), bytearray(1)
    bus.writeto(0x3C, b"abcd", start=1, end=3)
    bus.writeto(0x3C, b"ef")
    bus.readfrom_into(0x3D, status)
    bus.close()
    assert selected == [(0x0703, 0x3C), (0x0703, 0x3D)]
    assert ((tmp_path / "i2c-1").read_bytes(), status) == (b"bcef\x40", b"\x40")


def test_the_bus_speed_comes_from_the_device_tree(tmp_path, monkeypatch):
    monkeypatch.setattr(i2c, "ADAPTERS", tmp_path)
    (node := tmp_path / "i2c-1/of_node").mkdir(parents=True)
    (node / "clock-frequency").write_bytes(b"\x00\x06\x1a\x80")
    assert (i2c.bus_speed(1), i2c.bus_speed(2)) == (400_000, None)
