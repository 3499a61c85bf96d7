"""The practice round: the learner's card wins outright, and then ties for best and races."""

from trololo.engine.cards import CARDS
from trololo.modes.duel.memo import memo
from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    await table.says("all", "deck")
    await table.says("memo", picture=memo(table.setup.options))
    await _round(table, tied=False)
    await table.says("tie", "shout")
    table.start()
    await _round(table, tied=True)
    await table.says("goal", "trophy")


async def _round(table: Practice, tied: bool) -> None:
    await table.stack(CARDS, CARDS, CARDS)
    await table.says("pick", "hand")
    await table.waits_for()
    card = table.last_move[1]
    beaten = table.setup.options.beats[card][:1] or card  # an owner's memo may give it nobody
    await table.plays(1, f"play {card if tied else beaten}")
    await table.plays(2, f"play {beaten}")
    if table.scene.game.view(None).shown:
        await table.waits_for("shout")


LESSON = Lesson(_script, players=3)
