"""Трололо's house rules: head starts, which Undo takes back, and the order of the words."""

from collections import Counter
from collections.abc import Collection
from functools import partial

from trololo.modekit import (
    MS,
    Action,
    Item,
    Page,
    Person,
    Setup,
    Stage,
    dialogs,
    head_starts,
    preferences,
    say,
)

FEWEST_PILES = 3
"""To have taken fewer says nothing of a person's hands."""


class Levelling:
    def __init__(self, stage: Stage, setup: Setup, absent: set[int]) -> None:
        self._stage, self._setup, self._absent = stage, setup, absent
        self._game: object = None
        self._takers: list[tuple[int, ...]] = []
        self._before: list[tuple[int, Collection[Person]]] = []
        """The number of a pile's move, and the head starts that it found. No save keeps these."""

    @property
    def _on(self) -> bool:
        stage = self._stage
        wanted = stage.settings.head_start or head_starts.are_due(stage.roster, self._setup)
        return wanted and not stage.practice

    @property
    def head_starts(self) -> dict[int, int]:
        """In nanoseconds, for the seats that have one."""
        if not self._on:
            return {}
        table = self._table()
        return {seat: one.head_start * MS for seat, one in table.items() if one.head_start}

    def note(self, game: object, piles: list[tuple[int, ...]]) -> None:
        """The takers of what a move settled. A new `game` is playing the moves again."""
        if game is not self._game:
            self._game, self._takers = game, []
        self._takers += piles

    def slapped_last(self, move: int, takers: Collection[int], playing: Collection[int]) -> None:
        if self._on:
            table = self._table()
            self._before.append((move, table.values()))
            after = head_starts.after_pile(table, takers, playing)
            self._stage.keep(head_starts.kept(self._stage.roster, after.values()))

    def take_back(self, moves: int) -> None:
        """Only so many moves still stand, so the later ones' head starts are taken back."""
        while self._before and self._before[-1][0] > moves:
            self._stage.keep(head_starts.kept(self._stage.roster, self._before.pop()[1]))

    def _table(self) -> dict[int, Person]:
        bots = {*self._setup.bots, *self._absent}
        return head_starts.at_table(self._stage.roster, self._setup, bots)

    def offer(self) -> list[Action]:
        """To switch head starts on, if one person has taken most of the piles."""
        stage = self._stage
        piles = Counter(seat for takers in self._takers for seat in takers)
        seat, most = piles.most_common(1)[0] if piles else (0, 0)
        lopsided = most >= FEWEST_PILES and 2 * most > len(self._takers)
        if self._on or not lopsided or seat in self._setup.bots:
            return []
        why = say("trololo.most_piles", seat=seat, n=most, of=len(self._takers))
        item = Item(say("trololo.try_head_start"), why, "flag")
        return [(item, partial(preferences.switch_on_head_starts, stage))]


def actions(stage: Stage) -> list[Action]:
    return [(Item(say("trololo.words"), say("trololo.name"), "T"), partial(_ask_words, stage))]


async def _ask_words(stage: Stage) -> None:
    """Word by word, each starting on the one that comes next now. The first is always Trololo."""
    words, left = stage.settings.rules.words[0], list(stage.settings.rules.words[1:])
    while len(left) > 1:
        items = [Item(say("common.cards", card=card), art=card) for card in left]
        chosen = await dialogs.choose(stage, say("trololo.after", card=words[-1]), items)
        if chosen is None:
            return
        words += left.pop(chosen)
    await preferences.change_rules(stage, words=words + left[0])
    await dialogs.tell(stage, Page(say("trololo.words"), say("common.cards", card=words + left[0])))
