"""Raspberry Pi's own firmware for the Wi-Fi chips, which Debian lacks. None of it is kept here."""

import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from trololo.errors import Problem

REPOSITORY = "RPi-Distro/firmware-nonfree"
COMMIT = "223ccf3a3ddb11b3ea829749fbbba4d65b380897"
ADDRESS = f"https://raw.githubusercontent.com/{REPOSITORY}/{COMMIT}"
LICENCE = "usr/share/doc/raspberrypi-radio-firmware/copyright"


class File(NamedTuple):
    source: str
    """Its path in the repository."""
    place: str
    """Its path on the card, which is the name that the kernel asks for."""
    sha256: str


_BRCM, _CYPRESS = "debian/config/brcm80211/brcm", "debian/config/brcm80211/cypress"
_ZERO = "usr/lib/firmware/brcm/brcmfmac{}-sdio.raspberrypi,model-zero-2-w.{}".format
FILES = (
    # A Zero 2 W has one of two radios. Debian has nothing for this one.
    File(
        f"{_BRCM}/brcmfmac43436-sdio.bin",
        _ZERO("43430b0", "bin"),
        "510a7dd1e056199b309425548ee0bd846993a1837ac7fa1e4d3e641f05a1327a",
    ),
    File(
        f"{_BRCM}/brcmfmac43436-sdio.txt",
        _ZERO("43430b0", "txt"),
        "4cda90facd8844cff60d80b34b24ecbae76adb9a62508a109461b8bf42b478d1",
    ),
    File(
        f"{_BRCM}/brcmfmac43436-sdio.clm_blob",
        _ZERO("43430b0", "clm_blob"),
        "fce7cbb62ffa6a5a65ca97b13f6fbf28d06c02d986c2072d65bf72164755fc34",
    ),
    # Debian gives the other one the files of a Pi 3B.
    File(
        f"{_BRCM}/brcmfmac43436s-sdio.bin",
        _ZERO("43430", "bin"),
        "68b9bcc9855d91733cd44c21de4cb507c91b0d32d838c0696def5eb96c99e2de",
    ),
    File(
        f"{_BRCM}/brcmfmac43436s-sdio.txt",
        _ZERO("43430", "txt"),
        "37a8b85a5a9742761101b764a07bc4d0c8b09f2e180eaea3b503a834277ad595",
    ),
    # For the 3A+, 3B+ and 4B. The standard build admits about 8 stations to a hotspot, this one 19.
    File(
        f"{_CYPRESS}/cyfmac43455-sdio-minimal.bin",
        "usr/lib/firmware/cypress/cyfmac43455-sdio.bin",
        "3075cb0bdc4b28ed4f08e01b1a216d0ebc70f4022d9d3272a4a43b3c90456e60",
    ),
    File(
        f"{_CYPRESS}/cyfmac43455-sdio.clm_blob",
        "usr/lib/firmware/cypress/cyfmac43455-sdio.clm_blob",
        "9823842cae9fb9a5dd1e5fb31f595516ec7deee341354bef30bb3026eee29cc1",
    ),
    File(
        "debian/copyright",
        LICENCE,
        "508ebd51eeb579b9d4ebed8379c411cf6d53ae663e8bb9307cbee6a53564894c",
    ),
)


def gather(cache: Path, folder: Path | None = None) -> None:
    """Puts each file in the cache under its hash, from `folder` or else from the repository."""
    cache.mkdir(parents=True, exist_ok=True)
    for file in FILES:
        kept = cache / file.sha256
        if not (kept.exists() and _is(file, kept.read_bytes())):
            kept.write_bytes(_read(file, folder) if folder else _download(file))


def install(cache: Path, root: Path) -> None:
    for file in FILES:
        place = root / file.place
        place.parent.mkdir(parents=True, exist_ok=True)
        place.unlink(missing_ok=True)  # it may be Debian's link to another board's file
        shutil.copy(cache / file.sha256, place)


def _is(file: File, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == file.sha256


def _read(file: File, folder: Path) -> bytes:
    """The file may lie at any depth, so a checkout and a folder of downloads both do."""
    name = Path(file.source).name
    found = [path.read_bytes() for path in folder.rglob(name) if path.is_file()]
    for content in found:
        if _is(file, content):
            return content
    fault = f"has another version of {name}" if found else f"has no {name}"
    raise Problem(f"{folder} {fault}; the image needs {ADDRESS}/{file.source}")


def _download(file: File) -> bytes:
    address = f"{ADDRESS}/{file.source}"
    try:
        with urlopen(address, timeout=60) as answer:
            content: bytes = answer.read()
    except OSError as error:
        raise Problem(
            f"cannot fetch {address}: {error}. With a copy of {REPOSITORY} at that commit, "
            "add --radio-firmware FOLDER"
        ) from error
    if not _is(file, content):
        raise Problem(f"{address} does not have the SHA-256 {file.sha256}")
    return content
