"""The shared pictures, laid out for phones and the big screen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import repeat, zip_longest

from trololo.engine.cards import UNKNOWN
from trololo.units import MS
from trololo.views import game_pictures as shared
from trololo.views.blocks import (
    PILE,
    Block,
    Card,
    Cards,
    Code,
    Emblem,
    Line,
    Lines,
    Pass,
    Pips,
    Posters,
    Words,
    faces,
    lay_out,
    portraits,
)
from trololo.views.pictures import (
    Blank,
    Countdown,
    Hotspot,
    Invite,
    Message,
    Page,
    Picture,
    say,
    who,
)

GAPS = (("hair", 40 * MS), ("blink", 300 * MS), ("sneeze", 1000 * MS))
"""What a child may compare a gap to, and up to what length. A longer one is a yawn."""


@lru_cache(maxsize=64)
def blocks_of(picture: Picture) -> tuple[Block, ...]:
    return tuple(lay_out(picture))


@lay_out.register
def _blank(picture: Blank) -> Iterator[Block]:
    yield from ()


@lay_out.register
def _message(picture: Message) -> Iterator[Block]:
    if picture.art:
        yield Emblem(picture.art)
    yield Words(picture.title, news=True)
    yield Words(picture.body, "body", news=True)


@lay_out.register
def _how_to_play(picture: shared.HowToPlay) -> Iterator[Block]:
    yield from (Words(picture.title), picture.steps)


@lay_out.register
def _countdown(picture: Countdown) -> Iterator[Block]:
    yield Words(picture.title, "shout")
    yield Words(picture.body, "body")


@lay_out.register
def _page(picture: Page) -> Iterator[Block]:
    yield Words(picture.title)
    yield Words(picture.body, "body")
    if picture.pages > 1:
        yield Words(f"{picture.number} / {picture.pages}", "note")


@lay_out.register
def _hotspot(picture: Hotspot) -> Iterator[Block]:
    """Pages are not told the password: plain HTTP and a TV's screen keep no secret."""
    yield Words(say("phones.wifi"))
    yield Words(say("phones.wifi_on_box"), "body")


@lay_out.register
def _invite(picture: Invite) -> Iterator[Block]:
    yield Words(say("phones.scan"))
    yield Code(picture.qr)
    yield Words(f"{picture.host}/j/{picture.code}", "note")
    yield Words(say("phones.tv_at", host=picture.host, code=picture.code), "note")


@lay_out.register
def _joining(picture: shared.Joining) -> Iterator[Block]:
    yield Words(picture.title)
    yield portraits(sorted((*picture.people, *picture.bots)))


@lay_out.register
def _seating(picture: shared.Seating) -> Iterator[Block]:
    yield Words(picture.title)
    yield _numbers(zip(picture.seats, picture.seats, strict=True), ())


@lay_out.register
def _counts(picture: shared.Counts) -> Iterator[Block]:
    yield Words(picture.title)
    yield _numbers(picture.rows, picture.marked)
    yield Words(picture.note, "note")


@lay_out.register
def _standings(picture: shared.Standings) -> Iterator[Block]:
    rows = enumerate(zip_longest(picture.rows, picture.people))
    lines = (Line(name, str(n), at in picture.marked, None, one) for at, ((name, n), one) in rows)
    yield Words(picture.title)
    yield Lines(tuple(lines))
    yield Words(picture.note, "note")


@lay_out.register
def _tally(picture: shared.Tally) -> Iterator[Block]:
    yield Words(picture.title)
    yield Words(picture.body, "body")
    yield _numbers(picture.rows, picture.marked)


@lay_out.register
def _hand(picture: shared.Hand) -> Iterator[Block]:
    if picture.secret:
        yield Words(picture.banner)
        yield from [Emblem(picture.pointed)] if picture.pointed else []
        yield Cards(faces(picture.cards), "hand", picture.title)
    else:
        yield Words(picture.title, "body")
        yield Cards(faces(picture.cards), motion="turn")
        yield Words(picture.banner, "shout")


@lay_out.register
def _lineup(picture: shared.Lineup) -> Iterator[Block]:
    cards = enumerate(
        zip(picture.cards, picture.seats or [None] * len(picture.cards), strict=False)
    )
    yield Words(picture.title)
    yield Cards(tuple(Card(c, who(s) if s else None, at == picture.cursor) for at, (c, s) in cards))


@lay_out.register
def _die(picture: shared.Die) -> Iterator[Block]:
    yield Words(picture.caption)
    yield from picture.table
    yield Pips(None if picture.tumble else picture.face, bool(picture.tumble))
    yield Words(" · ".join(map(str, picture.earlier)), "note")


@lay_out.register
def _verdict(picture: shared.Verdict) -> Iterator[Block]:
    for seat, share in picture.takes.items():
        yield Pass(PILE, seat, UNKNOWN * (share if picture.cards else 3))
    yield Words(say("phones.sentence", what=picture.who_takes), news=True)
    yield Words(picture.reason, "body", news=True)


@lay_out.register
def _order(picture: shared.Order) -> Iterator[Block]:
    """Half of a hand's delay goes by its place, so that the eye can part the closest slaps."""
    gaps = {place: gap for _, place, gap in reversed(picture.slaps)}
    longest, last = max([1, *gaps.values()]), max([2, *gaps])
    ahead, lines = dict(picture.head_starts), []
    for seat, place, gap in picture.slaps:
        like = next((name for name, most in GAPS if gaps[place] < most), "yawn")
        note = say("phones.gap", ms=round(gap / MS, 1)) if gap else None
        note = say("phones.less", ms=ahead[seat] // MS) if seat in ahead else note
        late = round((gaps[place] / longest + (place - 1) / (last - 1)) / 2, 2)
        line = Line(who(seat), say(f"phones.behind.{like if place > 1 else 'nobody'}"))
        lines.append(replace(line, seat=seat, note=note, place=place, late=late))
    reasons = picture.why_absent or repeat(say("phones.no_slap"))
    for seat, why in zip(picture.absent, reasons, strict=False):
        lines.append(Line(who(seat), why, seat=seat, late=1))
    yield Words(say("screen.order"), "body")
    yield Lines(tuple(replace(one, marked=one.seat in picture.marked) for one in lines), "finish")


@lay_out.register
def _outcome(picture: shared.Outcome) -> Iterator[Block]:
    yield Posters((picture.ending,)) if picture.ending and picture.winners else Emblem("trophy")
    if picture.winners:
        yield Words(say("screen.shared" if picture.winners[1:] else "screen.won"), "shout")
        yield replace(portraits(picture.winners), shape="winners")
    if picture.losers:
        yield Words(say("screen.loser", seats=picture.losers), "body")
    elif not picture.winners:
        yield Words(say("screen.no_winner"))
    yield Words(picture.note, "note")  # it says what the numbers at the players' places count


def _numbers(rows: Iterable[tuple[int, int]], marked: tuple[int, ...]) -> Lines:
    return Lines(tuple(Line(who(seat), str(n), seat in marked, seat) for seat, n in rows))
