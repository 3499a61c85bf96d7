"""A hand of cards: its owner's side, and the backs that the table sees."""

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Align, Rect
from trololo.fronts.panel.screen.sprites import CARD_SIZES, Scale, card, character
from trololo.fronts.panel.screen.typeset import width_of
from trololo.views.game_pictures import Hand
from trololo.views.pictures import say

FAN_STEP = 3


@draw.register
def hand(picture: Hand, canvas: Canvas) -> None:
    area = canvas.heading(picture.title, picture.note or "")
    banner, row = area.cut_bottom(11 if picture.hint else 17, gap=1)
    for letter, column in zip(CARDS, row.place(row.width, 32).columns(5, gap=1), strict=True):
        held, chosen = picture.cards.count(letter), picture.chosen.count(letter)
        face, number = column.cut_top(22)
        if held or letter == picture.pointed:
            canvas.describe_cards(letter)
            canvas.sprite(character(letter, Scale.MEDIUM), face)
            canvas.text(f"{chosen}/{held}" if chosen else str(held), number, inverse=bool(chosen))
        else:
            canvas.dotted(face.place(9, 1))
        if letter == picture.pointed:
            canvas.outline(column)
    line = banner.inset(1, 1)
    if picture.choice:
        left, line = line.cut_left(6)
        right, line = line.cut_right(6)
        canvas.text("◀", left)
        canvas.text("▶", right)
    canvas.text(picture.banner, line, Size.BOLD, wrap=False)
    canvas.invert(banner)


def backs(canvas: Canvas, count: int, box: Rect) -> None:
    """A fan of cards face down, as many as fit, with their number on the top one."""
    width, height = CARD_SIZES[Scale.MEDIUM]
    behind = max(0, min(count - 1, (box.width - width) // FAN_STEP))
    fan = box.place(width + behind * FAN_STEP, height)
    for step in range(behind + 1):
        top = Rect(fan.x + step * FAN_STEP, fan.y, width, height)
        canvas.clear(top, radius=2)
        if count:
            canvas.sprite(card(None), top)
    label = top.place(width_of(str(count), Size.BOLD) + 3, 14)
    canvas.clear(label)
    canvas.text(str(count), label, Size.BOLD)


def seat_name(canvas: Canvas, seat: int, box: Rect, align: Align = "centre") -> None:
    canvas.text(say("screen.who", seat=seat), box, Size.SMALL, align, wrap=False)
