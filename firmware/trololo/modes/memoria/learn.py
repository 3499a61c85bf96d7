"""The practice round: one card is missing from the learner's row, and the die brings it."""

from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    await table.says("row", "eye")
    await table.stack("DPD", "TZU", then="DZD")
    await table.says("role", "D")
    await table.says("roll")
    await table.waits_for("roll", "roll", "roll")
    await table.chance("die 2")
    await table.says("swap", "D")
    await table.waits_for("swap 2", "swap", "swap 2")
    await table.says("reveal", "hand")
    await table.waits_for("reveal", "reveal", "reveal")
    await table.says("goal", "trophy")


LESSON = Lesson(_script)
