"""The rule options, for an owner whose deck or memo cards differ from our rulings."""

from dataclasses import replace
from functools import partial
from typing import Any

from trololo.engine.options import COPIES
from trololo.play.mode import Mode
from trololo.stage.dialogs import Action, choose, keep_choosing, tell
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Page, Text, say


def on_or_off(on: bool) -> Text:
    return say("settings.on" if on else "settings.off")


async def house_rules(stage: Stage) -> None:
    """The deck is every mode's. Each mode lists the rest of its own."""

    def actions() -> list[Action]:
        deck = Item(say("settings.copies"), _copies(stage.settings.rules.copies), "deck")
        modes = sorted(stage.modes.values(), key=lambda mode: not mode.featured)
        own = [action for mode in modes for action in mode.house_rules(stage)]
        return [(deck, partial(_ask_copies, stage)), *own, short_game(stage)]

    await keep_choosing(stage, say("settings.rules"), actions)


async def change_rules(stage: Stage, **options: Any) -> None:
    stage.change(replace(stage.settings, rules=replace(stage.settings.rules, **options)))


def short_game(stage: Stage, mode: Mode | None = None) -> Action:
    """One switch for every mode. In a mode's own menu, it also tells that mode's rule."""
    title, short = say("settings.short"), stage.settings.rules.short

    async def switch() -> None:
        await change_rules(stage, short=not short)
        for rule in mode.own_rules(stage.settings.rules) if mode else ():
            await tell(stage, Page(title, rule))

    return Item(title, on_or_off(short), "clock"), switch


def _copies(copies: int) -> Text:
    return say("settings.copies_each", n=copies)


async def _ask_copies(stage: Stage) -> None:
    items = [Item(_copies(copies)) for copies in COPIES]
    now = COPIES.index(stage.settings.rules.copies)
    if (chosen := await choose(stage, say("settings.copies"), items, now)) is not None:
        await change_rules(stage, copies=COPIES[chosen])
