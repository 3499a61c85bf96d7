"""The one kit that modes are made with, ours too. docs/develop/modes.md shows how to use it."""

from trololo.controls import Key
from trololo.engine import prose
from trololo.engine.bot import Bot
from trololo.engine.cards import (
    CARDS,
    DIE,
    UNKNOWN,
    Deck,
    clockwise,
    deal,
    deck_of,
    equal_share,
    holds,
    in_order,
    next_seat,
    without,
)
from trololo.engine.game import Game
from trololo.engine.moves import CHANCE, TABLE, Actor, Args, Form, Move, Moves, Verb
from trololo.engine.options import Options
from trololo.engine.views import Common, Dealt, Event, Reshuffled, Result, Rolling, View, leaders
from trololo.fronts.panel.screen import sprites
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.rect import Rect
from trololo.fronts.panel.screen.sprite import Sprite
from trololo.fronts.panel.screen.sprites import Scale
from trololo.people import head_starts
from trololo.people.cast import Setup
from trololo.people.roster import Person
from trololo.play.about import Feat
from trololo.play.dealt import DealtScene, Race
from trololo.play.die import tumble
from trololo.play.mode import Mode
from trololo.play.onlooker import Onlooker
from trololo.play.paper import Companion
from trololo.play.paper_game import CompanionGame, PaperGame
from trololo.play.practice import Lesson, Practice
from trololo.play.scene import ANSWER_FOR, SINKS_IN, GameScene, Leave, Rematch
from trololo.play.session import Playable
from trololo.settings import FLAG, Setting, one_of, seconds, whole
from trololo.stage import dialogs, preferences, races, sounds
from trololo.stage.absence import gather
from trololo.stage.beats import FIRM, Beat, Part, Telling, look
from trololo.stage.dialogs import BACK, Action
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND, US, ns
from trololo.views import blocks
from trololo.views.blocks import Block, lay_out
from trololo.views.game_pictures import Counts, Die, Hand, Lineup, Order, Outcome, Tally, Verdict
from trololo.views.memo_cards import MemoCard, MemoRow
from trololo.views.pictures import (
    Access,
    Countdown,
    Item,
    Message,
    Page,
    Picture,
    Text,
    in_a_row,
    say,
    who,
)
from trololo.views.questions import Draft, Held, Offer, Question, Stake, draft, pick_from
from trololo.views.screen import Standing

__all__ = [
    "ANSWER_FOR",
    "BACK",
    "CARDS",
    "CHANCE",
    "DIE",
    "FIRM",
    "FLAG",
    "MS",
    "SECOND",
    "SINKS_IN",
    "TABLE",
    "UNKNOWN",
    "US",
    "Access",
    "Action",
    "Actor",
    "Args",
    "Beat",
    "Block",
    "Bot",
    "Canvas",
    "Common",
    "Companion",
    "CompanionGame",
    "Countdown",
    "Counts",
    "Dealt",
    "DealtScene",
    "Deck",
    "Die",
    "Draft",
    "Event",
    "Feat",
    "Form",
    "Game",
    "GameScene",
    "Hand",
    "Held",
    "Item",
    "Key",
    "Leave",
    "Lesson",
    "Lineup",
    "MemoCard",
    "MemoRow",
    "Message",
    "Mode",
    "Move",
    "Moves",
    "Offer",
    "Onlooker",
    "Options",
    "Order",
    "Outcome",
    "Page",
    "PaperGame",
    "Part",
    "Person",
    "Picture",
    "Playable",
    "Practice",
    "Question",
    "Race",
    "Rect",
    "Rematch",
    "Reshuffled",
    "Result",
    "Rolling",
    "Scale",
    "Setting",
    "Setup",
    "Size",
    "Sprite",
    "Stage",
    "Stake",
    "Standing",
    "Tally",
    "Telling",
    "Text",
    "Verb",
    "Verdict",
    "View",
    "blocks",
    "clockwise",
    "deal",
    "deck_of",
    "dialogs",
    "draft",
    "draw",
    "equal_share",
    "gather",
    "head_starts",
    "holds",
    "in_a_row",
    "in_order",
    "lay_out",
    "leaders",
    "look",
    "next_seat",
    "ns",
    "one_of",
    "pick_from",
    "preferences",
    "prose",
    "races",
    "say",
    "seconds",
    "sounds",
    "sprites",
    "tumble",
    "who",
    "whole",
    "without",
]
