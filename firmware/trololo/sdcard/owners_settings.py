"""The owner's settings.txt on the boot partition, and the box's own settings file that it edits."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from trololo.devices import disk
from trololo.devices.settings_file import SettingsFile, read_settings
from trololo.devices.textfile import decode
from trololo.errors import DeviceProblem, Problem, is_garbled
from trololo.sdcard.partition import Partition, read
from trololo.settings import MAX_BYTES, Added, Complaint, Settings, declared, parse
from trololo.settings.editing import edit
from trololo.settings.plain import as_toml

# Windows hides the last ending, so Notepad's files often have two. A copy has (1) or some word.
NAMES = r"settings(\W.*)?\.(toml|txt)|settings"
ONLY_TYPED = ("names", "serial", "tie_us", "panel", "pins")
"""What no menu could change in the releases whose backups lack `taken`."""


@dataclass(frozen=True)
class OwnersSettings:
    partition: Partition
    config: Path
    notes: Path
    """Has each file as it was last taken in, under its own name."""
    added: Added

    def take(self) -> Iterator[Complaint]:
        """Only keys that the owner has changed since, so that the menu's own changes stay."""
        for path in reversed(self.partition.named(NAMES)):  # settings.txt has the last word
            found = read_settings(content := read(path, MAX_BYTES), self.added)
            yield from found.complaints + found.warnings
            last = self.notes / path.name.lower()
            before, _ = SettingsFile(last, self.added).load()
            text, after = decode(content), found.settings
            with _as_the_cards():
                if not text.strip() or "\0" in text or found.complaints:
                    # In a faulty file, a default may only stand for a value that was not read.
                    text = edit(edit("", Settings(), before), Settings(), after)
                    after, _ = parse(text, self.added)
                if after != before:
                    SettingsFile(self.config, self.added).save(before, after)
                    disk.replace(last, text.encode())
        if (mark := self.notes / "unmirrored").exists() and self._mirror():
            mark.unlink()

    def forget(self) -> None:
        """So that all that the owner has typed is taken in again."""
        for note in self.notes.glob("settings*"):
            note.unlink()

    def taken(self) -> bytes:
        """What the card's files said when they were last taken in, for a backup to carry."""
        said = Settings()
        for note in sorted(self.notes.glob("settings*"), key=lambda note: -len(note.name)):
            its, _ = SettingsFile(note, self.added).load()
            for setting in declared(self.added):
                if its[setting] != setting.default:
                    said = said.with_value(setting, its[setting])
        return as_toml(said, self.added).encode()

    def restored(self, taken: bytes | None) -> None:
        """After a restore, with what the backup carries from `taken`.

        A value that the old card's file had too is no news, and must not undo a later change in the
        menu. An older backup does not say, so it wins wherever the menu could have changed a value.
        """
        had = None if taken is None else read_settings(taken, self.added).settings
        for path in self.partition.named(NAMES):
            typed, _ = SettingsFile(path, self.added).load()
            seen, _ = SettingsFile(last := self.notes / path.name.lower(), self.added).load()
            for setting in declared(self.added):
                in_menu = setting.path[0] not in ONLY_TYPED and self.config.exists()
                if typed[setting] == had[setting] if had else in_menu:
                    seen = seen.with_value(setting, typed[setting])
            disk.replace(last, as_toml(seen, self.added).encode())
        self.mirror_later()

    def mirror_later(self) -> None:
        """From the next `take`, settings.txt shows the values that are in effect."""
        (self.notes / "unmirrored").touch()

    def _mirror(self) -> bool:
        """Not while the file has a mistake, or letters that writing it would lose."""
        for path in self.partition.named(r"settings\.txt"):
            text = decode(read(path, MAX_BYTES))
            shown, complaints = parse(text, self.added)
            restored, _ = SettingsFile(self.config, self.added).load()
            if complaints or is_garbled(text):
                return False
            if shown != restored:
                with _as_the_cards():
                    text = edit(text, shown, restored)
                self.partition.put_text("settings.txt", text)
                disk.replace(self.notes / "settings.txt", text.encode())
        return True


@contextlib.contextmanager
def _as_the_cards() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise DeviceProblem(str(problem), "settings_refused") from None
