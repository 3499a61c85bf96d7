"""Finding the largest type in which a string fits a box."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from trololo.fronts.panel.screen.font import Size, font
from trololo.fronts.panel.screen.sprite import Sprite, from_packed

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
SPACE = re.compile(r" (?!.$|\d,|—)")
"""Where a line may break: not in "Player 2", and not before a dash, which may not start a line."""


class Paragraph(NamedTuple):
    """Wrapped text. Rows count from the top of the first line's type."""

    size: Size
    lines: tuple[str, ...]
    top: int
    bottom: int
    """The ink lies from row `top` to just above row `bottom`."""
    fits: bool


@lru_cache(maxsize=4096)
def width_of(text: str, size: Size) -> int:
    return font(size).width(text)


@lru_cache(maxsize=512)
def _rows_of(text: str, size: Size) -> int:
    return font(size).rows(text)


def _first_row(rows: int) -> int:
    return max(0, (rows & -rows).bit_length() - 1)


@lru_cache(maxsize=512)
def line_sprite(text: str, size: Size) -> tuple[Sprite, int]:
    """A line trimmed to its ink, and the row where that starts."""
    rows = _rows_of(text, size)
    top, sprite = _first_row(rows), from_packed(font(size).image(text), 0)
    return Sprite(sprite.width, rows.bit_length() - top, sprite.bits >> top), top


def _words(paragraph: str, size: Size, width: int) -> Iterator[str]:
    """A word is broken at its soft hyphen only if it is wider than a whole line."""
    for word in SPACE.split(paragraph):
        whole = word.replace(SOFT_HYPHEN, "")
        if whole == word or width_of(whole, size) <= width:
            yield whole
        else:
            start, _, end = word.partition(SOFT_HYPHEN)
            yield f"{start}-"
            yield end.replace(SOFT_HYPHEN, "")


def _wrap(text: str, size: Size, width: int, split_words: bool) -> Iterator[str]:
    space = width_of(" ", size) + 2 * font(size).gap
    for paragraph in text.split("\n"):
        line, used = "", 0
        for word in _words(paragraph, size, width):
            needed = width_of(word, size)
            if line and used + space + needed <= width:
                line, used = f"{line} {word}", used + space + needed
                continue
            if line:
                yield line.rstrip(" ")
            while split_words and len(word) > 1 and needed > width:
                cut = 1
                while width_of(word[: cut + 1], size) <= width:
                    cut += 1
                yield word[:cut].rstrip(" ")
                word = word[cut:]
                needed = width_of(word, size)
            line, used = word, needed
        yield line.rstrip(" ")


def _may_fit(lines: Iterable[str], size: Size, width: int, height: int) -> list[str] | None:
    """The lines, unless it is plain from their widths and number alone that they do not fit."""
    kept: list[str] = []
    for line in lines:
        # Those between the first and the last take their whole pitch.
        if width_of(line, size) > width or (len(kept) - 1) * font(size).pitch > height:
            return None
        kept.append(line)
    return kept


def _set(lines: list[str], size: Size, width: int, height: int) -> Paragraph:
    face, rows, narrow = font(size), 0, True
    for number, line in enumerate(lines):
        ink = _rows_of(line, size) << number * face.pitch
        # An accent under a descender can touch it; larger type is not worth that.
        narrow = narrow and width_of(line, size) <= width and not (rows & ink and size > Size.TINY)
        rows |= ink
    top, bottom = _first_row(rows), rows.bit_length()
    return Paragraph(size, tuple(lines), top, bottom, narrow and bottom - top <= height)


def _lines(text: str, size: Size, width: int, wrap: bool, split_words: bool) -> Iterable[str]:
    if wrap:
        return _wrap(text, size, width, split_words)
    return [text.replace("\n", " ").replace(SOFT_HYPHEN, "")]


@cache
def _tries(largest: Size, height: int, wrap: bool) -> list[tuple[Size, bool]]:
    """Each size, and whether words may be split in it."""
    tries = [(size, False) for size in reversed(Size) if Size.TINY <= size <= min(largest, height)]
    if largest >= Size.TINY and (wrap or not tries):
        tries.append((Size.TINY, True))
    return [*tries, (Size.MICRO, False), *[(Size.MICRO, True)] * wrap]


@lru_cache(maxsize=1024)
def fitting(text: str, width: int, height: int, largest: Size, wrap: bool) -> Paragraph | None:
    """Whole words in the largest type; failing that, split words; failing that, MICRO."""
    for size, split_words in _tries(largest, height, wrap):
        if lines := _may_fit(_lines(text, size, width, wrap, split_words), size, width, height):
            setting = _set(lines, size, width, height)
            if setting.fits:
                return setting
    return None


def typeset(text: str, width: int, height: int, largest: Size, wrap: bool) -> Paragraph:
    """As `fitting`; or, where nothing fits, the smallest setting that there is."""
    return fitting(text, width, height, largest, wrap) or _set(
        [*_lines(text, Size.MICRO, width, wrap, True)], Size.MICRO, width, height
    )
