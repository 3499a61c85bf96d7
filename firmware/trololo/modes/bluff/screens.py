"""What Пепе, я не вру! shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator
from dataclasses import dataclass

from trololo.modekit import (
    UNKNOWN,
    Block,
    Canvas,
    Message,
    Picture,
    Rect,
    Scale,
    Size,
    Text,
    blocks,
    draw,
    lay_out,
    say,
    sprites,
)


@dataclass(frozen=True)
class Claim(Picture):
    """`seat` lays `laid` cards face down and says, in `speech`, that they are all `name`."""

    seat: int
    name: str
    laid: int
    speech: Text
    caption: Text


@dataclass(frozen=True)
class Doubt(Message):
    """`laid` cards are about to be checked."""

    laid: int = 0


@dataclass(frozen=True)
class Turned(Message):
    """The card `art` is turned over."""


@dataclass(frozen=True)
class Five(Message):
    """`seat` sheds five cards of `art`."""

    seat: int = 0


TAIL = sprites.from_grid(("#...", "##..", "###.", "####"))


@draw.register
def claim(picture: Claim, canvas: Canvas) -> None:
    name, rest = canvas.area.cut_top(14, gap=4)
    caption, row = rest.cut_bottom(10, gap=2)
    canvas.text(say("screen.who", seat=picture.seat), name, Size.BOLD, wrap=False)
    canvas.text(picture.caption, caption, wrap=False)

    cards, bubble = row.cut_left(38, gap=2)
    canvas.backs(picture.laid, cards)
    canvas.outline(bubble, radius=4)
    canvas.sprite(TAIL, Rect(bubble.x + 24, bubble.y - TAIL.height, TAIL.width, TAIL.height))
    face, speech = bubble.inset(3, 3).cut_left(20, gap=1)
    canvas.sprite(sprites.character(picture.name, Scale.MEDIUM), face)
    canvas.text(picture.speech, speech, Size.BOLD)


@lay_out.register
def _lay_out_claim(picture: Claim) -> Iterator[Block]:
    claimed = say("bluff.claimed", seat=picture.seat, card=picture.name, n=picture.laid)
    yield blocks.Pass(picture.seat, blocks.PILE, UNKNOWN * picture.laid)
    yield blocks.Words(claimed, news=True)
    yield blocks.Emblem(picture.name)
    yield blocks.Words(picture.caption, "body")


@lay_out.register
def _lay_out_doubt(picture: Doubt) -> Iterator[Block]:
    yield blocks.Words(picture.body)
    yield blocks.Cards(blocks.faces(UNKNOWN * picture.laid), motion="tremble")
    yield blocks.Words(picture.title, "shout")


@lay_out.register
def _lay_out_turned(picture: Turned) -> Iterator[Block]:
    yield blocks.Cards(blocks.faces(picture.art or ""), "one", motion="turn")
    yield blocks.Words(picture.title, "shout")
    yield blocks.Words(picture.body, "body")


@lay_out.register
def _lay_out_five(picture: Five) -> Iterator[Block]:
    cards = (picture.art or "") * 5
    yield blocks.Pass(picture.seat, blocks.MIDDLE, cards)
    yield blocks.Words(picture.body, news=True)
    yield blocks.Cards(blocks.faces(cards))


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Cards(blocks.faces("??"), "pile"), blocks.Emblem("D")),
    (blocks.Cards(blocks.faces("???"), "pile"), blocks.Emblem("question")),
    (blocks.Cards((blocks.Card("D", marked=True), blocks.Card("P", wrong=True))),),
    (blocks.Emblem("P"), blocks.Emblem("trophy")),
)
