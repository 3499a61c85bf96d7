"""Learn: the five characters by name, and then a mode's practice round."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from trololo.controls import Key
from trololo.engine.cards import CARDS
from trololo.play.mode import Mode
from trololo.play.practice import Practice
from trololo.play.saved import Setup
from trololo.play.scene import Leave
from trololo.stage import sounds
from trololo.stage.beats import Beat, Story
from trololo.stage.dialogs import BACK, answer_to, telling
from trololo.stage.questions import Offer, Question, Stake
from trololo.stage.stage import Stage
from trololo.views.game_pictures import Joining
from trololo.views.pictures import Message, say

NAMED = 1.7
LATECOMERS = 3.0
"""Seconds after somebody has joined in which the next may."""
DONE = 3.0
ALL_HERE = Offer("ready", say("seating.all_here"), buttons=(Key.CENTRE,), stake=Stake.NONE)


@dataclass(frozen=True)
class Lesson:
    """A mode's practice round, at a table that bots fill up to `players`."""

    script: Callable[[Practice], Awaitable[None]]
    players: int = 2
    together: bool = False
    """Everybody plays. Otherwise one person does, with open cards, for all to watch."""


async def learn(stage: Stage, mode: Mode) -> None:
    lesson = mode.lesson
    assert lesson is not None
    if not await _meet(stage) or not (people := await _learners(stage, lesson.together)):
        return
    free = [seat for seat in stage.seats_for_bots if seat not in people]
    bots = tuple(sorted(free[: max(0, lesson.players - len(people))]))
    seats = tuple(sorted(people + bots))
    options = replace(stage.settings.rules, short=False)
    setup = Setup(mode.number, "deals", seats, seats.index(people[0]) + 1, options, bots, level=1)
    try:
        with Practice(stage, setup) as practice:
            await lesson.script(practice)
    except Leave:
        return
    done = Message(say("learn.done"), art="trophy")
    await Story(stage, [Beat(done, DONE, people, sounds.FANFARE, line=done.title)]).tell()


async def _meet(stage: Stage) -> bool:
    """False if people went back."""
    for card in CARDS:
        name = say("learn.hero", card=card)
        shown = replace(telling(stage, Message(name, art=card), NAMED), line=name)
        go_on = replace(shown.offers[0], buttons=(Key.CENTRE, Key.RIGHT))
        if await answer_to(stage, replace(shown, offers=(go_on, BACK))) == BACK.value:
            return False
    return True


async def _learners(stage: Stage, together: bool) -> tuple[int, ...]:
    """Those who press their buttons, the first to do so first. Nobody, if people went back."""
    title = say("learn.everybody" if together else "learn.who")
    buttons = stage.seat_count
    people: tuple[int, ...] = ()
    while together or not people:
        offers = [
            Offer(f"join {seat}", say("seating.joins", seat=seat), None, (seat,), Stake.NONE)
            for seat in range(1, buttons + 1)
            if seat not in people
        ]
        picture = Joining(
            title, buttons, people, hint=say("hint.all_here" if people else "hint.join")
        )
        question = Question((), title, (*offers, BACK), picture, lamps=people, line=title)
        if people:
            question = replace(
                question, offers=(ALL_HERE, *offers, BACK), seconds=LATECOMERS, line=None
            )
        if (value := await answer_to(stage, question) or ALL_HERE.value) == ALL_HERE.value:
            break
        if value == BACK.value:
            return ()
        people += (int(value.split()[1]),)
        stage.beep(sounds.YES)
    return people
