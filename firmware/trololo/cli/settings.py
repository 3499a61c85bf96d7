"""`trololo settings`: the values in effect, under the keys of the settings file."""

import argparse
import json
import sys
from pathlib import Path

from trololo.cli.config import add_config_argument, added_settings, config_path, load_settings
from trololo.devices.serial_port import check_port
from trololo.errors import Problem
from trololo.settings.plain import as_data, as_toml, template


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON in place of TOML")
    parser.add_argument(
        "--template", action="store_true", help="print only the commented template, as TOML"
    )


def run(args: argparse.Namespace) -> int:
    text = template(added_settings()) if args.template else _in_effect(args)
    # UTF-8 whatever the console speaks, so that the output can be kept as a settings file.
    sys.stdout.buffer.write(text.encode())
    return 0


def _in_effect(args: argparse.Namespace) -> str:
    settings, added = load_settings(args), added_settings()
    if settings.serial:
        _check_serial(settings.serial, config_path(args))
    return json.dumps(as_data(settings, added)) + "\n" if args.json else as_toml(settings, added)


def _check_serial(port: str, path: Path) -> None:
    """Only pyserial knows which URLs it takes, and the box would refuse this one as it starts."""
    try:
        check_port(port)
    except Problem as problem:
        raise Problem(f"{path}: serial: {problem}") from None
