"""What scenes know of the phones at the table. Their front keeps it true."""

from dataclasses import dataclass, field

from trololo.units import MS, SECOND
from trololo.views.pictures import Picture, Text

LEAD = 300 * MS
"""How long before its time a card goes out to the phones."""
LATE = 35 * MS
"""A phone that paints a card later than two of its frames has not shown it in time."""
PATIENCE = 1 * SECOND
"""For how long a verdict waits to hear from a phone."""


@dataclass(frozen=True)
class Invite(Picture):
    """Where phones join. `qr` is that address in rows of modules, with `#` for a dark one."""

    host: str
    code: str
    qr: tuple[str, ...]


@dataclass(frozen=True)
class Hotspot(Picture):
    """The box's own Wi-Fi. `qr` holds its name and password."""

    name: str
    password: str
    qr: tuple[str, ...]

    @property
    def panel_only(self) -> bool:
        return True


@dataclass
class Guest:
    """A phone with a seat."""

    seat: int
    paired: bool = False
    """Its owner slaps the box's own button, so no race waits for the phone."""


@dataclass
class Party:
    possible: bool = False
    """Whether a front for phones is to be attached."""
    forced: bool = False
    """Phones are on whatever the setting says."""
    invite: Invite | None = None
    """None until the server listens."""
    trouble: str = "starting"
    """Why it does not, as a key of `phones.trouble`."""
    radio: str = "no_network"
    """On the SD image, more exactly why there is no network; a key of the same."""
    hotspot: Hotspot | None = None
    wants_new_code: bool = False
    guests: dict[str, Guest] = field(default_factory=dict)
    """By the digest of their tokens."""
    present: frozenset[int] = frozenset()
    """The seats whose phones are connected."""
    claims: frozenset[int] = frozenset()
    """Seats that a new phone asks for by their owner's name. Only the box can say that it is so."""
    granted: set[int] = field(default_factory=set)
    watched: bool = False
    """Some phone or big screen is connected."""

    coming: tuple[Picture, int] | None = None
    """A picture that every screen is to show at this time."""
    painted: dict[int, int] = field(default_factory=dict)
    """When each seat's phone did show it."""
    timed_at: int = 0
    """When the panel showed the picture that `painted` is about."""
    probe: int = 0
    """Phones are asked to report once they have sent every slap from before this time."""
    past: dict[int, int] = field(default_factory=dict)
    """The last such time that each has reported."""
    doubts: dict[int, int] = field(default_factory=dict)
    """By how much the stamp of a seat's slap may be out, if a phone made it."""
    excused: set[int] = field(default_factory=set)
    """Seats whose phones the table has chosen to go on without, until they are back."""
    by_lot: set[int] = field(default_factory=set)
    """Those of them that have pressed no real button since, and so may have none to slap."""
    voids: dict[int, int] = field(default_factory=dict)
    """How many cards each seat's phone has voided by showing them late."""
    slow: set[int] = field(default_factory=set)
    """Seats whose late cards the table has agreed to count."""
    did: tuple[Text, int] | None = None
    """What somebody has just done on a phone, and until when the panel says so."""

    @property
    def seats(self) -> set[int]:
        return {guest.seat for guest in self.guests.values()}

    @property
    def slappers(self) -> set[int]:
        """The seats whose phones a race must hear from."""
        return {guest.seat for guest in self.guests.values() if not guest.paired} - self.excused

    def showed_late(self, seats: set[int], at: int) -> set[int]:
        judged = (self.slappers & seats) - self.slow
        return {seat for seat in judged if abs(self.painted.get(seat, 0) - at) > LATE}

    def lag(self, seat: int) -> int:
        """How long after the panel this seat's phone showed the picture; it may be negative."""
        return min(self.painted.get(seat, self.timed_at) - self.timed_at, PATIENCE)

    def go_on_without(self, seats: set[int]) -> None:
        self.by_lot |= seats & self.slappers
        self.excused |= seats

    def welcome_back(self, seat: int) -> None:
        self.excused.discard(seat)
        self.by_lot.discard(seat)

    def place(self, digest: str, guest: Guest) -> None:
        """A seat has one phone, so any other that had this one loses it."""
        others = {key: one for key, one in self.guests.items() if one.seat != guest.seat}
        self.slow.discard(guest.seat)
        self.guests = others | {digest: guest}
