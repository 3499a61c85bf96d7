"""The report to send, on a Pi that is a folder of files, and the weak supply's notice."""

import json
import os
import re
import sys
from dataclasses import replace

import pytest

from helpers.builder import Builder
from trololo.box import Parts
from trololo.cli import main
from trololo.devices.system import System
from trololo.workbench import report

ALARM = "sys/class/hwmon/hwmon1/in0_lcrit_alarm"
FILES = {
    "sys/firmware/devicetree/base/model": "Raspberry Pi Zero 2 W Rev 1.0\0",
    "proc/cpuinfo": "Revision\t: 902120\nSerial\t\t: 00000000c0ffee42\n",
    "proc/sys/kernel/osrelease": "6.12.48+deb13-arm64\n",
    "proc/sys/kernel/random/boot_id": "11112222-0000\n",
    "proc/asound/cards": " 0 [UACDemoV10     ]: USB-Audio - UACDemoV1.0\n",
    "etc/os-release": 'PRETTY_NAME="Debian GNU/Linux 13 (trixie)"\n',
    "sys/class/hwmon/hwmon0/name": "cpu_thermal\n",
    "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
    ALARM: "0\n",
    "sys/class/net/wlxb827eb123456/operstate": "up\n",
    "sys/bus/sdio/devices/mmc1.1/uevent": "DRIVER=brcmfmac\nSDIO_ID=02D0:A9A6\n",
    "lib/firmware/brcm/brcmfmac43430b0-sdio.raspberrypi,model-zero-2-w.bin": "",
}
KERNEL = """\
[    3.100000] kernel: brcmfmac: brcmf_c_preinit_dcmds: Firmware: BCM43430/2 version 9.88.4.77
[    9.200000] kernel: hwmon hwmon1: Undervoltage detected!
"""
SERVICE = """\
[    5.000000] systemd[1]: Started trololo.service - Trololo Box.
[    6.000000] trololo[210]: trololo: the speaker plughw:0,0 does not play; the buzzer takes over
"""


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """A box in use. Its `journalctl` prints the files `kernel` and `service` of its root."""
    if sys.platform == "win32":
        pytest.skip("needs a shell script")
    root = tmp_path / "root"
    script = f'#!/bin/sh\ncd "{root}"\n[ "$1" = --dmesg ] && cat kernel || cat service\n'
    for name, text in {
        **FILES,
        "kernel": KERNEL,
        "service": SERVICE,
        "bin/journalctl": script,
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    (root / "bin/journalctl").chmod(0o755)
    monkeypatch.setenv("PATH", f"{root / 'bin'}{os.pathsep}{os.environ['PATH']}")
    builder = Builder(tmp_path, system=System(root))
    builder.sd.config.write_text('language = "en"\n')
    return builder


def sections(text):
    parts = re.split(r"^== (.*) ==$", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def self_test(builder):
    builder.choose("check.title")
    builder.see("trololo-report.txt", within=600)


def test_the_self_test_leaves_one_file_that_has_it_all(pi):
    (pi.sd.data / "errors.log").write_text("ZeroDivisionError: division by zero\n")
    pi.switch_on(lambda rig: rig.chip.join(15, {0: 0, 1: 7000})).choose("timing.title")
    pi.press(12)
    pi.choose("timing.go")
    pi.see("All is well", within=60)
    self_test(pi.switch_on())
    assert set(pi.sd.written) == {"trololo-report.txt"}
    assert (pi.sd.boot / "trololo-report.txt").read_bytes().startswith(b"\xef\xbb\xbfTrololo Box")
    found = sections(pi.report)
    expected = {
        "Self-test": ["ok    Disk", "FAIL  Button 1: No press came"],
        "Timing test": ["worst 7 of 1000"],
        "Versions": ["trololo-box 0.", "Python 3.", "trixie", "Linux 6.12.48"],
        "Settings": ["centre=12", "ssd1306", "tie_us = 100"],
        "I2C scan": ["from: 0x3C\n"],
        "Board": ["Zero 2 W Rev 1.0\n", "902120"],
        "Under-voltage": ["Now: no", "log: 1", "Undervoltage detected"],
        "Radio": ["interfaces: up", "02D0:A9A6", "version 9.88.4.77", "model-zero-2-w.bin"],
        "Sound cards": ["USB-Audio"],
        "Service log": ["Started trololo.service", "does not play; the buzzer takes over"],
        "Error log": ["ZeroDivisionError: division by zero"],
        "Kernel log": KERNEL.splitlines(),
    }
    assert list(found) == list(expected)
    assert [one for title in expected for one in expected[title] if one not in found[title]] == []


KNOWN = {
    "a player": "Маша",
    "a player whose name is a word of ours": "Button",
    "a player in the settings": "Kit O'Hara",
    "the home's network": "Main Stage",
    "its password": "press the centre",
    "a second network, in a file with a mistake": "Game Table",
    "the hotspot": "Trololo-k7m",
    "its own password": "abcdefhjkmnp",
    "the join code": "WORN",
    "a phone's token": "9f" * 32,
}
FORGOTTEN = {
    "a player who was removed": "Svetlana",
    "another": "Ёжик",
    "one whom our comments name": "Ann",
    "an old network": "Keenetic-Dacha",
    "an old password": "hunter2hunter2",
    "one of digits": "89161234567",
    "a token": "Zk3_x9QpLm2vTr8WyB4n6A",
}


def test_it_holds_no_password_network_name_token_or_players_name(pi):
    root, data = pi.system.root, pi.sd.data
    pi.sd.config.write_text(
        'language = "en"\nnames = ["Kit O\'Hara"]\npassword = "hunter2hunter2"\nSvetlana\n'
        'serial = "socket://admin:letmein@127.0.0.1:7777"\n'
    )
    (pi.sd.boot / "wifi.txt").write_text("name = Main Stage\npassword = press the centre", "utf-16")
    (pi.sd.boot / "wifi (1).txt").write_text("Game Table\n")
    pi.switch_on().wait(30)
    (data / ".card").mkdir(exist_ok=True)
    (data / ".card/hotspot").write_text("k7mabcdefhjkmnp")
    (data / "people.jsonl").write_text(f'{json.dumps({"name": "Маша"})}\n{{"name": "Button", "si')
    (data / "phones.json").write_text(json.dumps({"code": "WORN", "phones": {"9f" * 32: {}}}))
    secrets = [*KNOWN.values(), *FORGOTTEN.values()]
    leaks = [f"ValueError: {one} is {how(one)}" for one in secrets for how in (repr, json.dumps)]
    leaks += ["serial port socket://admin:letmein@127.0.0.1:7777: refused"]
    leaks += ['  File "/home/svetlana/box/loop.py", line 7, in step']
    (data / "errors.log").write_text("\n".join(leaks), encoding="utf-8")
    (root / "service").write_text("".join(f"[ 7.0] trololo[2]: {one}\n" for one in leaks), "utf-8")
    kernel = [f"wlan0: joined {one}" for one in KNOWN.values()]
    kernel += ["wlan0: associate with b8:27:eb:12:34:56 (try 1/3)", "usb: SerialNumber: A5X9"]
    (root / "kernel").write_text("".join(f"[ 8.0] kernel: {one}\n" for one in kernel), "utf-8")

    report.leave(pi.parts, cause="\n".join(leaks))
    pieces = [*secrets, "Hara", "Keenetic", "Dacha", "letmein", "b8:27", "b827eb", "c0ffee", "A5X9"]
    pieces += ["u041c", "u0401", "x9QpLm", "127.0.0.1"]
    assert [one for one in pieces if one.casefold() in pi.report.casefold()] == []
    found = sections(pi.report)
    for title in ("Why it was written", "Service log", "Error log"):
        assert found[title].count("ValueError: ") == 2 * len(secrets)
        assert 'box/loop.py", line 7, in step' in found[title]
    assert "(try 1/3)" in found["Kernel log"]
    assert "mistake: syntax, line 4" in found["Settings"]


def test_a_cause_is_written_once_for_each_start_of_the_pi(pi):
    pi.switch_on()
    for cause in ("no panel", "no panel", "no", "no"):
        report.leave(pi.parts, cause)
    (pi.system.root / "proc/sys/kernel/random/boot_id").write_text("33334444")
    report.leave(pi.parts, "no")
    assert len(pi.sd.written) == 3


def test_with_no_card_it_is_in_the_data_folder(pi):
    pi.has_card = False
    self_test(pi.switch_on())
    assert ("data folder" in pi.text, "Zero 2 W" in pi.report) == (True, True)


def test_a_card_that_refuses_is_told_of(pi):
    pi.sd.refusal = "full"
    pi.switch_on().choose("check.title")
    pi.see("could not be written", within=600)


def test_doctor_writes_it_beside_a_running_box(pi, monkeypatch, capsys):
    pi.switch_on()
    monkeypatch.setattr(Parts, "of_a_pi", lambda *_: pi.parts)
    assert main(["doctor", "--report"]) == 0
    assert str(pi.sd.boot / "trololo-report.txt") in capsys.readouterr().out
    assert "Zero 2 W" in pi.report
    pi.choose("menu.play")
    pi.sd.refusal = "full"
    assert main(["doctor", "--report"]) == 1


def test_a_system_that_has_none_of_it_still_gets_a_report(pi, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    pi.switch_on(lambda rig: rig.panel.unplug())
    report.leave(replace(pi.parts, system=System(tmp_path / "nowhere")))
    for words in ("from: nothing", "no sensor", "interfaces: none", "journalctl did not answer"):
        assert words in pi.report


def test_the_supply_is_not_watched_while_the_box_sleeps(pi):
    pi.switch_on().wait(500)
    (pi.system.root / ALARM).write_text("1\n")
    assert not pi.wait(10, lambda: "supply" in pi.text)
    pi.press(pi.rig.pins.centre)
    pi.see("supply", within=2)


def test_under_voltage_is_named_on_the_panel_but_not_at_every_dip(pi):
    alarm = pi.system.root / ALARM
    pi.switch_on().wait(10)
    assert "Play" in pi.text
    alarm.write_text("1\n")
    pi.see("supply", within=2)
    pi.see("Play")
    assert not pi.wait(100, lambda: "supply" in pi.text)
    alarm.write_text("0\n")
    self_test(pi)
    assert "FAIL  Under-voltage" in pi.report
