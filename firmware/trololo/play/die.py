"""The electronic die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trololo.controls import Key
from trololo.engine.cards import roll
from trololo.stage import sounds
from trololo.stage.beats import FIRM, Beat, Telling
from trololo.stage.dialogs import BACK, answer_to
from trololo.stage.stage import Stage
from trololo.stage.store import News
from trololo.views.game_pictures import Die
from trololo.views.pictures import say
from trololo.views.questions import Offer, Question, Stake

TUMBLE = (0.05, 0.06, 0.08, 0.10, 0.13)
"""Seconds that each frame of the tumble lasts. The same for every face, so it tells nothing."""
LANDED = 0.5
REMEMBERED = 4


def tumble(landed: Die, seats: Sequence[int], aloud: bool = True) -> Iterator[Beat]:
    """A roll that has been made, with a light running round `seats`. No press cuts it short.

    Without `aloud`, it is for the next line to say the face along with what it means.
    """
    for frame, seconds in enumerate(TUMBLE, 1):
        lamp = seats[(frame - 1) % len(seats)]
        tumbling = replace(landed, face=None, tumble=frame)
        yield Beat(tumbling, seconds, (lamp,), sounds.TICK, least=FIRM)
    news: News = {"event": "roll", "face": landed.face, "remote": False}
    line = say("voice.die", n=landed.face) if aloud and landed.face else None
    yield Beat(landed, LANDED, (), sounds.CARD, (news,), FIRM, when_saved=True, line=line)


async def die_menu(stage: Stage) -> None:
    """The die by itself, for any game at all."""
    seats = range(1, len(stage.settings.pins.seats) + 1)
    offers = Offer("roll", say("ask.roll"), buttons=(Key.CENTRE,), stake=Stake.NONE), BACK
    die = Die(None, caption=say("die.title"), hint=say("die.hint"))
    rolls = 0
    while await answer_to(stage, Question((), say("die.title"), offers, die)) != BACK.value:
        rolls += 1
        earlier = (die.face, *die.earlier)[:REMEMBERED] if die.face else ()
        caption = say("die.roll", n=rolls)
        die = replace(die, face=roll(stage.chance), caption=caption, earlier=earlier)
        await Telling(stage, tumble(die, seats)).tell()
