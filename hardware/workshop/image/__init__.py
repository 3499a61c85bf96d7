"""Builds the SD image from Debian's packages and `hardware/image/`, as plain files."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from trololo.devices.settings_file import TEMPLATE
from trololo.errors import Problem
from workshop import HARDWARE, require_all, run
from workshop.image import card, modules, radio, root
from workshop.image.debian import RELEASE, Debian, Package
from workshop.image.kernel import EARLY, Kernel, initramfs, write_modules

FOLDER = HARDWARE.parent / "build/image"
IMAGE = FOLDER / "trololo-box.img.xz"
CHECKSUM = FOLDER / "trololo-box.img.xz.sha256"
CONTENTS = FOLDER / "trololo-box.contents.txt"
TOOLS = {
    modules.COMPILER: "gcc-aarch64-linux-gnu",
    "apt-get": "apt",
    "cpio": "cpio",
    "fakeroot": "fakeroot",
    "fdtput": "device-tree-compiler",
    "make": "make",
    "mcopy": "mtools",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "qemu-aarch64": "qemu-user",
    "sfdisk": "fdisk",
    "xz": "xz-utils",
}
BOOTLOADER = ("bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat")


def cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "trololo-image"


def build(modes: Sequence[Path], radio_firmware: Path | None) -> list[Path]:
    require_all(TOOLS)
    os.umask(0o022)
    radio.gather(cache() / "radio", radio_firmware)
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        plain = Path(scratch, IMAGE.stem)
        contents = assemble(plain, modes)
        print("Compressing", flush=True)
        run("xz", "-3", "--threads=0", plain)
        shutil.move(plain.with_name(IMAGE.name), IMAGE)
    CHECKSUM.write_text(f"{digest(IMAGE)}  {IMAGE.name}\n")
    CONTENTS.write_text(contents, encoding="utf-8")
    return [IMAGE, CHECKSUM, CONTENTS]


def require_built() -> None:
    if not all(path.exists() for path in (IMAGE, CHECKSUM, CONTENTS)):
        raise Problem("there is no image yet; run `make.py image` first")
    if digest(IMAGE) not in CHECKSUM.read_text():
        raise Problem(f"{IMAGE} does not match its checksum; run `make.py image` again")


def assemble(plain: Path, modes: Sequence[Path]) -> str:
    """Writes the card uncompressed, and returns the list of what is on it."""
    system, boot = plain.with_name("root"), plain.with_name("boot")
    wheels = root.build_wheels(plain.with_name("wheels"), modes)
    print("Fetching Debian's packages", flush=True)
    debian = Debian(cache() / "debian")
    newest = next(
        name
        for name in debian.with_dependencies(["linux-image-arm64"])
        if re.match(r"linux-image-\d", name)
    )
    names = (newest, "raspi-firmware", "busybox-static", "alsa-utils")
    borrowed, (linux, firmware, busybox, alsa) = zip(*map(debian.unpacked, names), strict=True)
    kernel = Kernel(linux)
    print("Making the root", flush=True)
    packages = root.make(system, debian, kernel, cache(), wheels)
    radio.install(cache() / "radio", system)
    # The rest of alsa-utils would turn each new sound card down to -20 dB.
    shutil.copy(alsa / "usr/bin/amixer", system / "usr/bin")
    for folder in (linux, firmware, busybox, alsa):
        for licence in folder.glob("usr/share/doc/*/copyright"):
            (system / licence.parent.relative_to(folder)).mkdir()
            shutil.copy(licence, system / licence.relative_to(folder))
    _make_boot(boot, kernel, firmware, busybox)
    shutil.copy(system / radio.LICENCE, boot / "LICENCE.radio")
    contents = _contents([*packages, *borrowed], system, boot)
    (boot / "contents.txt").write_text(contents, encoding="utf-8", newline="\r\n")
    card.write(plain, boot, system, root.owner(system))
    return contents


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _make_boot(boot: Path, kernel: Kernel, firmware: Path, busybox: Path) -> None:
    shutil.copytree(HARDWARE / "image/boot", boot)
    # With a mark and CR LF, even an old Notepad shows these as they are meant.
    for name, source in {"settings.txt": TEMPLATE, "wifi.txt": boot / "wifi.txt"}.items():
        (boot / name).write_text(source.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    for name in BOOTLOADER:
        shutil.copy(firmware / "usr/lib/raspi-firmware" / name, boot)
    shutil.copy(firmware / "usr/share/doc/raspi-firmware/copyright", boot / "LICENCE.bootloader")
    shutil.copy(kernel.image, boot / "vmlinuz")
    config = (boot / "config.txt").read_text()
    kernel.write_trees(re.findall(r"^device_tree=(.*)", config, re.MULTILINE), boot)
    early = boot.with_name("initramfs")
    write_modules(kernel.modules(EARLY.split()), early / "modules")
    for folder in ("dev", "root"):
        (early / folder).mkdir()
    shutil.copy(busybox / "usr/bin/busybox", early)
    shutil.copy(HARDWARE / "image/init.sh", early / "init")
    initramfs(early, boot / "initrd")


def _contents(packages: list[Package], system: Path, boot: Path) -> str:
    commit = "unknown"
    if shutil.which("git") and (HARDWARE.parent / ".git").exists():
        commit = run("git", "describe", "--always", "--dirty", cwd=HARDWARE).strip()
    sections = {
        "Trololo Box": [f"commit {commit}"],
        f"Debian {RELEASE} (licences in /usr/share/doc, sources at sources.debian.org)": [
            f"{package.name} {package.version}" for package in sorted(packages)
        ],
        f"Radio firmware from {radio.REPOSITORY} at {radio.COMMIT} (SHA-256)": [
            f"{file.sha256}  {file.source}" for file in radio.FILES
        ],
        "Python packages": root.python_packages(system),
        "The boot partition (SHA-256)": [
            f"{digest(path)}  {path.name}" for path in sorted(boot.iterdir())
        ],
    }
    return "\n".join("\n".join([f"# {title}", *lines, ""]) for title, lines in sections.items())
