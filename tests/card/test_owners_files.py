"""settings.txt and wifi.txt, as people save them."""

from dataclasses import replace

import pytest

from helpers.card import ScratchCard
from helpers.scratch_pi import HARDWARE
from trololo.devices.settings_file import SettingsFile
from trololo.sdcard import wifi
from trololo.sdcard.wifi import Network
from trololo.settings import Settings
from trololo.settings.plain import template

NOTEPADS = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.fixture
def sd(tmp_path):
    return ScratchCard(tmp_path)


def test_the_files_as_flashed_change_nothing(sd):
    (sd.boot / "wifi.txt").write_bytes((HARDWARE / "image/boot/wifi.txt").read_bytes())
    assert (sd.start(), sd.files(), list(sd.run.iterdir())) == ([], {".card/unwired": b""}, [])


@pytest.mark.parametrize("encoding", NOTEPADS)
@pytest.mark.parametrize(
    "name", ["settings.txt", "settings.toml", "Settings.toml.TXT", "settings (1).txt"]
)
def test_settings_are_taken_in(sd, name, encoding):
    (sd.boot / name).write_bytes('names = ["Ёжик"]\r\n'.encode(encoding))
    assert (sd.start(), sd.settings.names) == ([], ("Ёжик",))


def test_the_last_change_counts_whether_on_the_card_or_in_the_menu(sd):
    (sd.boot / "settings.txt").write_text("pace = 5\nsound = true")
    sd.start()
    SettingsFile(sd.config).save(sd.settings, replace(sd.settings, pace=2.0, sound=False))
    sd.start()
    assert (sd.settings.pace, sd.settings.sound) == (2, False)
    (sd.boot / "settings.txt").write_text("pace = 4\nsound = true")
    sd.start()
    assert (sd.settings.pace, sd.settings.sound) == (4, False)


def test_a_mistake_is_named_at_every_start_and_costs_only_its_key(sd):
    (sd.boot / "settings.txt").write_text("pace = 5\nsuond = false")
    assert (sd.start(), sd.start(), sd.settings.pace) == (["misspelt"], ["misspelt"], 5)


@pytest.mark.parametrize("spoilt", ["", "\0" * 40, 'names = ["Ann]\npace = 4'])
def test_a_spoilt_file_resets_nothing(sd, spoilt):
    for text in ('names = ["Ann"]\npace = 5', spoilt, spoilt):
        (sd.boot / "settings.txt").write_text(text)
        sd.start()
    assert (sd.settings.names, sd.settings.pace) == (("Ann",), 4 if "4" in spoilt else 5)
    (sd.boot / "settings.txt").write_text("names = []")
    assert (sd.start(), sd.settings.names) == ([], ())


@pytest.mark.parametrize(
    ("right", "wrong"), [('"sh1106"', '"sh1106'), ("centre", "center"), ("= 12", "= 13")]
)
def test_a_mistake_in_a_table_resets_none_of_its_keys(sd, right, wrong):
    text = """[panel]
        driver = "sh1106"
        rotate = 180
        [pins]
        centre = 14
        buzzer = false
        [rules]
        copies = 12
        short = true"""
    (sd.boot / "settings.txt").write_text(text)
    assert sd.start() == []
    before = sd.settings
    (sd.boot / "settings.txt").write_text(text.replace(right, wrong))
    assert sd.start()
    assert sd.settings == before != Settings()


def test_settings_that_a_repair_lost_are_taken_in_again(sd):
    (sd.boot / "settings.txt").write_text("pace = 5")
    sd.start()
    sd.config.rename(sd.data / ".salvaged")
    assert (sd.start(), sd.settings.pace) == (["salvaged"], 5)


def test_a_copy_kept_for_safety_does_not_outrank_the_file(sd):
    (sd.boot / "settings - Copy.txt").write_text("pace = 5")
    (sd.boot / "settings.txt").write_text("pace = 4")
    (sd.boot / "wifi-old.txt").write_text("name = old\ncountry = US")
    (sd.boot / "wifi.txt").write_text("name = new\ncountry = DE")
    assert (sd.start(), sd.settings.pace) == ([], 4)
    assert (sd.run / "wifi.conf").read_text() == Network("new", "", "DE").configuration()


@pytest.mark.parametrize("name", ["wifi (1).txt", "wifi2.txt", "Copy of wifi.txt"])
def test_a_copy_fills_in_what_wifi_txt_leaves_blank(sd, name):
    (sd.boot / "wifi.txt").write_text("name =\ncountry = DE")
    (sd.boot / name).write_text("name = home")
    assert sd.start() == []
    assert (sd.run / "wifi.conf").read_text() == Network("home", "", "DE").configuration()


@pytest.mark.parametrize(
    ("line", "encoding"),
    [("name = Дом", "cp1251"), ("name = Été", "cp1252"), ("name = a", "utf-16-be")],
)
def test_a_wifi_line_whose_letters_cannot_be_known_is_named(sd, line, encoding):
    (sd.boot / "wifi.txt").write_text(line, encoding)
    [problem], _ = sd.card.take_in()
    assert (problem.kind, problem.facts) == ("wifi_encoding", {"line": 1})


def test_the_flashed_files_saved_in_a_code_page_still_work_in_plain_letters(sd):
    flashed = (HARDWARE / "image/boot/wifi.txt").read_text("utf-8")
    (sd.boot / "wifi.txt").write_text(flashed.replace("name =", "name = home"), "cp1251")
    (sd.boot / "settings.txt").write_text(template().replace("= 3.0", "= 4 # бабушке"), "cp1251")
    assert (sd.start(), sd.settings.pace) == ([], 4)
    assert (sd.run / "wifi.conf").read_text() == Network("home").configuration()


def test_names_that_were_taken_in_stay_when_their_letters_cannot_be_known(sd):
    (sd.boot / "settings.txt").write_text('names = ["Ёжик"]', "utf-8")
    sd.start()
    (sd.boot / "settings.txt").write_text('names = ["Ёжик"]\npace = 4', "cp1251")
    assert (sd.start(), sd.settings.names, sd.settings.pace) == (["encoding"], ("Ёжик",), 4)


@pytest.mark.parametrize("password", ["12345678 # ours", '"12345678', "# ask Ann for it"])
def test_what_may_be_a_comment_or_a_stray_quote_is_named_and_used_as_typed(sd, password):
    (sd.boot / "wifi.txt").write_text(f"name = a\npassword = {password}")
    assert sd.start() == ["wifi_as_typed"]
    assert (sd.run / "wifi.conf").read_text() == Network("a", password).configuration()


@pytest.mark.parametrize(
    "name", ["wifi.rtf", "wifi.txt.rtf", "Wi-Fi.docx", "wpa_supplicant.conf", "settings.rtf"]
)
def test_a_file_that_the_box_cannot_use_is_named(sd, name):
    (sd.boot / name).write_text("name = home")
    (sd.boot / f"._{name}").write_text("a Mac's notes")
    [problem], _ = sd.card.take_in()
    assert (problem.kind, problem.facts["file"]) == ("not_read", name)


def test_a_file_that_cannot_be_read_stops_nothing_else(sd):
    (sd.boot / "settings.toml").mkdir()
    (sd.boot / "wifi.txt").write_text("name = cafe")
    assert sd.start() == ["unreadable"]
    assert "key_mgmt=NONE" in (sd.run / "wifi.conf").read_text()


@pytest.mark.parametrize("encoding", NOTEPADS)
def test_wifi_is_taken_in(sd, encoding):
    (sd.boot / "WiFi.txt.txt").write_bytes("Имя: Дача\r\nпароль=12345678".encode(encoding))
    assert sd.start() == []
    assert (sd.run / "wifi.conf").read_text() == Network("Дача", "12345678").configuration()


@pytest.mark.parametrize(
    ("text", "network"),
    [
        ('SSID = " a "\npassword = “12345678”\ncountry = de', Network(" a ", "12345678", "DE")),
        ('name = Flat #5\npassword = #1=2:3\\4"5', Network("Flat #5", '#1=2:3\\4"5')),
        ("name = “Home\"\npassword = ‘12345678'", Network("Home", "12345678")),
        ('name = "a # b" # Ann\'s\ncountry = DE # ours', Network("a # b", "", "DE")),
        ('name = "a" #1"', Network('a" #1')),
        ('name = Cafe "Rose"', Network('Cafe "Rose"')),
        ("name = My\N{NO-BREAK SPACE}home", Network("My home")),
        ("name =\nname = typed below", Network("typed below")),
        (f"name = a\npsk = {'aB' * 32}", Network("a", "aB" * 32)),
    ],
)
def test_values_are_read_as_typed(text, network):
    assert wifi.parse(text) == (network, [])


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("name = a\nsecret-word", "line"),
        ("name = a\npasword = secret-word", "line"),
        ("name = a\nssid = b", "twice"),
        (f"name = a # {'secret' * 9}", "as_typed"),
        ("password = secret-word", "name"),
        (f"name = {'я' * 17}", "name"),
        ("name = a\npassword = secret", "password"),
        (f"name = a\npassword = {'secret' * 11}", "password"),
    ],
)
def test_a_mistake_is_named_but_no_password_is(sd, text, kind):
    (sd.boot / "wifi.txt").write_text(text, "utf-8")
    [problem], _ = sd.card.take_in()
    assert (problem.kind, list(sd.run.iterdir())) == (f"wifi_{kind}", [])
    assert "secret" not in f"{problem} {problem.facts}"


@pytest.mark.parametrize("country", ["РУ", "Russia"])
def test_a_bad_country_is_named_and_costs_only_itself(sd, country):
    (sd.boot / "wifi - Copy.txt").write_text(f"name = a\ncountry = {country}", "utf-8")
    assert sd.start() == ["wifi_country"]
    assert (sd.run / "wifi.conf").read_text() == Network("a").configuration()


def test_the_key_is_that_of_the_standards_own_example():
    key = "f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e"
    assert f"\npsk={key}\n" in Network("IEEE", "password").configuration()


def test_the_owners_text_stays_text():
    assert "engine" not in Network('"}engine=1', '"}engine=1').configuration()
