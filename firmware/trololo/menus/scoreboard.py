"""The evening's scoreboard: wins by person, and the fastest slaps."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from trololo.controls import MAX_SEATS
from trololo.people.roster import Person, Roster, name_of
from trololo.play.filing import file_game, saved_scene, with_result
from trololo.play.mode import GameStage
from trololo.stage import sounds
from trololo.stage.dialogs import confirm, leaf, menu, pick, tell
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.blocks import Words
from trololo.views.game_pictures import Standings
from trololo.views.pictures import Access, Item, Message, Text, say

Sheet = tuple[Standings, tuple[int, ...]]
"""One page, with the lamps of its leaders."""
QUICKEST = 3
"""Only so many slaps are listed, so that nobody is shown to be slow."""


async def show_scoreboard(stage: GameStage) -> None:
    """Leaf through the standings to the offer of a new evening. Back or a hold leaves at once.

    The saved game counts if it has been won. If it can still go on, only a new evening ends it.
    """
    scene = await saved_scene(stage)
    if scene and scene.over:
        file_game(stage, scene)
        scene = None
    roster = with_result(stage.roster, scene)
    if not roster.games and not any(one.score for one in roster.people):
        await tell(stage, Message(say("scores.empty"), say("scores.empty_more"), "trophy"))
        return
    sheets = list(_sheets(roster))
    read_all = await leaf(stage, [page for page, _ in sheets], [lit for _, lit in sheets]) == "next"
    if read_all and await _wants_new_evening(stage):
        if scene and scene.winners:
            file_game(stage, scene)
        stage.party.wants_new_code = True
        stage.keep(replace(stage.roster.for_new_evening(), night=None))
        stage.beep(sounds.YES)
        await tell(stage, Message(say("scores.new"), say("scores.wiped")), 1.5)


def _sheets(roster: Roster) -> Iterator[Sheet]:
    order = sorted(roster.people, key=lambda one: (one.name, one.number))
    scores = {one: one.score for one in order if one.score}
    wins = {one: score.wins for one, score in scores.items()}
    fastest = {one: round(s.fastest / MS) for one, s in scores.items() if s.fastest is not None}
    yield from _ranked("wins", say("scores.games", n=roster.games), wins)
    quickest = sorted(fastest, key=fastest.__getitem__)[:QUICKEST]
    yield from _ranked("fastest", say("screen.ms"), {one: fastest[one] for one in quickest})


def _ranked(what: str, note: Text, numbers: Mapping[Person, int]) -> Iterator[Sheet]:
    ranked = sorted(numbers, key=numbers.__getitem__, reverse=what != "fastest")
    top = [one for one in ranked if numbers[one] and numbers[one] == numbers[ranked[0]]]
    lamps = tuple(one.button for one in top if one.button)
    for start in range(0, len(ranked), MAX_SEATS):
        page = ranked[start : start + MAX_SEATS]
        rows = tuple((name_of(one), numbers[one]) for one in page)
        marked = tuple(at for at, one in enumerate(page) if one in top)
        people = tuple(one.id for one in page)
        yield Standings(say(f"scores.{what}"), note, rows, marked, people), lamps


async def _wants_new_evening(stage: Stage) -> bool:
    items = (
        Item(say("menu.back"), art="back", told=False),
        Item(say("scores.new"), say("scores.new_more"), "clock", Access.BOX),
    )
    warning = say("night.ends_too") if stage.roster.night else None
    sure = Message(say("scores.sure"), warning, "question", hint=say("scores.hint_sure"))
    where = Words(say("scores.new_on_the_box"), "body")
    question = replace(menu(say("menu.scoreboard"), items), shows=(where,))
    return bool(await pick(stage, question)) and await confirm(stage, sure)
