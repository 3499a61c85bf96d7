"""The bundled bitmap fonts, with our button glyphs added to each."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import TypeVar

from trololo.fronts.panel.screen.frame import PAGES
from trololo.fronts.panel.screen.sheets import drawing, grids
from trololo.fronts.panel.screen.sprite import from_columns, packed
from trololo.views.wording import NO_BREAK, STAND_IN

T = TypeVar("T")

FOLDER = Path(__file__).parent / "fonts"


class Size(IntEnum):
    """Each is the height of its capitals in pixels. From BOLD up, the letters are bold."""

    MICRO = 5
    """A last resort for a long name: hard to read."""
    TINY = 6
    """Hints: about 26 letters across the screen, 8 pixels a line."""
    SMALL = 7
    """Reading: about 22 letters, 9 pixels a line."""
    BOLD = 10
    """16 letters, 13 pixels a line."""
    BIG = 13
    LARGE = 15
    WIDE = 18
    """«УЗБАГОЙСЯ» just fits across."""
    HUGE = 20
    GIANT = 30


# file, how many times it is enlarged, gap between letters, width of a space, line pitch
FACES = {
    Size.MICRO: ("fixed-6", 1, 1, 1, 7),
    Size.TINY: ("fixed-8", 1, 1, 2, 8),
    Size.SMALL: ("fixed-10", 1, 1, 2, 9),
    Size.BOLD: ("boxbold-16", 1, 1, 3, 13),
    Size.BIG: ("boxbold-20", 1, 1, 4, 17),
    Size.LARGE: ("boxbold-24", 1, 1, 5, 20),
    Size.WIDE: ("boxbold-28", 1, 2, 5, 23),
    Size.HUGE: ("boxbold-32", 1, 2, 6, 26),
    Size.GIANT: ("boxbold-24", 2, 3, 8, 40),
}


class _OnDemand(dict[str, T]):
    """By character. An evening uses few of a font's 850, so each is worked out when needed."""

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, char: str) -> T:
        self[char] = value = self._work_out(char)
        return value


class Font:
    def __init__(self, size: Size) -> None:
        name, self._times, self.gap, space, self.pitch = FACES[size]
        self.size = size
        self._letters = _letters(name)
        self._columns = _OnDemand(self._read)
        self._columns[" "] = self._columns[NO_BREAK] = [0] * space
        self._widths = _OnDemand(self._width)
        self._rows = _OnDemand(lambda char: reduce(or_, self._columns[char], 0))
        self._images = _OnDemand(lambda char: packed(self._columns[char]))
        self.baseline = self.rows("H").bit_length()

    def has(self, char: str) -> bool:
        return char in self._letters or char in grids("glyphs") or char in (" ", NO_BREAK)

    def width(self, text: str) -> int:
        return max(0, sum(map(self._widths.__getitem__, text)) + self.gap * (len(text) - 1))

    def rows(self, text: str) -> int:
        """A bit for each row that has ink."""
        return reduce(or_, map(self._rows.__getitem__, text), 0)

    def image(self, text: str) -> bytes:
        """One line, as `packed` columns."""
        return bytes(self.gap * PAGES).join(map(self._images.__getitem__, text))

    def _width(self, char: str) -> int:
        """Most sizes are only tried, so a letter's columns are counted without being read."""
        if char in self._letters and char not in grids("glyphs"):
            return len(self._letters[char].split()) * self._times
        return len(self._columns[char])

    def _read(self, char: str) -> list[int]:
        if char in grids("glyphs"):
            return self._sign(char)
        if char not in self._letters:
            return self._columns[STAND_IN]
        columns = [int(column, 16) for column in self._letters[char].split()]
        if self._times == 1:
            return columns
        return from_columns(columns, max(columns).bit_length()).scaled(self._times).columns()

    def _sign(self, char: str) -> list[int]:
        sign = drawing("glyphs", char).scaled(max(1, (self.size + 1) // 7))
        top = max(0, self.baseline - (self.size + sign.height) // 2)
        return [column << top for column in sign.columns()]


@cache
def _letters(name: str) -> dict[str, str]:
    """Each letter's columns, in hexadecimal."""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {line[0]: line[2:] for line in lines}


@cache
def font(size: Size) -> Font:
    return Font(size)
