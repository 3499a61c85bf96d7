"""Where the commands find the data folder and the settings file."""

import argparse
import os
import sys
from pathlib import Path

from trololo.devices.settings_file import read_settings
from trololo.devices.textfile import MissingFile, read_bytes
from trololo.errors import Problem
from trololo.settings import MAX_BYTES, Added, Settings

SYSTEM_FOLDER = Path("/var/lib/trololo")


def add_config_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="the settings file (default: $TROLOLO_CONFIG, or settings.toml in the data folder)",
    )


def add_data_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="FOLDER",
        help="the folder for saved games, scores and records "
        f"(default: $TROLOLO_DATA, {SYSTEM_FOLDER} if it exists, or your own data folder)",
    )


def data_folder(args: argparse.Namespace) -> Path:
    if named := _named(args, "data"):
        return named
    return SYSTEM_FOLDER if SYSTEM_FOLDER.is_dir() else user_folder() / "trololo"


def config_path(args: argparse.Namespace) -> Path:
    return _named(args, "config") or data_folder(args) / "settings.toml"


def check_named_config(args: argparse.Namespace) -> None:
    """A box starts on defaults with no file, so a mistyped --config would pass in silence."""
    if args.config:
        read_bytes(args.config, MAX_BYTES)


def added_settings() -> Added:
    """The settings that the installed modes declare."""
    from trololo.modes import catalogue  # most commands need no mode, and start sooner without

    return catalogue().settings


def load_settings(args: argparse.Namespace) -> Settings:
    """For a command, which stops at a bad file. The box uses SettingsFile, and starts anyway."""
    path = config_path(args)
    try:
        read = read_settings(read_bytes(path, MAX_BYTES), added_settings())
    except MissingFile:
        if _named(args, "config"):
            raise
        return Settings()
    for warning in read.warnings:
        print(f"trololo: {path}: {warning.message}", file=sys.stderr)
    if read.complaints:
        raise Problem("\n".join(f"{path}: {complaint.message}" for complaint in read.complaints))
    return read.settings


def _named(args: argparse.Namespace, option: str) -> Path | None:
    given = getattr(args, option, None) or os.environ.get(f"TROLOLO_{option.upper()}")
    return Path(given) if given else None


def user_folder() -> Path:
    """platformdirs obeys XDG_DATA_HOME on macOS too, and would lose some users' saved games."""
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
