"""A game night, as the key `night` in the people's file. See docs/develop/storage.md."""

from dataclasses import asdict
from typing import Any, get_args

from trololo.controls import MAX_SEATS, PersonId
from trololo.people.cast import Way
from trololo.people.night import Guest, Night, Round
from trololo.storage.lines import Keys, Unreadable, number


def encode(night: Night) -> Keys:
    return asdict(night)


def decode(keys: Any) -> Night:
    """Raises Unreadable."""
    try:
        night = Night(
            way=keys["way"],
            minutes=number(keys["minutes"], 1),
            guests=tuple(map(_guest, keys["guests"])),
            played=tuple(map(_round, keys["played"])),
            next=None if keys["next"] is None else _round(keys["next"]),
            dog=_person(keys["dog"]),
            over=keys["over"] is True,
        )
    except (TypeError, ValueError, KeyError) as error:
        raise Unreadable("the night has a part missing or of the wrong shape") from error
    uneven = any(len(game.players) != len(game.places) for game in night.played)
    twice = len({one.id for one in night.guests}) < len(night.guests)
    if night.way not in get_args(Way) or uneven or twice:
        raise Unreadable("the night's parts do not agree")
    return night


def _person(value: object) -> PersonId:
    return PersonId(number(value, -MAX_SEATS))


def _guest(keys: Keys) -> Guest:
    return Guest(
        _person(keys["id"]),
        keys["here"] is True,
        number(keys["points"], 0),
        number(keys["sat_out"], 0),
        tuple((str(feat), number(n, -(2**63))) for feat, n in keys["feats"]),
        keys.get("declined") is True,
        keys.get("asleep") is True,
    )


def _round(keys: Keys) -> Round:
    return Round(
        number(keys["mode"], 1),
        number(keys["factor"], 1),
        tuple(map(_person, keys["players"])),
        tuple((_person(one), _person(other)) for one, other in keys["backing"]),
        tuple(number(place, 0, MAX_SEATS) for place in keys["places"]),
        tuple((_person(one), number(gain, 0)) for one, gain in keys["gains"]),
        number(keys["seconds"], 0),
    )
