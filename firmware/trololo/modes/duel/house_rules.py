"""The memo card, which says who beats whom, and the house rule that changes it."""

from functools import partial
from itertools import combinations

from trololo.modekit import (
    CARDS,
    Action,
    Item,
    MemoCard,
    MemoRow,
    Options,
    Stage,
    dialogs,
    preferences,
    say,
)
from trololo.modes.duel.screens import Memo


def memo(options: Options) -> Memo:
    return Memo(tuple((card, options.beats[card]) for card in CARDS))


def memo_card(options: Options) -> MemoCard:
    rows = []
    for card, beaten in memo(options).beats:
        beats = say("duel.printed.beats" if beaten else "duel.printed.weak")
        rows.append(MemoRow(card, say("common.cards", card=card), beats, beaten))
    return MemoCard(say("duel.name"), tuple(rows), say("duel.printed.note"))


def actions(stage: Stage) -> list[Action]:
    return [(Item(say("duel.beats"), say("duel.name"), "shout"), partial(_ask_beats, stage))]


async def _ask_beats(stage: Stage) -> None:
    """Choosing a pair turns it round, so the memo is never one that the rules would refuse."""

    async def turn_round(winner: str, loser: str) -> None:
        beats = dict(stage.settings.rules.beats)
        beats[winner] = beats[winner].replace(loser, "")
        beats[loser] += winner
        await preferences.change_rules(stage, beats=beats)

    def pair(one: str, other: str) -> Action:
        winner, loser = (one, other) if other in stage.settings.rules.beats[one] else (other, one)
        item = Item(say("common.cards", card=winner), say("duel.over", card=loser), winner)
        return item, partial(turn_round, winner, loser)

    await dialogs.keep_choosing(
        stage, say("duel.turn_round"), lambda: [pair(*two) for two in combinations(CARDS, 2)]
    )
