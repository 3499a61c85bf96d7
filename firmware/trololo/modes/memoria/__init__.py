"""Мемория."""

from trololo.modekit import Mode
from trololo.modes.memoria import bot, dealt, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Memoria,
    dealt.Scene,
    paper.Scene,
    bot=bot.MemoriaBot,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("die", "Z", "Z", "Z"),
    lesson=dealt.LESSON,
    memo=screens.memo_card,
    minutes=15,
    short_minutes=3,
    heroes="D",
    steps=screens.STEPS,
    how_pages=7,
)
