"""`trololo quiet`: turns off what a box that was killed has left on.

A Pi's kernel keeps an output driven after its owner has gone, and a panel keeps its picture.
"""

import argparse
from contextlib import suppress

from trololo.box import Parts
from trololo.cli.config import add_config_argument, config_path, data_folder
from trololo.devices.lines import CONSUMER, Chip, PinBusy
from trololo.devices.oled import Glow, Oled
from trololo.devices.pins import buttons_only
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem, Problem
from trololo.settings.values import PinMap


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    parser.add_argument("--keep-panel", action="store_true", help="leave the panel as it is")


def run(args: argparse.Namespace) -> int:
    parts = Parts.of_a_pi(data_folder(args), config_path(args))
    settings, _ = SettingsFile(parts.config).load()  # whatever its faults, as the box reads it
    pins = buttons_only(settings.pins) if parts.card and parts.card.doubt else settings.pins
    trouble = None
    try:
        _drive_low(parts.open_chip(), pins)
    except DeviceProblem as problem:  # perhaps the very one that the panel is still showing
        trouble = problem
    if not args.keep_panel:
        panel = settings.panel
        oled = Oled(lambda: parts.open_bus(panel.bus), panel, lambda _: None, parts.clock.pause)
        with suppress(DeviceProblem):  # a panel that is not there is dark
            oled.send(b"", Glow.OFF)
        oled.close()
    if trouble:
        raise trouble
    return 0


def _drive_low(chip: Chip, pins: PinMap) -> None:
    """One by one, as a line that another program has taken is no longer ours to mind."""
    outputs = [line for line in (pins.buzzer, *pins.lamps) if line is not None]
    for inputs, levels in [(pins.seats[:1], {}), *(((), {line: False}) for line in outputs)]:
        try:
            chip.request(inputs, levels).release()
        except PinBusy as busy:
            if busy.owner == CONSUMER:
                raise Problem("the box is running, so nothing was turned off") from None
