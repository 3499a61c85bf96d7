"""A menu is a carousel: one big item, with its neighbours peeping in underneath."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprites import Scale, art
from trololo.fronts.panel.screen.typeset import width_of
from trololo.views.pictures import Item, Menu

ART_WIDTH = 24
APART = 8


@draw.register
def menu(picture: Menu, canvas: Canvas) -> None:
    items, cursor = picture.items, picture.cursor
    area = canvas.heading(picture.title, f"{cursor + 1}/{len(items)}")
    strip, area = area.cut_bottom(8, gap=1)
    _item(canvas, items[cursor], area)
    if len(items) > 1:
        after = canvas.words(items[(cursor + 1) % len(items)].label)
        before = canvas.words(items[cursor - 1].label) if len(items) > 2 else ""
        _neighbours(canvas, before, after, strip)


def _item(canvas: Canvas, item: Item, area: Rect) -> None:
    if item.art:
        side, area = area.cut_left(ART_WIDTH, gap=3)
        if sprite := art(item.art, Scale.MEDIUM):
            canvas.sprite(sprite, side)
        else:
            canvas.report(f"no art named {item.art}")
    if item.value is None:
        canvas.text(item.label, area.inset(0, 1), Size.LARGE)
        return
    # The value gets bold type only if the label loses nothing by it.
    tall, short = (area.cut_bottom(height, gap=1) for height in (16, 11))
    sizes = [canvas.size_for(item.label, label, Size.BOLD) for _, label in (tall, short)]
    value, label = tall if sizes[0] >= sizes[1] else short
    if canvas.size_for(item.value, value.inset(2, 1), Size.BOLD) < Size.TINY:
        value, label = area.cut_bottom(18, gap=1)
    canvas.text(item.label, label, Size.BOLD)
    canvas.text(item.value, value.inset(2, 1), Size.BOLD)
    canvas.invert(value)


def _neighbours(canvas: Canvas, before: str, after: str, strip: Rect) -> None:
    """A label is shown whole or not at all, and the next item has first call on the room."""
    before, after = " ".join(before.split()), " ".join(after.split())
    for left, right in ((f"◀ {before}", f"{after} ▶"), ("◀", f"{after} ▶"), ("◀", "▶")):
        if width_of(left, Size.TINY) + APART + width_of(right, Size.TINY) <= strip.width:
            break
    corner, rest = strip.cut_right(width_of(right, Size.TINY))
    canvas.text(left.strip(), rest, Size.TINY, "left", wrap=False)
    canvas.text(right, corner, Size.TINY, "right", wrap=False)
