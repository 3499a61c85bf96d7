"""Доге, ко мне!"""

from trololo.modes.doge import dealt, draw, layout, learn, paper, rules, story
from trololo.play.mode import Mode
from trololo.views.pictures import say

__all__ = ["MODE", "draw", "layout"]

MODE = Mode(
    __name__,
    rules.Doge,
    dealt.Scene,
    paper.Scene,
    story=story.tell,
    icon="D",
    lesson=learn.LESSON,
    minutes=3,
    short_minutes=2,
    how_pages=4,
    starts=say("doge.starts"),
)
