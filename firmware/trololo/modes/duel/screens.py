"""What Кто кого? shows: its pictures, for the panel and for larger screens."""

from collections.abc import Iterator
from dataclasses import dataclass

from trololo.modekit import (
    CARDS,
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
class Choice(Picture):
    """A hand of up to five cards, each with the letters of those that it beats."""

    cards: tuple[tuple[str, str], ...]
    cursor: int


@dataclass(frozen=True)
class Showdown(Picture):
    """A card for each seat: face down while `plays` is empty. Marked seats stand out."""

    seats: tuple[int, ...]
    caption: Text
    plays: str = ""
    points: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    beats: tuple[str, ...] = ()
    """In place of `points`, whom each card beats: enough to work them out."""
    taken: int = 0
    """How many cards the marked seat takes."""


@dataclass(frozen=True)
class Memo(Picture):
    """Each character, with the letters of those that it beats."""

    beats: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Entering(Picture):
    """With paper cards: which did `seat` play? The cursor is on `card`, or with None on Back."""

    seat: int
    card: str | None


def takes_the_pot(seat: int, cards: int, why: str) -> Text:
    """What the voice says of it, in both ways to play."""
    takes = say("voice.takes", seats=(seat,), n=cards)
    return say("voice.verdict", takes=takes, why=say(f"duel.say.{why}"))


SMALL_FACE = 12
DOWN = sprites.from_grid(("#####", ".###.", "..#.."))


@draw.register
def choice(picture: Choice, canvas: Canvas) -> None:
    letter, beaten = picture.cards[picture.cursor]
    row, foot = canvas.area.cut_top(32, gap=2)
    places = row.place(25 * len(picture.cards), row.height).columns(len(picture.cards))
    for at, ((held, _), place) in enumerate(zip(picture.cards, places, strict=True)):
        if at == picture.cursor:
            _framed(canvas, place.place(24, place.height))
            canvas.sprite(sprites.card(held), place)
        else:
            canvas.sprite(sprites.character(held, Scale.MEDIUM), place)
    faces, line = foot.cut_right(19 * len(beaten), gap=2)
    canvas.text(say("duel.choice" if beaten else "duel.choice_weak", card=letter), line)
    canvas.describe_cards(beaten)
    for victim, place in zip(beaten, faces.columns(len(beaten)), strict=True):
        canvas.sprite(sprites.character(victim, Scale.MEDIUM), place)


@draw.register
def showdown(picture: Showdown, canvas: Canvas) -> None:
    caption, row = canvas.area.cut_bottom(18)
    columns = row.columns(len(picture.seats))
    # An owner's memo may list more under a card than there is room for; the game menu has it all.
    with_memo = picture.beats and SMALL_FACE * max(map(len, picture.beats)) <= columns[0].width
    for at, (seat, column) in enumerate(zip(picture.seats, columns, strict=True)):
        name, rest = column.cut_top(9)
        face, under = rest.cut_top(28)
        canvas.seat_name(seat, name.inset(1))
        if seat in picture.marked:
            _framed(canvas, face.place(28, face.height))
        canvas.describe_cards(picture.plays[at : at + 1])
        canvas.sprite(sprites.card(picture.plays[at] if picture.plays else None), face)
        if picture.points:
            canvas.text(say("duel.points", n=picture.points[at]), under, Size.TINY, wrap=False)
        elif with_memo:
            _small_faces(canvas, picture.beats[at], under)
    canvas.text(picture.caption, caption, Size.BOLD)


def _framed(canvas: Canvas, box: Rect) -> None:
    """A thick frame, for a card to go in."""
    canvas.fill(box, radius=3)
    canvas.clear(box.place(*sprites.CARD_SIZES[Scale.MEDIUM]), radius=2)


@draw.register
def memo_table(picture: Memo, canvas: Canvas) -> None:
    area = canvas.heading(say("duel.memo_title"))
    for (letter, beaten), column in zip(picture.beats, area.columns(5), strict=True):
        face, rest = column.cut_top(20, gap=1)
        canvas.sprite(sprites.character(letter, Scale.MEDIUM), face)
        canvas.describe(say("duel.choice" if beaten else "duel.choice_weak", card=letter))
        canvas.describe_cards(beaten)
        _victims(canvas, beaten, rest)


def _victims(canvas: Canvas, beaten: str, box: Rect) -> None:
    """An arrow down to the beaten. An owner's memo may have up to four."""
    if not beaten:
        return
    arrow, rest = box.cut_top(DOWN.height, gap=1)
    canvas.sprite(DOWN, arrow)
    across = 1 if len(beaten) <= 2 else 2
    for start in range(0, len(beaten), across):
        row, rest = rest.cut_top(9, gap=1)
        _small_faces(canvas, beaten[start : start + across], row)


def _small_faces(canvas: Canvas, letters: str, row: Rect) -> None:
    cells = row.place(SMALL_FACE * len(letters), row.height).columns(len(letters))
    for letter, cell in zip(letters, cells, strict=True):
        canvas.sprite(sprites.character(letter, Scale.SMALL), cell)


@draw.register
def entering(picture: Entering, canvas: Canvas) -> None:
    area = canvas.heading(say("duel.paper.whose_card", seat=picture.seat))
    row, name = area.cut_top(28, gap=1)
    for letter, place in zip(CARDS, row.columns(len(CARDS)), strict=True):
        canvas.sprite(sprites.character(letter, Scale.MEDIUM), place)
        if letter == picture.card:
            canvas.outline(place, radius=3)
    chosen = say("common.cards", card=picture.card) if picture.card else say("menu.back")
    canvas.text(chosen, name, Size.BOLD, wrap=False, inverse=picture.card is None)


@lay_out.register
def _lay_out_showdown(picture: Showdown) -> Iterator[Block]:
    plays = picture.plays or UNKNOWN * len(picture.seats)
    beats = picture.beats or ("",) * len(plays)
    labels = [who(seat) for seat in picture.seats]
    for at, points in enumerate(picture.points):
        labels[at] = say("duel.scored", seat=picture.seats[at], points=say("duel.points", n=points))
    for seat in () if picture.plays else picture.seats:
        yield blocks.Pass(seat, blocks.MIDDLE, UNKNOWN)
    if picture.taken:
        cards = picture.plays.ljust(picture.taken, UNKNOWN)
        yield blocks.Pass(blocks.MIDDLE, picture.marked[0], cards)
    yield blocks.Words(picture.caption, news=bool(picture.points))
    yield blocks.Cards(
        tuple(map(blocks.Card, plays, labels, (s in picture.marked for s in picture.seats), beats))
    )
    if not picture.points:
        yield blocks.Pad()


@lay_out.register
def _lay_out_memo(picture: Memo) -> Iterator[Block]:
    cards = tuple(blocks.Card(card, beats=beaten) for card, beaten in picture.beats)
    yield blocks.Cards(cards, label=say("duel.memo_title"))


STEPS: tuple[tuple[Block, ...], ...] = (
    (blocks.Cards(blocks.faces("???")),),
    (blocks.Cards(blocks.faces("TDP")),),
    (blocks.Cards(blocks.faces("DD")), blocks.Emblem("slap")),
    (blocks.Cards(blocks.faces("????"), "pile"), blocks.Emblem("trophy")),
)
