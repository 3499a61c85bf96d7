"""What Узбагойся и беги! shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from trololo.modekit import (
    Block,
    Canvas,
    Picture,
    Rect,
    Scale,
    Size,
    Sprite,
    Text,
    blocks,
    draw,
    lay_out,
    say,
    sprites,
    who,
)
from trololo.modes.race.rules import PATH


@dataclass(frozen=True)
class Lane:
    runner: str
    position: int
    owner: int | None = None
    """A seat."""
    floor: int = 0


@dataclass(frozen=True)
class Track(Picture):
    """The five lanes, and beside them up to three `cards`: a hand, or what was just played."""

    title: Text
    lanes: tuple[Lane, ...]
    seat: int | None = None
    """Whose runners stand out."""
    cards: str = ""
    active: int | None = None
    """Which of the cards moves its runner, `forward` or back."""
    forward: bool = True
    arrived: bool = False
    """The runner has made that step already."""
    note: Text | None = None
    caption: Text | None = None
    """What happened, in the place of a hint."""


@dataclass(frozen=True)
class Picking(Picture):
    """With paper cards: a question that each of up to five seats answers for itself."""

    title: Text
    seats: tuple[int, ...]
    marked: tuple[int, ...]


@dataclass(frozen=True)
class PathCard(Picture):
    """With paper cards: the path's card `number` is to be opened. `then` says what follows."""

    number: int
    then: Text


LANE = 9
PLACE = 12
BUTTON = 32
_AHEAD = ["...#...", "...##..", "######.", "#######", "######.", "...##..", "...#..."]
ARROWS = {True: sprites.from_grid(_AHEAD), False: sprites.from_grid([row[::-1] for row in _AHEAD])}
FINISH = sprites.from_grid(["##..##", "##..##", "..##..", "..##.."] * 2)


@draw.register
def track(picture: Track, canvas: Canvas) -> None:
    line, area = canvas.area.cut_top(9, gap=1)
    if picture.note:
        corner, line = line.cut_right(canvas.width_of(picture.note, Size.TINY), gap=3)
        canvas.text(picture.note, corner, Size.TINY, wrap=False)
    canvas.text(picture.title, line, align="left", wrap=False)
    area, foot = area.cut_top(LANE * len(picture.lanes))
    if picture.caption:
        canvas.text(picture.caption, foot, wrap=False)
    hand, area = area.cut_right(15, gap=3)
    moving = None if picture.active is None else picture.cards[picture.active]
    for lane, box in zip(picture.lanes, area.rows(len(picture.lanes)), strict=True):
        canvas.describe(say("race.lane", card=lane.runner, n=lane.position))
        tag, box = box.cut_left(9, gap=3)
        if lane.owner:
            canvas.badge(lane.owner, tag, Size.SMALL, inverse=lane.owner == picture.seat)
        _lane(
            canvas,
            lane,
            box,
            _arrow(picture, lane) if lane.runner == moving else None,
            picture.forward,
        )
    canvas.describe_cards(picture.cards)
    for at, (letter, box) in enumerate(zip(picture.cards, hand.rows(3), strict=False)):
        if at == picture.active:
            canvas.sprite(sprites.character(letter, Scale.SMALL), box)
            canvas.invert(box)
        else:
            canvas.sprite(sprites.card(letter, Scale.SMALL), box)


@cache
def _runner(letter: str) -> Sprite:
    """Less its top row, or runners level with each other would run together."""
    columns = sprites.character(letter, Scale.SMALL).columns()
    return sprites.from_columns((column >> 1 for column in columns), LANE - 1)


def _arrow(picture: Track, lane: Lane) -> int:
    """The place that the runner is going to, or has come from; at a lane's end, its other side."""
    way = 1 if picture.forward != picture.arrived else -1
    return lane.position + (way if 0 <= lane.position + way <= PATH else -way)


def _lane(canvas: Canvas, lane: Lane, box: Rect, arrow: int | None, forward: bool) -> None:
    """A dot for each place that the runner can reach, and a wall where the ratchet holds it."""
    places = [Rect(box.x + at * PLACE, box.y, PLACE, box.height) for at in range(PATH + 1)]
    for at, place in enumerate(places):
        if at == lane.position:
            canvas.sprite(_runner(lane.runner), place)
        elif at == arrow:
            canvas.sprite(ARROWS[forward], place)
        elif at == PATH:
            canvas.sprite(FINISH, place)
        elif at >= lane.floor:
            canvas.fill(place.place(2, 1))
    if lane.floor:
        canvas.fill(Rect(places[lane.floor].x - 1, box.y + 1, 1, LANE - 2))


@draw.register
def picking(picture: Picking, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(28, gap=1)
    canvas.text(picture.title, title, Size.BOLD)
    row = area.place(min(area.width, BUTTON * len(picture.seats)), 22)
    for seat, button in zip(picture.seats, row.columns(len(picture.seats), 4), strict=True):
        canvas.text(str(seat), button.inset(2, 2), Size.BIG)
        if seat in picture.marked:
            canvas.invert(button, radius=4)
        else:
            canvas.outline(button, radius=4)


@draw.register
def path_card(picture: PathCard, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(13, gap=2)
    canvas.text(say("race.paper.open", n=picture.number), title, Size.BOLD, wrap=False)
    row, then = area.cut_top(19, gap=2)
    for number, place in enumerate(row.columns(PATH, gap=2), 1):
        if number == picture.number:
            canvas.text(str(number), place, Size.BOLD, inverse=True)
        elif number < picture.number:
            canvas.outline(place.place(15, 15))
        else:
            canvas.sprite(sprites.card(None, Scale.SMALL), place)
    canvas.text(picture.then, then)


@lay_out.register
def _lay_out_track(picture: Track) -> Iterator[Block]:
    moving = None if picture.active is None else picture.cards[picture.active]
    if picture.seat and picture.active is not None:
        yield blocks.Pass(picture.seat, blocks.MIDDLE, picture.cards)
    yield blocks.Words(picture.title)
    yield course(picture.lanes, moving)
    cards = tuple(
        blocks.Card(card, marked=at == picture.active) for at, card in enumerate(picture.cards)
    )
    yield blocks.Cards(cards, "hand" if picture.secret else "pile")
    yield blocks.Words(picture.caption, "body", news=True)
    yield blocks.Words(picture.note, "note")


def course(lanes: Iterable[Lane], moving: str | None = None) -> blocks.Course:
    runners = (
        blocks.Runner(
            one.runner,
            one.position,
            who(one.owner) if one.owner else None,
            one.floor,
            one.runner == moving,
            one.owner,
        )
        for one in lanes
    )
    return blocks.Course(tuple(runners), PATH)


@lay_out.register
def _lay_out_picking(picture: Picking) -> Iterator[Block]:
    yield blocks.Words(picture.title)
    yield blocks.portraits(picture.seats, picture.marked)


@lay_out.register
def _lay_out_path_card(picture: PathCard) -> Iterator[Block]:
    yield blocks.Words(say("race.paper.open", n=picture.number))
    yield blocks.Cards(
        tuple(blocks.Card("?", str(at), at == picture.number) for at in range(1, PATH + 1))
    )
    yield blocks.Words(picture.then, "body")


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Cards(blocks.faces("UPD")),),
    (blocks.Cards(blocks.faces("U")), blocks.Emblem("ahead")),
    (blocks.Emblem("back"), blocks.Cards(blocks.faces("P"))),
    (blocks.Emblem("U"), blocks.Emblem("flag")),
)
