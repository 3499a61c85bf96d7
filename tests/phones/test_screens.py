"""What phones and the big screen show, moment by moment."""

import json
import re
from collections import Counter
from itertools import groupby, pairwise
from random import Random

import pytest

from helpers.party import letters, play_a_little, room_of
from helpers.people import BLUFF, party, power_cut, wait_until
from helpers.table import dealing, heard, peek
from trololo.rules import new_game
from trololo.units import SECOND


def for_how_long(box, phone, words):
    wait_until(box, lambda: words in phone.text)
    since = box.now
    wait_until(box, lambda: words not in phone.text)
    return box.now - since


def cards(screen):
    page = screen._page.screen
    main = (page.get("asked") or {}).get("main") or page["main"]
    return [card for block in main for card in block.get("cards", ())]


def test_a_drawn_doge_can_be_read_and_stays_through_the_bots_turns(box):
    (ann,) = party(box, "Ann")
    box.restart(rules={"short": True})
    ann.come_back()
    box.start(3, 3, bots=[2, 3], deck=dealing("TTTTZZ", "D" + "PPPPU", "ZZUUU"))
    box._chance.choice = lambda cards: "D" if "D" in cards else cards[0]
    ann.choose("Draw")
    assert for_how_long(box, ann, "You drew Doge") > 2
    box.wait(1.5)
    assert ann.hand == box.view(1).hand == "TTTTZZD"


def test_whoever_is_drawn_from_is_told_which_card_and_the_counts_agree(box):
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    box.start(3, 3)
    before = Counter(bob.hand)
    ann.choose("Draw")
    (card,) = before - Counter(bob.hand)
    assert f"Ann took your {box._words(f'common.card.{card}')}" in bob.text
    assert ("took" in cat.text, f"Bob {len(bob.hand)}" in cat.text) == (False, True)


def memoria(box, die):
    phones = party(box, "Ann", "Boris")
    box.load_die(die)
    box.start(7, 2, deck=dealing("TZD", "PPU") + "DP")
    for phone in phones:
        phone.choose("Done")
    wait_until(box, lambda: phones[0].menu)
    return phones


def test_a_trade_lights_nothing_until_it_is_made_and_is_then_told_in_words(box):
    ann, boris = memoria(box, 6)
    assert "Your goal is a whole row of Doge" in ann.text
    ann.choose("Roll the die")
    for place in ("1", "2"):
        wait_until(box, lambda: ann.menu)
        box.press("right")
        assert not [card for screen in (boris, box.tv) for card in cards(screen) if card["marked"]]
        ann.choose(place)
    ann.choose("Done")
    assert "Ann took your card 2" in boris.text
    assert "Ann traded card 1 for Boris's card 2" in box.tv.text


def test_picking_a_runner_lights_nothing_on_other_screens(box):
    _, bob = party(box, "Ann", "Bob")
    box.start(5, 2)
    box.press("right")
    assert [card["marked"] for card in cards(bob)] == [False] * 5


def test_the_wrong_cards_of_a_failed_reveal_look_wrong(box):
    ann, boris = memoria(box, 2)
    ann.choose("Reveal the row")
    ann.choose("Yes")
    assert [(one["wrong"], one["marked"]) for one in cards(boris)] == [(True, False)] * 2 + [
        (False, False)
    ]


def test_after_a_swap_a_phone_waits_and_the_panel_counts_down(box):
    ann, _ = memoria(box, 2)
    ann.choose("Roll the die")
    wait_until(box, lambda: ann.menu)
    ann.choose("1")
    box.wait(10)
    assert "Reveal the row" in ann.menu
    box.restart(phones=False)
    box.sit("Ann", 1)
    box.sit("Boris", 2)
    box.choose("Continue")
    for left in (3, 2, 1):
        box.wait_for(f"◎ reveal  {left}…", within=1.1)


def test_a_row_is_shown_once_even_if_the_power_goes_before_the_first_roll(box):
    ann, boris = party(box, "Ann", "Boris")
    box.start(7, 2)
    ann.choose("Done")
    power_cut(box, ann, boris)
    ann.choose("Continue")
    assert ("Learn your row" in ann.text, "Learn your row" in boris.text) == (False, True)


@pytest.mark.parametrize("how", ["reads", "is away"])
def test_a_card_that_is_shown_once_waits_for_everybody(box, how):
    ann, bob = party(box, "Ann", "Bob")
    box.start(4, 2)
    assert "The deck has 45 cards." in bob.text
    bob.read_rules() if how == "reads" else bob.leave()
    ann.choose("Roll the die")
    box.wait(20)
    assert "Waiting for Bob" in ann.text
    bob.read_rules(False) if how == "reads" else bob.come_back()
    assert for_how_long(box, bob, "Remember this card!") > 1.5


def test_the_deciding_phone_says_who_claimed_what(box):
    ann, bob, _ = party(box, "Ann", "Bob", "Cat")
    box.start(BLUFF, 3, deck=dealing("TT", "T", ""))
    for label in ("Trololo", "Trololo", "Trololo", "Lay 2 true cards"):
        ann.choose(label)
    wait_until(box, lambda: bob.menu)
    assert "Ann laid 2 cards as Trololo. Do you believe it?" in bob.text
    assert ("I doubt it!" in bob.menu, "Truth" in bob.text) == (True, False)


def test_trololo_waits_for_a_reader_whoever_closes_the_menu(box):
    ann, bob = party(box, "Ann", "Bob")
    box.start(2, 2)
    assert "Ann 25" in box.tv.text  # in the countdown
    box.wait_for_card()
    bob.read_rules()
    ann.choose("Game menu")
    ann.choose("Back")
    box.wait(20)
    assert (len(heard(box, "card")), "Waiting for Bob" in ann.text) == (1, True)
    bob.read_rules(False)
    box.wait_for_card(within=3)


def test_a_verdict_with_no_count_takes_the_pile_and_a_winner_has_no_slap_button(box):
    box.restart(own_pace=True)
    ann, bob, cat = party(box, "Ann", "Bob", "Cat")
    box.start(2, 3, "paper")
    wait_until(box, lambda: "I am out" in cat.menu)
    cat.choose("I am out")
    box.wait(1.5)
    for label in ("Next", "Play on"):
        ann.choose(label)
    wait_until(box, lambda: "I am out" in ann.menu)
    assert [phone._page.screen["own"]["pad"] for phone in (ann, bob, cat)] == [True, True, False]
    ann.slap(0.3)
    bob.slap(0.4)
    assert "takes the pile" in cat.text


def test_a_long_hold_in_paper_memoria_is_not_a_stuck_button(box):
    box.start(7, 2, "paper")
    box.press(1, hold=5)
    assert ("Show your row" in box.text, heard(box, "stuck")) == (True, [])


def test_the_host_shows_a_latecomer_the_code_on_every_screen(box):
    ann, _ = party(box, "Ann", "Bob")
    box.start(1, 2)
    ann.choose("Game menu")
    ann.choose("Show the code")
    code = f"/j/{box._box.stage.roster.code}"
    assert (code in ann.text, code in box.tv.text) == (True, True)


def test_phones_say_look_away_for_as_long_as_a_hand_is_on_the_panel(box):
    (ann,) = party(box, "Ann")
    box.start(5, 3, first=2)
    for seat in (2, 3, 1):
        wait_until(box, lambda seat=seat: box.question(seat))
        box.answer(seat, box.question(seat).offers[0].value)
    wait_until(box, lambda: "Player 2" in box.text and box.question(2))
    shown = json.loads(next(one for one in ann._page.bytes[::-1] if '"course"' in one))
    (course,) = (one for one in shown["main"] if one["kind"] == "course")
    colours = {seat["seat"]: seat["look"] for seat in shown["seats"]}
    assert [one["look"] for one in course["runners"]] == [*map(colours.get, (2, 3, 1, 0, 0))]
    peek(box, 2)
    assert ("card 1" in box.text, "Others, look away!" in ann.text) == (True, True)


def test_hiding_the_word_is_for_paper_cards_only(box):
    box.restart(hide_word=True)
    box.plug_speaker()
    box.start(2, 2)
    box.wait_for_card()
    assert ("TROLOLO" in box.text, box.spoken[-1][1]) == (True, "Trololo")


def open_lesson(box, host, game, *learners):
    for label in ("Play", game, "Learn"):
        host.choose(label)
    for phone in learners:
        wait_until(box, lambda phone=phone: "I'm in" in phone.menu)
        phone.choose("I'm in")


def test_doges_lesson_has_no_counts_before_the_deal_and_says_that_dealt_pairs_stay(box):
    (ann,) = party(box, "Ann")
    open_lesson(box, ann, "Here, Doge!", ann)
    assert ("except Doge" in ann.text, "Ann 0" in ann.text) == (True, False)
    wait_until(box, lambda: ann.menu)
    ann.choose("Done")
    wait_until(box, lambda: "Pairs that you are dealt stay" in ann.text)
    assert "Ann 21" in ann.text


def test_trololos_lesson_explains_gestures_first_and_tells_every_learner_to_slap(box):
    ann, bob = party(box, "Ann", "Bob")
    open_lesson(box, ann, "Trololo", ann, bob)
    for words in ("Shout, then slap!", "Sigh first."):
        wait_until(box, lambda words=words: words in ann.text and words in bob.text)
    assert not heard(box, "card")
    while (card := box.wait_for_card()).card != card.word:
        pass
    ann.slap(0.3)
    wait_until(box, lambda: "A match? Slap!" in bob.text, within=5)
    assert box.verdict is None


MUST_BE_READ = re.compile("You drew|took your|Remember|Learn your row")
COUNTS = {1: "won", 2: "counts", 3: "counts", 4: "taken", 6: "counts"}


@pytest.mark.parametrize("mode", range(1, 8))
def test_hands_and_counts_are_the_rules_own_and_what_must_be_read_stays_up(tmp_path, mode):
    """While a move is told, a screen may show the position before it, but then in every part."""
    room, phones, _ = room_of(tmp_path, 3, mode, "[rules]\nshort = true\n")
    room.start(mode, 3)
    scene, rng, seen = room.stage.game, Random(mode), {phone: [] for phone in phones}

    def check():
        game, positions = new_game(mode, 3, options=scene.setup.options), []
        for move in scene.session.moves:
            game.apply(*move)
            positions = [*positions[-1:], [game.view(seat) for seat in (1, 2, 3)]]
        return positions if scene.told else positions[-1:]

    def watch(phone, deliver):
        def noting(text):
            screen = json.loads(text)
            if screen["type"] == "screen" and room.stage.game is scene and scene.session.moves:
                main = (screen["asked"] or {}).get("main") or screen["main"]
                own = [one for one in main + screen["hand"] if one.get("shape") == "hand"]
                shown = letters(own[:1]), [seat["count"] for seat in screen["seats"]]
                views = (views[phone.seat - 1] for views in check())
                counts = COUNTS.get(mode, "")
                assert shown in [
                    (getattr(v, "hand", ""), [*getattr(v, counts, [None] * 3)]) for v in views
                ]
                seen[phone].append((room.clock.now(), MUST_BE_READ.findall(json.dumps(main))))
            deliver(text)

        return noting

    for phone in phones:
        phone.deliver = watch(phone, phone.deliver)
    while len(scene.session.moves) < 45 and not scene.over:
        room.wait(max((one.screen["asked"] or {}).get("wait", 0) for one in phones) / 1000)
        play_a_little(room, phones, rng)
    spells = [
        (words, next(run)[0])
        for log in seen.values()
        for words, run in groupby(log, lambda one: one[1])
    ]
    lasted = [end - start for (words, start), (_, end) in pairwise(spells) if words and end > start]
    assert min(lasted, default=SECOND) >= SECOND
    assert (all(len(log) > 15 for log in seen.values()), bool(lasted)) == (True, mode in (3, 4, 7))
