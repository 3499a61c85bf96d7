"""Seeded: the same files on every run."""

import tomllib
from dataclasses import replace
from random import Random

from helpers.rounds import ROUNDS
from helpers.settings_text import OUR_SETTINGS, OURS, assert_sayable, words
from trololo.devices.textfile import decode
from trololo.rules import Options
from trololo.settings import parse
from trololo.settings.editing import edit
from trololo.settings.pins import PARTS
from trololo.settings.plain import as_toml

WORDS = words("config")
SCRAPS = [
    *"[]{}\"'=.,#\\\n\0 -“”",
    *['"""', "'''", "nan", "1e999", "1979-05-27", "07:32:00", "TRUE", "[rules.beats]\n"],
    *["\nrules = 1\n", "\nrules = {}\n", "\nbeats = {}\n", '\nbeats.t = "Z"\n', "\n[sound]\n"],
    *["\nrules = { beats = 1, COPIES = 1 }\n", '\n[rules.beats]\nX = "Z"\n', "\n[rules.copies]\n"],
]
BACKWARDS = {"T": "PU", "Z": "UT", "D": "TZ", "P": "ZD", "U": "DP"}


def mangled(rng: Random) -> str:
    text = OURS
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice([*SCRAPS, ""]) + text[at + rng.choice([0, 0, 1, 9]) :]
    return text


def test_any_file_gives_good_settings_and_complaints_that_can_be_shown():
    rng = Random(1)
    texts = [mangled(rng) for _ in range(10 * ROUNDS)] + [
        decode(rng.randbytes(99)) for _ in range(50)
    ]
    for text in texts:
        settings, complaints = parse(text)
        assert parse(as_toml(settings)) == (replace(settings, names=settings.names or ()), [])
        for complaint in complaints:
            assert complaint.message.isprintable()
            assert_sayable(WORDS[complaint.kind], complaint.facts)


def test_a_change_on_the_box_lasts_whatever_state_the_file_is_in():
    rng = Random(2)
    for _ in range(8 * ROUNDS):
        text = mangled(rng)
        before, complaints = parse(text)
        rules = replace(before.rules, copies=14, beats=BACKWARDS)
        after = replace(before, sound=not before.sound, window=2.0, rules=rules)
        settings, left = parse(edit(text, before, after))
        assert settings == after, text
        assert len(left) <= len(complaints), text


def test_any_choice_of_keys_stays_strict_toml_when_changed():
    rng = Random(3)
    after = replace(OUR_SETTINGS, hide_word=True, rules=Options(14, beats=BACKWARDS))
    for _ in range(3 * ROUNDS):
        head = OURS.partition("[pins]")[0].splitlines()
        lines = [line for line in head if line.startswith("[") or rng.random() < 0.5]
        text = "\n".join(lines[: rng.randint(0, len(lines))])
        edited = edit(text, parse(text)[0], after)
        assert tomllib.loads(edited)["rules"]["beats"] == BACKWARDS
        assert parse(edited) == (after, [])


def test_no_file_gives_a_pin_to_two_parts():
    rng = Random(4)
    for _ in range(25 * ROUNDS):
        lines = [
            f"{part} = {rng.sample(range(29), rng.randint(1, 4))}"
            if part in ("seats", "lamps")
            else f"{part} = {rng.choice([rng.randrange(29), rng.randrange(29), 'false'])}"
            for part in rng.sample(PARTS, rng.randint(1, len(PARTS)))
        ]
        pins = parse("\n".join(["[pins]", *lines]))[0].pins
        lit = [pin for pin in (*pins.lamps, pins.buzzer) if pin is not None]
        used = [pin for pin in (*pins.buttons.values(), *lit, pins.reset) if pin is not None]
        assert len(used) == len(set(used) - {2, 3})
        assert all(pin > 8 for pin in lit)
        assert len(pins.seats) >= 2
        assert pins.centre is not None
