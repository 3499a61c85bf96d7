"""The self-test's pictures."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.rect import SCREEN
from trololo.menus.self_test import Pattern


@draw.register
def pattern(picture: Pattern, canvas: Canvas) -> None:
    if picture.question is None:
        canvas.fill(SCREEN)
    else:
        canvas.text(picture.question, canvas.area.inset(4, 4))
        canvas.outline(canvas.area, radius=0)
