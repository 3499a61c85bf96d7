"""Трололо on phones and the big screen."""

from collections.abc import Iterator

from trololo.modes.trololo.pictures import DealtCard, Word
from trololo.modes.trololo.pile import GESTURE_WORDS
from trololo.views.blocks import Block, Card, Cards, Pad, Words, lay_out, who
from trololo.views.pictures import say


@lay_out.register
def _card(picture: DealtCard) -> Iterator[Block]:
    yield Cards((Card(picture.card or "?"),), "one")
    yield from _word(Word(picture.word, picture.seat))


@lay_out.register
def _word(picture: Word) -> Iterator[Block]:
    word = picture.word
    yield Words(say(f"trololo.shout.{word}") if word else say("trololo.flips"), "shout")
    yield Words(who(picture.seat), "body")
    # The line is always there, so that nothing moves from one word to the next.
    yield Words(say(f"trololo.gesture.{word}") if word and word in GESTURE_WORDS else " ", "note")
    yield Pad()
