"""The wiring drawing. Its buttons are on the default pins, which the box never drives."""

from typing import NamedTuple

from trololo.devices.header import HEADER, uses
from trololo.settings import Settings

# The header has eight ground pins. Seats 5 to 8 share one through a connector.
PARTS = {
    "panel": ("#0b7285", 6),
    "seat 1": ("#d6336c", 9),
    "seat 2": ("#1c6fd1", 25),
    "seat 3": ("#b86e00", 14),
    "seat 4": ("#2b8a3e", 20),
    "centre": ("#7048e8", 30),
    "left": ("#7a5230", 39),
    "right": ("#495057", 34),
}
"""Each part's colour, and the place of its ground on the header."""
MORE_SEATS = ("seat 5", "seat 6", "seat 7", "seat 8")
PANEL_POWER = 1
WORDS = {
    "en": {
        "panel": "Panel",
        "seat": "Seat",
        "centre": "Centre button",
        "left": "Left key",
        "right": "Right key",
        "ground": "ground",
        "optional": "if you have it",
        "card": "card",
        "view": "The Pi from above, with its card at the top",
        "each": "Every button is wired like this. Its two wires may be swapped.",
        "lead": "ready-made lead",
        "jumpers": "two jumpers",
        "pin": "its pin",
        "its ground": "its ground",
        "never": "Nothing goes on pins 2, 4, 8 and 17.",
    },
    "ru": {
        "panel": "Экран",
        "seat": "Место",
        "centre": "Средняя кнопка",
        "left": "Влево",
        "right": "Вправо",
        "ground": "земля",
        "optional": "если есть",
        "card": "карта",
        "view": "Плата сверху, картой памяти от себя",
        "each": "Так подключается каждая кнопка. Полярности у неё нет.",
        "lead": "готовый провод",
        "jumpers": "две перемычки",
        "pin": "её ножка",
        "its ground": "её земля",
        "never": "На ножки 2, 4, 8 и 17 ничего не надевайте.",
    },
}
WIDTH, HEIGHT = 720, 950
MIDDLE, TOP, PITCH = 380, 110, 31
TAG = 204


class Lead(NamedTuple):
    part: str
    role: str
    """Empty for a button's own pin, or else GND or a name that is printed on the panel."""
    pin: int


def leads() -> list[Lead]:
    places = {use.part: use.header for use in uses(Settings())}
    found = [Lead("panel", "VCC", PANEL_POWER)]
    found += [Lead("panel", role, places[f"panel {role}"]) for role in ("SDA", "SCL")]
    found += [Lead(part, "", places[part]) for part in (*PARTS, *MORE_SEATS) if part != "panel"]
    return found + [Lead(part, "GND", ground) for part, (_, ground) in PARTS.items()]


def svg(language: str) -> str:
    words = WORDS[language]
    shapes = [
        _box(-5, -5, WIDTH + 10, HEIGHT + 10, "white"),
        _text(words["view"], WIDTH / 2, 22, size=17),
    ]
    shapes += [_box(MIDDLE - 300, 62, 345, 680, "#d8f0dc"), _box(190, 46, 70, 44, "#555")]
    shapes += [_text(words["card"], 225, 68, "white")]
    shapes += [_box(MIDDLE - PITCH, TOP - PITCH / 2, 2 * PITCH, 20 * PITCH, "#ccc")]
    colours = {}
    for lead in leads():
        colours[lead.pin] = colour = PARTS.get(lead.part, ("#868e96",))[0]
        shapes += _tag(lead, colour, words)
    for pin in HEADER:
        shapes += [_dot(*_place(pin), 13, colours.get(pin, "white"))]
        shapes += [_text(str(pin), *_place(pin), "white" if pin in colours else "#777", 13)]
    shapes += [_text(words["never"], WIDTH / 2, 762, "#c92a2a"), *_one_button(words)]
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    font = 'font-family="sans-serif" text-anchor="middle"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    return "\n".join([head, *shapes, "</svg>\n"])


def _tag(lead: Lead, colour: str, words: dict[str, str]) -> list[str]:
    """A lead's name beside its pin. A ground's tag is hollow, and so is an optional seat's."""
    kind, _, number = lead.part.partition(" ")
    name = f"{words[kind]} {number}".strip()
    if lead.part in MORE_SEATS:
        name += f", {words['optional']}"
    elif lead.role:
        name += f": {lead.role if kind == 'panel' else words['ground']}"
    x, y = _place(lead.pin)
    middle = x + (-1 if lead.pin % 2 else 1) * (TAG / 2 + 55)
    hollow = lead.role == "GND" or lead.part in MORE_SEATS
    return [
        _wire(f"M{x:g} {y:g}H{middle:g}", colour),
        _box(middle - TAG / 2, y - 13, TAG, 26, "white" if hollow else colour, colour),
        _text(name, middle, y, colour if hollow else "white"),
    ]


def _one_button(words: dict[str, str]) -> list[str]:
    colour = PARTS["seat 1"][0]
    shapes = [_text(words["each"], WIDTH / 2, 805, size=17)]
    shapes += [_dot(70, 880, 44, "#333"), _dot(70, 880, 37, colour), _box(112, 838, 62, 96, "#333")]
    for y, tab in ((852, "NC"), (884, "NO"), (916, "COM")):
        shapes += [_box(174, y - 4, 22, 8, "#aaa"), _text(tab, 143, y, "white")]
    for y, name, ink in ((884, "pin", colour), (916, "its ground", "#222")):
        shapes += [_wire(f"M196 {y}H570", ink), _box(186, y - 7, 30, 14, "#74c0fc")]
        shapes += [_box(384, y - 6, 34, 12, "#222"), _box(540, y - 6, 34, 12, "#222")]
        shapes += [_text(words[name], 630, y, ink)]
    shapes += [_box(350, 872, 34, 56, "#f8f9fa", "#888")]
    return [*shapes, _text(words["lead"], 290, 855), _text(words["jumpers"], 480, 855)]


def _place(pin: int) -> tuple[float, float]:
    return MIDDLE + (0.5 - pin % 2) * PITCH, TOP + (pin - 1) // 2 * PITCH


def _box(x: float, y: float, width: float, height: float, fill: str, edge: str = "none") -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} rx="5" fill="{fill}" stroke="{edge}" stroke-width="2"/>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def _wire(path: str, colour: str) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="4"/>'


def _text(words: str, x: float, y: float, colour: str = "#222", size: int = 15) -> str:
    place = f'x="{x:g}" y="{y + 0.35 * size:g}"'
    return f'<text {place} font-size="{size}" fill="{colour}">{words}</text>'
