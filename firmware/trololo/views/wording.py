"""The word lists in `words/` and in the modes' folders, and how their gaps are filled.

`Text("menu.play")` is `play.ru` or `play.en` in `words/menu.toml`. A gap names a fact:

    {n}                   as it is: a number (1,5 in Russian), a string, a nested Text, a list
    {card:card}           a character's name from its letter; several letters give a list
    {seat:who}            a seat's name, or a list of them
    {name:name}           somebody's name, which is cut short where there is no room for it
    {n:карта|карты|карт}  the form that goes with the number, without it; {n:card|cards}

A line break in an entry is kept, a no-break space holds two words on one line, and a long word
may be broken at a soft hyphen. Button glyphs: ● centre, ◉ hold centre, ◎ your seat, ◀ ▶ ↩ ✓ ✗.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, get_args

from trololo.errors import Problem
from trololo.settings.values import Language
from trololo.views.pictures import Fact, Text, say

FOLDER = Path(__file__).parent / "words"
GAP = re.compile(r"\{(\w+)(?::([^{}]+))?\}")
STAND_IN = "□"
NO_BREAK = "\N{NO-BREAK SPACE}"
BUTTONS = "●◉◎◀▶↩✓✗"
"""These mean buttons, so a name cannot use them."""
NO_BUTTONS = str.maketrans(dict.fromkeys(BUTTONS, STAND_IN))
_areas = {path.stem for path in FOLDER.glob("*.toml")}
"""The names of the lists: those in `words/`, and then the modes'."""


class MissingWords(LookupError):
    """A Text has no entry, or lacks a fact that its entry needs."""


@dataclass(frozen=True)
class Locale:
    """The language, the names of seats from 1 (an empty one has none), and the seats of bots."""

    language: str
    names: tuple[str, ...] = ()
    bots: tuple[int, ...] = ()
    longest: int | None = None
    """Names of more letters are cut short, where there is no room for them."""
    roomy: bool = False
    """For phones and the big screen, which get `area.phone.thing` in place of `area.thing`.

    They have the room to keep a name on one line.
    """
    dog: int | None = None
    """The seat that has lost its name for this game, as a forfeit."""


def words(text: Text, locale: Locale) -> str:
    entry, facts = _entry(text, locale), dict(text.facts)

    def fill(gap: re.Match[str]) -> str:
        if gap[1] not in facts:
            raise MissingWords(f"{text.key} needs the fact {gap[1]}")
        return _fill(facts[gap[1]], gap[2], locale)

    # One pass, so that braces in a name or a fact are never taken for gaps.
    return GAP.sub(fill, entry)


def named_in(text: Text, locale: Locale) -> Iterator[int | Text]:
    """The seats that it names, in order, and the texts in it, as any may be a person's name."""
    facts = dict(text.facts)
    yield text
    for name, form in GAP.findall(_entry(text, locale)):
        if isinstance(fact := facts[name], Text):
            yield from named_in(fact, locale)
        elif form == "who":
            yield from map(int, fact if isinstance(fact, tuple) else (fact,))


def _entry(text: Text, locale: Locale) -> str:
    key, listed = f"{text.key}.{locale.language}", entries()
    entry = (locale.roomy and listed.get(key.replace(".", ".phone.", 1))) or listed.get(key)
    if entry is None:
        raise MissingWords(f"no words for {text.key} in {locale.language}")
    return entry


@cache
def entries() -> dict[str, str]:
    """Every entry, by `area.key.language`."""
    lists = {path.stem: tomllib.loads(path.read_text("utf-8")) for path in FOLDER.glob("*.toml")}
    return {key: entry for area, table in lists.items() for key, entry in _flatten(area, table)}


def add_words(area: str, toml: str, needed: Sequence[Text] = ()) -> None:
    """Take in a mode's list, whole or not at all."""
    if area in _areas:
        raise Problem(f"the name {area!r} is taken")
    added = dict(_flatten(area, tomllib.loads(toml)))
    known = entries() | added
    for key in {key.rpartition(".")[0] for key in added} | {text.key for text in needed}:
        for language in get_args(Language):
            if not isinstance(known.get(f"{key}.{language}"), str):
                raise Problem(f"words.toml has no text for {key.partition('.')[2]}.{language}")
    for text, language in product(needed, get_args(Language)):
        for name, _ in GAP.findall(known[f"{text.key}.{language}"]):
            if name not in dict(text.facts):
                raise Problem(f"the box has nothing to fill {{{name}}} in {text.key} with")
    entries().update(added)
    _areas.add(area)


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{key}", value)
        elif (key, type(value)) != ("spoken", list):  # it names the entries that need clips
            yield f"{prefix}.{key}", value


def _fill(fact: Fact | Text, form: str | None, locale: Locale) -> str:
    if isinstance(fact, Text):
        return words(fact, locale)
    several = fact if isinstance(fact, tuple) else (fact,)
    if form == "card":
        letters = "".join(map(str, several))
        return _listed([words(Text(f"common.card.{letter}"), locale) for letter in letters], locale)
    if form == "who":
        return _listed([_unbroken(_name(int(seat), locale), locale) for seat in several], locale)
    if form == "name":
        return _unbroken(_shortened(str(fact), locale), locale)
    if form:
        count = len(fact) if isinstance(fact, tuple | str) else abs(fact)
        return plural(count, form.split("|"), locale)
    return ", ".join(_plain(one, locale) for one in several)


def _plain(fact: int | float | str, locale: Locale) -> str:
    if isinstance(fact, float):
        number = f"{fact:.3f}".rstrip("0").rstrip(".")
        return number.replace(".", ",") if locale.language == "ru" else number
    return "\n".join(map(_printable, str(fact).split("\n")))


def _printable(text: str) -> str:
    """Escapes and other control characters must reach neither the panel nor a terminal."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c == NO_BREAK else STAND_IN for c in text)
    return unicodedata.normalize("NFC", text)


def _name(seat: int, locale: Locale) -> str:
    if seat == locale.dog:
        return words(say("night.dog"), locale)
    if seat in locale.bots:
        return words(say("common.bot", seat=seat), locale)
    name = locale.names[seat - 1] if 0 < seat <= len(locale.names) else ""
    return _shortened(name, locale) or words(say("common.player", seat=seat), locale)


def _shortened(name: str, locale: Locale) -> str:
    name = name.strip().translate(NO_BUTTONS)
    if locale.longest and len(name) > locale.longest + 1:
        name = f"{name[: locale.longest].rstrip()}…"
    return _printable(name)


def _unbroken(name: str, locale: Locale) -> str:
    return name.replace(" ", NO_BREAK) if locale.roomy else name


def _listed(items: Sequence[str], locale: Locale) -> str:
    if len(items) < 2:
        return "".join(items)
    return words(say("common.and", most=", ".join(items[:-1]), last=items[-1]), locale)


def plural(count: float, forms: list[str], locale: Locale) -> str:
    if locale.language != "ru":
        return forms[0] if count == 1 else forms[-1]
    if count % 1:
        return forms[1]
    if 11 <= count % 100 <= 14:
        return forms[-1]
    return forms[0] if count % 10 == 1 else forms[1] if 2 <= count % 10 <= 4 else forms[-1]
