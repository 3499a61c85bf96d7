"""Slaps on phones go by the time of the touch, whatever the network does."""

from random import Random

import pytest

from helpers.party import events, labels, letters, room_of, said
from trololo.fronts.phones.server.talk import Talk
from trololo.units import MS, SECOND
from trololo.web.clock import Offset
from trololo_sim.phones import home_wifi


@pytest.fixture
def table(tmp_path):
    """Three phones, a moment before Трололо's first card goes out. It is a match."""
    room, phones, screen = room_of(tmp_path, 3, pings=True)
    room.chance.stack("T")
    room.start(2, 3)
    room.wait(1.8)
    return room, phones, screen


def slap(room, phones, times):
    for phone, time in zip(phones, times, strict=False):
        phone.on_card = lambda phone=phone, time=time: time and phone.slap(time)
    room.wait(9, lambda: events(room, "verdict") or events(room, "void") or labels(phones[0]))
    return next(iter(events(room, "verdict")), None)


def test_every_screen_shows_the_card_at_one_time_and_not_as_it_comes(table):
    room, phones, screen = table
    phones[0].delay, painted = lambda: 200 * MS, []
    for one in (*phones, screen):
        one.on_card = lambda: painted.append(room.clock.now())
    room.wait(9, lambda: len(painted) == 4)
    room.wait(0.01)
    assert letters(screen.screen["main"]) == "T"
    assert all(abs(at - events(room, "card")[0]["at_us"] * 1000) < MS for at in painted)


def test_the_first_to_slap_is_first_though_word_of_it_comes_last(table):
    room, phones, _ = table
    phones[0].delay = lambda: 250 * MS
    assert slap(room, phones, (0.30, 0.31, 0.32))["order"] == ((1,), (2,), (3,))


def test_a_slap_in_the_cards_last_moment_is_waited_for(table):
    room, phones, _ = table
    phones[1].delay = lambda: 250 * MS
    assert slap(room, phones, (None, 2.49))["order"] == ((2,),)


def test_slaps_closer_than_the_clocks_are_known_tie_and_real_buttons_mix_in(table):
    room, phones, _ = table
    room.stage.keep(room.stage.roster.with_button(room.stage.person_at(3), 3))
    room.wait(9, lambda: room.stage.party.timing.coming)
    room.rig.press(3, room.stage.party.timing.coming[1] + 297 * MS, 80 * MS)
    assert slap(room, phones, (0.300, 0.302))["order"] == ((3,), (1, 2))


def test_a_card_is_void_if_a_late_paint_could_have_changed_the_taker(table):
    room, phones, _ = table
    phones[2].delay = lambda: 400 * MS
    assert slap(room, phones, (0.3, 0.32, 0.25)) is None
    room.wait(0.1)
    assert said(phones[0]) == "That card does not count. It reached Cat too late."


@pytest.mark.parametrize(("times", "taker"), [((0.3, 0.32, 0.62), 3), ((0.3, 0.9, 0.3), 2)])
def test_a_late_paint_that_changed_nothing_voids_nothing(table, times, taker):
    room, phones, _ = table
    phones[2].delay = lambda: 340 * MS
    assert slap(room, phones, times)["takers"] == (taker,)


def test_a_late_phone_has_the_whole_window_from_its_own_paint(table):
    room, phones, _ = table
    phones[2].delay = lambda: 450 * MS
    verdict = slap(room, phones, (0.3, 0.4, 1.75))
    assert verdict["takers"] == (3,)


def test_a_phone_that_is_always_late_voids_nothing_if_its_owner_never_slaps(table):
    room, phones, _ = table
    phones[2].delay = lambda: 400 * MS
    for phone in phones[:2]:
        phone.on_card = lambda phone=phone: room.stage.game.matches("") and phone.slap(0.3)
    room.wait(120, lambda: labels(phones[0]) or events(room, "verdict")[2:])
    assert ([one["takers"] for one in events(room, "verdict")], events(room, "void")) == (
        [(3,)] * 3,
        [],
    )


@pytest.mark.parametrize("how", ["stalls", "hangs up"])
def test_a_silent_phone_did_not_miss_and_the_table_waits_until_it_is_back(table, how):
    room, (ann, bob, cat), _ = table
    room.wait(9, lambda: room.stage.party.timing.coming)
    if how == "stalls":
        cat.delay = lambda: 60 * SECOND
    else:
        cat.hang_up()
    assert slap(room, (ann, bob), (0.3, 0.4)) is None
    room.wait(10)
    assert (said(bob), len(events(room, "card"))) == ("Waiting for Cat…", 1)
    cat.delay = lambda: MS
    cat.connect()
    room.wait(4)
    assert (len(events(room, "card")), len(events(room, "void"))) == (2, 1)


@pytest.mark.parametrize(
    ("reaction", "why", "takers"),
    [(0.2, "shouted", (2,)), (0.48, "tie", ()), (0.52, "shouted", (1,))],
)
def test_cards_that_reach_a_phone_late_lose_it_no_shout(tmp_path, reaction, why, takers):
    """Bob sees them 200 ms after Ann, who takes 500 ms. Quicker than her, he races again."""
    room, (ann, bob, cat), _ = room_of(tmp_path, 3, pings=True)
    room.chance.stack("TTZ")
    room.start(1, 3)
    for phone, card in zip((ann, bob, cat), "TTZ", strict=True):
        phone.tap(card)
    bob.delay = lambda: 200 * MS
    ann.on_card, bob.on_card = lambda: ann.slap(0.5), lambda: bob.slap(reaction)
    room.wait(9, lambda: events(room, "verdict"))
    verdict = events(room, "verdict")[0]
    assert (verdict["why"], verdict["takers"]) == (why, takers)


@pytest.mark.parametrize("phones_on", [True, False])
def test_a_phone_from_another_evening_holds_up_no_race(table, phones_on):
    room, _, _ = table
    room.switch_on()
    room.stage.party.forced = phones_on
    room.chance.stack("T")
    room.start(2, 2)
    room.rig.press(2, room.clock.now(), 80 * MS)  # so somebody sits at that button
    room.wait(9, lambda: room.stage.race)
    room.rig.press(1, room.clock.now() + 300 * MS, 80 * MS)
    room.wait(3)
    assert events(room, "verdict")[0]["takers"] == (2,)


def test_a_phone_that_answers_but_did_not_slap_takes_the_pile(table):
    room, phones, _ = table
    verdict = slap(room, phones, (0.3, 0.4))
    assert (verdict["takers"], verdict["why"]) == ((3,), "missed")


def test_a_stamp_before_the_card_does_not_count(table):
    room, phones, _ = table
    room.wait(9, lambda: room.stage.party.timing.coming)
    phones[2].slap(0.29)
    assert slap(room, phones, (0.3, 0.4))["order"] == ((1,), (2,))


@pytest.mark.parametrize(("at", "believed"), [(9_900, True), (9_000, False), (10_100, False)])
def test_a_stamp_that_the_link_cannot_explain_is_refused(at, believed):
    talk = Talk(0)
    talk.ping(10_000 * MS)
    talk.hear('{"type": "pong", "n": 1, "at": 5}', 10_002 * MS)
    assert bool(talk.hear(f'{{"type": "slap", "at": {at}}}', 10_010 * MS)) == believed


@pytest.mark.parametrize("drift", [-50e-6, 50e-6])
def test_the_truth_is_within_the_doubt_also_after_a_sleep(drift):
    rng, offset = Random(1), Offset()
    for ping in range(400):
        ahead = 10**12 - 7 * SECOND * (ping >= 200) + round(drift * ping * 250 * MS)
        sent = ping * 250 * MS
        read = sent + home_wifi(rng)
        offset.measure(sent, read + ahead, read + home_wifi(rng))
        assert abs(offset.ahead - ahead) <= offset.doubt
    assert offset.doubt < 5 * MS
