"""The practice round: the token stops at one pile three times, and the learner recalls it."""

from trololo.engine.cards import CARDS
from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    await table.stack(CARDS)
    await table.stack("DPU")
    await table.says("roll", "die")
    await _roll(table, "die 1")
    await table.says("again", "question")
    await table.plays(1, "roll")
    await table.chance("die 5")
    await table.plays(1, "recall D")
    await table.says("recall", "question")
    await _roll(table, "die 5")
    await table.waits_for()
    await table.says("goal", "trophy")


async def _roll(table: Practice, die: str) -> None:
    await table.plays(0, "roll")
    await table.waits_for(die)


LESSON = Lesson(_script)
