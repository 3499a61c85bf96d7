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
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem
from trololo.fronts.panel.screen import Locale, render
from trololo.menus.self_test import Finding, check_all
from trololo.stage.stage import Stage
from trololo.views.wording import words

ENGLISH = Locale("en")
FAST_BUS = 400_000
MARKS = {True: "ok  ", False: "FAIL", None: "skip"}
GLYPHS = str.maketrans(
    {"●": "[centre]", "◎": "[seat]", "◀": "[left]", "▶": "[right]", "↩": "[back]"}
)

Line = tuple[bool | None, str, str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    add_data_argument(parser)


def run(args: argparse.Namespace) -> int:
    # Each of the box's warnings comes out as a line of ours.
    logging.getLogger("trololo").addHandler(logging.NullHandler())
    check_named_config(args)
    return examine(Parts.of_a_pi(data_folder(args), config_path(args)))


def examine(parts: Parts) -> int:
    failures = 0
    for lines in (_system(parts), _hands_on(parts)):
        for passed, part, detail in lines:
            print(f"{MARKS[passed]}  {part}: {detail}".translate(GLYPHS), flush=True)
            failures += passed is False
    print(f"{failures} to mend." if failures else "All is well.")
    return 1 if failures else 0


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


def _hands_on(parts: Parts) -> Iterator[Line]:
    try:
        box = Box(parts)
    except DeviceProblem as problem:
        yield False, "GPIO access", str(problem)
        return
    findings: list[Finding] = []

    async def test(stage: Stage) -> None:
        await check_all(stage, findings.append)
        box.running = False

    with closing(box):
        yield True, "GPIO access", "every pin is claimed"
        box.launch(test)
        asked = None
        while box.running:
            box.step()
            if box.error:
                raise box.error
            while findings:
                finding = findings.pop(0)
                yield finding.passed, words(finding.part, ENGLISH), words(finding.detail, ENGLISH)
            picture = box.stage.panel.picture
            if box.running and picture != asked and picture.hint:
                prompt = " - ".join(render(picture, ENGLISH).text)
                print("      " + prompt.translate(GLYPHS), flush=True)
            asked = picture
