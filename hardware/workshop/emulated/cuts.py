"""Pulls the plug again and again, on a card whose cache loses what was not flushed."""

import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from trololo.controls import Key
from trololo.sdcard.backup import unpack
from trololo.sdcard.card import BACKUP
from trololo.units import SECOND
from workshop import run as run_program
from workshop.emulated import reading
from workshop.emulated.bench import Bench
from workshop.emulated.pi import Cut
from workshop.emulated.table import Table, expect
from workshop.emulated.trololo import Count, People, moves_of
from workshop.image import card

SECTOR = 512
MOMENTS = ("save", "backup", "save", "start", "save", "save", "play", "save", "play", "save")
"""A cut comes inside a save, at any time of play, as the card is mounted, or inside a backup."""
STEPS = {"save": 24, "start": 4, "backup": 24}
"""At most so many writes and flushes are let through before such a cut."""


class WriteCache:
    """QEMU writes to `live`. Only a flush brings that to `safe`, which is what outlasts a cut."""

    def __init__(self, live: Path, safe: Path) -> None:
        self._live, self._safe = live, safe
        self._unflushed: list[range] = []
        self.fuse: int | None = None
        """The power goes after this many more writes and flushes."""

    def written(self, first: int, sectors: int) -> None:
        self._unflushed.append(range(first, first + sectors))
        self._burn()

    def flush(self) -> None:
        self._burn()
        self._keep(self._unflushed)

    def lose_power(self, rng: Random) -> int:
        """Each unflushed write is lost, torn or whole, by chance. Returns how many are harmed."""
        kept = [
            w[: rng.choice((0, 0, rng.randrange(len(w) or 1), len(w)))] for w in self._unflushed
        ]
        harmed = sum(part != whole for part, whole in zip(kept, self._unflushed, strict=True))
        self._keep(kept)
        return harmed

    def _burn(self) -> None:
        if self.fuse is not None:
            self.fuse -= 1
            if self.fuse <= 0:
                raise Cut

    def _keep(self, writes: list[range]) -> None:
        with self._live.open("rb") as live, self._safe.open("r+b") as safe:
            for sectors in writes:
                safe.seek(live.seek(sectors.start * SECTOR))
                safe.write(live.read(len(sectors) * SECTOR))
        self._unflushed = []


def run(bench: Bench, cuts: int) -> None:
    """One game goes on through all the cuts, and the people check each card against their count."""
    safe, count = bench.fresh_card("safe"), Count()
    tally: Counter[str] = Counter()
    for number in range(cuts + 1):
        moment = MOMENTS[number % len(MOMENTS)] if number < cuts else "none"
        live, known = bench.copy(safe, "live"), len(count.moves)
        cache = WriteCache(live, safe)
        with bench.power_on(live, "cuts", cache=cache) as table, suppress(Cut):
            people = People(table, least=sys.maxsize)
            people.count = count
            _until_the_cut(people, cache, moment, first=not number)
        if moment == "none":
            break
        harmed = cache.lose_power(bench.rng)
        seen, saved = people.count.moves, moves_of(bench.data_file(safe, "game.jsonl"))
        lost = max(0, len(seen) - len(saved))
        expect(saved[: len(seen)] == seen[: len(saved)], f"{seen} to be saved, not {saved}")
        expect(lost <= 1, f"at most one move to be lost, not {lost}")
        expect(len(saved) >= known, "what was safe before to be safe still")
        if moment == "backup":
            _expect_a_backup(bench, safe)
        count = Count.after(saved)
        tally.update({moment: 1, "harmed": harmed, "harmful": harmed > 0, "lost": lost})
        print(f"cut {number + 1} ({moment}): {harmed} writes harmed, {lost} moves lost", flush=True)
    moments = ", ".join(f"{tally[moment]} {moment}" for moment in dict.fromkeys(MOMENTS))
    print(f"{cuts} cuts ({moments}); {tally['harmful']} dropped or tore {tally['harmed']} writes.")
    print(f"Every boot reached the menu. {tally['lost']} cuts lost one move, and none lost more.")


def _expect_a_backup(bench: Bench, sd: Path) -> None:
    """The old one or the new one, whole, once the boot partition is checked as the box does it."""
    (fat := bench.scratch / "boot.fat").write_bytes(card.BOOT.read(sd))
    run_program("sh", "-c", 'fsck.vfat -a "$1" || [ $? = 1 ]', "sh", fat)
    run_program("mcopy", "-n", "-i", fat, f"::{BACKUP}", bench.scratch)
    expect("game.jsonl" in unpack((bench.scratch / BACKUP).read_bytes()), "the game in the backup")


def _until_the_cut(people: People, cache: WriteCache, moment: str, first: bool) -> None:
    table, rng = people.table, people.table.rng
    if moment == "start":
        cache.fuse = rng.randint(1, STEPS[moment])
    if first:
        table.see_item("Играть", 30 * SECOND)
        table.choose("English")
        people.sit_down()
        people.play_a_card()
    else:
        _reach_the_menu(table)
    if moment == "backup":
        table.choose("Settings")
        while True:  # the first is whole, so that there is one to lose
            table.choose("Back up")
            table.see(BACKUP)
            cache.fuse = cache.fuse or rng.randint(1, STEPS[moment])
            table.tap(Key.CENTRE)
    if not first:
        table.choose("Continue")
    if moment == "save":
        cache.fuse = rng.randint(1, STEPS[moment])
    if moment == "play":
        table.pi.plug_pulled_at = table.pi.now + rng.randrange(2 * SECOND, 8 * SECOND)
    people.play_a_card()
    while moment != "none":
        people.play_a_card()


def _reach_the_menu(table: Table) -> None:
    """The one notice that may come first is that of a half-written move."""
    pi = table.pi
    table.wait(any, "a picture", 30 * SECOND)
    pi.sleep(SECOND // 2)
    if reading.says(pi.frame, "Trouble", "short."):
        table.tap(Key.CENTRE)
    table.see_item("Continue")
