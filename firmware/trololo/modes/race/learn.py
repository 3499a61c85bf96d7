"""The practice round: the learner pushes a runner, a rival pulls it back, and the path opens."""

from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    await table.stack("UUPUPTZ" + "UPD" + "UUD" + "PZT")  # the path, and three rounds of the deal
    await table.says("race")
    for who, runner in enumerate("UPD"):
        await table.plays(who, f"choose {runner}")
    await table.says("push")
    await table.waits_for(r".*\+U.*", "push", "move +U +U")
    await table.says("pull", "undo")
    await table.plays(1, "move +P -U")
    await table.says("path", "flag")
    await table.plays(2, "move +D +D")
    await table.says("goal", "trophy")


LESSON = Lesson(_script, players=3)
