"""The settings and their defaults. Field names are the keys of the settings file."""

from dataclasses import dataclass, field
from typing import Literal

from trololo.controls import Button, Key
from trololo.engine.options import Options

Language = Literal["ru", "en"]
LOUDEST = 10


@dataclass(frozen=True)
class PinMap:
    """BCM numbers; None is a part that this box does not have.

    GPIO 0 to 8 boot pulled up, so only buttons go there: a lamp or the buzzer would come on.
    """

    seats: tuple[int, ...] = (4, 5, 6, 7, 8, 9, 10, 11)
    centre: int | None = 12
    left: int | None = 13
    right: int | None = 16
    back: int | None = 17
    buzzer: int | None = 18
    lamps: tuple[int, ...] = (19, 20, 21, 22, 23, 24, 25, 26)
    reset: int | None = 27

    @property
    def buttons(self) -> dict[Button, int]:
        """The pin of every button that the box has."""
        keys: dict[Button, int | None] = {key: getattr(self, key.value) for key in Key}
        found: dict[Button, int] = dict(enumerate(self.seats, 1))
        return found | {key: pin for key, pin in keys.items() if pin is not None}


@dataclass(frozen=True)
class PanelSettings:
    """The table `[panel]`."""

    driver: Literal["ssd1306", "sh1106"] = "ssd1306"
    bus: int = 1
    rotate: Literal[0, 180] = 0
    far_seats: tuple[int, ...] = ()
    """Those who see a flat panel upside down."""


@dataclass(frozen=True)
class Settings:
    """The whole file."""

    language: Language = "ru"
    names: tuple[str, ...] | None = ()
    """None if the file's names could not be read, so that a broken line changes nobody."""
    sound: bool = True
    pace: float = 3.0
    """Seconds a word lasts with paper cards; 0 leaves it to the centre button."""
    deal_pace: float = 1.5
    """Seconds a card lasts when the box deals."""
    window: float = 1.5
    """Seconds that the others have after the first slap."""
    tie_us: int = 100
    hide_word: bool = False
    head_start: bool = False
    """Whoever keeps slapping last has time taken off their slaps."""
    serial: str = ""
    """A device path or a pyserial URL; the link is off when it is empty."""
    voice: bool = True
    """Whether a speaker, if there is one, takes the buzzer's place."""
    volume: int = 7
    own_pace: bool = False
    """Paper Трололо has no beat: the box only judges the slaps."""
    phones: bool = False
    rules: Options = field(default_factory=Options)
    panel: PanelSettings = PanelSettings()
    pins: PinMap = PinMap()
