"""The voice: it turns a cue into clips, which were rendered ahead of time.

See docs/develop/voice.md.
"""

from trololo.fronts.voice.voice import Voice

__all__ = ["Voice"]
