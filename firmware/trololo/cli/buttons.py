"""`trololo buttons`: a wiring check on the box's real input path, with no panel."""

import argparse
import json
import signal
import sys
from collections.abc import Mapping
from contextlib import closing
from typing import NoReturn

from trololo.cli.config import add_config_argument, load_settings
from trololo.cli.dispatch import whole_number
from trololo.controls import MAX_SEATS, Button, Chatter, Input, Key, Lost, Press, Release
from trololo.devices.clock import Clock, RealClock
from trololo.devices.header_chip import open_chip
from trololo.devices.lines import Chip
from trololo.devices.pins import Pins, buttons_only, inputs_on
from trololo.devices.priority import ask_for_priority
from trololo.settings.values import PinMap
from trololo.units import MS, SECOND, US

LAST_PIN = 27


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pins",
        type=_pin_list,
        metavar="4,5,6,7",
        help="BCM numbers for seats 1 to N; only these are claimed (default: the box's buttons)",
    )
    add_config_argument(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: argparse.Namespace) -> int:
    pinmap = inputs_on(args.pins) if args.pins else load_settings(args).pins
    chip = open_chip()
    ask_for_priority()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(RealClock()) as clock:
        try:
            watch(chip, pinmap, clock, args.json)
        except KeyboardInterrupt:  # the usual way to finish
            return 0


def watch(chip: Chip, pinmap: PinMap, clock: Clock, as_json: bool) -> NoReturn:
    lines = pinmap.buttons
    with closing(Pins(chip, buttons_only(pinmap), clock.now)) as pins:
        start = clock.now()
        ready = f"Watching GPIO {', '.join(map(str, lines.values()))}. Press Ctrl+C to stop."
        print(json.dumps({"ready": True}) if as_json else ready, flush=True)
        for button in pins.down:
            _warn(f"{_name(button, lines)} is down already: held, stuck or wired normally closed")
        while True:
            clock.wait(pins.deadline, pins.fd)
            for event in pins.poll():
                _tell(event, lines, start, as_json)


def _tell(event: Input, lines: Mapping[Button, int], start: int, as_json: bool) -> None:
    """Warnings go to standard error, so that each line of the JSON output is a press."""
    match event:
        case Press(button, at) if as_json:
            who = "key" if isinstance(button, Key) else "seat"
            print(json.dumps({who: button, "at_us": at // US}), flush=True)
        case Press(button, at):
            print(f"{(at - start) / SECOND:12.6f} s  {_name(button, lines)} pressed", flush=True)
        case Release(button, at, bounce) if not as_json:
            words = f"{_name(button, lines)} released; its press bounced for {bounce / MS:.2f} ms"
            print(f"{(at - start) / SECOND:12.6f} s  {words}", flush=True)
        case Chatter(button, _, True):
            _warn(f"{_name(button, lines)} chatters and is set aside; check its wire and pull-up")
        case Chatter(button, _, False):
            _warn(f"{_name(button, lines)} is calm again")
        case Lost():
            _warn("the kernel dropped edges, so a press may be missing or out of order")


def _name(button: Button, lines: Mapping[Button, int]) -> str:
    return f"{button if isinstance(button, Key) else f'seat {button}'} (GPIO {lines[button]})"


def _warn(words: str) -> None:
    print(f"trololo: {words}", file=sys.stderr, flush=True)


def _pin_list(text: str) -> tuple[int, ...]:
    pins = tuple(map(whole_number(0, LAST_PIN), text.replace(",", " ").split()))
    if not 1 <= len(pins) <= MAX_SEATS:
        raise argparse.ArgumentTypeError(f"give 1 to {MAX_SEATS} BCM numbers, such as 4,5,6,7")
    for pin in pins:
        if pins.count(pin) > 1:
            raise argparse.ArgumentTypeError(f"GPIO {pin} is given twice")
    return pins
