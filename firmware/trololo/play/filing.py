"""Opening the saved game, and putting a game away with its win counted."""

from dataclasses import replace
from typing import Any

from trololo.errors import Problem
from trololo.play.saved import SavedGame, Setup
from trololo.play.scene import GameScene
from trololo.play.session import BadMove
from trololo.stage.requests import FinishGame, MendGame, SetGameAside
from trololo.stage.stage import Stage
from trololo.views.pictures import Message, say


async def start_game(stage: Stage, setup: Setup) -> GameScene[Any]:
    if left := await saved_scene(stage):
        file_game(stage, left)
    scene = await open_scene(stage, SavedGame(setup))
    scene.session.keep()
    return scene


async def open_scene(stage: Stage, saved: SavedGame) -> GameScene[Any]:
    mode = stage.modes.checked(saved.setup.mode)
    if saved.setup.way not in mode.ways:
        raise Problem(f"mode {mode.number} has no way {saved.setup.way!r}")
    scene = mode.ways[saved.setup.way](stage, saved)
    await scene.load()
    return scene


async def saved_scene(stage: Stage) -> GameScene[Any] | None:
    shelf = stage.shelf
    if shelf.saved is None:
        return None
    if shelf.paused:
        return shelf.paused
    try:
        return await _open_good_part(stage, shelf.saved)
    except Exception as error:  # or a save that trips up the firmware would bar every new game
        shelf.saved = None
        shelf.ask(SetGameAside())
        stage.troubles.notify(Message(say("game.bad_save"), say("game.bad_save_kept"), "warning"))
        if not isinstance(error, Problem):
            raise
        return None


def file_game(stage: Stage, scene: GameScene[Any]) -> None:
    shelf = stage.shelf
    shelf.saved = shelf.paused = None
    if scene.winners or scene.over:
        shelf.scores = shelf.scores.with_game(scene.setup, scene.winners, shelf.roster.players)
    shelf.ask(FinishGame(scene.session.saved, shelf.scores))
    scene.close()


async def _open_good_part(stage: Stage, saved: SavedGame) -> GameScene[Any]:
    try:
        return await open_scene(stage, saved)
    except BadMove as bad:
        if not bad.good:
            raise
        stage.shelf.saved = good = replace(saved, moves=saved.moves[: bad.good])
    stage.shelf.ask(MendGame(good, len(saved.moves) - len(good.moves)))
    return await open_scene(stage, good)
