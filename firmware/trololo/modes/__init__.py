"""The games. Each is a package with a `MODE` and a `words.toml`, and only it knows its own name.

Ours are the folders here. Other distributions add theirs to the entry point group `trololo.modes`.
"""

import pkgutil
from functools import cache
from importlib import import_module, resources
from importlib.metadata import entry_points

from trololo.controls import MAX_SEATS
from trololo.engine.bot import LEVELS
from trololo.engine.moves import quoted
from trololo.errors import Problem
from trololo.fronts.panel.screen.sprites import Scale, art
from trololo.play.mode import Catalogue, Mode
from trololo.settings import declared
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
    if not isinstance(mode, Mode):
        raise Problem(f"the entry point must name a Mode, not a {type(mode).__name__}")
    if type(mode.number) is not int or mode.number not in NUMBERS:
        raise Problem(f"a mode's number is from 1 to {NUMBERS[-1]}, not {quoted(mode.number)}")
    if not mode.ways:
        raise Problem("a mode needs a scene, `dealt` or `paper`")
    if mode.number in found:
        raise Problem(f"the number {mode.number} belongs to {found[mode.number].package}")
    words = resources.files(mode.package).joinpath("words.toml").read_text("utf-8")
    if art(mode.icon, Scale.MEDIUM) is None:
        raise Problem(
            f"the icon {quoted(mode.icon)} is neither a card's letter nor one of our icons"
        )
    if not mode.players or not set(mode.players) <= set(range(1, MAX_SEATS + 1)):
        raise Problem(f"table_sizes must be a range within 1 to {MAX_SEATS}")
    for part in (mode.game, *mode.ways.values()):
        if missing := sorted(part.__abstractmethods__):
            raise Problem(f"{part.__name__} must define {', '.join(missing)}")
    if mode.lesson and not mode.dealt:
        raise Problem("a lesson needs a `dealt` scene to be played in")
    declared(Catalogue(found | {mode.number: mode}, {}).settings)
    add_words(mode.name, words, needed=_needed_words(mode))
    found[mode.number] = mode


def _needed_words(mode: Mode) -> list[Text]:
    """The texts that the menus will ask for, whatever happens in the mode's own scenes."""
    keys = [f"{mode.name}.about"] * bool(mode.minutes)
    keys += [f"{mode.name}.short"] * bool(mode.short_minutes)
    keys += [f"{mode.levels}{level}" for level in LEVELS]
    keys += [one.label or one.key for one in mode.settings + mode.options if one.icon]
    return [mode.title, *mode.pages, *filter(None, [mode.starts]), *map(say, keys)]
