"""Mode 7 when the box deals: a row with its role, and a trade."""

from trololo.engine.cards import UNKNOWN
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprites import Scale, character
from trololo.modes.memoria.draw_action import BOTH_WAYS
from trololo.modes.memoria.pictures import Row, Side, Trade
from trololo.modes.memoria.rules import LONGEST_ROW
from trololo.views.pictures import Text, say

CARD_HEIGHT = 24
CORNER = 22


@draw.register
def row(picture: Row, canvas: Canvas) -> None:
    # With a hint or without, all stays in place, so that only a card seems to change.
    top, area = canvas.area.cut_top(28, gap=2)
    if picture.role:
        corner, top = top.cut_left(CORNER, gap=2)
        _labelled(canvas, picture.role, say("memoria.role"), corner)
    if picture.waiting:
        corner, top = top.cut_right(CORNER, gap=2)
        _labelled(canvas, picture.waiting, say("memoria.second"), corner)
    name, caption = top.cut_top(10)
    canvas.text(say("screen.who", seat=picture.seat), name, wrap=False)
    canvas.text(picture.caption, caption, Size.BOLD)
    size = len(picture.cards)
    cards = area._replace(height=CARD_HEIGHT).place(min(area.width, 24 * size), CARD_HEIGHT)
    boxes = cards.columns(size, gap=1 if size == LONGEST_ROW else 2)
    for place, (letter, box) in enumerate(zip(picture.cards, boxes, strict=True), 1):
        if letter == UNKNOWN:
            canvas.text(str(place), box.inset(2, 2), Size.BOLD)
        else:
            canvas.describe_cards(letter)
            canvas.sprite(character(letter, Scale.MEDIUM), box)
        # A lone open card stands out as it is, and is easier to know than its negative.
        lone = letter != UNKNOWN and picture.cards.count(UNKNOWN) == size - 1
        _edge(canvas, box, place in picture.marked and not lone)


def _labelled(canvas: Canvas, letter: str, label: Text, box: Rect) -> None:
    face, under = box.cut_top(20)
    canvas.sprite(character(letter, Scale.MEDIUM), face)
    canvas.text(label, under, Size.TINY, wrap=False)
    canvas.describe_cards(letter)


def _edge(canvas: Canvas, box: Rect, marked: bool) -> None:
    if marked:
        canvas.invert(box)
    else:
        canvas.outline(box)


@draw.register
def trade(picture: Trade, canvas: Canvas) -> None:
    sides, _ = canvas.heading(say("memoria.trade")).cut_right(canvas.area.width - 13)
    canvas.sprite(BOTH_WAYS, sides._replace(x=0, width=11))
    for side, box in zip((picture.roller, picture.other), sides.rows(2, gap=1), strict=True):
        _side(canvas, side, box)


def _side(canvas: Canvas, side: Side, box: Rect) -> None:
    name, cards = box.cut_top(10, gap=1)
    canvas.text(say("screen.who", seat=side.seat), name, align="left", wrap=False)
    for place, card in enumerate(cards.columns(LONGEST_ROW, gap=3)[: side.size], 1):
        canvas.text(str(place), card.inset(2, 2), Size.BOLD)
        _edge(canvas, card, place == side.place)
