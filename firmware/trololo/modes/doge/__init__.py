"""Доге, ко мне!"""

from trololo.modekit import Mode, say
from trololo.modes.doge import dealt, paper, rules, screens

__all__ = ["MODE", "screens"]

MODE = Mode(
    __name__,
    rules.Doge,
    dealt.Scene,
    paper.Scene,
    story=rules.story,
    feats=rules.feats,
    reminder_art=("P", "P", "D", "cross"),
    luck=True,
    forfeit=True,
    icon="D",
    lesson=dealt.LESSON,
    minutes=3,
    short_minutes=2,
    heroes="D",
    steps=screens.STEPS,
    how_pages=4,
    starts=say("doge.starts"),
)
