"""All that the voice can say, for the command that renders clips and the test that wants them."""

import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import get_args

from trololo import modes
from trololo.controls import MAX_SEATS
from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale
from trololo.fronts.voice import clips
from trololo.fronts.voice.numerals import ROUND
from trololo.fronts.voice.phrasing import pieces, spoken_entry
from trololo.people.names import FAMILY, FIRST_NAMES
from trololo.settings.values import Language
from trololo.views import wording
from trololo.views.pictures import Fact, Text, say

OF_EVERY_MODE = ("how[0-9]*", "short", "learn.*")
NAMES = Path(__file__).with_name("names.txt")
STRESS = "+"


def spoken_keys() -> list[str]:
    """Those of our own words files. Somebody else's mode brings no clips."""
    ours = [mode for mode in modes.catalogue().values() if mode.package.startswith(modes.__name__)]
    files = {path.stem: path for path in wording.FOLDER.glob("*.toml")}
    files |= {path.parent.name: path for path in Path(modes.__path__[0]).glob("*/words.toml")}
    patterns = [f"{mode.name}.{pattern}" for mode in ours for pattern in OF_EVERY_MODE]
    for area, path in files.items():
        listed = tomllib.loads(path.read_text("utf-8")).get("spoken", ())
        patterns += [f"{area}.{pattern}" for pattern in ("say.*", *listed)]
    keys = {key.rpartition(".")[0] for key in wording.entries()}
    return sorted(key for key in keys if any(fnmatchcase(key, one) for one in patterns))


def stressed_names() -> list[str]:
    lines = NAMES.read_text("utf-8").splitlines()
    return [name for line in lines if not line.startswith("#") for name in line.split()]


def names() -> list[str]:
    offered = [name for lists in (FAMILY, FIRST_NAMES) for one in lists.values() for name in one]
    return [name.replace(STRESS, "") for name in stressed_names()] + offered


def phrases() -> dict[str, str]:
    """By the name of the clip."""
    cut = names()
    keys, seats = spoken_keys(), tuple(range(1, MAX_SEATS + 1))
    for language in get_args(Language):
        for locale in (Locale(language), Locale(language, bots=seats)):
            cut += pieces(say("screen.who", seat=seats), locale)
        for key in keys:
            cut += [one for text in _uses(key, language) for one in pieces(text, Locale(language))]
    found: dict[str, str] = {}
    for phrase in filter(None, map(clips.phrase_of, cut)):
        found.setdefault(clips.name_of(phrase), phrase)
    return found


def _uses(key: str, language: str) -> Iterator[Text]:
    """Enough fillings of its gaps to bring out every piece."""
    gaps = wording.GAP.findall(spoken_entry(key, language))
    for number in (*ROUND, 21) if gaps else (0,):  # "twenty" has "one cards" after it
        facts: dict[str, Fact] = {name: number for name, _ in gaps}
        facts |= {name: (1, 2, 3, 4, 5)[: number or 1] for name, form in gaps if form == "who"}
        facts |= {name: CARDS for name, form in gaps if form == "card"}
        yield say(key, **facts)
