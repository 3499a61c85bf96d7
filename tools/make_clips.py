"""Renders the clips that the words files need and lack, and deletes those that none needs.

    uv run --group voice tools/make_clips.py

It needs Debian's `lame`, and `rhvoice` and `rhvoice-russian` from non-free.
"""

import argparse
import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import wave
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jingles import TUNES, jingle
from tqdm import tqdm

from trololo.devices.speaker import RATE
from trololo.fronts.voice import script
from trololo.fronts.voice.clips import FOLDER

RUSSIAN = "aleksandr-hq"
ENGLISH = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
KBPS = 32
SPEECH_RMS, JINGLE_PEAK, PEAK = 0.16, 0.45, 0.9
ONSET, TAIL = 0.02, 0.004
"""The parts of its peak at which a clip begins and ends."""
FADE = 0.002

Take = tuple[Sequence[float], int]
"""Samples, and their rate."""


@cache
def respellings() -> dict[str, str]:
    names = {name.replace(script.STRESS, "").lower(): name for name in script.stressed_names()}
    return names | tomllib.loads(Path(__file__).with_name("pronounce.toml").read_text("utf-8"))


def respelt(phrase: str) -> str:
    said = re.sub(r"\w+", lambda word: respellings().get(word[0].lower(), word[0]), phrase)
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


def speech(phrase: str) -> Take:
    """Trimmed, so that a word starts with its frame, and as loud as every other."""
    samples, rate = (russian if re.search("[а-яё]", phrase, re.I) else english)(respelt(phrase))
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


def write(name: str, take: Take) -> None:
    samples, rate = take
    raw = ["-r", "-s", str(rate / 1000), "-m", "m", "--resample", str(RATE / 1000)]
    command = ["lame", "--quiet", *raw, "-t", "-q", "2", "--abr", str(KBPS), "-", "-"]
    data = bytes(array("h", (round(x * 32767) for x in samples)))
    mp3 = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    (FOLDER / f"{name}.mp3").write_bytes(mp3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--again", metavar="PATTERN", help="also render the phrases that match; . is all of them"
    )
    again = parser.parse_args().again
    if lacking := [tool for tool in ("lame", "RHVoice-test") if not shutil.which(tool)]:
        sys.exit(f"{' and '.join(lacking)} not found: see docs/develop/voice.md")
    wanted = script.phrases() | {name: name for name in TUNES}
    there = {path.stem: path for path in FOLDER.glob("*.mp3")}
    for name in there.keys() - wanted.keys():
        there[name].unlink()
    due = [
        name
        for name, phrase in wanted.items()
        if name not in there or (again and re.search(again, phrase, re.I))
    ]
    for name in tqdm(due, disable=None):
        write(name, effect(name) if name in TUNES else speech(wanted[name]))
    size = sum(path.stat().st_size for path in FOLDER.iterdir())
    print(f"Rendered {len(due)} of {len(wanted)} clips; all take {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
