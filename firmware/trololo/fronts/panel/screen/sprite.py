"""1-bit images as big integers, so that drawing one is a shift and an or."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from trololo.fronts.panel.screen.frame import HEIGHT, PAGES

COLUMN = (1 << HEIGHT) - 1
_DIGITS = str.maketrans(".#", "01")


class Sprite(NamedTuple):
    """Pixel (x, y) is bit `x * 64 + y`, so a sprite is never taller than the panel."""

    width: int
    height: int
    bits: int

    def columns(self) -> list[int]:
        return [self.bits >> x * HEIGHT & COLUMN for x in range(self.width)]

    def with_sprite(self, other: "Sprite", x: int, y: int) -> "Sprite":
        """This one with `other`, which must lie within it, flipping the pixels beneath."""
        return self._replace(bits=self.bits ^ other.bits << x * HEIGHT + y)

    def with_centred(self, other: "Sprite") -> "Sprite":
        x, y = (self.width - other.width) // 2, (self.height - other.height) // 2
        return self.with_sprite(other, x, y)

    def scaled(self, times: int) -> "Sprite":
        taller = str.maketrans({digit: digit * times for digit in "01"})
        tall = [int(f"{column:b}".translate(taller), 2) for column in self.columns()]
        return from_columns((column for column in tall for _ in range(times)), self.height * times)


def packed(columns: Iterable[int]) -> bytes:
    """Columns side by side, so that joining such strings puts images side by side."""
    return b"".join([(column & COLUMN).to_bytes(PAGES, "little") for column in columns])


def from_packed(data: bytes, height: int) -> Sprite:
    return Sprite(len(data) // PAGES, height, int.from_bytes(data, "little"))


def from_columns(columns: Iterable[int], height: int) -> Sprite:
    return from_packed(packed(columns), height)


def from_grid(rows: Sequence[str]) -> Sprite:
    """Rows of equal length, with `#` for a lit pixel and `.` for a dark one."""
    (width,) = set(map(len, rows))
    dots = "".join(rows[:HEIGHT])
    columns = "".join([dots[x::width].ljust(HEIGHT, ".") for x in range(width)])
    return Sprite(width, len(rows), int(columns[::-1].translate(_DIGITS), 2))


@lru_cache(maxsize=256)
def block(width: int, height: int, radius: int = 0) -> Sprite:
    """A filled rectangle with its corners rounded."""

    def column(x: int) -> int:
        into = radius - min(x, width - 1 - x)
        cut = sum((radius - y) ** 2 + into**2 > radius**2 + radius // 2 for y in range(radius))
        return (1 << max(0, height - 2 * cut)) - 1 << cut

    left, right = range(min(radius, width)), range(max(radius, width - radius), width)
    straight = packed([(1 << max(0, height)) - 1]) * (width - 2 * radius)
    return from_packed(packed(map(column, left)) + straight + packed(map(column, right)), height)


@lru_cache(maxsize=128)
def ring(width: int, height: int, radius: int = 0) -> Sprite:
    """The one-pixel outline of `block`."""
    return block(width, height, radius).with_centred(
        block(width - 2, height - 2, max(0, radius - 1))
    )
