"""Blocks as JSON, in one language."""

import json
from collections.abc import Iterable
from functools import lru_cache

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale, render
from trololo.views import layouts
from trololo.views.blocks import (
    Block,
    Card,
    Cards,
    Code,
    Course,
    Emblem,
    Label,
    Lines,
    Pips,
    Words,
    lay_out,
)
from trololo.views.pictures import Picture, Text
from trololo.views.wording import entries, words

__all__ = ["Drawing", "blocks_of", "drawn", "dumps", "layouts", "phone_words"]

Json = dict[str, object]
dumps = json.JSONEncoder(separators=(",", ":")).encode


def phone_words(text: Text, locale: Locale) -> str:
    """`area.phone.thing` if there is one: the panel's words may speak of buttons and lamps."""
    key = text.key.replace(".", ".phone.", 1)
    return words(Text(key, text.facts) if f"{key}.en" in entries() else text, locale)


def blocks_of(picture: Picture, locale: Locale) -> tuple[Block, ...]:
    try:
        return tuple(lay_out(picture))
    except NotImplementedError:
        lines = render(picture.with_hint(None), locale).text
        return tuple(
            Words(line.strip("[]"), "body" if at else "title") for at, line in enumerate(lines)
        )


@lru_cache(maxsize=64)
def drawn(blocks: tuple[Block, ...], locale: Locale) -> str:
    return dumps(Drawing(locale).blocks(blocks))


class Drawing:
    """A page is told only the number of a tap. `taps` has the answers that each stands for."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self.taps: list[tuple[str, ...]] = []

    def text(self, label: Label) -> str:
        return phone_words(label, self._locale) if isinstance(label, Text) else label or ""

    def tap(self, answers: tuple[str, ...]) -> int:
        self.taps.append(answers)
        return len(self.taps) - 1

    def blocks(self, blocks: Iterable[Block]) -> list[Json]:
        return [one for block in blocks if (one := self._block(block))]

    def _block(self, block: Block) -> Json | None:
        text = self.text
        match block:
            case Words(label, size) if label:
                return {"kind": "words", "text": text(label), "size": size}
            case Cards(cards, shape, label) if cards or label:
                listed = [*map(self._card, cards)]
                return {"kind": "cards", "cards": listed, "shape": shape, "label": text(label)}
            case Course(runners, length):
                lanes = [{**vars(one), "label": text(one.label)} for one in runners]
                return {"kind": "course", "runners": lanes, "length": length}
            case Lines(lines) if lines:
                rows = [
                    {**vars(one), "label": text(one.label), "value": text(one.value)}
                    for one in lines
                ]
                return {"kind": "lines", "lines": rows}
            case Pips() | Emblem() | Code():
                return {"kind": type(block).__name__.lower(), **vars(block)}
        return None

    def _card(self, card: Card) -> Json:
        return {
            "face": card.face if card.face in CARDS else "?",
            "label": self.text(card.label),
            "marked": card.marked,
            "beats": card.beats,
            "tap": self.tap(card.answers) if card.answers else None,
        }
