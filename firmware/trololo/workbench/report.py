"""The one file that an owner can send us: what the box runs on, what it measured, and its logs."""

import contextlib
import platform
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from importlib import metadata
from pathlib import Path

from trololo.devices import disk, i2c
from trololo.devices.oled import ADDRESSES
from trololo.devices.settings_file import SettingsFile
from trololo.devices.system import System
from trololo.errors import DeviceProblem
from trololo.menus.self_test import Finding
from trololo.parts import Parts
from trololo.settings import Settings
from trololo.views.wording import Locale, words
from trololo.workbench.privacy import Censor, text_of

NAME = "trololo-report.txt"
TESTS = {"self-test": "Self-test", "timing": "Timing test"}
MARKS = {True: "ok  ", False: "FAIL", None: "skip"}
PACKAGES = ("trololo-box", "gpiod", "gpiozero", "adafruit-circuitpython-ssd1306", "miniaudio")
MODEL = "sys/firmware/devicetree/base/model"
KERNEL_LINES, SERVICE_LINES, ERROR_LINES = 1000, 300, 300
PREFACE = """Trololo Box report
Passwords, network names, tokens and players' names are left out, and … stands where they were.
"""


def leave(
    parts: Parts, cause: str = "", latest: Mapping[str, Sequence[Finding]] | None = None
) -> Path:
    """Write the report, and return where it is. Blocks; raises DeviceProblem.

    `latest` has the findings of a test that has just run. They are kept for later reports too.
    """
    results = {test: text_of(_results_path(parts, test)) for test in TESTS}
    for test, findings in (latest or {}).items():
        results[test] = "\n".join(map(line_of, findings))
        with contextlib.suppress(OSError):  # a disk that refuses must not cost the report
            disk.replace(_results_path(parts, test), results[test].encode())
    names = SettingsFile(parts.config).load()[0].names or ()
    censor = Censor(
        parts.data, parts.config, [*names, *(parts.card.secrets() if parts.card else ())]
    )
    path = (parts.card.partition.folder if parts.card else parts.data) / NAME
    boot = parts.system.text("proc/sys/kernel/random/boot_id")[:8] if parts.system else ""
    head = f"{PREFACE}Start: {boot or 'unknown'}\n"
    if cause:
        head += _section("Why it was written", [censor.ours(cause)])
        # A box that cannot start tries again every few seconds, which would wear the card out.
        if text_of(path).startswith(f"{head}\n== "):
            return path
    sections = {title: [results[test] or "It has not been run."] for test, title in TESTS.items()}
    sections |= {title: list(lines) for title, lines in _findings(parts, censor)}
    text = head + "".join(_section(title, lines) for title, lines in sections.items())
    if parts.card:
        parts.card.partition.put_text(NAME, text)
    else:
        with disk.saving(path):
            disk.replace(path, text.encode("utf-8-sig"))
    return path


def leave_quietly(parts: Parts, cause: str) -> None:
    """For a box that has worse trouble to tell of than a report that cannot be written."""
    with contextlib.suppress(DeviceProblem):
        leave(parts, cause)


def line_of(finding: Finding) -> str:
    part, detail = (words(text, Locale("en")) for text in (finding.part, finding.detail))
    return " ".join([f"{MARKS[finding.passed]}  {part}:", *detail.split()])


def _results_path(parts: Parts, test: str) -> Path:
    return parts.data / ".report" / f"{test}.txt"


def _section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(filter(None, lines)).strip() or "None."
    return f"\n== {title} ==\n{body}\n"


def _findings(parts: Parts, censor: Censor) -> Iterator[tuple[str, Iterable[str]]]:
    settings, complaints = SettingsFile(parts.config).load()
    yield "Versions", _versions(parts)
    # A complaint's own words may quote the file, so only its kind and line are given.
    faults = [f"mistake: {one.kind}, line {one.facts.get('line', '?')}" for one in complaints]
    yield "Settings", [*_settings(settings), *faults]
    yield "I2C scan", _bus(parts, settings.panel.bus)
    if system := parts.system:
        kernel = censor.system(system.journal("--dmesg", KERNEL_LINES))
        yield "Board", _board(system)
        yield "Under-voltage", _supply(system, kernel)
        yield "Radio", _radio(system, kernel)
        yield "Sound cards", [censor.system(system.text("proc/asound/cards"))]
        yield "Service log", [censor.service(system.journal("--unit=trololo", SERVICE_LINES))]
    errors = "".join(text_of(parts.data / name) for name in ("errors.old.log", "errors.log"))
    yield "Error log", [censor.ours("\n".join(errors.splitlines()[-ERROR_LINES:]))]
    if system:
        yield "Kernel log", [kernel]


def _versions(parts: Parts) -> Iterator[str]:
    for package in PACKAGES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            yield f"{package} {metadata.version(package)}"
    yield f"Python {platform.python_version()}"
    if parts.card:
        contents = text_of(parts.card.partition.folder / "contents.txt")
        yield from (f"image: {line}" for line in _matching("^commit |firmware", contents))
    if parts.system:
        yield from _matching("^PRETTY_NAME", parts.system.text("etc/os-release"))
        yield f"Linux {parts.system.text('proc/sys/kernel/osrelease')}"
        yield parts.system.text("proc/sys/kernel/version")


def _settings(settings: Settings) -> Iterator[str]:
    """Only those that bear on the hardware and hold none of the owner's own words."""
    yield from (repr(settings.pins), repr(settings.panel), f"tie_us = {settings.tie_us}")
    for name in ("sound", "voice", "phones", "serial"):
        yield f"{name}: {'on' if getattr(settings, name) else 'off'}"


def _bus(parts: Parts, number: int) -> Iterator[str]:
    try:
        with closing(parts.open_bus(number)) as bus:
            found = ", ".join(f"0x{address:02X}" for address in i2c.scan(bus, ADDRESSES))
        yield f"Bus {number} has an answer from: {found or 'nothing'}"
    except (DeviceProblem, OSError) as trouble:
        yield f"Bus {number} cannot be scanned: {trouble}"
    if parts.system and (speed := i2c.bus_speed(number)):
        yield f"Its clock is set to {speed // 1000} kHz."


def _board(system: System) -> Iterator[str]:
    yield system.text(MODEL) or "The board does not name itself."
    yield from _matching("^Revision", system.text("proc/cpuinfo"))
    yield from _matching("^Mem(Total|Available)", system.text("proc/meminfo"))
    for heat in system.read("sys/class/thermal/thermal_zone*/temp").values():
        yield f"Temperature: {heat} thousandths of a degree Celsius"
    yield f"Up for {system.text('proc/uptime').partition(' ')[0] or '?'} s"


def _supply(system: System, kernel: str) -> Iterator[str]:
    now = system.under_voltage()
    yield "The kernel has no sensor for it." if now is None else f"Now: {'YES' if now else 'no'}"
    if "Zero" in system.text(MODEL):
        yield "A Zero has no circuit that detects it, so it never shows here."
    dips = _matching("under-?voltage detected", kernel)
    yield f"Dips in the kernel's log: {len(dips)}"
    yield from dips[-5:]


def _radio(system: System, kernel: str) -> Iterator[str]:
    states = system.read("sys/class/net/wl*/operstate")
    # An interface's own name may hold its address.
    yield f"Wi-Fi interfaces: {', '.join(states.values()) or 'none'}"
    yield from _matching("^(DRIVER|SDIO_ID)=", system.text("sys/bus/sdio/devices/*/uevent"))
    if "1" in system.read("sys/class/rfkill/*/soft").values():
        yield "A radio is blocked by rfkill."
    yield from _matching("brcmf|cfg80211", kernel)[-40:]
    for path in sorted(system.root.glob("lib/firmware/brcm/*raspberrypi*.bin")):
        yield f"{path.name} -> {path.resolve().name if path.exists() else 'MISSING'}"


def _matching(pattern: str, text: str) -> list[str]:
    return [line for line in text.splitlines() if re.search(pattern, line, re.IGNORECASE)]
