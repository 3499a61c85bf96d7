"""The characters, icons, cards and dice, and the ways to make a new sprite for `Canvas.sprite`."""

from enum import StrEnum
from functools import lru_cache

from trololo.fronts.panel.screen.sheets import drawing, grids
from trololo.fronts.panel.screen.sprite import Sprite, block, from_columns, from_grid, ring

__all__ = [
    "CARD_SIZES",
    "Scale",
    "art",
    "block",
    "card",
    "character",
    "die",
    "drawing",
    "from_columns",
    "from_grid",
    "icon",
]

PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


class Scale(StrEnum):
    LARGE = "large"
    """A character is 48x40, its card 54x46."""
    MEDIUM = "medium"
    """A character is 18x20, its card 20x26: six go across the screen."""
    SMALL = "small"
    """A character is 11x9, its card 15x15."""


CARD_SIZES = {Scale.LARGE: (54, 46), Scale.MEDIUM: (20, 26), Scale.SMALL: (15, 15)}


def character(letter: str, scale: Scale = Scale.LARGE) -> Sprite:
    return drawing(scale.value, letter)


def icon(name: str) -> Sprite:
    """24x24, from `art/icons.txt`."""
    return drawing("icons", name)


def art(name: str, scale: Scale) -> Sprite | None:
    """What `Message.art` and `Item.art` name: a character or an icon, if there is one."""
    if name in grids(scale.value):
        return character(name, scale)
    return icon(name) if name in grids("icons") else None


@lru_cache(maxsize=32)
def card(letter: str | None, scale: Scale = Scale.MEDIUM) -> Sprite:
    """A card's face, or its back for None."""
    width, height = CARD_SIZES[scale]
    edge = ring(width, height, 2)
    if letter is None:
        lattice = [
            sum(1 << y for y in range(height - 4) if (x + y) % 4 == 0 or (x - y) % 4 == 0)
            for x in range(width - 4)
        ]
        return edge.with_centred(from_columns(lattice, height - 4))
    face = character(letter, scale)
    if face.width + 2 == width:
        # Six cards must go across the screen, so the character gives up its outermost columns.
        face = from_columns(face.columns()[1:-1], face.height)
    return edge.with_centred(face)


@lru_cache(maxsize=64)
def die(face: int | None, side: int) -> Sprite:
    """A lit die with dark pips, `side` pixels square, from 7 to 64. None has no pips."""
    pip = max(1, side // 5)
    pip += (side - pip) % 2 if side > 11 else 0  # so that the middle pip is truly in the middle
    step = max(2, (side * 27 + 50) // 100)
    first = (side - pip) // 2 - step
    dot = block(pip, pip, pip // 2 if pip > 3 else 0)
    body = block(side, side, max(1, side // 7))
    for place in PIPS.get(face or 0, ()):
        body = body.with_sprite(dot, first + place % 3 * step, first + place // 3 * step)
    return body
