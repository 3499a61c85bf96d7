"""Мемопсиходел."""

from trololo.modes.psychedelic import (
    bot,
    dealt,
    draw,
    draw_piles,
    layout,
    learn,
    paper,
    rules,
    story,
)
from trololo.play.mode import Mode

__all__ = ["MODE", "draw", "draw_piles"]

MODE = Mode(
    __name__,
    rules.Psychedelic,
    dealt.Scene,
    paper.Scene,
    bot.PsychedelicBot,
    story.tell,
    icon="Z",
    lesson=learn.LESSON,
    minutes=12,
    short_minutes=5,
    how_pages=5,
    choices=layout.choices,
)
