"""Fails unless each wheel named as an argument is installed, and has a mode that loads.

The installer and the image's build run this with the box's own Python.
"""

import sys
from importlib.metadata import distribution
from pathlib import Path

for wheel in sys.argv[1:]:
    name = Path(wheel).name.partition("-")[0]
    entries = distribution(name).entry_points.select(group="trololo.modes")
    if not entries:
        sys.exit(f"{name} is not a mode: it has no entry point in the group trololo.modes")
    for entry in entries:
        entry.load()
