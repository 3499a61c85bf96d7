"""What is on the panel, and which lamps are lit."""

from collections.abc import Callable, Iterable

from trololo.stage.buttons import Buttons
from trololo.units import MS
from trololo.views.pictures import Blank, Picture

FLASH = 100 * MS


class Panel:
    def __init__(self, buttons: Buttons) -> None:
        self.picture: Picture = Blank()
        self.shown_at: int | None = None
        """When the picture reached the panel; None until it has."""
        self.missing = False
        self.frame_time: int | None = None
        """How long a whole frame holds the wire."""
        self.key: int | None = None
        """The seat's button that must be held for the picture to show."""
        self.flashed: Callable[[], None] = lambda: None
        """Told at once, so that a slap's lamp need not wait while its verdict is worked out."""
        self._buttons = buttons
        self._lamps: frozenset[int] = frozenset()
        self._flashes: dict[int, int] = {}

    def show(self, picture: Picture, lamps: Iterable[int] = (), key: int | None = None) -> None:
        if picture != self.picture:
            self.picture, self.shown_at = picture, None
        self.key = key
        self.light(lamps)

    @property
    def visible(self) -> Picture:
        """The picture, unless its key has been let go."""
        return self.picture if self.key is None or self._buttons.holds(self.key) else Blank()

    def light(self, lamps: Iterable[int]) -> None:
        self._lamps = frozenset(lamps)

    def flash(self, seat: int, now: int) -> None:
        """Light a lamp for long enough to be seen, whatever is shown next."""
        self._flashes[seat] = now + FLASH
        self.flashed()

    def pass_time(self, now: int) -> None:
        if self._flashes:
            self._flashes = {seat: end for seat, end in self._flashes.items() if end > now}

    @property
    def deadline(self) -> int | None:
        return min(self._flashes.values(), default=None)

    @property
    def lamps(self) -> frozenset[int]:
        return self._lamps.union(self._flashes)
