"""A move takes one tap for each card that it moves or names, and at most one more."""

from collections import Counter
from random import Random

import pytest

from helpers.party import SLOW_WAYS, play_a_little, room_of

VERBS = {
    1: {"play"},
    3: {"draw"},
    4: {"roll", "recall"},
    5: {"move"},
    6: {"claim", "add", "doubt"},
    7: {"roll", "swap", "trade", "pass"},
}
"""Трололо has only slaps."""


def cards_in(move):
    match move.text.split():
        case ["draw"]:
            return 1
        case ["trade", *_]:
            return 2
        case ["swap", *places]:
            return len(places)
        case [_, *words]:
            return sum(letter.isupper() for word in words for letter in word)


def onwards(phone):
    """All but what goes back, puts a picked card back, or may end the game."""
    main = phone.screen["asked"]["main"]
    picked = {card["tap"] for block in main for card in block.get("cards", ()) if card["marked"]}
    slow = (*SLOW_WAYS, "Reveal the row")
    return [(label, tap) for label, tap in phone.taps if label not in slow and tap not in picked]


@pytest.mark.parametrize("mode", VERBS)
def test_no_move_takes_more_taps(tmp_path, mode):
    """A look at what a move has brought, or the roll that it called for, counts towards it."""
    room, phones, _ = room_of(tmp_path, 3, settings="deal_pace = 0.3")
    room.chance.load((6, 3, 2))
    room.start(mode, 3)
    scene, rng, taps, so_far = room.stage.game, Random(mode), Counter(), Counter()
    while len(taps) < 16 and not scene.over:
        phone = next((one for one in phones if one.taps), None)
        if not phone or room.stage.race:
            play_a_little(room, phones, rng)
            continue
        (label, tap), before = rng.choice(onwards(phone)), len(scene.session.moves)
        phone.tap(tap)
        so_far[phone.seat] += 1
        if label == "Done" or len(scene.session.moves) > before:
            moves = list(enumerate(scene.session.moves[: before + 1]))
            own = [(at, move) for at, move in moves if move.by == phone.seat]
            count = so_far.pop(phone.seat)
            taps.update(own[-1:] * count)
    assert {move.verb for _, move in taps} >= VERBS[mode]
    assert not {move.text: count for (_, move), count in taps.items() if count > cards_in(move) + 1}
