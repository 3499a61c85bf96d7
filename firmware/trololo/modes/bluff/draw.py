"""Пепе, я не вру!: cards face down, and what their player says of them."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw.hands import backs
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprite import from_grid
from trololo.fronts.panel.screen.sprites import Scale, character
from trololo.modes.bluff.pictures import Claim
from trololo.views.pictures import say

TAIL = from_grid(("#...", "##..", "###.", "####"))


@draw.register
def claim(picture: Claim, canvas: Canvas) -> None:
    who, rest = canvas.area.cut_top(14, gap=4)
    caption, row = rest.cut_bottom(10, gap=2)
    canvas.text(say("screen.who", seat=picture.seat), who, Size.BOLD, wrap=False)
    canvas.text(picture.caption, caption, wrap=False)

    cards, bubble = row.cut_left(38, gap=2)
    backs(canvas, picture.laid, cards)
    canvas.outline(bubble, radius=4)
    canvas.sprite(TAIL, Rect(bubble.x + 24, bubble.y - TAIL.height, TAIL.width, TAIL.height))
    face, speech = bubble.inset(3, 3).cut_left(20, gap=1)
    canvas.sprite(character(picture.name, Scale.MEDIUM), face)
    canvas.text(picture.speech, speech, Size.BOLD)
