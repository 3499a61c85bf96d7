"""What a scene asks of the world outside. The box carries these out, off the slap's path."""

from dataclasses import dataclass
from typing import Literal

from trololo.engine.moves import Move
from trololo.people.cast import Setup
from trololo.people.roster import Roster
from trololo.settings import Settings
from trololo.views.pictures import Text

News = dict[str, object]
"""A public fact, ready for JSON, with its kind under "event". Never a hidden card."""


@dataclass(frozen=True)
class SavedGame:
    """A dealt game's moves are those of a record. A paper game's are the table's entries."""

    setup: Setup
    moves: tuple[Move, ...] = ()
    undone: tuple[str, ...] = ()
    """Chance moves that an undo took back, oldest first. They are used again, not drawn anew."""
    overruled: tuple[tuple[int, tuple[Move, ...]], ...] = ()
    """Moves that a correction replaced, after the number of moves before them, for an undo."""
    seen: tuple[int, ...] = ()
    """A number of moves, and then the players who have seen what the last of those showed only
    once. Player 0 is the whole table."""
    unearned: tuple[int, ...] = ()
    """The players who were absent when they won or went out. Their wins count for nobody."""
    absent: tuple[int, ...] = ()
    """The players whom the table is going on without."""


@dataclass(frozen=True)
class KeepGame:
    game: SavedGame


@dataclass(frozen=True)
class FinishGame:
    """The `roster` has the game's win counted. They are saved together, so no cut parts them."""

    game: SavedGame
    roster: Roster


@dataclass(frozen=True)
class MendGame:
    """The saved game replays only this far, and `lost` moves came after."""

    game: SavedGame
    lost: int


@dataclass(frozen=True)
class SetGameAside:
    """The saved game will not replay. Keep its file, but offer it no more."""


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


Keeping = KeepGame | KeepRoster
"""Each holds the whole of its file."""
Writing = Keeping | FinishGame | MendGame | SetGameAside | KeepSettings | LogError | CatchUp
Request = Writing | BackUp | PowerOff | OpenWorkbench


class Store:
    """What the box has stored, as scenes know it, and what they have asked to have stored."""

    def __init__(self) -> None:
        self.saved: SavedGame | None = None
        """The game that is being played, or can be continued."""
        self.roster = Roster()
        self.fault: str | None = None
        """Why the disk refused the last thing that it was given, if it did."""
        self.has_card = False
        """Whether the box runs from the SD image, and so has a boot partition to write to."""
        self.backup_outcome: Text | None = None
        """How the last backup went."""
        self._requests: list[Request] = []
        self._busy = False

    def ask(self, request: Request) -> None:
        self._requests.append(request)

    @property
    def writing(self) -> bool:
        return self._busy or bool(self._requests)

    def take_requests(self) -> list[Request]:
        requests, self._requests = self._requests, []
        return requests

    def report(self, busy: bool, fault: str | None) -> None:
        self._busy, self.fault = busy, fault
