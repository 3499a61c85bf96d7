"""A player who holds up the game, and the host who can do something about it."""

import pytest

from helpers.people import BLUFF, hands, party, power_cut, wait_until
from helpers.table import heard, press

BOT = "Let a bot play"


def everywhere(box, *phones):
    return [box.text, box.tv.text, *(phone.text for phone in phones)]


def test_every_screen_names_a_sleeping_phone_and_a_bot_plays_until_it_is_back(box):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    box.start(BLUFF, 3, first=2)
    dealt = bob.hand
    bob.leave()
    assert all("Waiting for Bob" in text for text in everywhere(box, ann, cat))
    box.wait(5)
    assert (BOT in box.menu, BOT in ann.menu, BOT in cat.menu) == (True, True, False)
    ann.choose(BOT)
    wait_until(box, lambda: cat.menu)
    bob.come_back()
    assert dealt != bob.hand == hands(box)[2]
    while not bob.menu:
        for phone in (cat, ann):
            if phone.menu:
                phone.choose(
                    next(
                        (one for one in phone.menu if "doubt" in one or "cards" in one),
                        phone.menu[0],
                    )
                )
        box.wait(1)
    assert box.question(2)


@pytest.mark.parametrize("slow", [0, 1], ids=["the host", "another"])
def test_a_connected_player_who_does_not_answer_is_named_and_can_come_back(box, slow):
    phones = party(box, "Ann", "Bob", "Cat")
    box.start(BLUFF, 3, first=slow + 1)
    box.wait(45)
    name, other = ("Ann", "Bob")[slow], phones[1 - slow]
    assert all(f"Waiting for {name}" in text for text in everywhere(box, other, phones[2]))
    other.choose(BOT)
    box.wait(1)
    assert box.view(None).last[0].seat == slow + 1
    phones[slow].choose("I'm back!")
    assert not box._box.stage.game.absent


def test_the_table_may_choose_to_wait(box):
    ann, bob = party(box, "Ann", "Bob")
    box.start(3, 2, first=2)
    box.wait(31)
    ann.choose("Wait")
    assert (ann.menu, "Draw a card!" in box.text, bob.menu) == ([], True, ["Draw"])


def test_on_the_plain_box_the_panel_says_who_is_awaited_and_the_game_menu_offers_a_bot(box):
    box.restart(names=["Chris"])
    box.start(BLUFF, 3)
    box.wait(31)
    assert "◉ menu. Waiting for Chris" in box.text
    box.press("centre", hold=1)
    assert box.menu[0] == BOT
    box.choose(BOT)
    box.wait_for("Player 2\nOthers, look away!")
    box.press(1)
    assert not box._box.stage.game.absent


def test_of_two_phones_that_drop_the_one_that_returns_plays(box):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    box.start(2, 3, deck="T")
    bob.leave()
    cat.leave()
    box.wait_for("Waiting for 2 players")
    assert "Waiting for Bob and Cat" in ann.text
    bob.come_back()
    ann.choose(BOT)
    box.wait_for_card()
    ann.slap(0.1)
    bob.slap(1.4)
    assert (box.verdict.takers, box.verdict.why) == ({2}, "last")


def test_after_a_restart_the_table_is_asked_about_a_phone_that_is_closed(box):
    ann, bob, _ = party(box, "Ann", "Bob", "Cat")
    box.start(2, 3)
    power_cut(box, ann, bob)
    ann.choose("Continue")
    cards = len(heard(box, "card"))
    box.wait(60)
    assert all("Waiting for Cat" in text for text in everywhere(box, ann, bob))
    assert (BOT in ann.menu, len(heard(box, "card"))) == (True, cards)


def test_with_paper_cards_the_table_goes_on_without_a_taker_who_has_gone(box):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    box.start(2, 3, "paper")
    box.wait_for_card()
    for phone, time in ((ann, 0.3), (bob, 0.4), (cat, 0.5)):
        phone.slap(time)
    cat.leave()
    assert all("Waiting for Cat" in text for text in everywhere(box))
    box.wait(5)
    assert "Waiting for Cat" in bob.text
    ann.choose("Go on without")
    assert [box.wait_for_card().seat for _ in range(3)] == [1, 2, 1]
    ann.slap(0.3)
    bob.slap(0.4)
    assert box.verdict.takers == {2}
    cat.come_back()
    bob.choose("Pile taken")
    assert [box.wait_for_card().seat for _ in range(3)] == [2, 3, 1]
    power_cut(box, ann, bob, cat)
    assert box.counts.keys() == {1, 2, 3}


def test_somebody_who_has_a_button_too_plays_on_when_their_phone_sleeps(box):
    box.sit("Ann", 1)
    (ann,) = party(box, "Ann")
    box.start(2, 2, deck="T")
    box.press(1)
    ann.leave()
    box.wait_for_card()
    box.slap({2: 0.2, 1: 0.3})
    assert box.verdict.takers == {1}


def test_only_the_host_and_the_box_quit_but_any_player_calls_a_foul(box):
    ann, bob, eve = party(box, "Ann", "Bob", "Eve")
    assert ("Play" in ann.menu, bob.menu) == (True, [])
    box.start(2, 2)
    box.wait_for_card()
    bob.choose("Game menu")
    assert ("Quit" in ann.menu, "Quit" in bob.menu, eve.menu) == (True, False, [])
    bob.choose("Foul")
    bob.choose("Ann")
    assert (box.verdict.takers, 'Bob chose "Whose foul? Ann"' in eve.text) == ({1}, True)


def test_the_hosts_role_passes_on_when_the_phone_sleeps_or_is_handed_over(box):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    ann.leave()
    ann.come_back()
    assert [bool(phone.menu) for phone in (ann, bob, cat)] == [False, True, False]
    bob.make_host("Cat")
    assert [bool(phone.menu) for phone in (ann, bob, cat)] == [False, False, True]


def test_a_long_list_of_long_names_fits_the_panel(box):
    phones = party(box, *(letter * 12 for letter in "ЩЖЮШWMФЫ"))
    box.start(2, 8)
    for phone in phones:
        phone.leave()
    box.wait_for("Waiting for 8 players")
    press(box, "right")
