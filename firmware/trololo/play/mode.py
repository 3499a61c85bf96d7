"""All that the box needs to know of a game, and the list of those that it has."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from trololo.engine.bot import Bot
from trololo.engine.game import Game
from trololo.engine.moves import quoted
from trololo.engine.options import Options
from trololo.engine.views import Event
from trololo.errors import Problem
from trololo.play.saved import Setup, Way
from trololo.views.memo_cards import MemoCard
from trololo.views.pictures import Text, say

if TYPE_CHECKING:
    from trololo.play.learn import Lesson
    from trololo.play.scene import GameScene
    from trololo.stage.dialogs import Action
    from trololo.stage.questions import Question
    from trololo.stage.stage import Stage
    from trololo.views.blocks import Block

WHO_STARTS = say("seating.starts")


@dataclass(frozen=True)
class Mode:
    """`package` is the mode's own `__name__`. Its last part heads the keys of its `words.toml`."""

    package: str
    game: type[Game[Any]]
    dealt: "type[GameScene[Any]] | None" = None
    paper: "type[GameScene[Any]] | None" = None
    bot: type[Bot[Any]] = Bot
    story: Callable[[Event], str] = lambda _: ""
    """An event in English, for `trololo replay`."""
    icon: str = "die"
    how_pages: int = 0
    """The words `how1`, `how2` and so on are its How to play."""
    starts: Text | None = WHO_STARTS
    """The question that picks who starts; None where all play at once."""
    levels: str = "seating.skill"
    """With 1, 2 or 3 after it, the words for its kinds of bot."""
    featured: bool = False
    """The menu opens on it."""
    house_rules: "Callable[[Stage], list[Action]]" = lambda _: []
    advise: "Callable[[Stage, Setup], Awaitable[Setup | None]] | None" = None
    """A last word on a table that is set, which may change its options. None goes back."""
    minutes: int = 0
    """About how long a game lasts. With it, the words `about` tell the menu what the game is."""
    short_minutes: int = 0
    """The same with the option `short`, if the mode has such a rule. The words `short` tell it."""
    lesson: "Lesson | None" = None
    """Its practice round for Learn, which is played in its `dealt` scene."""
    memo: Callable[[Options], MemoCard] | None = None
    """Its memo card, for `trololo print`."""
    choices: "Callable[[Question], Iterable[Block]] | None" = None
    """How a phone shows a question whose offers have a picture each; by default, as buttons."""
    table: "Callable[[Any, Setup], Iterable[Block]] | None" = None
    """What lies on the table, from the public view: screens show it while somebody chooses."""
    standing: "Callable[[Any, Setup], Iterable[Block]] | None" = None
    """What the big screen shows all the time, from the public view; by default, the counts."""

    @property
    def number(self) -> int:
        return self.game.mode

    @property
    def players(self) -> range:
        return self.game.table_sizes

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def title(self) -> Text:
        return say(f"{self.name}.name")

    @property
    def pages(self) -> list[Text]:
        return [say(f"{self.name}.how{page}") for page in range(1, self.how_pages + 1)]

    def own_rules(self, options: Options) -> list[Text]:
        """Pages that go before the printed rules, as they overrule them."""
        rule = say("settings.ours", rule=say(f"{self.name}.short"))
        return [rule] if options.short and self.short_minutes else []

    def how_to_play(self, options: Options) -> list[Text]:
        return [*self.own_rules(options), *self.pages]

    def summary(self, options: Options) -> Text:
        """What the game is, for how many and about how long."""
        least, most = min(self.players), max(self.players)
        if not self.minutes:
            return say("menu.players", least=least, most=most)
        minutes = (options.short and self.short_minutes) or self.minutes
        return say("menu.about", what=say(f"{self.name}.about"), least=least, most=most, n=minutes)

    @property
    def ways(self) -> "dict[Way, type[GameScene[Any]]]":
        scenes: dict[Way, type[GameScene[Any]] | None] = {"deals": self.dealt, "paper": self.paper}
        return {way: scene for way, scene in scenes.items() if scene}


class Catalogue(Mapping[int, Mode]):
    """The modes by number, ascending. `refused` says why each that would not load did not."""

    def __init__(self, modes: Mapping[int, Mode], refused: Mapping[str, str]) -> None:
        self._modes = dict(sorted(modes.items()))
        self.refused = refused

    def __getitem__(self, number: int) -> Mode:
        return self._modes[number]

    def __iter__(self) -> Iterator[int]:
        return iter(self._modes)

    def __len__(self) -> int:
        return len(self._modes)

    @property
    def featured(self) -> Mode:
        return max(self.values(), key=lambda mode: mode.featured)

    def checked(self, number: object) -> Mode:
        if type(number) is int and number in self:
            return self[number]
        run = sum(at == one for at, one in enumerate(self, 1))
        others = "".join(f" or {one}" for one in list(self)[run:])
        raise Problem(f"mode must be a number from 1 to {run}{others}, not {quoted(number)}")
