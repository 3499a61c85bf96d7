"""The shared pictures, laid out for phones and the big screen."""

from collections.abc import Iterable, Iterator

from trololo.engine.cards import UNKNOWN
from trololo.menus.scoreboard import Standings
from trololo.stage.party import Hotspot, Invite
from trololo.stage.questions import Question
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
    who,
)
from trololo.views.pictures import Blank, Menu, Message, Page, say


def choices(question: Question) -> Iterator[Block]:
    """The usual look of a question whose offers have a picture each. The rest become buttons."""
    yield Words(question.prompt)
    pictured = [(offer.picture, offer.value) for offer in question.offers if offer.picture]
    lineups = [(one, value) for one, value in pictured if isinstance(one, shared.Lineup)]
    if lineups:
        yield _lineup(lineups[0][0], {one.cursor: (value,) for one, value in lineups})


def hand_of(cards: str, chosen: str = "") -> tuple[Card, ...]:
    return tuple(
        Card(card, marked=cards[:at].count(card) < chosen.count(card))
        for at, card in enumerate(cards)
    )


@lay_out.register
def _blank(picture: Blank) -> Iterator[Block]:
    yield from ()


@lay_out.register
def _message(picture: Message) -> Iterator[Block]:
    if picture.art:
        yield Emblem(picture.art)
    yield Words(picture.title, "shout" if picture.title.key == "menu.number" else "title")
    yield Words(picture.body, "body")


@lay_out.register
def _page(picture: Page) -> Iterator[Block]:
    yield Words(picture.title)
    yield Words(picture.body, "body")
    if picture.pages > 1:
        yield Words(f"{picture.number} / {picture.pages}", "note")


@lay_out.register
def _menu(picture: Menu) -> Iterator[Block]:
    yield Words(picture.title)
    items = enumerate(picture.items)
    yield Lines(tuple(Line(item.label, marked=at == picture.cursor) for at, item in items))
    yield Words(picture.items[picture.cursor].value, "note")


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
def _standings(picture: Standings) -> Iterator[Block]:
    names = dict(enumerate(picture.names or (), 1))
    rows = ((names.get(at) or say("common.player", seat=at), at, n) for at, n in picture.rows)
    yield Words(picture.title)
    yield Lines(tuple(Line(name, str(n), at in picture.marked) for name, at, n in rows))
    yield Words(picture.note, "note")


@lay_out.register
def _tally(picture: shared.Tally) -> Iterator[Block]:
    yield Words(picture.title)
    yield Words(picture.body, "body")
    yield _numbers(picture.rows, picture.marked)


@lay_out.register
def _hand(picture: shared.Hand) -> Iterator[Block]:
    yield Words(picture.title)
    yield Cards(hand_of(picture.cards, picture.chosen), "hand" if picture.secret else "row")
    yield Words(picture.banner)


@lay_out.register
def _whole_lineup(picture: shared.Lineup) -> Iterator[Block]:
    yield Words(picture.title)
    yield _lineup(picture, {})


@lay_out.register
def _die(picture: shared.Die) -> Iterator[Block]:
    yield Words(picture.caption)
    yield Pips(None if picture.tumble else picture.face, bool(picture.tumble))
    yield Words(" · ".join(map(str, picture.earlier)), "note")


@lay_out.register
def _verdict(picture: shared.Verdict) -> Iterator[Block]:
    yield Words(who(picture.takers))
    yield Cards(faces(UNKNOWN * min(picture.cards, 8)), "pile")
    if picture.takers[1:] and picture.shares:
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


def _lineup(picture: shared.Lineup, answers: dict[int | None, tuple[str, ...]]) -> Cards:
    cursor = None if answers else picture.cursor
    return Cards(
        tuple(
            Card(card, who(seat) if seat else None, at == cursor, answers=answers.get(at, ()))
            for at, (card, seat) in enumerate(zip(picture.cards, picture.seats, strict=False))
        )
    )
