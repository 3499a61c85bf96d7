"""Пепе, я не вру!"""

from trololo.modekit import Mode, say
from trololo.modes.bluff import bot, dealt, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Bluff,
    dealt.Scene,
    paper.Scene,
    bot=bot.BluffBot,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("deck", "P", "question"),
    icon="P",
    lesson=dealt.LESSON,
    minutes=3,
    short_minutes=2,
    heroes="P",
    steps=screens.STEPS,
    how_pages=6,
    starts=say("bluff.starts"),
)
