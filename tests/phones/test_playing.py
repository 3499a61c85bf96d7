"""Whole games and single moments, on virtual phones."""

import re
import time
from dataclasses import replace
from random import Random

import pytest

from helpers.party import (
    Wits,
    events,
    hand,
    heard,
    hold,
    labels,
    letters,
    on_the_box,
    play_a_little,
    room_of,
    said,
)
from trololo.controls import Key
from trololo.units import MS
from trololo.views.blocks import lay_out
from trololo.views.pictures import Picture
from trololo_sim.phones import Phone

SHORT = "[rules]\nshort = true\n"
BOXS_BUTTONS = re.compile(
    r"\\u25(cf|c9|c0|b6)|centre button|[Pp]ress your|[Hh]old your|button lights"
)
"""Words for what no phone has. In JSON, the first four are ● ◉ ◀ ▶."""


@pytest.mark.parametrize("way", ["deals", "paper"])
@pytest.mark.parametrize("mode", range(1, 8))
def test_every_mode_plays_to_its_result_and_nobody_looks_away(tmp_path, mode, way):
    room, phones, _ = room_of(tmp_path, 3, settings=SHORT)
    pictures, rng = set(), Random(mode)
    room.box.viewers.append(lambda showing, _: pictures.add(showing.picture))
    room.start(mode, 3, way)
    wits = Wits(room.front, room.stage, rng) if (mode, way) == (7, "deals") else None
    for _ in range(3000):
        if events(room, "result"):
            break
        if wits and (asked := next((phone for phone in phones if phone.taps), None)):
            asked.tap(wits.tap(asked))
        else:
            play_a_little(room, phones, rng)
        if way == "deals" and mode in (1, 3, 5, 6) and (game := room.stage.game) and not game.told:
            for phone in phones:
                if not phone.taps:
                    assert hand(phone) == game.view_of(phone.seat).hand
    assert events(room, "result")
    assert not events(room, "void")
    assert not [one for phone in phones for one in phone.bytes if BOXS_BUTTONS.search(one)]
    assert not [picture for picture in pictures if picture.secret or "look_away" in repr(picture)]


def test_every_picture_of_a_game_has_a_layout(tmp_path):
    """But for those that only the panel's cursor has, and the self-test's."""
    room_of(tmp_path, 0)
    ours = {kind for kind in Picture.__subclasses__() if kind.__module__.startswith("trololo.")}
    assert {kind.__name__ for kind in ours - lay_out.registry.keys()} == {
        "Choice",
        "Entering",
        "Menu",
        "Pattern",
        "Recall",
    }


def test_phones_a_button_and_a_bot_set_one_table_from_a_phone(tmp_path):
    room, (ann, _), screen = room_of(tmp_path, 2)
    for label in ("Play", "Pepe, No Lie!", "Box deals"):
        ann.tap(label)
    assert labels(ann) == ["All here", "I'm out", "Play without Bob", "Back"]
    hold(room, 5, 0.08)
    for label in ("All here", "1 bot", "Beginners", "Bob"):
        ann.tap(label)
    (start,) = room.wait(2) or events(room, "start")
    assert (start["seats"], start["bots"]) == ((1, 2, 3, 5), (3,))
    names = [seat["name"] for seat in screen.screen["seats"]]
    assert names == ["Ann", "Bob", "Bot\xa03", "Player\xa05"]
    assert 'Ann chose "Play".' in [told["text"] for told in heard(screen, "told")]


def test_who_is_in_or_out_is_told_by_the_list_alone(tmp_path):
    _, (ann, bob), screen = room_of(tmp_path, 2)
    for label in ("Play", "Memoria", "Box deals"):
        ann.tap(label)
    bob.tap("I'm out")
    bob.tap("I'm in")
    assert heard(screen, "told")[-1]["text"] == 'Ann chose "Box deals".'


def test_people_who_join_in_the_same_moment_all_play(tmp_path):
    room, phones, _ = room_of(tmp_path, 5)
    for label in ("Play", "Who Beats Whom?", "Box deals"):  # which has no room for all five
        phones[0].tap(label)
    for phone in phones[1:] + phones[1:]:
        tap = dict(phone.taps)["I'm in"]
        phone.say(type="answer", question=phone.screen["asked"]["id"], tap=tap)
    room.wait(0.1)
    assert room.stage.panel.picture.people == (2, 3, 4, 5)


def test_a_bluff_takes_a_tap_for_its_name_one_for_each_card_and_one_more(tmp_path):
    room, (ann, *_), screen = room_of(tmp_path, 3)
    room.chance.stack("TZZDZZPZZ")
    room.start(6, 3)
    for label in ("U", "T", "D"):
        ann.tap(label)
    assert said(ann) == "You will say Uzbagoysya."
    ann.tap("P")
    ann.tap("T")  # the first of them is the one that was picked, so this puts it back
    ann.tap("Bluff with 2 cards")
    assert room.stage.game.session.moves[-1].text == "claim U DP"
    room.wait(4)
    assert said(screen) == "Bob is choosing. They say that it is all Uzbagoysya."
    assert screen.screen["recap"] == "Ann laid 2 cards as Uzbagoysya."


def test_a_foul_an_undo_and_the_rules_are_any_phones_and_the_table_is_told(tmp_path):
    room, (ann, bob, _), screen = room_of(tmp_path, 3)
    room.start(2, 3)
    room.wait(9, lambda: events(room, "card"))
    on_the_panel = []
    for phone, taps in ((ann, ("Foul", "Cat")), (bob, ("Undo",))):
        phone.say(type="menu")
        room.wait(0.1)
        for label in taps:
            phone.tap(label)
        on_the_panel.append(room.box.display.showing.frame.text[-1])
    ann.say(type="rules", open=True)
    room.wait(2.2)
    assert on_the_panel == ["Ann: Whose foul? Cat", "Bob: Undo"]
    assert "Ann:" not in "".join(room.box.display.showing.frame.text)
    assert [(one["takers"], one["why"]) for one in events(room, "verdict")] == [((3,), "foul")]
    assert events(room, "undo")
    told = [one["text"] for one in heard(screen, "told")]
    assert told == [
        *("Ann opened the game menu.", 'Ann chose "Foul".', 'Ann chose "Cat".'),
        *("Bob opened the game menu.", 'Bob chose "Undo".', "Ann is reading the rules."),
    ]
    assert len(heard(ann, "rules")[0]["pages"]) == len(room.stage.game.mode.pages)


def test_what_is_the_boxs_alone_is_offered_to_no_phone_nor_is_what_follows_it(tmp_path):
    room, (ann, bob), _ = room_of(tmp_path, 2)
    assert labels(ann) == ["Play", "Game night", "Roll a die", "Scoreboard", "Settings"]
    number = ann.screen["asked"]["id"]
    on_the_box(room, "menu.switch_off")
    assert (said(ann), labels(ann)) == ("Switch the box off? Somebody is choosing on the box.", [])
    for question in (number, number + 1):
        ann.say(type="answer", question=question, tap=0)
    room.wait(2)
    assert said(ann).startswith("Switch the box off?")

    room.start(6, 3, bots=(3,))
    bob.say(type="menu")
    room.wait(0.1)
    keys = {offer.label.key for offer in room.stage.questions.open[0].question.offers}
    assert "game.answer_for" in keys
    assert not {"Answer for", "My cards"} & set(labels(bob))


def slapped_on_paper(tmp_path):
    room, (ann, bob, _), screen = room_of(tmp_path, 3, settings="own_pace = true")
    room.start(2, 3, "paper")
    while "Next" in labels(ann):
        ann.tap("Next")
    room.wait(9, lambda: room.stage.race)
    ann.slap(0.1)
    return room, ann, bob, screen


def test_with_paper_cards_the_slap_button_stays_after_the_first_slap(tmp_path):
    room, ann, bob, screen = slapped_on_paper(tmp_path)
    room.wait(0.5)
    assert (room.stage.race, bob.screen["own"]["pad"]) == (None, True)
    assert heard(screen, "sound")
    assert not heard(ann, "sound")


def test_only_the_box_starts_a_new_evening_and_that_has_a_new_code(tmp_path):
    room, phones, _ = room_of(tmp_path, 3)
    room.start(3, 3, "paper")
    while "Scoreboard" not in labels(phones[0]):
        play_a_little(room, phones, Random(1))
    phones[0].tap("Scoreboard")
    phones[0].tap("Next")
    assert labels(phones[0]) == ["Back"]
    code = room.front.code
    on_the_box(room, "scores.new")
    hold(room, 1, 0.08)
    assert (room.stage.roster.games, room.front.code == code) == (0, False)


def test_a_late_doubled_or_borrowed_answer_moves_nothing(tmp_path):
    room, (ann, bob), screen = room_of(tmp_path, 2)
    room.start(1, 2)
    number = ann.screen["asked"]["id"]
    for phone in (ann, ann, screen, Phone(room)):
        phone.say(type="answer", question=number, tap=0, seat=bob.seat)
    bob.say(type="answer", question=bob.screen["asked"]["id"], tap=99)
    room.wait(1)
    assert [move.by for move in room.stage.game.session.moves] == ["chance", 1]


def test_a_newcomer_takes_no_seat_and_no_name_in_the_game(tmp_path):
    room, _, _ = room_of(tmp_path, 2)
    room.start(6, 4, bots=(4,))
    (twin,) = room.join("ann")
    assert twin.screen == {"type": "refused", "text": "That name is at the table."}
    assert room.join("\u200b")[0].screen["type"] == "refused"
    (eve,) = room.join("Eve")
    assert (eve.seat, hand(eve), eve.taps) == (5, "", [])
    assert "watching" in eve.screen["hand"][0]["text"]


@pytest.mark.parametrize("name", ["Bot 1", "бот 8", "PLAYER 2", "Игрок 5"])
def test_nobody_takes_a_name_that_the_box_gives_to_seats(tmp_path, name):
    room, _, _ = room_of(tmp_path, 1)
    refused, seated = room.join(name, f"{name}0")
    assert refused.screen == {"type": "refused", "text": f"Somebody else is called {name}."}
    assert seated.seat


def test_no_bot_takes_the_seat_of_a_phone_that_sits_a_game_out(tmp_path):
    room, (ann, _), _ = room_of(tmp_path, 2)
    for label in ("Play", "Here, Doge!", "Box deals", "I'm out", "All here", "1 bot", "Beginners"):
        ann.tap(label)
    ann.tap("Bob")
    room.wait(2)
    assert (room.stage.game.setup.seats, room.stage.game.setup.bots) == ((2, 3), (3,))


def test_a_watcher_whose_seat_a_bot_has_is_named_for_what_they_do(tmp_path):
    room, (ann, *_), screen = room_of(tmp_path, 8)
    room.start(1, 3, bots=(1,))
    ann.say(type="menu")
    room.wait(0.1)
    assert heard(screen, "told")[-1]["text"] == "Ann opened the game menu."
    assert [seat["bot"] for seat in ann.screen["seats"]] == [True, False, False]


@pytest.mark.parametrize("by_way_of", [(), ("Main menu",)])
def test_a_rematch_takes_in_the_phone_that_watched(tmp_path, by_way_of):
    room, phones, _ = room_of(tmp_path, 3)
    room.start(3, 3, "paper")
    room.join("Late")
    while "Rematch" not in labels(phones[0]):
        play_a_little(room, phones, Random(1))
    for label in (*by_way_of, "Rematch", "All here", "Late"):
        phones[0].tap(label)
    room.wait(2)
    assert room.stage.game.people == (1, 2, 3, 4)


def test_the_box_shows_the_code_in_a_game_which_then_goes_on(tmp_path):
    room, (ann, _), screen = room_of(tmp_path, 2)
    room.start(1, 2)
    room.wait(1)
    before = labels(ann)
    hold(room, Key.CENTRE)
    on_the_box(room, "phones.show_code")
    assert room.stage.panel.picture == room.stage.party.invite
    assert "code" in [block["kind"] for block in screen.screen["main"]]
    hold(room, Key.CENTRE, 0.08)
    assert labels(ann) == before != []


def test_the_table_is_told_who_overturned_a_verdict(tmp_path):
    room, _, bob, screen = slapped_on_paper(tmp_path)
    room.wait(9, lambda: "Overturn" in labels(bob))
    bob.tap("Overturn")
    assert heard(screen, "told")[-1]["text"] == 'Bob chose "Overturn".'


def test_a_name_of_emoji_alone_is_refused_and_claims_no_unnamed_seat(tmp_path):
    room, _, _ = room_of(tmp_path, 1)
    room.start(1, 2)
    assert room.join("🐸🐸")[0].screen["text"] == "Use Latin or Cyrillic letters."


def test_all_see_the_cards_of_the_one_who_takes_a_lesson(tmp_path):
    room, (ann, bob), screen = room_of(tmp_path, 2)
    for label in ("Play", "Pepe, No Lie!", "Learn"):
        ann.tap(label)
    room.wait(30, lambda: "I'm in" in labels(ann))
    ann.tap("I'm in")
    room.wait(60, lambda: "T" in labels(ann))
    room.wait(0.1)
    for one in (bob, screen):
        assert hand(ann) in letters(one.screen["main"]) != ""
    assert room.stage.panel.picture.cards == hand(ann)


def test_the_box_pairs_a_phone_with_a_held_button_removes_it_and_changes_the_code(tmp_path):
    room, (ann,), screen = room_of(tmp_path, 1)
    on_the_box(room, "phones.title", "phones.pair", "common.name")
    hold(room, 4, 0.08)
    assert ann.seat == 1
    hold(room, 6)
    assert [(seat["seat"], seat["name"]) for seat in ann.screen["seats"]] == [(6, "Ann")]
    room.wait(2)

    code = room.front.code
    on_the_box(room, "phones.title", "phones.new_code")
    assert room.stage.panel.picture.code == room.front.code != code
    assert (screen.screen, ann.seat) == ({"type": "removed"}, 6)
    hold(room, Key.CENTRE, 0.08)
    on_the_box(room, "phones.title", "phones.remove", "common.name")
    assert ann.screen == {"type": "removed"}


@pytest.mark.parametrize("switched_off", [True, False])
def test_the_code_lasts_until_nobody_has_used_it_for_six_hours(tmp_path, monkeypatch, switched_off):
    room, (ann,), screen = room_of(tmp_path, 1)
    code, evening = room.front.code, time.time()

    def code_at(hours):
        monkeypatch.setattr(time, "time", lambda: evening + hours * 3600)
        room.switch_on() if switched_off and hours > 7 else room.wait(1801)
        return room.front.code

    assert code_at(7) == code
    for one in (ann, screen):
        one.hang_up()
    assert code_at(12) == code
    assert code_at(14) != code
    ann.connect()
    room.wait(0.1)
    assert ann.seat == 1


def test_switching_off_ends_the_evenings_code(tmp_path):
    room, _, _ = room_of(tmp_path, 0)
    code = room.front.code
    on_the_box(room, "menu.switch_off", "menu.switch_off")
    room.switch_on()
    assert room.front.code != code


def test_nothing_listens_until_phones_are_turned_on_in_the_menu(tmp_path):
    room, _, _ = room_of(tmp_path, 0)
    room.stage.party.forced = False
    room.wait(5)
    assert room.stage.party.invite is None
    on_the_box(room, "phones.title", "phones.turn_on")
    assert room.stage.panel.picture == room.stage.party.invite
    assert not room.box.display.showing.frame.clipped
    assert "phones = true" in (tmp_path / "settings.toml").read_text()

    room.stage.party.invite = replace(room.stage.party.invite, host="192.168.100.100:8080")
    hold(room, Key.CENTRE, 0.08)
    on_the_box(room, "phones.title", "phones.tv")
    frame = room.box.display.showing.frame
    assert f"192.168.100.100:8080\n/tv/{room.front.code}" in "".join(frame.text)
    assert not frame.clipped


def test_memoria_shows_a_row_once_even_after_a_reload(tmp_path):
    room, (ann, _), _ = room_of(tmp_path, 2)
    room.start(7, 2)
    assert len(letters(ann.screen["asked"]["main"])) == room.stage.game.public.sizes[0]
    ann.tap("Done")
    ann.hang_up()
    ann.bytes.clear()
    ann.connect()
    room.wait(1)
    assert ann.seat == 1
    shown = [one["main"] + (one["asked"] or {}).get("main", []) for one in heard(ann, "screen")]
    assert {letters(blocks).strip("?") for blocks in shown} == {""}


def test_the_big_screen_has_every_row_of_memoria_and_a_row_grows_only_once_that_is_told(tmp_path):
    room, phones, screen = room_of(tmp_path, 3)

    def rows():
        return {seat["name"]: "?" * seat["cards"] for seat in screen.screen["seats"]}

    room.start(7, 3)
    for phone in phones:
        room.wait(5)
        phone.tap("Done")
    room.wait(10)
    assert rows() == {"Ann": "????", "Bob": "????", "Cat": "????"}
    assert said(screen) == "It is Ann's turn."
    phones[0].tap("Reveal the row")
    phones[0].tap("Yes")
    assert room.stage.game.public.sizes == (5, 4, 4)
    assert rows()["Ann"] == "????"
    room.wait(10)
    phones[0].tap("Done")
    room.wait(5)
    assert rows() == {"Ann": "?????", "Bob": "????", "Cat": "????"}


def test_mode_4_looks_the_same_whatever_its_piles_hide(tmp_path):
    room, phones, screen = room_of(tmp_path, 2, settings=SHORT)
    room.start(4, 2)
    rng, sights, sizes = Random(4), {}, {}
    while not events(room, "result"):
        if (
            (one := phones[0]).taps
            and "That's all" in labels(one)
            and len(letters(one.screen["asked"]["main"])) == 5
        ):
            view = room.stage.game.public
            sights.setdefault(view.token, set()).add(
                str((one.screen["asked"]["main"], screen.screen["main"]))
            )
            sizes.setdefault(view.token, set()).add(view.sizes)
        play_a_little(room, phones, rng)
    assert max(map(len, sizes.values())) > 1
    assert max(map(len, sights.values())) == 1


@pytest.mark.parametrize("mode", range(1, 8))
def test_a_lesson_plays_on_a_phone(tmp_path, mode):
    room, phones, _ = room_of(tmp_path, 1)
    (ann,) = phones
    ann.tap("Play")
    ann.tap(mode - 1)
    ann.tap("Learn")
    room.wait(30, lambda: "I'm in" in labels(ann))
    ann.tap("I'm in")
    room.wait(5, lambda: room.stage.game)
    rng, ends = Random(mode), room.clock.now() + 600_000 * MS
    while room.stage.game and room.clock.now() < ends:
        play_a_little(room, phones, rng)
    assert not room.stage.game


def test_only_a_later_page_has_a_previous_one(box):
    ann = box.phone("Ann")
    box.phone("Bob")
    for label in ("Play", "Here, Doge!", "Paper cards", "All here", "Ann"):
        ann.choose(label)
    box.wait(2)
    assert ann.menu == ["Back", "Next"]
    ann.choose("Next")
    assert ann.menu == ["Previous", "Next"]
