"""Кто кого?: the hand to choose from, the cards on the table, and the memo."""

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw.hands import seat_name
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprite import from_grid
from trololo.fronts.panel.screen.sprites import CARD_SIZES, Scale, card, character
from trololo.modes.duel.pictures import Choice, Entering, Memo, Showdown
from trololo.views.pictures import say

SMALL_FACE = 12
DOWN = from_grid(("#####", ".###.", "..#.."))


@draw.register
def choice(picture: Choice, canvas: Canvas) -> None:
    letter, beaten = picture.cards[picture.cursor]
    row, foot = canvas.area.cut_top(32, gap=2)
    places = row.place(25 * len(picture.cards), row.height).columns(len(picture.cards))
    for at, ((held, _), place) in enumerate(zip(picture.cards, places, strict=True)):
        if at == picture.cursor:
            _framed(canvas, place.place(24, place.height))
            canvas.sprite(card(held), place)
        else:
            canvas.sprite(character(held, Scale.MEDIUM), place)
    faces, line = foot.cut_right(19 * len(beaten), gap=2)
    canvas.text(say("duel.choice" if beaten else "duel.choice_weak", card=letter), line)
    canvas.describe_cards(beaten)
    for victim, place in zip(beaten, faces.columns(len(beaten)), strict=True):
        canvas.sprite(character(victim, Scale.MEDIUM), place)


@draw.register
def showdown(picture: Showdown, canvas: Canvas) -> None:
    caption, row = canvas.area.cut_bottom(18)
    columns = row.columns(len(picture.seats))
    # An owner's memo may list more under a card than there is room for; the game menu has it all.
    with_memo = picture.beats and SMALL_FACE * max(map(len, picture.beats)) <= columns[0].width
    for at, (seat, column) in enumerate(zip(picture.seats, columns, strict=True)):
        name, rest = column.cut_top(9)
        face, under = rest.cut_top(28)
        seat_name(canvas, seat, name.inset(1))
        if seat in picture.marked:
            _framed(canvas, face.place(28, face.height))
        canvas.describe_cards(picture.plays[at : at + 1])
        canvas.sprite(card(picture.plays[at] if picture.plays else None), face)
        if picture.points:
            canvas.text(say("duel.points", n=picture.points[at]), under, Size.TINY, wrap=False)
        elif with_memo:
            _small_faces(canvas, picture.beats[at], under)
    canvas.text(picture.caption, caption, Size.BOLD)


def _framed(canvas: Canvas, box: Rect) -> None:
    """A thick frame, for a card to go in."""
    canvas.fill(box, radius=3)
    canvas.clear(box.place(*CARD_SIZES[Scale.MEDIUM]), radius=2)


@draw.register
def memo(picture: Memo, canvas: Canvas) -> None:
    area = canvas.heading(say("duel.memo_title"))
    for (letter, beaten), column in zip(picture.beats, area.columns(5), strict=True):
        face, rest = column.cut_top(20, gap=1)
        canvas.sprite(character(letter, Scale.MEDIUM), face)
        canvas.describe(say("duel.choice" if beaten else "duel.choice_weak", card=letter))
        canvas.describe_cards(beaten)
        _victims(canvas, beaten, rest)


def _victims(canvas: Canvas, beaten: str, box: Rect) -> None:
    """An arrow down to the beaten. An owner's memo may have up to four."""
    if not beaten:
        return
    arrow, rest = box.cut_top(DOWN.height, gap=1)
    canvas.sprite(DOWN, arrow)
    across = 1 if len(beaten) <= 2 else 2
    for start in range(0, len(beaten), across):
        row, rest = rest.cut_top(9, gap=1)
        _small_faces(canvas, beaten[start : start + across], row)


def _small_faces(canvas: Canvas, letters: str, row: Rect) -> None:
    cells = row.place(SMALL_FACE * len(letters), row.height).columns(len(letters))
    for letter, cell in zip(letters, cells, strict=True):
        canvas.sprite(character(letter, Scale.SMALL), cell)


@draw.register
def entering(picture: Entering, canvas: Canvas) -> None:
    area = canvas.heading(say("duel.paper.whose_card", seat=picture.seat))
    row, name = area.cut_top(28, gap=1)
    for letter, place in zip(CARDS, row.columns(len(CARDS)), strict=True):
        canvas.sprite(character(letter, Scale.MEDIUM), place)
        if letter == picture.card:
            canvas.outline(place, radius=3)
    chosen = say("common.cards", card=picture.card) if picture.card else say("menu.back")
    canvas.text(chosen, name, Size.BOLD, wrap=False, inverse=picture.card is None)
