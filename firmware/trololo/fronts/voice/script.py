"""All that the voice can say, for the command that renders clips and the test that wants them."""

import tomllib
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import get_args

from trololo.controls import MAX_SEATS
from trololo.engine.cards import CARDS
from trololo.errors import Problem
from trololo.fronts.voice import clips
from trololo.fronts.voice.numerals import ROUND, numeral
from trololo.fronts.voice.phrasing import pieces, spoken_entry
from trololo.people.names import FAMILY, FIRST_NAMES
from trololo.play.about import About
from trololo.settings.values import Language
from trololo.views import wording
from trololo.views.pictures import Fact, Text, say
from trololo.views.wording import Locale

OF_EVERY_MODE = ("how[0-9]*", "step[0-9]", "short", "learn.*")
NAMES = Path(__file__).with_name("names.txt")
STRESS = "+"


def box_keys(modes: Iterable[About]) -> list[str]:
    """The spoken entries of the box's own words files, and of those of the modes that it ships."""
    keys = [key for path in wording.FOLDER.glob("*.toml") for key in _spoken(path.stem, path)]
    return sorted(keys + [key for mode in modes if not mode.is_added for key in mode_keys(mode)])


def mode_keys(mode: About) -> list[str]:
    return _spoken(mode.name, clips.folder_of(mode).with_name("words.toml"), OF_EVERY_MODE)


def box_phrases(modes: Iterable[About]) -> dict[str, str]:
    """The box's own phrases, by the name of the clip."""
    return _by_clip([*_fillings(), *_pieces_of(box_keys(modes))])


def mode_phrases(mode: About) -> dict[str, str]:
    """An added mode's phrases, by the name of the clip. The box has those that fill its gaps."""
    shared = _by_clip(_fillings())
    return {k: v for k, v in _by_clip(_pieces_of(mode_keys(mode))).items() if k not in shared}


def stressed_names() -> list[str]:
    lines = NAMES.read_text("utf-8").splitlines()
    return [name for line in lines if not line.startswith("#") for name in line.split()]


def names() -> list[str]:
    offered = [name for lists in (FAMILY, FIRST_NAMES) for one in lists.values() for name in one]
    return [name.replace(STRESS, "") for name in stressed_names()] + offered


def _spoken(area: str, file: Path, always: Iterable[str] = ()) -> list[str]:
    def matching(pattern: str) -> list[str]:
        return [key for key in keys if fnmatchcase(key, f"{area}.{pattern}")]

    keys = {key.rpartition(".")[0] for key in wording.entries() if key.startswith(f"{area}.")}
    listed = tomllib.loads(file.read_text("utf-8-sig")).get("spoken", ())
    for pattern in listed:
        if not matching(pattern):
            raise Problem(f"`spoken` in {file} names {pattern!r}, and no entry matches that")
    return sorted({key for pattern in ("say.*", *always, *listed) for key in matching(pattern)})


def _fillings() -> Iterator[str]:
    """What any line's gaps may hold: names, seats, characters and numbers."""
    yield from names()
    seats = tuple(range(1, MAX_SEATS + 1))
    for language in get_args(Language):
        for locale in (Locale(language), Locale(language, bots=seats)):
            yield from pieces(say("screen.who", seat=seats), locale)
        yield from pieces(say("common.cards", card=CARDS), Locale(language))
        yield from (word for number in ROUND for word in numeral(number, language))


def _pieces_of(keys: list[str]) -> Iterator[str]:
    for language in get_args(Language):
        for text in (text for key in keys for text in _uses(key, language)):
            yield from pieces(text, Locale(language))


def _by_clip(cut: Iterable[str]) -> dict[str, str]:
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
