"""Whole games of Trololo on the installed `trololo run`, timed from outside: game.py GAMES.

The people keep their own count of the cards, so they know which verdict must come, and what the
record must say.
"""

import json
import sys
from itertools import accumulate
from random import Random

from benchmarks.guest import expect, report
from benchmarks.guest.hands import now, sleep_until
from benchmarks.guest.probe import PINS, lamps_read_back
from benchmarks.guest.process import peak_resident
from benchmarks.guest.table import FROM_THE_MENU, SEATS, SETTINGS, Table, switched_on
from trololo.controls import Key
from trololo.engine.cards import equal_share
from trololo.modes.trololo.pile import Table as Count
from trololo.modes.trololo.pile import Taken
from trololo.modes.trololo.rules import slaps_move
from trololo.modes.trololo.screens import DealtCard
from trololo.rules import replay
from trololo.units import MS, SECOND, US, ns
from trololo.views.game_pictures import Verdict
from trololo.views.pictures import say

GAPS = (200 * US, 1 * MS, 5 * MS, 30 * MS, 100 * MS)
MISSES, FALSE_SLAPS = 0.03, 0.005
FIRST = 1


class People:
    def __init__(self, table: Table, rng: Random) -> None:
        self.table, self.rng = table, rng
        self.lamp_us: list[int] = []
        self.verdict_us: dict[str, list[int]] = {"slap": [], "window": []}
        self.unlit = self.cards = 0

    def play_a_game(self) -> None:
        each = equal_share(SETTINGS.rules.copies, len(SEATS))
        count = Count.of_paper(len(SEATS), each, FIRST, SETTINGS.rules.words)
        moves: list[tuple[int | str, str]] = []
        self.table.tap(FIRST)
        while len(count.playing) > 1:
            card = self.table.next_card()
            if card is None and len(count.out) == 1:  # the winner is shown: play on for the loser
                self.table.tap(Key.CENTRE, Key.CENTRE)
                card = self.table.next_card()
            due = count.turn, count.word
            expect(card and (card.seat, card.word) == due, f"{due} after {moves[-4:]}, not {card}")
            moves += [(card.seat, "flip"), ("table", self._settle(card, count))]
            if not count.stacks[card.seat]:
                count.retire(card.seat)
        sleep_until(now() + 10 * SECOND)
        expect(lamps_read_back() == {count.out[0]}, "the winner's lamp alone to be lit")
        self.table.tap(Key.CENTRE)
        self._check_record(moves, count)

    def _settle(self, card: DealtCard, count: Count) -> str:
        count.flip()
        self.cards += 1
        matched = card.card == card.word
        chance = 1 - MISSES if matched else FALSE_SLAPS
        seats = [seat for seat in count.playing if self.rng.random() < chance]
        # Lower seats tend to be quicker, or a game of equals would last for hours.
        seats.sort(key=lambda seat: seat + self.rng.gauss(0, 1))
        slaps = tuple((seat,) for seat in seats)
        everybody = len(seats) == len(count.playing)
        if taken := count.settle(matched, slaps):
            delays = accumulate(self.rng.choices(GAPS, k=len(seats) - 1), initial=400 * MS)
            self._time(self.table.slap(dict(zip(seats, delays, strict=True))), taken, everybody)
        return slaps_move(slaps)

    def _time(self, truth: dict[int, int], taken: Taken, everybody: bool) -> None:
        probe = self.table.probe
        decided = max(truth.values()) if everybody else min(truth.values()) + ns(SETTINGS.window)
        sleep_until(decided + 200 * MS)  # keep off the one core while the box is at work
        takers, shares = zip(*sorted(zip(taken.takers, taken.shares, strict=True)), strict=True)
        reason = say(f"trololo.why_{taken.why.name.lower()}")
        shown = self.table.must_show(Verdict(takers, reason, sum(shares), shares))
        expect(lamps_read_back() == set(takers), f"the lamps of seats {takers} alone to be lit")
        self.verdict_us["slap" if everybody else "window"].append((shown - decided) // US)
        for seat, contact in truth.items():
            lamp = (PINS.lamps[seat - 1], True)
            lit = [at for at, *change in probe.outputs if at > contact and tuple(change) == lamp]
            self.lamp_us += [(at - contact) // US for at in lit[:1]]
            self.unlit += not lit
        probe.outputs.clear()

    def _check_record(self, moves: list[tuple[int | str, str]], count: Count) -> None:
        text = max((self.table.data / "records").iterdir()).read_text()
        _header, _shuffle, *recorded = map(json.loads, text.splitlines())
        expect([(line["by"], line["move"]) for line in recorded] == moves, "a true record")
        result = replay(text.splitlines()).result
        expect((result.winners, result.losers) == (count.out[:1], count.playing), "its result")


def measure(games: int) -> dict[str, object]:
    rng = Random(1)
    with switched_on(rng) as table:
        people = People(table, rng)
        table.tap(*FROM_THE_MENU)
        for _ in range(games):
            people.play_a_game()
            table.tap(Key.CENTRE)  # a rematch
        expect(not (table.data / "errors.log").exists(), "no error to be logged")
        return {
            "games": games,
            "cards": people.cards,
            "lamp_us": people.lamp_us,
            "unlit": people.unlit,
            "verdict_us": people.verdict_us,
            "resident": peak_resident(table.box.pid),
        }


if __name__ == "__main__":
    report(measure(int(sys.argv[1])))
