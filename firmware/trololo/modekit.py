"""What another package needs to add a mode. These names are public: see docs/adding-a-mode.md."""

from trololo.engine.bot import Bot
from trololo.engine.game import Game
from trololo.engine.moves import Args, Moves, Verb
from trololo.engine.views import Common, Event, View
from trololo.play.dealt import DealtScene
from trololo.play.die import tumble
from trololo.play.mode import Mode
from trololo.stage.beats import Beat
from trololo.stage.questions import Draft, Offer, Question, draft
from trololo.views.game_pictures import Counts, Die
from trololo.views.pictures import Message, say

__all__ = [
    "Args",
    "Beat",
    "Bot",
    "Common",
    "Counts",
    "DealtScene",
    "Die",
    "Draft",
    "Event",
    "Game",
    "Message",
    "Mode",
    "Moves",
    "Offer",
    "Question",
    "Verb",
    "View",
    "draft",
    "say",
    "tumble",
]
