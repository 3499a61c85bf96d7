"""How a web page gets the speaker's sounds: as addresses under ROUTE, which give WAV files."""

from trololo.devices.speaker import Sound
from trololo.fronts.voice import clips

ROUTE = "/clips/"
MOST_CLIPS = 100


def for_a_page(sound: Sound) -> dict[str, object]:
    """An empty `line` ends the one that is playing, and None leaves it be."""
    line = None if sound.line is None else ROUTE + "-".join(sound.line) if sound.line else ""
    effect = sound.effect and ROUTE + sound.effect
    return {"line": line, "effect": effect, "volume": sound.volume, "text": sound.text}


def wav_of(address: str) -> bytes | None:
    """For what follows ROUTE; None unless it names clips of ours. Too slow for the loop."""
    from trololo.devices.speaker.samples import as_wav, joined  # a box alone needs no decoder

    names = address.split("-")
    if len(names) > MOST_CLIPS or not clips.shipped().issuperset(names):
        return None
    return as_wav(joined(clips.FOLDER, names))
