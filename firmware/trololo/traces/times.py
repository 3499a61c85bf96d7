"""How a trace's time column is written, as its first rows show."""

import re
from collections.abc import Sequence
from fractions import Fraction

from trololo.errors import Problem
from trololo.traces.cells import number, shown, tidy
from trololo.traces.header import Layout
from trololo.units import MS, SECOND

LATEST = 10**10 * SECOND
"""Leaves room for an axis that counts from 1970."""
OTHER = {",": ".", ".": ","}
GROUPED = {
    mark: re.compile(rf"[+-]?[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+([{other}][0-9]*)?")
    for mark, other in OTHER.items()
}


class Times:
    """Reads time cells as nanoseconds. `ahead` are the first of them."""

    def __init__(self, layout: Layout, ahead: Sequence[str]) -> None:
        marks = {mark for cell in ahead if (mark := _decimal_mark(tidy(cell)))}
        self._grouping = OTHER[marks.pop()] if len(marks) == 1 else None
        self._unit = layout.unit
        times = [time for cell in ahead if (time := number(self._ungrouped(cell))) is not None]
        if any(time != time.to_integral_value() for time in times):
            # sigrok counts its own unit in whole numbers, so a time with a fraction is seconds.
            self._unit = Fraction(SECOND) if layout.unit_is_guessed else layout.unit
        elif layout.rounded_period:
            step = layout.rounded_period // layout.unit
            if step and all(int(time) % step == 0 for time in times):
                self._unit = layout.rounded_period / step
        self._doubted = "" if self._grouping else _doubted(layout)

    def read(self, cell: str) -> int:
        for mark in self._doubted:
            if mark in cell and _in_doubt(tidy(cell), mark):
                whole, part = tidy(cell).split(mark)
                raise Problem(
                    f"the time {shown(cell)} may be {whole}{part} or about {whole}; write times "
                    "with no thousands separator, or with more than three decimals"
                )
        if (time := number(self._ungrouped(cell))) is not None:
            at = round(time * self._unit.numerator / self._unit.denominator)
            if abs(at) <= LATEST:
                return at
        raise Problem(f"{shown(cell)} is not a time such as 0.001250")

    def _ungrouped(self, cell: str) -> str:
        mark = self._grouping
        if mark and mark in cell and GROUPED[mark].fullmatch(tidy(cell)):
            return cell.replace(mark, "")
        return cell


def _in_doubt(cell: str, mark: str) -> bool:
    return cell.count(mark) == 1 and OTHER[mark] not in cell and bool(GROUPED[mark].fullmatch(cell))


def _decimal_mark(cell: str) -> str | None:
    """If this cell alone settles it."""
    for mark, other in OTHER.items():
        if GROUPED[mark].fullmatch(cell):
            return None if _in_doubt(cell, mark) else other
    return next((mark for mark in OTHER if mark in cell and number(cell) is not None), None)


def _doubted(layout: Layout) -> str:
    """The marks that may group thousands. Nobody records a button for thousands of seconds."""
    semicolons = layout.delimiter == ";"  # as in countries that write a decimal comma
    if layout.unit < MS:
        return ",." if semicolons else ","
    return "," if layout.unit == MS and not semicolons else ""
