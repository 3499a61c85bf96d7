"""Does a word sound with its frame, does the beat keep to its grid, and do the lamps suffer?

    python benchmarks/voice_timing.py words [--words 1000]
    python benchmarks/voice_timing.py lamps [--presses 3000]

The box runs on the real clock with fake pins, and its real player feeds `sound_card`, which another
process reads. It needs Linux and libasound, and real-time priority for steady figures.
"""

import argparse
import itertools
import multiprocessing
import os
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import quantiles

from trololo.box import Box
from trololo.controls import Key, Press
from trololo.devices.clock import RealClock
from trololo.devices.priority import PRIORITY, ask_for_priority
from trololo.devices.speaker import NoSpeaker
from trololo.devices.speaker.samples import joined
from trololo.devices.speaker.usb import UsbSpeaker
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo.modes.trololo.scene import word_time
from trololo.stage.questions import Answer
from trololo.units import MS, SECOND, US
from trololo.views.pictures import Page, say
from trololo_sim import sound_card
from trololo_sim.rig import Rig

PACE = 0.5
OPENING = 4800
"""The bytes of a clip that are looked for in the stream: a tenth of a second."""
BLOCK = 250
"""Presses with the voice, then as many without, and so on, so that both meet the same load."""


def _listen(folder, priority, stop, results):
    ask_for_priority(priority)
    recording = sound_card.Recording()
    sound_card.listen(folder, recording, lambda: not stop.value)
    results.put(recording)


@contextmanager
def a_box(voice, card_priority):
    """Yields the rig, the box, and a list that holds the recording afterwards."""
    with tempfile.TemporaryDirectory() as scratch, closing(RealClock()) as clock:
        folder, heard = Path(scratch), []
        (folder / "settings.toml").write_text(f"pace = {PACE}\nvolume = 10\n")
        os.environ |= sound_card.install(folder)
        spawn = multiprocessing.get_context("spawn")
        stop, results = spawn.RawValue("b"), spawn.Queue()
        card = spawn.Process(
            target=_listen, args=(folder, card_priority, stop, results), daemon=True
        )
        card.start()
        rig = Rig(clock, Random(1), folder)
        speaker = (lambda ms: UsbSpeaker(ms, lambda: sound_card.NAME)) if voice else NoSpeaker
        with closing(Box(replace(rig.parts, open_speaker=speaker))) as box:
            gives_up = time.monotonic() + 60
            while voice and box.voice.speaker.health != "ready":
                if time.monotonic() > gives_up:
                    raise SystemExit("the player did not start; is libasound installed?")
                time.sleep(0.1)
            ask_for_priority()
            yield rig, box, heard
        stop.value = 1
        heard.append(results.get())
        card.join()


def spread(values):
    cuts = quantiles(values, n=100, method="inclusive")
    return f"p50 {cuts[49] / MS:.3f} ms, p99 {cuts[98] / MS:.3f} ms, max {max(values) / MS:.3f} ms"


def words(count):
    cards, sounds = [], []
    with a_box(True, PRIORITY + 2) as (_, box, heard):  # a real card is never late
        stage = box.stage

        def note(news):
            if news["event"] == "card":
                cards.append((news["at_us"] * US, news["word"]))
                # No deck is so thick, and no table so patient.
                stage.game.game.table.correct(stage.game.game.turn, 10)
                box.feed(Press(Key.RIGHT, box.clock.now(), remote=True))

        box.listeners.append(note)
        box.voice.listeners.append(sounds.append)
        setup = checked_setup(stage, 2, "paper", (1, 2, 3), None, (), 2)
        box.launch(lambda stage: play_new(stage, setup))
        while len(cards) <= count:
            box.step()
            if isinstance(stage.panel.picture, Page) and stage.questions.open:
                box.answer(Answer(stage.questions.open[0].id, None, "next"))
                box.clock.post(lambda: None)
            if box.error:
                raise box.error
    (recording,), at, delays = heard, 0, []
    said = [sound for sound in sounds if sound.text][-len(cards) :]
    for (shown, _), sound in zip(cards[:count], said, strict=False):
        while recording.time_of(at) < shown:
            at += 2 * sound_card.STEP
        opening = joined(sound.folders, sound.line)[:OPENING]
        found = recording.samples.find(opening, at, at + 20 * OPENING)
        delays.append(recording.time_of(found) - shown if found >= 0 else SECOND)
    grid = itertools.accumulate((word_time(PACE, word) for _, word in cards), initial=cards[0][0])
    off = [abs(shown - place) for (shown, _), place in zip(cards[:count], grid, strict=False)]
    print(f"{count} words, {delays.count(SECOND)} not heard. Frame to sound: {spread(delays)}")
    print(f"Frame from its place on the grid: {spread(off)}; the last word {off[-1] / MS:.1f} ms")


def lamp_delays(voice, count):
    """Each press lights its lamp and starts a word, which is far more talk than any game has."""
    delays, closed_at = [], {}

    async def scene(stage):
        for card in itertools.cycle("TZDPU"):
            await stage.wait(lambda: stage.buttons.slaps)
            stage.panel.light([stage.buttons.slaps.popleft().button])
            stage.buttons.inbox.clear()
            stage.speak(say("voice.word", card=card))

    with a_box(voice, PRIORITY - 1) as (rig, box, _):  # a real card takes no core from the loop

        def hands():
            ask_for_priority(PRIORITY + 1)
            for seat in itertools.islice(itertools.cycle(range(8)), count):
                time.sleep(0.012)
                closed_at[rig.pins.lamps[seat]] = now = box.clock.now()
                rig.chip.edge(rig.pins.seats[seat], True, now)
                time.sleep(0.012)
                rig.chip.edge(rig.pins.seats[seat], False, box.clock.now())
            box.stop()

        def watch(line, level, _):
            if level and line in closed_at:
                delays.append(box.clock.now() - closed_at.pop(line))

        rig.chip.watchers.append(watch)
        box.launch(scene)
        box.call_at(box.clock.now() + SECOND, threading.Thread(target=hands).start)
        while box.running:
            box.step()
    return delays


def lamps(count):
    delays = {True: [], False: []}
    for voice in (True, False) * (count // BLOCK):
        delays[voice] += lamp_delays(voice, BLOCK)
    for voice, label in ((False, "no speaker"), (True, "speaking")):
        print(f"Contact to lamp, {label}, {len(delays[voice])} presses: {spread(delays[voice])}")
    loud, silent = (quantiles(delays[voice], n=100)[98] for voice in (True, False))
    print(f"The voice moves p99 by {loud / silent - 1:+.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("words", "lamps"))
    parser.add_argument("--words", type=int, default=1000)
    parser.add_argument("--presses", type=int, default=3000)
    args = parser.parse_args()
    words(args.words) if args.part == "words" else lamps(args.presses)
