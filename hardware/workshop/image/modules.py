"""Compiles a kernel module of our own, for the image or for a test boot."""

import shutil
from pathlib import Path

from workshop import run
from workshop.image.debian import Debian

COMPILER = "aarch64-linux-gnu-gcc"
KBUILD_PROGRAMS = {
    "basic/fixdep": "basic/fixdep",
    "genksyms/genksyms": "genksyms/genksyms",
    "mod/modpost": "mod/modpost.real-lsb-64",
}


def build_module(code: Path, debian: Debian, release: str, tree: Path) -> Path:
    """Against Debian's headers. Their helper programs are arm64's, so QEMU runs those."""
    version = release.removesuffix("-arm64")
    wanted = (f"headers-{release}", f"headers-{version}-common", f"kbuild-{version}")
    for name in (*(f"linux-{part}" for part in wanted), "libc6"):
        run("cp", "-aT", debian.unpacked(name)[1], tree)
    (tree / "lib").symlink_to("usr/lib")
    scripts = tree / f"usr/lib/linux-kbuild-{version}/scripts"
    for name, program in KBUILD_PROGRAMS.items():
        real = (scripts / program).rename(scripts / f"{name}.arm64")
        (scripts / name).write_text(f'#!/bin/sh\nexec qemu-aarch64 -L "{tree}" "{real}" "$@"\n')
        (scripts / name).chmod(0o755)
    headers = tree / f"usr/src/linux-headers-{release}"
    common = tree / f"usr/src/linux-headers-{version}-common"
    (headers / "Makefile").write_text(f"include {common}/Makefile\n")
    source = tree / "module"
    source.mkdir()
    shutil.copy(code, source)
    (source / "Kbuild").write_text(f"obj-m := {code.stem}.o\n")
    # These two would need the very compiler and pahole that built the kernel.
    without = ("CONFIG_CC_HAS_MIN_FUNCTION_ALIGNMENT=", "CONFIG_DEBUG_INFO_BTF_MODULES=")
    run("make", "-s", "-C", headers, f"M={source}", f"CC={COMPILER}", *without, "modules")
    run("aarch64-linux-gnu-strip", "-g", source / f"{code.stem}.ko")
    return source / f"{code.stem}.ko"
