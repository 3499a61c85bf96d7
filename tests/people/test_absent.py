"""A player who holds up the game, and the host who can do something about it."""

import pytest

from helpers.people import BLUFF, hands, party, play_to_a_shout, power_cut, wait_until
from helpers.table import game_menu, heard, press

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
    assert "Everybody is waiting for you!" in phones[slow].text
    assert (f"Waiting for {name}" in phones[slow].text, BOT in phones[slow].menu) == (False, False)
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
    ann.choose("Don't wait")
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
    assert (box.verdict.takers, 'Bob chose "Ann".' in eve.text) == ({1}, True)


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


def sit_three(box):
    for seat, name in enumerate(("Ann", "Bob", "Chris"), 1):
        box.sit(name, seat)


def go_on_without(box, name, label=BOT):
    game_menu(box, label, name)


def test_a_free_button_does_nothing_for_somebody_who_only_borrows_its_number(box):
    ann, bob, _ = party(box, "Ann", "Bob", "Cat")
    box.start(BLUFF, 3, first=2)
    bob.leave()
    box.wait(6)
    box.hold(2, seconds=3)
    assert (box._box.stage.panel.visible.secret, BOT in ann.menu) == (None, True)
    box.release(2)
    ann.choose(BOT)
    box.press(2)
    assert box._box.stage.game.absent == {2}

    bob.come_back()
    box.start(2, 3, deck="Z")
    box.wait_for_card()
    box.slap({2: 0.3})
    assert box.verdict is None


@pytest.mark.parametrize("way", ["deals", "paper"])
@pytest.mark.parametrize("then", ["Continue", "Rematch"])
def test_a_power_cut_does_not_bring_back_somebody_who_went_home(box, way, then):
    sit_three(box)
    box.start(2, 3, way)
    box.wait_for_card()
    go_on_without(box, "Chris", BOT if way == "deals" else "Go on without")
    box.wait_for_card()
    box.restart()
    box.choose(then)
    if then == "Rematch":
        box.choose(box.menu[0])
        assert ("Who is playing?" in box.text, box.lamps) == (True, {1, 2})
    else:
        assert box._box.stage.game.absent == {3}


def play_doge(box, seats, done):
    while not done():
        for seat in seats:
            if question := box.question(seat):
                box.answer(seat, question.offers[0].value)
        box.wait(0.5)


@pytest.mark.parametrize("played_it", [True, False], ids=["leaves after", "wakes after"])
def test_a_win_in_doge_goes_by_who_was_playing_as_the_cards_ran_out(box, played_it):
    *_, chris = party(box, "Ann", "Bob", "Chris")
    box.start(3, 3)
    if not played_it:
        chris.leave()
        go_on_without(box, "Chris")
    play_doge(box, (1, 2, 3), lambda: not box.view(3).hand)
    assert not heard(box, "result")
    chris.go_home() if played_it else chris.come_back()
    play_doge(box, (1, 2), lambda: heard(box, "result"))
    assert 3 in heard(box, "result")[-1]["winners"]
    assert box.wins["Chris"] == played_it


def test_a_race_that_nobody_presses_in_names_the_racers(box):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    play_to_a_shout(box)
    racers = box.lamps
    box.wait(31)
    assert all("Waiting for" in text for text in everywhere(box))
    for seat, phone in enumerate((ann, bob, cat), 1):
        assert ("waiting for you" if seat in racers else "Waiting for") in phone.text
    for phone in (ann, bob, cat):
        phone.leave()
    box.wait(1)
    box.choose(BOT)
    wait_until(box, lambda: box.verdict and box.verdict.why == "shouted")
    assert box.verdict.takers < racers


@pytest.mark.parametrize("mode", [4, 5, 7])
def test_paper_turns_skip_whoever_has_gone_until_they_are_back(box, mode):
    def turns(count):
        called = []
        for _ in range(count):
            box.wait(4)
            called += box.lamps
            box.press("centre")
        return set(called)

    sit_three(box)
    box.start(mode, 3, "paper", first=3)
    go_on_without(box, "Chris", "Go on without")
    assert turns(4) == {1, 2}
    box.restart()
    box.choose("Continue")
    assert turns(4) == {1, 2}
    box.press(3)
    if mode == 5:  # there, a seat's button marks a winner, and a second press takes that back
        box.wait(1)
        box.press(3)
    assert turns(5) == {1, 2, 3}


def test_a_paper_race_still_opens_the_path_when_the_first_player_has_gone(box):
    box.start(5, 3, "paper", first=1)
    go_on_without(box, "Player 1", "Go on without")
    press(box, "centre", "centre", "centre", "centre", then=1)
    game = box._box.stage.game.game
    assert (game.rounds, game.path_card, box.lamps) == (2, 2, {2})


def test_whoever_has_gone_does_not_win_paper_memopsychedel_by_taking_nothing(box):
    box.restart(rules={"short": True})
    sit_three(box)
    box.start(4, 3, "paper", first=1)
    go_on_without(box, "Chris", "Go on without")
    while not heard(box, "result"):
        press(box, "centre", then=3)
    assert heard(box, "result")[-1]["winners"] == [1, 2]


def test_the_table_is_asked_once_about_somebody_who_has_stopped_slapping(box):
    def miss(matches):
        while matches:
            if (card := box.wait_for_card()).card == card.word:
                box.slap({1: 0.3, 2: 0.35})
                matches -= 1

    sit_three(box)
    box.start(2, 3)
    miss(3)
    box.wait_for("Waiting for Chris")
    box.choose(BOT)
    assert box._box.stage.game.absent == {3}
    box.press(3)
    miss(1)
    box.wait(9)
    assert "Waiting" not in box.text


def test_a_player_who_opens_the_rules_has_time_to_read_them(box):
    ann, bob = party(box, "Ann", "Bob")
    box.start(2, 2)
    box.wait_for_card()
    bob.read_rules()
    box.wait(20)
    assert ("Waiting for Bob" in box.text, box.menu, ann.menu) == (True, [], [])
    box.wait(15)
    assert BOT in ann.menu


def test_somebody_whose_phone_has_died_plays_on_with_a_free_button(box):
    _, bob, _ = party(box, "Ann", "Bob", "Cat")
    box.start(BLUFF, 3, first=2)
    cards = bob.hand
    bob.leave()
    box.wait(6)
    box.choose("Use a button")
    press(box, 6)
    box.hold(6, seconds=2)
    assert (box._box.stage.panel.visible.secret, box.view(6).hand) == (6, cards)
