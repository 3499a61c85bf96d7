"""`trololo pins`: the pin map in use, laid out like the header that it is wired to."""

import argparse
import json
from dataclasses import asdict

from trololo.cli.config import add_config_argument, load_settings
from trololo.devices.header import HEADER, signal_name, uses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the map as JSON")


def run(args: argparse.Namespace) -> int:
    used = uses(load_settings(args))
    if args.json:
        print(json.dumps({"pins": [asdict(use) for use in used]}))
        return 0
    parts = {use.header: use.part for use in used}
    print("The header from above, with pin 1 at the SD card's end:\n")
    for odd in range(1, len(HEADER), 2):
        even = odd + 1
        left = f"{parts.get(odd, ''):>11}  {signal_name(odd):>6} {odd:>2}"
        right = f"{even:<2} {signal_name(even):<6}  {parts.get(even, '')}"
        print(f"{left} o o {right}".rstrip())
    return 0
