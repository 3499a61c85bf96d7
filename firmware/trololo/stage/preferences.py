"""Menu items that change a setting, for the Settings menu and for games. Each saves at once."""

from dataclasses import replace
from typing import Any

from trololo.settings import BUILT_IN, FLAG, Setting
from trololo.stage import sounds
from trololo.stage.dialogs import Action, choose, choose_number, tell
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Page, Text, say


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


def on_or_off(on: bool) -> Text:
    return say("settings.on" if on else "settings.off")


async def change_rules(stage: Stage, **options: Any) -> None:
    stage.change(replace(stage.settings, rules=replace(stage.settings.rules, **options)))


async def switch_on_head_starts(stage: Stage) -> None:
    stage.change(replace(stage.settings, head_start=True))
    stage.beep(sounds.YES)
    await tell(stage, Page(say("people.head_start_on"), say("people.head_start_how")))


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
