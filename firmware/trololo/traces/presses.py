"""The presses in a trace."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from trololo.controls import Press, Release
from trololo.errors import Problem
from trololo.slap.contact import Contact
from trololo.traces.rows import Change
from trololo.units import SECOND

MOST_PRESSES = 100_000


@dataclass(order=True, slots=True)
class Slap:
    at: int
    seat: int
    bounce: int = 0


def find_slaps(changes: Iterable[Change]) -> tuple[list[Slap], dict[int, bool]]:
    """Every press in time order, and the resting state: a seat that starts closed is held."""
    rest = iter(changes)
    at, resting = next(rest)
    contacts = {seat: Contact(seat, at, closed) for seat, closed in resting.items()}
    slaps: list[Slap] = []
    latest: dict[int, Slap] = {}
    for seat, event in _events(contacts, rest, at):
        if isinstance(event, Press):
            latest[seat] = Slap(event.at, seat)
            slaps.append(latest[seat])
            if len(slaps) > MOST_PRESSES:
                raise Problem(f"more than {MOST_PRESSES:,} presses; export a shorter stretch")
        elif isinstance(event, Release) and seat in latest:
            latest[seat].bounce = event.bounce
    return sorted(slaps), resting


def _events(
    contacts: dict[int, Contact], changes: Iterator[Change], end: int
) -> Iterator[tuple[int, Press | Release | None]]:
    for at, levels in changes:
        end = at
        for seat, contact in contacts.items():
            if levels[seat] != contact.closed:
                yield seat, contact.edge(at, levels[seat])
    # The last row lasts: a button that is down then is held a while longer, and let go.
    for seat, contact in contacts.items():
        if contact.closed:
            yield seat, contact.edge(end + SECOND, False)
        yield seat, contact.advance(end + 2 * SECOND)
