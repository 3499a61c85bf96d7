"""The monitor's page, as rows of text that fit the terminal."""

import textwrap

from trololo.cli.monitor_watch import Watch
from trololo.cli.monitor_words import plain
from trololo.fronts.panel.screen.frame import HEIGHT, PAGES, WIDTH, to_blocks

OTHER_ROWS = 6
"""The title, the panel's two edges, the lamps and two rows for a verdict."""
_NO_DOTS = 0x2800
# A braille cell's dots for each half byte, top pixel first, in its left and its right column.
_LEFT = [bits & 7 | (bits & 8) << 3 for bits in range(16)]
_RIGHT = [(bits & 7) << 3 | (bits & 8) << 4 for bits in range(16)]


def page(watch: Watch, columns: int, rows: int) -> list[str]:
    """The newest news fills what room is left."""
    lamps = (f"{seat}{'●' if seat in watch.lamps else '·'}" for seat in range(1, watch.buttons + 1))
    verdict = [*textwrap.wrap(watch.verdict, max(columns, 1)), "", ""][:2]
    top = [
        plain(f"{watch.state} [{watch.port}]"),
        *_panel(watch, columns, rows),
        f"lamps  {'  '.join(lamps)}",
        *verdict,
    ]
    room = rows - len(top)
    news = list(watch.news)[-room:] if room > 0 else []
    return [row[:columns] for row in [*top, *news][:rows]]


def _panel(watch: Watch, columns: int, rows: int) -> list[str]:
    if columns >= WIDTH + 2 and rows >= HEIGHT // 2 + OTHER_ROWS:
        glass = to_blocks(watch.pixels).split("\n")
    elif columns >= WIDTH // 2 + 2 and rows >= HEIGHT // 4 + OTHER_ROWS:
        glass = to_braille(watch.pixels)
    else:
        return ["(the panel needs a larger window)"]
    width = len(glass[0])
    if watch.secret:
        glass[len(glass) // 2] = "a secret is on the panel".center(width)
    foot = " Ctrl+C to stop ─".rjust(width, "─")
    return [f"┌{'─' * width}┐", *(f"│{row}│" for row in glass), f"└{foot}┘"]


def to_braille(data: bytes) -> list[str]:
    """16 rows of 64 cells, each two pixels wide and four high."""
    return [
        "".join(
            chr(_NO_DOTS | _LEFT[data[at] >> shift & 15] | _RIGHT[data[at + 1] >> shift & 15])
            for at in range(start, start + WIDTH, 2)
        )
        for start in range(0, WIDTH * PAGES, WIDTH)
        for shift in (0, 4)
    ]
