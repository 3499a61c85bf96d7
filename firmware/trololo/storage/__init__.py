"""The data folder: the game in play, the scoreboard, the people, old records and the error log."""

from trololo.storage.folder import Loaded, Storage

__all__ = ["Loaded", "Storage"]
