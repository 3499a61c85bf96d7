"""Трололо."""

from trololo.modes.trololo import (
    bot,
    dealt,
    draw,
    layout,
    learn,
    memo,
    paper,
    rules,
    story,
    word_order,
)
from trololo.play.mode import Mode
from trololo.views.pictures import say

__all__ = ["MODE", "draw", "layout"]

MODE = Mode(
    __name__,
    rules.Trololo,
    dealt.Scene,
    paper.Scene,
    bot.TrololoBot,
    story.tell,
    icon="T",
    lesson=learn.LESSON,
    memo=memo.memo_card,
    minutes=16,
    short_minutes=3,
    how_pages=7,
    starts=say("trololo.starts"),
    levels="trololo.speed",
    featured=True,
    house_rules=word_order.house_rules,
)
