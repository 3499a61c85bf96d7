"""The box's own jingles and effects, as notes struck on something like a small marimba."""

import math

from trololo.devices.speaker import RATE
from trololo.fronts.voice.clips import PAUSE

Note = tuple[float, int, float]
"""When it is struck, its MIDI number, and how long it rings, in seconds."""

TUNES: dict[str, tuple[Note, ...]] = {
    "tick": ((0, 88, 0.04),),
    "card": ((0, 74, 0.09), (0, 86, 0.05)),
    "yes": ((0, 74, 0.12), (0.08, 81, 0.2)),
    "callback": ((0, 83, 0.25), (0.2, 76, 0.12), (0.3, 78, 0.25)),
    "no": ((0, 62, 0.16), (0, 63, 0.16), (0.12, 55, 0.24), (0.12, 56, 0.24)),
    "alert": ((0, 79, 0.1), (0.1, 85, 0.1), (0.2, 79, 0.18)),
    "fanfare": (
        *((0, 69, 0.15), (0.09, 76, 0.15), (0.18, 73, 0.15), (0.27, 78, 0.2)),
        *((0.45, 75, 0.12), (0.54, 80, 0.12), (0.66, 81, 0.5), (0.66, 73, 0.5), (0.66, 64, 0.5)),
    ),
    PAUSE: (),
}
SILENCE = 0.1
ATTACK = 0.002
OVERTONES = ((1, 1.0), (4, 0.25))


def jingle(name: str) -> list[float]:
    notes = TUNES[name]
    seconds = max((at + rings for at, _, rings in notes), default=SILENCE)
    wave = [0.0] * (round(seconds * RATE) + 1)
    for at, number, rings in notes:
        turn = math.tau * 440 * 2 ** ((number - 69) / 12)
        for sample in range(int(rings * RATE)):
            time = sample / RATE
            level = min(time / ATTACK, 1) * (1 - time / rings) ** 2
            tone = sum(part * math.sin(times * turn * time) for times, part in OVERTONES)
            wave[int(at * RATE) + sample] += level * tone
    return wave
