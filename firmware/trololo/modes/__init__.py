"""The games. Each is a package with a `MODE` and a `words.toml`, and only it knows its own name.

Ours are the folders here. Other distributions add theirs to the entry point group `trololo.modes`.
"""

import pkgutil
from functools import cache
from importlib import import_module, resources
from importlib.metadata import entry_points
from typing import Any

from trololo.controls import MAX_SEATS
from trololo.engine.bot import LEVELS, Bot
from trololo.engine.game import Game
from trololo.engine.moves import quoted
from trololo.errors import Problem
from trololo.fronts.panel.screen.sprites import Scale, art
from trololo.play.mode import Catalogue, Mode
from trololo.play.onlooker import Onlooker
from trololo.play.scene import GameScene
from trololo.settings import Setting, declared
from trololo.views.pictures import Text, say
from trololo.views.wording import add_words

GROUP = "trololo.modes"
NUMBERS = range(1, 1000)


@cache
def catalogue() -> Catalogue:
    """Every mode, found once. Somebody else's that will not load costs the others nothing."""
    found: dict[int, Mode] = {}
    refused: dict[str, str] = {}
    for folder in pkgutil.iter_modules(__path__):
        _admit(import_module(f"{__name__}.{folder.name}").MODE, found)
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        try:
            _admit(entry.load(), found)
        except Exception as error:
            refused[entry.name] = f"{type(error).__name__}: {error}"
    return Catalogue(found, refused)


def _admit(mode: object, found: dict[int, Mode]) -> None:
    """Raises an error, and changes nothing, unless the mode has all that the box will ask of it."""
    if not isinstance(mode, Mode):
        raise Problem(f"the entry point must name a Mode, not a {type(mode).__name__}")
    _check_classes(mode)
    if type(mode.number) is not int or mode.number not in NUMBERS:
        raise Problem(f"a mode's number is from 1 to {NUMBERS[-1]}, not {quoted(mode.number)}")
    if mode.number in found:
        raise Problem(f"the number {mode.number} belongs to {found[mode.number].package}")
    if not mode.players or not set(mode.players) <= set(range(1, MAX_SEATS + 1)):
        raise Problem(f"table_sizes must be a range within 1 to {MAX_SEATS}")
    for option in mode.options:
        if option.path[:-1] != (mode.name,):  # a record keeps only the options that have a dot
            raise Problem(f"an option's key is like {mode.name}.goal, not {quoted(option.key)}")
    declared(Catalogue(found | {mode.number: mode}, {}).settings)
    in_menus = [one for one in (*mode.settings, *mode.options) if one.icon]
    for icon in (mode.icon, *mode.reminder_art, *(one.icon for one in in_menus)):
        if art(icon, Scale.MEDIUM) is None:
            raise Problem(
                f"the icon {quoted(icon)} is neither a card's letter nor one of our icons"
            )
    words = resources.files(mode.package).joinpath("words.toml")
    if not words.is_file():
        raise Problem(f"the package {mode.package} has no words.toml")
    add_words(mode.name, words.read_text("utf-8-sig"), needed=_needed_words(mode, in_menus))
    found[mode.number] = mode


def _check_classes(mode: Mode) -> None:
    if not mode.ways:
        raise Problem("a mode needs a scene, `dealt` or `paper`")
    if mode.lesson and not mode.dealt:
        raise Problem("a lesson needs a `dealt` scene to be played in")
    scenes = [(scene, GameScene) for scene in mode.ways.values()]
    for part, base in [(mode.game, Game), (mode.bot, Bot), *scenes]:
        if not (isinstance(part, type) and issubclass(part, base)):
            raise Problem(
                f"{getattr(part, '__name__', part)!r} must be a subclass of {base.__name__}"
            )
        if missing := sorted(getattr(part, "__abstractmethods__", ())):
            raise Problem(f"{part.__name__} must define {', '.join(missing)}")
    if missing := [name for name in ("mode", "table_sizes") if not hasattr(mode.game, name)]:
        raise Problem(f"{mode.game.__name__} must set {' and '.join(missing)}")


def _needed_words(mode: Mode, in_menus: list[Setting[Any]]) -> list[Text]:
    """The texts that the box will ask for, whatever happens in the mode's own scenes."""
    keys = [f"{mode.name}.about"] * bool(mode.minutes)
    keys += [f"{mode.name}.reminder"] * bool(mode.reminder_art)
    keys += [f"{mode.name}.short"] * bool(mode.short_minutes)
    keys += [f"{mode.name}.ending"] * bool(mode.heroes)
    keys += [step.text.key for step in mode.pictured_steps.steps]
    keys += [f"{mode.levels}{level}" for level in LEVELS]
    for one in in_menus:
        label = one.label or one.key
        values = [one.default, *one.choices] if one.choices else one.check.choices
        keys += [label, one.title or label]
        keys += [f"{label}_{value}" for value in values if isinstance(value, str)]
    texts = [mode.title, *mode.pages, *filter(None, [mode.starts]), *map(say, keys)]
    if mode.paper and issubclass(mode.paper, Onlooker):
        texts += [say(f"{mode.name}.paper.{key}") for key in ("glance", "hint", "sure")]
        texts += [say(f"{mode.name}.paper.{key}", seat=1) for key in ("opens", "it_is")]
    return texts
