"""Мемопсиходел."""

from trololo.modekit import Mode
from trololo.modes.psychedelic import bot, dealt, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Psychedelic,
    dealt.Scene,
    paper.Scene,
    bot=bot.PsychedelicBot,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("die", "deck", "question"),
    icon="Z",
    lesson=dealt.LESSON,
    minutes=12,
    short_minutes=5,
    heroes="Z",
    steps=screens.STEPS,
    how_pages=5,
)
