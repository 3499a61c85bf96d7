"""Opening the saved game, and putting a game away with its win counted."""

from dataclasses import replace
from typing import Any

from trololo.errors import Problem
from trololo.people.cast import Setup
from trololo.people.roster import Roster
from trololo.play.mode import GameStage
from trololo.play.night.scoring import after_game
from trololo.play.scene import GameScene
from trololo.play.session import BadMove
from trololo.stage.store import FinishGame, MendGame, SavedGame, SetGameAside
from trololo.views.pictures import Message, say


async def start_game(stage: GameStage, setup: Setup) -> GameScene[Any]:
    if left := await saved_scene(stage):
        file_game(stage, left)
    stage.keep(stage.roster.with_table(setup))  # the people are saved before the game of theirs
    scene = await open_scene(stage, SavedGame(setup))
    scene.session.keep()
    return scene


async def open_scene(stage: GameStage, saved: SavedGame) -> GameScene[Any]:
    """The scene of a game, with its cast wherever they sit now."""
    mode = stage.modes.checked(saved.setup.mode)
    if saved.setup.way not in mode.ways:
        raise Problem(f"mode {mode.number} has no way {saved.setup.way!r}")
    saved = replace(saved, setup=stage.roster.reseated(saved.setup))
    scene = mode.ways[saved.setup.way](stage, mode, saved)
    await scene.load()
    return scene


async def saved_scene(stage: GameStage) -> GameScene[Any] | None:
    store, paused = stage.store, stage.paused
    if store.saved is None:
        return None
    if paused and stage.roster.reseated(paused.setup) == paused.setup:
        return paused
    if paused:
        paused.close()
        stage.paused = None
    try:
        return await _open_good_part(stage, store.saved)
    except Exception as error:  # or a save that trips up the firmware would bar every new game
        store.saved = None
        store.ask(SetGameAside())
        stage.troubles.notify(Message(say("game.bad_save"), say("game.bad_save_kept"), "warning"))
        if not isinstance(error, Problem):
            raise
        return None


def with_result(roster: Roster, scene: GameScene[Any] | None) -> Roster:
    """The roster with this game counted, if people played it and it has a result."""
    if scene and (scene.winners or scene.over) and scene.was_played:
        cast = scene.setup.cast
        return roster.with_game(cast, scene.earned).with_known(cast, scene.mode.number)
    return roster


def file_game(stage: GameStage, scene: GameScene[Any]) -> None:
    store = stage.store
    store.saved = stage.paused = None
    store.roster = with_result(store.roster, scene)
    if store.roster.night:
        store.roster = replace(store.roster, night=after_game(store.roster.night, scene))
    store.ask(FinishGame(scene.session.saved, store.roster))
    scene.close()


async def _open_good_part(stage: GameStage, saved: SavedGame) -> GameScene[Any]:
    try:
        return await open_scene(stage, saved)
    except BadMove as bad:
        if not bad.good:
            raise
        stage.store.saved = good = replace(saved, moves=saved.moves[: bad.good])
    stage.store.ask(MendGame(good, len(saved.moves) - len(good.moves)))
    return await open_scene(stage, good)
