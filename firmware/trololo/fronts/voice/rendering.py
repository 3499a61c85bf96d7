"""Makes one clip: RHVoice speaks Russian, Piper speaks English, and LAME encodes the result.

Only `trololo clips` imports this. A box plays clips that were rendered ahead of time.
"""

import json
import math
import os
import re
import subprocess
import tempfile
import tomllib
import wave
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from trololo.devices.speaker import RATE
from trololo.errors import Problem
from trololo.fronts.voice import script
from trololo.fronts.voice.jingles import TUNES, jingle

RUSSIAN = "aleksandr-hq"
ENGLISH = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
KBPS = 32
SPEECH_RMS, JINGLE_PEAK, PEAK = 0.16, 0.45, 0.9
ONSET, TAIL = 0.02, 0.004
"""The parts of its peak at which a clip begins and ends."""
FADE = 0.002

Take = tuple[Sequence[float], int]
"""Samples, and their rate."""


def respellings(package: Path) -> dict[str, str]:
    """What the engines are given in place of a word: the box's list, and then this package's."""
    found = {name.replace(script.STRESS, "").lower(): name for name in script.stressed_names()}
    for folder in (Path(__file__).parent, package):
        for path in folder.glob("pronounce.toml"):
            try:
                listed = tomllib.loads(path.read_text("utf-8-sig"))
            except ValueError as error:
                raise Problem(f"{path} is not TOML in UTF-8: {error}") from None
            found |= {word.lower(): str(said) for word, said in listed.items()}
    return found


def respelt(phrase: str, spellings: Mapping[str, str]) -> str:
    said = re.sub(r"\w+", lambda word: spellings.get(word[0].lower(), word[0]), phrase)
    said = re.sub('[«»“”"]', "", said) + "." * phrase[-1].isalnum()
    return re.sub(r" \]\]([.,:!?]+)", r"\1 ]]", said)  # after ]], Piper would say "exclamation"


def russian(text: str) -> Take:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "RHVoice.conf").write_text(f"stress_marker={script.STRESS}\n")
        command = ["RHVoice-test", "-p", RUSSIAN, "-q", "max", "-o", f"{folder}/take.wav"]
        settings = os.environ | {"RHVOICE_CONFIG_PATH": folder}
        subprocess.run(command, input=text.encode(), env=settings, check=True)
        with wave.open(f"{folder}/take.wav") as take:
            return array("h", take.readframes(take.getnframes())), take.getframerate()


@cache
def piper() -> Any:
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession, SessionOptions
    from piper import PiperConfig, PiperVoice

    repository, model = ENGLISH
    config = json.loads(Path(hf_hub_download(repository, f"{model}.json")).read_bytes())
    options = SessionOptions()
    options.intra_op_num_threads = 1  # more only spin, on clips as short as these
    session = InferenceSession(hf_hub_download(repository, model), options)
    return PiperVoice(session=session, config=PiperConfig.from_dict(config))


def english(text: str) -> Take:
    """With no noise, so that the same words give the same clip."""
    from piper import SynthesisConfig

    steady = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0, length_scale=1.05)
    sentences = list(piper().synthesize(text, steady))
    rate = sentences[0].sample_rate
    breath = [0.0] * (rate // 5)
    return [x for one in sentences for x in (*one.audio_float_array.tolist(), *breath)], rate


def speech(phrase: str, spellings: Mapping[str, str]) -> Take:
    """Trimmed, so that a word starts with its frame, and as loud as every other."""
    engine = russian if re.search("[а-яё]", phrase, re.I) else english
    samples, rate = engine(respelt(phrase, spellings))
    peak = max(map(abs, samples))
    first = next(at for at, x in enumerate(samples) if abs(x) > ONSET * peak)
    last = next(at for at in reversed(range(len(samples))) if abs(samples[at]) > TAIL * peak)
    fade = int(FADE * rate)
    cut = samples[max(0, first - fade) : last]
    gain = min(SPEECH_RMS / math.sqrt(sum(x * x for x in cut) / len(cut)), PEAK / peak)
    return [x * gain * min(1, at / fade, (len(cut) - at) / fade) for at, x in enumerate(cut)], rate


def effect(name: str) -> Take:
    samples = jingle(name)
    peak = max(map(abs, samples)) or 1
    return [x * JINGLE_PEAK / peak for x in samples], RATE


def render(name: str, phrase: str, spellings: Mapping[str, str]) -> bytes:
    """The MP3 of a jingle or a phrase."""
    samples, rate = effect(name) if name in TUNES else speech(phrase, spellings)
    raw = ["-r", "-s", str(rate / 1000), "-m", "m", "--resample", str(RATE / 1000)]
    command = ["lame", "--quiet", *raw, "-t", "-q", "2", "--abr", str(KBPS), "-", "-"]
    data = bytes(array("h", (round(x * 32767) for x in samples)))
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout
