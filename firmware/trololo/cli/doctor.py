"""`trololo doctor`: the box's self-test, told in the terminal too, in case the panel is dead."""

import argparse
import logging
import os
from collections.abc import Iterator
from contextlib import closing

from trololo.box import Box, Parts
from trololo.cli.config import (
    add_config_argument,
    add_data_argument,
    check_named_config,
    config_path,
    data_folder,
)
from trololo.devices.i2c import bus_speed
from trololo.devices.priority import ask_for_priority
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem
from trololo.fronts.panel.screen import Locale, render
from trololo.menus.self_test import Finding
from trololo.stage.stage import Stage
from trololo.views.pictures import say
from trololo.views.wording import words
from trololo.workbench import report

ENGLISH = Locale("en")
FAST_BUS = 400_000
INSTEAD = {
    "set-up": "instead, learn which pin each button is on, and save that",
    "timing": "instead, measure the stamps and a lamp's delay through a jumper",
    "report": "only write the report to send; the box may be running",
}
GLYPHS = str.maketrans(
    {"●": "[centre]", "◉": "[centre]", "◎": "[seat]", "◀": "[left]", "▶": "[right]", "↩": "[back]"}
)

Line = tuple[bool | None, str, str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    add_data_argument(parser)
    instead = parser.add_mutually_exclusive_group()
    for job, summary in INSTEAD.items():
        instead.add_argument(f"--{job}", dest="job", action="store_const", const=job, help=summary)


def run(args: argparse.Namespace) -> int:
    # Each of the box's warnings comes out as a line of ours.
    logging.getLogger("trololo").addHandler(logging.NullHandler())
    check_named_config(args)
    parts = Parts.of_a_pi(data_folder(args), config_path(args))
    if args.job == "report":
        print(f"The report is in {report.leave(parts)}")
        return 0
    if args.job == "timing":
        ask_for_priority()  # as the box itself does
    return examine(parts, args.job or "self-test")


def examine(parts: Parts, job: str = "self-test") -> int:
    failures = 0
    for lines in (_system(parts), _hands_on(parts, job)):
        for passed, part, detail in lines:
            _print(f"{report.MARKS[passed]}  {part}: {detail}")
            failures += passed is False
    print(f"{failures} to mend." if failures else "All is well.")
    return 1 if failures else 0


def _print(line: str) -> None:
    print(line.replace("\n", " ").translate(GLYPHS), flush=True)


def _system(parts: Parts) -> Iterator[Line]:
    settings, complaints = SettingsFile(parts.config).load()
    for complaint in complaints:
        yield False, "Settings", f"{parts.config}: {complaint.message}"
    if not complaints:
        yield True, "Settings", "nothing to complain of"
    folder = next(path for path in parts.config.absolute().parents if path.exists())
    if not os.access(folder, os.W_OK):
        cure = "Run this as its owner; for an installed box, `sudo -u trololo trololo doctor`."
        yield False, "Permissions", f"settings cannot be saved in {folder}. {cure}"
    try:
        parts.open_bus(settings.panel.bus).close()
    except DeviceProblem as problem:
        yield False, "I2C access", str(problem)
        return
    yield True, "I2C access", f"bus {settings.panel.bus} opens"
    # The setting proves only a slow bus. Whether it is a fast one, the self-test measures.
    if (speed := bus_speed(settings.panel.bus)) and speed < FAST_BUS:
        cure = "Add `dtparam=i2c_arm_baudrate=400000` to /boot/firmware/config.txt and restart."
        yield False, "I2C clock", f"it is set to {speed // 1000} kHz. {cure}"


def _hands_on(parts: Parts, job: str) -> Iterator[Line]:
    findings: list[Finding] = []
    cause = ""
    try:
        box = Box(parts)
    except DeviceProblem as problem:
        yield False, "GPIO access", (cause := str(problem))
    else:
        with closing(box):
            yield True, "GPIO access", "every pin is claimed"
            for finding in _run_job(box, job):
                findings.append(finding)
                yield finding.passed, words(finding.part, ENGLISH), words(finding.detail, ENGLISH)
    try:
        latest = {job: findings} if findings and job in report.TESTS else {}
        yield True, "Report", str(report.leave(parts, cause, latest))
    except DeviceProblem as problem:
        yield False, "Report", str(problem)


def _run_job(box: Box, job: str) -> Iterator[Finding]:
    """Prints whatever the panel asks, and yields the findings as they come."""
    waiting: list[Finding] = []

    async def scene(stage: Stage) -> None:
        if job == "timing":
            await box.workbench.measure(waiting.append)
        elif job == "set-up":
            saved = await box.workbench.set_up()
            outcome = say("setup.saved" if saved else "setup.unchanged")
            waiting.append(Finding(say("setup.title"), outcome, saved))
        else:
            await box.workbench.check(waiting.append)
        box.running = False

    box.launch(scene)
    asked = None
    while box.running:
        box.step()
        if box.error:
            raise box.error
        while waiting:
            yield waiting.pop(0)
        picture = box.stage.panel.picture
        if box.running and picture != asked and (picture.hint or job == "set-up"):
            _print("      " + " - ".join(render(picture, ENGLISH).text))
        asked = picture
