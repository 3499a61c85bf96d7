"""Which column of a trace is which seat."""

import re
from collections.abc import Mapping, Sequence

from trololo.errors import Problem
from trololo.traces.cells import is_closed, shown, tidy

MOST_CHANNELS = 32
FROM_ZERO = {"", "channel", "chan", "ch", "d", "dio", "din", "digital", "logic", "канал"}
FROM_ONE = {"seat", "player", "button", "btn", "место", "игрок", "кнопка"}
NUMBERED = re.compile(r"(?P<stem>[^\W\d_]*)[\W_]*(?P<number>[0-9]{1,4})(?P<note>[\W_]\D*)?")
NO_CHANNEL = re.compile(
    r"(trigger|delta|δ|dt|diff|difference|duration|interval|elapsed|time|timestamp|index|row"
    r"|samples?|no|unnamed|v dc|триггер|дельта|разница|интервал|время|номер)([\W_].*)?|δ.*|#|"
)
"""What analysers and spreadsheets add. Such a column may well hold only 0 and 1."""


def is_channel(name: str) -> bool:
    """By its name alone."""
    name = tidy(name).casefold()
    named = NUMBERED.fullmatch(name)
    if named and not named["note"]:
        return named["stem"] in FROM_ZERO | FROM_ONE and (bool(named["stem"]) or name.isdigit())
    return name == "logic"


def is_extra(name: str) -> bool:
    return bool(NO_CHANNEL.fullmatch(name.casefold()))


def seat_columns(names: Mapping[int, str], rows: Sequence[Sequence[str]]) -> dict[int, int]:
    """The column of each seat. The first rows tell a renamed channel from a column of notes."""
    channels = {
        column: name
        for column, name in names.items()
        if is_channel(name) or (not is_extra(name) and _holds_levels(column, rows))
    }
    if not channels:
        raise Problem("no column holds 0 (pressed) or 1; export the digital channels")
    seats: dict[int, int] = {}
    for (column, name), seat in zip(channels.items(), _seats([*channels.values()]), strict=True):
        if seat in seats:
            raise Problem(
                f"{shown(channels[seats[seat]])} and {shown(name)} would both be seat {seat}; "
                "name the columns Channel 0, Channel 1 and so on"
            )
        if not 1 <= seat <= MOST_CHANNELS:
            raise Problem(f"{shown(name)} would be seat {seat}; seats are 1 to {MOST_CHANNELS}")
        seats[seat] = column
    return seats


def _holds_levels(column: int, rows: Sequence[Sequence[str]]) -> bool:
    """A channel with a bad cell is still one, and is refused there: to skip it would move seats."""
    levels = [is_closed(row[column]) is not None for row in rows if column < len(row)]
    return 2 * sum(levels) >= len(levels) > 0


def _seats(names: Sequence[str]) -> list[int]:
    """A numbered name keeps its number wherever it stands; any other goes by its place."""
    found = [NUMBERED.fullmatch(name.casefold()) for name in names]
    runs: dict[str, list[int]] = {}
    for named in filter(None, found):
        runs.setdefault(named["stem"], []).append(int(named["number"]))
    first: dict[str, int] = {}
    for stem, numbers in runs.items():
        lowest = min(numbers)
        if stem in FROM_ZERO:
            first[stem] = 0
        elif stem in FROM_ONE or (lowest <= 1 and max(numbers) - lowest + 1 == len(names)):
            first[stem] = min(lowest, 1)  # such as `SW2,SW1`, but not `GPIO5,GPIO4`
    return [
        int(named["number"]) - first[named["stem"]] + 1
        if named and named["stem"] in first
        else place
        for place, named in enumerate(found, 1)
    ]
