"""The Linux system under the box: its files in /proc and /sys, its journal and its processors."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 20.0
"""Seconds for `journalctl` to answer."""
BUSY_WORK = """
import os, sys
while os.getppid() == int(sys.argv[1]):
    for _ in os.walk("/sys/devices"):
        pass
"""
"""Keeps a core busy, much of the time inside the kernel. It ends by itself if the box is killed."""


@dataclass(frozen=True)
class System:
    root: Path = Path("/")

    def read(self, pattern: str) -> dict[Path, str]:
        """The text of each file that fits the pattern and can be read."""
        found = {}
        for path in sorted(self.root.glob(pattern)):
            with contextlib.suppress(OSError):
                found[path] = path.read_text("utf-8", "replace").strip("\0\n ")
        return found

    def text(self, pattern: str) -> str:
        return "\n".join(self.read(pattern).values())

    def under_voltage(self) -> bool | None:
        """Whether the supply dipped in the driver's last 2 s; None if the Pi has no such driver."""
        for path, name in self.read("sys/class/hwmon/*/name").items():
            if name == "rpi_volt":
                with contextlib.suppress(OSError):
                    return path.with_name("in0_lcrit_alarm").read_bytes().strip() == b"1"
        return None

    def journal(self, selection: str, lines: int) -> str:
        """The last lines since the Pi started, or why they cannot be had. Blocks."""
        style = ["--boot", "--no-pager", "--no-hostname", "--output=short-monotonic"]
        try:
            return subprocess.run(
                ["journalctl", selection, f"--lines={lines}", *style],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                timeout=PATIENCE,
            ).stdout
        except (OSError, subprocess.TimeoutExpired) as error:
            return f"journalctl did not answer: {type(error).__name__}"

    @contextlib.contextmanager
    def busy(self) -> Iterator[None]:
        """Every core has work to do for as long as this lasts."""
        command = [sys.executable, "-I", "-S", "-c", BUSY_WORK, str(os.getpid())]
        with contextlib.ExitStack() as stack:
            for _ in range(os.cpu_count() or 1):
                stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
            yield
