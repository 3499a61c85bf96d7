"""The practice round: two cards to leave alone, a match, and a match with a gesture."""

from trololo.play.learn import Lesson
from trololo.play.practice import Practice


async def _script(table: Practice) -> None:
    words = table.setup.options.words
    # Whoever takes the first pile flips a Трололо next.
    await table.stack(then=words[3] + words[4] + words[2] + "T" * len(table.setup.seats))
    await table.says("words", "deck")
    await table.says("still", "eye")
    for _ in range(2):
        await table.waits_for("flip")
        await table.waits_for("calm", "still", "calm")
    await table.says("slap", "hand")
    await _match(table)
    await table.says("last", "deck")
    await table.says("sigh", "Z")
    await table.says("shout", "T")
    await _match(table)
    await table.says("goal", "trophy")


async def _match(table: Practice) -> None:
    await table.waits_for("flip")
    await table.waits_for("slaps .*", "slap", "slaps 1")


LESSON = Lesson(_script, together=True)
