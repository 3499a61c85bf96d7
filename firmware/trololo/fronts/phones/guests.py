"""Who has which seat, and the join code: both outlive a power cut, in `phones.json`."""

import contextlib
import json
import logging
import re
import secrets
import time
from pathlib import Path
from typing import get_args

from trololo.controls import MAX_SEATS
from trololo.devices import disk
from trololo.fronts.panel.screen import Locale
from trololo.fronts.phones.terms import CODE_LENGTH, CODE_LETTERS
from trololo.people import changes as people
from trololo.settings.values import Language
from trololo.stage.party import Guest
from trololo.stage.stage import Stage
from trololo.views.pictures import say
from trololo.views.wording import words

log = logging.getLogger("trololo")

FORMAT = "trololo-phones 1"
SEATS = range(1, MAX_SEATS + 1)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def seat_to_claim(stage: Stage, name: str) -> int | None:
    """This person's seat in the game that is on, or their lost phone's in the saved one."""
    party, saved = stage.party, stage.shelf.saved
    kept = party.seats.intersection(saved.setup.seats if saved else ())
    seats = set(stage.game.people if stage.game else kept) - party.present - party.claims
    return min(seats & _named(stage, name), default=None) if name else None


def seat_for(stage: Stage, name: str) -> int:
    """Sit this person down, or raise BadName.

    Never in the game that is on, whose cards are somebody's. A name is no claim to a saved game's
    cards either, so those seats go last, and before them the seats of absent phones.
    """
    party, saved, taken = stage.party, stage.shelf.saved, _taken(stage)
    if not name:  # all that the server leaves of one made of emoji
        raise people.BadName("the panel draws only Latin and Cyrillic letters", "letters")
    own = _named(stage, name)
    if own & (taken | party.claims):
        raise people.BadName("somebody of that name is at the table", "at_table")
    if not own and name.casefold() in _stand_ins():
        raise people.BadName("the box calls a seat so", "taken", name=name)
    if taken.issuperset(SEATS):
        raise people.BadName("every seat is taken", "no_seat")

    def reluctance(seat: int) -> tuple[bool, ...]:
        dealt_in = saved is not None and saved.setup.way == "deals" and seat in saved.setup.seats
        named, has_button = people.name_at(stage, seat), seat <= len(stage.settings.pins.seats)
        return dealt_in, seat not in own, seat in party.seats, bool(named), has_button

    seat = min(sorted(set(SEATS) - taken), key=reluctance)
    people.name_seat(stage, seat, name)
    return seat


def names_to_pick(stage: Stage) -> list[str]:
    seated = {people.name_at(stage, seat) for seat in _taken(stage)}
    return [name for name in people.known(stage) if name not in seated]


def _named(stage: Stage, name: str) -> set[int]:
    return {seat for seat in SEATS if people.name_at(stage, seat).casefold() == name.casefold()}


def _stand_ins() -> set[str]:
    """What the box calls bots and unnamed seats, in any language."""
    texts = [say(key, seat=seat) for key in ("common.bot", "common.player") for seat in SEATS]
    return {words(text, Locale(one)).casefold() for text in texts for one in get_args(Language)}


def _taken(stage: Stage) -> frozenset[int]:
    return stage.party.present.union(stage.game.setup.seats if stage.game else stage.bots)


def load(path: Path) -> tuple[str, int, dict[str, Guest]]:
    """The code, when it was last in use, and the phones. A damaged file costs only a new scan."""
    with contextlib.suppress(
        OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError
    ):
        kept = json.loads(path.read_bytes())
        guests = {
            key: Guest(one["seat"], bool(one["paired"])) for key, one in kept["phones"].items()
        }
        seats = [guest.seat for guest in guests.values()]
        if (
            kept["format"] == FORMAT
            and re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", kept["code"])
            and all(
                type(seat) is int and seat in SEATS and seats.count(seat) == 1 for seat in seats
            )
        ):
            return kept["code"], used if type(used := kept.get("used")) is int else 0, guests
    return new_code(), round(time.time()), {}


def save(path: Path, code: str, used: int, guests: dict[str, Guest]) -> None:
    phones = {key: {"seat": one.seat, "paired": one.paired} for key, one in guests.items()}
    kept = {"format": FORMAT, "code": code, "used": used, "phones": phones}
    try:
        disk.replace(path, json.dumps(kept).encode())
    except OSError as error:
        log.warning("%s: %s; after a restart, phones must join again", path, error.strerror)
