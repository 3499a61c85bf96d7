"""Кто кого?"""

from trololo.modes.duel import bot, dealt, draw, layout, learn, memo, paper, rules, story
from trololo.play.mode import Mode

__all__ = ["MODE", "draw"]

MODE = Mode(
    __name__,
    rules.Duel,
    dealt.Scene,
    paper.Scene,
    bot.DuelBot,
    story.tell,
    icon="shout",
    lesson=learn.LESSON,
    memo=memo.memo_card,
    minutes=4,
    short_minutes=2,
    how_pages=5,
    starts=None,
    house_rules=memo.house_rules,
    choices=layout.choices,
    table=layout.table,
)
