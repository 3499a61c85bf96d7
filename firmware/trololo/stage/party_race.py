"""What a race waits for when some of its buttons are phones. docs/phones.md gives the reasons."""

from collections.abc import Collection

from trololo.stage.dialogs import menu, offer_of, pick
from trololo.stage.party import LEAD, PATIENCE
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Picture, say

AGAIN = Item(say("phones.try_again"), art="undo")
WITHOUT = Item(say("phones.go_without"), say("phones.go_without_more"), "play")
VOID_IT = Item(say("phones.void_it"), art="undo")
COUNT_IT = Item(say("phones.count_it"), say("phones.count_it_more"), "check")
OFTEN = 3


async def show_together(stage: Stage, picture: Picture) -> int:
    """Show it on the panel and on every other screen at once. Returns when that was."""
    party, at = stage.party, stage.now + LEAD
    if not party.watched:
        stage.show(picture)
        return await stage.shown(insist=True)
    party.coming = picture, at
    try:
        while stage.now < at:  # the phones will show it now whatever happens, so no menu breaks in
            await stage.step(at)
    finally:
        party.coming = None
    stage.show(picture)
    return at


async def show_timed(stage: Stage, picture: Picture, lamps: Collection[int] = ()) -> int:
    """What may not go out early: each phone says when it showed it. Returns when the panel did."""
    party = stage.party
    party.painted.clear()
    party.coming = picture, stage.now
    try:
        stage.show(picture, lamps)
        party.timed_at = await stage.shown()
    finally:
        party.coming = None
    return party.timed_at


def unheard(stage: Stage, seats: Collection[int], time: int) -> set[int]:
    """Those of `seats` from whose phones a slap made before `time` may yet come."""
    party = stage.party
    phones = party.slappers.intersection(seats).difference(stage.bots)
    return {seat for seat in phones if party.past.get(seat, 0) < time}


async def hear_out(stage: Stage, seats: Collection[int], time: int) -> set[int]:
    """Wait until their phones have reported past `time`. Returns those that stayed silent."""
    party, limit = stage.party, stage.now + PATIENCE
    while unheard(stage, seats, time) & party.present and stage.now < limit:
        party.probe = time
        await stage.step(limit)
    return unheard(stage, seats, time)


async def ask_about(stage: Stage, silent: set[int]) -> None:
    """A silent phone did not miss, so the table says whether to go on without it, or it is back."""
    party, questions = stage.party, stage.questions
    title, gone = say("phones.silent", seat=tuple(sorted(silent))), set[int]()

    def are_back() -> bool:
        gone.update(silent - party.present)
        return silent <= party.present and not unheard(stage, silent - gone, party.probe)

    questions.post([menu(title, [AGAIN, WITHOUT])], stage.now)
    await stage.wait(lambda: questions.answered or are_back())
    answer = questions.take_answer()
    questions.withdraw()
    if answer and answer.value == offer_of(WITHOUT).value:
        party.go_on_without(silent)


async def late_for(stage: Stage, takers: set[int], since: int) -> tuple[int, ...]:
    """Those for whom the card is void. A phone that is always late must not stop the game."""
    party = stage.party
    late = tuple(sorted(party.showed_late(takers, since)))
    party.voids |= {seat: party.voids.get(seat, 0) + 1 for seat in late}
    often = any(party.voids[seat] % OFTEN == 0 for seat in late)
    if often and await pick(stage, menu(say("phones.slow", seat=late), [VOID_IT, COUNT_IT])):
        party.slow.update(late)
        return ()
    return late
