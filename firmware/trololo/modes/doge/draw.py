"""Доге, ко мне!: a card goes from the hand on the right to the hand on the left."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw.hands import backs, seat_name
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.sprites import card
from trololo.modes.doge.pictures import Draw

HAND_WIDTH = 32


@draw.register
def drawing(picture: Draw, canvas: Canvas) -> None:
    # The hint's line is left free even with no hint, so that the hands hold still.
    title, rest = canvas.area.cut_top(14, gap=1)
    row, rest = rest.cut_top(28, gap=1)
    names, _ = rest.cut_top(11)
    canvas.text(picture.title, title, Size.BOLD, wrap=False)

    taker, middle = row.cut_left(HAND_WIDTH, gap=2)
    giver, middle = middle.cut_right(HAND_WIDTH, gap=2)
    backs(canvas, picture.counts[0], taker)
    backs(canvas, picture.counts[1], giver)
    if picture.pair:
        for place in middle.place(44, middle.height).columns(2):
            canvas.sprite(card(picture.pair), place)
    else:
        left, centre, right = middle.columns(3)
        canvas.sprite(card(None), centre)
        canvas.text("◀", left, Size.BIG)
        canvas.text("◀", right, Size.BIG)

    first, second = names.columns(2, gap=4)
    seat_name(canvas, picture.seat, first.inset(2, 1), "left")
    canvas.invert(first)
    seat_name(canvas, picture.source, second.inset(0, 1), "right")
