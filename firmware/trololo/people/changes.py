"""Naming people, for the box's menus and for any front. Call on the loop; each change is saved.

A refusal is a BadName, and changes nothing.
"""

import unicodedata
from dataclasses import replace

from trololo.controls import MAX_SEATS
from trololo.errors import Problem
from trololo.people.roster import OPTIONS, Roster
from trololo.play.saved import Scoreboard, Setup
from trololo.settings.keys import NAME_LENGTH
from trololo.settings.letters import DRAWN
from trololo.stage.requests import KeepRoster
from trololo.stage.stage import Stage
from trololo.views.pictures import Fact, say

MOST_PEOPLE = 40


class BadName(Problem):
    """`text` says why in the table's language."""

    def __init__(self, message: str, kind: str, **facts: Fact) -> None:
        super().__init__(message)
        self.text = say(f"people.{kind}", **facts)


def known(stage: Stage) -> tuple[str, ...]:
    """Everybody whom the box remembers, in the order that it met them."""
    return stage.shelf.roster.known


def name_at(stage: Stage, seat: int) -> str:
    """Empty for a seat with no name."""
    names = stage.shelf.roster.names
    return names[seat - 1] if 0 < seat <= len(names) else ""


def name_seat(stage: Stage, seat: int, name: str) -> None:
    """Sit this person here, and nowhere else. An empty name leaves the seat unnamed."""
    if not 1 <= seat <= MAX_SEATS:
        raise ValueError(f"seats are numbered 1 to {MAX_SEATS}")
    roster, name = stage.shelf.roster, _tidy(name)
    if name and not roster.spelling(name):
        _check(name)
        if len(roster.known) >= MOST_PEOPLE:
            raise BadName(f"the box knows {MOST_PEOPLE} people: remove one", "full", n=MOST_PEOPLE)
    roster, scores = _seated(roster, stage.shelf.scores, seat, name)
    keep(stage, roster.as_seated() if stage.game and not stage.practice else roster, scores)


def rename(stage: Stage, old: str, new: str) -> None:
    roster, old, new = stage.shelf.roster, _known(stage, old), _tidy(new)
    _check(new)
    if roster.spelling(new) not in (None, old):
        raise BadName(f"somebody else is called {new!r}", "taken", name=new)
    people = tuple(replace(one, who=new) if one.who == old else one for one in roster.people)
    keep(stage, replace(roster, people=people), stage.shelf.scores.handed_over(old, new))


def remove(stage: Stage, name: str) -> None:
    """Their wins, slaps and head start go with them."""
    name = _known(stage, name)
    keep(stage, stage.shelf.roster.without(name), stage.shelf.scores.without(name))


def follow_setting(stage: Stage) -> None:
    """Seat the people of the `names` setting, wherever it has changed since it was last seen."""
    if stage.settings.names is None:
        return
    before, scores = stage.shelf.roster, stage.shelf.scores
    roster = replace(before, setting=stage.settings.names)
    old, new, labels = (
        dict(enumerate(names, 1)) for names in (before.setting, roster.setting, roster.labels)
    )
    for seat in range(1, MAX_SEATS + 1):
        if old.get(seat, "") != (name := new.get(seat, "")):
            roster, scores = _seated(roster, scores, seat, "" if labels.get(seat) else name)
    keep(stage, roster, scores)


def note_table(stage: Stage, setup: Setup, continued: bool) -> None:
    """A game begins or goes on. The house rules may have changed since a saved one began."""
    roster, rules = stage.shelf.roster, stage.settings.rules
    advice = roster.advice
    if not continued:
        advice = tuple(key for key in OPTIONS if getattr(setup.options, key) != getattr(rules, key))
    keep(stage, replace(roster.as_seated(), table=setup, advice=advice))


def keep(stage: Stage, roster: Roster, scores: Scoreboard | None = None) -> None:
    """The scores go first: after a cut between the two, the same change again makes them agree."""
    shelf = stage.shelf
    if scores is not None:
        shelf.keep_scores(scores)
    if roster != shelf.roster:
        shelf.roster = roster
        shelf.ask(KeepRoster(roster))


def _seated(roster: Roster, scores: Scoreboard, seat: int, name: str) -> tuple[Roster, Scoreboard]:
    """A new name on an unnamed seat is its player's, who keeps what the seat has earned."""
    sitter, met = roster.at(seat), roster.spelling(name)
    if name and not met and sitter.who == seat:
        played = seat if roster.players[seat] == seat else None
        named = replace(sitter, who=name, seat=seat, played=played)
        return roster.without(seat).with_people([named]), scores.handed_over(seat, name)
    sits = [replace(roster.person(met or name), seat=seat)] if name else []
    return roster.with_people([replace(sitter, seat=None), *sits]), scores


def _known(stage: Stage, name: str) -> str:
    if (met := stage.shelf.roster.spelling(name)) is None:
        raise BadName("the box knows nobody of that name", "unknown")
    return met


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _check(name: str) -> None:
    if not 0 < len(name) <= NAME_LENGTH:
        raise BadName(f"a name has 1 to {NAME_LENGTH} characters", "length", n=NAME_LENGTH)
    if not DRAWN.issuperset(name):
        raise BadName("the panel draws only Latin and Cyrillic letters", "letters")
