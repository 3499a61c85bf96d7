"""From starting `trololo run` to its menu on the panel: as new, and with a long game to read."""

import json
import tempfile
from pathlib import Path

from benchmarks.guest import GIVEN, expect, report
from benchmarks.guest.hands import now, sleep_until
from benchmarks.guest.probe import Probe
from benchmarks.guest.process import TROLOLO, running
from benchmarks.guest.steps import data_folder
from trololo.fronts.panel.display import CHECK


def time_box(data: Path) -> int:
    probe = Probe()
    began = now()
    with running(TROLOLO, "run", "--data", data):
        sleep_until(began + CHECK)  # after which the box speaks to the panel again
        probe.catch_up()
        expect(any(probe.panel.visible()), "the menu")
        return probe.at - began


def measure() -> dict[str, object]:
    longest = max(json.loads(GIVEN.read_text()).values(), key=len)
    return {"new": time_box(Path(tempfile.mkdtemp())), "saved": time_box(data_folder(longest))}


if __name__ == "__main__":
    report(measure())
