"""No secret leaves the box for the wrong screen.

Two tables play alike, from different decks. For as long as the rules have shown a seat the same at
both, every byte sent to its phone must be the same too. Decks that differ in a few cards keep the
tables together for long; those that differ in all that a screen cannot see leave no secret alike.
"""

import os
import tempfile
from contextlib import suppress
from itertools import groupby
from operator import eq
from pathlib import Path
from random import Random

import pytest

from helpers.party import SLOW_WAYS, room_of
from trololo.engine.cards import CARDS
from trololo.fronts.phones.pages import Pages
from trololo.rules import CHANCE, IllegalMove, new_game

MOVES, OPENING = 14, 6
SEEDS = int(os.environ.get("TROLOLO_SEEDS", "2"))


def sent(mode, seed, decks, length=MOVES, whim=0):
    """What each screen was sent, under the view that it had by right at the time; and the moves."""
    with tempfile.TemporaryDirectory() as data:
        room, phones, screen = room_of(Path(data), 3, seed)
        logs = {one.seat: [] for one in (*phones, screen)}
        for one in (*phones, screen):
            _tap_wire(room, one, logs[one.seat])
        room.chance.decks.extend(decks)
        room.start(mode, 3)
        scene, taps, breaks = room.stage.game, 0, set()
        while (count := len(scene.session.moves)) < length and not scene.over and taps < 60:
            rng = Random(f"{seed} {count}")
            if count not in breaks and not scene.told and rng.random() < 0.3:
                breaks.add(count)
                _break_in(room, rng.choice(phones), screen, undo=rng.random() < 0.5)
            elif asked := next((one for one in phones if one.taps), None):
                taps += 1
                slow = (*SLOW_WAYS, "Reveal the row", "Shed five") if length < MOVES else SLOW_WAYS
                onwards = [tap for label, tap in asked.taps if label not in slow]
                at = -1 if taps % 3 else int(rng.random() * len(onwards))
                private = room.stage.questions.open[0].question.private
                # Any hand can make this bluff, so the two tables go on alike with other cards.
                bluff = dict(asked.taps).get("Bluff with 2 cards") if length == OPENING else None
                asked.tap(bluff or onwards[(at + whim * private) % len(onwards)])
            elif race := room.stage.race:
                for one in phones if mode != 2 or rng.random() < 0.3 else ():
                    one.slap(0.1 * one.seat)
                room.wait(9, lambda race=race: room.stage.race is not race)
                room.wait(0.5)
            else:
                room.wait(0.5)
        return logs, scene.session.moves[:length]


def _tap_wire(room, phone, log):
    deliver, seat = phone.deliver, phone.seat

    def noting(text):
        scene = room.stage.game
        log.append((scene and scene.view_of(seat), text))
        deliver(text)

    phone.deliver = noting


def _break_in(room, phone, screen, undo):
    if undo:
        phone.say(type="menu")
        room.wait(0.5)
        phone.tap("Undo")
        room.wait(3.5)
    for one in (phone, screen):
        one.hang_up()
        room.wait(0.2)
        one.connect()
        room.wait(0.2)


def first_decks(mode, seed):
    """The shuffles that a game begins with. The last is the deck, after any row laid face up."""
    game, decks = new_game(mode, 3), []
    while not decks or len(decks[-1]) <= len(CARDS):
        game.apply(CHANCE, move := game.chance(Random(seed)))
        decks.append(move.split()[1])
    return decks


def nudged(deck, seed):
    rng, other = Random(seed), list(deck)
    for top in (9, 24)[: 1 + seed % 2]:  # a card that is dealt, and perhaps one that is drawn
        one = rng.randrange(top)
        two = max(at for at in range(len(deck)) if other[at] != other[one])
        other[one], other[two] = other[two], other[one]
    return "".join(other)


def scrambled(mode, deck, moves, seat):
    """As unlike `deck` as can be, while these moves show the seat the same."""

    def views(cards):
        game = new_game(mode, 3)
        for by, text in moves:
            game.apply(by, text.replace(deck, "".join(cards)))
            yield game.view(seat)

    rng, other, shown = Random(0), list(deck), list(views(deck))
    for one, two in (rng.sample(range(len(deck)), 2) for _ in range(3 * len(deck))):
        swapped = [*other]
        swapped[one], swapped[two] = other[two], other[one]
        with suppress(IllegalMove):
            if swapped != other and all(map(eq, views(swapped), shown)):
                other = swapped
    return "".join(other)


def alike(ours, theirs, seat):
    """How many messages were found alike."""
    spells = [
        [(view, [text for _, text in run]) for view, run in groupby(log, lambda one: one[0])]
        for log in (ours[seat], theirs[seat])
    ]
    pairs, count = list(zip(*spells, strict=False)), 0
    same = next((at for at, (a, b) in enumerate(pairs) if a[0] != b[0]), len(pairs))
    for at, ((_, here), (_, there)) in enumerate(pairs[:same]):
        # The last spell ends with what parts the tables, perhaps sooner at one of them.
        length = min(len(here), len(there)) if at == same - 1 else None
        assert here[:length] == there[:length], f"seat {seat}"
        count += len(here[:length])
    return count


def compared_at_length(mode, seed):
    *before, deck = first_decks(mode, seed)
    (ours, _), (theirs, _) = (
        sent(mode, seed, [*before, one]) for one in (deck, nudged(deck, seed))
    )
    return sum(alike(ours, theirs, seat) for seat in ours)


def compared_in_breadth(mode, seed, seats=(1, 2, 3, None)):
    *before, deck = decks = first_decks(mode, seed)
    ours, moves = sent(mode, seed, decks, OPENING)
    others = {seat: scrambled(mode, deck, moves, seat) for seat in seats}
    theirs = {one: sent(mode, seed, [*before, one], OPENING)[0] for one in set(others.values())}
    other_choices = [sent(mode, seed, decks, 3, whim)[0] for whim in (1, 2)]
    count = sum(alike(ours, theirs[others[seat]], seat) for seat in seats)
    return count + alike(*other_choices, None)


@pytest.mark.parametrize("mode", range(1, 8))
def test_a_screen_is_sent_nothing_that_the_rules_have_not_shown_it(mode):
    assert sum(compared_at_length(mode, seed) for seed in range(SEEDS)) > 40
    assert sum(compared_in_breadth(mode, seed) for seed in range(SEEDS // 2)) > 10


LEAKS = [(mode, f"view {mode % 3 + 1}") for mode in (1, 3, 5, 6, 7)] + [(6, "move"), (6, "draft")]


@pytest.mark.parametrize(("mode", "what"), LEAKS)
def test_that_check_would_catch_one_secret_sent_to_the_big_screen(monkeypatch, mode, what):
    def leak(pages, page, *more, screen=Pages._screen):
        scene, secret = pages._stage.game, None
        if scene and what == "move":
            secret = [move for move in scene.session.moves if move.by != CHANCE]
        elif scene and what == "draft":
            secret = scene._drafts
        elif scene:
            secret = scene.view_of(int(what[-1]))
        return screen(pages, page, *more) | ({"leak": hash(repr(secret))} if page.big else {})

    monkeypatch.setattr(Pages, "_screen", leak)
    with pytest.raises(AssertionError, match="seat None"):
        compared_in_breadth(mode, 0, [None])
