"""What a scene asks of the world outside. The box carries these out, off the slap's path."""

from dataclasses import dataclass
from typing import Literal

from trololo.people.roster import Roster
from trololo.play.saved import SavedGame, Scoreboard
from trololo.settings import Settings

News = dict[str, object]
"""A public fact, ready for JSON, with its kind under "event". Never a hidden card."""


@dataclass(frozen=True)
class KeepGame:
    game: SavedGame


@dataclass(frozen=True)
class FinishGame:
    """`scores` count the game. They come with it, so that no cut can part the two."""

    game: SavedGame
    scores: Scoreboard


@dataclass(frozen=True)
class MendGame:
    """The saved game replays only this far, and `lost` moves came after."""

    game: SavedGame
    lost: int


@dataclass(frozen=True)
class SetGameAside:
    """The saved game will not replay. Keep its file, but offer it no more."""


@dataclass(frozen=True)
class KeepScores:
    scores: Scoreboard


@dataclass(frozen=True)
class KeepRoster:
    roster: Roster


@dataclass(frozen=True)
class KeepSettings:
    before: Settings
    after: Settings


@dataclass(frozen=True)
class LogError:
    text: str


@dataclass(frozen=True)
class CatchUp:
    """Write whatever the disk still lacks."""


@dataclass(frozen=True)
class PowerOff:
    """The box answers by putting on another scene: a good-bye, or the menu with a notice."""


@dataclass(frozen=True)
class BackUp:
    """Copy the data folder to the SD image's boot partition."""


@dataclass(frozen=True)
class OpenWorkbench:
    """The box answers by putting on that job's own scene, and then the main menu."""

    job: Literal["self_test", "set_up", "timing"]


Errand = BackUp
Keeping = KeepGame | KeepScores | KeepRoster
"""Each holds the whole of its file."""
Writing = Keeping | FinishGame | MendGame | SetGameAside | KeepSettings | LogError | CatchUp
Request = Writing | Errand | PowerOff | OpenWorkbench
