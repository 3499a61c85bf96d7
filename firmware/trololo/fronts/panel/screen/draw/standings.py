"""The evening's scoreboard."""

from dataclasses import replace

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw.seats import seat_table
from trololo.menus.scoreboard import Standings


@draw.register
def standings(picture: Standings, canvas: Canvas) -> None:
    # A person's wins stay under their name, even while a bot is borrowing the seat.
    canvas.locale = replace(canvas.locale, names=picture.names or canvas.locale.names, bots=())
    rows = [("", seat, str(number)) for seat, number in picture.rows]
    seat_table(canvas, canvas.heading(picture.title, picture.note), rows, picture.marked)
