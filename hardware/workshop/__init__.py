"""The tools behind make.py. Nothing here is installed on the box."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from trololo.errors import Problem

HARDWARE = Path(__file__).resolve().parent.parent
GUIDE = HARDWARE.parent / "docs" / "build"
IMAGES = HARDWARE / "images"


def require(program: str, package: str | None = None) -> None:
    if not shutil.which(program):
        raise Problem(f"{program} is missing; on Debian: sudo apt install {package or program}")


def require_all(packages: Mapping[str, str]) -> None:
    """Takes each program's package, and names all that are missing at once."""
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"  # where Debian keeps the makers of file systems
    if missing := {name: package for name, package in packages.items() if not shutil.which(name)}:
        cure = " ".join(sorted(set(missing.values())))
        raise Problem(f"missing: {', '.join(missing)}; on Debian: sudo apt install {cure}")


def run(*command: str | Path, cwd: Path | None = None, text: str | None = None) -> str:
    """All that the program printed. `text` is its standard input."""
    require(str(command[0]))
    done = subprocess.run(
        command, cwd=cwd, input=text, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise Problem(f"{command[0]} failed:\n{done.stderr.strip() or done.stdout.strip()}")
    return done.stdout + done.stderr


def shrink(picture: Path, by: int = 1) -> None:
    """With a palette and no empty margin, a rendering takes a quarter of the room."""
    with Image.open(picture) as opened:
        rgba = opened.convert("RGBA").reduce(by)
    image = Image.alpha_composite(Image.new("RGBA", rgba.size, "white"), rgba).convert("RGB")
    blank = Image.new("RGB", image.size, image.getpixel((0, 0)))
    image = image.crop(ImageChops.difference(image, blank).getbbox())
    image = ImageOps.expand(image, 12, blank.getpixel((0, 0)))  # type: ignore[arg-type]
    image.quantize(128, Image.Quantize.MAXCOVERAGE).save(picture, optimize=True)
