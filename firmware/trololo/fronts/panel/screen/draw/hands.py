"""A hand of cards: its owner's side, and the backs that the table sees."""

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.sprites import Scale, character
from trololo.views.game_pictures import Hand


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
