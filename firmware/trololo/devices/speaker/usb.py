"""A USB speaker, which may come and go.

A process of its own plays, so that a driver that hangs or crashes takes nothing with it. A thread
looks for a speaker, starts that process, and kills it when its pulse stops.
"""

import contextlib
import json
import logging
import os
import select
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from trololo.devices.priority import ask_for_priority
from trololo.devices.speaker import Health, Sound

log = logging.getLogger("trololo")

CARDS = Path("/proc/asound")
LOOK_AGAIN = 2.0
LONGEST_WAIT = 30.0
"""Starting a player is a second's work for a Pi, so one that keeps failing is tried less often."""
TO_START, TO_PULSE = 15.0, 1.0


def find_speaker(cards: Path = CARDS) -> str | None:
    """The ALSA name of the first USB sound card that can play; a webcam only records."""
    for usb in sorted(cards.glob("card[0-9]*/usbid")):
        for stream in sorted(usb.parent.glob("pcm[0-9]*p")):
            return f"plughw:{usb.parent.name.removeprefix('card')},{stream.name[3:-1]}"
    return None


class UsbSpeaker:
    def __init__(self, buffer_ms: int, find: Callable[[], str | None] = find_speaker) -> None:
        self.health: Health = "absent"
        self._buffer_ms, self._find = buffer_ms, find
        self._player: subprocess.Popen[bytes] | None = None
        self._closed, self._awake = threading.Event(), threading.Event()
        self._awake.set()
        # The loop never waits for it, and so never writes to a pipe that is being closed.
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._keep_playing, name="speaker", daemon=True)
        self._thread.start()

    def play(self, sound: Sound) -> bool:
        if self.health != "ready" or not self._lock.acquire(blocking=False):
            return False
        try:
            order = json.dumps([sound.folders, sound.line, sound.effect, sound.volume], default=str)
            pipe = self._player and self._player.stdin
            return bool(pipe and os.write(pipe.fileno(), f"{order}\n".encode()))
        except OSError:
            return False
        finally:
            self._lock.release()

    def rest(self, asleep: bool) -> None:
        if asleep == self._awake.is_set():
            (self._awake.clear if asleep else self._awake.set)()

    def close(self) -> None:
        self._closed.set()
        self._awake.set()
        with self._lock:
            if self._player:
                self._player.kill()
        self._thread.join(TO_PULSE)

    def _keep_playing(self) -> None:
        # Were it put aside while it held the interpreter's lock, the loop would wait with it.
        ask_for_priority()
        wait = LOOK_AGAIN
        while not self._closed.is_set():
            name, played = None, False
            with contextlib.suppress(OSError):
                name = self._find()
                played = bool(name and self._run_player(name))
            if name and self.health != "faulty" and not self._closed.is_set():
                log.warning("the speaker %s does not play; the buzzer takes over", name)
            self.health = "faulty" if name else "absent"
            wait = min(1.5 * wait, LONGEST_WAIT) if name and not played else LOOK_AGAIN
            self._closed.wait(wait)
            self._awake.wait()

    def _run_player(self, name: str) -> bool:
        """Until it fails. True if it ever played."""
        command = [sys.executable, "-P", "-m", "trololo.devices.speaker.player", name]
        command.append(str(self._buffer_ms))
        pipe, played = subprocess.PIPE, False
        with subprocess.Popen(
            command, 0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        ) as run:
            assert run.stdin
            assert run.stdout
            try:
                os.set_blocking(run.stdin.fileno(), False)
                with self._lock:
                    self._player = run
                while not self._closed.is_set():
                    beat, _, _ = select.select(
                        [run.stdout], [], [], TO_PULSE if played else TO_START
                    )
                    if not (beat and run.stdout.read(64)):
                        break
                    self.health, played = "ready", True
            finally:
                with self._lock:
                    self._player = None
                run.kill()
        return played
