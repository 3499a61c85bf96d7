"""All that the box is handed. A simulator hands it other parts, and changes nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from trololo.devices.clock import Clock, RealClock
from trololo.devices.header_chip import open_chip
from trololo.devices.i2c import Bus, open_bus
from trololo.devices.lines import Chip
from trololo.devices.speaker import NoSpeaker, Speaker
from trololo.devices.speaker.usb import UsbSpeaker
from trololo.devices.system import System
from trololo.sdcard import SdCard


@dataclass(frozen=True)
class Parts:
    open_chip: Callable[[], Chip]
    open_bus: Callable[[int], Bus]
    clock: Clock
    chance: Random
    data: Path
    config: Path
    card: SdCard | None = None
    open_speaker: Callable[[int], Speaker] = NoSpeaker
    system: System | None = None

    @classmethod
    def of_a_pi(cls, data: Path, config: Path) -> Self:
        card = SdCard.of_the_image(data, config)
        clock, chance = RealClock(), SystemRandom()
        return cls(open_chip, open_bus, clock, chance, data, config, card, UsbSpeaker, System())
