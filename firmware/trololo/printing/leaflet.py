"""The rules of the seven games on one sheet, which folds in four. Lengths are in millimetres."""

import tomllib
from importlib import resources

from trololo.engine.cards import CARDS
from trololo.engine.options import Options
from trololo.modes import catalogue
from trololo.printing.cards import COLOURS, INK, PAPER, Printer
from trololo.views.pictures import Text, say

TEXT = resources.files("trololo.printing") / "leaflet.toml"
MASCOTS = {1: "Z", 2: "T", 3: "D", 4: "Z", 5: "U", 6: "P", 7: "D"}
"""The character beside each game's name, by the mode's number."""
MARGIN = 8
"""Wider than the edge that a printer cannot reach."""
TYPE, LINE = 8.8, 4.2


class Leaflet:
    def __init__(self, printer: Printer, options: Options, language: str) -> None:
        self._printer, self._pdf = printer, printer.pdf
        self._text = text = tomllib.loads(TEXT.read_text("utf-8"))[language]
        self._facts = {
            "copies": options.copies,
            "rounds": text["rounds"].format(rounds=options.rounds) if options.rounds else "",
            "ratchet": text["ratchet"] if options.ratchet else "",
        }
        self._width = printer.pdf.w / 2 - 2 * MARGIN

    def add_pages(self) -> None:
        """The cover and three games go on one side, and four games on the other."""
        pdf = self._pdf
        for number in (0, *MASCOTS):
            if number % 4 == 0:
                pdf.add_page()
                pdf.set_draw_color(210)
                pdf.line(pdf.w / 2, MARGIN, pdf.w / 2, pdf.h - MARGIN)
                pdf.line(MARGIN, pdf.h / 2, pdf.w - MARGIN, pdf.h / 2)
            x, y = MARGIN + number % 2 * pdf.w / 2, MARGIN + number // 2 % 2 * pdf.h / 2
            if number:
                self._game(number, x, y)
            else:
                self._cover(x, y)

    def _cover(self, x: float, y: float) -> None:
        printer, width, each = self._printer, self._width, self._width / len(CARDS)
        printer.box(x, y, width, 30, INK, 4)
        printer.write(say("menu.title"), x + 4, y + 12, width - 8, 28, PAPER)
        printer.write(_plain(self._text["subtitle"]), x + 4, y + 23, width - 8, 11, PAPER)
        for at, card in enumerate(CARDS):
            printer.art(card, x + at * each + 0.5, y + 37, each - 1)
            printer.write(say("common.cards", card=card), x + at * each, y + 58, each, 7.5)
        self._pdf.set_y(y + 67)
        for paragraph in (*self._text["cover"], self._text["fold"]):
            self._paragraph(paragraph, x, INK, TYPE + 0.5, gap=3)

    def _game(self, number: int, x: float, y: float) -> None:
        printer, mode, (strong, pale) = self._printer, catalogue()[number], COLOURS[MASCOTS[number]]
        players = self._text["players"].format(least=min(mode.players), most=max(mode.players))
        printer.box(x, y, self._width, 16, pale, 4)
        printer.art(MASCOTS[number], x + 2, y + 1, 14)
        title = say("print.game", number=number, name=mode.title)
        printer.write(title, x + 19, y + 6, self._width - 22, 14, centred=False)
        printer.write(_plain(players), x + 19, y + 12, self._width - 22, TYPE, centred=False)
        self._pdf.set_y(y + 18.5)
        for heading, part in zip(self._text["headings"], self._text[str(number)], strict=True):
            self._paragraph(heading, x, strong, TYPE + 1.5, gap=0.6)
            for paragraph in part.split("\n"):
                self._paragraph(paragraph, x, INK, TYPE, gap=0.9)
            self._pdf.ln(1.2)

    def _paragraph(self, text: str, x: float, colour: str, size: float, gap: float) -> None:
        pdf = self._pdf
        pdf.set_font_size(size)
        pdf.set_text_color(colour)
        pdf.set_x(x)
        # A dash never starts a line.
        text = text.format(**self._facts).replace(" —", "\N{NO-BREAK SPACE}—")
        pdf.multi_cell(self._width, LINE, text, align="L")
        pdf.ln(gap)


def _plain(text: str) -> Text:
    return say("common.text", text=text)
