"""What a game's piles do to head starts, in such a way that Undo takes it back."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from trololo.menus.people import switch_on_head_starts
from trololo.people import head_starts
from trololo.people.roster import Person
from trololo.play.saved import Setup
from trololo.stage.dialogs import Action
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.pictures import Item, say

FEWEST_PILES = 3
"""To have taken fewer says nothing of a person's hands."""


class Levelling:
    def __init__(self, stage: Stage, setup: Setup) -> None:
        self._stage, self._setup = stage, setup
        self._game: object = None
        self._takers: list[tuple[int, ...]] = []
        self._before: list[tuple[int, Collection[Person]]] = []
        """The number of a pile's move, and the head starts that it found. No save keeps these."""

    @property
    def _on(self) -> bool:
        return self._stage.settings.head_start and not self._stage.practice

    @property
    def head_starts(self) -> dict[int, int]:
        """In nanoseconds, for the seats that have one."""
        if not self._on:
            return {}
        table = head_starts.at_table(self._stage.shelf.roster, self._setup)
        return {seat: one.head_start * MS for seat, one in table.items() if one.head_start}

    def note(self, game: object, piles: list[tuple[int, ...]]) -> None:
        """The takers of what a move settled. A new `game` is playing the moves again."""
        if game is not self._game:
            self._game, self._takers = game, []
        self._takers += piles

    def slapped_last(self, move: int, takers: Collection[int], playing: Collection[int]) -> None:
        if self._on:
            table = head_starts.at_table(self._stage.shelf.roster, self._setup)
            self._before.append((move, table.values()))
            after = head_starts.after_pile(table, takers, playing)
            head_starts.keep(self._stage, [one for one in after.values() if not one.fixed])

    def take_back(self, moves: int) -> None:
        """Only so many moves still stand. Whoever has sat down since is left alone."""
        while self._before and self._before[-1][0] > moves:
            earlier = {one.who: one.head_start for one in self._before.pop()[1] if not one.fixed}
            seated = map(self._stage.shelf.roster.at, self._setup.seats)
            still = (one for one in seated if one.who in earlier and not one.fixed)
            restored = [replace(one, head_start=earlier[one.who]) for one in still]
            head_starts.keep(self._stage, restored)

    def offer(self) -> list[Action]:
        """To switch head starts on, if one person has taken most of the piles."""
        stage = self._stage
        piles = Counter(seat for takers in self._takers for seat in takers)
        seat, most = piles.most_common(1)[0] if piles else (0, 0)
        lopsided = most >= FEWEST_PILES and 2 * most > len(self._takers)
        if stage.settings.head_start or not lopsided or seat in self._setup.bots:
            return []
        why = say("trololo.most_piles", seat=seat, n=most, of=len(self._takers))
        item = Item(say("trololo.try_head_start"), why, "flag")
        return [(item, partial(switch_on_head_starts, stage))]
