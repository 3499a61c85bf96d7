"""Taking in what earlier releases stored, when people, scores and phones each had their own file.

Those files knew a person only by a name or a seat, and a game only by its seats.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from trololo.controls import MAX_SEATS, NOBODY, PersonId
from trololo.errors import DeviceProblem
from trololo.people.cast import Setup
from trololo.people.roster import MOST_HEAD_START, Person, Roster, Score
from trololo.storage import lines
from trololo.storage.kept_file import KeptFile
from trololo.storage.lines import Damage, Keys, Unreadable, number

SCORES = "trololo-scores"
PHONES = "trololo-phones 1"
Board = tuple[int, list[tuple[str | int, Score]]]
"""The number of games, and the score of each name or unnamed seat."""


@dataclass(frozen=True)
class PhonesFile:
    code: str
    code_used: int
    seated: list[tuple[str, int, bool]]
    """Each phone's digest, its seat, and whether it was paired with that seat's button."""


class Files:
    """The scores' and the phones' files. To take them in twice changes nothing the second time."""

    def __init__(self, folder: Path) -> None:
        self._scores = KeptFile(folder / "scores.jsonl", _never_written, _decode_scores)
        self._next_scores = KeptFile(folder / "scores.next.jsonl", _never_written, _decode_scores)
        self._phones = KeptFile(folder / "phones.json", _never_written, _decode_phones)

    @property
    def found(self) -> bool:
        return not (self._scores.missing and self._next_scores.missing and self._phones.missing)

    def with_scores(self, roster: Roster, filed: bool) -> tuple[Roster, DeviceProblem | None]:
        """The next scores count only if their game was `filed`, and so is no longer in play."""
        counted, (board, problem) = self._next_scores.read()[0], self._scores.read()
        board = counted if filed and counted else board
        return (_with_board(roster, board) if board else roster), problem

    def with_phones(self, roster: Roster, game: Setup | None) -> Roster:
        """A damaged file costs only a new scan."""
        if (phones := self._phones.read()[0]) is None:
            return roster
        for digest, seat, paired in phones.seated:
            if (owner := _owner(roster, game, seat, paired)) and not roster.with_token(digest):
                roster = roster.changed(owner.id, phone=digest)
        return replace(roster, code=phones.code, code_used=phones.code_used)

    def remove(self) -> None:
        """The next scores go last, or after a cut the older ones would be taken in their place."""
        for file in (self._phones, self._scores, self._next_scores):
            file.remove()


def person(keys: Keys, new_id: PersonId) -> tuple[Person, int | None]:
    """A line of `trololo-people` 1, and the seat that this person had in the last game.

    An unnamed seat gets its button in `upgraded`.
    """
    if isinstance(who := _who(keys), int):
        return with_head_start(Person(new_id, number=who), keys), None
    sits, played = (
        None if keys.get(key) is None else number(keys[key], 1, MAX_SEATS)
        for key in ("sits", "played")
    )
    return with_head_start(Person(new_id, who, sits, sits or 0), keys), played


def with_head_start(one: Person, keys: Keys) -> Person:
    if not isinstance(fixed := keys.get("fixed", False), bool):
        raise Unreadable("fixed is neither true nor false")
    head_start = number(keys.get("head_start_ms", 0), 0, MOST_HEAD_START)
    return replace(one, head_start=head_start, fixed=fixed)


def score(keys: Keys) -> Score:
    fastest, slowest = (
        None if keys.get(key) is None else number(keys[key], 0)
        for key in ("fastest_ns", "slowest_ns")
    )
    return Score(number(keys.get("wins"), 0), fastest, slowest)


def upgraded(roster: Roster, played: Mapping[int, PersonId]) -> Roster:
    """The people of `trololo-people` 1, of whom `played` had these seats in the last game."""
    for seat in [one.number for one in roster.people if not one.name]:
        roster, _ = _unnamed(roster, seat)
    if table := roster.table:
        cast = dict(played)
        for seat in sorted(set(table.people) - set(played)):
            roster, cast[seat] = _unnamed(roster, seat)
        roster = replace(roster, table=_cast_as(table, cast))
    for seat in range(1, len(roster.setting) + 1):
        if (label := _label(roster, seat)) and not ((sitter := roster.at(seat)) and sitter.name):
            roster, labelled = _unnamed(roster, seat)
            roster = roster.changed(labelled, name=label)
    return roster


def with_cast(roster: Roster, setup: Setup) -> tuple[Roster, Setup]:
    """For a game with no cast: the last table's if that had the same seats, or who sits there."""
    last = roster.table
    if last and (last.seats, last.bots) == (setup.seats, setup.bots):
        return roster, replace(setup, cast=last.cast)
    cast: dict[int, PersonId] = {}
    for seat in setup.people:
        roster, cast[seat] = roster.with_player_at(seat)
    setup = _cast_as(setup, cast)
    return replace(roster, table=setup), setup


def _cast_as(setup: Setup, people: Mapping[int, PersonId]) -> Setup:
    return replace(setup, cast=tuple(NOBODY if s in setup.bots else people[s] for s in setup.seats))


def _never_written(_: object) -> NoReturn:
    raise NotImplementedError("this format is only read")


def _decode_scores(data: bytes) -> tuple[Board, Damage | None]:
    header, rows, damage = lines.read(
        data, {SCORES: 2}, lambda keys, _version: (_who(keys), score(keys)), each_alone=True
    )
    if damage is None and len(rows) < number(header.get("seats"), 0):
        damage = Damage(len(rows))
    return (number(header.get("games"), 0), rows), damage


def _decode_phones(data: bytes) -> tuple[PhonesFile, None]:
    try:
        kept = json.loads(data)
        seated = [
            (digest, number(phone["seat"], 1, MAX_SEATS), bool(phone["paired"]))
            for digest, phone in kept["phones"].items()
        ]
        if kept["format"] != PHONES or not "".join([kept["code"], *kept["phones"]]).isascii():
            raise Unreadable("it is not a file of ours")
        return PhonesFile(kept["code"], number(kept.get("used", 0), 0), seated), None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable("it is not a list of phones") from error


def _with_board(roster: Roster, board: Board) -> Roster:
    """The board takes the place of any scores, so that taking it in twice counts it once."""
    roster = replace(roster.for_new_evening(), games=board[0])
    for who, earned in board[1]:
        if isinstance(who, int):
            roster, whose = _unnamed(roster, who)
        else:
            known = roster.named(who)
            roster, whose = (roster, known.id) if known else roster.with_newcomer(who)
        roster = roster.with_scores({whose: earned})
    return roster


def _owner(roster: Roster, game: Setup | None, seat: int, paired: bool) -> Person | None:
    """Whose phone this was, or None if that is in doubt. Then its owner has to scan again.

    A phone stayed with its seat when people moved. So if the seat has changed hands since the last
    game, the phone could be either person's. But while dealt cards were saved, a seat of that game
    got a new phone only by pairing.
    """
    owner, last = roster.at(seat), game or roster.table
    if last and seat in last.people and (player := roster[last.person_at(seat)]) != owner:
        owner = player if game and game.way == "deals" and not paired else None
    return owner if owner and owner.name else None


def _who(keys: Keys) -> str | int:
    return lines.name(keys["name"]) if "name" in keys else number(keys.get("seat"), 1, MAX_SEATS)


def _label(roster: Roster, seat: int) -> str:
    """This seat's name in the `names` setting, if that gave it to another seat too."""
    names = [name.casefold() for name in roster.setting]
    shared = seat <= len(names) and names.count(names[seat - 1]) > 1
    return roster.setting[seat - 1] if shared else ""


def _unnamed(roster: Roster, seat: int) -> tuple[Roster, PersonId]:
    """The person whom an unnamed seat stood for. They have its button unless somebody else does."""
    if (sitter := roster.at(seat)) and sitter.name in ("", _label(roster, seat)):
        return roster, sitter.id
    found = next((one.id for one in roster.people if not one.name and one.number == seat), None)
    roster, person = (roster, found) if found else roster.with_newcomer("")
    return roster.changed(person, number=seat, button=None if sitter else seat), person
