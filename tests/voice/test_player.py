"""The real player, through ALSA, on a card that can stick and be pulled out."""

import ctypes.util
import subprocess
import threading
import time
from array import array
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

import pytest

from trololo.box import Box
from trololo.devices.speaker import Sound, player, usb
from trololo.devices.speaker.mixer import turn_up
from trololo.devices.speaker.player import Mixer
from trololo.devices.speaker.samples import joined, samples
from trololo.fronts.voice.clips import FOLDER
from trololo_sim.rig import VirtualRig

YES = Sound((FOLDER,), ("yes",), None, 1.0)


def until(done):
    gives_up = time.monotonic() + 30
    while not done():
        assert time.monotonic() < gives_up
        time.sleep(0.02)


def test_a_newer_line_cuts_an_older_one_and_an_effect_does_not():
    mixer = Mixer()

    def take(**orders):
        mixer.orders.extend((key, bytes(array("h", one))) for key, one in orders.items())
        return list(array("h", mixer.take(2)))

    assert take(line=[1, 2, 3, 30000, 5, 6, 7, 8]) == [1, 2]
    assert take(effect=[10, 30000]) == [13, 32767]
    assert take(line=[9]) == [9, 0]
    assert take() == [0, 0]


def test_a_line_joins_clips_from_the_boxs_folder_and_an_added_modes(tmp_path):
    (tmp_path / "theirs.mp3").write_bytes((FOLDER / "no.mp3").read_bytes())
    line = joined((FOLDER, tmp_path), ("yes", "theirs"))
    assert line == samples(FOLDER, "yes") + samples(FOLDER, "no")


def test_only_a_usb_card_that_plays_is_a_speaker(tmp_path):
    def plug(*parts):
        for part in parts:
            (tmp_path / part).mkdir(parents=True)
        return usb.find_speaker(tmp_path)

    assert plug("card0/pcm0p") is None, "HDMI"
    assert plug("card1/usbid", "card1/pcm0c") is None, "a webcam"
    assert plug("card2/usbid", "card2/pcm0p") == "plughw:2,0"


def test_a_speakers_own_mixer_is_set_to_full_but_not_its_microphone(monkeypatch):
    names = ("PCM Playback Switch", "PCM Playback Volume", "Mic Playback Volume")
    names += ("Mic Capture Volume", "Sidetone Playback Switch", "Line Out Playback Volume")
    listed = "".join(f"numid={n},iface=MIXER,name='{name}'\n" for n, name in enumerate(names, 1))
    sent = []

    def amixer(command, input=b"", **_):
        assert command[:3] == ["amixer", "--device", "hw:2"]
        sent.extend(input.decode().splitlines())
        return subprocess.CompletedProcess(command, 0, listed.encode())

    monkeypatch.setattr(subprocess, "run", amixer)
    turn_up("plughw:2,0")
    assert sent == ["cset numid=1 on", "cset numid=2 100%", "cset numid=6 100%"]


def test_a_sleeping_box_does_not_look_for_a_speaker(monkeypatch):
    monkeypatch.setattr(usb, "LOOK_AGAIN", 0.001)
    looks = []
    with closing(usb.UsbSpeaker(9, lambda: looks.append(True))) as speaker:
        speaker.rest(asleep=True)
        at_most = len(looks) + 1
        time.sleep(0.05)  # the thread goes by the real clock
        assert len(looks) <= at_most
        speaker.rest(asleep=False)
        until(lambda: len(looks) > at_most)


@pytest.mark.tools
@pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="needs libasound")
def test_a_speaker_comes_sticks_recovers_and_goes(tmp_path, monkeypatch):
    from trololo_sim import sound_card

    monkeypatch.setattr(usb, "LOOK_AGAIN", 0.05)
    for name, value in sound_card.install(tmp_path).items():
        monkeypatch.setenv(name, value)
    plugged = []

    @contextmanager
    def playing():
        recording, on = sound_card.Recording(), [True]
        card = threading.Thread(target=sound_card.listen, args=(tmp_path, recording, lambda: on))
        card.start()
        try:
            yield recording
        finally:
            on.clear()
            card.join()

    # Held open, so that a card which stops reading leaves the player blocked and not dead.
    with (
        (tmp_path / sound_card.NAME).open("r+b", 0),
        closing(usb.UsbSpeaker(9, lambda: next(iter(plugged), None))) as speaker,
    ):
        assert (speaker.play(YES), speaker.health) == (False, "absent")
        plugged.append(sound_card.NAME)
        for _ in range(2):
            with playing() as recording:
                until(lambda: speaker.play(YES))
                until(lambda heard=recording.samples: samples(FOLDER, "yes") in heard)
            until(lambda: speaker.health == "faulty")
            assert not speaker.play(YES)
        plugged.clear()
        monkeypatch.setattr(usb, "TO_START", 0.05)
        until(lambda: speaker.health == "absent")


def test_the_buffer_setting_reaches_the_device(tmp_path, monkeypatch):
    (tmp_path / "settings.toml").write_text("speaker_buffer_ms = 60\n")
    opened = []

    def start_the_player(command, *_, **__):
        player.open_device(command[-2], int(command[-1]))
        raise OSError

    monkeypatch.setattr(subprocess, "Popen", start_the_player)
    monkeypatch.setattr(player.miniaudio, "PlaybackDevice", lambda **asked: opened.append(asked))
    parts = VirtualRig(Random(1), tmp_path, Random(1)).parts
    with closing(Box(replace(parts, open_speaker=lambda ms: usb.UsbSpeaker(ms, lambda: "hw:1")))):
        until(lambda: opened)
    assert opened[0]["buffersize_msec"] * opened[0]["callback_periods"] == 60
