"""Turns a USB speaker's own mixer up, as some start low or muted. The box has its own volume."""

import re
import subprocess

CONTROL = re.compile(r"^numid=(\d+),iface=MIXER,name='(.*)Playback (Volume|Switch)", re.MULTILINE)
INPUT = re.compile(r"\b(Mic|Sidetone|Line(?! Out)|Aux|CD|Loopback)", re.IGNORECASE)
"""Such a control plays an input through the speaker, and a microphone would howl."""
FULL = {"Volume": "100%", "Switch": "on"}


def turn_up(device: str) -> None:
    """Takes an ALSA name such as plughw:1,0. A card with no mixer is left as it is."""
    amixer = ["amixer", "--device", device.removeprefix("plug").partition(",")[0]]
    controls = subprocess.run([*amixer, "controls"], capture_output=True).stdout
    orders = "".join(
        f"cset numid={number} {FULL[kind]}\n"
        for number, name, kind in CONTROL.findall(controls.decode(errors="replace"))
        if not INPUT.search(name)
    )
    subprocess.run([*amixer, "--stdin"], input=orders.encode(), capture_output=True)
