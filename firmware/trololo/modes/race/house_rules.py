"""The two house rules that keep a race from dragging on: a limit of rounds, and the ratchet."""

from dataclasses import replace
from functools import partial

from trololo.modekit import Action, Item, Page, Setup, Stage, Text, dialogs, preferences, say
from trololo.modes.race.rules import has_ratchet

ROUNDS = (7, 14, 21, 28, 42, 0)
RATCHET_FROM = 5


def actions(stage: Stage) -> list[Action]:
    rules = stage.settings.rules
    ratchet = Item(say("race.ratchet"), preferences.on_or_off(rules.ratchet), "flag")
    return [
        (Item(say("race.rounds"), _rounds(rules.rounds), "flag"), partial(_ask_rounds, stage)),
        (ratchet, partial(preferences.change_rules, stage, ratchet=not rules.ratchet)),
    ]


async def suggest_ratchet(stage: Stage, setup: Setup) -> Setup | None:
    if len(setup.seats) < RATCHET_FROM or has_ratchet(setup.options):
        return setup
    await dialogs.tell(stage, Page(say("race.ratchet"), say("race.ratchet_why")))
    items = [Item(say("race.ratchet_on"), art="check"), Item(say("race.ratchet_off"), art="book")]
    chosen = await dialogs.choose(stage, say("race.ratchet"), items)
    if chosen is None:
        return None
    return replace(setup, options=replace(setup.options, ratchet=chosen == 0))


def _rounds(rounds: int) -> Text:
    return say("race.rounds_at_most", n=rounds) if rounds else say("race.no_limit")


async def _ask_rounds(stage: Stage) -> None:
    now = stage.settings.rules.rounds
    limits = ROUNDS if now in ROUNDS else (now, *ROUNDS)
    items = [Item(_rounds(limit)) for limit in limits]
    if (
        chosen := await dialogs.choose(stage, say("race.rounds"), items, limits.index(now))
    ) is not None:
        await preferences.change_rules(stage, rounds=limits[chosen])
