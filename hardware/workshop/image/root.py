"""The card's read-only root: Debian, the box in a virtual environment, and how they start."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from trololo.errors import Problem
from workshop import HARDWARE, run
from workshop.image.debian import Debian, Package, unpack
from workshop.image.kernel import Kernel
from workshop.image.modules import build_module

PACKAGES = """
    base-files base-passwd libc-bin dash coreutils util-linux mount kmod e2fsprogs dosfstools
    i2c-tools systemd systemd-sysv udev dbus polkitd python3 libasound2t64
    wpasupplicant wireless-regdb firmware-brcm80211
"""
ONLY_FOR_INSTALLING = (
    *("adduser", "debconf", "dpkg", "init-system-helpers", "passwd", "sgml-base", "xml-core"),
    *("perl", "perl-base", "perl-modules-5.40", "libperl5.40"),
)
UNWANTED = """
    usr/share/man usr/share/info usr/share/locale usr/share/lintian usr/share/bash-completion
    usr/share/zsh var/run usr/lib/*/gconv usr/lib/udev/hwdb.d usr/lib/systemd/catalog
    usr/bin/su usr/sbin/agetty usr/sbin/getty usr/sbin/sulogin
    usr/lib/systemd/system/*getty* usr/lib/systemd/system/*.target.wants
    usr/lib/systemd/system-generators/*[!b]-generator
"""
"""No way to log in, no generator but fstab's, and nothing that starts unless STARTED names it."""
STARTED = {
    "local-fs.target": "tmp.mount trololo-mount.service",
    "sysinit.target": "systemd-journald.service systemd-modules-load.service "
    "systemd-udev-trigger.service",
    "sockets.target": "dbus.socket systemd-udevd-control.socket systemd-udevd-kernel.socket",
    "multi-user.target": "trololo.service trololo-devices.service trololo-wifi.path",
}
SYSTEM_FILES = {
    "trololo.service": "etc/systemd/system/trololo.service",
    "trololo-dark.service": "etc/systemd/system/trololo-dark.service",
    "sysusers.conf": "etc/sysusers.d/trololo.conf",
    "modules.conf": "etc/modules-load.d/trololo.conf",
    "poweroff.rules": "etc/polkit-1/rules.d/50-trololo.rules",
    "gpio.rules": "etc/udev/rules.d/60-trololo.rules",
}
"""The same files in the same places as install.sh's."""
LINKS = {
    "etc/localtime": "/usr/share/zoneinfo/UTC",
    "etc/systemd/system/default.target": "/usr/lib/systemd/system/multi-user.target",
    # Imager's OS customisation asks the kernel's command line to start this instead.
    "etc/systemd/system/kernel-command-line.target": "/usr/lib/systemd/system/multi-user.target",
    "opt/trololo/current/bin/python": "/usr/bin/python3",
    "usr/lib/firmware/regulatory.db": "regulatory.db-upstream",
    "usr/lib/firmware/regulatory.db.p7s": "regulatory.db.p7s-upstream",
    "var/run": "/run",
}
PYTHON = "3.13"
PROGRAM = "opt/trololo/current"
SITE = f"{PROGRAM}/lib/python{PYTHON}/site-packages"
SUPPLY_SENSOR = HARDWARE / "image/supply_sensor.c"
CONSTRAINTS = HARDWARE / "constraints.txt"
COMMAND = f"#!/{PROGRAM}/bin/python\nfrom trololo.cli import main\nraise SystemExit(main())\n"


def build_wheels(folder: Path, modes: Sequence[Path]) -> list[Path]:
    """The box's wheel, and then one for each added mode, which may be a wheel already."""
    wheels = []
    for number, source in enumerate([HARDWARE.parent, *modes]):
        if source.suffix == ".whl" and source.is_file():
            wheels.append(source.resolve())
        elif (source / "pyproject.toml").is_file():
            out = folder / str(number)
            run("uv", "build", "--quiet", "--wheel", "--out-dir", out, source.resolve())
            wheels += out.glob("*.whl")
        else:
            raise Problem(f"{source} is neither a folder with a pyproject.toml nor a wheel")
    return wheels


def make(
    root: Path, debian: Debian, kernel: Kernel, cache: Path, wheels: Sequence[Path]
) -> list[Package]:
    names = set(debian.with_dependencies(PACKAGES.split())).difference(ONLY_FOR_INSTALLING)
    packages = debian.fetch(names)
    run("cp", "-a", _base(packages, cache), root)
    _prune(root)
    kernel.install_modules(root)
    sensor = build_module(SUPPLY_SENSOR, debian, kernel.release, root.with_name("kbuild"))
    shutil.copy(sensor, root / "usr/lib/modules" / kernel.release / "kernel")
    emulated(root, "usr/sbin/depmod", "-b", root, kernel.release)
    _install_box(root, wheels)
    configure(root)
    _add_users(root)
    return packages


def emulated(root: Path, program: str, *arguments: str | Path) -> str:
    """Runs one of the card's own programs. QEMU is named, so the kernel needs no binfmt entry."""
    return run("qemu-aarch64", "-L", root, root / program, *arguments)


def python_packages(root: Path) -> list[str]:
    found = (path.stem.replace("-", " ") for path in (root / SITE).glob("*.dist-info"))
    return sorted(found, key=str.lower)


def owner(root: Path) -> str:
    """The box's user and group, by number."""
    users = (line.split(":") for line in (root / "etc/passwd").read_text().splitlines())
    return next(f"{user[2]}:{user[3]}" for user in users if user[0] == "trololo")


def configure(root: Path) -> None:
    shutil.copytree(HARDWARE / "image/root", root, dirs_exist_ok=True)
    for name, place in SYSTEM_FILES.items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(HARDWARE / "system" / name, root / place)
    links = dict(LINKS)
    for target, units in STARTED.items():
        for unit in units.split():
            ours = (root / "etc/systemd/system" / unit).exists()
            folder = ".." if ours else "/usr/lib/systemd/system"
            links[f"etc/systemd/system/{target}.wants/{unit}"] = f"{folder}/{unit}"
    for place, target in links.items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (root / place).unlink(missing_ok=True)
        (root / place).symlink_to(target)
    for folder in ("boot/firmware", "var/lib/trololo", "var/lib/systemd"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    (root / "etc/machine-id").touch()  # empty: systemd makes one for each boot


def _base(packages: list[Package], cache: Path) -> Path:
    """All that is not ours. It is kept, as compiling it under emulation takes minutes."""
    recipe = " ".join(package.file.name for package in packages) + CONSTRAINTS.read_text()
    base = cache / f"base-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if base.exists():
        return base
    for old in cache.glob("base-*"):
        shutil.rmtree(old)
    draft = cache / "base-draft"
    for folder in ("bin", "sbin", "lib"):
        (draft / "usr" / folder).mkdir(parents=True)
        (draft / folder).symlink_to(f"usr/{folder}")
    for package in packages:
        unpack(package, draft)
    _pip(draft, "-r", HARDWARE.parent / "pyproject.toml")
    _compile(draft, f"usr/lib/python{PYTHON}", SITE)
    return draft.rename(base)


def _prune(root: Path) -> None:
    documents = root.glob("usr/share/doc/*/*")
    doomed = [path for pattern in UNWANTED.split() for path in root.glob(pattern)]
    run("rm", "-rf", *doomed, *(path for path in documents if path.name != "copyright"))


def _install_box(root: Path, wheels: Sequence[Path]) -> None:
    before = set((root / SITE).iterdir())
    _pip(root, *wheels)
    # These name folders of the building machine.
    run("rm", "-rf", root / SITE / "bin", *(root / SITE).glob("*/direct_url.json"))
    added = set((root / SITE).iterdir()) - before
    _compile(root, *(f"{SITE}/{path.name}" for path in added if path.name != "trololo_sim"))
    if modes := wheels[1:]:
        python = ("qemu-aarch64", "-L", root, "-E", f"PYTHONPATH={root / SITE}")
        check = HARDWARE / "system/check_modes.py"
        run(*python, root / f"usr/bin/python{PYTHON}", "-BSP", check, *modes)
    (root / PROGRAM / "bin").mkdir()
    (root / PROGRAM / "pyvenv.cfg").write_text("home = /usr/bin\n")
    (root / PROGRAM / "bin/trololo").write_text(COMMAND)
    (root / PROGRAM / "bin/trololo").chmod(0o755)


def _pip(root: Path, *wanted: str | Path) -> None:
    target = ("--python-version", PYTHON, "--python-platform", "aarch64-manylinux_2_36")
    options = ("-q", "--link-mode=copy", "--only-binary=:all:", "-c", CONSTRAINTS)
    run("uv", "pip", "install", *options, "--target", root / SITE, *target, *wanted)


def _compile(root: Path, *folders: str) -> None:
    """A read-only root could never keep what Python compiles, so all of it is done here."""
    options = ["-q", "--invalidation-mode=unchecked-hash", "-s", str(root), "-p", "/"]
    options += ["-x", "/(test|setuptools|adafruit_blinka|pyftdi|pydoc_data)/"]
    paths = (root / folder for folder in folders)
    emulated(root, f"usr/bin/python{PYTHON}", "-I", "-m", "compileall", *options, *paths)


def _add_users(root: Path) -> None:
    """Debian's own list gives root no password that could match."""
    for name in ("passwd", "group"):
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    shutil.copy(root / "usr/share/libc-bin/nsswitch.conf", root / "etc")
    for name in ("shadow", "gshadow"):  # made afresh, they could be read only by root
        (root / "etc" / name).touch(0o600)
    emulated(root, "usr/bin/systemd-sysusers", f"--root={root}")
