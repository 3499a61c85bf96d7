"""Кто кого?"""

from trololo.modekit import Mode
from trololo.modes.duel import bot, dealt, house_rules, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Duel,
    dealt.Scene,
    paper.Scene,
    bot=bot.DuelBot,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("T", "shout", "Z"),
    icon="shout",
    lesson=dealt.LESSON,
    memo=house_rules.memo_card,
    minutes=4,
    short_minutes=2,
    heroes="TP",
    steps=screens.STEPS,
    how_pages=5,
    starts=None,
    house_rules=house_rules.actions,
)
