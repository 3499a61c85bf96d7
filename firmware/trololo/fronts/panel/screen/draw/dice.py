"""The die."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sheets import drawing
from trololo.fronts.panel.screen.sprites import die
from trololo.views.game_pictures import Die
from trololo.views.pictures import say

SIDE = 53
EARLIER_SIDE = 13
MOST_EARLIER = 4


@draw.register
def rolled(picture: Die, canvas: Canvas) -> None:
    place, rest = canvas.area.cut_left(SIDE, gap=4)
    if picture.caption is None and not picture.earlier:
        place = canvas.area.place(SIDE, canvas.area.height)
    if picture.tumble:
        _tumbling(canvas, picture.tumble, place)
    elif picture.face is None:
        square = place.place(SIDE, SIDE)
        canvas.text("?", square, Size.GIANT)
        canvas.outline(square, radius=7)
    else:
        canvas.describe(say("screen.die", n=picture.face))
        canvas.sprite(die(picture.face, SIDE), place)
    if picture.earlier:
        row = rest
        if picture.caption is not None:
            row, rest = rest.cut_bottom(EARLIER_SIDE, gap=2)
        for face, box in zip(picture.earlier, row.columns(MOST_EARLIER), strict=False):
            canvas.sprite(die(face, EARLIER_SIDE), box)
    if picture.caption is not None:
        canvas.text(picture.caption, rest, Size.BIG)


def _tumbling(canvas: Canvas, frame: int, place: Rect) -> None:
    """Always tilted and hollow, so that no frame of a tumble can be taken for the result."""
    sprite = drawing("bits", f"tumble-{frame % 3}")
    hop = (4, -4, 1, -2)[frame % 4]
    canvas.sprite(sprite, place._replace(y=place.y + hop).place(sprite.width, sprite.height))
