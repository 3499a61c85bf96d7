"""`trololo run`: the box on a Raspberry Pi's own pins, bus and clock."""

import argparse
import contextlib
import logging
import signal
import sys
import traceback

from trololo.box import Box, Parts, notices
from trololo.box.garbage import collecting_between_frames
from trololo.cli.config import add_config_argument, add_data_argument, config_path, data_folder
from trololo.devices import folder_lock, systemd
from trololo.devices.oled import Glow, Oled
from trololo.devices.priority import ask_for_priority
from trololo.devices.serial_port import check_port
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem, Problem
from trololo.fronts.panel.screen import Locale, render
from trololo.fronts.phones.front import Phones
from trololo.fronts.serial import attach_link
from trololo.views.pictures import Page, say
from trololo.workbench import report

BAD_SET_UP = 78
"""EX_CONFIG. The service does not restart on it, as that would cure nothing."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    add_data_argument(parser)
    parser.add_argument(
        "--serial",
        metavar="PORT",
        help="a device path or a pyserial URL for the serial link (default: the `serial` setting)",
    )


def run(args: argparse.Namespace) -> int:
    logging.basicConfig(format="trololo: %(message)s")
    if args.serial:
        check_port(args.serial)
    data = data_folder(args)
    with folder_lock.claim(data) as free:
        if not free:  # before the pins and the panel, which are the other box's
            raise Problem(
                f"another box is running on {data}. Stop it first; an installed one with "
                "`sudo systemctl stop trololo`."
            )
        parts = Parts.of_a_pi(data, config_path(args))
        try:
            return _be_the_box(parts, args.serial)
        except Exception:
            report.leave_quietly(parts, traceback.format_exc())
            raise


def _be_the_box(parts: Parts, serial: str | None) -> int:
    try:
        box = Box(parts, systemd.power_off, phones=True)
    except DeviceProblem as problem:
        print(f"trololo: {problem}", file=sys.stderr)
        leave_on_panel(problem, parts)
        report.leave_quietly(parts, str(problem))
        return BAD_SET_UP
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: box.stop())
    if interval := systemd.watchdog_interval():
        _feed_watchdog(box, interval)
    with (
        serial_link(box, box.stage.settings.serial if serial is None else serial),
        contextlib.closing(Phones(box)),
    ):
        ask_for_priority()
        systemd.notify("READY=1")
        with collecting_between_frames(box):
            box.run()
    systemd.notify("STOPPING=1")
    return 0


def serial_link(box: Box, port: str) -> contextlib.AbstractContextManager[object]:
    """A bad port in the settings file costs the family no game: the box says so, and plays."""
    if port:
        try:
            return contextlib.closing(attach_link(box, port))
        except Problem as problem:
            logging.getLogger("trololo").warning("%s", problem)
            box.stage.troubles.notify(Page(say("game.settings"), say("link.bad_port")))
    return contextlib.nullcontext()


def leave_on_panel(problem: DeviceProblem, parts: Parts) -> None:
    """The family has no terminal. The panel keeps its picture after we exit; dim, for its sake."""
    settings, _ = SettingsFile(parts.config).load()
    frame = render(notices.of_device(problem), Locale(settings.language))
    panel = settings.panel
    oled = Oled(lambda: parts.open_bus(panel.bus), panel, lambda _: None, parts.clock.pause)
    with contextlib.suppress(DeviceProblem):
        oled.send(frame.data, Glow.DIM)


def _feed_watchdog(box: Box, interval: int) -> None:
    """From the loop itself, so that a loop that hangs gets the box restarted."""
    systemd.notify("WATCHDOG=1")
    box.call_at(box.clock.now() + interval, lambda: _feed_watchdog(box, interval))
