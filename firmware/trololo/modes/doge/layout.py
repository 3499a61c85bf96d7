"""Доге, ко мне! on phones and the big screen."""

from collections.abc import Iterator

from trololo.engine.cards import UNKNOWN
from trololo.modes.doge.pictures import Draw
from trololo.views.blocks import Block, Cards, Words, faces, lay_out, who
from trololo.views.pictures import say


@lay_out.register
def _draw(picture: Draw) -> Iterator[Block]:
    yield Words(who(picture.seat))
    yield Words(picture.title, "body")
    if picture.pair:
        yield Cards(faces(picture.pair * 2))
    else:
        yield Cards(
            faces(UNKNOWN * picture.counts[1]), "pile", say("doge.held_by", seat=picture.source)
        )
