"""Узбагойся и беги!"""

from trololo.modekit import Mode
from trololo.modes.race import bot, dealt, house_rules, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Run,
    dealt.Scene,
    paper.Scene,
    bot=bot.RaceBot,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("U", "play", "flag"),
    icon="U",
    lesson=dealt.LESSON,
    minutes=6,
    short_minutes=3,
    heroes="U",
    steps=screens.STEPS,
    how_pages=6,
    house_rules=house_rules.actions,
    advise=house_rules.suggest_ratchet,
)
