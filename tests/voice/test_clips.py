"""The clips, and the words that they are cut from."""

import re
from array import array

import pytest

from trololo.devices.speaker import RATE
from trololo.devices.speaker.samples import samples
from trololo.fronts.panel.screen import Locale
from trololo.fronts.voice import clips, script
from trololo.fronts.voice.phrasing import COUNTED, pieces, spoken_entry
from trololo.modes import catalogue
from trololo.views.game_pictures import Outcome, Verdict
from trololo.views.pictures import say
from trololo.views.wording import BUTTONS

RU, EN = Locale("ru"), Locale("en")
PHRASES = script.box_phrases(catalogue().values())
KEYS = script.box_keys(catalogue().values())


def said(text, locale):
    cut = list(pieces(text, locale))
    assert clips.shipped() >= set(clips.clips_of(cut)), cut
    return "".join(cut)


def test_every_spoken_line_has_its_clips_and_no_clip_is_spare():
    cure = "run `uv run --extra voice trololo clips`; see docs/develop/voice.md"
    assert [phrase for name, phrase in PHRASES.items() if name not in clips.shipped()] == [], cure
    assert clips.shipped() == {*PHRASES, *clips.EFFECTS.values(), clips.PAUSE}, cure


def test_no_line_has_a_glyph_or_a_stress_mark():
    assert [phrase for phrase in PHRASES.values() if set(phrase) & set(f"{BUTTONS}+\u0301")] == []


def test_the_clips_stay_small_and_keep_their_licence():
    assert sum(path.stat().st_size for path in clips.FOLDER.iterdir()) < 9_500_000
    assert "Attribution-ShareAlike 4.0" in (clips.FOLDER / "LICENSE.txt").read_text("utf-8")


@pytest.mark.parametrize("locale", [RU, EN])
@pytest.mark.parametrize("card", "TZDPU")
def test_a_word_begins_at_once_and_is_over_within_the_usual_pace(card, locale):
    (clip,) = clips.clips_of(pieces(say("voice.word", card=card), locale))
    wave = array("h", samples(clips.FOLDER, clip))
    peak = max(map(abs, wave))
    assert peak > 8000
    assert max(map(abs, wave[: RATE // 200])) > peak / 100
    assert 0.25 < len(wave) / RATE < 1.5


@pytest.mark.parametrize(
    ("n", "russian", "english"),
    [
        (1, "одну карту", "one card"),
        (2, "две карты", "two cards"),
        (5, "пять карт", "five cards"),
        (11, "одиннадцать карт", "eleven cards"),
        (21, "двадцать одну карту", "twenty one cards"),
        (42, "сорок две карты", "forty two cards"),
        (70, "семьдесят карт", "seventy cards"),
        (112, "сто двенадцать карт", "one hundred twelve cards"),
    ],
)
def test_numbers_agree_with_their_nouns(n, russian, english):
    line = say("voice.takes", seats=(2,), n=n)
    assert said(line, RU) == f"Игрок два берёт {russian}"
    assert said(line, EN) == f"Player two takes {english}"


def test_no_russian_count_is_spoken_without_its_noun():
    """By itself a number is masculine, which is wrong for cards: «по два», «двадцать один»."""
    texts = "award|first|game|rule|second|takes|who|whom|why"
    no_count = re.compile(rf"\{{({texts})\}}|(номер|Бот|кубике|умножаются на) \{{n\}}")
    lines = {key: COUNTED.sub("", spoken_entry(key, "ru")) for key in KEYS}
    assert [key for key in KEYS if re.search(r"\{\w+\}", no_count.sub("", lines[key]))] == []


@pytest.mark.parametrize(
    ("language", "button", "box"),
    [("ru", "центральн", "на коробке"), ("en", "centre", "on the box")],
)
def test_a_line_that_names_the_centre_button_is_true_on_a_phone_too(language, button, box):
    lines = {key: spoken_entry(key, language).lower() for key in KEYS}
    unsaid = {key for key, line in lines.items() if button in line and box not in line}
    assert unsaid == {"voice.test"}  # the self-test is run on the box alone


def test_every_count_of_cards_can_be_said():
    for n in range(1, 71):
        for locale in (RU, EN):
            assert not any(map(str.isdigit, said(say("voice.takes", seats=(1,), n=n), locale)))


def test_a_shared_pile_is_told_share_by_share():
    verdict = Verdict((1, 2, 3), say("trololo.why_missed"), 4, (1, 2, 1))
    assert said(verdict.aloud, Locale("ru", ("Мама", "Петя", "Оля"))) == (
        "Петя берёт две карты, Мама и Оля берут по одной карте: за пропущенный хлопок."
    )


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("Бабушка", "Бабушка"),
        ("ФЕДОР", "ФЕДОР"),
        ("Emma", "Emma"),
        ("Ёжик", "Игрок один"),
        ("Маша", "Игрок один"),
        ("{seats:who}", "Игрок один"),
        ("../tick", "Игрок один"),
        ("", "Игрок один"),
    ],
)
def test_a_name_is_said_if_it_is_known_and_nobody_elses(name, heard):
    assert said(Outcome((1,)).aloud, Locale("ru", (name, "маша"))) == f"Побеждает {heard}!"


def test_a_few_hundred_names_are_known():
    assert len(set(script.names())) > 300
