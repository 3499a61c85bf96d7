"""The menu that can break into a game."""

from dataclasses import replace
from functools import partial
from typing import Any

from trololo.controls import Key
from trololo.menus.phones import claim_actions, code_actions
from trololo.play.how_to_play import how_to_play
from trololo.play.scene import ANSWER_FOR, GameScene, Leave
from trololo.stage import sounds
from trololo.stage.absence import going_on
from trololo.stage.dialogs import Action, act, choose, choose_seat, tell, telling
from trololo.stage.stage import Stage
from trololo.views.pictures import Access, Item, Message, say, who
from trololo.views.questions import Question

UNDONE = 1.25


async def game_menu(stage: Stage, scene: GameScene[Any], waiting: Question | None) -> None:
    """`waiting` is the question that it broke into. Any player may use the items near the top."""

    async def pause() -> None:
        paused = telling(stage, Message(say("game.pause"), art="pause", hint=say("hint.go_on")))
        go_on = replace(paused.offers[0], label=say("ask.go_on"))
        await stage.ask(replace(paused, offers=(go_on,)))

    async def leave() -> None:
        raise Leave

    mode, late = scene.mode, stage.waiting_for
    rules = (
        Item(say("menu.how_to_play"), art="book"),
        partial(how_to_play, stage, mode, scene.setup.options),
    )
    go_on = _for_host(_going_on(stage, scene, late))
    actions: list[Action] = [
        *(go_on if late else []),
        *claim_actions(stage),
        *_ways_out(stage, waiting),
        *scene.actions(),
        (Item(say("game.undo"), art="undo", told=False), partial(_undo, stage, scene)),
        (Item(say("game.counts"), art="deck"), lambda: tell(stage, scene.counts())),
        (Item(say("game.pause"), art="pause"), pause),
        *_for_host(scene.more_actions()),
        *_answering_for(stage, scene, waiting),
        *([] if late else go_on),
        *_for_host(code_actions(stage)),
        *([rules] if mode.pages else []),
        (Item(say("game.quit"), art="cross", access=Access.HOST), leave),
    ]
    stage.beep(sounds.TICK)
    with stage.open_to(Access.PLAYERS):
        items = [item for item, _ in actions]
        chosen = await choose(stage, say("game.paused"), items, back=say("game.go_on"))
        if chosen is not None:
            await act(stage, actions[chosen])


def _for_host(actions: list[Action]) -> list[Action]:
    return [(replace(item, access=item.access or Access.HOST), job) for item, job in actions]


def _going_on(stage: Stage, scene: GameScene[Any], late: tuple[int, ...]) -> list[Action]:
    """Go on without those who are holding up the game, or else without whoever is named."""
    present = [seat for seat in scene.people if seat not in scene.absent]

    async def go_on() -> None:
        if late:
            await scene.go_on_without(late)
        elif seat := await choose_seat(stage, say("absent.whom"), present):
            await scene.go_on_without([seat])

    wanted = not scene.over and (late or len(present) > 1)
    return [(going_on(stage, late), go_on)] if wanted else []


async def _undo(stage: Stage, scene: GameScene[Any]) -> None:
    person = stage.questions.answered_by
    done, what = await scene.undo()
    stage.beep(sounds.YES if done else sounds.NO)
    if done:
        stage.announce("undo")
        stage.credit(person, say("game.undo"))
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


def _answering_for(stage: Stage, scene: GameScene[Any], waiting: Question | None) -> list[Action]:
    """The box cannot tell a dead button from an idle one, so it offers this for any player."""
    if waiting is None:
        return []
    offers = [replace(offer, buttons=()) for offer in waiting.offers if offer.seats]

    async def answer() -> None:
        if (chosen := await choose(stage, ANSWER_FOR.label, offers)) is not None:
            stage.questions.prepare(waiting, offers[chosen].value)

    async def lend() -> None:
        scene.borrowing.update(waiting.seats)
        await tell(stage, Message(who(waiting.seats), say("game.lent"), "hand"))

    if waiting.private and not stage.alone:
        return [(ANSWER_FOR, lend)]
    return [(ANSWER_FOR, answer)] if offers and waiting.picture else []
