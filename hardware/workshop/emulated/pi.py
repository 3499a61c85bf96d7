"""One power-on of an emulated Pi 3B, seen and touched through bench.c.

Guest time counts instructions, 2 ns each whichever core runs them, leaps over idle stretches, and
stands still while the code here runs. The machine has no network device.
"""

import os
import re
import select
import struct
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple, Protocol, Self

from trololo.errors import Problem
from trololo.units import SECOND
from trololo_sim.panel import EmulatedPanel
from workshop.image import card

QEMU = "qemu-system-aarch64"
MACHINE = """
    -M raspi3b -accel tcg,thread=single -icount shift=1,sleep=off -semihosting -no-reboot
    -nic none -display none -monitor none -serial null
    -device at24c-eeprom,bus=i2c-bus.1,address=0x3c,rom-size=256,writable=off
"""
"""The EEPROM only answers at the panel's address, and its zeros read as a panel that is on."""
BOARD = "0x08"
TEST_BOOT = "rdinit=/bench/init console=ttyS1,115200 systemd.log_color=0"
SILENCE = 1800
"""Seconds of the host's time after which a guest that says nothing is taken for hung."""
END = b"\0"

ENTRY, ANSWER, MOVE = map(struct.Struct, ("<Q4I", "<Q2I", "<Q2I"))
Kind = IntEnum("Kind", "ASK PANEL OUTPUT CONTACT TEXT WRITTEN FLUSH", start=0)


class Change(NamedTuple):
    at: int
    line: int
    level: bool
    """For a button's contact: closed."""


class Cache(Protocol):
    def written(self, first: int, sectors: int) -> None: ...

    def flush(self) -> None: ...


class Stopped(Problem):
    """The machine is off."""


class Cut(Exception):
    """The power has gone, as was planned."""


class Pi:
    def __init__(
        self,
        image: Path,
        additions: Sequence[Path],
        console: Path,
        cache: Cache | None = None,
        options: str = "",
        devices: Sequence[str] = (),
        panel: str = "ssd1306",
    ) -> None:
        """With a `cache`, the card claims to have one, and it hears of every write and flush."""
        self.now = self.bus_hertz = 0
        self.plug_pulled_at = 2**63
        self.console, self._cache = console, cache
        self.frames: list[tuple[int, bytes]] = [(0, bytes(1024))]
        """Each picture that settled on the panel, and when its last byte came."""
        self.outputs: list[Change] = []
        self.contacts: list[Change] = []
        self._panel = EmulatedPanel(lambda _: None, panel)
        self._panel_at = self._room = 0
        self._printed = self._unread = b""
        self._moves: list[Change] = []
        self._command = b""
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            self._entries, self._answers = (
                _fifo(folder / n, stack) for n in ("entries", "answers")
            )
            options = f" {options} {TEST_BOOT} write_cache={int(cache is not None)}"
            command = [QEMU, *MACHINE.split(), *devices]
            command += _as_bootloader(image, additions, folder, options)
            # A comma in one of QEMU's values is written twice.
            drive = str(image.resolve()).replace(",", ",,")
            command += ["-drive", f"file={drive},format=raw,if=sd,cache=unsafe", "-serial", "stdio"]
            log = stack.enter_context(console.open("wb"))
            self._qemu = stack.enter_context(
                subprocess.Popen(
                    command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
                )
            )
            stack.callback(self._qemu.kill)
            self._take_entries()
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Pulls the plug."""
        self._stack.close()

    @property
    def frame(self) -> bytes:
        return self.frames[-1][1]

    def move(self, moves: Iterable[Change]) -> None:
        """Plans moves of the buttons' contacts, which must follow those planned before."""
        self._moves += sorted(moves)

    def wait(self, holds: Callable[[], object], patience: int) -> bool:
        """Runs the machine until this holds. It is asked whenever the panel has changed."""
        end = self.now + patience
        while not holds():
            if self.now >= end:
                return False
            if self.now >= self.plug_pulled_at:
                raise Cut
            moves, self._moves = self._moves, []
            if len(moves) > self._room:
                raise Problem(f"bench.c has room for {self._room} more moves, not {len(moves)}")
            until = min(end, self.plug_pulled_at)
            answer = ANSWER.pack(until, len(moves), len(self._command))
            answer += b"".join(MOVE.pack(*move) for move in moves) + self._command
            self._command = b""
            while answer:
                answer = answer[os.write(self._answers, answer) :]
            self._take_entries()
        return True

    def sleep(self, time: int) -> None:
        self.wait(lambda: False, time)

    def shell(self, script: str, patience: int = 60 * SECOND) -> str:
        """Runs as root in the guest. Returns what it printed; fails if it does."""
        self._printed = b""
        self._command = f"exec >/dev/bench 2>&1\n({script}\n)\nprintf '\\0%3d' $?\0".encode()
        ended = self.wait(lambda: self._printed[-4:-3] == END, patience)
        text = self._printed.partition(END)[0].decode(errors="replace").strip()
        if not ended or int(self._printed[-3:]):
            raise Problem(f"`{script}` {'failed' if ended else 'hung'} in the guest: {text}")
        return text

    def _take_entries(self) -> None:
        """Up to the guest's next question, at which it stands until `wait` answers."""
        while True:
            self.now, kind, target, value, length = ENTRY.unpack(self._read(ENTRY.size))
            data = self._read(length)
            match kind:
                case Kind.ASK:
                    self._room = value
                    if (frame := self._panel.visible()) != self.frame:
                        self.frames.append((self._panel_at, frame))
                    return
                case Kind.PANEL:
                    self._panel.writeto(target, data)
                    self._panel_at, self.bus_hertz = self.now, value
                case Kind.OUTPUT:
                    self.outputs.append(Change(self.now, target, bool(value)))
                case Kind.CONTACT:
                    self.contacts.append(Change(self.now, target, bool(value)))
                case Kind.TEXT:
                    self._printed += data
                case Kind.WRITTEN if self._cache:
                    self._cache.written(target, value)
                case Kind.FLUSH if self._cache:
                    self._cache.flush()
                    os.write(self._answers, b"\1")

    def _read(self, size: int) -> bytes:
        silent = 0
        while len(self._unread) < size:
            if select.select([self._entries], [], [], 1)[0]:
                self._unread += os.read(self._entries, 4096)
            elif self._qemu.poll() is not None:
                raise Stopped(f"the machine stopped; its console is in {self.console}")
            elif (silent := silent + 1) > SILENCE or b"Kernel panic" in self.console.read_bytes():
                raise Problem(f"the machine hangs; its console is in {self.console}")
        data, self._unread = self._unread[:size], self._unread[size:]
        return data


def _fifo(path: Path, stack: ExitStack) -> int:
    os.mkfifo(path)
    descriptor = os.open(path, os.O_RDWR)  # both ways, so that neither end waits for the other
    stack.callback(os.close, descriptor)
    return descriptor


def _as_bootloader(image: Path, additions: Sequence[Path], folder: Path, more: str) -> list[str]:
    """QEMU cannot run the Pi's bootloader. This takes from the card what config.txt names."""
    config = card.take(image, "config.txt", folder).read_text()
    patterns = (r"kernel=", r"initramfs ", rf"\[board-type={BOARD}\]\ndevice_tree=")
    kernel, initrd, tree = (
        card.take(image, re.findall(rf"^{pattern}(\S+)", config, re.MULTILINE)[0], folder)
        for pattern in patterns
    )
    # The kernel unpacks one archive after the other.
    initrd.write_bytes(b"".join(path.read_bytes() for path in (initrd, *additions)))
    line = card.take(image, "cmdline.txt", folder).read_text().strip()
    return [
        "-kernel",
        kernel.name,
        "-initrd",
        initrd.name,
        "-dtb",
        tree.name,
        "-append",
        line + more,
    ]
