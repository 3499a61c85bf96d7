"""QEMU's USB speaker, and which of the box's clips is in the samples that it was sent."""

import statistics
import struct
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path

from trololo.devices.speaker import RATE
from trololo.devices.speaker.samples import samples
from trololo.fronts.voice import clips

USB_RATE, CHANNELS = 48_000, 2
STEPS = 100
"""Loudness is compared so many times a second."""
ALIKE = 0.95
FILE_HEADER, USB_HEADER = 24, 64
PACKET = struct.Struct("<8xI4x")
SENT_SAMPLES = b"S\0\1"
"""In usbmon's header: submitted, isochronous, to the first endpoint."""


def devices(capture: Path) -> list[str]:
    """Its packets are captured, as QEMU's USB outruns its own sound output, which drops some."""
    path = str(capture).replace(",", ",,")
    return ["-audiodev", "none,id=quiet", "-device", f"usb-audio,audiodev=quiet,pcap={path}"]


def words_in(capture: Path, words: Iterable[str]) -> list[str]:
    heard = _loudness(_left_channel(capture), USB_RATE)
    return [word for word in words if likeness(heard, word) >= ALIKE]


def likeness(heard: list[int], word: str) -> float:
    """The best correlation of the word's loudness with any stretch of what was heard."""
    said = _loudness(array("h", samples(clips.FOLDER, clips.name_of(word))), RATE)
    stretches = (heard[at : at + len(said)] for at in range(len(heard) - len(said)))
    fits = (statistics.correlation(said, one) for one in stretches if len(set(one)) > 1)
    return max(fits, default=0)


def _left_channel(capture: Path) -> Sequence[int]:
    data, at, sound = capture.read_bytes(), FILE_HEADER, array("h")
    while at + PACKET.size < len(data):
        start = at + PACKET.size
        at = start + PACKET.unpack_from(data, at)[0]
        if data.startswith(SENT_SAMPLES, start + 8) and at <= len(data):
            sound.frombytes(data[start + USB_HEADER : at])
    return sound[::CHANNELS]


def _loudness(sound: Sequence[int], rate: int) -> list[int]:
    step = rate // STEPS
    return [sum(map(abs, sound[at : at + step])) for at in range(0, len(sound) - step, step)]
