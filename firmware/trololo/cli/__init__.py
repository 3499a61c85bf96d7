"""The `trololo` command. Each subcommand is a module here, imported only when it is asked for."""

import gc
from collections.abc import Sequence

from trololo.cli.dispatch import dispatch

COMMANDS = {
    "run": "be the box: play on the buttons and the panel of a Raspberry Pi",
    "doctor": "test the hardware, learn its wiring, or write a report to send",
    "buttons": "print each press as it happens, to check the wiring",
    "quiet": "turn off the lamps, buzzer and panel that a killed box has left on",
    "pins": "print the pin map in use",
    "settings": "print the settings in effect",
    "judge": "rank the presses in a logic analyser's trace",
    "replay": "check game records and tell how they went",
    "print": "make a PDF of the cards and memo cards, to print and cut out",
    "clips": "render the voice's clips for spoken lines, the box's own or an added mode's",
    "roll": "roll the die",
    "monitor": "watch a box over its serial link",
}

LOADED = 100_000
"""More objects than loading the box makes. They all stay, so looking for garbage there is waste."""


def main(argv: Sequence[str] | None = None) -> int:
    usual = gc.get_threshold()
    gc.set_threshold(LOADED)
    try:
        return dispatch("trololo", __name__, COMMANDS, argv)
    finally:
        gc.set_threshold(*usual)
