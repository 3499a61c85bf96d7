"""A game from its first turn to the rematch."""

from dataclasses import replace
from typing import Any

from trololo.menus.game_menu import game_menu
from trololo.menus.scoreboard import show_scoreboard
from trololo.menus.seating import advised, seat_everyone, set_table, who_starts, with_watchers
from trololo.people.changes import note_table
from trololo.play.filing import file_game, saved_scene, start_game
from trololo.play.saved import Setup
from trololo.play.scene import GameScene, Leave, Rematch, SeatAgain
from trololo.stage.buttons import STUCK
from trololo.stage.dialogs import Action, choose
from trololo.stage.stage import Interrupted, Stage
from trololo.views.pictures import Item, say


async def play(stage: Stage) -> None:
    await play_new(stage, await set_table(stage))


async def play_new(stage: Stage, setup: Setup | None) -> None:
    """Start a game. One that was left unfinished goes to the records as it stands."""
    while setup:
        setup = await _play(stage, await start_game(stage, setup), continued=False)


async def play_saved(stage: Stage) -> None:
    saved = stage.shelf.saved
    if scene := await saved_scene(stage):
        if stage.shelf.saved != saved:  # people hear what was lost before they play on
            await stage.wait_for_disk()
            await stage.give_notices()
        await play_new(stage, await _play(stage, scene, continued=True))


async def _play(stage: Stage, scene: GameScene[Any], continued: bool) -> Setup | None:
    """Returns the table for the next game, if people want one."""
    setup = scene.setup
    note_table(stage, setup, continued)
    stage.announce("start", mode=setup.mode, way=setup.way, seats=setup.seats, bots=setup.bots)
    try:
        await _play_to_the_end(stage, scene)
    except SeatAgain:
        file_game(stage, scene)
        return await seat_everyone(stage, scene.mode, setup.way, scene.people)
    except Rematch:
        _end_early(stage, scene)
    except Leave:
        if scene.over or (scene.winners and scene.told):
            _end_early(stage, scene)
        else:
            stage.shelf.paused = scene
        return None
    else:
        file_game(stage, scene)
        if not await _wants_rematch(stage, scene):
            return None
    if people := with_watchers(stage, setup):
        return await seat_everyone(stage, scene.mode, setup.way, people)
    # The house rules can only have changed at the main menu.
    again = await advised(stage, setup) if continued else setup
    first = again and await who_starts(stage, again)
    return replace(again, first=first) if again and first else None


async def _play_to_the_end(stage: Stage, scene: GameScene[Any]) -> None:
    """The result is part of the game, so that the entry which ended it can still be undone."""
    stage.game, stage.troubles.patience = scene, scene.patience
    try:
        while True:
            try:
                return await scene.play()
            except Interrupted as interrupted:
                waiting = interrupted.question
            await game_menu(stage, scene, waiting)
    finally:
        stage.game, stage.troubles.patience = None, STUCK


def _end_early(stage: Stage, scene: GameScene[Any]) -> None:
    scene.told.cut_short()
    if not scene.over:
        stage.publish(scene.result_news())
    file_game(stage, scene)


async def _wants_rematch(stage: Stage, scene: GameScene[Any]) -> bool:
    rematch = Item(say("game.rematch"), art="play")
    board = Item(say("menu.scoreboard"), art="trophy")
    while True:
        more: list[Action] = [(board, lambda: show_scoreboard(stage, stage.shelf.scores))]
        more += scene.result_actions()
        items = [rematch, *(item for item, _ in more)]
        if not (chosen := await choose(stage, say("game.again"), items, back=say("game.to_menu"))):
            return chosen == 0
        await more[chosen - 1][1]()
