"""What Мемория shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trololo.modekit import (
    DIE,
    UNKNOWN,
    Block,
    Canvas,
    MemoCard,
    MemoRow,
    Options,
    Picture,
    Rect,
    Scale,
    Size,
    Sprite,
    Text,
    blocks,
    draw,
    in_a_row,
    lay_out,
    say,
    sprites,
    who,
)
from trololo.modes.memoria.rules import LONGEST_ROW, Action, action_of


@dataclass(frozen=True)
class Row(Picture):
    """A seat's row, with UNKNOWN for each card that is face down. Places count from 1."""

    seat: int
    role: str | None
    cards: str
    caption: Text
    marked: tuple[int, ...] = ()
    waiting: str | None = None
    """The second of two drawn cards, while the first is being placed."""
    failed: bool = False
    """The marked cards are those that do not match the role."""


@dataclass(frozen=True)
class Side:
    seat: int
    size: int
    place: int


@dataclass(frozen=True)
class Trade(Picture):
    """Two face-down rows, and the places that changed cards."""

    roller: Side
    other: Side


@dataclass(frozen=True)
class DieAction(Picture):
    """`seat` has rolled `face`. With paper cards, `warn` adds what they must not look at."""

    face: int
    action: Action
    seat: int
    warn: bool = False

    @property
    def aloud(self) -> Text:
        action = self.action.name.lower()
        lines = say("voice.die", n=self.face), say(f"memoria.say.{action}", seat=self.seat)
        return in_a_row(*lines, *[say(f"memoria.action.warn.{action}")] * self.warn)


CARD_HEIGHT = 24
CORNER = 22


@draw.register
def face_down_row(picture: Row, canvas: Canvas) -> None:
    # With a hint or without, all stays in place, so that only a card seems to change.
    top, area = canvas.area.cut_top(28, gap=2)
    if picture.role:
        corner, top = top.cut_left(CORNER, gap=2)
        _labelled(canvas, picture.role, say("memoria.role"), corner)
    if picture.waiting:
        corner, top = top.cut_right(CORNER, gap=2)
        _labelled(canvas, picture.waiting, say("memoria.second"), corner)
    name, caption = top.cut_top(10)
    canvas.text(say("screen.who", seat=picture.seat), name, wrap=False)
    canvas.text(picture.caption, caption, Size.BOLD)
    size = len(picture.cards)
    cards = area._replace(height=CARD_HEIGHT).place(min(area.width, 24 * size), CARD_HEIGHT)
    boxes = cards.columns(size, gap=1 if size == LONGEST_ROW else 2)
    for place, (letter, box) in enumerate(zip(picture.cards, boxes, strict=True), 1):
        if letter == UNKNOWN:
            canvas.text(str(place), box.inset(2, 2), Size.BOLD)
        else:
            canvas.describe_cards(letter)
            canvas.sprite(sprites.character(letter, Scale.MEDIUM), box)
        # A lone open card stands out as it is, and is easier to know than its negative.
        lone = letter != UNKNOWN and picture.cards.count(UNKNOWN) == size - 1
        _edge(canvas, box, place in picture.marked and not lone)


def _labelled(canvas: Canvas, letter: str, label: Text, box: Rect) -> None:
    face, under = box.cut_top(20)
    canvas.sprite(sprites.character(letter, Scale.MEDIUM), face)
    canvas.text(label, under, Size.TINY, wrap=False)
    canvas.describe_cards(letter)


def _edge(canvas: Canvas, box: Rect, marked: bool) -> None:
    if marked:
        canvas.invert(box)
    else:
        canvas.outline(box)


@draw.register
def trade(picture: Trade, canvas: Canvas) -> None:
    sides, _ = canvas.heading(say("memoria.trade")).cut_right(canvas.area.width - 13)
    canvas.sprite(BOTH_WAYS, sides._replace(x=0, width=11))
    for side, box in zip((picture.roller, picture.other), sides.rows(2, gap=1), strict=True):
        _side(canvas, side, box)


def _side(canvas: Canvas, side: Side, box: Rect) -> None:
    name, cards = box.cut_top(10, gap=1)
    canvas.text(say("screen.who", seat=side.seat), name, align="left", wrap=False)
    for place, card in enumerate(cards.columns(LONGEST_ROW, gap=3)[: side.size], 1):
        canvas.text(str(place), card.inset(2, 2), Size.BOLD)
        _edge(canvas, card, place == side.place)


SIDE = 27
_RIGHT = ["......#..", "......##.", "#########", "......##.", "......#.."]
ARROW = sprites.from_grid(_RIGHT)
BOTH_WAYS = sprites.from_grid([*_RIGHT, "." * 9, *(row[::-1] for row in _RIGHT)])
_SPACE = 2


@draw.register
def die_action(picture: DieAction, canvas: Canvas) -> None:
    action = picture.action
    top, rest = canvas.area.cut_top(SIDE, gap=1)
    side, top = top.cut_left(SIDE, gap=3)
    canvas.describe(say("screen.die", n=picture.face))
    canvas.sprite(sprites.die(picture.face, SIDE), side)
    name, sketch = top.cut_top(10, gap=1)
    canvas.text(say("screen.who", seat=picture.seat), name, wrap=False)
    parts = _sketch(action)
    sketch = sketch.place(sum(part.width + _SPACE for part in parts) - _SPACE, sketch.height)
    for part in parts:
        place, sketch = sketch.cut_left(part.width, _SPACE)
        canvas.sprite(part, place)
    if picture.warn:
        warning, rest = rest.cut_bottom(11, gap=1)
        canvas.text(say(f"memoria.action.warn.{action.name.lower()}"), warning, inverse=True)
    canvas.text(say(f"memoria.action.{action.name.lower()}"), rest, Size.BOLD, wrap=False)


def _sketch(action: Action) -> list[Sprite]:
    back, person = sprites.card(None, Scale.SMALL), sprites.drawing("bits", "person")
    new = sprites.block(back.width, back.height, 2).with_centred(
        sprites.from_grid([".###.", "#...#", "....#", "...#.", "..#..", ".....", "..#.."])
    )
    return {
        Action.NEW_ROLE: [new, ARROW, person],
        Action.SWAP: [new, ARROW, back],
        Action.SWAP_TWO: [new, new, ARROW, back, back],
        Action.TRADE: [person, back, BOTH_WAYS, back, person],
    }[action]


@lay_out.register
def _lay_out_row(picture: Row) -> Iterator[Block]:
    yield blocks.Words(who(picture.seat))
    yield blocks.Words(picture.caption, "body")
    cards = blocks.numbered(picture.cards, picture.marked)
    if picture.failed:
        cards = tuple(replace(card, marked=False, wrong=card.marked) for card in cards)
    revealed = not picture.secret and UNKNOWN not in picture.cards
    yield blocks.Cards(cards, motion="turn" if revealed else "")


@lay_out.register
def _lay_out_trade(picture: Trade) -> Iterator[Block]:
    roller, other = picture.roller, picture.other
    key = "memoria.took_yours" if picture.secret else "memoria.took"
    took = say(key, seat=roller.seat, other=other.seat, n=other.place, gave=roller.place)
    yield blocks.Pass(roller.seat, other.seat, UNKNOWN)
    yield blocks.Pass(other.seat, roller.seat, UNKNOWN)
    yield blocks.Words(took, "body", news=True)
    for side in (roller, other):
        yield blocks.Cards(
            blocks.numbered(UNKNOWN * side.size, [side.place]), "strip", who(side.seat)
        )


@lay_out.register
def _lay_out_die_action(picture: DieAction) -> Iterator[Block]:
    action = picture.action.name.lower()
    yield blocks.Words(say(f"memoria.does.{action}", seat=picture.seat), news=True)
    yield blocks.Pips(picture.face)
    if picture.warn:
        yield blocks.Words(say(f"memoria.action.warn.{action}"), "body")


def memo_card(options: Options) -> MemoCard:
    rows = []
    for action in Action:
        if faces := tuple(face for face in DIE if action_of(face, options) is action):
            name = action.name.lower()
            does, warning = say(f"memoria.action.{name}"), say(f"memoria.action.warn.{name}")
            rows.append(MemoRow(faces, does, warning))
    note = say("memoria.printed.note_short" if options.short else "memoria.printed.note")
    return MemoCard(say("memoria.name"), tuple(rows), note)


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Cards(blocks.faces("DPZ")), blocks.Emblem("look")),
    (blocks.Emblem("D"), blocks.Cards(blocks.faces("???"))),
    (blocks.Pips(4), blocks.Cards(blocks.faces("?D?"))),
    (blocks.Cards(blocks.faces("DDD")), blocks.Emblem("trophy")),
)
