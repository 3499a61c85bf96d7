"""What an owner can choose, and how it is read from the text of a settings file."""

from trololo.settings.complaints import Complaint
from trololo.settings.keys import FLAG, Setting, one_of, seconds, whole
from trololo.settings.reading import MAX_BYTES, parse
from trololo.settings.values import BUILT_IN, Added, PanelSettings, PinMap, Settings, declared

__all__ = [
    "BUILT_IN",
    "FLAG",
    "MAX_BYTES",
    "Added",
    "Complaint",
    "PanelSettings",
    "PinMap",
    "Setting",
    "Settings",
    "declared",
    "one_of",
    "parse",
    "seconds",
    "whole",
]
