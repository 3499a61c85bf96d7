"""The rows of a trace, as the changes of each seat's contact."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, groupby, islice

from trololo.errors import GARBLED, Problem, is_garbled
from trololo.traces import cells
from trololo.traces.header import NO_TIMES, Layout, Preamble
from trololo.traces.seats import seat_columns
from trololo.traces.times import Times

LONGEST_PREAMBLE = 100
ROWS_AHEAD = 1000

Change = tuple[int, dict[int, bool]]
"""A time, and whether each seat's contact is closed from then on."""


class Trace:
    """Reads the top of a trace at once, and the rest as it is asked. A Problem names its line."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._line, rest = 0, iter(lines)
        top = list(islice(rest, LONGEST_PREAMBLE + ROWS_AHEAD))
        with self._naming_the_line():
            layout = self._header(top)
        if not layout:
            raise Problem("no header such as `Time [s],Channel 0,Channel 1` was found at the top")
        ahead = top[self._line :]
        header, rows = self._line, _data_rows(ahead[:ROWS_AHEAD], layout)
        with self._naming_the_line():
            if rows:
                self._line += (first := min(rows)) + 1
                if with_units := layout.with_units(rows[first]):
                    layout, ahead[first] = with_units, ""
                    del rows[first]
            self._columns = seat_columns(layout.names, list(rows.values())) if rows else {}
        self._line, self._layout, self._lines = header, layout, chain(ahead, rest)
        at = layout.time
        times = [row[at] for row in rows.values() if at is not None and at < len(row)]
        self._times = Times(layout, times)

    @property
    def seats(self) -> dict[int, tuple[int, str]]:
        """Each seat's column, counted from 1, and its name."""
        return {
            seat: (at + 1, self._layout.names[at]) for seat, at in sorted(self._columns.items())
        }

    @property
    def ignored(self) -> list[str]:
        return [name for at, name in self._layout.names.items() if at not in self._columns.values()]

    def changes(self) -> Iterator[Change]:
        """The resting state, then each change."""
        layout, samples = self._layout, 0
        before: Change | None = None
        time_passes = False
        with self._naming_the_line():
            # A row for every sample makes millions, nearly all the same as the one before.
            for line, run in groupby(self._lines):
                self._line += 1
                row = cells.split(line, layout.delimiter)
                if is_data := not _is_blank_or_comment(line, row):
                    _check_width(row, layout)
                    self._columns = self._columns or seat_columns(layout.names, [row])
                    if layout.time is None:
                        at = round(samples * layout.unit)
                    else:
                        at = self._times.read(row[layout.time])
                    closed = _levels(row, self._columns)
                    if before and at < before[0]:
                        raise Problem("the time goes backwards; sort the rows by time")
                    if not before or closed != before[1]:
                        yield at, closed
                    time_passes |= before is not None and at > before[0]
                    before = at, closed
                repeats = sum(1 for _ in run)
                self._line += repeats - 1
                samples += repeats if is_data else 0
        if not samples:
            raise Problem("there are no rows under the header")
        if samples > 1 and layout.time is not None and not time_passes:
            raise Problem(NO_TIMES)

    def _header(self, top: list[str]) -> Layout | None:
        """Leaves `_line` at the last line before the rows."""
        preamble, garbled = Preamble(), 0
        for number, line in enumerate(top[:LONGEST_PREAMBLE], 1):
            self._line = number
            cells.check_length(line)
            if is_garbled(line):  # a title can be passed over, but the header's names matter
                garbled = number if "\0" not in line else garbled or number
            elif layout := preamble.read(line):
                return layout
            elif layout := preamble.unlabelled(top[number - 1 :]):
                self._line -= 1
                return layout
            elif garbled and cells.number(re.split("[,;\t|]", line)[0]) is not None:
                break
        if garbled:
            self._line = garbled
            raise Problem(GARBLED)
        return None

    @contextmanager
    def _naming_the_line(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            raise Problem(f"line {self._line}: {problem}") from None


def _data_rows(lines: list[str], layout: Layout) -> dict[int, list[str]]:
    """By their place among the lines."""
    rows = {}
    for place, line in enumerate(lines):
        with suppress(Problem):  # it is refused when its turn comes, with its own line number
            if not _is_blank_or_comment(line, row := cells.split(line, layout.delimiter)):
                rows[place] = row
    return rows


def _is_blank_or_comment(line: str, row: list[str]) -> bool:
    if line.startswith(("#", "; ", "```")):
        # A row whose time is `#VALUE!` or empty starts so too, and must not vanish.
        return all(cells.is_closed(cell) is None for cell in row)
    return not cells.tidy("".join(row))


def _check_width(row: list[str], layout: Layout) -> None:
    if len(row) < layout.width:
        raise Problem(f"the row ends after {len(row)} of the header's {layout.width} columns")
    if len(row) > layout.width and cells.tidy("".join(row[layout.width :])):
        raise Problem(
            f"the row has {len(row)} cells for the header's {layout.width} columns; "
            "with decimal commas, separate the cells by `;`"
        )


def _levels(row: list[str], seats: dict[int, int]) -> dict[int, bool]:
    levels = {}
    for seat, column in seats.items():
        if (closed := cells.is_closed(row[column])) is None:
            raise Problem(
                f"column {column + 1} has {cells.shown(row[column])}, "
                "but a channel is 0 (pressed) or 1"
            )
        levels[seat] = closed
    return levels
