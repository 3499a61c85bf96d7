"""Face-up cards and who has them."""

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.sprites import card
from trololo.views.game_pictures import Lineup


@draw.register
def lineup(picture: Lineup, canvas: Canvas) -> None:
    area = canvas.heading(picture.title, picture.note or "")
    area = area.cut_top(44)[0].place(min(area.width, 26 * len(picture.cards)), 40)
    for at, column in enumerate(area.columns(len(picture.cards))):
        face, label = column.cut_top(26, gap=2)
        letter = picture.cards[at] if picture.cards[at] in CARDS else None
        canvas.describe_cards(letter or "")
        place = canvas.sprite(card(letter), face)
        label = label.place(place.width, 12)
        chosen = at == picture.cursor
        if picture.seats and (seat := picture.seats[at]):
            canvas.badge(seat, label, Size.SMALL, inverse=chosen)
        elif chosen:
            canvas.text("✓", label, Size.SMALL, inverse=True)
