"""Mode 4 when the box deals: entering a recall, checking it, and the card to remember."""

from itertools import zip_longest

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprites import Scale, card, character
from trololo.modes.psychedelic.pictures import CHECKED_AT_ONCE, Check, NewCard, Recall
from trololo.views.pictures import say

MOST_SAID = 7
SAID_WIDTH = 13


@draw.register
def recall(picture: Recall, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(9, gap=2)
    canvas.text(say("psychedelic.what", seat=picture.seat), title, wrap=False)
    answer, choices = area.cut_top(17, gap=3)
    face, answer = answer.cut_left(15, gap=2)
    canvas.sprite(card(picture.pile, Scale.SMALL), face)
    canvas.outline(answer)
    _said(canvas, picture.said, answer.inset(3, 2))
    cards, keys = choices.cut_left(20 * len(CARDS), gap=2)
    boxes = [*cards.columns(len(CARDS)), *keys.columns(2)]
    for choice, box in zip(f"{CARDS}✓↩", boxes, strict=True):
        if choice in CARDS:
            canvas.sprite(character(choice, Scale.MEDIUM), box)
        else:
            canvas.text(choice, box)
    canvas.invert(boxes[picture.cursor])
    canvas.describe(say("psychedelic.pile", card=picture.pile))
    canvas.describe_cards(picture.said)
    canvas.describe_cards(CARDS[picture.cursor : picture.cursor + 1])


def _said(canvas: Canvas, said: str, box: Rect) -> None:
    """Only what has been entered: an empty place would tell how many cards there are."""
    if not said:
        canvas.text(say("psychedelic.oldest_first"), box, Size.TINY, wrap=False)
    if len(said) > MOST_SAID + 1:
        earlier, box = box.cut_left(SAID_WIDTH + 1)
        canvas.text("…", earlier)
        said = said[-MOST_SAID:]
    for letter in said:
        place, box = box.cut_left(SAID_WIDTH)
        canvas.sprite(character(letter, Scale.SMALL), place)


@draw.register
def check(picture: Check, canvas: Canvas) -> None:
    note = f"{picture.page}/{picture.pages}" if picture.pages > 1 else ""
    area = canvas.heading(say("screen.who", seat=picture.seat), note)
    labels, area = area.cut_left(32)
    above, _, below = _bands(labels)
    canvas.text(say("psychedelic.said"), above, Size.TINY, "left")
    canvas.describe_cards(picture.said)
    canvas.text(say("psychedelic.hidden"), below, Size.TINY, "left")
    canvas.describe_cards(picture.hidden)
    pairs = zip_longest(picture.said, picture.hidden)
    for (said, hidden), column in zip(pairs, area.columns(CHECKED_AT_ONCE), strict=False):
        above, mark, below = _bands(column)
        canvas.text("✓" if said == hidden else "✗", mark, inverse=said != hidden)
        for letter, box in ((said, above), (hidden, below)):
            if letter:
                canvas.sprite(character(letter, Scale.MEDIUM), box)
            else:
                canvas.text("—", box)


def _bands(box: Rect) -> tuple[Rect, Rect, Rect]:
    above, rest = box.cut_top(20, gap=1)
    return above, *rest.cut_top(11, gap=1)


@draw.register
def new_card(picture: NewCard, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(14, gap=2)
    canvas.text(
        say("psychedelic.remember" if picture.card else "psychedelic.seen"), title, Size.BOLD
    )
    face, area = area.cut_left(54, gap=4)
    canvas.describe_cards(picture.card or "")
    canvas.sprite(card(picture.card, Scale.LARGE), face)
    words, area = area.cut_top(16, gap=2)
    canvas.text(say("psychedelic.goes_under"), words, wrap=False)
    arrow, pile = area.place(44, 26).cut_left(18, gap=4)
    canvas.text("→", arrow, Size.BIG)
    canvas.describe_cards(picture.pile)
    canvas.sprite(card(picture.pile), pile)
