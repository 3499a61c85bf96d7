"""What Мемопсиходел shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from trololo.modekit import (
    CARDS,
    FIRM,
    Beat,
    Block,
    Canvas,
    Die,
    GameScene,
    Outcome,
    Picture,
    Rect,
    Scale,
    Size,
    Text,
    blocks,
    draw,
    lay_out,
    say,
    sounds,
    sprites,
    tumble,
    who,
)
from trololo.modes.psychedelic.rules import walk

CHECKED_AT_ONCE = 5


@dataclass(frozen=True)
class Recall(Picture):
    """`seat` has so far `said` what lies under `pile`. The cursor goes on to ✓ and ↩."""

    seat: int
    pile: str
    said: str
    cursor: int


@dataclass(frozen=True)
class Marking(Picture):
    """One page of a recall, over the same cards of the pile. Either may be the shorter."""

    seat: int
    said: str
    hidden: str
    page: int = 1
    pages: int = 1


@dataclass(frozen=True)
class NewCard(Picture):
    """The card that goes under `pile`, which is one of `row`."""

    card: str
    pile: str
    row: str


@dataclass(frozen=True)
class Piles(Picture):
    """The face cards, with the token at pile `token`, counted from 0.

    It has no sizes, as how many cards a pile hides is part of what must be remembered.
    """

    title: Text
    row: str
    token: int
    deck: int | None = None
    """The cards left to deal."""
    die: int | None = None
    """The roll, which the token carries as it walks."""
    seat: int | None = None
    """Whose turn it is, where the title does not say: not every box has lamps."""


MOST_SAID = 7
SAID_WIDTH = 13


@draw.register
def recall(picture: Recall, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(9, gap=2)
    canvas.text(say("psychedelic.what", seat=picture.seat), title, wrap=False)
    answer, choices = area.cut_top(17, gap=3)
    face, answer = answer.cut_left(15, gap=2)
    canvas.sprite(sprites.card(picture.pile, Scale.SMALL), face)
    canvas.outline(answer)
    _said(canvas, picture.said, answer.inset(3, 2))
    cards, keys = choices.cut_left(20 * len(CARDS), gap=2)
    boxes = [*cards.columns(len(CARDS)), *keys.columns(2)]
    for choice, box in zip(f"{CARDS}✓↩", boxes, strict=True):
        if choice in CARDS:
            canvas.sprite(sprites.character(choice, Scale.MEDIUM), box)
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
        canvas.sprite(sprites.character(letter, Scale.SMALL), place)


@draw.register
def check(picture: Marking, canvas: Canvas) -> None:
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
                canvas.sprite(sprites.character(letter, Scale.MEDIUM), box)
            else:
                canvas.text("—", box)


def _bands(box: Rect) -> tuple[Rect, Rect, Rect]:
    above, rest = box.cut_top(20, gap=1)
    return above, *rest.cut_top(11, gap=1)


@draw.register
def new_card(picture: NewCard, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(14, gap=2)
    canvas.text(say("psychedelic.remember"), title, Size.BOLD)
    face, area = area.cut_left(54, gap=4)
    canvas.describe_cards(picture.card)
    canvas.sprite(sprites.card(picture.card, Scale.LARGE), face)
    words, area = area.cut_top(16, gap=2)
    canvas.text(say("psychedelic.goes_under"), words, wrap=False)
    arrow, pile = area.place(44, 26).cut_left(18, gap=4)
    canvas.text("→", arrow, Size.BIG)
    canvas.describe_cards(picture.pile)
    canvas.sprite(sprites.card(picture.pile), pile)


POINTER = sprites.from_grid(["...#...", "..###..", ".#####.", "#######"])
DECK = sprites.from_grid(["..#####", "......#", "#####.#", *["#...#.#"] * 3, "#...#..", "#####.."])
TOKEN = 11


@draw.register
def piles(picture: Piles, canvas: Canvas) -> None:
    line, area = canvas.area.cut_top(9, gap=3)
    canvas.fill(Rect(line.x, line.bottom, line.width, 1))
    if picture.deck is not None:
        corner, line = line.cut_right(20, gap=2)
        stack, count = corner.cut_left(DECK.width, gap=2)
        canvas.sprite(DECK, stack)
        canvas.text(str(picture.deck), count, Size.TINY, "right")
    canvas.text(picture.title, line, align="centre" if picture.deck is None else "left", wrap=False)
    for at, (letter, column) in enumerate(zip(picture.row, area.columns(5), strict=True)):
        face, under = column.cut_top(26, gap=1)
        canvas.sprite(sprites.card(letter), face)
        if at == picture.token:
            _token(canvas, picture.die, under)
            if picture.seat:
                _name_beside(canvas, picture.seat, under)
    canvas.describe_cards(picture.row)
    canvas.describe(say("psychedelic.token", card=picture.row[picture.token]))
    if picture.die:
        canvas.describe(say("screen.die", n=picture.die))


def _name_beside(canvas: Canvas, seat: int, token: Rect) -> None:
    """On whichever side of the token has more room."""
    line = Rect(0, token.y + POINTER.height + 1, canvas.area.width, TOKEN)
    left, right = line.cut_left(token.x)[0], line.cut_left(token.right)[1]
    if left.width > right.width:
        canvas.seat_name(seat, left, "right")
    else:
        canvas.seat_name(seat, right, "left")


def _token(canvas: Canvas, face: int | None, box: Rect) -> None:
    tip, rest = box.cut_top(POINTER.height, gap=1)
    canvas.sprite(POINTER, tip)
    chip = rest._replace(height=TOKEN).place(TOKEN, TOKEN)
    if face is None:
        canvas.fill(chip, radius=5)
        canvas.clear(chip.inset(2, 2), radius=3)
        canvas.fill(chip.inset(3, 3), radius=2)
    else:
        canvas.sprite(sprites.die(face, TOKEN), chip)


@lay_out.register
def _lay_out_check(picture: Marking) -> Iterator[Block]:
    yield blocks.Words(who(picture.seat))
    wrong = ((card, picture.hidden[at : at + 1] != card) for at, card in enumerate(picture.said))
    said = tuple(blocks.Card(card, "✗" if bad else "✓", wrong=bad) for card, bad in wrong)
    yield blocks.Cards(said, label=say("psychedelic.said"))
    yield blocks.Cards(blocks.faces(picture.hidden), "row", say("psychedelic.hidden"), "turn")


@lay_out.register
def _lay_out_new_card(picture: NewCard) -> Iterator[Block]:
    yield blocks.Pass(blocks.PILE, blocks.MIDDLE, "?")
    yield blocks.Words(say("psychedelic.remember"))
    yield board(picture.row, picture.row.index(picture.pile))
    yield blocks.Cards(blocks.faces(picture.card), "one")


@lay_out.register
def _lay_out_piles(picture: Piles) -> Iterator[Block]:
    yield blocks.Words(picture.title)
    yield board(picture.row, picture.token)
    yield blocks.Pips(picture.die)
    if picture.seat:
        yield blocks.Words(who(picture.seat), "body")


def board(row: str, token: int) -> Block:
    """The five heroes. The token is at the marked one."""
    cards = tuple(blocks.Card(one, marked=at == token) for at, one in enumerate(row))
    return blocks.Cards(cards, "board")


STEP = 0.12
ARRIVED = 0.3


def roll_and_walk(piles: Piles, die: int, seat: int, seats: Sequence[int]) -> Iterator[Beat]:
    """The token walks on from where `piles` has it. The last picture names the pile."""
    heroes = board(piles.row, piles.token)
    yield from tumble(Die(die, caption=say("die.by", seat=seat), table=(heroes,)), seats)
    piles = replace(piles, die=die)
    for steps in range(1, die):
        walking = replace(piles, token=walk(piles.token, steps))
        yield Beat(walking, STEP, (seat,), sounds.TICK, least=FIRM)
    token = walk(piles.token, die)
    arrived = replace(piles, title=say("psychedelic.pile", card=piles.row[token]), token=token)
    yield Beat(replace(arrived, seat=seat), ARRIVED, (seat,), sounds.TICK, least=FIRM)


def outcome(scene: GameScene[Any], taken: Sequence[int]) -> Outcome:
    rows = tuple(sorted(zip(scene.setup.seats, taken, strict=True), key=lambda row: row[1]))
    return Outcome(scene.winners, (), rows, say("psychedelic.counts"), scene.mode.ending)


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Pips(2), blocks.Cards(blocks.hand_of("TZD", "D"))),
    (blocks.Cards(blocks.faces("PU"), "pile"), blocks.Emblem("question")),
    (blocks.Cards(blocks.faces("Z")), blocks.Emblem("look")),
    (blocks.Emblem("Z"), blocks.Emblem("trophy")),
)
