"""Decides what a cue sounds like, and whether the buzzer must stand in."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from trololo.devices.speaker import Sound, Speaker
from trololo.fronts.panel.screen import Locale
from trololo.fronts.voice import clips
from trololo.fronts.voice.phrasing import pieces
from trololo.play.about import About
from trololo.settings import Settings
from trololo.settings.values import LOUDEST
from trololo.stage import sounds
from trololo.stage.sounds import Cue
from trololo.views.pictures import Text

CLICKS = (sounds.TICK, sounds.CARD)
"""A line takes the place of these, so that it starts with its frame. Other jingles lead it in."""


class Voice:
    def __init__(self, speaker: Speaker, modes: Iterable[About]) -> None:
        self.speaker = speaker
        self.folders = clips.folders(modes)
        self.listeners: list[Callable[[Sound], None]] = []
        """Told every sound, speaker or none, on the loop. They must not block."""
        self.unrecorded: set[str] = set()
        """The keys of the lines that were wanted, and lacked a clip."""
        self._recorded = frozenset[str]().union(*map(clips.shipped, self.folders))

    def play(self, cue: Cue, settings: Settings, locale: Locale) -> bool:
        """False if the cue's rhythm is left to the buzzer."""
        if not (cue.always or (settings.sound and settings.voice)):
            return False
        if self.speaker.health != "ready" and not self.listeners:
            return False
        said = [_phrased(line, locale, self._recorded) for line in cue.lines]
        lacking = {text.key for text, one in zip(cue.lines, said, strict=True) if not one}
        self.unrecorded |= lacking
        effect = None if cue.always or lacking else clips.EFFECTS.get(cue.rhythm)
        heard = effect is not None
        line: tuple[str, ...] | None = () if cue.hush or lacking else None
        if spoken := list(filter(None, said)):
            lead = [effect] if effect and cue.rhythm not in CLICKS else []
            line = (*lead, *[clip for _, its in spoken for clip in (clips.PAUSE, *its)][1:])
            effect = None
        if line is None and effect is None:
            return False
        volume = (settings.volume / LOUDEST) ** 2  # the ear hears these steps as more nearly even
        sound = Sound(self.folders, line, effect, volume, " ".join(text for text, _ in spoken))
        played = self.speaker.play(sound)
        for listener in self.listeners:
            listener(sound)
        return played and heard


@lru_cache(maxsize=128)
def _phrased(
    line: Text, locale: Locale, recorded: frozenset[str]
) -> tuple[str, tuple[str, ...]] | None:
    """Its words and its clips. Half a line would mislead, so one that lacks a clip is not said."""
    cut = list(pieces(line, locale))
    needed = clips.clips_of(cut)
    return ("".join(cut), needed) if needed and recorded.issuperset(needed) else None
