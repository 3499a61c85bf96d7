"""What a mode is, apart from its scenes: its rules, its bot and the words that describe it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from trololo.engine.bot import Bot
from trololo.engine.game import Game
from trololo.engine.options import Options
from trololo.engine.views import Event
from trololo.views.blocks import Block, Poster, Step, Steps
from trololo.views.memo_cards import MemoCard
from trololo.views.pictures import Text, say

Feat = tuple[int, str, int]
"""A player, the name of an award, and the number that they reached."""

WHO_STARTS = say("seating.starts")


@dataclass(frozen=True)
class About:
    """`package` is the mode's own `__name__`. Its last part heads the keys of its `words.toml`."""

    package: str
    game: type[Game[Any]]
    _: KW_ONLY
    bot: type[Bot[Any]] = Bot
    story: Callable[[Event], str] = lambda _: ""
    """Tells an event in English, for `trololo replay`."""
    icon: str = "die"
    heroes: str = ""
    """One or two characters for its pictures. With them, the words `ending` close the game."""
    steps: tuple[tuple[Block, ...], ...] = ()
    """Up to four pictures of how to play. The words `step1`, `step2` and so on go under them."""
    how_pages: int = 0
    """The words `how1`, `how2` and so on are its How to play."""
    starts: Text | None = WHO_STARTS
    """The question that picks who starts; None where all play at once."""
    levels: str = "seating.skill"
    """With 1, 2 or 3 after it, the words for its kinds of bot."""
    featured: bool = False
    """The menu opens on it."""
    minutes: int = 0
    """About how long a game lasts. With it, the words `about` tell the menu what the game is."""
    short_minutes: int = 0
    """The same with the option `short`, if the mode has such a rule. The words `short` tell it."""
    memo: Callable[[Options], MemoCard] | None = None
    """Makes its memo card, for `trololo print`."""
    reminder_art: tuple[str, ...] = ()
    """Up to four characters or icons that recall the game in a night, with the words `reminder`."""
    luck: bool = False
    """Luck alone decides it, so in a night it gives few points."""
    forfeit: bool = False
    """In a night, its loser is the dog in the next game."""
    feats: Callable[[Sequence[Event]], Iterable[Feat]] = lambda _: ()
    """Finds what deserves an award in a finished game's events. The greatest number wins the
    award, whose words are `award.NAME` and `award.NAME_why`."""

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
    def is_added(self) -> bool:
        """Whether it comes from another package than the box's own."""
        return not self.package.startswith("trololo.")

    @property
    def title(self) -> Text:
        return say(f"{self.name}.name")

    @property
    def reminder(self) -> Text:
        """The game in one sentence, or failing that in as many words as the mode has for it."""
        words = "reminder" if self.reminder_art else "about" if self.minutes else "name"
        return say(f"{self.name}.{words}")

    @property
    def pages(self) -> list[Text]:
        return [say(f"{self.name}.how{page}") for page in range(1, self.how_pages + 1)]

    def own_rules(self, options: Options) -> list[Text]:
        """Pages that go before the printed rules, as they overrule them."""
        rule = say("settings.ours", rule=say(f"{self.name}.short"))
        return [rule] if options.short and self.short_minutes else []

    def how_to_play(self, options: Options) -> list[Text]:
        return [*self.own_rules(options), *self.pages]

    @property
    def pictured_steps(self) -> Steps:
        steps = enumerate(self.steps, 1)
        return Steps(tuple(Step(say(f"{self.name}.step{at}"), picture) for at, picture in steps))

    def poster(self, options: Options) -> Poster:
        heroes = tuple(self.heroes) or (self.icon,)
        return Poster(f"games/{self.name}", heroes, self.title, self.summary(options))

    @property
    def ending(self) -> Poster | None:
        words = say(f"{self.name}.ending")
        return Poster(f"endings/{self.name}", tuple(self.heroes), words) if self.heroes else None

    def summary(self, options: Options) -> Text:
        """What the game is, for how many and about how long."""
        least, most = min(self.players), max(self.players)
        if not self.minutes:
            return say("menu.players", least=least, most=most)
        minutes = (options.short and self.short_minutes) or self.minutes
        return say("menu.about", what=say(f"{self.name}.about"), least=least, most=most, n=minutes)
