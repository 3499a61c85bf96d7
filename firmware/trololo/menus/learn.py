"""Learn: the five characters by name, and then a mode's practice round."""

from dataclasses import replace

from trololo.controls import Key, PersonId
from trololo.engine.cards import CARDS
from trololo.menus.joining import READY, Joiners, table_of
from trololo.play.mode import GameStage, Mode
from trololo.play.practice import Practice
from trololo.play.scene import Leave
from trololo.stage import sounds
from trololo.stage.beats import Beat, Telling
from trololo.stage.dialogs import BACK, answer_to, telling
from trololo.stage.stage import Moved, Stage
from trololo.views.pictures import Message, say

NAMED = 1.7
LATECOMERS = 3.0
"""Seconds after somebody has joined in which the next may."""
DONE = 3.0


async def learn(stage: GameStage, mode: Mode) -> None:
    """A lesson counts for nothing, so the box forgets any unnamed people whom it met in one."""
    met = stage.roster.last_id
    try:
        await _teach(stage, mode)
    finally:
        people = tuple(one for one in stage.roster.people if one.name or one.id <= met)
        last_id = max([met, *(one.id for one in people)])
        stage.keep(replace(stage.roster, people=people, last_id=last_id))


async def _teach(stage: GameStage, mode: Mode) -> None:
    lesson = mode.lesson
    assert lesson is not None
    assert mode.dealt is not None
    if not await _meet(stage) or not (people := await _learners(stage, mode, lesson.together)):
        return
    setup = table_of(stage, mode, "deals", people, [0] * (lesson.players - len(people)))
    options, first = replace(setup.options, short=False), setup.cast.index(people[0]) + 1
    try:
        lesson_table = replace(setup, first=first, options=options, level=1)
        with Practice(stage, mode, mode.dealt, lesson_table) as practice:
            await lesson.script(practice)
    except (Leave, Moved):
        return
    done = Message(say("learn.done"), art="trophy")
    await Telling(stage, [Beat(done, DONE, setup.people, sounds.FANFARE, line=done.title)]).tell()


async def _meet(stage: Stage) -> bool:
    """False if people went back."""
    for card in CARDS:
        name = say("learn.hero", card=card)
        shown = replace(telling(stage, Message(name, art=card), NAMED), line=name)
        go_on = replace(shown.offers[0], buttons=(Key.CENTRE, Key.RIGHT))
        if await answer_to(stage, replace(shown, offers=(go_on, BACK))) == BACK.value:
            return False
    return True


async def _learners(stage: Stage, mode: Mode, together: bool) -> list[PersonId]:
    """Those who join, in the order that they do so. Nobody, if people went back."""
    title = say("learn.everybody" if together else "learn.who")
    with Joiners(stage, mode, "deals") as joiners:
        while together or not joiners.people:
            hint = say("hint.all_here" if joiners.people else "hint.join")
            question = joiners.question(title, hint)
            if joiners.people:
                question = replace(question, seconds=LATECOMERS)
            else:
                question = replace(question, offers=question.offers[1:], line=title)
            value = await joiners.ask(question)
            if value == BACK.value:
                return []
            if value in (None, READY.value):
                break
        return joiners.people
