"""The Settings menu, and under it the house rules for a deck that differs from our rulings."""

from functools import partial

from trololo.engine.options import COPIES
from trololo.play.mode import GameStage, Mode
from trololo.settings import BUILT_IN
from trololo.stage.dialogs import Action, choose, keep_choosing, tell
from trololo.stage.preferences import change_rules, on_or_off, pace_action, setting_action
from trololo.stage.stage import Stage
from trololo.stage.store import BackUp
from trololo.views.pictures import Access, Item, Message, Page, Text, say

FIRST = ("sound", "deal_pace", "pace", "window", "hide_word", "rules", "language", "head_start")
"""The top of the menu. Every other setting that has an icon follows."""


async def preferences(stage: GameStage) -> None:
    back_up = (
        Item(say("card.back_up"), art="check", access=Access.BOX),
        lambda: _back_up(stage),
    )

    def actions() -> list[Action]:
        found = {key: setting_action(stage, one) for key, one in BUILT_IN.items() if one.icon}
        found["pace"], found["language"] = pace_action(stage), language_action(stage)
        found["rules"] = Item(say("settings.rules"), art="book"), lambda: house_rules(stage)
        first = [found.pop(key) for key in FIRST]
        added = (one for mode in stage.modes.values() for one in mode.settings if one.icon)
        found |= {one.key: setting_action(stage, one) for one in added}
        return [*first, *found.values(), *([back_up] if stage.store.has_card else [])]

    await keep_choosing(stage, say("settings.title"), actions)


def language_action(stage: Stage) -> Action:
    """Named in the other language, for somebody who cannot read this one."""
    language = BUILT_IN["language"]
    other = "en" if stage.settings.language == "ru" else "ru"

    async def change() -> None:
        stage.change(stage.settings.with_value(language, other))

    return Item(say("menu.other_language"), art=language.icon, access=Access.BOX), change


async def house_rules(stage: GameStage) -> None:
    """The deck is every mode's. Each mode lists the rest of its own."""

    def actions() -> list[Action]:
        deck = Item(say("settings.copies"), _copies(stage.settings.rules.copies), "deck")
        modes = sorted(stage.modes.values(), key=lambda mode: not mode.featured)
        own = [action for mode in modes for action in mode.house_rules(stage)]
        own += [setting_action(stage, one) for mode in modes for one in mode.options if one.icon]
        return [(deck, partial(_ask_copies, stage)), *own, short_game(stage)]

    await keep_choosing(stage, say("settings.rules"), actions)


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


async def _back_up(stage: Stage) -> None:
    """Tells how it went."""
    stage.show(Message(say("card.writing"), art="clock"))
    await stage.wait_for_disk()  # the card gets what the data folder holds
    stage.store.backup_outcome = None
    stage.store.ask(BackUp())
    await stage.wait(lambda: stage.store.backup_outcome)
    if outcome := stage.store.backup_outcome:
        await tell(stage, Page(say("card.title"), outcome))
