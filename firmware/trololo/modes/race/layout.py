"""Узбагойся и беги! on phones and the big screen."""

from collections.abc import Iterator

from trololo.modes.race.pictures import PathCard, Picking, Track
from trololo.modes.race.rules import PATH
from trololo.stage.questions import Question
from trololo.views import layouts
from trololo.views.blocks import (
    Block,
    Card,
    Cards,
    Course,
    Line,
    Lines,
    Runner,
    Words,
    lay_out,
    who,
)
from trololo.views.pictures import say


def choices(question: Question) -> Iterator[Block]:
    """The hand twice over, so that one tap says both the card and its way."""
    tracks = [(o.picture, o.value) for o in question.offers if isinstance(o.picture, Track)]
    if not tracks:
        yield from layouts.choices(question)
        return
    steps = {(one.cards[one.active or 0], one.forward): (value,) for one, value in tracks}
    track = tracks[0][0]
    yield _course(track, None)
    yield Words(question.prompt, "body")
    for forward, way in ((True, "race.ahead"), (False, "race.back")):
        cards = (Card(card, answers=steps.get((card, forward), ())) for card in track.cards)
        yield Cards(tuple(cards), "hand", say(way))


@lay_out.register
def _track(picture: Track) -> Iterator[Block]:
    moving = None if picture.active is None else picture.cards[picture.active]
    yield Words(picture.title)
    yield _course(picture, moving)
    cards = tuple(Card(card, marked=at == picture.active) for at, card in enumerate(picture.cards))
    yield Cards(cards, "hand" if picture.secret else "pile")
    if picture.caption != say("race.goal"):  # which explains the panel's numbers
        yield Words(picture.caption, "body")
    yield Words(picture.note, "note")


def _course(picture: Track, moving: str | None) -> Course:
    runners = (
        Runner(
            runner, one.position, who(one.owner) if one.owner else None, one.floor, runner == moving
        )
        for one in picture.lanes
        if (runner := one.runner)
    )
    return Course(tuple(runners), PATH)


@lay_out.register
def _picking(picture: Picking) -> Iterator[Block]:
    yield Words(picture.title)
    yield Lines(tuple(Line(who(one), None, one in picture.marked, one) for one in picture.seats))


@lay_out.register
def _path_card(picture: PathCard) -> Iterator[Block]:
    yield Words(say("race.paper.open", n=picture.number))
    yield Cards(tuple(Card("?", str(at), at == picture.number) for at in range(1, PATH + 1)))
    yield Words(picture.then, "body")
