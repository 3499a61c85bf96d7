"""Clips as samples. The box's own process never decodes one: the player does."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import miniaudio

from trololo.devices.speaker import RATE

LEAD_IN = 1105
"""The silent samples that LAME and a decoder put before every MP3, which would be 46 ms late."""


@lru_cache(maxsize=48)
def samples(folder: Path, clip: str) -> bytes:
    decoded = miniaudio.decode((folder / f"{clip}.mp3").read_bytes(), nchannels=1, sample_rate=RATE)
    return bytes(decoded.samples[LEAD_IN:])


def joined(folders: Sequence[Path], clips: Iterable[str]) -> bytes:
    """Each clip comes from the first of the folders that has it."""
    return b"".join(
        samples(next(one for one in folders if (one / f"{clip}.mp3").exists()), clip)
        for clip in clips
    )
