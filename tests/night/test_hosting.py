"""A night on the box. Most of these use paper cards, whose games end at a press or two."""

import json

import pytest

from helpers.linked import Linked
from helpers.table import NO_ARROWS, game_menu, heard, power_cut, press
from trololo.controls import Key
from trololo.sdcard import backup
from trololo_sim.testing import SimulatedBox

DOGE, BLUFF, MEMORIA = "Here, Doge!", "Pepe, No Lie!", "Memoria"


def begin(box, *seats, way="Paper cards"):
    box.choose("Game night")
    press(box, *seats, "centre", then=0)
    if way:
        box.choose(way)
    box.choose("45 minutes")


def menu(box, *labels):
    box.press("centre")
    for label in labels:
        box.choose(label)


def swap_to(box, title):
    for _ in range(7):
        if title in box.text:
            return
        menu(box, "Another game")
    raise AssertionError(f"{title} was never offered")


def start(box, *seats):
    """These seats press. Returns the game that starts, once any pages on setting up are read."""
    started = len(heard(box, "start"))
    press(box, *seats, then=0)
    for _ in range(50):
        if heard(box, "start")[started:]:
            break
        box.wait(1)
    while "Setting up" in box.text:
        press(box, "centre")
    (game,) = heard(box, "start")[started:]
    return game


def end(box, seat):
    """This seat wins the bluffing game, or is left with the Doge."""
    press(box, seat, "centre", then=1.1)
    while "Points" not in box.text:
        press(box, "centre", then=1.1)


def play(box, title, seats, ends):
    swap_to(box, title)
    start(box, *seats)
    end(box, ends)
    box.wait_for("◎ ready")


def points(box):
    return {one["name"] or one["seat"]: one["points"] for one in heard(box, "night")[-1]["people"]}


def take_name(box, seat, name):
    """From the night's menu, which is open. It ends on the question of who is playing."""
    box.choose("Who is playing?")
    press(box, "right", seat)
    box.choose(name)
    box.wait(2)
    press(box, "centre")


def awards_at_the_end(box):
    menu(box, "End the night", "End the night")
    (ending,) = heard(box, "awards")
    names = {one["person"]: one["name"] or one["seat"] for one in ending["people"]}
    return {names[one["person"]]: one["award"] for one in ending["awards"]}


def test_the_first_game_is_five_presses_from_power_on(box):
    assert box.menu[:2] == ["Play", "Game night"]
    press(box, "right", "centre", 1, 2, 3, "centre", "centre", "centre")
    assert "Game 1" in box.text
    press(box, 1, 2)
    box.wait(10)
    assert (heard(box, "start"), box.lamps) == ([], {3})
    game = start(box, 3)
    assert (game["seats"], game["way"], game["bots"]) == ([1, 2, 3], "deals", [])


def test_it_is_five_presses_also_with_a_saved_game_which_is_warned_of(box):
    box.start(mode=2, players=2)
    box.wait_for_card()
    box.restart()
    assert box.menu[:3] == ["Continue", "Rematch", "Game night"]
    press(box, "right", "right", "centre", 1, 2)
    box.wait_for("With paper cards?", within=15)  # joining ends by itself
    press(box, "centre")
    assert "saved" in box.text
    box.press("centre")
    assert "Game 1" in box.text


def test_the_reminder_stays_until_somebody_presses_and_stray_presses_change_nothing(box):
    begin(box, 1, 2, 3)
    swap_to(box, BLUFF)
    press(box, "centre", "centre", "centre", "centre", then=0.3)
    box.wait(45)
    assert "You may lie and doubt!" in box.text.replace("\n", " ")
    box.press(2)
    assert ("Who is ready?" in box.text, box.lamps) == (True, {1, 3})


def test_quitting_a_game_offers_another_and_gives_no_points(box):
    begin(box, 1, 2, 3)
    swap_to(box, BLUFF)
    start(box, 1, 2, 3)
    game_menu(box, "Quit")
    box.press("centre")  # a press too many only goes back to the game
    assert len(heard(box, "start")) == 2
    game_menu(box, "Quit", "Another game")
    assert ("Game 1" in box.text, BLUFF in box.text) == (True, False)
    assert points(box) == {1: 0, 2: 0, 3: 0}


def test_the_voice_names_who_sits_out_who_is_late_and_who_takes_the_lead(box):
    box.restart(names=["Anna", "Ben", "Kate", "Max", "Leo", "Eva", "Amy", "Mia"])
    box.plug_speaker()
    begin(box, *range(1, 9))
    swap_to(box, DOGE)
    assert "Mia sits this one out." in box.spoken[-1][1]
    press(box, *range(1, 6), then=0)
    box.wait(11)
    assert box.spoken[-1][1] == "We are waiting for Eva and Amy."
    start(box, 6, 7)
    end(box, 1)
    assert points(box)["Mia"] == 0  # she backed nobody
    box.wait_for("◎ ready")
    play(box, BLUFF, range(1, 9), ends=1)
    assert "Anna takes the lead!" in [line for _, line in box.spoken]


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_hint_for_joining_has_room_for_its_countdown(box, language):
    box.restart(language=language)
    press(box, "right", "centre", 1, 2, then=0.1)
    assert box.text.endswith("15…")


def test_a_box_with_no_arrows_can_swap_and_learn(box):
    box.restart(pins=NO_ARROWS)
    begin(box, 1, 2, 3)
    swap_to(box, BLUFF)
    menu(box, "Learn")
    assert box.text.splitlines()[0] == "Trololo"


def test_one_person_plays_among_bots_and_is_not_asked_about_cards(box):
    begin(box, 3, way=None)
    game = start(box, 3)
    assert (game["seats"], game["bots"], game["way"]) == ([1, 2, 3], [1, 2], "deals")


def test_standings_follow_a_game_and_luck_earns_less_than_skill(box):
    begin(box, 1, 2, 3)
    swap_to(box, BLUFF)
    start(box, 1, 2, 3)
    end(box, 2)
    assert box.text.splitlines()[:4] == ["Points: 1 game", "5", "+5", "Player 2"]
    box.wait_for("Game 2")
    assert BLUFF not in box.text
    play(box, DOGE, (1, 2, 3), ends=2)
    assert points(box) == {2: 5 + 1, 1: 1 + 2, 3: 1 + 2}


def test_the_last_game_is_never_offered_again_at_once(box):
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=1)
    for _ in range(4):
        menu(box, "Another game")
    assert {one["next"]["mode"] for one in heard(box, "night")[-5:]} == {1, 3, 4, 5, 7}


def test_learn_is_offered_until_everybody_knows_the_game(box):
    begin(box, 1, 2, 3)
    swap_to(box, BLUFF)
    assert "▶ learn" in box.text
    play(box, BLUFF, (1, 2, 3), ends=1)
    play(box, DOGE, (1, 2, 3), ends=1)
    swap_to(box, BLUFF)
    assert "▶ learn" not in box.text
    box.press(4)
    assert "▶ learn" in box.text


def test_whoever_kept_the_doge_is_shown_and_called_as_the_dog_for_one_game(box):
    box.restart(names=["Anna", "Ben", "Kate"])
    box.plug_speaker()
    begin(box, 1, 2, 3)
    play(box, DOGE, (1, 2, 3), ends=2)
    swap_to(box, BLUFF)
    start(box, 1, 2, 3)
    assert "Ben, in this game you are the Doggy." in [line for _, line in box.spoken]
    power_cut(box, then=1)
    press(box, 2, "centre", then=1.1)
    assert "Doggy" in box.text
    assert box.spoken[-1][1] == "The winner is Doggy!"
    press(box, "centre", then=1)
    assert ("Ben" in box.text, "Doggy" in box.text) == (True, False)
    box.wait_for("◎ ready")
    swap_to(box, DOGE)
    start(box, 1, 2, 3)
    box.press(2)
    assert "Ben" in box.text


def test_whoever_sits_out_backs_a_player_and_scores_if_right(box):
    everybody = range(1, 9)
    begin(box, *everybody)
    swap_to(box, DOGE)
    box.press(8)
    first = box.text
    box.press(8)
    assert "Player 8 backs" in first
    assert first != box.text
    backed = int(box.text.split("Player 8 backs Player ")[1][0])
    assert start(box, *range(1, 8))["seats"] == list(range(1, 8))
    end(box, backed % 7 + 1)
    assert points(box)[8] == 2
    box.wait_for("◎ ready")
    swap_to(box, MEMORIA)
    assert 8 in start(box, *everybody)["seats"]


def test_a_latecomer_joins_and_a_leaver_holds_nobody_up(box):
    begin(box, 1, 2, 3, 4)
    play(box, BLUFF, (1, 2, 3, 4), ends=4)
    swap_to(box, DOGE)
    assert start(box, 6, 1, 2, 3, 6)["seats"] == [1, 2, 3, 6]
    end(box, 1)
    assert points(box) == {4: 5, 2: 3, 3: 3, 1: 2, 6: 2}
    box.wait_for("◎ ready")
    swap_to(box, BLUFF)
    assert start(box, 4, 1, 2, 3, 6, 4)["seats"] == [1, 2, 3, 4, 6]


def test_if_all_but_one_leave_bots_come_and_the_box_deals(box):
    begin(box, 1, 2)
    box.press(1)
    box.wait(60)
    assert (heard(box, "start"), "Has somebody left?" in box.text) == ([], True)
    menu(box, "Go on without")
    game = start(box)
    assert (game["way"], len(game["bots"])) == ("deals", 2)


def test_a_power_cut_keeps_the_points_the_game_and_the_backup_has_them(box, tmp_path_factory):
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=3)
    swap_to(box, DOGE)
    power_cut(box)
    assert (DOGE in box.text, "Game 2" in box.text) == (True, True)
    start(box, 1, 2, 3)
    press(box, 1, "centre")  # the game has ended, but its points are yet to be counted

    files = {name: path.read_bytes() for name, path in backup.family_files(box.data).items()}
    folder = tmp_path_factory.mktemp("restored")
    for name, content in backup.unpack(backup.pack(files)).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    with SimulatedBox(folder) as restored:
        restored.choose("Continue")
        while "Points" not in restored.text:
            press(restored, "centre", then=1.1)
        power_cut(restored)
        assert points(restored) == {3: 7, 2: 3, 1: 2}


def test_another_game_in_between_gives_no_points_and_costs_none(box):
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=3)
    swap_to(box, DOGE)
    start(box, 1, 2, 3)
    game_menu(box, "Quit", "Main menu")
    box.start(mode=3, players=3, way="paper")
    press(box, 1, "centre", "centre", "centre", then=1.1)
    box.choose("Main menu")
    box.choose("Continue")
    assert (DOGE in box.text, points(box)) == (True, {3: 5, 1: 1, 2: 1})


@pytest.mark.parametrize("damage", [[], 7, {"way": "paper"}, {"guests": [{"id": "x"}]}])
def test_a_damaged_night_costs_nobody_their_name(box, damage):
    box.sit("Anna", 1)
    begin(box, 1, 2)
    header, *people = (box.data / "people.jsonl").read_text().splitlines()
    spoilt = json.dumps(json.loads(header) | {"night": damage})
    (box.data / "people.jsonl").write_text("\n".join([spoilt, *people, ""]))
    box.restart()
    assert "Anna" in (box.data / "people.jsonl").read_text()
    assert "Continue" not in box.menu


def test_the_final_counts_double_and_leads_to_a_podium_and_awards(box):
    begin(box, 1, 2, 3, way="Box deals")
    menu(box, "Go to the final", "Go to the final")
    assert "Final x2" in box.text
    assert start(box, 1, 2, 3)["mode"] == 2
    while not heard(box, "result"):
        if (card := box.wait_for_card()).card == card.word:
            box.slap({1: 0.3, 2: 0.5, 3: 1.2})
        else:
            box.wait(0.3)
            while box.view(None).card:
                box.wait(0.2)
        if box.view(None).result:
            box.wait_for("● next")
    assert any("head_starts" in one for one in heard(box, "verdict"))
    press(box, "centre", then=1.5)
    press(box, "centre")
    (ending,) = heard(box, "awards")
    assert ending["people"][0]["points"] == 10
    assert len({one["award"] for one in ending["awards"]}) == 3
    box.wait_for("Quickest slap")
    assert ("Player 1" in box.text, "300 ms" in box.text) == (True, True)
    box.wait_for("Thanks")
    box.press("centre")
    assert "Continue" not in box.menu


def test_a_child_who_comes_late_has_a_whole_head_start_in_the_final(box):
    box.sit("Mia", 3)
    for label in ("People", "Mia", "Child", "Back"):
        box.choose(label)
    people = box.data / "people.jsonl"  # she did well last time, and her head start shrank
    people.write_text(people.read_text().replace('"head_start_ms": 400', '"head_start_ms": 100'))
    assert '"head_start_ms": 100' in people.read_text()
    box.restart()
    begin(box, 1, 2, way="Box deals")
    menu(box, "Go to the final", "Go to the final")
    start(box, 3, 1, 2, 3)
    while (card := box.wait_for_card()).card != card.word:
        pass
    box.slap({1: 0.5, 2: 0.6, 3: 0.9})
    assert box.verdict.takers == {2}


def test_twelve_take_part_and_a_thirteenth_is_told_why_not(box):
    box.restart(phones=True)
    box.choose("Game night")
    press(box, *range(1, 9), then=0)
    *phones, extra = (box.phone(name) for name in ("Amy", "Ben", "Eva", "Leo", "Max"))
    extra.choose("I'm in")
    assert "12 people at most" in extra.text
    box.wait(2)
    box.press("centre")
    box.choose("Paper cards")
    box.choose("45 minutes")
    for title in (BLUFF, DOGE):
        swap_to(box, title)
        for phone in phones:
            phone.choose(phone.menu[0])
        seats = start(box, *range(1, 9))["seats"]
        if title == BLUFF:
            assert len(seats) == 8
            end(box, 1)
            box.wait_for("◎ ready")
    assert all(name in box.tv.text for name in ("Amy", "Ben", "Eva", "Leo"))


def test_a_backer_with_only_a_phone_is_named_and_does_not_cut_the_reminder(box):
    box.restart(phones=True)
    box.plug_speaker()
    box.choose("Game night")
    press(box, *range(1, 9), then=0)
    phone = box.phone("Xq")
    box.press("centre")
    box.choose("Paper cards")
    box.choose("45 minutes")
    swap_to(box, BLUFF)
    assert "a player with a phone sits this one out." in box.spoken[-1][1]
    lines = len(box.spoken)
    phone.choose(phone.menu[1])
    assert (len(box.spoken), BLUFF in box.text, "Who is ready?" in box.text) == (lines, True, False)
    assert "backs Player 2" in phone.text


def test_the_hosts_phone_swaps_the_game_and_other_phones_cannot(box):
    host, guest = box.phone("Amy"), box.phone("Ben")
    for label in ("Game night", "All here", "Box deals", "15 minutes"):
        host.choose(label)
    assert guest.menu == ["I'm ready!"]
    before = heard(box, "night")[-1]["next"]
    host.choose("Another game")
    assert heard(box, "night")[-1]["next"] != before
    host.choose("Go to the final")
    assert "Skip to the final?" in host.text
    host.choose("Go to the final")
    assert "Does the card match the word? Slap!" in box.tv.text
    host.choose("I'm ready!")
    guest.choose("I'm ready!")
    assert start(box)["mode"] == 2


@pytest.mark.parametrize("where", ["people", "night", "phone"])
def test_a_child_starts_with_a_head_start_and_sees_the_word_as_a_picture(box, where):
    box.sit("Mia", 2)
    if where == "people":
        for label in ("People", "Mia", "Child", "Back"):
            box.choose(label)
    elif where == "night":
        box.choose("Game night")
        press(box, 1, 2, "left")
        box.choose("Mia")
    else:
        phone = box.phone("Mia")
        box.choose("Game night")
        phone.choose("I am a child")
        phone.go_home()
        box.sit("Mia", 2)
    box.restart()
    box.start(mode=2, players=2, deck="T")
    assert box.wait_for_card().word == "T"
    assert "[TROLOLO" in box.text.upper().replace("[TROLOLO]", "", 1)
    box.slap({1: 0.6, 2: 0.9})
    assert box.verdict.takers == {1}


def test_the_scoreboard_lists_nobody_as_slow(box):
    box.start(mode=2, players=4, deck="T")
    box.wait_for_card()
    box.slap({1: 0.3, 2: 0.4, 3: 0.5, 4: 1.2})
    game_menu(box, "Quit")
    box.choose("Scoreboard")
    box.press("centre")
    assert ("Fastest" in box.text, "Player 3" in box.text) == (True, True)
    assert "Player 4" not in box.text
    box.press("centre")
    assert "New evening" in box.menu


def test_a_dealt_game_of_the_night_goes_on_from_its_last_move(box):
    begin(box, 1, 2, 3, way="Box deals")
    menu(box, "Go to the final", "Go to the final")
    start(box, 1, 2, 3)
    for _ in range(4):
        box.wait_for_card()
    counts = box.counts
    power_cut(box)
    assert (box.counts, len(heard(box, "start"))) == (counts, 2)
    assert sum(counts.values()) < 24
    game_menu(box, "Quit")
    assert "End the night" in box.menu


def test_the_serial_link_tells_of_the_night(tmp_path):
    link = Linked(tmp_path)
    assert link.ask("status")["night"] is None
    for button in (Key.RIGHT, Key.CENTRE, 1, 4, Key.CENTRE, Key.CENTRE, Key.CENTRE):
        link.finger(button)
        link.wait(0.6)
    night, (event,) = link.ask("status")["night"], link.events("night")
    assert (night["minutes"], night["way"], night["next"]) == (30, "deals", event["next"])
    assert [(one["seat"], one["points"]) for one in night["people"]] == [(1, 0), (4, 0)]


@pytest.mark.parametrize("way_out", ["centre", "back"])
def test_a_known_name_taken_mid_night_keeps_the_points_and_the_forfeit(box, way_out):
    box.sit("Ben", 8)
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=2)
    play(box, DOGE, (1, 2, 3), ends=2)
    menu(box)
    take_name(box, 2, "Ben")
    press(box, way_out, 1, then=3)
    assert "Ben is the Doggy" in box.text
    assert awards_at_the_end(box)["Ben"] == "night.champion"
    assert box.text.count("Player") == 2


def test_a_named_player_changes_chairs_with_their_points_and_leaves_no_ghost(box):
    box.sit("Ben", 2)
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=2)
    swap_to(box, DOGE)
    menu(box)
    take_name(box, 5, "Ben")
    press(box, "centre")
    assert box.lamps == {1, 3, 5}
    start(box, 1, 3, 5)
    end(box, 1)
    assert points(box) == {"Ben": 7, 3: 3, 1: 2}


def test_a_game_whose_player_has_lost_their_button_is_played_afresh(box):
    box.sit("Ben", 8)
    begin(box, 1, 2, 3)
    swap_to(box, DOGE)
    start(box, 1, 2, 3)
    game_menu(box, "Quit")
    take_name(box, 2, "Ben")
    press(box, "centre")
    assert start(box, 1, 2, 3)["seats"] == [1, 2, 3]
    end(box, 1)
    assert points(box) == {"Ben": 2, 3: 2, 1: 1}


def test_a_phone_that_wakes_is_back_on_the_roll_unless_its_owner_chose_to_be_out(box):
    sleeper, onlooker = box.phone("Amy"), box.phone("Ben")
    box.choose("Game night")
    onlooker.choose("I'm out")
    press(box, 1, 2, 3, "centre")
    box.choose("Paper cards")
    box.choose("45 minutes")
    swap_to(box, BLUFF)
    sleeper.leave()
    onlooker.leave()
    assert start(box, 1, 2, 3)["seats"] == [1, 2, 3]
    sleeper.come_back()
    onlooker.come_back()
    end(box, 1)
    box.wait_for("◎ ready")
    assert ("I'm ready!" in sleeper.menu, "I'm in" in onlooker.menu) == (True, True)


def test_a_press_too_many_does_not_go_to_the_final(box):
    begin(box, 1, 2, 3)
    menu(box, "Go to the final")
    box.press("centre")
    assert "Game 1" in box.text


def test_a_removed_person_leaves_the_podium_and_the_awards(box):
    box.sit("Ben", 2)
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=2)
    menu(box, "Main menu")
    for label in ("People", "Ben", "Remove"):
        box.choose(label)
    press(box, 1, then=1)
    box.choose("Back")
    box.choose("Continue")
    assert set(awards_at_the_end(box)) == {1, 3}
    assert "Player 0" not in box.text


@pytest.mark.parametrize("seats", [[1], [1, 2, 3]])
def test_a_stray_press_is_shown_but_not_dealt_in_nor_waited_for_long(box, seats):
    begin(box, *seats, way="Box deals" if seats[1:] else None)
    swap_to(box, DOGE)
    box.press(7)
    assert ("Press again" in box.text, 7 in box.lamps) == (True, True)
    press(box, *seats)
    box.wait(18)
    assert [game["seats"] for game in heard(box, "start")] == [[1, 2, 3]]


def test_latecomers_get_awards_but_not_for_a_comeback(box):
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=2)
    play(box, DOGE, (4, 1, 2, 3, 4), ends=1)
    box.press(5)
    given = awards_at_the_end(box)
    assert (len(set(given.values())), "night.climber" in given.values()) == (5, False)


def test_a_new_evening_ends_the_night_and_says_so_first(box):
    begin(box, 1, 2, 3)
    play(box, BLUFF, (1, 2, 3), ends=2)
    menu(box, "Main menu")
    box.choose("Scoreboard")
    box.press("centre")
    box.choose("New evening")
    assert "ends the game night" in box.text.replace("\n", " ")
    press(box, 1, then=3)
    assert box.menu[0] == "Play"


def test_the_offer_to_continue_a_night_says_how_far_it_has_got(box):
    begin(box, 1, 2, 3)
    play(box, DOGE, (1, 2, 3), 1)
    box.restart()
    ann = box.phone("Ann")
    ann.choose("Game night")
    assert "1 game played" in box.text
    offers = json.dumps(ann._page.screen["asked"])
    assert ("You have played 1 game so far." in offers, "Here are" in offers) == (True, False)
