"""Трололо."""

from trololo.modekit import Mode, say
from trololo.modes.trololo import bot, dealt, house_rules, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Trololo,
    dealt.Scene,
    paper.Scene,
    bot=bot.TrololoBot,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("T", "shout", "T", "hand"),
    icon="T",
    lesson=dealt.LESSON,
    memo=screens.memo_card,
    minutes=16,
    short_minutes=3,
    heroes="T",
    steps=screens.STEPS,
    how_pages=7,
    starts=say("trololo.starts"),
    levels="trololo.speed",
    featured=True,
    house_rules=house_rules.actions,
)
