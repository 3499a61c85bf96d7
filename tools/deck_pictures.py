"""Makes docs/print: the ready PDFs of the deck, and a picture of its cards, in both languages.

It needs Poppler's `pdftoppm` on PATH: `uv run python tools/deck_pictures.py`.
"""

import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from trololo.printing.cards import EDGE, HEIGHT, WIDTH, Printer
from trololo.printing.sheets import PAPERS, deck_pdf, faces
from trololo.rules import CARDS, Options

FOLDER = Path(__file__).parent.parent / "docs" / "print"
ACROSS, DOWN = WIDTH - EDGE, HEIGHT - EDGE
"""Millimetres from one card to the next. Neighbours share their white edge."""


def main() -> None:
    for language in ("en", "ru"):
        for paper in PAPERS:
            pdf = deck_pdf(Options(), language, paper)
            (FOLDER / f"trololo-{language}-{paper}.pdf").write_bytes(pdf)
        picture(language).quantize(256).save(FOLDER / f"cards.{language}.png", optimize=True)


def picture(language: str) -> Image.Image:
    """The five characters, and under them a back and the memo cards."""
    printer = Printer(language, (len(CARDS) * ACROSS + EDGE, 2 * DOWN + EDGE))
    printer.pdf.add_page()
    for at, card in enumerate(CARDS):
        printer.front(card, at * ACROSS, 0)
    printer.back(CARDS[0], ACROSS / 2, DOWN)
    memos = dict.fromkeys(face for face in faces(Options()) if not isinstance(face, str))
    for at, memo in enumerate(memos, 1):
        printer.front(memo, (at + 0.5) * ACROSS, DOWN)
    drawn = subprocess.check_output(["pdftoppm", "-r", "100", "-"], input=printer.pdf.output())
    return Image.open(BytesIO(drawn))


if __name__ == "__main__":
    main()
