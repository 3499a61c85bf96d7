"""`trololo replay`: checks records against the rules, and tells how each game went."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from trololo.devices.textfile import decode, read_bytes
from trololo.errors import GARBLED, Problem
from trololo.rules import story
from trololo.rules.records import BadRecord, replay, split_lines, steps

LARGEST_FILE = 16 * 2**20
MOST_LINES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record (.jsonl)")
    parser.add_argument("--json", action="store_true", help="print one JSON line a file")


def run(args: argparse.Namespace) -> int:
    report = _print_json if args.json else _print_story
    bad = [file for file in args.files if not report(file)]
    return 1 if bad else 0


def _print_json(file: str) -> bool:
    try:
        outcome = asdict(replay(_lines(file)).result)
    except BadRecord as bad:
        outcome = {"error": bad.reason, "line": bad.line}
    print(json.dumps({"file": file, **outcome}))
    return "error" not in outcome


def _print_story(file: str) -> bool:
    name = file if file.isprintable() else repr(file)
    try:
        told = steps(_lines(file))
        game = next(told).game
        print(f"{name}: {story.opening(game)}")
        for step in told:
            for sentence in story.sentences(game):
                print(f"{step.line:>5}  {sentence}")
    except BadRecord as bad:
        sys.stdout.flush()
        print(f"trololo: {name}: {bad}", file=sys.stderr)
        return False
    print(story.ending(game.result))
    return True


def _lines(file: str) -> Iterator[str]:
    """A file that cannot be read at all is bad at line 1."""
    path = Path(file)
    try:
        data = read_bytes(path, LARGEST_FILE)
    except Problem as problem:
        raise BadRecord(1, str(problem).removeprefix(f"{path}: ")) from problem
    # Counted before decoding, where millions of tiny lines would cost much time and memory.
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise BadRecord(1, f"too many lines; the limit is {MOST_LINES:,}")
    if "\0" in (text := decode(data))[:2]:  # UTF-16 with no mark
        raise BadRecord(1, GARBLED)
    return split_lines(text)
