"""A logic analyser's CSV export, run through the box's own press logic."""

from trololo.traces.presses import Slap, find_slaps
from trololo.traces.rows import Trace

__all__ = ["Slap", "Trace", "find_slaps"]
