"""The speaker, as the box knows it. A box needs none, and never waits for one."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

RATE = 24_000
"""Of every clip, which is 16-bit mono."""

Health = Literal["absent", "faulty", "ready"]


@dataclass(frozen=True)
class Sound:
    """What to play now. Clips are named by their files in `folders`, without the `.mp3`."""

    folders: tuple[Path, ...]
    line: tuple[str, ...] | None
    """Clips to play one after another, in place of any that are playing; None leaves those be."""
    effect: str | None
    """It sounds over the line."""
    volume: float
    text: str = ""
    """The line's words."""


class Speaker(Protocol):
    @property
    def health(self) -> Health: ...

    def play(self, sound: Sound) -> bool:
        """Called on the loop, so it must not block. False if nothing will be heard."""

    def rest(self, asleep: bool) -> None:
        """A box that sleeps does not look for a speaker."""

    def close(self) -> None: ...


class NoSpeaker:
    health: Health = "absent"

    def __init__(self, buffer_ms: int = 0) -> None:
        pass

    def play(self, sound: Sound) -> bool:
        return False

    def rest(self, asleep: bool) -> None:
        pass

    def close(self) -> None:
        pass
