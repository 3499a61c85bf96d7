"""Reads the panel as a person does, from its pixels, knowing only the letters and the faces."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from trololo.fronts.panel.screen import to_image
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.sprite import Sprite
from trololo.fronts.panel.screen.sprites import character
from trololo.fronts.panel.screen.typeset import line_sprite
from trololo.rules import CARDS

WIDTH, HEIGHT = 128, 64
STRIDE = WIDTH + 2
NEGATIVE = str.maketrans("01", "10")
Rows = tuple[str, ...]


def says(frame: bytes, *phrases: str, least: int = Size.TINY) -> bool:
    """Whether each phrase stands whole on one line, light or dark, in type at least this tall."""
    return all(any(_holds(frame, rows) for rows in _spellings(phrase, least)) for phrase in phrases)


def offers(frame: bytes, item: str) -> bool:
    """Whether this is a menu's present item, which alone is in bold type."""
    return says(frame, *item.split(), least=Size.BOLD)


def card(frame: bytes) -> str | None:
    """The letter of the character on a dealt card."""
    return next((letter for letter in CARDS if _holds(frame, _rows(character(letter)))), None)


def scanned(frame: bytes) -> str:
    """A QR code's text, as by a camera that is out of focus, with dark glass round the picture."""
    picture = ImageOps.expand(to_image(frame).convert("L"), 4)
    large = ImageOps.scale(picture, 4, Image.Resampling.NEAREST)
    code = zxingcpp.read_barcode(large.filter(ImageFilter.GaussianBlur(2)))
    return code.text if code else ""


def draw_sheet(frames: Sequence[bytes], path: Path, across: int = 10) -> None:
    width, height = WIDTH + 4, HEIGHT + 4
    sheet = Image.new("L", (across * width, -(-len(frames) // across) * height), 90)
    for number, frame in enumerate(frames):
        sheet.paste(to_image(frame), (number % across * width + 2, number // across * height + 2))
    sheet.save(path)


@cache
def _spellings(phrase: str, least: int) -> tuple[Rows, ...]:
    return tuple(_every_spelling(phrase, least))


def _every_spelling(phrase: str, least: int) -> Iterator[Rows]:
    for size in (size for size in Size if size >= least):
        rows = tuple(f"0{row}0" for row in _rows(line_sprite(phrase, size)[0]))
        yield rows
        yield tuple(row.translate(NEGATIVE) for row in rows)


@cache
def _rows(sprite: Sprite) -> Rows:
    columns = sprite.columns()
    return tuple("".join(str(c >> y & 1) for c in columns) for y in range(sprite.height))


@lru_cache(maxsize=8)
def _pixels(frame: bytes) -> str:
    """Row after row, each with a dark pixel at both ends."""
    pages = (frame[y // 8 * WIDTH :][:WIDTH] for y in range(HEIGHT))
    rows = ("".join(str(byte >> y % 8 & 1) for byte in page) for y, page in enumerate(pages))
    return "".join(f"0{row}0" for row in rows)


def _holds(frame: bytes, rows: Rows) -> bool:
    pixels = _pixels(frame)
    busiest = max(range(len(rows)), key=lambda y: rows[y].count("01"))
    at = busiest * STRIDE - 1
    while (at := pixels.find(rows[busiest], at + 1)) >= 0:
        top = at - busiest * STRIDE
        if all(pixels.startswith(row, top + y * STRIDE) for y, row in enumerate(rows)):
            return True
    return False
