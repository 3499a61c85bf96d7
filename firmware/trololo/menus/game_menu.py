"""The menu that can break into a game."""

from dataclasses import replace
from functools import partial
from typing import Any

from trololo.controls import Key
from trololo.menus.phones import claim_actions, code_actions
from trololo.play.scene import GameScene, Leave
from trololo.stage import sounds
from trololo.stage.dialogs import Action, act, choose, read, tell
from trololo.stage.questions import Question
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Message, say

UNDONE = 1.25
ANSWER_FOR = Item(say("game.answer_for"), say("game.answer_for_more"), "wrench", local=True)


async def game_menu(stage: Stage, scene: GameScene[Any], waiting: Question | None) -> None:
    """`waiting` is the question that it broke into."""

    async def pause() -> None:
        await tell(stage, Message(say("game.pause"), art="pause", hint=say("hint.go_on")))

    async def leave() -> None:
        raise Leave

    mode, pages = scene.mode, scene.mode.how_to_play(scene.setup.options)
    rules = (
        Item(say("menu.how_to_play"), art="book"),
        lambda: read(stage, mode.title, pages, aloud=True),
    )
    actions: list[Action] = [
        *claim_actions(stage),
        *_ways_out(stage, waiting),
        *scene.actions(),
        (Item(say("game.undo"), art="undo"), partial(_undo, stage, scene)),
        (Item(say("game.counts"), art="deck"), lambda: tell(stage, scene.counts())),
        (Item(say("game.pause"), art="pause"), pause),
        *scene.more_actions(),
        *_stand_ins(stage, scene, waiting),
        *code_actions(stage),
        *([rules] if mode.pages else []),
        (Item(say("game.quit"), art="cross"), leave),
    ]
    stage.beep(sounds.TICK)
    items = [item for item, _ in actions]
    chosen = await choose(stage, say("game.paused"), items, back=say("game.go_on"))
    if chosen is not None:
        await act(stage, actions[chosen])


async def _undo(stage: Stage, scene: GameScene[Any]) -> None:
    done, what = await scene.undo()
    stage.beep(sounds.YES if done else sounds.NO)
    if done:
        stage.announce("undo")
    title = say("game.undone" if done else "game.cannot_undo" if what else "game.no_undo")
    await tell(stage, Message(title, what, "undo"), UNDONE if done or not what else 2 * UNDONE)


def _ways_out(stage: Stage, waiting: Question | None) -> list[Action]:
    """What the back button does to a question, for a box that has none."""

    async def take(value: str) -> None:
        stage.questions.prepare(waiting, value)

    offers = waiting.offers if waiting and waiting.picture else ()
    return [
        (Item(offer.label, art="cross"), partial(take, offer.value))
        for offer in offers
        if offer.buttons == (Key.BACK,)
    ]


def _stand_ins(stage: Stage, scene: GameScene[Any], waiting: Question | None) -> list[Action]:
    """A dead button looks like one that nobody presses, so this is there whenever one is needed."""
    if waiting is None:
        return []
    offers = [replace(offer, buttons=()) for offer in waiting.offers if offer.seats]

    async def answer() -> None:
        if (chosen := await choose(stage, ANSWER_FOR.label, offers)) is not None:
            stage.questions.prepare(waiting, offers[chosen].value)

    async def lend() -> None:
        scene.lent.update(waiting.seats)
        await tell(stage, Message(say("menu.who", seat=waiting.seats), say("game.lent"), "hand"))

    if waiting.private and not stage.alone:
        return [(ANSWER_FOR, lend)]
    return [(ANSWER_FOR, answer)] if offers and waiting.picture else []
