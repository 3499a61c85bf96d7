"""Run these where both Trololo Box and this mode are installed.

`deck` stacks the lucky cards, one for each player, and then each question, whose last card is the
missing one.
"""

import json

QUIZ, ASKED = 102, "Who's missing?"


def test_the_earlier_press_wins_by_its_timestamp(box):
    box.start(mode=QUIZ, players=3, deck=["TZD", "TZDPU"])
    look_at_the_lucky_cards(box, 1, 2, 3)
    box.wait_for(ASKED)
    box.slap({1: 0.8004, 3: 0.8002, 2: 0.9}, bounce=0.005)
    assert box.verdict.order[:2] == [{3}, {1}]
    assert box.question(1) is None
    assert box.lamps == {3}

    box.wait(1)
    box.press("left")  # the cursor goes round from the first card to the last
    box.wait(1)
    box.press("centre")
    box.wait_for("Right! One point.")
    assert box.counts == {1: 0, 2: 0, 3: 1}


def test_those_who_tie_race_again(box):
    box.start(mode=QUIZ, players=3)
    look_at_the_lucky_cards(box, 1, 2, 3)
    box.wait_for(ASKED)
    box.slap({1: 0.8, 2: 0.8})
    assert box.verdict.why == "tie"
    box.wait_for(ASKED)
    box.slap({3: 0.5, 2: 0.6, 1: 0.7})
    assert box.question(2).prompt == "Player 2, who is it?"


def test_two_phones_and_a_bot_play_before_the_big_screen(box):
    box.restart(quiz={"rounds": 3})
    ann, bob, tv = box.phone("Ann"), box.phone("Bob"), box.tv
    box.start(mode=QUIZ, players=3, bots=[3], level=3, deck=["UPT", "TZDPU", "UZDPT", "TZUPD"])
    assert (ann.hand, bob.hand) == ("U", "P")
    assert "Uzbagoysya" not in tv.text + bob.text

    box.wait_for(ASKED)
    assert "Trololo\nZhdun\nDoge\nPepe" in tv.text
    bob.slap(0.61)
    ann.slap(0.60)
    box.wait(0.8)  # for slower hands
    assert "Photo finish!" in tv.text
    box.wait_for("who is it?")
    assert ann.menu == ["Trololo", "Zhdun", "Doge", "Pepe", "Uzbagoysya"]
    assert bob.menu == []
    ann.choose("Uzbagoysya")
    assert "Two points" in tv.text

    box.wait_for(ASKED)
    ann.slap(0.7)
    bob.slap(0.5)
    box.wait_for("who is it?")
    bob.choose("Doge")
    assert "No, it was Trololo." in ann.text

    box.wait_for(ASKED)
    box.wait_for("Bot 3\nRight!")
    box.wait_for("Winner!\nAnn")
    assert box.counts == {1: 2, 2: 0, 3: 1}


def test_its_option_is_set_in_the_menu_and_stays_with_the_game(box):
    for label in ("Settings", "Rules", "Quiz questions", "3"):
        box.choose(label)
    box.start(mode=QUIZ, players=2, bots=[2])
    box.restart(quiz={"rounds": 10})
    box.choose("Continue")
    look_at_the_lucky_cards(box, 1)
    box.wait_for("Winner", within=120)
    box.wait(1)
    box.press("centre")

    (record,) = box.data.glob("records/*-mode102-deals.jsonl")
    header, *moves = record.read_text("utf-8").splitlines()
    assert json.loads(header)["options"] == {"quiz.rounds": 3}
    assert sum("buzz" in move for move in moves) == 3


def test_it_speaks_its_own_lines(box):
    box.plug_speaker()
    box.start(mode=QUIZ, players=2, deck=["TZ", "TZDPU"])
    look_at_the_lucky_cards(box, 1, 2)
    box.wait_for(ASKED)
    box.slap({2: 0.5})
    box.answer(2, "name D")
    said = [text for _, text in box.spoken]
    assert said[-2:] == ["Player two, who is it?", "No, it was Uzbagoysya."]


def look_at_the_lucky_cards(box, *seats):
    for seat in seats:
        box.answer(seat, box.question(seat).offers[0].value)
