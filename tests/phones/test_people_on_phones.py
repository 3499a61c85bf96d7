"""Somebody who joins by phone is a person like any other."""

from helpers.party import events, room_of
from trololo.storage import Storage
from trololo.units import MS


def test_a_slap_on_a_phone_has_its_head_start_and_earns_one_that_is_kept(tmp_path):
    room, phones, _ = room_of(tmp_path, 3, settings="head_start = true", pings=True)
    set_by_hand(room.stage, "Cat", 500)
    room.chance.stack("T")
    room.start(2, 3)
    room.wait(1.8)
    phones[2].delay = lambda: 100 * MS
    for phone, time in zip(phones, (0.3, 0.4, 0.7), strict=True):
        phone.on_card = lambda phone=phone, time=time: phone.slap(time)
    room.wait(9, lambda: events(room, "verdict"))
    room.wait(1)
    (verdict,) = events(room, "verdict")
    assert (verdict["order"], verdict["takers"]) == (((1,), (2,), (3,)), (2,))
    kept = {one.who: one.head_start for one in Storage(tmp_path).load().roster.people}
    assert kept == {"Ann": 0, "Bob": 100, "Cat": 500}
