"""Мемория."""

from trololo.modes.memoria import (
    bot,
    dealt,
    draw,
    draw_action,
    layout,
    learn,
    memo,
    paper,
    rules,
    story,
)
from trololo.play.mode import Mode

__all__ = ["MODE", "draw", "draw_action"]

MODE = Mode(
    __name__,
    rules.Memoria,
    dealt.Scene,
    paper.Scene,
    bot.MemoriaBot,
    story.tell,
    lesson=learn.LESSON,
    memo=memo.memo_card,
    minutes=15,
    short_minutes=3,
    how_pages=7,
    choices=layout.choices,
    table=layout.table,
    standing=layout.rows,
)
