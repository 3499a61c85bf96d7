"""Rebuild the panel's fonts from Debian's xfonts-base and xfonts-terminus: run with no flags."""

import unicodedata
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from trololo.fronts.panel.screen.sheets import read_grids
from trololo.fronts.panel.screen.sprite import from_grid
from trololo.settings.letters import DRAWN

SOURCE = Path("/usr/share/fonts/X11/misc")
LETTERS = Path(__file__).parent / "letters"
"""Our own glyphs, which replace those that are hard to read on a panel."""
TARGET = Path(__file__).parents[1] / "firmware/trololo/fronts/panel/screen/fonts"
FONTS = {"fixed-6": ("4x6", 6), "fixed-8": ("5x8", 8), "fixed-10": ("6x10", 10)} | {
    f"boxbold-{size}": (f"ter-u{size}b_unicode", size) for size in (16, 20, 24, 28, 32)
}
SIGNS = "←→−"
LOOKS_LIKE = dict(zip("ӘәҮүҺһӀӏӔӕẞʻʼ‘’“”„–—", "ƏəYyhhIlÆæß‘’''\"\",--", strict=True))
"""For characters that a font lacks, and that Unicode does not take apart."""
BAR, HORN, LEFT_HORN, TAIL = "\u0335", "\u031b", "\u0312", "\u0322"
for letters, plain, mark in (
    ("Өө", "Оо", BAR),
    ("ҠҡҴҵ", "КкЦц", LEFT_HORN),
    ("Ҥҥ", "Нн", HORN),
    ("Ӌӌ", "Чч", "\u0326"),
    ("Ӡӡ", "Зз", "\u0304"),
):
    LOOKS_LIKE |= {letter: base + mark for letter, base in zip(letters, plain, strict=True)}
MARKS = {
    "\u0300": ["#.", ".#"],
    "\u0301": [".#", "#."],
    "\u0302\u032d\u0311": [".#.", "#.#"],
    "\u0303\u0330": [".#.#", "#.#."],
    "\u0304\u0331": ["###"],
    "\u0306\u030c\u032e": ["#.#", ".#."],
    "\u0308\u0324": ["#.#"],
    "\u0309\u0326\u0327": ["##", ".#"],
    "\u030b\u030f": ["#.#", "#.#"],
}
"""Any other is a dot."""
BELOW = (202, 220)
"""Unicode's classes of the marks that go under a letter."""


def columns(font: ImageFont.FreeTypeFont, char: str, size: int) -> list[int]:
    image = Image.new("1", (size, size))
    ImageDraw.Draw(image).text((0, 0), char, font=font, fill=1)
    return [sum(1 << y for y in range(size) if image.getpixel((x, y))) for x in range(size)]


def inked(glyph: list[int]) -> list[int]:
    return [x for x, column in enumerate(glyph) if column]


def upright_i(en: list[int]) -> list[int]:
    """«и» from «н». Terminus draws it like a Latin "u", which Russian print does not."""
    stem = en.index(next(column for column in en if column != en[0]))
    top, bottom = (en[0] & -en[0]).bit_length(), en[0].bit_length() - 1
    inner = len(en) - 2 * stem
    step = (bottom - top) / (inner + 1)
    slope = [
        (1 << round(bottom - step * x)) - (1 << round(bottom - step * (x + 2)))
        for x in range(inner)
    ]
    return [*en[:stem], *slope, *en[-stem:]]


def parts(char: str) -> str:
    """A plainer letter, and the marks to put on it."""
    if char in LOOKS_LIKE:
        return LOOKS_LIKE[char]
    if (apart := unicodedata.normalize("NFD", char)) != char:
        return unicodedata.normalize("NFC", apart[:-1]) + apart[-1]
    letter, _, mark = unicodedata.name(char).partition(" WITH ")
    assert mark, f"no way to draw {char}"
    return unicodedata.lookup(letter) + (BAR if "STROKE" in mark else TAIL)


def marked(letter: list[int], mark: str, pen: int) -> list[int]:
    """`pen` is the width of the font's strokes."""
    ink = 0
    for column in letter:
        ink |= column
    top, bottom, dot = (ink & -ink).bit_length() - 1, ink.bit_length(), (1 << pen) - 1
    if mark == BAR:
        return [column | dot << (top + bottom - pen) // 2 for column in letter]
    if mark == TAIL:
        return letter + [(1 << 2 * pen) - 1 << bottom - pen] * pen
    if mark == HORN:
        return letter + [(1 << 2 * pen) - 1 << max(0, top - pen)] * pen
    if mark == LEFT_HORN:
        return [dot << top] * pen + letter
    sign = from_grid(next((rows for key, rows in MARKS.items() if mark in key), ["#"])).scaled(pen)
    below = unicodedata.combining(mark) in BELOW
    if not below and top < sign.height:  # no room above, so at its shoulder
        return letter + sign.columns()
    y = bottom + (sign.height == pen) if below else max(0, top - sign.height - 1)
    wide = letter + [0] * (sign.width - len(letter))
    for x, column in enumerate(sign.columns(), (len(wide) - sign.width + 1) // 2):
        wide[x] |= column << y
    return wide


def convert(name: str, source: str, size: int) -> dict[str, list[int]]:
    # The other layout engine hides a missing letter, by drawing it without its marks.
    font = ImageFont.truetype(
        SOURCE / f"{source}.pcf.gz", size, layout_engine=ImageFont.Layout.BASIC
    )
    missing = columns(font, "\uffff", size)
    glyphs = {}
    for char in sorted({*DRAWN, *SIGNS}):
        glyph = columns(font, char, size)
        if not any(glyph) or (glyph == missing and char != "?"):
            continue
        # Letters are trimmed to save room; digits are all as wide, so that counts hold still.
        span = inked(glyph) + (inked(columns(font, "8", size)) if "0" <= char <= "9" else [])
        glyphs[char] = glyph[min(span) : max(span) + 1]
    if name.startswith("boxbold"):
        above = (glyphs["н"][0] & -glyphs["н"][0]) - 1
        glyphs["и"] = upright_i(glyphs["н"])
        glyphs["й"] = [i | old & above for i, old in zip(glyphs["и"], glyphs["й"], strict=True)]
        glyphs = {char: glyph for char, glyph in glyphs.items() if char not in "ѝӣӥ"}
    if (ours := LETTERS / f"{name}.txt").exists():
        glyphs |= {char: from_grid(rows).columns() for char, rows in read_grids(ours).items()}

    def draw(char: str) -> list[int]:
        if char not in glyphs:
            letter, mark = parts(char)[0], parts(char)[1:]
            glyphs[char] = marked(draw(letter), mark, 1 + size // 24) if mark else draw(letter)
        return glyphs[char]

    for char in DRAWN - {" ", "\N{NO-BREAK SPACE}"}:
        draw(char)
    return dict(sorted(glyphs.items()))


if __name__ == "__main__":
    for name, (source, size) in FONTS.items():
        lines = [
            " ".join([char, *(f"{column:x}" for column in glyph)]) + "\n"
            for char, glyph in convert(name, source, size).items()
        ]
        (TARGET / f"{name}.txt").write_text("".join(lines), encoding="utf-8")
