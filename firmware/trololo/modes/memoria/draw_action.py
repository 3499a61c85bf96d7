"""What a face of the die means in mode 7: the die, a sketch of the action, and a few words."""

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.sheets import drawing
from trololo.fronts.panel.screen.sprite import Sprite, block, from_grid
from trololo.fronts.panel.screen.sprites import Scale, card, die
from trololo.modes.memoria.pictures import DieAction
from trololo.modes.memoria.rules import Action
from trololo.views.pictures import say

SIDE = 27
_RIGHT = ["......#..", "......##.", "#########", "......##.", "......#.."]
ARROW = from_grid(_RIGHT)
BOTH_WAYS = from_grid([*_RIGHT, "." * 9, *(row[::-1] for row in _RIGHT)])
_SPACE = 2


@draw.register
def die_action(picture: DieAction, canvas: Canvas) -> None:
    action = picture.action
    top, rest = canvas.area.cut_top(SIDE, gap=1)
    side, top = top.cut_left(SIDE, gap=3)
    canvas.describe(say("screen.die", n=picture.face))
    canvas.sprite(die(picture.face, SIDE), side)
    name, sketch = top.cut_top(10, gap=1)
    canvas.text(say("screen.who", seat=picture.seat), name, wrap=False)
    parts = _sketch(action)
    sketch = sketch.place(sum(part.width + _SPACE for part in parts) - _SPACE, sketch.height)
    for part in parts:
        place, sketch = sketch.cut_left(part.width, _SPACE)
        canvas.sprite(part, place)
    if picture.warn:
        warning, rest = rest.cut_bottom(11, gap=1)
        canvas.text(say(f"memoria.action.warn.{action.name.lower()}"), warning, inverse=True)
    canvas.text(say(f"memoria.action.{action.name.lower()}"), rest, Size.BOLD, wrap=False)


def _sketch(action: Action) -> list[Sprite]:
    back, person = card(None, Scale.SMALL), drawing("bits", "person")
    new = block(back.width, back.height, 2).with_centred(
        from_grid([".###.", "#...#", "....#", "...#.", "..#..", ".....", "..#.."])
    )
    return {
        Action.NEW_ROLE: [new, ARROW, person],
        Action.SWAP: [new, ARROW, back],
        Action.SWAP_TWO: [new, new, ARROW, back, back],
        Action.TRADE: [person, back, BOTH_WAYS, back, person],
    }[action]
