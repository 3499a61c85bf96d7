"""The process that feeds the speaker: `python -m trololo.devices.speaker.player plughw:1 9`.

Its arguments are the device and the milliseconds of its buffer.
It reads a sound a line, as JSON, and writes a byte each PULSE for as long as the device takes
samples. The stream stays open through silence, as opening one takes longer than a word may wait.
"""

import json
import os
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import miniaudio

from trololo.devices.priority import PRIORITY, ask_for_priority
from trololo.devices.speaker import RATE
from trololo.devices.speaker.mixer import turn_up
from trololo.devices.speaker.samples import joined

PERIODS = 3
"""The parts of the device's buffer. A sound waits for the whole buffer and up to one part more."""
PULSE = 0.25
LOUDEST = 2**15 - 1


class Mixer:
    """A line and an effect, each of which is cut by the next of its kind."""

    def __init__(self) -> None:
        self.frames = 0
        self.orders: deque[tuple[str, bytes]] = deque()
        self._playing: dict[str, memoryview] = {}

    def take(self, frames: int) -> bytes:
        while self.orders:
            channel, data = self.orders.popleft()
            self._playing[channel] = memoryview(data)
        self.frames, size = self.frames + frames, 2 * frames
        chunks = [bytes(data[:size]).ljust(size, b"\0") for data in self._playing.values()]
        self._playing = {key: data[size:] for key, data in self._playing.items() if data[size:]}
        if len(chunks) < 2:
            return chunks[0] if chunks else bytes(size)
        sums = map(sum, zip(*(array("h", chunk) for chunk in chunks), strict=True))
        return bytes(array("h", (max(-LOUDEST, min(LOUDEST, one)) for one in sums)))

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        ask_for_priority(PRIORITY - 1)  # on the device's own thread, and below the box's loop
        while True:
            frames = yield self.take(frames)


def open_device(name: str, buffer_ms: int) -> miniaudio.PlaybackDevice:
    """By its ALSA name. The default device would be the HDMI socket, or mixed with long periods."""
    device_id = miniaudio.ffi.new("ma_device_id *")
    miniaudio.ffi.memmove(device_id, name.encode(), len(name.encode()))
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=round(buffer_ms / PERIODS),
        callback_periods=PERIODS,
        device_id=device_id,
        backends=[miniaudio.Backend.ALSA],
    )


def _pulse(mixer: Mixer) -> None:
    while True:
        before = mixer.frames
        time.sleep(PULSE)
        if mixer.frames != before:
            os.write(sys.stdout.fileno(), b".")


def main(name: str, buffer_ms: int) -> None:
    with suppress(FileNotFoundError):  # without amixer, the speaker plays at the level that it has
        turn_up(name)
    mixer, device = Mixer(), open_device(name, buffer_ms)
    next(stream := mixer.stream())
    device.start(stream)
    threading.Thread(target=_pulse, args=(mixer,), daemon=True).start()
    ask_for_priority(PRIORITY - 2)
    for order in sys.stdin:
        places, line, effect, volume = json.loads(order)
        folders = tuple(map(Path, places))
        device.set_master_volume(volume)
        if line is not None:
            mixer.orders.append(("line", joined(folders, line)))
        if effect:
            mixer.orders.append(("effect", joined(folders, [effect])))
    os._exit(0)  # the box has gone, and closing a stuck device would never end


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
