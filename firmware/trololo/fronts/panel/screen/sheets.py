"""The text grids in `art/`: a line `= name`, then rows of `#` (lit) and `.` (dark)."""

from functools import cache
from pathlib import Path

from trololo.fronts.panel.screen.sprite import Sprite, from_grid

FOLDER = Path(__file__).parent / "art"


def read_grids(path: Path) -> dict[str, list[str]]:
    entries = path.read_text(encoding="utf-8").split("= ")[1:]
    return {name: rows for name, *rows in map(str.split, entries)}


@cache
def grids(sheet: str) -> dict[str, list[str]]:
    return read_grids(FOLDER / f"{sheet}.txt")


@cache
def drawing(sheet: str, name: str) -> Sprite:
    return from_grid(grids(sheet)[name])
