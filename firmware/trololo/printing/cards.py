"""One card on a page: a character, a memo or a back. Lengths are in millimetres, type in points."""

from functools import cache
from importlib import resources

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing import GraphicsContext
from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject

from trololo.fronts.panel.screen import Locale
from trololo.views.memo_cards import MemoCard, MemoRow
from trololo.views.pictures import Text, say
from trololo.views.wording import words

Face = str | MemoCard
"""A character's letter, or a memo."""

ART = resources.files("trololo") / "art"
WIDTH, HEIGHT = 60, 84
EDGE = 3
"""Left white, so that no back can be told from another by a cut that was a little off."""
BACK_EDGE = 5
"""A back has a wider white edge, so that a printer can be this far off and show no neighbour."""
INK, PAPER, CREAM = "#2b1d3a", "#ffffff", "#fff4dc"
COLOURS = {
    "T": ("#e8403a", "#ffdcd6"),
    "Z": ("#2f8be0", "#d9edfd"),
    "D": ("#e88a06", "#ffecc2"),
    "P": ("#3fa548", "#e0f5cf"),
    "U": ("#8257d6", "#e9defb"),
}
"""Strong, and pale."""
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a square of nine."""


@cache
def _drawing(name: str) -> tuple[GraphicsContext, float]:
    """An element that sets `stroke` needs a `stroke-width` too, or fpdf2 draws it 1 unit wide."""
    svg = SVGObject(ART.joinpath(f"{name}.svg").read_text("utf-8"))
    assert svg.viewbox
    return svg.base_group, svg.viewbox[2]


class Printer:
    """Puts cards on the current page of `pdf`, each by its top left corner."""

    def __init__(self, language: str, paper: tuple[float, float]) -> None:
        self._locale = Locale(language)
        self.pdf = pdf = FPDF(format=paper)
        pdf.set_auto_page_break(False)
        pdf.set_title(words(say("menu.title"), self._locale))
        pdf.set_lang(language)
        pdf.viewer_preferences = ViewerPreferences(
            duplex="DuplexFlipLongEdge", print_scaling="None"
        )
        pdf.add_font("round", fname=str(ART / "Comfortaa-Bold.ttf"))
        pdf.set_font("round")

    def front(self, face: Face, x: float, y: float) -> None:
        if isinstance(face, MemoCard):
            self._memo(face, x, y)
        else:
            self._character(face, x, y)

    def back(self, face: Face, x: float, y: float) -> None:
        """A memo is the same on both sides, so it is never shuffled in."""
        if isinstance(face, MemoCard):
            across = (WIDTH - 2 * BACK_EDGE) / (WIDTH - 2 * EDGE)
            smaller = Transform.scaling(across).about(x + WIDTH / 2, y + HEIGHT / 2)
            with self.pdf.transform(smaller):
                self._memo(face, x, y)
        else:
            self.art("back", x + BACK_EDGE, y + BACK_EDGE * HEIGHT / WIDTH, WIDTH - 2 * BACK_EDGE)

    def write(
        self,
        text: Text,
        x: float,
        middle: float,
        width: float,
        largest: float,
        colour: str = INK,
        centred: bool = True,
    ) -> None:
        """In the largest type that fits the width. The words' own line breaks are kept."""
        pdf, lines = self.pdf, words(text, self._locale).split("\n")
        pdf.set_font_size(largest)
        pdf.set_font_size(largest * min(1, width / max(map(pdf.get_string_width, lines))))
        pdf.set_text_color(colour)
        for at, line in enumerate(lines):
            indent = (width - pdf.get_string_width(line)) / 2 if centred else 0
            down = (at - (len(lines) - 1) / 2) * 1.25 + 0.36
            pdf.text(x + indent, middle + down * pdf.font_size, line)

    def _character(self, card: str, x: float, y: float) -> None:
        """The small picture in the corner is what shows in a fanned hand."""
        strong, pale = COLOURS[card]
        self._frame(x, y, strong, pale)
        self._disc(x + WIDTH / 2, y + 41, 24, PAPER)
        self.art(card, x + 7.5, y + 18, 45)
        self._disc(x + 10, y + 10, 7, strong)
        self._disc(x + 10, y + 10, 5.8, PAPER)
        self.art(card, x + 5.7, y + 5.6, 8.6)
        self.box(x + EDGE, y + 66, WIDTH - 2 * EDGE, 15, strong, 4)
        self.box(x + EDGE, y + 66, WIDTH - 2 * EDGE, 6, strong, 0)
        self.write(say("common.cards", card=card), x + 6, y + 73, WIDTH - 12, 24, PAPER)

    def _memo(self, memo: MemoCard, x: float, y: float) -> None:
        self._frame(x, y, INK, CREAM)
        self.box(x + EDGE, y + EDGE, WIDTH - 2 * EDGE, 10, INK, 4)
        self.box(x + EDGE, y + 8, WIDTH - 2 * EDGE, 5, INK, 0)
        self.write(memo.title, x + 7, y + 8.2, WIDTH - 14, 14, PAPER)
        pitch = 56 / len(memo.rows)
        for at, row in enumerate(memo.rows):
            self._row(row, x + 5.5, y + 14.5 + (at + 0.5) * pitch, pitch - 0.8)
        self.write(memo.note, x + 6, y + 75, WIDTH - 12, 7)

    def _row(self, row: MemoRow, x: float, middle: float, height: float) -> None:
        width = WIDTH - 11
        pale = COLOURS[row.lead][1] if isinstance(row.lead, str) else PAPER
        self.box(x, middle - height / 2, width, height, pale, 2)
        if isinstance(row.lead, str):
            self.art(row.lead, x + 1, middle - 4.7, 9.4)
        else:
            self._dice(row.lead, x + 5.8, middle)
        each = min(8.5, 20 / max(1, len(row.cards)))
        room = width - 12.5 - each * len(row.cards)
        for at, card in enumerate(row.cards):
            self.art(card, x + 12 + room + at * each, middle - each / 2, each - 0.5)
        self.write(row.title, x + 11.5, middle - 2 * bool(row.detail), room, 10, centred=False)
        if row.detail:
            self.write(row.detail, x + 11.5, middle + 2.2, room, 7, centred=False)

    def _dice(self, faces: tuple[int, ...], x: float, y: float) -> None:
        """Round the point (x, y), two abreast."""
        side = 8.0 if len(faces) == 1 else 4.4
        rows = [faces[at : at + 2] for at in range(0, len(faces), 2)]
        for down, row in enumerate(rows):
            for across, face in enumerate(row):
                left = x + (across - len(row) / 2) * (side + 0.4) + 0.2
                top = y + (down - len(rows) / 2) * (side + 0.4) + 0.2
                self.box(left, top, side, side, INK, side / 6)
                for line, column in (divmod(int(pip), 3) for pip in PIPS[face]):
                    pip_at = left + (column + 1) * side / 4, top + (line + 1) * side / 4
                    self._disc(*pip_at, side / 11, PAPER)

    def _frame(self, x: float, y: float, border: str, ground: str) -> None:
        for inset, colour, radius in ((EDGE, border, 4), (EDGE + 1.2, ground, 2.8)):
            self.box(x + inset, y + inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, colour, radius)

    def box(
        self, x: float, y: float, width: float, height: float, colour: str, radius: float
    ) -> None:
        self.pdf.set_fill_color(colour)
        self.pdf.rect(x, y, width, height, "F", round_corners=radius > 0, corner_radius=radius)

    def _disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.pdf.set_fill_color(colour)
        self.pdf.circle(x, y, radius, "F")

    def art(self, name: str, x: float, y: float, width: float) -> None:
        drawing, drawn_width = _drawing(name)
        placed = GraphicsContext()
        placed.transform = Transform.scaling(width / drawn_width).translate(x, y)
        placed.add_item(drawing, clone=False)
        self.pdf.draw_path(placed, copy=False)
