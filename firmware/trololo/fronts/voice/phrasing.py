"""Cuts a line into the pieces that have clips: the words between its gaps, and what fills those."""

import re
from collections.abc import Iterator, Sequence

from trololo.fronts.voice import clips
from trololo.fronts.voice.numerals import numeral
from trololo.views.pictures import Fact, Text, say
from trololo.views.wording import GAP, Locale, MissingWords, entries, plural, words

GLYPHS = {
    "ru": {"●": "центральную кнопку", "◎": "свою кнопку"},
    "en": {"●": "the centre button", "◎": "your button"},
}
COUNTED = re.compile(r"\{(\w+)\}\s\{\1:([^{}|]+\|[^{}]+)\}")
"""A number and its noun, which are one gap here."""
_COUNT = "#"


def spoken_entry(key: str, language: str) -> str:
    """`area.say.thing` if there is one, or else `area.thing`, with its buttons named."""
    area, _, thing = key.partition(".")
    listed = entries()
    entry = listed.get(f"{area}.say.{thing}.{language}") or listed.get(f"{key}.{language}")
    if entry is None:
        raise MissingWords(f"no words for {key} in {language}")
    for glyph, name in GLYPHS[language].items():
        entry = entry.replace(glyph, name)
    return re.sub(r"\s+", " ", entry.replace("\u00ad", ""))


def pieces(text: Text, locale: Locale) -> Iterator[str]:
    """Joined, they are the line in plain words."""
    entry = COUNTED.sub(rf"{{\1:{_COUNT}\2}}", spoken_entry(text.key, locale.language))
    facts, at = dict(text.facts), 0
    for gap in GAP.finditer(entry):
        if gap[1] not in facts:
            raise MissingWords(f"{text.key} needs the fact {gap[1]}")
        yield entry[at : gap.start()]
        yield from _fill(facts[gap[1]], gap[2] or "", locale)
        at = gap.end()
    yield entry[at:]


def _fill(fact: Fact | Text, form: str, locale: Locale) -> Iterator[str]:
    if isinstance(fact, Text):
        yield from pieces(fact, locale)
        return
    several = fact if isinstance(fact, tuple) else (fact,)
    forms = form.removeprefix(_COUNT).split("|")
    if form == "card":
        names = [words(Text(f"common.card.{card}"), locale) for card in "".join(map(str, several))]
        yield from _listed(names, locale)
    elif form == "who":
        yield from _listed([_who(int(seat), locale) for seat in several], locale)
    elif isinstance(fact, int) and (not form or form.startswith(_COUNT)):
        *first, last = numeral(fact, locale.language, forms[0])
        yield from (f"{word} " for word in first)
        yield f"{last} {plural(fact, forms, locale)}" if form else last
    elif form == "name":  # somebody who has no seat, and so no number to be called by
        known = clips.name_of(clips.phrase_of(str(fact))) in clips.shipped()
        yield str(fact) if known else words(say("night.say.guest"), locale)
    elif form:
        yield plural(len(fact) if isinstance(fact, tuple | str) else fact, forms, locale)
    else:
        said = [
            "".join(_fill(one, "", locale)) if type(one) is int else str(one) for one in several
        ]
        yield from _listed(said, locale)


def _who(seat: int, locale: Locale) -> str:
    """By name if there is a clip of it and nobody else's sounds the same; else by number."""
    if seat == locale.dog:
        return words(say("night.dog"), locale)
    names = [clips.name_of(clips.phrase_of(name)) for name in locale.names]
    if seat not in locale.bots and seat <= len(names):
        clip = names[seat - 1]
        if clip in clips.shipped() and names.count(clip) == 1:
            return clips.phrase_of(locale.names[seat - 1])
    number = " ".join(numeral(seat, locale.language))
    return words(say("common.bot" if seat in locale.bots else "common.player", seat=number), locale)


def _listed(items: Sequence[str], locale: Locale) -> Iterator[str]:
    for at, item in enumerate(items):
        if at:
            yield f" {words(say('voice.and'), locale)} " if at == len(items) - 1 else ", "
        yield item
