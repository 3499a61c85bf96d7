"""The word lists, and what goes into their gaps."""

import pytest

from trololo.fronts.panel.screen import Locale
from trololo.fronts.panel.screen.font import Size, font
from trololo.fronts.panel.screen.typeset import SOFT_HYPHEN, typeset, width_of
from trololo.modes import catalogue
from trololo.views.pictures import say
from trololo.views.wording import GAP, MissingWords, entries, words

catalogue()
AREAS = sorted({key.partition(".")[0] for key in entries()})
RU, EN = Locale("ru"), Locale("en")
PLURAL_FORMS = {"ru": 3, "en": 2}


def entries_of(area):
    return {key: entry for key, entry in entries().items() if key.startswith(f"{area}.")}


@pytest.mark.parametrize("area", AREAS)
def test_every_entry_has_both_languages_with_the_same_gaps(area):
    listed = entries_of(area)
    for key in {name.rpartition(".")[0] for name in listed}:
        both = [listed.get(f"{key}.{language}") for language in PLURAL_FORMS]
        assert all(isinstance(entry, str) for entry in both), key
        russian, english = ({gap[1] for gap in GAP.finditer(entry)} for entry in both)
        assert russian == english, key


@pytest.mark.parametrize("area", AREAS)
def test_every_gap_is_well_formed_and_every_glyph_exists(area):
    for key, entry in entries_of(area).items():
        for _, form in GAP.findall(entry):
            if form not in ("", "card", "who", "name"):
                assert len(form.split("|")) == PLURAL_FORMS[key[-2:]], key
        assert not {"{", "}"} & set(GAP.sub("", entry)), key
        for char in set(entry) - {"\n", SOFT_HYPHEN}:
            assert all(font(size).has(char) for size in Size), (key, char)


@pytest.mark.parametrize(
    ("n", "russian", "english"),
    [
        (0, "0 карт", "0 cards"),
        (1, "1 карту", "1 card"),
        (4, "4 карты", "4 cards"),
        (11, "11 карт", "11 cards"),
        (21, "21 карту", "21 cards"),
        (112, "112 карт", "112 cards"),
        (1.5, "1,5 карты", "1.5 cards"),
        (20.0, "20 карт", "20 cards"),
    ],
)
def test_numbers_take_their_own_form(n, russian, english):
    assert words(say("screen.takes", n=n), RU) == f"берёт {russian}"
    assert words(say("screen.takes", n=n), EN) == f"takes {english}"


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        (1, "Маша"),
        (2, "Игрок 2"),
        (3, "Бот 3"),
        (8, "Игрок 8"),
        ((1, 3), "Маша и Бот 3"),
        ((1, 2, 5), "Маша, Игрок 2 и Игрок 5"),
    ],
)
def test_seats_go_by_name_where_they_can(seat, said):
    locale = Locale("ru", names=("Маша", " ", "Петя"), bots=(3,))
    assert words(say("screen.who", seat=seat), locale) == said


def test_a_dash_never_starts_a_line():
    width = width_of("Всё совпало", Size.SMALL)
    setting = typeset("Всё совпало — да", width, 64, Size.SMALL, wrap=True)
    assert setting.lines == ("Всё", "совпало —", "да")


def test_characters_are_named_from_their_letters():
    assert words(say("common.cards", card="Z"), EN) == "Zhdun"
    assert words(say("common.cards", card="TDP"), EN) == "Trololo, Doge and Pepe"
    assert words(say("common.cards", card=("U", "U")), EN) == "Uzbagoysya and Uzbagoysya"


@pytest.mark.parametrize(
    ("name", "said"),
    [("{seat:who}", "{seat:who}"), ("\x1b[2J\n!", "□[2J□!"), ("Е\u0308ж", "Ёж"), ("\\1", "\\1")],
)
def test_a_name_stays_text(name, said):
    nested = say("common.text", text=say("screen.who", seat=1))
    assert words(nested, Locale("ru", (name,))) == said


@pytest.mark.parametrize("text", [say("nowhere.key"), say("common.nothing"), say("common.text")])
def test_missing_words_are_named(text):
    with pytest.raises(MissingWords, match=text.key):
        words(text, RU)
