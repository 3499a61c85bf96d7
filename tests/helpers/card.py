"""An SD card whose boot partition is a folder."""

from trololo.devices.settings_file import TEMPLATE, SettingsFile
from trololo.errors import DeviceProblem
from trololo.sdcard import Partition, SdCard


class ScratchCard:
    def __init__(self, folder, data=None):
        self.boot, self.run, self.data = folder / "boot", folder / "run", data or folder / "data"
        self.config = self.data / "settings.toml"
        self.refusal, self.written = None, []
        for path in (self.boot, self.run, self.data):
            path.mkdir(parents=True, exist_ok=True)
        (self.boot / "settings.txt").write_text(TEMPLATE.read_text("utf-8"), "utf-8-sig")

    @property
    def card(self):
        return SdCard(Partition(self.boot, self._put), self.data, self.config, self.run)

    @property
    def settings(self):
        return SettingsFile(self.config).load()[0]

    def start(self):
        """The kinds of all that the panel would tell."""
        news, mistakes = (card := self.card).take_in()
        card.radio.tend(False, 0)
        return [one.kind for one in (*news, *mistakes)]

    def files(self):
        found = (path for path in self.data.rglob("*") if path.is_file())
        return {path.relative_to(self.data).as_posix(): path.read_bytes() for path in found}

    def _put(self, name, content):
        if self.refusal:
            raise DeviceProblem("refused", self.refusal)
        (self.boot / name).write_bytes(content)
        self.written.append(name)
