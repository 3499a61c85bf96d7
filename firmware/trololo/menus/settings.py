"""The everyday settings, changed on the box. Each change is saved at once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from trololo.menus.house_rules import house_rules, on_or_off
from trololo.menus.sdcard import run_errand
from trololo.settings.values import LOUDEST
from trololo.stage.dialogs import Action, choose, choose_number, keep_choosing
from trololo.stage.requests import BackUp
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Text, say

PACES = (0.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0)
DEAL_PACES = (0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0)
WINDOWS = (0.5, 1.0, 1.5, 2.0, 3.0)


async def preferences(stage: Stage) -> None:
    back_up = (
        Item(say("card.back_up"), art="check", local=True),
        lambda: run_errand(stage, BackUp()),
    )

    def actions() -> list[Action]:
        return [
            _switch(stage, "sound", "sound"),
            deal_pace_action(stage),
            pace_action(stage),
            _seconds(stage, "window", WINDOWS, "hand"),
            _switch(stage, "hide_word", "eye"),
            (Item(say("settings.rules"), art="book"), lambda: house_rules(stage)),
            language_action(stage),
            _switch(stage, "head_start", "flag"),
            _switch(stage, "voice", "shout"),
            _volume(stage),
            *([back_up] if stage.shelf.has_card else []),
        ]

    await keep_choosing(stage, say("settings.title"), actions)


def language_action(stage: Stage) -> Action:
    """Named in the other language, for somebody who cannot read this one."""
    other = "en" if stage.settings.language == "ru" else "ru"
    item = Item(say("menu.other_language"), art="globe", local=True)
    return item, _setting(stage, "language", other)


def pace_action(stage: Stage) -> Action:
    """Our own is the last of the paces."""
    settings, own = stage.settings, say("settings.own_pace")
    times = sorted({*PACES, settings.pace})
    items = [*(Item(_in_words(time)) for time in times), Item(own, say("settings.own_pace_more"))]
    now = len(times) if settings.own_pace else times.index(settings.pace)

    async def ask() -> None:
        chosen = await choose(stage, say("settings.pace_title"), items, now)
        if chosen == len(times):
            stage.change(replace(stage.settings, own_pace=True))
        elif chosen is not None:
            stage.change(replace(stage.settings, own_pace=False, pace=times[chosen]))

    return Item(say("settings.pace"), items[now].label, "clock"), ask


def deal_pace_action(stage: Stage) -> Action:
    return _seconds(stage, "deal_pace", DEAL_PACES, "clock")


def _setting(stage: Stage, key: str, value: Any) -> Callable[[], Awaitable[None]]:
    async def change() -> None:
        stage.change(replace(stage.settings, **{key: value}))

    return change


def _switch(stage: Stage, key: str, art: str) -> Action:
    on = getattr(stage.settings, key)
    return Item(say(f"settings.{key}"), on_or_off(on), art), _setting(stage, key, not on)


def _volume(stage: Stage) -> Action:
    title, now = say("settings.volume"), stage.settings.volume

    async def ask() -> None:
        if volume := await choose_number(stage, title, range(1, LOUDEST + 1), now):
            stage.change(replace(stage.settings, volume=volume))
            stage.speak(say("voice.hello"))

    return Item(title, say("menu.number", n=now), "sound"), ask


def _seconds(stage: Stage, key: str, usual: Sequence[float], art: str) -> Action:
    now = getattr(stage.settings, key)
    times = sorted({*usual, now})

    async def ask() -> None:
        items = [Item(_in_words(time)) for time in times]
        chosen = await choose(stage, say(f"settings.{key}_title"), items, times.index(now))
        if chosen is not None:
            await _setting(stage, key, times[chosen])()

    return Item(say(f"settings.{key}"), _in_words(now), art), ask


def _in_words(seconds: float) -> Text:
    return say("settings.seconds", n=seconds) if seconds else say("settings.by_centre")
