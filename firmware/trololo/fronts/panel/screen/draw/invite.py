"""The QR codes that phones join by."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprite import from_grid
from trololo.views.pictures import Hotspot, Invite, say

SIDE = 64


@draw.register
def invite(picture: Invite, canvas: Canvas) -> None:
    rest = _code(picture.qr, canvas)
    canvas.text(say("phones.scan"), Rect(rest.x, 0, rest.width, 32))
    canvas.text(picture.code, Rect(rest.x, 35, rest.width, 16), Size.BOLD, wrap=False)


@draw.register
def hotspot(picture: Hotspot, canvas: Canvas) -> None:
    """A TV has no camera, so the password is written too, in two halves that can be read."""
    rest, half = _code(picture.qr, canvas), len(picture.password) // 2
    canvas.text(say("phones.wifi_first"), Rect(rest.x, 0, rest.width, 10), wrap=False)
    canvas.text(picture.name, Rect(rest.x, 11, rest.width, 10), wrap=False)
    canvas.text(say("phones.password"), Rect(rest.x, 25, rest.width, 8), Size.TINY, wrap=False)
    for y, part in ((34, picture.password[:half]), (44, picture.password[half:])):
        canvas.text(part, Rect(rest.x, y, rest.width, 10), wrap=False)


def _code(qr: tuple[str, ...], canvas: Canvas) -> Rect:
    """Cameras want dark modules on a light ground, with a margin. Returns the room beside it."""
    square, rest = canvas.area.cut_left(SIDE, gap=3)
    scale = max(1, (SIDE - 4) // len(qr))
    rows = ["".join(dot * scale for dot in row) for row in qr for _ in range(scale)]
    canvas.sprite(from_grid(rows), square)
    canvas.invert(square, radius=0)
    canvas.text(say("hint.next"), Rect(rest.x, 56, rest.width, 8), Size.TINY, wrap=False)
    return rest
