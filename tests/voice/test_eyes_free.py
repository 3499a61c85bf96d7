"""People with real cards, who get only the voice and the lamps. They keep their own score."""

import re
from functools import partial
from random import Random

import pytest

from helpers.table import heard
from trololo.fronts.voice.numerals import numeral

NAMES = {1: "Mum", 2: "Tom", 3: "Emma", 4: "Dad"}
SEATS = {name: seat for seat, name in NAMES.items()}
HEROES = ("Trololo", "Zhdun", "Doge", "Pepe", "Uzbagoysya")
NUMBERS = {" ".join(numeral(n, "en")): n for n in range(71)}
WHO = "|".join(SEATS)


class Ears:
    """All that these people have of the box."""

    def __init__(self, box, mode, players):
        box.restart(names=list(NAMES.values()))
        box.start(mode, players, "paper")
        self._box, self._heard = box, len(box.spoken) - 1
        self.press, self.wait = box.press, box.wait

    @property
    def lamps(self):
        return self._box.lamps

    def slap(self, times):
        for seat, time in times.items():
            self._box.edges(seat, [(time, True), (time + 0.08, False)])

    def next(self):
        for _ in range(600):
            if self._heard < len(self._box.spoken):
                self._heard += 1
                return self._box.spoken[self._heard - 1][1]
            self.wait(0.1)
        raise AssertionError("a minute of silence")


def named(line):
    return [SEATS[name] for name in re.findall(rf"\b({WHO})\b", line)]


def shuffled(rng, copies=10):
    return rng.sample(HEROES * copies, 5 * copies)


@pytest.mark.parametrize("players", [2, 4])
def test_trololo(box, players):
    ears, rng = Ears(box, 2, players), Random(players)
    deck, each, seats = shuffled(rng), 50 // players, range(1, players + 1)
    stacks = {seat: deck[(seat - 1) * each :][:each] for seat in seats}
    pile, taker, matched, verdicts = [], None, False, 0
    while "winner" not in (line := ears.next()):
        if line in HEROES:
            (seat,) = ears.lamps
            pile.append(stacks[seat].pop(0))
            if matched := pile[-1] == line:
                times = {seat: rng.uniform(0.4, 0.6) + 0.06 * seat for seat in seats}
                taker = max(times, key=times.get)
                ears.slap(times)
            elif rng.random() < 0.05:
                ears.slap({(taker := rng.choice(seats)): 0.5})
        elif "Did it match?" in line:
            ears.wait(2)
            ears.press("centre" if matched else taker)
        elif found := re.search(r"takes ([a-z ]+) cards?: for (slapping last|a false slap)", line):
            ears.wait(3)
            assert (named(line), ears.lamps) == ([taker], {taker})
            assert (NUMBERS[found[1]], "last" in found[2]) == (len(pile), matched)
            stacks[taker] += pile
            pile, verdicts = [], verdicts + 1
            ears.press(taker)
        elif "out of cards?" in line:
            assert stacks[named(line)[0]] == []
            ears.wait(2)
            ears.press("centre")
    assert verdicts > 3
    assert [seat for seat in seats if not stacks[seat]] == named(line)[:1]


def test_memopsychedel(box):
    ears, rng = Ears(box, 4, 3), Random(4)
    line = ears.next()
    row, token = re.findall("|".join(HEROES), line), 0
    deck, piles, taken = shuffled(rng, 9), {hero: [] for hero in row}, {1: 0, 2: 0, 3: 0}
    ears.wait(2)
    ears.press(named(line)[0])
    while "winner" not in (line := ears.next()):
        token = (token + NUMBERS[re.fullmatch(r"The die shows (\w+)\.", line)[1]]) % 5
        line, pile = ears.next(), piles[row[token]]
        (seat,) = named(line)
        assert (row[token] in line, "empty" in line, ears.lamps) == (True, not pile, {seat})
        ears.wait(3)
        if rng.random() < len(pile) * seat / 10:
            ears.press(seat)
            assert f"takes {' '.join(numeral(len(pile), 'en'))} card" in ears.next()
            taken[seat] += len(pile)
            pile.clear()
            ears.wait(2)
        pile.append(deck.pop())
        ears.press(seat % 3 + 1 if len(deck) % 4 else "centre")
    assert deck == []
    assert named(line) == [seat for seat in taken if taken[seat] == min(taken.values())]
    assert heard(box, "result")[-1]["scores"] == list(taken.values())


def test_memoria(box):
    ears, rng = Ears(box, 7, 3), Random(7)
    draw = partial(rng.choice, HEROES)
    rows = {seat: [draw() for _ in range(4)] for seat in (1, 2, 3)}
    roles = {seat: draw() for seat in rows}
    rolled, failed = [], None

    def put(seat, card):
        """In place of a card that does not match, if there is one."""
        row = rows[seat]
        at = next((at for at, old in enumerate(row) if old != roles[seat]), 0)
        row[at], old = card, row[at]
        return old

    while "winner" not in (line := ears.next()):
        ears.wait(3)
        seat, roller = named(line)[0], named(line)[-1]
        if "show your row" in line:
            ears.press("centre" if set(rows[seat]) == {roles[seat]} else seat)
            continue
        if "add a card" in line:
            assert seat == failed
            rows[seat].append(draw())
        elif found := re.match(r"The die shows (\w+)", line):
            assert (seat, ears.lamps) == (rolled[-1], {roller})
            face = NUMBERS[found[1]]
            assert {1: "new role", 3: "swap two", 6: "trade"}.get(face, "swap one") in line
            if face == 1:
                roles[seat] = draw()
            elif face == 6:
                rows[roller][0] = put(seat, rows[roller][0])
            for _ in range({1: 0, 3: 2, 6: 0}.get(face, 1)):
                put(seat, draw())
            complete = set(rows[seat]) == {roles[seat]}
            if complete or not failed:
                failed = failed or seat
                ears.press(seat, hold=1.0)
                continue
        rolled.append(roller)
        ears.press(roller if len(rolled) % 4 else "centre")
    (winner,) = named(line)
    assert set(rows[winner]) == {roles[winner]}
    assert (len(rows[failed]), len(rolled) > 4) == (5, True)
