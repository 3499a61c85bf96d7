"""A finished frame, and ways to look at one away from the panel."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH = 128
HEIGHT = 64
PAGES = HEIGHT // 8
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


@dataclass(frozen=True)
class Frame:
    data: bytes
    """Eight pages of 128 columns; a byte is eight pixels, the lowest bit on top."""
    text: tuple[str, ...]
    """Each string drawn, whole, before wrapping."""
    clipped: tuple[str, ...]
    """Whatever did not fit its box, ran into text, or is missing from the word lists or art."""


def upside_down(data: bytes) -> bytes:
    return data[::-1].translate(_BITS_REVERSED)


def to_image(data: bytes) -> "Image":
    """A 128x64 Pillow image in mode "1"."""
    from PIL import Image  # for tools and tests: the box itself never loads Pillow

    columns = b"".join(data[x::WIDTH] for x in range(WIDTH))
    sideways = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return sideways.transpose(Image.Transpose.TRANSPOSE)


def to_blocks(data: bytes) -> str:
    """32 lines of 128 half-block characters, for a terminal."""
    return "\n".join(
        "".join(" ▀▄█"[byte >> shift & 3] for byte in data[start : start + WIDTH])
        for start in range(0, WIDTH * PAGES, WIDTH)
        for shift in (0, 2, 4, 6)
    )
