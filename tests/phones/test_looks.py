"""Avatars, the lobby, and what the pages make of a game night."""

import re

import pytest

from helpers.party import heard, labels, room_of, said
from trololo.fronts.phones.encoding import ART, SCENERY
from trololo.modes import catalogue
from trololo.people.avatars import AVATARS
from trololo.views.wording import entries
from trololo_sim.phones import Phone

MORE = ("Ida", "Jon", "Kim", "Leo")
FORMAL = re.compile(r"\b(вы|вас|вам|вами|ваш\w*|\w+(ите|йте|ьте|ете)(сь)?)\b", re.IGNORECASE)
NOUNS = {"карте", "плате", "свете", "защите", "счёте", "отчёте"}


def looks(screen):
    return {seat["name"]: seat["look"] for seat in screen.screen["seats"]}


def block(screen, shape):
    return next(one for one in screen.screen["main"] if one.get("shape") == shape)


def test_twelve_people_appear_in_the_lobby_each_with_a_drawing_and_a_colour(tmp_path):
    room, _, tv = room_of(tmp_path, 8)
    last = room.join(*MORE)[-1]
    assert sorted(looks(tv).values()) == sorted([one, one] for one in AVATARS)
    assert (len(AVATARS), last.screen["own"]["look"]) == (12, looks(tv)["Leo"])
    styles = (ART.parent / "fronts/phones/static/page.css").read_text("utf-8")
    colours = dict(re.findall(r'data-colour="(\w+)"] { --seat: (#\w+)', styles))
    assert len({colours[one] for one in AVATARS}) == len(AVATARS)
    assert {f"avatars/{one}" for one in AVATARS} < SCENERY


def test_a_picked_avatar_is_nobody_elses_and_lasts_through_a_game_and_a_restart(tmp_path):
    room, (ann,), tv = room_of(tmp_path, 1)
    bob = Phone(room)
    bob.say(type="avatar", avatar="owl")
    bob.say(type="name", name="Bob")
    room.wait(1)
    ann.say(type="avatar", avatar="owl")
    room.start(1, 3, bots=(3,))
    room.wait(5)
    assert [avatar for avatar, _ in looks(tv).values()] == ["fox", "owl", "bot"]
    assert len({colour for _, colour in looks(tv).values()}) == 3
    room.switch_on()
    bob.connect()
    room.wait(1)
    assert bob.screen["own"]["look"] == ["owl", "owl"]


def test_the_big_screen_has_a_lobby_and_a_picker_and_none_of_the_boxs_own_items(tmp_path):
    room, (ann, _), tv = room_of(tmp_path, 2)
    room.wait(0.1)
    assert said(tv) == "Come and play! Ann picks the game on their phone."
    ann.tap("Play")
    (picker,) = (one for one in tv.screen["main"] if one["kind"] == "posters")
    assert len({one["scenery"] for one in picker["posters"]} & SCENERY) == 7
    assert said(tv) == "Which game? Ann is choosing."
    assert not re.search("Switch off|Self-test", "".join(tv.bytes))


def test_watchers_are_told_who_picks_the_dealer_but_not_who_reads_the_steps(tmp_path):
    _, (ann, bob, _), tv = room_of(tmp_path, 3)
    for label in ("Play", "Pepe, No Lie!", "How to play"):
        ann.tap(label)
    assert said(tv) == "Pepe, No Lie!"
    for label in ("Got it", "Box deals", "All here", "No bots"):
        ann.tap(label)
    assert said(ann) == "The dealer goes first. Who is it?"
    assert said(bob) == said(tv) == f"{said(ann)} Ann is choosing."


def test_a_learner_keeps_the_coachs_line_and_a_watcher_is_told_whose_view_it_is(tmp_path):
    room, (ann, bob), tv = room_of(tmp_path, 2)
    for label in ("Play", 0, "Learn"):
        ann.tap(label)
    assert room.wait(20, lambda: "I'm in" in labels(ann))
    ann.tap("I'm in")
    assert room.wait(30, lambda: ann.taps)
    assert (said(ann), ann.screen["recap"]) == ("Pick a card.", "Pick any card.")
    assert said(bob) == said(tv) == "This is a lesson. Here is what Ann sees. Pick a card."
    assert (labels(bob), bob.screen["hand"]) == ([], [])


def test_the_code_that_is_shown_in_a_game_leads_back_to_the_game(tmp_path):
    room, (ann, _), _ = room_of(tmp_path, 2)
    room.start(4, 2)
    assert room.wait(20, lambda: "Roll the die" in labels(ann))
    ann.say(type="menu")
    room.wait(0.5)
    ann.tap("Show the code")
    assert labels(ann) == ["Play on"]


@pytest.mark.parametrize("mode", catalogue().values(), ids=lambda mode: mode.name)
def test_each_game_has_up_to_four_pictured_steps_and_its_own_ending(mode):
    assert 1 < len(mode.steps) <= 4
    assert all(mode.steps)
    assert mode.ending.scenery == f"endings/{mode.name}" in SCENERY


def test_no_russian_line_is_formal():
    catalogue()
    found = {key: one[0] for key, text in entries().items() for one in FORMAL.finditer(text)}
    assert {key: word for key, word in found.items() if word.lower() not in NOUNS} == {}
    assert FORMAL.search("Нажмите кнопку")


def test_a_childs_phone_gets_the_word_as_a_sound_and_nobody_elses_does(tmp_path):
    room, (ann, bob), _ = room_of(tmp_path, 2)
    bob.say(type="child", child=True)
    room.wait(0.1)
    room.start(2, 2)
    ann.say(type="child", child=True)  # too late for a head start in this game
    room.wait(9, lambda: any(news["event"] == "card" for news in room.news))
    before = len(heard(bob, "sound"))
    room.wait(0.1)
    assert [one.screen["own"]["child"] for one in (ann, bob)] == [False, True]
    assert (before > 0, heard(ann, "sound")) == (True, [])
    assert heard(bob, "sound")[-1]["line"]
    assert [one["face"] for one in bob.screen["main"] if one.get("size") == "shout"] == ["T"]


def test_a_backer_picks_by_avatar_and_the_big_screen_shows_who_is_ready(tmp_path):
    room, phones, tv = room_of(tmp_path, 8)
    phones += room.join(*MORE)
    before = looks(tv)
    for label in ("Game night", "All here", "Box deals", "15 minutes"):
        phones[0].tap(label)
    backer = next(one for one in phones if "will win" in labels(one)[0])
    player = next(one for one in phones if "I'm ready!" in labels(one))
    offer = backer.screen["asked"]["offers"][0]
    assert offer["who"] == [before[offer["label"].split()[0]]]
    backer.tap(offer["tap"])
    player.tap("I'm ready!")
    roll = {line["label"]: line for line in block(tv, "roll")["lines"]}
    assert {name: line["look"] for name, line in roll.items()} == before
    assert {name: line["who"] for name, line in roll.items() if line["marked"]} == {
        backer.screen["own"]["name"]: offer["who"],
        player.screen["own"]["name"]: [],
    }
