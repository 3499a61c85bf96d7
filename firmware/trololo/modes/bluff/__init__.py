"""Пепе, я не вру!"""

from trololo.modes.bluff import bot, dealt, draw, layout, learn, paper, rules, story
from trololo.play.mode import Mode
from trololo.views.pictures import say

__all__ = ["MODE", "draw"]

MODE = Mode(
    __name__,
    rules.Bluff,
    dealt.Scene,
    paper.Scene,
    bot.BluffBot,
    story.tell,
    icon="P",
    lesson=learn.LESSON,
    minutes=3,
    short_minutes=2,
    how_pages=6,
    starts=say("bluff.starts"),
    choices=layout.choices,
    table=layout.table,
)
