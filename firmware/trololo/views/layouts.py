"""The shared pictures, laid out for phones and the big screen."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from trololo.engine.cards import UNKNOWN
from trololo.units import MS
from trololo.views import game_pictures as shared
from trololo.views.blocks import (
    Block,
    Card,
    Cards,
    Code,
    Emblem,
    Line,
    Lines,
    Pips,
    Words,
    faces,
    lay_out,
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
    yield Words(picture.title)
    yield Words(picture.body, "body")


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
    seats = sorted((*picture.people, *picture.bots))
    yield Lines(tuple(Line(who(seat), "✓", seat=seat) for seat in seats))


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
    rows = enumerate(picture.rows)
    yield Words(picture.title)
    yield Lines(tuple(Line(name, str(n), at in picture.marked) for at, (name, n) in rows))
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
        yield from (Words(picture.title), Cards(faces(picture.cards)), Words(picture.banner))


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
    yield Pips(None if picture.tumble else picture.face, bool(picture.tumble))
    yield Words(" · ".join(map(str, picture.earlier)), "note")


@lay_out.register
def _verdict(picture: shared.Verdict) -> Iterator[Block]:
    yield Words(who(picture.takers))
    yield Cards(faces(UNKNOWN * min(picture.cards or 3, 8)), "pile")
    if not picture.cards:
        yield Words(say("screen.takes_pile"))
    elif picture.takers[1:] and picture.shares:
        yield _numbers(zip(picture.takers, picture.shares, strict=True), ())
    else:
        yield Words(say("screen.takes", n=picture.cards))
    yield Words(picture.reason, "body")


@lay_out.register
def _order(picture: shared.Order) -> Iterator[Block]:
    gaps = [(seat, say("phones.gap", ms=round(gap / MS, 1))) for seat, _, gap in picture.slaps]
    ahead = dict(picture.head_starts)
    gaps = [
        (seat, say("phones.less", gap=gap, ms=ahead[seat] // MS) if seat in ahead else gap)
        for seat, gap in gaps
    ]
    gaps += [(seat, say("phones.no_slap")) for seat in picture.absent]
    yield Words(say("screen.order"))
    yield Lines(tuple(Line(who(seat), gap, seat in picture.marked, seat) for seat, gap in gaps))


@lay_out.register
def _outcome(picture: shared.Outcome) -> Iterator[Block]:
    if picture.winners:
        yield Emblem("trophy")
        yield Words(say("screen.shared" if picture.winners[1:] else "screen.won"), "shout")
        yield Words(who(picture.winners))
    if picture.losers:
        yield Words(say("screen.loser", seats=picture.losers), "body")
    elif not picture.winners:
        yield Words(say("screen.no_winner"))
    yield _numbers(picture.rows, picture.winners)
    yield Words(picture.note, "note")


def _numbers(rows: Iterable[tuple[int, int]], marked: tuple[int, ...]) -> Lines:
    return Lines(tuple(Line(who(seat), str(n), seat in marked, seat) for seat, n in rows))
