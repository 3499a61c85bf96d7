from dataclasses import replace

import pytest

from helpers.settings_text import OUR_SETTINGS, OURS, assert_sayable, words
from trololo.settings import PinMap, Settings, parse
from trololo.settings.plain import as_toml

WORDS = words("config")


def test_an_empty_file_is_the_defaults():
    assert parse("") == (Settings(), [])


@pytest.mark.parametrize(
    "text",
    [
        OURS,
        OURS.upper().replace("МАША", "Маша").replace("ЁЖИК", "Ёжик"),
        OURS.replace("false", "False").replace("TUPDZ", "tupdz").replace("[pins]", "[ Pins ]"),
        OURS.replace('"en"', "“en”").replace('"Маша"', "«Маша»"),
        OURS.replace(" = ", "\xa0=\xa0"),
        OURS.replace("Ё", "Е\u0308").replace('"Маша"', "' Маша '"),
        OURS.replace('"en"', '"""\nen"""').replace("copies", '"copies"'),
        OURS.replace("[panel]\ndriver", "[panel]\n\tdriver") + "\x1a",
    ],
)
def test_a_file_as_people_type_it_means_the_same(text):
    assert parse(text) == (OUR_SETTINGS, [])


@pytest.mark.parametrize(
    "text",
    [
        'rules.beats = { T = "PU", Z = "UT", D = "TZ", P = "ZD", U = "DP" }',
        'rules = { BEATS = { t = "pu", z = "ut", d = "tz", p = "zd", u = "dp" } }',
        '[rules.beats]\nT = "PU"\nZ = "UT"\nD = "TZ"\nP = "ZD"\nU = "DP"',
    ],
)
def test_a_memo_card_can_be_written_in_any_of_the_ways_of_toml(text):
    settings, complaints = parse(text)
    assert (settings.rules.beats["T"], complaints) == ("PU", [])


def test_a_pace_of_zero_leaves_the_word_to_the_centre_button():
    assert parse("pace = 0") == (Settings(pace=0.0), [])


def test_names_stay_text_whatever_is_in_them():
    names = ("<b>x</b>", "{0} %s", 'a"#\\', "\x1b[2J\n!", "«True»", "[a = 1", "\U000e0001😀")
    printed = as_toml(Settings(names=names))
    assert parse(printed) == (Settings(names=names), [])
    assert printed.replace("\n", "").isprintable()


FAULTS = [
    ('langauge = "en"', "misspelt", "line 1: langauge: no such key; did you mean language?"),
    ("[pins]\ncenter = 14", "misspelt", "line 2: pins.center: no such key; did you mean centre?"),
    ("[pinz]\nleft = 14\nright = 15", "misspelt", "did you mean pins?"),
    ("colour = 1", "unknown", "the keys here are language, names"),
    ("copies = 12", "under_table", "it belongs under [rules]"),
    ("[pins]\nsound = false", "above_tables", "it belongs at the top"),
    ("pins = 4", "syntax", "this is a table"),
    ("pace.slow = 1", "syntax", "this is a key, not a table"),
    ("language = en ru", "syntax", 'language: cannot be read; write it like language = "ru"'),
    ("pace = 2,5,", "syntax", "write it like pace = 3.0"),
    ("tie_us = 1,000", "syntax", "write it like tie_us = 100"),
    ("pace = fast", "seconds", '"fast" will not do'),
    ("[[pins]]", "syntax", "[[pins]]: cannot be read"),
    ("sound = true\nSOUND = true", "twice", "line 2: sound: set on line 1 too"),
    ('language = "de"', "choice", '"de" will not do; use "ru" or "en"'),
    ('pace = "2.5"', "seconds", '"2.5" is in quotes, which makes it text'),
    ('[rules.beats]\nX = "Z"', "unknown", "the keys here are T, Z, D, P, U"),
    ("[rules.beats]\nsound = false", "above_tables", "it belongs at the top"),
    ("sound = 0", "choice", "use true or false"),
    ("[panel]\nrotate = false", "choice", "use 0 or 180"),
    ("[panel]\nfar_seats = [0, 9]", "seats", "a list of seats from 1 to 8"),
    ("[panel]\nfar_seats = [true]", "seats", "such as [5, 6, 7, 8]"),
    ("[panel]\nfar_seats = 5", "seats", "5 will not do"),
    ("[rules]\ncopies = 11", "choice", "use 10, 12 or 14"),
    ("tie_us = 0.5", "whole", "a whole number from 0 to 50000"),
    ("tie_us = inf", "whole", "inf will not do"),
    ("pace = true", "seconds", "use 0, or a number of seconds from 0.5 to 30"),
    ("pace = nan", "seconds", "nan will not do"),
    ("window = 0", "seconds", "from 0.2 to 10"),
    ("window = 0x" + "f" * 1900, "seconds", "... will not do"),
    ('names = "Маша"', "names", "a list of up to 8 names"),
    ('serial = "\ufffd"', "encoding", "line 1: serial: its letters cannot be read; save"),
    ("serial = 1", "port", '"/dev/serial0"'),
    ('[rules]\nwords = "ZTDPU"', "words", "T first"),
    ('[rules.beats]\nT = "ZD"', "beats", "exactly one wins"),
    ("[pins]\nseats = [4]", "pins", "a list of 2 to 8 pins"),
    ("[pins]\nleft = 40", "pin", "not its place on the header"),
    ("[pins]\ncentre = false", "pin", "false will not do"),
    ("[pins]\nleft = 2", "pin_i2c", "GPIO 2 is the panel's I2C bus"),
    ("[pins]\nbuzzer = 1", "pin_pulled_up", "pulled up during boot"),
    ("[pins]\nlamps = [19, 0]", "pin_pulled_up", "use 9 or higher"),
    ("[pins]\nseats = [4, 4]", "pin_twice", "GPIO 4 is used twice"),
    ("[pins]\nleft = 12", "pin_shared", "pins.centre has it by default; move one of them (GPIO 13"),
    ("[pins]\nleft = 13\nright = 13", "pin_shared", "pins.left has it too"),
    ("names = " + "[" * 9 + "]" * 9, "syntax", "nested more than 8 deep"),
    ("a" + ".a" * 900 + " = 1", "syntax", "nested more than 8 deep"),
    ("pace = " + "1" * 5000, "syntax", "over 2000 characters long"),
    ('"\\u001b[2J" = 1', "syntax", "cannot be read"),
    ("\x1b[2J", "syntax", "?[2J: cannot be read"),
]


@pytest.mark.parametrize(("text", "kind", "said"), FAULTS, ids=lambda value: ascii(value[:24]))
def test_a_fault_is_named_once_and_costs_nothing_but_its_key(text, kind, said):
    settings, [complaint] = parse(text)
    assert replace(settings, names=settings.names or ()) == Settings()
    assert complaint.kind == kind
    assert said in complaint.message
    assert_sayable(WORDS[kind], complaint.facts)


def test_every_complaint_that_the_panel_has_words_for_can_happen():
    elsewhere = {"unreadable", "too_many", "name", "cut", "letter"}
    assert {kind for _, kind, _ in FAULTS} | elsewhere == set(WORDS)


@pytest.mark.parametrize(
    "broken",
    ['names = ["Маша", "Ёжик"', 'names = ["Маша', 'names = """Маша', "names = {", "names", "]"],
)
def test_a_broken_line_costs_no_other_key(broken):
    settings, [complaint] = parse(OURS.replace('names = ["Маша", "Ёжик"]', broken))
    assert settings == replace(OUR_SETTINGS, names=None)
    assert complaint.facts["line"] == 3


def test_the_keys_under_a_broken_header_still_count():
    settings, [complaint] = parse(OURS.replace("[panel]", "[panel"))
    assert (settings, complaint.facts["line"]) == (OUR_SETTINGS, 11)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("names = []", ()),
        ("pace = fast", ()),
        ("names = []\nsuond = true", ()),
        ('names = "Ann"', None),
        ('nmaes = ["Ann"]', None),
        ('[rules]\nnames = ["Ann"]', None),
        ("pace = 1\n" * 60 + 'names = ["Ann"]', None),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_names_that_could_not_be_read_are_not_an_empty_list(text, names):
    assert parse(text)[0].names == names


def test_a_file_of_something_else_is_given_up_on():
    _, complaints = parse("Жили-были дед да баба\n" * 5000)
    assert [complaint.kind for complaint in complaints] == ["syntax"] * 50 + ["too_many"]
    assert_sayable(WORDS["too_many"], complaints[-1].facts)


def test_a_part_whose_default_pin_was_given_away_is_left_out():
    settings, [complaint] = parse("[pins]\nseats = [17, 4]")
    assert settings.pins == PinMap(seats=(17, 4), back=None, lamps=(19, 20))
    assert "set back = false if the box has none" in complaint.message


def test_a_bad_key_does_not_fall_back_onto_a_pin_in_use():
    settings, [complaint] = parse("[pins]\nleft = 18\nbuzzer = 99")
    assert (settings.pins.left, settings.pins.buzzer, complaint.kind) == (18, None, "pin")


def test_no_lamp_drives_a_pin_that_the_file_says_is_a_button():
    settings, _ = parse("[pins]\nseats = [19, 12]")
    assert (settings.pins.seats, settings.pins.lamps) == (PinMap().seats, ())


def test_two_parts_can_change_places():
    assert parse("[pins]\nleft = 16\nright = 13") == (Settings(pins=PinMap(left=16, right=13)), [])
