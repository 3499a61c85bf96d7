"""What the canvas promises: nothing is cut off in silence, and nothing gives a match away."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trololo.fronts.panel.screen import Locale, render, to_blocks, to_image
from trololo.fronts.panel.screen.canvas import Canvas
from trololo.fronts.panel.screen.font import Size, font
from trololo.fronts.panel.screen.rect import SCREEN, Rect
from trololo.fronts.panel.screen.sprites import Scale, character, die
from trololo.modes.trololo.screens import DealtCard, Word
from trololo.units import MS
from trololo.views.game_pictures import Counts, Order, Outcome, Verdict
from trololo.views.pictures import Blank, Message, Picture, say

RU = Locale("ru")
LETTERS = "TZDPU"


@pytest.fixture
def canvas():
    return Canvas(RU, SCREEN)


def lit(frame):
    return to_image(frame.data).getbbox()


def test_a_pixel_is_in_the_same_place_in_every_form(canvas):
    canvas.fill(Rect(5, 11, 1, 1))
    frame = canvas.frame()
    assert frame.data == bytes(128 + 5) + b"\x08" + bytes(1024 - 134)
    assert lit(frame) == (5, 11, 6, 12)
    assert to_blocks(frame.data).split("\n")[5] == "     ▄".ljust(128)


def test_text_that_cannot_fit_is_reported(canvas):
    canvas.text("Узбагойся и беги", Rect(0, 0, 20, 8))
    assert canvas.frame().clipped == ("Узбагойся и беги",)


def test_text_over_text_is_reported(canvas):
    canvas.text("one", SCREEN)
    canvas.text("two", SCREEN)
    assert canvas.frame().clipped == ("two",)


def test_what_falls_off_the_screen_is_reported_and_does_not_wrap_round(canvas):
    canvas.sprite(die(None, 11), Rect(-3, 58, 11, 11))
    assert len(canvas.frame().clipped) == 1
    assert lit(canvas.frame()) == (0, 58, 8, 64)


@pytest.mark.parametrize(
    "picture", [Picture(), Message(say("common.nothing")), Message(say("screen.won"), art="none")]
)
def test_a_missing_drawer_word_or_icon_is_reported_and_not_raised(picture):
    assert len(render(picture, RU).clipped) == 1


def test_a_glyph_that_the_font_lacks_is_seen_as_a_stand_in():
    def drawn(name):
        return render(Word("D", 1), Locale("ru", (name,)))

    assert drawn("A猫").data == drawn("A□").data != drawn("A").data
    assert drawn("A猫").text == ("A猫", "ДОГЕ")


def test_a_broken_word_is_listed_whole():
    assert render(DealtCard("T", "U", 2), RU).text == ("[Трололо]", "Игрок 2", "УЗБАГОЙСЯ")


@given(
    text=st.text("Жужжу jЁ\n", max_size=60),
    box=st.builds(Rect, st.just(4), st.just(4), st.integers(1, 120), st.integers(1, 56)),
    largest=st.sampled_from(Size),
)
def test_text_stays_in_its_box_or_is_reported(text, box, largest):
    canvas = Canvas(RU, SCREEN)
    canvas.text(text, box, largest)
    frame = canvas.frame()
    if not frame.clipped and (ink := lit(frame)):
        assert box.holds(Rect(ink[0], ink[1], ink[2] - ink[0], ink[3] - ink[1]))


NAMES = st.text(max_size=12) | st.sampled_from("ЩЮW@№…◉●猫").map(lambda char: char * 12)


@given(
    names=st.tuples(*[NAMES] * 8),
    language=st.sampled_from(["ru", "en"]),
    seats=st.lists(st.integers(1, 8), min_size=1, unique=True).map(tuple),
    hint=st.sampled_from([None, say("screen.won")]),
)
def test_no_name_is_ever_clipped(names, language, seats, hint):
    pictures = [
        DealtCard("T", "Z", seats[0], hint=hint),
        Word("Z", seats[0], hint=hint),
        Verdict(seats, say("screen.won"), 70, (10,) * len(seats), hint=hint),
        Order(tuple((seat, n + 1, n * 700 * MS) for n, seat in enumerate(seats)), hint=hint),
        Counts(say("screen.won"), tuple((seat, 70) for seat in seats), seats, hint=hint),
        Outcome(seats, seats[:1], hint=hint),
    ]
    for picture in pictures:
        assert render(picture, Locale(language, names)).clipped == ()


def test_nothing_on_a_dealt_card_gives_a_match_away():
    """The left of the screen depends on the card alone, and the rest on the word alone."""
    halves = set()
    for card, word in product(LETTERS, repeat=2):
        image = to_image(render(DealtCard(card, word, 1), RU).data)
        halves.add(("card", card, image.crop((0, 0, 48, 64)).tobytes()))
        halves.add(("word", word, image.crop((48, 0, 128, 64)).tobytes()))
    assert len(halves) == len({pixels for _, _, pixels in halves}) == 10


@pytest.mark.parametrize("word", LETTERS)
def test_a_blank_that_keeps_the_word_takes_away_only_the_card(word):
    with_card = to_image(render(DealtCard("P", word, 1), RU).data)
    with_card.paste(0, (0, 0, 48, 64))
    assert to_image(render(DealtCard(None, word, 1), RU).data).tobytes() == with_card.tobytes()
    assert lit(render(Blank(), RU)) is None


@pytest.mark.parametrize("letter", LETTERS)
def test_a_large_character_is_40_pixels_tall(canvas, letter):
    canvas.sprite(character(letter), SCREEN)
    _, top, _, bottom = lit(canvas.frame())
    assert bottom - top == 40


@pytest.mark.parametrize("scale", Scale)
def test_the_characters_differ_in_outline(scale):
    def silhouette(letter):
        columns = enumerate(character(letter, scale).columns())
        spans = [(x, (c & -c).bit_length(), c.bit_length()) for x, c in columns if c]
        return {(x, y) for x, top, bottom in spans for y in range(top, bottom + 1)}

    for one, other in combinations(map(silhouette, LETTERS), 2):
        assert len(one ^ other) > 0.15 * len(one | other)


@pytest.mark.parametrize("size", Size)
def test_a_size_is_the_height_of_its_capitals(size):
    assert font(size).rows("H").bit_count() == size
