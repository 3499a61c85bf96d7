"""The whole box, drawing a new picture as soon as the last is on the panel.

It prints what `trololo buttons --json` prints. No game draws this much: both the renderer and
the panel's thread compete with the presses for the interpreter all the time.
"""

import itertools
import json
import signal
import tempfile
from pathlib import Path

from trololo.box import Box, Parts
from trololo.box.garbage import collecting_between_frames
from trololo.devices.priority import ask_for_priority
from trololo.fronts.panel.screen import render
from trololo.modes.trololo.screens import DealtCard
from trololo.stage.stage import Stage
from trololo.stage.store import News
from trololo.views.game_pictures import Verdict
from trololo.views.pictures import say


async def draw_for_ever(stage: Stage) -> None:
    for count in itertools.count():
        seat = count % 7 + 1
        card = DealtCard("TZDPU"[count % 5], "TZDPU"[count % 3], seat)
        render.cache_clear()
        stage.show(card if count % 2 else Verdict((seat,), say("trololo.why_last"), count % 50))
        await stage.shown()
        if count == 0:
            print(json.dumps({"ready": True}), flush=True)


def tell(news: News) -> None:
    if news["event"] == "press":
        print(json.dumps({"seat": news["seat"], "at_us": news["at_us"]}), flush=True)


def main() -> None:
    data = Path(tempfile.mkdtemp())
    box = Box(Parts.of_a_pi(data, data / "settings.toml"))
    box.listeners.append(tell)
    box.launch(draw_for_ever)
    signal.signal(signal.SIGTERM, lambda *_: box.stop())
    ask_for_priority()
    with collecting_between_frames(box):
        box.run()
    if box.error:
        raise box.error


if __name__ == "__main__":
    main()
