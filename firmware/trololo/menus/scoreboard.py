"""The evening's scoreboard: wins by person, and the fastest and slowest slaps."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from trololo.controls import MAX_SEATS, Key
from trololo.people.roster import Roster
from trololo.play.saved import Score, Scoreboard, Who
from trololo.stage import sounds
from trololo.stage.dialogs import ANY_SEAT, answer_to, leaf, menu, pick, tell
from trololo.stage.questions import Offer, Question, Stake
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.pictures import Item, Message, Picture, Text, say


@dataclass(frozen=True)
class Standings(Picture):
    """Up to eight people from the top down, as (seat, number)."""

    title: Text
    note: Text
    rows: tuple[tuple[int, int], ...]
    marked: tuple[int, ...]
    names: tuple[str, ...] | None = None
    """In place of the table's own. Named people count as further seats, wherever they sit."""


Page = tuple[Standings, tuple[int, ...]]
"""With the lamps of its leaders."""


def count_reactions(stage: Stage, reactions: Mapping[int, int]) -> None:
    """Only for cards that the box dealt, as only then does it know when they appeared."""
    if stage.practice:
        return
    shelf = stage.shelf
    slaps = (Score(shelf.roster.at(seat).who, 0, time, time) for seat, time in reactions.items())
    shelf.keep_scores(shelf.scores.plus(slaps))


def wins_by_seat(stage: Stage) -> dict[int, int]:
    """Of those who are sitting there now."""
    scores, roster = stage.shelf.scores, stage.shelf.roster
    rows = {seat: scores.of(roster.at(seat).who) for seat in ANY_SEAT}
    return {seat: row.wins for seat, row in rows.items() if row}


async def show_scoreboard(
    stage: Stage, scores: Scoreboard, before_wiping: Callable[[], None] = lambda: None
) -> None:
    """Leaf through the standings to the offer of a new evening. Back or a hold leaves at once."""
    if scores == Scoreboard():
        await tell(stage, Message(say("scores.empty"), say("scores.empty_more"), "trophy"))
        return
    pages = list(_pages(scores, stage.shelf.roster))
    if await leaf(stage, [page for page, _ in pages], [lamps for _, lamps in pages]) == "next":
        await _offer_new_evening(stage, before_wiping)


def _pages(scores: Scoreboard, roster: Roster) -> Iterator[Page]:
    wins = {row.who: row.wins for row in scores.rows}
    fastest = {row.who: round(row.fastest / MS) for row in scores.rows if row.fastest is not None}
    slowest = {row.who: round(row.slowest / MS) for row in scores.rows if row.slowest is not None}
    yield from _ranked("wins", say("scores.games", n=scores.games), wins, roster)
    yield from _ranked("fastest", say("screen.ms"), fastest, roster)
    yield from _ranked("slowest", say("screen.ms"), slowest, roster)


def _ranked(what: str, note: Text, numbers: Mapping[Who, int], roster: Roster) -> Iterator[Page]:
    ranked = sorted(numbers, key=numbers.__getitem__, reverse=what != "fastest")
    top = [who for who in ranked if numbers[who] and numbers[who] == numbers[ranked[0]]]
    lamps = tuple(seat for seat in ANY_SEAT if roster.at(seat).who in top)
    named = [who for who in ranked if isinstance(who, str)]
    names = (*roster.labels, *[""] * (MAX_SEATS - len(roster.labels)), *named)
    everybody: list[Who] = [*ANY_SEAT, *named]
    seat = {who: at for at, who in enumerate(everybody, 1)}
    marked = tuple(seat[who] for who in top)
    for start in range(0, len(ranked), MAX_SEATS):
        rows = tuple((seat[who], numbers[who]) for who in ranked[start : start + MAX_SEATS])
        yield Standings(say(f"scores.{what}"), note, rows, marked, names), lamps


async def _offer_new_evening(stage: Stage, before_wiping: Callable[[], None]) -> None:
    items = (
        Item(say("menu.back"), art="back"),
        Item(say("scores.new"), say("scores.new_more"), "clock", local=True),
    )
    if not await pick(stage, menu(say("menu.scoreboard"), items)):
        return
    # A seat's button says yes, so that no run of presses on the centre one can wipe the board.
    keep = Offer("keep", say("ask.no"), buttons=(Key.CENTRE, Key.BACK), stake=Stake.NONE)
    wipe = Offer("wipe", say("ask.yes"), buttons=ANY_SEAT, stake=Stake.LOOK, local=True)
    picture = Message(say("scores.sure"), art="question", hint=say("scores.hint_sure"))
    if await answer_to(stage, Question((), picture.title, (keep, wipe), picture)) == wipe.value:
        before_wiping()
        stage.party.wants_new_code = True
        stage.shelf.keep_scores(Scoreboard())
        stage.beep(sounds.YES)
        await tell(stage, Message(say("scores.new"), say("scores.wiped")), 1.5)
