"""A verdict, and the order of the slaps."""

from collections import Counter

from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.draw.seats import ONE_COLUMN, seat_table
from trololo.fronts.panel.screen.font import Size
from trololo.units import MS
from trololo.views.game_pictures import Order, Verdict
from trololo.views.pictures import say


@draw.register
def verdict(picture: Verdict, canvas: Canvas) -> None:
    if len(picture.takers) > 1:
        shares = picture.takes.items()
        area = canvas.heading(picture.reason, say("screen.share"))
        seat_table(
            canvas,
            area,
            [("", seat, f"+{share}" if picture.cards else "") for seat, share in shares],
            (),
        )
        return
    reason, rest = canvas.area.cut_bottom(17, gap=1)
    pile, who = rest.cut_bottom(11, gap=1)
    canvas.text(say("screen.who", seat=picture.takers), who.inset(1), Size.HUGE)
    takes = say("screen.takes", n=picture.cards) if picture.cards else say("screen.takes_pile")
    canvas.text(takes, pile, wrap=False, inverse=True)
    canvas.text(picture.reason, reason)


@draw.register
def order(picture: Order, canvas: Canvas) -> None:
    sharing = Counter(place for _, place, _ in picture.slaps)
    first = min(sharing, default=0)
    rows = [
        (
            f"{place}{'=' if sharing[place] > 1 else '.'}",
            seat,
            "0" if place == first else canvas.words(say("screen.gap", ms=_ms(after))),
        )
        for seat, place, after in picture.slaps
    ]
    rows += [("", seat, "—") for seat in picture.absent]
    note = "screen.ms"
    if ahead := {seat: f"-{time // MS}" for seat, time in picture.head_starts}:
        roomy = len(rows) <= ONE_COLUMN  # else the places alone give the true order
        note = "screen.ms_ahead" if roomy else "screen.ahead"
        rows = [
            (at, seat, f"{gap if roomy or not at else ''} {ahead.get(seat, '')}".strip())
            for at, seat, gap in rows
        ]
    area = canvas.heading(say("screen.order"), say(note))
    seat_table(canvas, area, rows, picture.marked)


def _ms(gap: int) -> float:
    return round(gap / MS, 2 if gap < MS else 1 if gap < 10 * MS else 0)
