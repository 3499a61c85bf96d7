"""A race to shout ends in a photo finish, wherever there is a page to show it."""

import pytest

from helpers.party import events, labels, room_of
from helpers.table import dealing


def photo(screen):
    """Each line of the photo finish that is up, as its place, name and gap in words."""
    lists = [one for one in screen.screen["main"] if one.get("shape") == "finish"]
    return [(one["place"], one["label"], one["value"]) for it in lists for one in it["lines"]]


def race(tmp_path, way, times):
    """With dealt cards, the first three of four players tie for best."""
    room, phones, screen = room_of(tmp_path, 4)
    room.chance.stack(dealing(*["TZDPU"] * 4))
    room.start(1, 4, way)
    for phone, card in zip(phones, "TTTZ" * (way == "deals"), strict=False):
        assert room.wait(9, lambda phone=phone: phone.taps)
        room.wait(0.5)
        phone.tap(card)
    while not room.stage.race:
        room.wait(0.5, lambda: room.stage.race)
        for label in {"Next", "Count down"}.intersection(labels(phones[0])):
            phones[0].tap(label)
    for phone, time in zip(phones, times, strict=False):
        if time:
            phone.slap(time)
    return room, screen


@pytest.mark.parametrize("way", ["deals", "paper"])
def test_the_hands_land_in_order_and_then_the_first_takes_the_pot(tmp_path, way):
    room, screen = race(tmp_path, way, (0.9, 0.3, 0.32))
    assert room.wait(2, lambda: photo(screen))
    assert photo(screen) == [
        (1, "Bob", "is first!"),
        (2, "Cat", "is a hair behind"),
        (3, "Ann", "is a sneeze behind"),
    ]
    assert room.wait(4, lambda: events(room, "verdict"))
    assert [one["takers"] for one in events(room, "verdict")] == [(2,)]


@pytest.mark.parametrize("way", ["deals", "paper"])
def test_a_tie_has_its_photo_finish_before_it_is_raced_again(tmp_path, way):
    room, screen = race(tmp_path, way, (0.3, 0.3, 0.5))
    assert room.wait(2, lambda: photo(screen))
    assert [line[:2] for line in photo(screen)] == [(1, "Ann"), (1, "Bob"), (2, "Cat")]
    assert room.wait(12, lambda: room.stage.race)
    assert set(room.stage.race.seats) == {1, 2}


def test_a_press_after_the_race_is_won_is_no_wrong_shout(tmp_path):
    room, screen = race(tmp_path, "deals", (0.3, None, None, 0.8))
    assert room.wait(2, lambda: photo(screen))
    assert photo(screen)[1:] == [(0, "Bob", "did not slap"), (0, "Cat", "did not slap")]
    assert not room.wait(15, lambda: "wrong shout" in str(screen.screen))


def test_with_paper_cards_a_lone_winners_press_is_no_race(tmp_path):
    room, screen = race(tmp_path, "paper", (None, 0.3))
    assert room.wait(2, lambda: photo(screen) or events(room, "verdict"))
    assert (photo(screen), events(room, "verdict")[0]["takers"]) == ([], (2,))
