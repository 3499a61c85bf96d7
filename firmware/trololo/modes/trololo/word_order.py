"""The house rule for an owner whose memo card has the words in another order."""

from functools import partial

from trololo.menus.house_rules import change_rules
from trololo.stage.dialogs import Action, choose, tell
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Page, say


def house_rules(stage: Stage) -> list[Action]:
    return [(Item(say("trololo.words"), say("trololo.name"), "T"), partial(_ask_words, stage))]


async def _ask_words(stage: Stage) -> None:
    """Word by word, each starting on the one that comes next now. The first is always Trololo."""
    words, left = stage.settings.rules.words[0], list(stage.settings.rules.words[1:])
    while len(left) > 1:
        items = [Item(say("common.cards", card=card), art=card) for card in left]
        chosen = await choose(stage, say("trololo.after", card=words[-1]), items)
        if chosen is None:
            return
        words += left.pop(chosen)
    await change_rules(stage, words=words + left[0])
    await tell(stage, Page(say("trololo.words"), say("common.cards", card=words + left[0])))
