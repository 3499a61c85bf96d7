"""The practice round: the learner catches a lie, and then makes a claim that is checked."""

from trololo.engine.moves import CHANCE
from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    table.start(first=-1)
    await table.stack("PP", "TZ", "UD")
    await table.says("claim", "deck")
    await table.plays(-1, "claim D PP")
    await table.says("add", "D")
    await table.says("doubt")
    await table.waits_for("doubt", "doubt", "doubt")
    await table.chance("pick P")
    await table.says("open", "hand")
    while table.last_move[0] != "claim":
        await table.waits_for()
    laid = table.last_move[2]
    await table.plays(1, "doubt")
    if CHANCE in table.scene.game.actors:
        await table.chance(f"pick {laid[0]}")
    await table.says("goal", "trophy")


LESSON = Lesson(_script, players=3)
