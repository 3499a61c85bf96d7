"""Trololo with paper cards, as far as the box can follow it without seeing one."""

from dataclasses import replace

from trololo.modekit import Actor, Event, PaperGame, Result, Setup
from trololo.modes.trololo.pile import Table, Taken
from trololo.modes.trololo.rules import WentOut, ending, stack_size


class PaperTrololo(PaperGame):
    """`flip` is one card. `flips` is any number, at the table's own pace, which loses the count.

    The table settles a card with `calm`, `foul P`, or the slaps in order after `match` or `miss`,
    as in `match 2 1=3`. Between cards, `out P` says that P has none, `count P N` corrects P's
    stack, and `away P` and `back P` take P out of play and into it again.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        players = len(self.players)
        self.cards_each = stack_size(setup.options, players)
        self.counts_possible = range(self.cards_each * players + 1)
        self.table = Table.of_paper(players, self.cards_each, setup.first, setup.options.words)
        self.last: tuple[Event, ...] = ()
        self._short = setup.options.short
        self.uncounted: set[int] = set()
        """The players whose stacks the box cannot know."""
        self._pile_counted = True

    @property
    def playing(self) -> tuple[int, ...]:
        return self.table.playing

    @property
    def out(self) -> tuple[int, ...]:
        return self.table.out

    @property
    def pile(self) -> str:
        return self.table.pile

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def result(self) -> Result:
        seats = ending(self.table, self._short)
        winners, losers = seats or ((), ())
        counts = enumerate(self.table.counts, 1)
        known = tuple(0 if player in self.uncounted else count for player, count in counts)
        return Result(bool(seats), winners, losers, known)

    def enter(self, by: Actor, words: list[str]) -> bool:
        table = self.table
        event: Event | None = None
        match words:
            case _ if ending(table, self._short):
                return False
            case ["flip"] if not table.open:
                table.flip()
            case ["flips"] if not table.open:
                table.flip()
                self.uncounted, self._pile_counted = set(self.playing), False
            case ["calm"] if table.open:
                table.settle(matched=False)
            case ["match" | "miss" as verb, *groups] if table.open and groups:
                slaps = tuple(tuple(map(self._playing, group.split("="))) for group in groups)
                event = table.settle(verb == "match", slaps)
            case ["foul", player] if table.open:
                event = table.foul(self._playing(player))
            case ["out", player] if not table.open:
                event = WentOut(self._playing(player))
                table.retire(event.seat)
                self.uncounted.discard(event.seat)
            case ["away", player] if not table.open:
                table.step_away(self._playing(player))
            case ["back", player] if not table.open and int(player) in table.away:
                table.come_back(int(player))
            case ["count", player, count] if (
                not table.open
                and int(player) in self.players
                and int(count) in self.counts_possible
            ):
                table.correct(int(player), int(count))
                self.uncounted.discard(int(player))
            case _:
                return False
        if isinstance(event, Taken) and not self._pile_counted:
            event, self._pile_counted = replace(event, shares=(0,) * len(event.takers)), True
            self.uncounted.update(event.takers)
        self.last = (event,) if event else ()
        return True

    def _playing(self, word: str) -> int:
        if int(word) not in self.playing:
            raise ValueError(word)
        return int(word)
