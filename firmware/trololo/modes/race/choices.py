"""A person's move is two questions, each a card and its way. A step is written like `+P`."""

from dataclasses import replace

from trololo.engine.cards import without
from trololo.modes.race.pictures import Lane, Track
from trololo.modes.race.rules import PATH, RaceView, step
from trololo.stage.dialogs import BACK
from trololo.stage.questions import Draft, Offer, Question, draft
from trololo.views.pictures import say

Lanes = tuple[Lane, ...]


def move_question(view: RaceView, seat: int, lanes: Lanes, so_far: Draft) -> Question:
    if not so_far.start:
        steps = _likeliest_first(view.hand, lanes, seat)
        offers = [
            _offer(_opening(view, lanes, seat, one), one, lanes, seat, view.hand) for one in steps
        ]
        start = steps.index(so_far.note) if so_far.note else None
        return Question((seat,), say("race.card", n=1), tuple(offers), private=True, start=start)
    first = so_far.words[1]
    lanes, hand = _stepped(lanes, first), without(view.hand, first[1])
    offers = [
        _offer(f"move {first} {one}", one, lanes, seat, hand, 2)
        for one in _seconds(view, lanes, seat, first)
    ]
    back = replace(BACK, value=draft(note=first))
    return Question((seat,), say("race.card", n=2), (*offers, back), private=True)


def _opening(view: RaceView, lanes: Lanes, seat: int, first: str) -> str:
    """A step that ends the race asks for no second card."""
    lanes = _stepped(lanes, first)
    if any(lane.position == PATH for lane in lanes):
        return f"move {first} {_seconds(view, lanes, seat, first)[0]}"
    return draft(f"move {first}")


def _seconds(view: RaceView, lanes: Lanes, seat: int, first: str) -> list[str]:
    steps = _likeliest_first(without(view.hand, first[1]), lanes, seat)
    return [one for one in steps if f"move {first} {one}" in view.moves]


def _offer(value: str, one: str, lanes: Lanes, seat: int, hand: str, number: int = 1) -> Offer:
    forward, runner = one[0] == "+", one[1]
    title, note = (
        say("race.push" if forward else "race.pull", card=runner),
        say("race.card", n=number),
    )
    track = Track(title, lanes, seat, hand, hand.index(runner), forward, note=note)
    return Offer(value, title, track.with_hint(say("hand.play")))


def _stepped(lanes: Lanes, one: str) -> Lanes:
    return tuple(
        replace(lane, position=step(lane.position, one[0] == "+", lane.floor))
        if lane.runner == one[1]
        else lane
        for lane in lanes
    )


def _likeliest_first(hand: str, lanes: Lanes, seat: int) -> list[str]:
    """Push your own runner, pull back the others from the leader down, and then the reverse."""
    held = [lane for lane in lanes if lane.runner in hand]
    held.sort(key=lambda lane: (lane.owner != seat, lane.owner is None, -lane.position))
    return [ways[lane.owner == seat] + lane.runner for ways in ("-+", "+-") for lane in held]
