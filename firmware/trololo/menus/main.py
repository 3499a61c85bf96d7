"""The first screen, to which everything returns."""

from dataclasses import replace
from functools import partial

from trololo.menus.night.host import continue_action, night_action
from trololo.menus.people import people_menu
from trololo.menus.phones import phones_actions
from trololo.menus.playing import play, play_saved, rematch_action
from trololo.menus.scoreboard import show_scoreboard
from trololo.menus.settings import language_action, preferences
from trololo.menus.workbench import workbench_action
from trololo.play.die import die_menu
from trololo.play.mode import GameStage
from trololo.stage.dialogs import Action, act, choose, menu, pick
from trololo.stage.stage import Stage
from trololo.stage.store import CatchUp, PowerOff
from trololo.views.blocks import Lobby
from trololo.views.pictures import Access, Item, Message, say

TITLE = say("menu.title")


async def main_menu(stage: GameStage) -> None:
    while True:
        actions = _actions(stage)
        stage.idle = True
        chosen = await pick(
            stage,
            replace(menu(TITLE, [item for item, _ in actions]), shows=(Lobby(),)),
        )
        stage.idle = False
        await act(stage, actions[chosen])


async def good_bye(stage: Stage) -> None:
    stage.show(Message(say("menu.good_bye"), say("menu.unplug"), "power"))
    await stage.wait(lambda: False)


def _actions(stage: GameStage) -> list[Action]:
    actions: list[Action] = [
        (Item(say("menu.play"), art="play"), partial(play, stage)),
        language_action(stage),
        (Item(say("menu.die"), art="die"), partial(die_menu, stage)),
        (Item(say("menu.scoreboard"), art="trophy"), partial(show_scoreboard, stage)),
        (Item(say("settings.title"), art="settings"), partial(preferences, stage)),
        workbench_action(stage, "self_test"),
        (Item(say("people.title"), art="people", access=Access.BOX), partial(people_menu, stage)),
        *phones_actions(stage),
        workbench_action(stage, "set_up"),
        workbench_action(stage, "timing"),
        (Item(say("menu.switch_off"), art="power", access=Access.BOX), partial(_switch_off, stage)),
    ]
    if night := continue_action(stage):
        actions.insert(0, night)
    elif saved := stage.store.saved:
        mode = stage.modes.get(saved.setup.mode)
        item = Item(say("menu.continue"), mode.title if mode else None, "play")
        actions.insert(0, (item, partial(play_saved, stage)))
    actions.insert(1, night_action(stage))
    if rematch := rematch_action(stage):
        actions.insert(1, rematch)
    return actions


async def _switch_off(stage: Stage) -> None:
    yes = [Item(say("menu.switch_off"), art="power")]
    if await choose(stage, say("menu.really_off"), yes) is None:
        return
    wait = Message(say("menu.switching_off"), art="power")
    stage.show(wait)
    stage.party.wants_new_code = True  # it ends the evening, also on a box that has no calendar
    stage.store.ask(CatchUp())
    if not await stage.wait_for_disk():
        anyway = [Item(say("menu.switch_off"), say("menu.and_lose"), "power")]
        if await choose(stage, say("menu.unsaved"), anyway, cursor=len(anyway)) is None:
            return
    stage.show(wait)
    stage.store.ask(PowerOff())
    await stage.wait(lambda: False)
