"""The practice round: a pair, and then the Doge comes and goes."""

from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    await table.says("alone")
    await table.stack("TZP", "TZD")
    await table.says("draw", "hand")
    await table.waits_for("draw")
    await table.chance("pick T")
    await table.says("pair", "check")
    await table.plays(1, "draw")
    await table.chance("pick Z")
    await table.waits_for("draw")
    await table.chance("pick D")
    await table.says("hush")
    await table.plays(1, "draw")
    await table.chance("pick D")
    await table.says("goal", "trophy")


LESSON = Lesson(_script)
