"""A screen as the JSON that a page draws, in one language. static/types.d.ts has its shape."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from trololo.controls import Key
from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale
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
)
from trololo.views.pictures import Text
from trololo.views.questions import Offer, Question, Stake
from trololo.views.wording import entries, words

Json = dict[str, object]
dumps = json.JSONEncoder(separators=(",", ":")).encode


def phone_words(text: Text, locale: Locale) -> str:
    """`area.phone.thing` if there is one: the panel's words may speak of buttons and lamps."""
    key = text.key.replace(".", ".phone.", 1)
    return words(Text(key, text.facts) if f"{key}.en" in entries() else text, locale)


@lru_cache(maxsize=64)
def drawn(blocks: tuple[Block, ...], locale: Locale) -> list[Json]:
    """For blocks that have nothing to tap. Many screens share them, so they are drawn once."""
    return Drawing(locale).blocks(blocks)


class Drawing:
    """A page is told only the number of a tap. `taps` has the answer that each stands for."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self.taps: list[str] = []

    def text(self, label: Label) -> str:
        return phone_words(label, self._locale) if isinstance(label, Text) else label or ""

    def tap(self, answer: str) -> int:
        self.taps.append(answer)
        return len(self.taps) - 1

    def asked(self, question: Question, main: Iterable[Block], offers: Sequence[Offer]) -> Json:
        """The cards and the buttons that answer a question."""
        cards = self.blocks(main)
        # A person's own offers come first, and so keep their numbers while others come and go.
        taps = {
            one.value: self.tap(one.value) for one in sorted(offers, key=lambda o: not o.person)
        }
        ways_out = [one for one in offers if Key.BACK in one.buttons and len(question.offers) > 1]
        urged = _urged(question, offers)
        buttons = [
            {
                "tap": taps[offer.value],
                "label": self.text(offer.label),
                "detail": self.text(offer.detail),
                "art": offer.art,
                "look": "quiet" if offer in ways_out else "urged" * (offer is urged),
            }
            for offer in sorted(offers, key=lambda o: (o in ways_out, o.buttons != (Key.LEFT,)))
        ]
        wait = round(question.least * 1000)
        return {"main": cards, "offers": buttons, "wait": wait, "alone": len(question.seats) == 1}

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
            "wrong": card.wrong,
            "tap": self.tap(card.answer) if card.answer else None,
        }


def _urged(question: Question, offers: Sequence[Offer]) -> Offer | None:
    """The offer that most likely leads on, if there is one."""
    if question.picture:
        return offers[0] if len(offers) == 1 else question.offers[0]
    moves = [one for one in offers if one.stake is Stake.MOVE] if offers[1:] else offers
    return moves[0] if len(moves) == 1 else None
