"""The lid's template, at full size. Lengths are in millimetres from the middle of the page."""

from fpdf import FPDF, ViewerPreferences

from trololo.printing.cards import ART
from trololo.printing.sheets import PAPERS

SEAT_HOLE, SEAT_RIM = 25, 61
KEY_HOLE, KEY_RIM = 28, 34
SEATS = {"1": (-98, -62), "2": (98, -62), "3": (98, 62), "4": (-98, 62)}
MORE_SEATS = (("+", (0, -62)), ("+", (0, 62)))
KEYS = {"Left\nВлево": (-72, 0), "Centre\nСредняя": (24, 0), "Right\nВправо": (72, 0)}
PANEL_AT, PANEL, SLOT = -24, (36, 34), (13, 5)
RULER = 100
NOTES = (
    "Print at 100%.\nCut along the\nblack lines only.\nHoles with + are\nfor more players.",
    "Масштаб 100%.\nРежьте только по\nчёрным линиям.\nМеста с плюсом —\nпо желанию.",
)
GREY = 165


def pdf(paper: str) -> bytes:
    page = FPDF("landscape", format=PAPERS[paper])
    page.viewer_preferences = ViewerPreferences(print_scaling="None")
    page.add_font("round", fname=str(ART / "Comfortaa-Bold.ttf"))
    page.set_font("round")
    page.add_page()
    for name, (x, y) in (*SEATS.items(), *MORE_SEATS):
        _hole(page, x, y, SEAT_HOLE, SEAT_RIM)
        _write(page, name, x, y - 21, 20)
    for name, (x, y) in KEYS.items():
        _hole(page, x, y, KEY_HOLE, KEY_RIM)
        _write(page, name, x, y + 21, 8)
    _rectangle(page, PANEL_AT, 0, PANEL, GREY)
    _rectangle(page, PANEL_AT, -13.5, SLOT, 0)
    _write(page, "The panel lies\non top\nЭкран лежит\nсверху", PANEL_AT, -3, 8)
    for side, note in zip((-1, 1), NOTES, strict=True):
        _write(page, note, side * 112, -8, 9)
    _rectangle(page, 0, 97, (RULER, 2), GREY)
    _write(page, f"This bar is {RULER} mm", -RULER / 2 - 19, 97, 8)
    _write(page, f"Эта полоска — {RULER} мм", RULER / 2 + 21, 97, 8)
    return bytes(page.output())


def _hole(page: FPDF, x: float, y: float, hole: float, rim: float) -> None:
    """The hole is black. The button's rim and a cross at its middle are grey."""
    _write(page, f"Ø {hole}", x, y + 6, 8)
    x, y = page.w / 2 + x, page.h / 2 + y
    _pen(page, GREY)
    page.circle(x, y, rim / 2)
    page.line(x - 3, y, x + 3, y)
    page.line(x, y - 3, x, y + 3)
    _pen(page, 0)
    page.circle(x, y, hole / 2)


def _rectangle(page: FPDF, x: float, y: float, size: tuple[float, float], shade: int) -> None:
    _pen(page, shade)
    page.rect((page.w - size[0]) / 2 + x, (page.h - size[1]) / 2 + y, *size)


def _pen(page: FPDF, shade: int) -> None:
    page.set_draw_color(shade)
    page.set_line_width(0.25 if shade else 0.5)


def _write(page: FPDF, text: str, x: float, y: float, size: float) -> None:
    """Centred on x, with the middle of the first line at y."""
    page.set_font_size(size)
    page.set_text_color(90)
    for at, line in enumerate(text.split("\n")):
        left = (page.w - page.get_string_width(line)) / 2 + x
        page.text(left, page.h / 2 + y + (0.36 + 1.3 * at) * page.font_size, line)
