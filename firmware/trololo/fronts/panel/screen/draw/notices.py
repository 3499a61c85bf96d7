"""Pictures that are mostly words."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprites import Scale, art
from trololo.views.pictures import Blank, Message, Page, Text

GAP = 3


@draw.register
def blank(picture: Blank, canvas: Canvas) -> None:
    """Nothing at all."""


@draw.register
def message(picture: Message, canvas: Canvas) -> None:
    title, body, area = picture.title, picture.body, canvas.area
    large = art(picture.art, Scale.LARGE) if picture.art else None
    small = art(picture.art, Scale.MEDIUM) if picture.art else None
    if large is None or small is None:
        if picture.art:
            canvas.report(f"no art named {picture.art}")
        _write(canvas, title, body, area)
        return
    side, beside = area.cut_left(large.width, gap=GAP)
    if body is None:
        top, under = area.cut_top(large.height + 2)
        stacked = _size(canvas, title, under) > _size(canvas, title, beside)
        canvas.sprite(large, top if stacked else side)
        _write(canvas, title, None, under if stacked else beside)
        return
    # Art beside everything looks best; art beside the title alone leaves more room for the body.
    head, foot = _split(canvas, body, beside)
    wide_head, wide_foot = _split(canvas, body, area, small.height)
    corner, wide_head = wide_head.cut_left(small.width, gap=GAP)
    parts = (title, Size.BOLD, head, wide_head), (body, Size.SMALL, foot, wide_foot)
    if all(
        canvas.size_for(text, narrow, enough) >= canvas.size_for(text, wide, enough)
        for text, enough, narrow, wide in parts
    ):
        canvas.sprite(large, side)
        _write(canvas, title, body, beside)
    else:
        canvas.sprite(small, corner)
        canvas.text(title, wide_head, Size.LARGE)
        canvas.text(body, wide_foot)


@draw.register
def page(picture: Page, canvas: Canvas) -> None:
    note = f"{picture.number}/{picture.pages}" if picture.pages > 1 else ""
    canvas.text(picture.body, canvas.heading(picture.title, note), Size.SMALL, "left")


def _size(canvas: Canvas, text: Text, box: Rect) -> int:
    return canvas.size_for(text, box, Size.HUGE)


def _split(canvas: Canvas, body: Text, area: Rect, least: int = 18) -> tuple[Rect, Rect]:
    """The body takes the rows that it needs, and the title has the rest: `least` or more."""
    room = area.cut_top(least, GAP)[1]
    foot, head = area.cut_bottom(min(room.height, canvas.height_for(body, room, Size.SMALL)), GAP)
    return head, foot


def _write(canvas: Canvas, title: Text, body: Text | None, area: Rect) -> None:
    if body is None:
        canvas.text(title, area, Size.GIANT)
        return
    head, foot = _split(canvas, body, area)
    height = min(head.height, canvas.height_for(title, head, Size.HUGE) + 2)
    head, foot = area.place(area.width, height + GAP + foot.height).cut_top(height, GAP)
    canvas.text(title, head, Size.HUGE)
    canvas.text(body, foot)
