"""Runs one subcommand: a module with `add_arguments(parser)` and `run(args) -> exit status`."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import version
from typing import NoReturn

from trololo.errors import Problem

INTERRUPTED = 130


def dispatch(
    program: str,
    package: str,
    commands: Mapping[str, str],
    argv: Sequence[str] | None,
    default: str | None = None,
) -> int:
    args = _parse(program, package, commands, list(sys.argv[1:] if argv is None else argv), default)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that has no Cyrillic must not crash us
            stream.reconfigure(errors="backslashreplace")
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Problem as problem:
        print(f"{program}: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argument type that names its range when it refuses."""

    def read(word: str) -> int:
        try:
            if low <= (number := int(word)) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number from {low} to {high}")

    return read


def _parse(
    program: str, package: str, commands: Mapping[str, str], words: list[str], default: str | None
) -> argparse.Namespace:
    if words and words[0] in commands:
        name = words.pop(0)
        parser = argparse.ArgumentParser(f"{program} {name}", description=commands[name])
    elif default and (not words or words[0].startswith("-")) and words != ["--version"]:
        name = default
        others = "; ".join(f"`{program} {one}`: {commands[one]}" for one in commands if one != name)
        parser = argparse.ArgumentParser(program, description=commands[name], epilog=others)
    else:
        _explain(program, commands, words)
    module = importlib.import_module(f"{package}.{name}")
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)
    return parser.parse_intermixed_args(words)


def _explain(program: str, commands: Mapping[str, str], words: list[str]) -> NoReturn:
    """No command comes first: print the help, the version or the mistake, and exit."""
    parser = argparse.ArgumentParser(program)
    parser.add_argument(
        "--version", action="version", version=f"{program} {version('trololo-box')}"
    )
    choices = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in commands.items():
        choices.add_parser(name, help=summary)
    parser.parse_args(words or ["--help"])
    parser.error("the command must come first")
