"""A race to shout ends in a photo finish, wherever there is a page to show it."""

import pytest

from helpers.party import events, labels, room_of
from helpers.table import dealing


def photo(screen):
    """Each line of the photo finish that is up, as its place, name and gap in words."""
    lists = [one for one in screen.screen["main"] if one.get("shape") == "finish"]
    return [(one["place"], one["label"], one["value"]) for it in lists for one in it["lines"]]


def race(tmp_path, way, times, put_last=frozenset()):
    """With dealt cards, the first three of four players tie for best."""
    room, phones, screen = room_of(tmp_path, 4)
    room.chance.stack(dealing(*["TZDPU"] * 4))
    room.start(1, 4, way)
    for phone, card in zip(phones, "TTTZ" * (way == "deals"), strict=False):
        assert room.wait(9, lambda phone=phone: phone.taps)
        room.wait(0.5)
        phone.tap(card)
    room.stage.game._put_last = frozenset(put_last)
    while not room.stage.race:
        room.wait(0.5, lambda: room.stage.race)
        for label in {"Next", "Count down"}.intersection(labels(phones[0])):
            phones[0].tap(label)
    for phone, time in zip(phones, times, strict=False):
        if time:
            phone.slap(time)
    return room, screen, phones


@pytest.mark.parametrize("way", ["deals", "paper"])
def test_the_hands_land_in_order_and_then_the_first_takes_the_pot(tmp_path, way):
    room, screen, _ = race(tmp_path, way, (0.9, 0.3, 0.32))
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
    room, screen, _ = race(tmp_path, way, (0.3, 0.3, 0.5))
    assert room.wait(2, lambda: photo(screen))
    assert [line[:2] for line in photo(screen)] == [(1, "Ann"), (1, "Bob"), (2, "Cat")]
    assert room.wait(12, lambda: room.stage.race)
    assert set(room.stage.race.seats) == {1, 2}


def test_a_press_after_the_race_is_won_is_no_wrong_shout(tmp_path):
    room, screen, _ = race(tmp_path, "deals", (0.3, None, None, 0.8))
    assert room.wait(2, lambda: photo(screen))
    assert photo(screen)[1:] == [(0, "Bob", "is too late"), (0, "Cat", "is too late")]
    assert not room.wait(15, lambda: "by mistake" in str(screen.screen))


def test_nor_is_a_press_after_a_tie(tmp_path):
    room, screen, phones = race(tmp_path, "deals", (0.3, 0.3, None, 0.8))
    assert room.wait(2, lambda: photo(screen))
    assert room.wait(12, lambda: room.stage.race)
    phones[0].slap(0.3)
    assert not room.wait(15, lambda: "by mistake" in str(screen.screen))
    assert [one["takers"] for one in events(room, "verdict")] == [(), (1,)]


@pytest.mark.parametrize("way", ["deals", "paper"])
def test_a_win_is_saved_before_the_wait_for_slower_hands(tmp_path, way):
    room, screen, _ = race(tmp_path, way, (0.3,))
    before = len(room.stage.store.saved.moves)
    room.wait(0.6)
    assert (len(room.stage.store.saved.moves), photo(screen)) == (before + 1, [])


def test_a_player_who_is_put_last_is_given_the_reason_and_no_time(tmp_path):
    room, screen, _ = race(tmp_path, "deals", (0.3, 0.4, 0.5), put_last={1})
    assert room.wait(2, lambda: photo(screen))
    assert [line[1:] for line in photo(screen)][::2] == [
        ("Bob", "is first!"),
        ("Ann", "is last as a penalty"),
    ]


def test_with_paper_cards_a_lone_winners_press_is_no_race(tmp_path):
    room, screen, _ = race(tmp_path, "paper", (None, 0.3))
    assert room.wait(2, lambda: photo(screen) or events(room, "verdict"))
    assert (photo(screen), events(room, "verdict")[0]["takers"]) == ([], (2,))


def test_with_paper_cards_the_last_pot_is_counted_as_it_is_told(tmp_path):
    room, screen, phones = race(tmp_path, "paper", (0.3,))
    for _ in range(400):
        if "Game over" in str(screen.screen):
            break
        if room.stage.race:
            phones[0].slap(0.1)
        for label in {"Next", "Count down"}.intersection(labels(phones[0])):
            phones[0].tap(label)
        room.wait(0.3)
    assert "Game over" in str(screen.screen)
    assert [one["count"] for one in screen.screen["seats"]] == [*room.stage.game.game.scores]
