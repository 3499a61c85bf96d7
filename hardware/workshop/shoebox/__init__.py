"""What the shoebox's guide derives: the wiring drawing and the lid's template."""

from pathlib import Path

from trololo.printing.sheets import PAPERS
from workshop import GUIDE
from workshop.shoebox import lid, wiring


def files() -> dict[Path, bytes]:
    drawings = {
        GUIDE / f"shoebox-wiring-{language}.svg": wiring.svg(language).encode()
        for language in wiring.WORDS
    }
    return drawings | {GUIDE / f"shoebox-lid-{paper}.pdf": lid.pdf(paper) for paper in PAPERS}


def draw() -> list[Path]:
    for path, content in (made := files()).items():
        path.write_bytes(content)
    return list(made)
