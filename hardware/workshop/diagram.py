"""Draws the breadboard starter, with each lead on the pin that the firmware reads."""

from pathlib import Path
from typing import NamedTuple

from trololo.devices.header import HEADER, uses
from trololo.settings import Settings
from workshop import IMAGES

DRAWING = IMAGES / "starter.svg"
HOLE = 24
ROWS = (3, 4, 5, 6, 7, 10, 11, 12, 13, 14)
PANEL_COLUMN = 4
BUTTON_COLUMNS = {"seat 1": 12, "seat 2": 19, "centre": 26}
GROUNDS = {"panel": 9, "seat 1": 14, "seat 2": 30, "centre": 34}


class Lead(NamedTuple):
    name: str
    pin: int
    column: int
    colour: str


def leads() -> list[Lead]:
    header = {use.part: use.header for use in uses(Settings())}
    found = [
        Lead("GND", GROUNDS["panel"], PANEL_COLUMN, "#222"),
        Lead("VCC", 1, PANEL_COLUMN + 1, "#d32"),
        Lead("SCL", header["panel SCL"], PANEL_COLUMN + 2, "#b80"),
        Lead("SDA", header["panel SDA"], PANEL_COLUMN + 3, "#26c"),
    ]
    for part, column in BUTTON_COLUMNS.items():
        found += [
            Lead(part, header[part], column, "#284"),
            Lead("GND", GROUNDS[part], column + 2, "#222"),
        ]
    return found


def svg() -> str:
    shapes = [_box(0, 0, 32, 29, "white"), _box(0.5, 2, 31, 13.8, "#eee8dc")]
    shapes += [_dot(column, row, 0.16, "#999") for column in range(2, 31) for row in ROWS]
    shapes += [_box(1, 1, 9, 9.5, "#247"), _box(1.6, 1.8, 7.8, 4.6, "#111")]
    shapes += [_text("panel", 5.5, 4.1, "white", 0.9)]
    for lead in leads()[:4]:
        shapes += [
            _dot(lead.column, 10, 0.25, "gold"),
            _text(lead.name, lead.column, 8.4, "white", turn=-90),
        ]
    for part, column in BUTTON_COLUMNS.items():
        shapes += [_box(column + leg - 0.2, 5.8, 0.4, 5.4, "#777") for leg in (0, 2)]
        shapes += [_box(column - 1.2, 6.3, 4.4, 4.4, "#333"), _dot(column + 1, 8.5, 1.8, "#fc3")]
        shapes += [_text(part, column + 1, 8.5, "black", 0.75)]
    shapes += [_box(0.5, 21, 31, 7.5, "#bdb"), _box(0.1, 25.6, 3, 2.2, "#555")]
    shapes += [
        _text("card", 1.6, 26.7, "white"),
        _text("The Pi from above, with its header at the far edge", 16, 26.9, "black", 0.75),
    ]
    wired = {lead.pin: lead.colour for lead in leads()}
    for lead in leads():
        x, y = _pin(lead.pin)
        # A lead to the inner row passes between two pins of the outer one.
        aside = x - 0.7 * (lead.pin % 2)
        path = (
            f"M{lead.column} 14C{lead.column} 18 {aside:g} 17 {aside:g} 21V{y - 0.7:g}L{x:g} {y:g}"
        )
        shapes += [
            f'<path d="{path}" fill="none" stroke="{lead.colour}" stroke-width=".2"/>',
            _dot(lead.column, 14, 0.3, lead.colour),
        ]
    for pin in HEADER:
        shapes += [_dot(*_pin(pin), 0.52, wired.get(pin, "white"))]
        shapes += [_text(str(pin), *_pin(pin), "white" if pin in wired else "#777")]
    size = f'width="{32 * HOLE}" height="{29 * HOLE}" viewBox="0 0 32 29"'
    font = 'font-family="sans-serif" text-anchor="middle"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    return "\n".join([head, *shapes, "</svg>\n"])


def draw() -> list[Path]:
    DRAWING.write_text(svg(), "utf-8", newline="\n")
    return [DRAWING]


def _pin(number: int) -> tuple[float, float]:
    return 3 + (number - 1) // 2 * 1.4, 22.2 + number % 2 * 1.4


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx=".2" fill="{colour}"/>'
    )


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def _text(words: str, x: float, y: float, colour: str, size: float = 0.6, turn: int = 0) -> str:
    place = f"translate({x:g} {y:g}) rotate({turn}) scale({size / 10:g})"
    return f'<text transform="{place}" y="3.5" font-size="10" fill="{colour}">{words}</text>'
