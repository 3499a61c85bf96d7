"""A screen as the JSON that a page draws, in one language. static/types.d.ts has its shape."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from trololo.controls import Key
from trololo.engine.cards import CARDS
from trololo.fronts.phones.looks import Look, Looks
from trololo.views.blocks import (
    Block,
    Card,
    Cards,
    Code,
    Course,
    Emblem,
    Label,
    Line,
    Lines,
    Lobby,
    Pass,
    Pile,
    Pips,
    Poster,
    Posters,
    Steps,
    Words,
)
from trololo.views.pictures import Text
from trololo.views.questions import Offer, Question, Stake
from trololo.views.wording import Locale, named_in, words

Json = dict[str, object]
dumps = json.JSONEncoder(separators=(",", ":")).encode

ART = Path(__file__).parents[2] / "art"
SCENERY = {f"{path.parent.name}/{path.stem}" for path in ART.glob("*/*.svg")}


@lru_cache(maxsize=64)
def encoded(blocks: tuple[Block, ...], locale: Locale, looks: Looks) -> list[Json]:
    """For blocks that have nothing to tap. Many screens share them, so they are encoded once."""
    return Encoder(locale, looks).blocks(blocks)


class Encoder:
    """A page is told only the number of a tap. `taps` has the answer that each stands for."""

    def __init__(self, locale: Locale, looks: Looks) -> None:
        self._locale, self._looks = locale, looks
        self.taps: list[str] = []

    def text(self, label: Label) -> str:
        return words(label, self._locale) if isinstance(label, Text) else label or ""

    def who(self, label: Label) -> list[Look]:
        """The avatars of those whom a text names, so that it need not be read."""
        named = dict.fromkeys(named_in(label, self._locale)) if isinstance(label, Text) else ()
        return [look for one in named if (look := self._looks.named.get(one))]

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
                "who": self.who(offer.label),
                "poster": offer.poster and self._poster(offer.poster),
                "look": "quiet" if offer in ways_out or offer.aside else "urged" * (offer is urged),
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
            case Words(label, size, face) if label:
                said = {"text": text(label), "who": self.who(label)}
                return {"kind": "words", **said, "size": size, "face": face}
            case Cards(cards, shape, label, motion) if cards or label:
                row = {"cards": [*map(self._card, cards)], "shape": shape, "motion": motion}
                return {"kind": "cards", **row, "label": text(label), "who": self.who(label)}
            case Pile(count, label):
                return {"kind": "pile", "count": count, "label": text(label)}
            case Course(runners, length):
                lanes = [
                    {**vars(one), "label": text(one.label), "look": self._looks.of(one.seat)}
                    for one in runners
                ]
                return {"kind": "course", "runners": lanes, "length": length}
            case Lines(lines, shape) if lines:
                return {"kind": "lines", "lines": [*map(self._line, lines)], "shape": shape}
            case Posters(posters) if posters:
                return {"kind": "posters", "posters": [*map(self._poster, posters)]}
            case Steps(steps) if steps:
                told = [{"text": text(s.text), "picture": self.blocks(s.picture)} for s in steps]
                return {"kind": "steps", "steps": told}
            case Pips() | Emblem() | Code() | Pass() | Lobby():
                return {"kind": type(block).__name__.lower(), **vars(block)}
        return None

    def _line(self, line: Line) -> Json:
        texts = {part: self.text(getattr(line, part)) for part in ("label", "value", "note")}
        looks = {"look": self._looks.of(line.seat, line.person), "who": self.who(line.note)}
        return {**vars(line), **texts, **looks}

    def _poster(self, poster: Poster) -> Json:
        return {
            "scenery": poster.scenery if poster.scenery in SCENERY else "",
            "heroes": poster.heroes,
            "look": self._looks.of(None, poster.person),
            "title": self.text(poster.title),
            "detail": self.text(poster.detail),
        }

    def _card(self, card: Card) -> Json:
        return {
            "face": card.face if card.face in CARDS else "?",
            "label": self.text(card.label),
            "who": self.who(card.label),
            "marked": card.marked,
            "beats": card.beats,
            "wrong": card.wrong,
            "tap": self.tap(card.answer) if card.answer else None,
        }


def _urged(question: Question, offers: Sequence[Offer]) -> Offer | None:
    """The offer that most likely leads on, if there is one."""
    if sum(one.label.key == offers[0].label.key for one in offers) > 1:
        return None  # they differ only in whom or what they name
    if question.picture:
        return offers[0] if len(offers) == 1 else question.offers[0]
    moves = [one for one in offers if one.stake is Stake.MOVE] if offers[1:] else offers
    return moves[0] if len(moves) == 1 else None
