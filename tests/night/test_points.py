"""Places, points, sitting out and awards, with no box."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from trololo.modes import catalogue
from trololo.modes.bluff import rules as bluff
from trololo.modes.psychedelic import rules as psychedelic
from trololo.people.night import SLAP, Night, Round, places_of, points_for
from trololo.play.mode import Catalogue
from trololo.play.night import programme
from trololo.play.night.awards import awards
from trololo.storage import night as stored
from trololo.views.wording import Locale, words

MODES = catalogue()


def company(size, minutes=30):
    night = Night("deals", minutes)
    for person in range(1, size + 1):
        night = night.with_guest(person)
    return night


def after(night, game, rng, modes=MODES):
    """Lots give the places, and the game takes its usual time."""
    night, mode = replace(night, next=game), modes[game.mode]
    players = night.line_up(programme.seats_in(night, mode))
    backing = tuple((one, rng.choice(players)) for one in night.present if one not in players)
    game = replace(game, players=tuple(players), backing=backing, seconds=programme.expected(mode))
    places = rng.sample(range(1, len(players) + 1), len(players))
    return replace(night, next=game).with_result(places, mode.luck)


def whole_night(size, seed, minutes=30, modes=MODES):
    night, rng = company(size, minutes), Random(seed)
    while not night.over:
        night = after(night, programme.next_round(night, modes, rng), rng, modes)
    return night


@pytest.mark.parametrize(
    ("scores", "winners", "losers", "places"),
    [
        ((4, 9, 6), (2,), (), [3, 1, 2]),
        ((4, 0, 6), (2,), (), [2, 1, 3]),
        ((3, 0, 3, 8), (2,), (), [3, 1, 3, 4]),
        ((0, 0, 0), (3,), (), [3, 3, 1]),
        ((0, 1, 0), (1, 3), (2,), [1, 3, 1]),
        ((2, 3, 4), (2,), (), [3, 1, 3]),
    ],
)
def test_places(scores, winners, losers, places):
    assert places_of(scores, winners, losers) == places


def test_points_go_by_place():
    assert [points_for(place, 5, luck=False) for place in range(6)] == [0, 5, 3, 2, 1, 1]
    assert [points_for(place, 2, luck=False) for place in (1, 2)] == [5, 1]
    assert [points_for(place, 6, luck=True) for place in (1, 6)] == [2, 1]


@pytest.mark.parametrize(("lead", "factor"), [(0, 2), (7, 2), (8, 3), (19, 5), (60, 9)])
def test_the_final_counts_just_enough_for_the_runner_up(lead, factor):
    assert company(3).changed(2, points=lead).final_factor == factor


@pytest.mark.parametrize("size", range(2, 13))
def test_a_programme_suits_its_company(size):
    for seed in range(5):
        night = whole_night(size, seed)
        modes = [game.mode for game in night.played]
        assert (modes[-1], modes.count(2)) == (2, 1)
        assert all(one != other for one, other in pairwise(modes))
        assert all(len(game.players) in MODES[game.mode].players for game in night.played)
        sat_out = dict.fromkeys(night.present, 0)
        for game in night.played:
            for person, _ in game.backing:
                sat_out[person] += 1
            assert max(sat_out.values()) - min(sat_out.values()) <= 1 + game.is_final
        assert stored.decode(stored.encode(night)) == night


def test_an_added_mode_takes_part():
    game = type("Added", (MODES[3].game,), {"mode": 90})
    added = replace(MODES[3], game=game, minutes=0, short_minutes=0)
    modes = Catalogue({**MODES, 90: added}, {})
    assert 90 in [game.mode for game in whole_night(4, 0, modes=modes).played]


@pytest.mark.parametrize("size", [2, 5, 8, 12])
def test_everybody_gets_a_different_award_even_after_one_game(size):
    short = after(company(size), Round(2, factor=2), Random(0))
    for night in (short, whole_night(size, 0)):
        prizes = awards(night, MODES)
        assert prizes.keys() == set(night.people)
        for language in ("ru", "en"):
            titles = {words(prize.title, Locale(language)) for prize in prizes.values()}
            assert len(titles) == len(prizes)


def test_a_feat_is_awarded_only_to_whoever_did_best():
    night = whole_night(3, 0)
    for person, feat, number in (
        (1, SLAP, -300),
        (2, SLAP, -250),
        (2, SLAP, -900),
        (1, "bluff.bluff", 4),
        (2, "bluff.bluff", 4),
        (1, "psychedelic.memory", 2),
        (3, "psychedelic.memory", 5),
    ):
        night = night.with_feat(person, feat, number)
    told = {p: words(prize.why(p), Locale("en")) for p, prize in awards(night, MODES).items()}
    assert told == {
        1: "Got away with 4 false cards at once",
        2: "Just 250 ms after the card",
        3: "5 cards recalled with no slip",
    }


def test_only_a_lie_that_nobody_caught_is_a_bluff():
    events = [
        bluff.Laid(1, "D", "DPP", True),
        bluff.Laid(2, "D", "TTTT", False),
        bluff.Doubted(3, 2),
        bluff.Checked(3, 2, "D", "T", True, 2, 7),
    ]
    assert list(bluff.feats(events)) == [(1, "bluff", 2), (3, "catch", 1)]


def test_only_a_right_recall_is_a_memory():
    events = [psychedelic.Recalled(1, 0, "DP", "DP"), psychedelic.Recalled(2, 0, "DPT", "DPU")]
    assert list(psychedelic.feats(events)) == [(1, "memory", 2)]


def test_the_best_bluff_is_not_crowded_out_by_lesser_feats():
    night = whole_night(2, 0).with_feat(1, "duel.pot", 9).with_feat(1, "bluff.bluff", 2)
    assert awards(night, MODES)[1].name == "bluff.bluff"
