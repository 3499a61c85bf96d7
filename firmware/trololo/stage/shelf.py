"""What the box has stored, as scenes know it, and what they have asked to have stored."""

from typing import TYPE_CHECKING, Any

from trololo.people.roster import Roster
from trololo.play.saved import SavedGame, Scoreboard
from trololo.stage.requests import KeepScores, Request
from trololo.views.pictures import Text

if TYPE_CHECKING:
    from trololo.play.scene import GameScene


class Shelf:
    def __init__(self) -> None:
        self.saved: SavedGame | None = None
        """The game that is being played, or can be continued."""
        self.paused: GameScene[Any] | None = None
        """That game as Quit left it, which knows what has been told already."""
        self.scores = Scoreboard()
        self.roster = Roster()
        self.fault: str | None = None
        """Why the disk refused the last thing that it was given, if it did."""
        self.has_card = False
        """Whether the box runs from the SD image, and so has a boot partition to write to."""
        self.errand_done: Text | None = None
        """How the last errand to the card went."""
        self._requests: list[Request] = []
        self._busy = False

    def ask(self, request: Request) -> None:
        self._requests.append(request)

    def keep_scores(self, scores: Scoreboard) -> None:
        if scores != self.scores:
            self.scores = scores
            self.ask(KeepScores(scores))

    @property
    def writing(self) -> bool:
        return self._busy or bool(self._requests)

    def take_requests(self) -> list[Request]:
        requests, self._requests = self._requests, []
        return requests

    def report(self, busy: bool, fault: str | None) -> None:
        self._busy, self.fault = busy, fault
