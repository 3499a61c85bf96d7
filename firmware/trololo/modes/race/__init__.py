"""Узбагойся и беги!"""

from trololo.modes.race import bot, dealt, draw, layout, learn, length, paper, rules, story
from trololo.play.mode import Mode

__all__ = ["MODE", "draw"]

MODE = Mode(
    __name__,
    rules.Race,
    dealt.Scene,
    paper.Scene,
    bot.RaceBot,
    story.tell,
    icon="U",
    lesson=learn.LESSON,
    minutes=6,
    short_minutes=3,
    how_pages=6,
    house_rules=length.house_rules,
    advise=length.suggest_ratchet,
    choices=layout.choices,
)
