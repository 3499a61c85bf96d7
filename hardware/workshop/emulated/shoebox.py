"""A maker's first two power-ons, with wiring unlike the default and an SH1106 panel."""

import re
from pathlib import Path

from trololo.controls import Key
from trololo.settings import PinMap
from trololo.units import MS, SECOND
from trololo.workbench.report import NAME as REPORT
from workshop.emulated import radio, reading
from workshop.emulated.bench import LOGS, Bench
from workshop.emulated.table import Table, expect, holds
from workshop.emulated.timing import ONE_CORE

WIRING = PinMap((21, 18, 14, 26), 27, None, 19, None, None, (), None)
"""The default map drives all of these pins but one."""
SEATS = (1, 2, 3, 4)
PLAYER = "Svetlana"
START, MEASURING = 40 * SECOND, 180 * SECOND
PARAMETERS = "/sys/module/bench/parameters"
PLANTED_US = 300
# `trololo buttons` takes the pins, so that the service cannot start.
FAILED_START = """
systemctl stop trololo
systemd-run -q -p StandardOutput=truncate:/run/presses \\
    /opt/trololo/current/bin/trololo buttons --pins 27
until [ -s /run/presses ]; do sleep 1; done
! systemctl start trololo
"""


def run(bench: Bench) -> None:
    sd = bench.copy(bench.flashed, "shoebox")
    _set_up(bench, sd)
    bench.put(sd, "settings (names).txt", f'names = ["{PLAYER}"]\n{PLAYER}\n'.encode())
    bench.put(sd, "wifi.txt", radio.wifi_file(radio.PASSWORD).encode())
    with bench.power_on(sd, "shoebox", radios=True, options=ONE_CORE, panel="sh1106") as table:
        table.pins = WIRING
        table.see("line 2", patience=START)
        table.see_item("Play")
        expect(not table.pi.outputs, "no pin to be driven")
        radio.fit_radios(table)
        radio.join_home(table)
        _timing(table)
        _weak_supply(table)
        table.pi.shell(FAILED_START, 120 * SECOND)
        table.see("GPIO 27 is busy")
    _check_report(bench.take(sd, REPORT).decode("utf-8-sig"))


def _set_up(bench: Bench, sd: Path) -> None:
    with bench.power_on(sd, "set-up", panel="sh1106") as table:
        table.pins = WIRING
        table.see("Press the centre button", patience=START)
        table.tap(Key.CENTRE)
        table.see("English")
        table.tap(Key.CENTRE)
        table.see("Button 1")
        table.tap(*SEATS, Key.CENTRE, Key.CENTRE, Key.RIGHT, Key.CENTRE)
        table.see("Press it again")
        table.tap(Key.CENTRE, *SEATS, Key.RIGHT)
        told_at = table.see("Now the panel")
        # Driven as an SSD1306 the panel is garbled, and the maker just waits.
        asked_at = table.see("Is this frame", "yes", patience=30 * SECOND)
        expect(asked_at > told_at + 10 * SECOND, "the first try of the panel to be unreadable")
        table.tap(Key.CENTRE)
        table.see("Saved!", "4 seats")
        table.see_item("Play")
        table.choose("Play", "Trololo")
        table.pi.shell("systemctl stop trololo")  # which runs `trololo quiet`
        expect(not table.pi.outputs, f"no pin to be driven, not {table.pi.outputs[:3]}")
    holds("a fresh card learns buttons on other pins and an SH1106, and drives no pin")


def _timing(table: Table) -> None:
    table.pi.shell(f"echo 15,0,1 >{PARAMETERS}/jumper")
    spreads = _measure(table, "All is", pages=4)
    expect(len(spreads) == 2 and max(spreads) <= 100, f"stamps within tie_us, not {spreads}")
    holds("the timing test passes, idle and under load")
    table.pi.shell(f"echo {PLANTED_US * 1000} >{PARAMETERS}/jumper_delay_ns")
    spreads = _measure(table, "2 faults", pages=4)
    expect(min(spreads) >= PLANTED_US, f"the planted delay to be found, not {spreads}")
    holds(f"it fails with {PLANTED_US} µs planted on one input")
    expect({change.line for change in table.pi.outputs} == {15}, "only the jumper to be driven")


def _measure(table: Table, verdict: str, pages: int) -> list[int]:
    """The worst spread of each run, as the report on the card gives it."""
    table.choose("Timing test")
    table.see("pin 10")
    table.tap(Key.CENTRE)
    table.choose("Measure")
    table.see(REPORT, patience=MEASURING)
    lines = table.pi.shell(f"cat /boot/firmware/{REPORT}").split("== Timing test ==")[1]
    print(figures := lines.partition("==")[0].strip(), flush=True)
    table.see(verdict)
    table.tap(*[Key.CENTRE] * (1 + pages))
    table.see_item("Play")
    return [int(worst) for worst in re.findall(r"worst (\d+) of 1000", figures)]


def _weak_supply(table: Table) -> None:
    """QEMU's supply never dips, so the sensor's file is covered with one that says that it does."""
    alarm = "/sys/class/hwmon/hwmon*/in0_lcrit_alarm"
    expect(table.pi.shell(f"cat {alarm}") == "0", "the supply's sensor to answer")
    expect(not any(reading.says(frame, "Under-voltage") for _, frame in table.pi.frames), "no dip")
    table.pi.shell(f"echo 1 >/run/dip; chmod a+r /run/dip; mount --bind /run/dip {alarm}")
    table.see("Under-voltage")
    table.pi.sleep(500 * MS)
    holds("under-voltage is named on the panel")


def _check_report(report: str) -> None:
    (LOGS / REPORT).write_text(report, encoding="utf-8", newline="")
    wanted = (
        *("GPIO 27 is in use", "Raspberry Pi 3 Model B", "image: commit", "Now: YES", "from: 0x3C"),
        *("FAIL  Idle: stamps", "Booting Linux", "Started trololo.service", "interfaces: up"),
    )
    expect(not (lacks := [one for one in wanted if one not in report]), f"{lacks} in the report")
    private = (PLAYER, radio.NAME, radio.PASSWORD, radio.ADDRESS)
    expect(not (leaks := [one for one in private if one in report]), f"no {leaks} in the report")
    holds("a failed start leaves the report on the boot partition, with nothing private in it")
