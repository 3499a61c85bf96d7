"""Choosing a name on the panel: from a list, or letter by letter."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from itertools import groupby

from trololo.controls import Key
from trololo.people.names import ALPHABETS, FAMILY, FIRST_NAMES
from trololo.settings.keys import NAME_LENGTH
from trololo.stage.dialogs import choose, offer_of, pick
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Text, plain, say
from trololo.views.questions import Question

Source = tuple[Item, Callable[[], Awaitable[str | None]]]
"""A way to come by a name. It gives None if people went back."""


def sources(stage: Stage, title: Text, start: str = "") -> list[Source]:
    """A listed name that somebody has already is left out: a second Sasha spells a longer one."""
    language, roster = stage.settings.language, stage.roster
    family, first = (
        [name for name in names[language] if not roster.named(name)]
        for names in (FAMILY, FIRST_NAMES)
    )
    return [
        (Item(say("people.family"), art="people"), lambda: _from_list(stage, title, family)),
        (Item(say("people.first_names"), art="book"), lambda: _by_initial(stage, title, first)),
        (Item(say("people.spell"), art="hand"), lambda: _spell(stage, start)),
    ]


async def _from_list(stage: Stage, title: Text, names: Sequence[str]) -> str | None:
    chosen = await choose(stage, title, [Item(plain(name)) for name in names])
    return None if chosen is None else names[chosen]


async def _by_initial(stage: Stage, title: Text, names: Sequence[str]) -> str | None:
    groups = [list(group) for _, group in groupby(names, lambda name: name[0])]
    items = [Item(plain(group[0][0]), say("people.such_as", name=group[0])) for group in groups]
    at: int | None = 0
    while (at := await choose(stage, say("people.initial"), items, at or 0)) is not None:
        if name := await _from_list(stage, title, groups[at]):
            return name
    return None


async def _spell(stage: Stage, name: str) -> str | None:
    """The cursor goes back to the first letter each time, so that Done is one step to the left."""
    alphabet, other = sorted(ALPHABETS.values(), key=ALPHABETS[stage.settings.language].__ne__)
    done, erase = Item(say("people.done"), art="check"), Item(say("people.erase"), art="undo")
    cancel, space = Item(say("people.cancel"), art="cross"), Item(say("people.space"))
    item = cancel
    while True:
        room, starts_word = len(name) < NAME_LENGTH, not name or name.endswith(" ")
        letters = (alphabet if starts_word else alphabet.lower()) if room else ""
        keys = {Item(plain(letter)): letter for letter in letters}
        if room and not starts_word:
            keys[space] = " "
        switch = Item(plain(f"{other[:3]}…"), art="globe")
        items = [*keys, *[switch] * room, cancel, *[erase, done] * bool(name)]
        title = plain(f"{name}_") if name else say("people.spell")
        start = items.index(erase) if item == erase and name else 0 if room else len(items) - 1
        item = items[await _key(stage, title, items, start, erase if name else cancel)]
        if item in (done, cancel):
            return name if item == done else None
        if item == switch:
            alphabet, other = other, alphabet
        else:
            name = name[:-1] if item == erase else name + keys[item]


async def _key(stage: Stage, title: Text, items: Sequence[Item], start: int, back: Item) -> int:
    offers = tuple(
        replace(offer_of(item), buttons=(Key.BACK,) if item == back else ()) for item in items
    )
    return await pick(stage, Question((), title, offers, start=start))
