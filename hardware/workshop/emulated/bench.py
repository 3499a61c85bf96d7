"""The built image on the bench: fresh cards made from it, and a Pi to put them in."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from trololo.errors import Problem
from workshop import image, require_all, run
from workshop.emulated import additions, reading
from workshop.emulated.pi import QEMU, Cache, Cut, Pi
from workshop.emulated.table import PINS, Table
from workshop.image import card
from workshop.image.debian import Debian

TOOLS = {
    QEMU: "qemu-system-arm",
    "debugfs": "e2fsprogs",
}
OLDEST_QEMU = 10
LOGS = image.FOLDER / "logs"
MOST_FRAMES = 400


class Bench:
    def __init__(self, scratch: Path, flashed: Path, module: Path, radios: Path) -> None:
        self.scratch, self.flashed = scratch, flashed
        self._module, self._radios = module, radios
        self.rng = Random(1)

    def copy(self, source: Path, name: str) -> Path:
        run("cp", "--sparse=always", source, self.scratch / name)
        return self.scratch / name

    def fresh_card(self, name: str) -> Path:
        """Its owner has named the pins of our board, so it starts at the menu."""
        sd = self.copy(self.flashed, name)
        self.put(sd, "settings.txt", f"[pins]\nseats = {list(PINS.seats[:-1])}\n".encode())
        return sd

    def put(self, sd: Path, name: str, content: bytes) -> None:
        (self.scratch / name).write_bytes(content)
        card.put(sd, self.scratch / name)

    def take(self, sd: Path, name: str) -> bytes:
        return card.take(sd, name, self.scratch).read_bytes()

    def data_file(self, sd: Path, name: str) -> str:
        """From a copy of the data partition, with its journal replayed. Empty if there is none."""
        part = self.scratch / "data.ext4"
        part.write_bytes(card.DATA.read(sd))
        run("sh", "-c", 'e2fsck -y -E journal_only "$1" || [ $? = 1 ]', "sh", part)
        found = self.scratch / "found"
        found.write_text("")
        run("debugfs", "-R", f"dump {name} {found.name}", part, cwd=self.scratch)
        return found.read_text("utf-8")

    @contextmanager
    def power_on(
        self,
        sd: Path,
        name: str,
        radios: bool = False,
        cache: Cache | None = None,
        options: str = "",
        devices: Sequence[str] = (),
        panel: str = "ssd1306",
    ) -> Iterator[Table]:
        """Leaves the console and the panel's frames in LOGS; on failure the journal too."""
        LOGS.mkdir(parents=True, exist_ok=True)
        added = [self._module, self._radios] if radios else [self._module]
        with Pi(sd, added, LOGS / f"{name}.log", cache, options, devices, panel) as pi:
            try:
                yield Table(pi, self.rng)
            except Problem:
                with suppress(Problem, Cut):
                    journal = pi.shell("journalctl -o short-monotonic --no-hostname")
                    (LOGS / f"{name}.journal").write_text(journal, encoding="utf-8")
                raise
            finally:
                frames = [frame for _, frame in pi.frames[-MOST_FRAMES:]]
                reading.draw_sheet(frames, LOGS / f"{name}.png")


@contextmanager
def opened() -> Iterator[Bench]:
    require_all(image.TOOLS | TOOLS)
    if int(re.findall(r"version (\d+)", run(QEMU, "--version"))[0]) < OLDEST_QEMU:
        raise Problem(f"this needs QEMU {OLDEST_QEMU}; Debian 12 has it in bookworm-backports")
    image.require_built()
    contents = image.CONTENTS.read_text("utf-8")
    release = re.findall(r"^linux-image-(\S+)", contents, re.MULTILINE)[0]
    print(f"The image of {contents.splitlines()[1]}, with Linux {release}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run("xz", "--decompress", shutil.copy(image.IMAGE, scratch))
        added = additions.make(Debian(image.cache() / "debian"), release, scratch)
        yield Bench(scratch, scratch / image.IMAGE.stem, *added)
