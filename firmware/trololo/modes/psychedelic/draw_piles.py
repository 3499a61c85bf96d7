"""Mode 4's five piles and its token."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw.hands import seat_name
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprite import from_grid
from trololo.fronts.panel.screen.sprites import card, die
from trololo.modes.psychedelic.pictures import Piles
from trololo.views.pictures import say

POINTER = from_grid(["...#...", "..###..", ".#####.", "#######"])
DECK = from_grid(["..#####", "......#", "#####.#", *["#...#.#"] * 3, "#...#..", "#####.."])
TOKEN = 11


@draw.register
def piles(picture: Piles, canvas: Canvas) -> None:
    line, area = canvas.area.cut_top(9, gap=3)
    canvas.fill(Rect(line.x, line.bottom, line.width, 1))
    if picture.deck is not None:
        corner, line = line.cut_right(20, gap=2)
        stack, count = corner.cut_left(DECK.width, gap=2)
        canvas.sprite(DECK, stack)
        canvas.text(str(picture.deck), count, Size.TINY, "right")
    canvas.text(picture.title, line, align="centre" if picture.deck is None else "left", wrap=False)
    for at, (letter, column) in enumerate(zip(picture.row, area.columns(5), strict=True)):
        face, under = column.cut_top(26, gap=1)
        canvas.sprite(card(letter), face)
        if at == picture.token:
            _token(canvas, picture.die, under)
            if picture.seat:
                _name_beside(canvas, picture.seat, under)
    canvas.describe_cards(picture.row)
    canvas.describe(say("psychedelic.token", card=picture.row[picture.token]))
    if picture.die:
        canvas.describe(say("screen.die", n=picture.die))


def _name_beside(canvas: Canvas, seat: int, token: Rect) -> None:
    """On whichever side of the token has more room."""
    line = Rect(0, token.y + POINTER.height + 1, canvas.area.width, TOKEN)
    left, right = line.cut_left(token.x)[0], line.cut_left(token.right)[1]
    if left.width > right.width:
        seat_name(canvas, seat, left, "right")
    else:
        seat_name(canvas, seat, right, "left")


def _token(canvas: Canvas, face: int | None, box: Rect) -> None:
    tip, rest = box.cut_top(POINTER.height, gap=1)
    canvas.sprite(POINTER, tip)
    chip = rest._replace(height=TOKEN).place(TOKEN, TOKEN)
    if face is None:
        canvas.fill(chip, radius=5)
        canvas.clear(chip.inset(2, 2), radius=3)
        canvas.fill(chip.inset(3, 3), radius=2)
    else:
        canvas.sprite(die(face, TOKEN), chip)
