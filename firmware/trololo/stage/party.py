"""What scenes know of the phones at the table. The phones' front keeps it true."""

from dataclasses import dataclass, field

from trololo.controls import PersonId
from trololo.units import SECOND
from trololo.views.pictures import Hotspot, Invite, Picture, Text

TOLD_FOR = 2 * SECOND
"""How long the panel's bottom line says what somebody did on a phone."""


@dataclass
class Timing:
    """What a race needs to know of the phones' clocks and screens, by seat."""

    coming: tuple[Picture, int] | None = None
    """A picture that every screen is to show at this time."""
    shown_at: int = 0
    """When the panel showed the last such picture."""
    painted: dict[int, int] = field(default_factory=dict)
    """When each phone showed it."""
    probe: int = 0
    """Phones are asked to report once they have sent every slap from before this time."""
    past: dict[int, int] = field(default_factory=dict)
    """The last such time that each phone has reported."""
    doubts: dict[int, int] = field(default_factory=dict)
    """By how much the stamp of a seat's slap may be wrong, if a phone made it."""


@dataclass
class Party:
    possible: bool = False
    """Whether a front for phones is attached."""
    forced: bool = False
    """Phones are on whatever the setting says."""
    invite: Invite | None = None
    """None until the server listens."""
    trouble: str = "starting"
    """Why it does not listen, as a key of `phones.trouble`."""
    radio: str = "no_network"
    """On the SD image, more exactly why there is no network; a key of the same."""
    hotspot: Hotspot | None = None
    wants_new_code: bool = False
    watched: bool = False
    """Some phone or big screen is connected."""

    connected: tuple[PersonId, ...] = ()
    """Those whose phones are connected, in the order that they came."""
    host: PersonId | None = None
    by_phone: dict[PersonId, bool] = field(default_factory=dict)
    """Whether each person last played on their phone or on a button, since the box started."""
    silent: set[PersonId] = field(default_factory=set)
    """Those whose phones did not answer a race in time, and have said nothing since."""
    reading: set[PersonId] = field(default_factory=set)
    """Those who have the rules open on their phones."""
    timing: Timing = field(default_factory=Timing)
    caption: tuple[Text, int] | None = None
    """What somebody has just done on a phone, and until when the panel says so."""

    def hears(self, person: PersonId) -> bool:
        """Whether this person's phone is connected and answering."""
        return person in self.connected and person not in self.silent
