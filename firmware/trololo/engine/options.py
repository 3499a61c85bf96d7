"""What an owner may set where their deck or memo cards differ from our rulings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from itertools import combinations
from typing import Protocol, Self, TypeVar, cast

from trololo.engine.cards import CARDS
from trololo.engine.moves import quoted
from trololo.errors import Problem

COPIES = (10, 12, 14)
VERSION = 2
_SINCE = {"short": 2}
"""The version of a record that first had an option. In earlier ones its key means nothing."""


T = TypeVar("T", covariant=True)


class Declared(Protocol[T]):
    """A mode's declaration of one of its own options."""

    @property
    def key(self) -> str: ...

    @property
    def default(self) -> T: ...


class _WhoBeatsWhom(Mapping[str, str]):
    """Who beats whom: a mapping that cannot change, so that options can be hashed."""

    def __init__(self, beats: Mapping[str, str]) -> None:
        self._beats = {
            card: "".join(other for other in CARDS[at:] + CARDS[:at] if other in beats[card])
            for at, card in enumerate(CARDS)
        }

    def __getitem__(self, card: str) -> str:
        return self._beats[card]

    def __iter__(self) -> Iterator[str]:
        return iter(self._beats)

    def __len__(self) -> int:
        return len(self._beats)

    def __hash__(self) -> int:
        return hash(tuple(self._beats.values()))

    def __repr__(self) -> str:
        return repr(self._beats)


_NEXT_TWO = _WhoBeatsWhom({"T": "ZD", "Z": "DP", "D": "PU", "P": "UT", "U": "TZ"})


@dataclass(frozen=True, slots=True)
class Options:
    """A bad value raises Problem, with a message that starts with the field's name."""

    copies: int = 10
    words: str = CARDS
    beats: Mapping[str, str] = _NEXT_TWO
    rounds: int = 21
    ratchet: bool = False
    short: bool = False
    own: tuple[tuple[str, object], ...] = ()
    """An added mode's own options that are not at their defaults, by keys such as `pig.goal`."""

    def __post_init__(self) -> None:
        if type(self.copies) is not int or self.copies not in COPIES:
            raise _refusal("copies", "10, 12 or 14", self.copies)
        if not _are_cards(self.words) or len(self.words) < len(CARDS) or self.words[0] != "T":
            raise _refusal("words", f"each of {CARDS} once, starting with T", self.words)
        if type(self.rounds) is not int or self.rounds < 0:
            raise _refusal("rounds", "a whole number, or 0 for no limit", self.rounds)
        for flag in ("ratchet", "short"):
            if type(value := getattr(self, flag)) is not bool:
                raise _refusal(flag, "true or false", value)
        _check_beats(self.beats)
        object.__setattr__(self, "beats", _WhoBeatsWhom(self.beats))

    def __getitem__(self, option: "Declared[T]") -> T:
        """The value of one of a mode's own options."""
        return cast("T", dict(self.own).get(option.key, option.default))

    @classmethod
    def from_json(cls, values: object, version: int = VERSION) -> Self:
        """From a record's `options`. As everywhere in a record, unknown keys are ignored."""
        if not isinstance(values, Mapping):
            raise _refusal("options", 'an object such as {"copies": 12}', values)
        known = [name for name in SHARED if name in values and _SINCE.get(name, 1) <= version]
        own = ((k, v) for k, v in values.items() if "." in k and isinstance(v, int | float | str))
        return cls(**{name: values[name] for name in known}, own=tuple(own))

    def to_json(self) -> dict[str, object]:
        """A record's `options`: only those that differ from the defaults."""
        return {
            name: dict(value) if isinstance(value, Mapping) else value
            for name in SHARED
            if (value := getattr(self, name)) != getattr(DEFAULTS, name)
        } | dict(self.own)


def _refusal(field: str, wanted: str, value: object) -> Problem:
    return Problem(f"{field} must be {wanted}, not {quoted(value)}")


def _are_cards(letters: object) -> bool:
    return isinstance(letters, str) and len(set(letters) & set(CARDS)) == len(letters)


def _check_beats(beats: object) -> None:
    if not isinstance(beats, Mapping) or set(beats) != set(CARDS):
        raise _refusal("beats", f"a table with one entry for each of {CARDS}", beats)
    for card in CARDS:
        if not _are_cards(beats[card]) or card in beats[card]:
            raise _refusal(f"beats for {card}", "other cards' letters, each once", beats[card])
    for one, other in combinations(CARDS, 2):
        if (other in beats[one]) == (one in beats[other]):
            raise Problem(f"beats must have exactly one of {one} and {other} beat the other")


DEFAULTS = Options()
SHARED = tuple(one.name for one in fields(Options) if one.name != "own")
"""The options that every mode is given."""
