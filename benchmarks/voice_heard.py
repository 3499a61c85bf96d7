"""Can the voice be understood? whisper-small transcribes it, and wrong characters are counted.

    uvx --from ctranslate2 --with transformers --with torch ct2-transformers-converter \\
        --model openai/whisper-small --quantization int8 \\
        --copy_files tokenizer.json preprocessor_config.json --output_dir build/whisper-small
    uv run --with faster-whisper benchmarks/voice_heard.py build/whisper-small [--show]

Every spoken entry is said once, from the shipped clips, with seeded names and numbers in its gaps.
Whisper hears 30 s at a time whatever it is given, so phrases go in shuffled batches with a pause
between them. It gets the language and no prompt. Only letters count, and figures are spelt out.
The five words and bare names have no sentence round them, and are counted apart.
"""

import argparse
import re
from random import Random

import numpy
from faster_whisper import WhisperModel

from trololo.devices.speaker import RATE
from trololo.devices.speaker.samples import joined
from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale
from trololo.fronts.voice import clips, script
from trololo.fronts.voice.numerals import numeral
from trololo.fronts.voice.phrasing import pieces, spoken_entry
from trololo.modes import catalogue
from trololo.views.game_pictures import Verdict
from trololo.views.pictures import say
from trololo.views.wording import GAP

TARGET = 0.05
HEARS = 16_000
BATCH, BETWEEN = 24 * RATE, RATE * 6 // 10
NAMES = 18
HOLDS_LINES = {"first", "second", "rule", "takes", "why"}
"""Gaps for other lines, which are heard in their own right."""


def names_in(language):
    return sorted({name for name in script.names() if name.isascii() == (language == "en")})


def phrases(language, rng):
    for key in script.box_keys(catalogue().values()):
        gaps = GAP.findall(spoken_entry(key, language))
        if key in ("voice.and", "voice.word") or HOLDS_LINES & {name for name, _ in gaps}:
            continue
        facts = {name: rng.randint(1, 6 if key == "voice.die" else 25) for name, _ in gaps}
        facts |= {name: (rng.randint(1, 8),) for name, form in gaps if form == "who"}
        facts |= {name: rng.choice(CARDS) for name, form in gaps if form == "card"}
        line = say(key, **facts)
        if re.search(r"\.(why|too|wrong)_", key):
            line = Verdict((rng.randint(1, 8),), line, rng.randint(1, 25)).aloud
        yield list(pieces(line, Locale(language, tuple(rng.sample(names_in(language), 4)))))


def letters(text, language):
    spelt = re.sub(r"\d+", lambda n: "".join(numeral(int(n[0]), language)), text)
    return re.sub(r"[\W_]", "", spelt.casefold().replace("ё", "е").replace("center", "centre"))


def distance(right, heard):
    row = list(range(len(heard) + 1))
    for at, one in enumerate(right, 1):
        above, row = row, [at]
        for place, other in enumerate(heard):
            row.append(min(above[place] + (one != other), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def batches(lines):
    text, sound = "", b""
    for cut in lines:
        more = joined([clips.FOLDER], clips.clips_of(cut)) + bytes(2 * BETWEEN)
        if sound and len(sound + more) > 2 * BATCH:
            yield text, sound
            text, sound = "", b""
        text, sound = f"{text} {''.join(cut)}", sound + more
    yield text, sound


def transcribe(model, sound, language):
    wave = numpy.frombuffer(sound, numpy.int16) / 2**15
    size = len(wave) * HEARS // RATE
    slower = numpy.fft.irfft(numpy.fft.rfft(wave)[: size // 2 + 1], size) * HEARS / RATE
    segments, _ = model.transcribe(
        slower.astype(numpy.float32), language, beam_size=1, temperature=0, without_timestamps=True
    )
    return " ".join(segment.text for segment in segments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="whisper-small's folder, converted for CTranslate2")
    parser.add_argument("--language", choices=("ru", "en"))
    parser.add_argument("--sample", type=int, default=10**6, help="so many phrases, not all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print what was said and heard")
    args = parser.parse_args()
    model, met = WhisperModel(args.model, "cpu", compute_type="int8", cpu_threads=1), True
    for language in [args.language] if args.language else ["ru", "en"]:
        rng = Random(args.seed)
        sets = {
            "phrases": list(phrases(language, rng)),
            "words": [list(pieces(say("voice.word", card=one), Locale(language))) for one in CARDS],
            "names": [[name] for name in rng.sample(names_in(language), NAMES)],
        }
        for kind, lines in sets.items():
            wrong = total = 0
            count = min(args.sample, len(lines))
            for text, sound in batches(rng.sample(lines, count)):
                heard = transcribe(model, sound, language)
                right = letters(text, language)
                errors = distance(right, letters(heard, language))
                wrong, total = wrong + errors, total + len(right)
                if args.show:
                    print(f"  said {text}\n  {errors:4} {heard}", flush=True)
            which = f"{language}, {count} of {len(lines)} {kind}"
            print(f"{which}: {wrong / total:.1%} of {total} letters wrong", flush=True)
            met &= kind != "phrases" or wrong / total <= TARGET
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
