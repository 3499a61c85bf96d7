"""Somebody who has wired a box their own way, and knows its buttons only by their GPIO pins."""

from dataclasses import replace
from random import Random

from helpers.card import ScratchCard
from trololo.box import Box
from trololo.devices.settings_file import SettingsFile
from trololo.units import MS, ns
from trololo_sim.panel import EmulatedPanel
from trololo_sim.rig import VirtualRig


class Builder:
    def __init__(self, folder, controller="ssd1306", card=True, system=None):
        self.sd = ScratchCard(folder)
        self.controller, self.has_card, self.system = controller, card, system
        self.box = None
        self.pictures = []
        """Every picture that was sent to the panel, once each."""

    def switch_on(self, prepare=lambda rig: None):
        """A cut and a new start. `prepare` sets up what is there before the box runs."""
        self.rig = rig = VirtualRig(Random(0), self.sd.data, Random(0))
        rig.panel = EmulatedPanel(rig.clock.pause, self.controller)
        prepare(rig)
        card = self.sd.card if self.has_card else None
        self.parts = replace(rig.parts, card=card, system=self.system)
        self.box = Box(self.parts)
        self.box.viewers.append(self._see)
        self.text = ""
        self.wait(0.5)
        return self

    @property
    def settings(self):
        """As the next start will read them."""
        settings, complaints = SettingsFile(self.sd.config).load()
        assert not complaints
        return settings

    @property
    def report(self):
        folder = self.sd.boot if self.has_card else self.sd.data
        return (folder / "trololo-report.txt").read_text("utf-8-sig")

    def press(self, *lines, hold=0.1):
        for line in lines:
            now = self.rig.clock.now()
            self.rig.contacts.close(line, now, 3 * MS)
            self.rig.contacts.open(line, now + ns(hold), 3 * MS)
            self.wait(hold + 0.5)

    def choose(self, *labels):
        """With the box's own ▶ and ●."""
        pins = self.box.stage.settings.pins
        for label in labels:
            for _ in range(20):
                if self.box.panel_front.facing and self._under_cursor() == label:
                    break
                self.press(pins.right)
            assert self._under_cursor() == label
            self.press(pins.centre)

    def wait(self, seconds, done=lambda: False):
        finished = self.rig.run(self.box, self.rig.clock.now() + ns(seconds), done)
        if self.box.error:
            raise self.box.error
        return finished

    def see(self, words, within=15):
        assert self.wait(within, lambda: words in self.text), self.text

    def _under_cursor(self):
        menu = self.box.stage.panel.picture
        return menu.items[menu.cursor].label.key

    def _see(self, showing, _at):
        assert not showing.frame.clipped
        self.text = " ".join(" ".join(showing.frame.text).split())
        if showing.picture not in self.pictures:
            self.pictures.append(showing.picture)
