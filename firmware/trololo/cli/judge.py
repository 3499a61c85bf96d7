"""`trololo judge`: the box's press logic on a logic analyser's trace."""

import argparse
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from trololo.devices.textfile import decode, read_bytes
from trololo.errors import Problem
from trololo.settings.values import Settings
from trololo.slap import rank
from trololo.traces import Slap, Trace, find_slaps
from trololo.units import MS, US

MAX_BYTES = 50_000_000

# About a megabyte, up to the end of a line. One that is cut short is too long to be a row anyway.
BLOCK = r"(?s).{1,1000000}[^\n]{0,20000}\n?"

Order = Sequence[Sequence[int]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "trace",
        type=Path,
        metavar="TRACE.csv",
        help="a CSV from Saleae Logic, sigrok or DSView; Channel 0 is seat 1, and 0 is pressed",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    text = decode(read_bytes(args.trace, MAX_BYTES))
    try:
        trace = Trace(_lines(text))
        slaps, resting = find_slaps(trace.changes())
    except Problem as problem:
        raise Problem(f"{args.trace}: {problem}") from None
    stamps = {slap.seat: slap.at for slap in reversed(slaps)}
    order = rank(stamps, Settings().tie_us * US)
    if args.json:
        presses = [{"seat": slap.seat, "at_us": (slap.at + US // 2) // US} for slap in slaps]
        first, last = (order[0], order[-1]) if order else ((), ())
        print(json.dumps({"presses": presses, "first": first, "last": last}))
    else:
        print("\n".join([*_report(slaps, order, resting), "", *_columns(trace)]))
    return 0


def _lines(text: str) -> Iterator[str]:
    """A block at a time, as a list of millions of short lines is many times the file's size."""
    for block in re.finditer(BLOCK, text):
        yield from block[0].removesuffix("\n").split("\n")


def _report(slaps: Sequence[Slap], order: Order, resting: Mapping[int, bool]) -> Iterator[str]:
    if slaps:
        yield "seat    pressed at, ms  after the first, ms  bounce, ms"
        for slap in slaps:
            yield (
                f"{slap.seat:4}  {slap.at / MS:16.3f}  {(slap.at - slaps[0].at) / MS:19.3f}"
                f"  {slap.bounce / MS:10.3f}"
            )
        yield f"\nFirst: {_group(order[0])}\nLast: {_group(order[-1])}"
    pressed = {slap.seat for slap in slaps}
    if idle := sorted(resting.keys() - pressed):
        yield f"No press: {_seats(idle)}"
    if held := sorted(seat for seat, closed in resting.items() if closed):
        yield f"Down (0) from the first row, which is not a press: {_seats(held)}"


def _columns(trace: Trace) -> Iterator[str]:
    for seat, (column, name) in trace.seats.items():
        yield f"Seat {seat} is column {column}, {name!r}"
    if trace.ignored:
        yield f"Not a seat: {', '.join(map(repr, trace.ignored))}"


def _group(seats: Sequence[int]) -> str:
    return _seats(seats) + (" (a tie)" if len(seats) > 1 else "")


def _seats(seats: Sequence[int]) -> str:
    return ("seats " if len(seats) > 1 else "seat ") + ", ".join(map(str, seats))
