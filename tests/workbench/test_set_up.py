"""Set up my box, on the fake pins, with wiring unlike the default."""

from dataclasses import replace
from random import Random

import pytest

from helpers.builder import Builder
from helpers.gallery import check_gallery
from trololo.box import Parts
from trololo.cli import doctor, main
from trololo.devices.oled import Glow, Oled
from trololo.fronts.panel.screen import Locale, render, to_image
from trololo.settings import PanelSettings, PinMap
from trololo.units import MS, SECOND
from trololo.views.pictures import Page, say
from trololo_sim.panel import EmulatedPanel
from trololo_sim.rig import VirtualRig

# All but two are on pins that the default map drives.
CENTRE, SEATS, RIGHT = 27, (21, 18, 0, 26), 15
SHOEBOX = PinMap(SEATS, CENTRE, None, RIGHT, None, None, (), None)
ASKED = (CENTRE, *SEATS, CENTRE, CENTRE, RIGHT, CENTRE)
"""● ends the seats, and skips ◀ and ↩."""
CHECKED = (CENTRE, *SEATS, RIGHT)
BOARD = PinMap()
OUTPUTS = {*BOARD.lamps, BOARD.buzzer, BOARD.reset}


@pytest.fixture
def new(tmp_path):
    """A fresh card, in English."""
    builder = Builder(tmp_path)
    (builder.sd.boot / "settings.txt").write_text('language = "en"\n')
    return builder


@pytest.fixture
def old(tmp_path):
    """A box in use, with the default wiring."""
    builder = Builder(tmp_path)
    builder.sd.config.write_text('language = "en"\n')
    return builder


def from_the_menu(builder, prepare=lambda rig: None):
    builder.switch_on(prepare).choose("setup.title", "setup.begin")
    builder.see("centre button")


def pass_the_panel(builder, centre=CENTRE):
    builder.see("frame whole")
    builder.press(centre)
    builder.see("Saved!")


def glass_is_true(builder):
    return builder.rig.panel.visible() == builder.box.display.showing.frame.data


def test_a_fresh_card_learns_any_wiring_and_drives_no_pin(new):
    new.switch_on().see("Set up my box")
    new.press(*ASKED, *CHECKED)
    pass_the_panel(new)
    assert "4 seats, 2 keys, 0 lamps" in new.text
    new.see("Play")
    new.choose("menu.play")
    assert "Which game?" in new.text
    assert (new.settings.pins, new.rig.chip.driven) == (SHOEBOX, set())
    new.switch_on()
    assert ("Play" in new.text, new.rig.chip.driven) == (True, set())
    assert "seats = [21, 18, 0, 26]" in (new.sd.boot / "settings.txt").read_text("utf-8")


@pytest.mark.parametrize("seed", range(10))
def test_any_buttons_on_any_free_pins(new, seed):
    rng = Random(seed)
    centre, *lines = rng.sample([line for line in range(28) if line not in (2, 3)], 12)
    seats = tuple(lines[: 2 + seed % 7])
    keys = [line if rng.random() < 0.5 else None for line in lines[8:]]
    new.switch_on().press(centre, *seats, centre, *(centre if key is None else key for key in keys))
    new.press(centre, *seats, *(key for key in keys if key is not None))
    pass_the_panel(new, centre)
    assert new.settings.pins == PinMap(seats, centre, *keys, None, (), None)
    assert not new.rig.chip.driven


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("setting", ["ssd1306", "sh1106"])
def test_the_kind_of_panel_is_found_by_somebody_who_answers_only_a_true_picture(
    new, controller, setting
):
    new.controller = controller
    (new.sd.boot / "settings.txt").write_text(f'language = "en"\npanel.driver = "{setting}"\n')
    new.switch_on().press(*ASKED, *CHECKED)
    assert new.wait(30, lambda: "frame whole" in new.text and glass_is_true(new))
    new.press(CENTRE)
    new.see("Play")
    assert (new.settings.panel.driver, glass_is_true(new)) == (controller, True)


@pytest.mark.parametrize(("controller", "shift"), [("ssd1306", 2), ("sh1106", 0)])
def test_until_then_both_kinds_show_every_picture(controller, shift):
    panel = EmulatedPanel(lambda _: None, controller)
    oled = Oled(lambda: panel, PanelSettings("sh1106"), lambda _: None, lambda _: None)
    for key in ("setup.outputs", "setup.panel"):
        frame = render(Page(say("setup.title"), say(key)), Locale("ru")).data
        oled.send(frame, Glow.BRIGHT)
        seen = to_image(panel.visible()).crop((shift, 0, 126 + shift, 64))
        assert seen == to_image(frame).crop((0, 0, 126, 64))


def test_with_no_panel_it_goes_by_the_order_alone_and_the_card_says_so(new):
    new.switch_on(lambda rig: rig.panel.unplug()).press(*ASKED, *CHECKED)
    new.wait(10)
    assert (new.settings.pins, new.settings.panel) == (SHOEBOX, PanelSettings())
    assert "saved the wiring" in new.report
    assert "seats=(21, 18, 0, 26)" in new.report


def test_a_panel_that_nobody_vouches_for_keeps_its_setting(new):
    new.switch_on().press(*ASKED, *CHECKED)
    new.see("Saved!", within=60)
    assert (new.settings.pins, new.settings.panel.driver) == (SHOEBOX, "ssd1306")


@pytest.mark.parametrize(("answer", "lit"), [(4, True), (12, False), (None, False)])
def test_our_board_gets_its_outputs_only_on_a_yes(new, answer, lit):
    everything = (12, *BOARD.seats, 12, 13, 16, 17)
    new.switch_on().press(*everything, 12, *BOARD.seats, 13, 16, 17)
    new.see("lamps or a buzzer")
    assert not new.rig.chip.driven
    new.press(answer) if answer else new.wait(60)
    pass_the_panel(new, 12)
    assert new.rig.chip.driven == (OUTPUTS if lit else set())
    assert (new.settings.pins == BOARD) == lit
    assert "Play" in new.switch_on().text


def test_a_lamp_stays_with_its_button_when_the_seats_are_given_in_another_order(old):
    from_the_menu(old)
    old.press(12, 6, 4, 12, 12, 12, 12, 12, 6, 4, 6)
    pass_the_panel(old, 12)
    assert old.settings.pins == PinMap((6, 4), 12, None, None, None, 18, (21, 19), 27)


def test_a_lamp_drivers_low_input_is_no_button(new):
    def lamp_drivers(rig):
        for line in BOARD.lamps:
            rig.chip.edge(line, True, rig.clock.now())

    new.switch_on(lamp_drivers).press(12, 4, 5, 12, 12, 12, 12, 12, 4, 5, 4)
    pass_the_panel(new, 12)
    assert new.settings.pins.lamps == (19, 20)


def test_from_the_menu_the_old_outputs_are_let_go_first_and_for_good(old):
    from_the_menu(old)
    old.rig.chip.driven.clear()
    old.press(*ASKED, *CHECKED)
    pass_the_panel(old)
    old.see("Play")
    assert (old.settings.pins, old.rig.chip.driven) == (SHOEBOX, set())


def test_outputs_that_the_file_left_out_by_a_clash_do_not_come_back(old):
    old.sd.config.write_text('language = "en"\n[pins]\nseats = [18, 19]\n')
    old.switch_on().wait(10)
    old.choose("setup.title", "setup.begin")
    old.press(1, 5, 6, 1, 1, 1, 1, 1, 5, 6)
    pass_the_panel(old, 1)
    assert old.settings.pins == PinMap((5, 6), 1, None, None, None, None, (), None)


@pytest.mark.parametrize("way", ["held", "lapsed", "mismatch"])
def test_stopping_changes_nothing_and_the_old_buttons_work(old, way):
    from_the_menu(old)
    old.press(5, 6, 7, 5, 5, 5, 5)
    if way == "held":
        old.press(5, hold=3.5)
    elif way == "mismatch":
        old.press(5, 7)
    old.see("Play", within=70)
    old.choose("menu.play")
    assert (old.settings.pins, set(old.rig.chip.owners) >= OUTPUTS) == (BOARD, True)


def test_a_pin_on_which_a_button_was_seen_is_not_driven_again_even_after_a_stop(old):
    from_the_menu(old)
    old.rig.chip.driven.clear()
    old.press(12, 27)
    old.press(12, hold=3.5)
    old.see("Play")
    assert (old.rig.chip.driven, old.settings.pins.reset) == (set(), None)


def test_slips_are_forgiven(new):
    new.switch_on().press(CENTRE, SEATS[0], SEATS[0])
    assert "That was Button 1" in new.text
    new.press(CENTRE)  # there must be a second seat
    new.press(*SEATS[1:])
    for delay in (0, 200 * MS):  # a double tap, which must not skip ◀ as well
        new.rig.contacts.close(CENTRE, new.rig.clock.now() + delay)
        new.rig.contacts.open(CENTRE, new.rig.clock.now() + delay + 80 * MS)
    new.wait(1)
    assert "Button ◀" in new.text


def test_a_fresh_card_starts_again_after_a_mismatch_or_a_long_wait(new):
    new.switch_on().press(*ASKED, CENTRE, SEATS[1])
    new.see("centre button")
    new.press(CENTRE)
    new.see("No press came", within=70)
    new.wait(3600)
    new.press(*ASKED, *CHECKED)
    pass_the_panel(new)
    assert new.settings.pins == SHOEBOX


def test_a_switch_on_its_nc_tab_is_named_and_not_learnt(new):
    new.switch_on(lambda rig: rig.chip.edge(20, True, rig.clock.now())).press(CENTRE)
    new.rig.contacts.open(20, new.rig.clock.now(), 2 * MS)
    new.rig.contacts.close(20, new.rig.clock.now() + 200 * MS, 2 * MS)
    new.see("GPIO 20 works backwards")
    new.wait(5)
    new.press(*ASKED[1:], *CHECKED)
    pass_the_panel(new)
    assert new.settings.pins == SHOEBOX


def test_pins_of_another_program_the_serial_link_and_the_bus_are_left_alone(old):
    old.sd.config.write_text('language = "en"\nserial = "/dev/serial0"\n')
    from_the_menu(old, lambda rig: rig.chip.owners.update({1: "w1-gpio"}))
    ours = {line for line, owner in old.rig.chip.owners.items() if owner == "trololo"}
    assert set(range(28)) - ours == {1, 2, 3, 14, 15}


def test_not_now_plays_with_no_outputs_and_is_offered_again(new):
    new.switch_on().press(12, hold=3.5)
    new.see("Play")
    new.choose("menu.play")
    assert "Set up my box" in new.switch_on().text
    assert not new.rig.chip.driven
    assert (new.settings.pins.lamps, new.settings.pins.reset) == ((), None)


def test_the_offer_lapses_for_a_table_of_phones(new):
    (new.sd.boot / "settings.txt").write_text('language = "en"\nphones = true\n')
    new.switch_on().see("Play", within=90)
    assert not new.rig.chip.driven


def test_a_card_whose_owner_has_named_the_pins_is_not_asked(new):
    (new.sd.boot / "settings.txt").write_text('language = "en"\n[pins]\nseats = [4, 5]\n')
    assert "Play" in new.switch_on().text
    assert new.rig.chip.driven == {18, 19, 20, 27}


def test_nor_is_one_that_restores_a_backup_even_after_a_first_start(new, tmp_path):
    before = Builder(tmp_path / "before")
    before.sd.config.write_text('language = "en"\n')
    before.sd.card.back_up()
    new.switch_on()
    (before.sd.boot / "trololo-backup.zip").rename(new.sd.boot / "trololo-backup.zip")
    new.switch_on().see("Play")
    assert new.rig.chip.driven == OUTPUTS


@pytest.mark.parametrize("name", ["setup.txt", "SETUP.TXT.txt", "set-up", "Setup (1).rtf"])
def test_a_file_on_the_card_asks_for_it_when_the_menu_is_out_of_reach(old, name):
    (old.sd.boot / name).touch()
    old.switch_on().see("centre button")
    old.see("Play", within=70)
    assert (old.rig.chip.driven, old.settings.pins) == (set(), BOARD)
    old.switch_on().press(*ASKED, *CHECKED)
    pass_the_panel(old)
    assert old.settings.pins == SHOEBOX


def test_quiet_drives_nothing_on_a_fresh_card(new, monkeypatch):
    rig = VirtualRig(Random(0), new.sd.data, Random(0))
    monkeypatch.setattr(Parts, "of_a_pi", lambda *_: replace(rig.parts, card=new.sd.card))
    assert (main(["quiet"]), rig.chip.driven) == (0, set())


def test_a_disk_that_refuses_is_told_of_and_the_card_stays_fresh(new):
    new.switch_on().press(*ASKED)
    (new.sd.data / ".settings.toml.new").mkdir()
    new.press(*CHECKED)
    new.see("frame whole")
    new.press(CENTRE)
    new.see("saving failed")
    assert "Set up my box" in new.switch_on().text


def test_doctor_asks_in_the_terminal(old, capsys):
    rig = VirtualRig(Random(0), old.sd.data, Random(0))
    rig.panel.unplug()
    for number, line in enumerate((*ASKED, *CHECKED), 1):
        rig.contacts.close(line, rig.clock.now() + number * SECOND)
        rig.contacts.open(line, rig.clock.now() + number * SECOND + 80 * MS)
    assert doctor.examine(rig.parts, "set-up") == 0
    assert "Button 2 - Press this player's button." in capsys.readouterr().out
    assert old.settings.pins == SHOEBOX


def test_the_first_question_changes_the_language_and_every_screen_fits(tmp_path):
    new = Builder(tmp_path).switch_on()
    assert "Настроить коробку" in new.text
    new.press(12, 12)
    assert (new.settings.language, "Button 1" in new.text) == ("en", True)
    new.press(4, 4, *BOARD.seats[1:], 12, 12, 16, 12, 12, *BOARD.seats, 16, 4)
    pass_the_panel(new, 12)
    new.see("Play")
    new.choose("setup.title")
    alike = [say("key.seat", seat=seat) for seat in range(4, 9)]
    own = [one for one in new.pictures if "setup." in repr(one) and "menu.title" not in repr(one)]
    told = ("unsaved", "held", "lapsed", "mismatch")
    pages = [Page(say("setup.title"), say(f"setup.{key}")) for key in told]
    closed = Page(say("setup.title"), say("setup.closed", pin=20), hint=say("setup.stop"))
    check_gallery("set-up", [*(one for one in own if one.title not in alike), *pages, closed])
