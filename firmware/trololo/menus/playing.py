"""A game from its first turn to the rematch."""

from dataclasses import replace
from functools import partial
from typing import Any

from trololo.engine.options import SHARED
from trololo.menus.game_menu import game_menu
from trololo.menus.joining import table_of
from trololo.menus.scoreboard import show_scoreboard
from trololo.menus.seating import (
    advised,
    may_replace,
    name_first,
    seat_everyone,
    set_table,
    who_starts,
)
from trololo.people.cast import Setup
from trololo.play.filing import file_game, saved_scene, start_game
from trololo.play.mode import GameStage, Mode
from trololo.play.scene import GameScene, Leave, Rematch, SeatAgain
from trololo.stage.absence import gather
from trololo.stage.buttons import STUCK
from trololo.stage.dialogs import Action, choose
from trololo.stage.party import Timing
from trololo.stage.stage import Interrupted, Moved, Stage
from trololo.views.pictures import Item, say


async def play(stage: GameStage) -> None:
    await play_new(stage, await set_table(stage))


async def play_new(stage: GameStage, setup: Setup | None) -> None:
    """Start a game. One that was left unfinished goes to the records as it stands."""
    while setup:
        scene, rules = await start_game(stage, setup), stage.settings.rules
        advice = tuple(key for key in SHARED if getattr(setup.options, key) != getattr(rules, key))
        stage.keep(replace(stage.roster, advice=advice))
        setup = await _play(stage, scene, continued=False)


async def play_saved(stage: GameStage) -> None:
    saved = stage.store.saved
    if scene := await saved_scene(stage):
        if stage.store.saved != saved:  # people hear what was lost before they play on
            await stage.wait_for_disk()
            await stage.give_notices()
        await play_new(stage, await _play(stage, scene, continued=True))


def rematch_action(stage: GameStage) -> Action | None:
    """The last table again, straight from the main menu, unless its mode has been removed."""
    last = stage.roster.table
    if last is None or (mode := stage.modes.get(last.mode)) is None:
        return None
    if last.way not in mode.ways or len(last.seats) not in mode.players:
        return None
    return Item(say("game.rematch"), mode.title, "undo"), partial(_rematch, stage, mode, last)


async def _rematch(stage: GameStage, mode: Mode, last: Setup) -> None:
    """Lots say who starts. Only a game that nobody has won yet is worth a question."""
    saved = await saved_scene(stage)
    if saved and not (saved.over or saved.winners) and not await may_replace(stage):
        return
    if (setup := _same_table(stage, mode, last)) is None:
        await play_new(stage, await seat_everyone(stage, mode, last.way, last.cast))
        return
    advice = {option: getattr(last.options, option) for option in stage.roster.advice}
    setup = replace(setup, options=replace(setup.options, **advice))
    if mode.starts:
        setup = await name_first(stage, setup, stage.chance.choice(setup.seats))
    await play_new(stage, setup)


def _same_table(stage: Stage, mode: Mode, last: Setup) -> Setup | None:
    """The same people, wherever they sit now. None if one has gone, or somebody else has come."""
    people = [last.person_at(seat) for seat in last.people]
    if not all(map(stage.can_reach, people)) or not set(people).issuperset(stage.party.connected):
        return None
    return replace(table_of(stage, mode, last.way, people, last.bots), level=last.level)


async def _play(stage: GameStage, scene: GameScene[Any], continued: bool) -> Setup | None:
    """Returns the table for the next game, if people want one."""
    setup, mode = scene.setup, stage.modes[scene.setup.mode]
    try:
        await play_to_the_end(stage, scene)
    except Moved:
        stage.paused = scene
        again = await saved_scene(stage)
        return await _play(stage, again, continued) if again else None
    except SeatAgain:
        file_game(stage, scene)
        return await seat_everyone(stage, mode, setup.way, setup.cast)
    except Rematch:
        _end_early(stage, scene)
    except Leave:
        if scene.over or (scene.winners and scene.told):
            _end_early(stage, scene)
        else:
            stage.paused = scene
        return None
    else:
        file_game(stage, scene)
        if not await _wants_rematch(stage, scene):
            return None
    last = stage.roster.table or setup
    if (same := _same_table(stage, mode, last)) is None:
        return await seat_everyone(stage, mode, setup.way, last.cast)
    # The house rules can only have changed at the main menu.
    chosen = await advised(stage, same) if continued else replace(same, options=setup.options)
    return chosen and await who_starts(stage, chosen)


async def play_to_the_end(stage: GameStage, scene: GameScene[Any]) -> None:
    """The result is part of the game, so that the entry which ended it can still be undone."""
    setup, gathered = scene.setup, scene.over
    stage.announce("start", mode=setup.mode, way=setup.way, seats=setup.seats, bots=setup.bots)
    stage.game, stage.troubles.patience, stage.party.timing = scene, scene.patience, Timing()
    stage.keep(stage.roster.with_table(setup))
    scene.absent -= {s for s in scene.people if stage.party.hears(setup.person_at(s))}
    scene.keep_table()
    if removed := [seat for seat in scene.people if setup.person_at(seat) not in stage.roster]:
        await scene.go_on_without(removed)
    try:
        while True:
            try:
                scene.playing = True
                if not gathered:
                    await gather(stage, watching=False)
                    gathered = True
                return await scene.play()
            except Interrupted as interrupted:
                scene.playing, question, job = False, interrupted.question, interrupted.job
            await (job() if job else game_menu(stage, scene, question))
    finally:
        scene.playing, stage.game, stage.troubles.patience = False, None, STUCK


def _end_early(stage: GameStage, scene: GameScene[Any]) -> None:
    scene.told.cut_short()
    if not scene.over:
        stage.publish(scene.result_news())
    file_game(stage, scene)


async def _wants_rematch(stage: GameStage, scene: GameScene[Any]) -> bool:
    rematch = Item(say("game.rematch"), art="play")
    board = Item(say("menu.scoreboard"), art="trophy")
    while True:
        more: list[Action] = [(board, partial(show_scoreboard, stage)), *scene.result_actions()]
        items = [rematch, *(item for item, _ in more)]
        if not (chosen := await choose(stage, say("game.again"), items, back=say("game.to_menu"))):
            return chosen == 0
        await more[chosen - 1][1]()
