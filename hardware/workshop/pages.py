"""The generated tables of the pages. Each stands between two comments that name it."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from trololo.errors import Problem
from workshop import GUIDE, HARDWARE
from workshop.board import layout

BUILDS = ("2 seats", "4 seats", "8 seats")
BOARD_SIZES = HARDWARE / "enclosure" / "boards.scad"


def markdown(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines: list[Sequence[object]] = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def parts() -> list[dict[str, str]]:
    with (HARDWARE / "parts.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def parts_table() -> str:
    rows = [
        [
            part["Part"],
            *(part[b].removeprefix("0") for b in BUILDS),
            part["Order code"],
            part["Buy"],
        ]
        for part in parts()
    ]
    totals = (sum(int(part[b]) * float(part["USD each"]) for part in parts()) for b in BUILDS)
    rows.append(["**Estimated total**", *(f"**${5 * round(t / 5)}**" for t in totals), "", ""])
    return markdown(["Part", *BUILDS, "Order code", "What it is"], rows)


def with_table(text: str, name: str, table: str) -> str:
    start, end = f"<!-- {name}: written by make.py -->\n\n", f"\n<!-- end of {name} -->"
    found = re.search(f"{re.escape(start)}(.*?){re.escape(end)}", text, re.DOTALL)
    if not found:
        raise Problem(f"the comments around the {name} table are missing")
    return text[: found.start(1)] + table + text[found.end(1) :]


def write_table(page: str, name: str, table: str) -> Path:
    path = GUIDE / page
    path.write_text(with_table(path.read_text("utf-8"), name, table), "utf-8", newline="\n")
    return path


def write_tables() -> list[Path]:
    BOARD_SIZES.write_text(layout.for_the_case(), "utf-8", newline="\n")
    return [write_table("parts.md", "parts", parts_table()), BOARD_SIZES]
