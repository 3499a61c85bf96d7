"""Cards laid out nine to a sheet, with cut marks, and their backs on the other side."""

from collections.abc import Sequence
from itertools import cycle, islice

from trololo.engine.cards import CARDS
from trololo.engine.options import Options
from trololo.modes import catalogue
from trololo.printing.cards import HEIGHT, INK, WIDTH, Face, Printer
from trololo.printing.leaflet import Leaflet
from trololo.views.pictures import say

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
ACROSS = DOWN = 3
SHEET = ACROSS * DOWN
OF_EACH_MEMO = 4
MARK_FROM, MARK_TO = 1, 5
"""Millimetres from the cards. The marks stay clear of what a printer cannot reach."""


def faces(options: Options) -> list[Face]:
    """The deck, and then memo cards: some of each, and more to fill the last sheet."""
    deck = CARDS * options.copies  # mixed, or a sheet that printed askew would mark one character
    memos = [mode.memo(options) for mode in catalogue().values() if mode.memo]
    least = OF_EACH_MEMO * len(memos)
    spare = -(len(deck) + least) % SHEET
    return [*deck, *sorted(islice(cycle(memos), least + spare), key=memos.index)]


def deck_pdf(options: Options, language: str, paper: str, shift: Sequence[float] = (0, 0)) -> bytes:
    """The cards are centred on the page, so a back meets its face when the sheet is turned over.

    `shift` moves the backs right and down, for a printer that misplaces them. The leaflet is last.
    """
    cards, (width, height) = faces(options), PAPERS[paper]
    printer = Printer(language, (width, height))
    left, top = (width - ACROSS * WIDTH) / 2, (height - DOWN * HEIGHT) / 2
    sheets = [cards[at : at + SHEET] for at in range(0, len(cards), SHEET)]
    for number, sheet in enumerate(sheets, 1):
        printer.pdf.add_page()
        for at, face in enumerate(sheet):
            printer.front(face, left + at % ACROSS * WIDTH, top + at // ACROSS * HEIGHT)
        _cut_marks(printer, left, top)
        footer = say("print.footer", sheet=number, sheets=len(sheets), width=WIDTH, height=HEIGHT)
        printer.write(footer, left, top + DOWN * HEIGHT + MARK_TO + 1.5, ACROSS * WIDTH, 7)
        printer.pdf.add_page()
        for at, face in enumerate(sheet):
            x, y = width - left - (at % ACROSS + 1) * WIDTH, top + at // ACROSS * HEIGHT
            printer.back(face, x + shift[0], y + shift[1])
    Leaflet(printer, options, language).add_pages()
    return bytes(printer.pdf.output())


def _cut_marks(printer: Printer, left: float, top: float) -> None:
    """At the ends of each cut, and a cross where two meet, as the ends go with the first cuts."""
    pdf = printer.pdf
    xs = [left + at * WIDTH for at in range(ACROSS + 1)]
    ys = [top + at * HEIGHT for at in range(DOWN + 1)]
    pdf.set_draw_color(INK)
    pdf.set_line_width(0.15)
    for end, way in ((0, -1), (-1, 1)):
        for x in xs:
            pdf.line(x, ys[end] + way * MARK_FROM, x, ys[end] + way * MARK_TO)
        for y in ys:
            pdf.line(xs[end] + way * MARK_FROM, y, xs[end] + way * MARK_TO, y)
    pdf.set_draw_color(190)
    for x in xs:
        for y in ys:
            pdf.line(x - MARK_FROM, y, x + MARK_FROM, y)
            pdf.line(x, y - MARK_FROM, x, y + MARK_FROM)
