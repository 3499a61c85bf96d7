"""Writes the files to print, and has PrusaSlicer say what each takes."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from trololo.errors import Problem
from workshop import HARDWARE, enclosure, pages, require, run

PRINTS = HARDWARE / "prints"
PROFILE = PRINTS / "slicer.ini"
SHOWN_POD = "pod_shell_1"


def make() -> list[Path]:
    require("prusa-slicer")
    sizes = enclosure.export(PRINTS, ".3mf")
    costs = {path.stem: slice_part(path) for path in sizes}
    rows = [
        [
            f"[`{path.stem}`](../../hardware/prints/{path.name})",
            " × ".join(f"{side:.0f}" for side in size),
            *_cells(*costs[path.stem]),
        ]
        for path, size in sizes.items()
        if path.stem == SHOWN_POD or not path.stem.startswith("pod_shell")
    ]
    for seats in (2, 4, 8):
        pods = [name for n in range(1, seats + 1) for name in (f"pod_shell_{n}", "pod_base")]
        grams, hours = zip(
            *(costs[n] for n in ("centre_shell", "centre_base", "roof", *pods)), strict=True
        )
        rows.append([f"**{seats} seats, with the roof**", "", *_cells(sum(grams), sum(hours))])
    table = pages.markdown(["Part", "Size, mm", "PETG", "Time"], rows)
    return [*sizes, pages.write_table("enclosure.md", "prints", table)]


def slice_part(model: Path) -> tuple[float, float]:
    """Grams and hours."""
    with TemporaryDirectory() as folder:
        gcode = Path(folder) / "part.gcode"
        run(
            "prusa-slicer",
            "--export-gcode",
            "--load",
            PROFILE,
            "--center=110,110",
            "-o",
            gcode,
            model,
        )
        text = gcode.read_text("utf-8")
    grams = re.search(r"; filament used \[g\] = (\S+)", text)
    time = re.search(r"; estimated printing time \(normal mode\) = (.*)", text)
    if not grams or not time:
        raise Problem(f"PrusaSlicer gave no estimate for {model.name}")
    unit = {"d": 24, "h": 1, "m": 1 / 60, "s": 1 / 3600}
    return float(grams[1]), sum(int(part[:-1]) * unit[part[-1]] for part in time[1].split())


def _cells(grams: float, hours: float) -> tuple[str, str]:
    return f"{grams:.0f} g", f"{hours:.1f} h"
