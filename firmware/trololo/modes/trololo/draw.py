"""The card, and the word that goes with it."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sheets import drawing
from trololo.fronts.panel.screen.sprites import character
from trololo.modes.trololo.pictures import DealtCard, Word
from trololo.modes.trololo.pile import GESTURE_WORDS
from trololo.views.pictures import say

# Both lie on the panel's 8-pixel pages, so that a card and a word are few bytes to send.
CARD = Rect(0, 8, 48, 40)
WORD_HEIGHT = 33


@draw.register
def dealt_card(picture: DealtCard, canvas: Canvas) -> None:
    # The card's part and the word's part never look at each other, so a match looks like no more.
    if picture.card:
        canvas.describe_cards(picture.card)
        canvas.sprite(character(picture.card), CARD)
    _beside_card(canvas, picture.word, picture.seat)


@draw.register
def word(picture: Word, canvas: Canvas) -> None:
    who = say("screen.who", seat=picture.seat)
    name, rest = canvas.area.cut_top(13, gap=1)
    if picture.word is None:
        canvas.text(say("trololo.flips"), name)
        canvas.text(who, rest, Size.HUGE)
        return
    canvas.text(who, name, Size.BOLD, wrap=False)
    if picture.word in GESTURE_WORDS:
        cue, rest = rest.cut_bottom(16, gap=1)
        _gesture(canvas, picture.word, cue.inset(3), "gesture")
    canvas.text(say(f"trololo.shout.{picture.word}"), rest, Size.GIANT, wrap=False)


def _beside_card(canvas: Canvas, letter: str, seat: int) -> None:
    _, area = canvas.area.cut_left(CARD.width, gap=3)
    who = say("screen.who", seat=seat)
    name, rest = area.cut_top(13, gap=1)
    canvas.text(who, name, Size.BOLD, wrap=False)
    if letter in GESTURE_WORDS:
        cue, rest = rest.cut_bottom(16, gap=1)
        _gesture(canvas, letter, cue, "cue")
    place, _ = rest.cut_top(min(WORD_HEIGHT, rest.height))
    canvas.text(say(f"trololo.shout.{letter}"), place, Size.HUGE)


def _gesture(canvas: Canvas, letter: str, box: Rect, wording: str) -> None:
    hands = drawing("bits", f"gesture-{letter}")
    side, rest = box.cut_left(hands.width, gap=2)
    canvas.sprite(hands, side)
    canvas.text(say(f"trololo.{wording}.{letter}"), rest, Size.TINY)
