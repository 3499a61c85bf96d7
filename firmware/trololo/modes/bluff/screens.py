"""What Пепе, я не вру! shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator
from dataclasses import dataclass

from trololo.modekit import (
    UNKNOWN,
    Block,
    Canvas,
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
    who,
)


@dataclass(frozen=True)
class Claim(Picture):
    """`seat` lays `laid` cards face down and says, in `speech`, that they are all `name`."""

    seat: int
    name: str
    laid: int
    speech: Text
    caption: Text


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
    yield blocks.Words(who(picture.seat), "body")
    yield blocks.Cards(blocks.faces(UNKNOWN * picture.laid), "pile", f"×{picture.laid}")
    yield blocks.Words(picture.speech)
    yield blocks.Emblem(picture.name)
