"""The printed memo card: the order of the words, and the two gestures."""

from trololo.engine.options import Options
from trololo.modes.trololo.pile import GESTURE_WORDS
from trololo.views.memo_cards import MemoCard, MemoRow
from trololo.views.pictures import say


def memo_card(options: Options) -> MemoCard:
    rows = (
        MemoRow(
            word,
            say("trololo.printed.word", n=number, card=word),
            say(f"trololo.gesture.{word}") if word in GESTURE_WORDS else None,
        )
        for number, word in enumerate(options.words, 1)
    )
    return MemoCard(say("trololo.name"), tuple(rows), say("trololo.printed.note"))
