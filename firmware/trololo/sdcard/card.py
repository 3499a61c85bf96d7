"""What passes between the box and a computer by way of the card: settings, backups and reports."""

import contextlib
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from trololo.devices import disk
from trololo.devices.pins import buttons_only
from trololo.devices.settings_file import SettingsFile
from trololo.devices.textfile import decode
from trololo.errors import DeviceProblem, Problem
from trololo.sdcard import backup, wifi
from trololo.sdcard.owners_settings import OwnersSettings
from trololo.sdcard.partition import Partition, put_through, read
from trololo.sdcard.radio import Radio
from trololo.settings import Added, Complaint, PinMap

WRITER = Path("/run/trololo-card.socket")
BACKUP = "trololo-backup.zip"
WIFI_NAMES = r"(?!\.).*wi-?fi.*\.txt|wi-?fi"
BACKUP_NAMES = r"(?!\.).*trololo-backup.*\.zip"
SET_UP_NAMES = r"set[-_ ]?up(\W.*)?"
DOCUMENT = r"\.(rtfd?|docx?|odt|pages|pdf|html?|conf|cfg|ini|json|ya?ml)"
NOT_READ = {
    "wifi.txt": rf"(?![.~]).*wi-?fi.*{DOCUMENT}|wpa_supplicant\.conf.*|network-config",
    "settings.txt": rf"settings.*{DOCUMENT}",
}
"""What people put on the card in place of each file, and the box cannot use."""
TAKEN = "card-settings.toml"
"""In a backup: what the card's settings.txt said when the backup was made."""
LOSSES = {
    "remade": "the data partition was beyond repair, and is new",
    "salvaged": "the data partition was repaired, but files were lost",
}
"""By the marks that the image's mount-card.sh leaves."""


class SdCard:
    """Calls block. Problems, raised or returned, have the words `card.<kind>`."""

    def __init__(self, partition: Partition, data: Path, config: Path, run: Path) -> None:
        """`run` is a folder in memory, where the system looks for the Wi-Fi's configuration."""
        self.partition, self._data, self._config = partition, data, config
        self._notes = data / ".card"
        """What this card has dealt with already, so that nothing is done at every start."""
        self._settings = OwnersSettings(partition, config, self._notes, ())
        self._lost = False
        self.radio = Radio(run, self._notes / "hotspot")

    @classmethod
    def of_the_image(cls, data: Path, config: Path) -> "SdCard | None":
        if not WRITER.exists():
            return None
        partition = Partition(Path("/boot/firmware"), partial(put_through, WRITER))
        return cls(partition, data, config, Path("/run/trololo"))

    def take_in(self, added: Added = ()) -> tuple[list[DeviceProblem], list[Complaint]]:
        """Before the data folder is read. Never raises; returns what the panel should tell."""
        self._settings = replace(self._settings, added=tuple(added))
        told: list[DeviceProblem | Complaint] = []
        first = self._tell_of_loss, self._restore, self._note_if_new, self._settings.take
        for step in (*first, self._take_wifi, self._tell_of_strays):
            try:
                told.extend(step())  # keeps what came before a failure
            except DeviceProblem as problem:
                told.append(problem)
            except OSError as error:
                told.append(
                    DeviceProblem(f"the card's files cannot be taken in: {error}", "failed")
                )
        news = [one for one in told if isinstance(one, DeviceProblem)]
        return news, [one for one in told if isinstance(one, Complaint)]

    def back_up(self) -> None:
        packed = self._packed()
        for path in self.partition.named(re.escape(BACKUP)):
            # One that was refused may be all that is left of the family's games.
            old = read(path, backup.MAX_BYTES)
            if old != packed and backup.digest(old) not in self._seen():
                self._put_aside("not-restored", old)
        try:
            # Noted first: a backup that this card took for a stranger's would undo later play.
            self._note_seen({*self._seen(), backup.digest(packed)})
        except OSError as error:
            # Then no restore can be written either, and a failing card needs its backup most.
            print(f"trololo: {error}", file=sys.stderr)
        self.partition.put(BACKUP, packed)

    @property
    def doubt(self) -> Literal["new", "rewired"] | None:
        """Why the pins in the settings may not be the ones that are wired, if they may not."""
        if self._is_blank() or (self._notes / "unwired").exists():
            pins = SettingsFile(self._config).load()[0].pins
            if pins in (PinMap(), buttons_only(PinMap())):
                return "new"
        return "rewired" if self.partition.named(SET_UP_NAMES) else None

    def note_wired(self) -> None:
        """The card is new no longer, and from the next start its settings.txt shows the wiring."""
        with contextlib.suppress(OSError):
            disk.make_folder(self._notes)
            self._settings.mirror_later()
            (self._notes / "unwired").unlink(missing_ok=True)
            disk.sync_folder(self._notes)

    def secrets(self) -> list[str]:
        """The Wi-Fi names and passwords that no report may hold, also from a file with mistakes."""
        found = [self.radio.home.name, self.radio.home.password, *self.radio.own_secrets()]
        for path in self.partition.named(WIFI_NAMES):
            with contextlib.suppress(Problem):
                lines = decode(read(path, wifi.MAX_BYTES)).splitlines()
                typed = (line for line in lines if not line.startswith(("#", "country")))
                found += [re.sub(r"^\s*\w+\s*[=:]", "", line).strip(" '\"") for line in typed]
        return found

    def _is_blank(self) -> bool:
        try:
            return not backup.family_files(self._data)
        except OSError:
            return True

    def _note_if_new(self) -> Iterator[DeviceProblem]:
        """Before anything is saved, as the data folder is not blank after that."""
        if self._is_blank() or (self._lost and not self._config.exists()):
            with contextlib.suppress(OSError):  # a folder that takes nothing stays blank
                disk.replace(self._notes / "unwired", b"")
        yield from ()

    def _tell_of_loss(self) -> Iterator[DeviceProblem]:
        for kind, message in LOSSES.items():
            if (mark := self._data / f".{kind}").exists():
                self._lost = True
                if not self._config.exists():
                    self._settings.forget()
                yield DeviceProblem(message, kind)
                mark.unlink()

    def _restore(self) -> Iterator[DeviceProblem]:
        """From a backup that this card has neither made nor restored before."""
        seen, here = self._seen(), {}
        for path in self.partition.named(BACKUP_NAMES):
            packed = read(path, backup.MAX_BYTES)
            here[backup.digest(packed)] = packed
        new = [packed for digest, packed in here.items() if digest not in seen]
        if self._lost and self.partition.named(re.escape(BACKUP)) and not seen:
            new = new[:1]  # the shortest name, which is the one that the box writes
        if len(new) > 1:
            raise DeviceProblem("the card has several new backups; leave one", "backup_several")
        if new:
            self._replace_all(backup.unpack(new[0]), len(seen))
        if not seen.issuperset(here):
            self._note_seen(seen.union(here))
        if (begun := self._notes / "restoring").exists():
            begun.unlink()
            disk.sync_folder(self._notes)
        if new:
            yield DeviceProblem("the backup is restored", "restored")

    def _replace_all(self, files: dict[str, bytes], earlier: int) -> None:
        """A cut leaves the backup unseen, so the next start does this again from the top.

        `earlier` counts the backups that this card has made or restored.
        """
        taken = files.pop(TAKEN, None)
        old, drafts = backup.family_files(self._data), self._notes / "drafts"
        disk.make_folder(drafts)
        try:
            # All is written before anything goes, so a disk that refuses leaves the old data whole.
            for number, content in enumerate(files.values()):
                (drafts / str(number)).write_bytes(content)
            if not (self._notes / "restoring").exists():
                if old:
                    # Unlike every backup that this card has seen, or it could not undo the restore.
                    packed = self._packed(remark=f"before restore {earlier}")
                    self._put_aside("before-restore", packed)
                disk.replace(self._notes / "restoring", b"")
            for path in old.values():
                path.unlink()
            for number, name in enumerate(files):
                (self._data / name).parent.mkdir(exist_ok=True)
                (drafts / str(number)).replace(self._data / name)
        finally:
            shutil.rmtree(drafts, ignore_errors=True)
        if not earlier:
            self._settings.forget()
        self._settings.restored(taken)
        (self._notes / "unwired").unlink(missing_ok=True)
        if sys.platform != "win32":
            os.sync()  # once, as there may be thousands of records

    def _take_wifi(self) -> Iterator[DeviceProblem]:
        """The first file that names a network is the home's, and so for the country."""
        for path in self.partition.named(WIFI_NAMES):
            try:
                network, doubts = wifi.parse(decode(read(path, wifi.MAX_BYTES)))
            except DeviceProblem as problem:
                yield problem
                continue
            if network.country and not wifi.is_country(network.country):
                yield DeviceProblem(
                    "wifi.txt: the country is no code of two letters, such as RU", "wifi_country"
                )
                network = replace(network, country="")
            yield from doubts[:1]
            home = self.radio.home
            self.radio.home = replace(
                home if home.name else network, country=home.country or network.country
            )

    def _tell_of_strays(self) -> Iterator[DeviceProblem]:
        for instead, names in NOT_READ.items():
            for path in self.partition.named(names)[:1]:
                message = f"{path.name} is not read; write in {instead}, as plain text"
                yield DeviceProblem(message, "not_read", file=path.name[:24], instead=instead)

    def _put_aside(self, stem: str, packed: bytes) -> None:
        """Never over an earlier one, which may be the only copy of the family's games."""
        for number in range(1, 100):
            name = f"{stem}.zip" if number == 1 else f"{stem}-{number}.zip"
            there = self.partition.named(re.escape(name))
            if not there:
                return self.partition.put(name, packed)
            if read(there[0], backup.MAX_BYTES) == packed:
                return None
        raise DeviceProblem(f"the card has too many files named {stem}", "full")

    def _packed(self, remark: str = "") -> bytes:
        try:
            if not (files := backup.family_files(self._data)):
                # So it looks if the data partition did not mount, when the old backup matters most.
                raise DeviceProblem("the data folder is empty: no backup is made", "backup_empty")
            contents = {name: path.read_bytes() for name, path in files.items()}
            return backup.pack(contents | {TAKEN: self._settings.taken()}, remark)
        except OSError as error:
            raise DeviceProblem(f"the data folder cannot be read: {error}", "failed") from error

    def _seen(self) -> set[str]:
        path = self._notes / "backups"
        return set(path.read_text("utf-8", "replace").split()) if path.exists() else set()

    def _note_seen(self, digests: set[str]) -> None:
        disk.replace(self._notes / "backups", "\n".join(sorted(digests)).encode())
