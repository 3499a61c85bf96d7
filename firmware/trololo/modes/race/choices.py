"""A person's move is two questions, each a card and its way. A step is written like `+P`."""

from dataclasses import replace
from functools import partial

from trololo.modekit import BACK, Draft, Offer, Question, blocks, draft, pick_from, say, without
from trololo.modes.race.rules import PATH, RaceView, step
from trololo.modes.race.screens import Lane, Track, course

Lanes = tuple[Lane, ...]


def move_question(view: RaceView, seat: int, lanes: Lanes, so_far: Draft) -> Question:
    if not so_far.start:
        moves = {
            one: _opening(view, lanes, seat, one)
            for one in _likeliest_first(view.hand, lanes, seat)
        }
        start = list(moves).index(so_far.note) if so_far.note else None
        return replace(_asking(moves, lanes, seat, view.hand), start=start)
    first = so_far.words[1]
    lanes = _stepped(lanes, first)
    moves = {one: f"move {first} {one}" for one in _seconds(view, lanes, seat, first)}
    question = _asking(moves, lanes, seat, view.hand, first[1])
    return replace(question, offers=(*question.offers, replace(BACK, value=draft(note=first))))


def _asking(
    moves: dict[str, str], lanes: Lanes, seat: int, hand: str, played: str = ""
) -> Question:
    """`moves` has the answer for each step. A phone shows the hand twice, once for each way."""
    number, left, cards = len(played) + 1, without(hand, played), blocks.hand_of(hand, played)
    offers = tuple(_offer(value, one, lanes, seat, left, number) for one, value in moves.items())

    def answer(way: str, at: int, card: str) -> str:
        return "" if cards[at - 1].marked else moves.get(way + card, "")

    picks = tuple(
        pick_from(cards, partial(answer, way), "hand", say(label))
        for way, label in (("+", "race.ahead"), ("-", "race.back"))
    )
    prompt = say("race.card", n=number)
    return Question((seat,), prompt, offers, private=True, picks=picks, shows=(course(lanes),))


def _opening(view: RaceView, lanes: Lanes, seat: int, first: str) -> str:
    """A step that ends the race asks for no second card."""
    lanes = _stepped(lanes, first)
    if any(lane.position == PATH for lane in lanes):
        return f"move {first} {_seconds(view, lanes, seat, first)[0]}"
    return draft(f"move {first}")


def _seconds(view: RaceView, lanes: Lanes, seat: int, first: str) -> list[str]:
    steps = _likeliest_first(without(view.hand, first[1]), lanes, seat)
    return [one for one in steps if f"move {first} {one}" in view.moves]


def _offer(value: str, one: str, lanes: Lanes, seat: int, hand: str, number: int) -> Offer:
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
