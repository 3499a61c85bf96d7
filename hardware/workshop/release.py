"""Gathers a release's files: the wheel, the built image, and a list for Raspberry Pi Imager."""

import hashlib
import json
import lzma
import shutil
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from trololo.printing.cards import ART
from workshop import HARDWARE, image, run

FOLDER = HARDWARE.parent / "build/release"
LIST = "trololo-box.rpi-imager-manifest"
"""Imager opens a file with this ending on a double click."""
ICON = "trololo-box.svg"
BOARDS = "Zero 2 W, 3A+, 3B, 3B+ or 4B"


def gather(address: str) -> list[Path]:
    """`address` is the web folder from which these files will be downloaded."""
    image.require_built()
    shutil.rmtree(FOLDER, ignore_errors=True)
    wheel = ("uv", "build", "--quiet", "--wheel", "--no-create-gitignore")
    run(*wheel, "--out-dir", FOLDER, HARDWARE.parent)
    for file in (image.IMAGE, image.CHECKSUM, image.CONTENTS):
        shutil.copy(file, FOLDER)
    (FOLDER / ICON).write_bytes((ART / "T.svg").read_bytes())
    listed = imager_list(image.IMAGE, address.rstrip("/"))
    (FOLDER / LIST).write_text(json.dumps(listed, indent=2) + "\n")
    return sorted(FOLDER.iterdir())


def imager_list(packed: Path, address: str) -> dict[str, Any]:
    with lzma.open(packed) as plain:
        sha256, size = hashlib.file_digest(plain, "sha256").hexdigest(), plain.tell()
    icon = f"{address}/{ICON}"
    system = {
        "name": "Trololo Box",
        "description": f"The party box, for a Raspberry Pi {BOARDS}",
        "icon": icon,
        "url": f"{address}/{packed.name}",
        "release_date": datetime.now(UTC).date().isoformat(),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": image.digest(packed),
        "extract_size": size,
        "extract_sha256": sha256,
        "devices": ["pi3-64bit", "pi4-64bit"],
        "init_format": "none",  # so that Imager offers no OS customisation
    }
    device = {
        "name": f"Raspberry Pi {BOARDS}",
        "description": "The boards that this image is made for",
        "icon": icon,
        "tags": system["devices"],
        "default": True,
    }
    return {"imager": {"devices": [device]}, "os_list": [system]}
