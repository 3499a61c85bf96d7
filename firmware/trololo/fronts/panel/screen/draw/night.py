"""A game night: who has joined, the next game, the points, the podium and the awards."""

from collections.abc import Sequence

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Align, Rect
from trololo.fronts.panel.screen.sprites import Scale, art
from trololo.fronts.panel.screen.typeset import width_of
from trololo.views.night_pictures import ON_A_PAGE, Award, Company, Entry, Opening, Podium, Points
from trololo.views.pictures import Text, say

ART = 24
LINE = 8
STEPS = {1: 24, 2: 18, 3: 12}
"""The height of each step of the podium."""


@draw.register
def company(picture: Company, canvas: Canvas) -> None:
    area = canvas.heading(picture.title, str(len(picture.rows) or ""))
    if picture.rows:
        _grid(canvas, picture.rows, area)
    else:
        _art(canvas, "people", area)


@draw.register
def opening(picture: Opening, canvas: Canvas) -> None:
    if picture.roll_call:
        area = canvas.heading(say("night.who_is_ready"), picture.label)
        line, area = area.cut_bottom(LINE, gap=1)
        _line(canvas, picture.news or picture.title, line, Size.TINY)
        _grid(canvas, picture.rows, area)
        return
    area = canvas.heading(picture.title, picture.label)
    row, area = area.cut_top(ART, gap=1)
    row = row.place(len(picture.art) * (ART + 4), ART)
    for name, box in zip(picture.art, row.columns(len(picture.art)), strict=True):
        _art(canvas, name, box)
    canvas.text(picture.reminder, area)


@draw.register
def points(picture: Points, canvas: Canvas) -> None:
    pages = -(-len(picture.rows) // ON_A_PAGE)
    area = canvas.heading(picture.title, f"{picture.page + 1}/{pages}" if pages > 1 else "")
    rows = picture.rows[picture.page * ON_A_PAGE :][:ON_A_PAGE]
    cells = area.rows(max(3, min(len(picture.rows), ON_A_PAGE)))
    size = Size.BOLD if cells[0].height > 13 else Size.SMALL if cells[0].height > 9 else Size.TINY
    widest = max(width_of(str(row.points), size) for row in picture.rows)
    for row, cell in zip(rows, cells, strict=False):
        total, line = cell.inset(2).cut_right(widest, gap=10)
        canvas.text(str(row.points), total, size, "right", wrap=False)
        if row.gained:
            gain, line = line.cut_right(width_of(f"+{row.gained}", Size.TINY), gap=3)
            canvas.text(f"+{row.gained}", gain, Size.TINY, wrap=False)
        _line(canvas, row.name, line, size, "left")
        if row.marked:
            canvas.invert(cell, radius=1)


@draw.register
def podium(picture: Podium, canvas: Canvas) -> None:
    """It has room for three. The points come next, and show any others who tie with them."""
    second, first, third = canvas.area.columns(3, gap=1)
    for row, column in zip(picture.rows, (first, second, third), strict=False):
        step, above = column.cut_bottom(STEPS[row.place], gap=1)
        name, above = above.cut_bottom(10, gap=1)
        canvas.text(str(row.place), step, Size.BOLD if row.place < 3 else Size.SMALL, inverse=True)
        _line(canvas, row.name, name, Size.SMALL)
        if row.place == 1 and above.height >= ART:
            _art(canvas, "trophy", above.cut_bottom(ART)[0])


@draw.register
def award(picture: Award, canvas: Canvas) -> None:
    name, area = canvas.area.cut_top(14, gap=1)
    _line(canvas, picture.name, name, Size.BOLD)
    canvas.invert(name)
    why, area = area.cut_bottom(2 * LINE + 2, gap=1)
    side, area = area.cut_left(ART, gap=3)
    _art(canvas, picture.art, side)
    canvas.text(picture.title, area, Size.BOLD)
    canvas.text(picture.why, why)


def _grid(canvas: Canvas, rows: Sequence[Entry], area: Rect) -> None:
    """Up to twelve names. A star stands for a note, which there is no room to write."""
    across = 2 if len(rows) <= 8 else 3
    lines = area.rows(max(2, -(-len(rows) // across)), gap=len(rows) <= 6)
    cells = [cell for line in lines for cell in line.columns(across, gap=1)]
    for row, cell in zip(rows, cells, strict=False):
        box = cell.inset(2)
        if row.note:
            canvas.describe(row.note)
            side, box = box.cut_right(width_of("*", Size.TINY), gap=1)
            canvas.text("*", side, Size.TINY)
        _line(canvas, row.name, box, Size.SMALL if cell.height > 9 else Size.TINY)
        if row.marked:
            canvas.invert(cell, radius=1)


def _line(canvas: Canvas, text: Text, box: Rect, largest: Size, align: Align = "centre") -> None:
    """Cut short if it cannot be read otherwise. The frame's text has the whole of it."""
    whole = shown = canvas.words(text)
    while canvas.size_for(shown, box, largest, wrap=False) < Size.TINY and len(shown) > 2:
        shown = f"{shown[:-2]}…"
    canvas.text(shown, box, largest, align, wrap=False)
    if shown != whole:
        canvas.describe(whole)


def _art(canvas: Canvas, name: str, box: Rect) -> None:
    if sprite := art(name, Scale.MEDIUM):
        canvas.sprite(sprite, box)
    else:
        canvas.report(f"no art named {name}")
