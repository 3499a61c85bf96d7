"""What there is to hear: a sound, and lines to speak.

The buzzer has one pitch, so a sound is a rhythm: milliseconds on, off, on, and so on. An active
buzzer's oscillator may take 50 ms to start, by the datasheet of the like part FMB12A12, so every
beep is longer than that. A speaker plays a jingle in its place.
"""

from dataclasses import dataclass

from trololo.views.pictures import Text

Rhythm = tuple[int, ...]

TICK: Rhythm = (60,)
CARD: Rhythm = (80,)
YES: Rhythm = (70, 50, 70)
CALL_BACK: Rhythm = (200, 60, 70)
"""Those who were looking away may turn round."""
NO: Rhythm = (350,)
ALERT: Rhythm = (120, 80, 120, 80, 120)
FANFARE: Rhythm = (90, 60, 90, 60, 90, 60, 400)


@dataclass(frozen=True)
class Cue:
    """All that one turn of the loop has to be heard."""

    rhythm: Rhythm = ()
    lines: tuple[Text, ...] = ()
    hush: bool = False
    """Whatever is being said is over, though there may be nothing new to say."""
    always: bool = False
    """For a test: the buzzer has the rhythm and the speaker the lines, whatever the settings."""
