"""The last table again, straight from the main menu."""

from dataclasses import replace
from functools import partial

from trololo.errors import Problem
from trololo.menus.playing import play_new
from trololo.menus.seating import (
    checked_setup,
    may_replace,
    name_first,
    seat_everyone,
    with_watchers,
)
from trololo.play.filing import saved_scene
from trololo.play.saved import Setup
from trololo.stage.dialogs import Action
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, say


def rematch_action(stage: Stage) -> Action | None:
    if (setup := _last_table(stage)) is None:
        return None
    item = Item(say("game.rematch"), stage.modes[setup.mode].title, "undo")
    return item, partial(_rematch, stage, setup)


def is_family(stage: Stage) -> bool:
    """Whether anybody at the last table has a name."""
    roster = stage.shelf.roster
    return any(roster.at(seat).seat for seat in (roster.table.seats if roster.table else ()))


def _last_table(stage: Stage) -> Setup | None:
    """Under today's house rules, and the advice that it took. A mode or a button may have gone."""
    roster = stage.shelf.roster
    if (last := roster.table) is None or not last.seats:
        return None
    try:
        setup = checked_setup(stage, last.mode, last.way, last.seats, None, last.bots, last.level)
    except Problem:
        return None
    advice = {option: getattr(last.options, option) for option in roster.advice}
    return replace(setup, options=replace(setup.options, **advice))


async def _rematch(stage: Stage, setup: Setup) -> None:
    """Lots say who starts. Only a game that nobody has won yet is worth a question."""
    saved = await saved_scene(stage)
    if saved and not (saved.over or saved.winners) and not await may_replace(stage):
        return
    mode = stage.modes[setup.mode]
    if people := with_watchers(stage, setup):
        await play_new(stage, await seat_everyone(stage, mode, setup.way, people))
        return
    if mode.starts:
        stage.expect(setup)
        first = await name_first(stage, setup, stage.chance.choice(setup.seats))
        setup = replace(setup, first=first)
        stage.expect(None)
    await play_new(stage, setup)
