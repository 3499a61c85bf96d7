"""From a picture to a frame."""

from functools import cache, lru_cache
from string import digits

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw import (
    dice,
    hands,
    invite,
    lineup,
    menus,
    night,
    notices,
    patterns,
    seats,
    slaps,
)
from trololo.fronts.panel.screen.font import Size, font
from trololo.fronts.panel.screen.frame import WIDTH, Frame
from trololo.fronts.panel.screen.rect import SCREEN
from trololo.fronts.panel.screen.sheets import FOLDER, drawing, grids
from trololo.views.pictures import Picture, Text, say
from trololo.views.wording import Locale, entries

HINT, ABOVE_HINT = SCREEN.cut_bottom(8, gap=1)
NO_HINT = say("common.text", text="")
CROWDED = (Size.MICRO, Size.TINY, Size.SMALL, Size.BOLD)
"""The sizes in which one picture can hold dozens of new letters."""
DRAWERS = (dice, hands, invite, lineup, menus, night, notices, patterns, seats, slaps)
"""Importing a drawer registers it. Each mode imports its own."""


@lru_cache(maxsize=512)
def render(picture: Picture, locale: Locale) -> Frame:
    canvas = Canvas(locale, SCREEN if picture.hint is None else ABOVE_HINT)
    draw(picture, canvas)
    if picture.hint is not None:
        canvas.text(picture.hint, HINT, Size.TINY, wrap=False)
    return canvas.frame()


@lru_cache(maxsize=8)
def captioned(picture: Picture, caption: Text, locale: Locale) -> Frame:
    """With a few words dark on light in the place of its bottom line, cut short to fit."""
    frame, canvas = render(picture, locale), Canvas(locale, SCREEN)
    if picture.hint is None and not (roomy := render(picture.with_hint(NO_HINT), locale)).clipped:
        frame = roomy
    whole = shown = " ".join(canvas.words(caption).split())
    while not canvas.size_for(shown, HINT, Size.TINY, wrap=False):
        shown = f"{shown[:-2]}…"
    canvas.text(shown, HINT, Size.TINY, wrap=False)
    band = bytes(byte ^ 0xFF for byte in canvas.frame().data[-WIDTH:])
    return Frame(frame.data[:-WIDTH] + band, (*frame.text, whole), frame.clipped)


@cache
def load_all() -> None:
    """Read the words, fonts and art, so that no picture waits for them in a game."""
    letters = "".join({*digits, *"".join(entries().values())})
    for sheet in FOLDER.glob("*.txt"):
        for name in grids(sheet.stem):
            drawing(sheet.stem, name)
    for size in Size:
        font(size).width(letters)
    for size in CROWDED:
        font(size).rows(letters)
        font(size).image(letters)
