"""A mode with its scenes, the list of the modes that the box has, and the stage that has them."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from trololo.engine.moves import quoted
from trololo.engine.options import Options
from trololo.errors import Problem
from trololo.people.cast import Setup, Way
from trololo.play.about import About
from trololo.play.practice import Lesson
from trololo.play.scene import GameScene
from trololo.settings import Setting, Settings
from trololo.stage.buttons import Buttons
from trololo.stage.dialogs import Action
from trololo.stage.stage import Stage


@dataclass(frozen=True)
class Mode(About):
    """All that the box needs to know of a game."""

    dealt: type[GameScene[Any]] | None = None
    paper: type[GameScene[Any]] | None = None
    lesson: Lesson | None = None
    """Its practice round for Learn, which is played in its `dealt` scene."""
    settings: tuple[Setting[Any], ...] = ()
    """Its own keys in the settings file. Those that have an icon are in the Settings menu too."""
    options: tuple[Setting[Any], ...] = ()
    """Settings that change its rules. A game keeps their values, and reads `options[SETTING]`."""
    house_rules: Callable[[Stage], list[Action]] = lambda _: []
    """Its items under Settings, Rules, for options that need more than a list of values."""
    advise: Callable[[Stage, Setup], Awaitable[Setup | None]] | None = None
    """Has a last word on a table that is set, and may change its options. None goes back."""

    @property
    def ways(self) -> dict[Way, type[GameScene[Any]]]:
        scenes: dict[Way, type[GameScene[Any]] | None] = {"deals": self.dealt, "paper": self.paper}
        return {way: scene for way, scene in scenes.items() if scene}

    def rules(self, settings: Settings) -> Options:
        """The options of a game that starts under these settings."""
        own = ((one.key, settings[one]) for one in self.options if settings[one] != one.default)
        return replace(settings.rules, own=tuple(own))

    def checked(self, options: Options) -> Options:
        """Raises a Problem if a record gives one of this mode's own options a bad value."""
        for one in self.options:
            if not one.check.allows(options[one]):
                raise Problem(f"{one.key} must be {one.check.values}, not {quoted(options[one])}")
        return options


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

    @property
    def settings(self) -> tuple[Setting[Any], ...]:
        return tuple(setting for mode in self.values() for setting in mode.settings + mode.options)

    def checked(self, number: object) -> Mode:
        if type(number) is int and number in self:
            return self[number]
        run = sum(at == one for at, one in enumerate(self, 1))
        others = "".join(f" or {one}" for one in list(self)[run:])
        raise Problem(f"mode must be a number from 1 to {run}{others}, not {quoted(number)}")


class GameStage(Stage):
    """The stage as the menus have it: with the modes, and with the whole scene of a game."""

    game: GameScene[Any] | None

    def __init__(
        self, settings: Settings, chance: Random, modes: Catalogue, buttons: Buttons, now: int
    ) -> None:
        super().__init__(settings, chance, buttons, now)
        self.modes = modes
        self.paused: GameScene[Any] | None = None
        """The saved game as Quit left it, which knows what has been told already."""

    def clear(self) -> None:
        if self.paused:
            self.paused.close()
        super().clear()
        self.paused = None

    @property
    def turn(self) -> int | None:
        """The seat whose turn it is, in a game that goes by turns."""
        return self.game.turn if self.game and not self.game.over else None
