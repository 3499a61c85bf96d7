"""What Мемория shows, besides the roles."""

from dataclasses import dataclass

from trololo.modes.memoria.rules import Action
from trololo.views.game_pictures import Lineup
from trololo.views.pictures import Picture, Text, in_a_row, say


@dataclass(frozen=True)
class Row(Picture):
    """A seat's row, with UNKNOWN for each card that is face down. Places count from 1."""

    seat: int
    role: str | None
    cards: str
    caption: Text
    marked: tuple[int, ...] = ()
    waiting: str | None = None
    """The second of two drawn cards, while the first is being placed."""


@dataclass(frozen=True)
class Rivals(Lineup):
    """Everybody's role, and how long each one's row is."""

    sizes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Side:
    seat: int
    size: int
    place: int


@dataclass(frozen=True)
class Trade(Picture):
    """Two face-down rows, and the places that changed cards."""

    roller: Side
    other: Side


@dataclass(frozen=True)
class DieAction(Picture):
    """`seat` has rolled `face`. With paper cards, `warn` adds what they must not look at."""

    face: int
    action: Action
    seat: int
    warn: bool = False

    @property
    def aloud(self) -> Text:
        action = self.action.name.lower()
        lines = say("voice.die", n=self.face), say(f"memoria.say.{action}", seat=self.seat)
        return in_a_row(*lines, *[say(f"memoria.action.warn.{action}")] * self.warn)
