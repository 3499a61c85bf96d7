"""Checks, builds and draws the enclosure with OpenSCAD."""

import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from trololo.controls import MAX_SEATS
from trololo.errors import Problem
from trololo_sim.testing import SimulatedBox
from workshop import HARDWARE, IMAGES, require, run, shrink

MODEL = HARDWARE / "enclosure" / "box.scad"
STLS = HARDWARE.parent / "build" / "stl"
BED = 220
# Each view's camera: the point it looks at, its turn about x, y and z, and its distance.
VIEWS = {
    "table": "0,10,40,66,0,14,900",
    "one-panel": "0,0,30,62,0,-55,500",
    "pod": "0,0,62,68,0,80,520",
    "base": "0,0,15,42,0,-15,440",
    "inside": "0,0,20,45,0,-25,440",
    "shell": "0,0,55,62,0,52,590",
}

Point = tuple[float, ...]


def ask(
    show: str, changes: Sequence[str], *options: str
) -> tuple[dict[str, Any], dict[int, Point]]:
    """What the model echoes, and the size of whatever it puts in each of its slots."""
    with TemporaryDirectory() as folder:
        mesh = Path(folder) / "answer.stl"
        said = _openscad(mesh, show, changes, "--export-format=asciistl", *options)
        corners = re.findall(r"vertex (\S+) (\S+) (\S+)", mesh.read_text("ascii"))
    echoed = {name: json.loads(value) for name, value in re.findall(r"ECHO: (\w+) = (.*)", said)}
    points: dict[int, list[Point]] = defaultdict(list)
    for corner in corners:
        point = tuple(map(float, corner))
        points[round(point[0] / echoed["slot"])].append(point)
    return echoed, {slot: _size(found) for slot, found in points.items()}


def survey(changes: Sequence[str] = ()) -> dict[tuple[str, ...], Point | None]:
    """The size of each printed part, by (name,), and of what two bodies share, by both names."""
    echoed, sizes = ask("check", changes)
    return {tuple(names): sizes.get(slot) for slot, names in enumerate(echoed["slots"])}


def faults(sizes: dict[tuple[str, ...], Point | None]) -> list[str]:
    found = []
    for names, size in sizes.items():
        measures = " x ".join(f"{side:.1f}" for side in size or ())
        if len(names) == 2:
            if size:
                found.append(f"{names[0]} collides with {names[1]} over {measures} mm")
        elif not size:
            found.append(f"{names[0]} is empty")
        elif max(size) > BED:
            found.append(f"{names[0]} is {measures} mm, too big for a {BED} mm bed")
    return found


def build(changes: Sequence[str]) -> list[Path]:
    return list(export(STLS, ".stl", changes))


def export(folder: Path, ending: str, changes: Sequence[str] = ()) -> dict[Path, Point]:
    """Each file with its size. There is a pod shell for every seat, and a plain one."""
    sizes = survey(changes)
    if found := faults(sizes):
        raise Problem("\n".join(["nothing was written, as:", *found]))
    folder.mkdir(parents=True, exist_ok=True)
    written = {}
    for (name, *_), size in sizes.items():
        for seat in range(MAX_SEATS + 1 if name == "pod_shell" else 1) if size else ():
            path = folder / (f"{name}_{seat}{ending}" if seat else f"{name}{ending}")
            _openscad(path, name, changes, f"-Dseat={seat}")
            written[path] = size or ()
    return written


def render() -> list[Path]:
    paths = [IMAGES / f"{view}.png" for view in VIEWS]
    lit = f"-Dlit={_a_match()}"
    for path in paths:
        camera = f"--camera={VIEWS[path.stem]}"
        facing = f"-Dfacing=[{','.join(camera.split(',')[3:6])}]"
        look = "--imgsize=2400,1400", "--colorscheme=Tomorrow"
        _openscad(path, path.stem, (), camera, facing, lit, *look)
        shrink(path, by=2)
    return paths


def _a_match() -> list[list[int]]:
    """The lit pixels of the panel, as a game of Trololo turns up a matching card."""
    with TemporaryDirectory() as data, SimulatedBox(data) as box:
        box.start(deck="T")
        box.wait_for_card()
        frame = box.pixels
    return [
        [x, y] for x in range(frame.width) for y in range(frame.height) if frame.getpixel((x, y))
    ]


def _openscad(output: Path, show: str, changes: Sequence[str], *options: str) -> str:
    require("openscad")
    defines = [f'-Dshow="{show}"', *(f"-D{_definition(change)}" for change in changes)]
    screen = []
    if output.suffix == ".png" and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        require("xvfb-run", "xvfb")
        screen = ["xvfb-run", "--auto-servernum"]
    return run(*screen, "openscad", "--hardwarnings", "-o", output, *defines, *options, MODEL)


def _definition(change: str) -> str:
    """OpenSCAD ignores a name that it does not know, which would cost a wasted print."""
    name, _, value = change.partition("=")
    sizes = MODEL.with_name("sizes.scad").read_text("utf-8")
    known = re.findall(r"^(\w+) =", sizes, re.MULTILINE)
    if name not in known or not value:
        raise Problem(f"{change!r} is not NAME=VALUE with one of: {', '.join(known)}")
    return f'{name}="{value}"' if value.isalpha() else change


def _size(points: list[Point]) -> Point:
    return tuple(max(axis) - min(axis) for axis in zip(*points, strict=True))
