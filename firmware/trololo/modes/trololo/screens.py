"""What Трололо shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator
from dataclasses import dataclass

from trololo.modekit import (
    Block,
    Canvas,
    MemoCard,
    MemoRow,
    Options,
    Picture,
    Rect,
    Scale,
    Size,
    blocks,
    draw,
    lay_out,
    say,
    sprites,
    who,
)
from trololo.modes.trololo.pile import GESTURE_WORDS


@dataclass(frozen=True)
class DealtCard(Picture):
    """`seat` has flipped `card` and says `word`. Between two cards there is none."""

    card: str | None
    word: str
    seat: int
    pictured: bool = False
    """A child is playing, so the panel draws the word as its character, in a speech bubble."""


@dataclass(frozen=True)
class Word(Picture):
    """With paper cards: `seat` flips and says `word`, which a table may choose to hide."""

    word: str | None
    seat: int
    pictured: bool = False


# Both lie on the panel's 8-pixel pages, so that a card and a word are few bytes to send.
CARD = Rect(0, 8, 48, 40)
WORD_HEIGHT = 33


@draw.register
def dealt_card(picture: DealtCard, canvas: Canvas) -> None:
    # The card's part and the word's part never look at each other, so a match looks like no more.
    if picture.card:
        canvas.describe_cards(picture.card)
        canvas.sprite(sprites.character(picture.card), CARD)
    _beside_card(canvas, picture)


@draw.register
def word(picture: Word, canvas: Canvas) -> None:
    whose = say("screen.who", seat=picture.seat)
    name, rest = canvas.area.cut_top(13, gap=1)
    if picture.word is None:
        canvas.text(say("trololo.flips"), name)
        canvas.text(whose, rest, Size.HUGE)
        return
    canvas.text(whose, name, Size.BOLD, wrap=False)
    if picture.word in GESTURE_WORDS:
        cue, rest = rest.cut_bottom(16, gap=1)
        _gesture(canvas, picture.word, cue.inset(3), "gesture")
    if picture.pictured:
        _bubble(canvas, picture.word, rest)
    else:
        canvas.text(say(f"trololo.shout.{picture.word}"), rest, Size.GIANT, wrap=False)


def _beside_card(canvas: Canvas, picture: DealtCard) -> None:
    letter, seat = picture.word, picture.seat
    _, area = canvas.area.cut_left(CARD.width, gap=3)
    whose = say("screen.who", seat=seat)
    name, rest = area.cut_top(13, gap=1)
    canvas.text(whose, name, Size.BOLD, wrap=False)
    if letter in GESTURE_WORDS:
        cue, rest = rest.cut_bottom(16, gap=1)
        _gesture(canvas, letter, cue, "cue")
    place, _ = rest.cut_top(min(WORD_HEIGHT, rest.height))
    if picture.pictured:
        _bubble(canvas, letter, place)
    else:
        canvas.text(say(f"trololo.shout.{letter}"), place, Size.HUGE)


def _bubble(canvas: Canvas, letter: str, box: Rect) -> None:
    face = sprites.character(letter, Scale.MEDIUM)
    bubble = box.place(face.width + 22, min(box.height, face.height + 8))
    canvas.sprite(face, bubble)
    canvas.outline(bubble, radius=5)
    for step in range(1, 5):  # its tail
        canvas.fill(Rect(bubble.right + step - 1, bubble.y + 6 + step, 1, 9 - 2 * step))
    canvas.describe(say(f"trololo.shout.{letter}"))


def _gesture(canvas: Canvas, letter: str, box: Rect, wording: str) -> None:
    hands = sprites.drawing("bits", f"gesture-{letter}")
    side, rest = box.cut_left(hands.width, gap=2)
    canvas.sprite(hands, side)
    canvas.text(say(f"trololo.{wording}.{letter}"), rest, Size.TINY)


@lay_out.register
def _lay_out_card(picture: DealtCard) -> Iterator[Block]:
    if not picture.card:
        yield blocks.Pass(picture.seat, blocks.MIDDLE, "?")
    yield blocks.Cards((blocks.Card(picture.card or "?"),), "one")
    yield from _lay_out_word(Word(picture.word, picture.seat))


@lay_out.register
def _lay_out_word(picture: Word) -> Iterator[Block]:
    word = picture.word
    shout = say(f"trololo.shout.{word}") if word else say("trololo.flips")
    yield blocks.Words(shout, "shout" if word else "title", word or "")
    yield blocks.Words(who(picture.seat), "body")
    # The line is always there, so that nothing moves from one word to the next.
    yield blocks.Words(
        say(f"trololo.gesture.{word}") if word and word in GESTURE_WORDS else " ", "note"
    )
    yield blocks.Pad()


def memo_card(options: Options) -> MemoCard:
    rows = (
        MemoRow(
            word,
            say("trololo.printed.word", n=number, card=word),
            say(f"trololo.gesture.{word}") if word in GESTURE_WORDS else None,
        )
        for number, word in enumerate(options.words, 1)
    )
    return MemoCard(say("trololo.name"), tuple(rows), say("trololo.printed.note"))


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Cards(blocks.faces("D")), blocks.Words(say("trololo.shout.P"))),
    (blocks.Cards(blocks.faces("P")), blocks.Words(say("trololo.shout.P")), blocks.Emblem("slap")),
    (blocks.Cards(blocks.faces("TZ")), blocks.Emblem("shout")),
    (blocks.Cards(blocks.faces("????"), "pile"), blocks.Emblem("clock")),
)
