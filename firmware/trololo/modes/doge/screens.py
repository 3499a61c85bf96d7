"""What Доге, ко мне! shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator
from dataclasses import dataclass

from trololo.modekit import (
    UNKNOWN,
    Block,
    Canvas,
    Picture,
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
class Draw(Picture):
    """A card on its way from `source` to `seat`: face down, unless it has made a `pair`."""

    title: Text
    seat: int
    source: int
    counts: tuple[int, int]
    """The cards in the hands of the two."""
    pair: str | None = None
    drawn: bool = False


HAND_WIDTH = 32


@draw.register
def drawing(picture: Draw, canvas: Canvas) -> None:
    # The hint's line is left free even with no hint, so that the hands hold still.
    title, rest = canvas.area.cut_top(14, gap=1)
    row, rest = rest.cut_top(28, gap=1)
    names, _ = rest.cut_top(11)
    canvas.text(picture.title, title, Size.BOLD, wrap=False)

    taker, middle = row.cut_left(HAND_WIDTH, gap=2)
    giver, middle = middle.cut_right(HAND_WIDTH, gap=2)
    canvas.backs(picture.counts[0], taker)
    canvas.backs(picture.counts[1], giver)
    if picture.pair:
        for place in middle.place(44, middle.height).columns(2):
            canvas.sprite(sprites.card(picture.pair), place)
    else:
        left, centre, right = middle.columns(3)
        canvas.sprite(sprites.card(None), centre)
        canvas.text("◀", left, Size.BIG)
        canvas.text("◀", right, Size.BIG)

    first, second = names.columns(2, gap=4)
    canvas.seat_name(picture.seat, first.inset(2, 1), "left")
    canvas.invert(first)
    canvas.seat_name(picture.source, second.inset(0, 1), "right")


@lay_out.register
def _lay_out_draw(picture: Draw) -> Iterator[Block]:
    seat, source = picture.seat, picture.source
    if not picture.drawn:
        yield blocks.Words(who(seat))
        yield blocks.Words(picture.title, "body")
        held = say("doge.held_by", seat=source)
        yield blocks.Cards(blocks.faces(UNKNOWN * picture.counts[1]), "pile", held)
        return
    yield blocks.Pass(source, seat, UNKNOWN)
    yield blocks.Words(say("doge.drew", seat=seat, source=source), news=True)
    if picture.pair:
        yield blocks.Pass(seat, blocks.PILE, picture.pair * 2)
        yield blocks.Cards(blocks.faces(picture.pair * 2), motion="turn")
    yield blocks.Words(picture.title, "body", news=True)


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Cards(blocks.faces("???"), "pile"), blocks.Emblem("hand")),
    (blocks.Cards(blocks.faces("PP")), blocks.Emblem("check")),
    (blocks.Cards(blocks.faces("D")), blocks.Emblem("cross")),
)
