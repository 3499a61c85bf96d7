"""A folder that looks like Raspberry Pi OS. The installer is only ever run with it as --root."""

import os
import subprocess
from pathlib import Path

HARDWARE = Path(__file__).parents[2] / "hardware"
STOCK_CONFIG = (
    "#dtparam=i2c_arm=on\n#dtparam=spi=on\ndtparam=audio=on\n\n[cm4]\notg_mode=1\n\n[all]\n"
)

# Stands in for `python3 -m venv` and for pip, which would need the network and half a minute.
PYTHON = """#!/bin/sh
case $2$3 in
pipwheel) for mode; do :; done && touch "${0%/*}/../modes/${mode##*/}-$RELEASE-any.whl" ;;
*check_modes.py*) case $* in *broken*) exit 1 ;; esac ;;
venv*) rm -rf "$4" && mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
pipinstall) echo "$@" >"${0%/*}/asked" && [ -z "$OFFLINE" ] &&
    printf '#!/bin/sh\\necho %s\\n' "$RELEASE" >"${0%/*}/trololo" &&
    chmod +x "${0%/*}/trololo" ;;
esac
"""


class ScratchPi:
    def __init__(self, folder):
        self.root = folder / "scratch root"
        self.config = self.root / "boot/firmware/config.txt"
        self.data = self.root / "var/lib/trololo"
        self._tools = folder / "tools"
        for path in ("boot/firmware", "etc", "usr/lib/aarch64-linux-gnu"):
            (self.root / path).mkdir(parents=True)
        (self.root / "etc/os-release").write_text("VERSION_CODENAME=bookworm\n")
        (self.root / "etc/group").write_text("dialout:x:20:\ni2c:x:994:\ngpio:x:993:\n")
        for name in ("shadow", "gshadow"):  # made afresh, they could be read only by root
            (self.root / "etc" / name).touch()
        self.config.write_text(STOCK_CONFIG)
        self._tools.mkdir()
        (self._tools / "python3").write_text(PYTHON)
        (self._tools / "python3").chmod(0o755)

    def install(self, *flags, release="1", offline=""):
        path = f"{self._tools}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            [HARDWARE / "install.sh", "--root", self.root, *flags],
            env={"PATH": path, "RELEASE": release, "OFFLINE": offline},
            capture_output=True,
            text=True,
        )

    def release(self):
        program = self.root / "opt/trololo/current/bin/trololo"
        return subprocess.check_output([program], text=True).strip()

    def files(self, but=()):
        """Each file's bytes and each link's target, by its path on the Pi."""
        found = {
            str(path.relative_to(self.root)): path.readlink()
            if path.is_symlink()
            else path.read_bytes()
            for path in self.root.rglob("*")
            if path.is_symlink() or path.is_file()
        }
        return {name: value for name, value in found.items() if not name.startswith(but)}
