"""Pictures of the whole table: who has joined, who has how many, who has won."""

from collections.abc import Iterable, Mapping, Sequence

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sheets import drawing
from trololo.fronts.panel.screen.sprites import icon
from trololo.fronts.panel.screen.typeset import width_of
from trololo.views.game_pictures import Counts, Joining, Outcome, Seating, Standings, Tally
from trololo.views.pictures import Text, plain, say

ONE_COLUMN = 4
CELL = 32


@draw.register
def joining(picture: Joining, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(22)
    if picture.note:
        note, title = title.cut_bottom(8)
        canvas.text(picture.note, note, Size.TINY, wrap=False)
    canvas.text(picture.title, title, Size.BOLD)
    row = area.place(min(area.width, picture.seats * 24), 33)
    names = {at: name for at, name in enumerate(canvas.locale.names, 1) if at in picture.people}
    for seat, box in enumerate(row.columns(picture.seats, gap=2), 1):
        figure, button = box.cut_top(14, gap=1)
        taken = seat in picture.people or seat in picture.bots
        if name := names.get(seat):
            canvas.text(plain(_tag(name, names.values(), box.width // 6)), figure, wrap=False)
            canvas.describe(say("screen.who", seat=seat))
        elif taken:
            canvas.sprite(drawing("bits", "bot" if seat in picture.bots else "person"), figure)
        canvas.text(str(seat), button.inset(1, 1), Size.BOLD if taken else Size.SMALL)
        if taken:
            canvas.invert(button, radius=3)
        else:
            canvas.outline(button, radius=3)


def _tag(name: str, names: Iterable[str], letters: int) -> str:
    """The start of a name. If another starts alike, its last letter is one where they differ."""
    alike = [other for other in names if other != name and other[:letters] == name[:letters]]
    differs = (
        letter
        for at, letter in enumerate(name)
        if all(other[at : at + 1] != letter for other in alike)
    )
    return name[: letters - 1] + next(differs, name[-1]) if alike else name[:letters]


@draw.register
def seating(picture: Seating, canvas: Canvas) -> None:
    rows = [(f"◎{seat}", seat, "") for seat in picture.seats]
    seat_table(canvas, canvas.heading(picture.title), rows, ())


@draw.register
def counts(picture: Counts, canvas: Canvas) -> None:
    rows = [("", seat, str(number)) for seat, number in picture.rows]
    seat_table(canvas, canvas.heading(picture.title, picture.note or ""), rows, picture.marked)


@draw.register
def standings(picture: Standings, canvas: Canvas) -> None:
    rows = [("", at, str(number)) for at, (_, number) in enumerate(picture.rows)]
    names = dict(enumerate(name for name, _ in picture.rows))
    seat_table(canvas, canvas.heading(picture.title, picture.note), rows, picture.marked, names)


@draw.register
def outcome(picture: Outcome, canvas: Canvas) -> None:
    area, winners, losers = canvas.area, picture.winners, picture.losers
    title = "won" if len(winners) == 1 else "shared" if winners else "lost"
    if picture.rows:
        rows = [("", seat, str(number)) for seat, number in picture.rows]
        seat_table(
            canvas, canvas.heading(say(f"screen.{title}"), picture.note or ""), rows, winners
        )
        return
    if winners and losers:
        line, area = area.cut_bottom(16, gap=1)
        canvas.text(say("screen.loser", seats=losers), line)
    if not winners and not losers:
        canvas.text(say("screen.no_winner"), area, Size.LARGE)
        return
    side, area = area.cut_left(24, gap=3)
    canvas.sprite(icon("trophy" if winners else "deck"), side)
    line, names = area.cut_top(10 if winners and losers else 16)
    canvas.text(say(f"screen.{title}"), line, Size.BOLD, wrap=False)
    canvas.text(say("screen.who", seat=winners or losers), names, Size.HUGE)


def seat_table(
    canvas: Canvas,
    area: Rect,
    rows: Sequence[tuple[str, int, str]],
    marked: Sequence[int],
    names: Mapping[int, Text] | None = None,
) -> None:
    """Up to eight rows of (prefix, seat, value), in two columns when there are more than four."""
    columns = area.columns(1 if len(rows) <= ONE_COLUMN else 2, gap=4)
    if len(columns) > 1:
        canvas.dotted(Rect(columns[0].right + 1, area.y, 1, area.height))
    deep = max(2, -(-len(rows) // len(columns)))
    cells = [cell for column in columns for cell in column.rows(deep)]
    size = Size.TINY if len(columns) > 1 else Size.BOLD if cells[0].height > 13 else Size.SMALL
    names = names or {seat: say("screen.who", seat=seat) for _, seat, _ in rows}
    widths = (width_of(f"{at} {canvas.words(names[seat])} {n}", size) for at, seat, n in rows)
    if len(columns) > 1 and any(width > cells[0].width - 2 for width in widths):
        size = Size.MICRO
    indent = max((width_of(prefix, size) for prefix, _, _ in rows), default=0)
    for (prefix, seat, value), cell in zip(rows, cells, strict=False):
        line = cell.inset(2 if len(columns) == 1 else 1)
        if indent:
            start, line = line.cut_left(indent, gap=3 if len(columns) > 1 else 4)
            canvas.text(prefix, start, size, "left", wrap=False)
        end, line = line.cut_right(width_of(value, size), gap=2)
        canvas.text(names[seat], line, size, "left", wrap=False)
        canvas.text(value, end, size, wrap=False)
        if seat in marked:
            canvas.invert(cell, radius=1)


@draw.register
def tally(picture: Tally, canvas: Canvas) -> None:
    title, area = canvas.area.cut_top(13, gap=1)
    canvas.text(picture.title, title, Size.BOLD, wrap=False)
    strip, area = area.cut_bottom(21, gap=1)
    canvas.text(picture.body, area)
    strip = strip.place(min(strip.width, CELL * len(picture.rows)), strip.height)
    for (seat, number), cell in zip(picture.rows, strip.columns(len(picture.rows), 2), strict=True):
        label, value = cell.inset(1, 1).cut_top(8)
        canvas.badge(seat, label, Size.TINY, sign="◎")
        canvas.text(str(number), value, Size.BOLD, wrap=False)
        if seat in picture.marked:
            canvas.invert(cell)
