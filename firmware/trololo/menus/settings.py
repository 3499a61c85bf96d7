"""The everyday settings, changed on the box. Each change is saved at once."""

from dataclasses import replace
from typing import Any

from trololo.menus.house_rules import house_rules, on_or_off
from trololo.menus.sdcard import run_errand
from trololo.settings import BUILT_IN, FLAG, Setting
from trololo.stage.dialogs import Action, choose, choose_number, keep_choosing
from trololo.stage.requests import BackUp
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Text, say

FIRST = ("sound", "deal_pace", "pace", "window", "hide_word", "rules", "language", "head_start")
"""The top of the menu. Every other setting that has an icon follows."""


async def preferences(stage: Stage) -> None:
    back_up = (
        Item(say("card.back_up"), art="check", local=True),
        lambda: run_errand(stage, BackUp()),
    )

    def actions() -> list[Action]:
        found = {key: setting_action(stage, one) for key, one in BUILT_IN.items() if one.icon}
        found["pace"], found["language"] = pace_action(stage), language_action(stage)
        found["rules"] = Item(say("settings.rules"), art="book"), lambda: house_rules(stage)
        first = [found.pop(key) for key in FIRST]
        return [*first, *found.values(), *([back_up] if stage.shelf.has_card else [])]

    await keep_choosing(stage, say("settings.title"), actions)


def setting_action(stage: Stage, setting: Setting[Any]) -> Action:
    """The menu item of any setting. It switches a flag, and asks for any other value."""
    now, label = stage.settings[setting], say(setting.label or setting.key)
    title = say(setting.title) if setting.title else label

    async def ask() -> Any:
        allowed = setting.check.choices
        if setting.check is FLAG:
            return not now
        if isinstance(allowed, range) and not setting.choices:
            return await choose_number(stage, title, allowed, now)
        values = _offered(setting, now)
        items = [Item(_in_words(setting, value)) for value in values]
        chosen = await choose(stage, title, items, values.index(now))
        return None if chosen is None else values[chosen]

    async def change() -> None:
        if (value := await ask()) is not None:
            stage.change(stage.settings.with_value(setting, value))
            if setting.key == "volume":
                stage.speak(say("voice.hello"))

    return Item(label, _in_words(setting, now), setting.icon), change


def language_action(stage: Stage) -> Action:
    """Named in the other language, for somebody who cannot read this one."""
    language = BUILT_IN["language"]
    other = "en" if stage.settings.language == "ru" else "ru"

    async def change() -> None:
        stage.change(stage.settings.with_value(language, other))

    return Item(say("menu.other_language"), art=language.icon, local=True), change


def pace_action(stage: Stage) -> Action:
    """One list sets both `pace` and `own_pace`: "Our own" is the last of the paces."""
    settings, pace = stage.settings, BUILT_IN["pace"]
    times = _offered(pace, settings.pace)
    items = [Item(_in_words(pace, time) if time else say("settings.by_centre")) for time in times]
    items.append(Item(say("settings.own_pace"), say("settings.own_pace_more")))
    now = len(times) if settings.own_pace else times.index(settings.pace)

    async def ask() -> None:
        chosen = await choose(stage, say(pace.title), items, now)
        if chosen == len(times):
            stage.change(replace(stage.settings, own_pace=True))
        elif chosen is not None:
            stage.change(replace(stage.settings, own_pace=False, pace=times[chosen]))

    return Item(say(pace.label), items[now].label, pace.icon), ask


def deal_pace_action(stage: Stage) -> Action:
    return setting_action(stage, BUILT_IN["deal_pace"])


def _offered(setting: Setting[Any], now: Any) -> list[Any]:
    """The value in effect is always offered, even if only the file could have set it."""
    values = list(setting.choices or setting.check.choices)
    return values if now in values else sorted([*values, now])


def _in_words(setting: Setting[Any], value: Any) -> Text:
    if isinstance(value, bool):
        return on_or_off(value)
    if isinstance(value, str):
        return say(f"{setting.label or setting.key}_{value}")
    return say(setting.check.unit, n=value)
