"""`trololo print`, and the ready PDFs that the manual links, as Poppler reads them."""

import shutil
import subprocess
from collections import Counter
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageColor, ImageOps

from trololo.cli import main
from trololo.modes import catalogue
from trololo.printing.cards import BACK_EDGE, COLOURS, EDGE, HEIGHT, INK, WIDTH
from trololo.printing.sheets import PAPERS, deck_pdf, faces
from trololo.rules import CARDS, Options
from trololo.views.wording import Locale, words

PROJECT = Path(__file__).parents[2]
INK_RGB = ImageColor.getrgb(INK)


def with_poppler(test):
    missing = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")
    return pytest.mark.tools(missing(test))


def text_of(pdf):
    return subprocess.check_output(["pdftotext", "-raw", pdf, "-"]).decode()


def picture(pdf, page):
    """A pixel is 0.2 mm."""
    command = ["pdftoppm", "-r", "127", "-f", str(page), "-l", str(page), pdf]
    return Image.open(BytesIO(subprocess.check_output(command)))


def inked(image, box=None):
    """The bounds of all that is not white in a part of the picture, in millimetres."""
    return [side / 5 for side in ImageOps.invert(image.crop(box)).getbbox()]


def cells(pdf, page, paper):
    """Each card's frame colour, and whether its foot is light."""
    image = picture(pdf, page)
    assert [side / 5 for side in image.size] == pytest.approx(PAPERS[paper], abs=0.3)
    left, top = (image.width - 15 * WIDTH) // 2, (image.height - 15 * HEIGHT) // 2
    for x in range(left, left + 15 * WIDTH + 1, 5 * WIDTH):
        mark = image.crop((x - 2, top - 20, x + 3, top - 10)).convert("L")
        assert (mark.getextrema()[0] < 200) == (page % 2 == 1)
    names = {ImageColor.getrgb(strong): card for card, (strong, _) in COLOURS.items()}
    names[INK_RGB] = "dark"
    edge = 5 * (EDGE if page % 2 else BACK_EDGE) + 3
    corners = [(left + at % 3 * 5 * WIDTH, top + at // 3 * 5 * HEIGHT) for at in range(9)]
    return [
        (names[image.getpixel((x + edge, y + 200))], image.getpixel((x + 150, y + 381)) != INK_RGB)
        for x, y in corners
    ]


@pytest.mark.parametrize("copies", [10, 12, 14])
def test_the_sheets_are_full_of_the_deck_and_at_least_four_of_each_memo(copies):
    counts = Counter(faces(Options(copies)))
    assert counts.total() % 9 == 0
    assert [counts.pop(card) for card in CARDS] == [copies] * 5
    assert len(counts) == 3
    assert min(counts.values()) >= 4


@with_poppler
def test_it_follows_the_settings(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    beats = 'beats = { T = "", Z = "TDP", D = "TPU", P = "TU", U = "TZ" }'
    Path("own.toml").write_text(f'language = "en"\n[rules]\ncopies = 12\nwords = "TUPDZ"\n{beats}')
    with Path("own.toml").open("a") as file:
        file.write("\nrounds = 0\nratchet = true")
    assert main(["print", "--paper", "Letter", "--config", "own.toml"]) == 0
    assert "trololo-en-letter.pdf" in capsys.readouterr().out
    text = text_of("trololo-en-letter.pdf")
    assert text.partition("Who Beats Whom?")[0].count("Doge") == 12
    assert "2. Uzbagoysya" in text
    assert "Trololo\nbeats nobody" in text
    leaflet = " ".join(text.split())
    assert "The deck has 12 cards" in leaflet
    assert ("never be taken" in leaflet, "stops anyway" in leaflet) == (True, False)


@with_poppler
def test_a_back_lies_behind_each_card_and_the_ready_pdf_is_current(tmp_path, monkeypatch):
    monkeypatch.setenv("TROLOLO_DATA", str(tmp_path))
    assert main(["print", str(pdf := tmp_path / "deck.pdf")]) == 0
    memo, back = ("dark", True), ("dark", False)
    assert [card for card, _ in cells(pdf, 11, "a4")] == [*CARDS, *["dark"] * 4]
    assert cells(pdf, 12, "a4") == [back, back, back, memo, back, back, memo, memo, memo]
    assert text_of(pdf) == text_of(PROJECT / "docs/print/trololo-ru-a4.pdf")


@with_poppler
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("language", "name"), [("en", "Zhdun"), ("ru", "Ждун")])
def test_the_manual_links_a_ready_pdf(paper, language, name):
    path = f"docs/print/trololo-{language}-{paper}.pdf"
    assert f"({path.replace('docs', '..')})" in (PROJECT / "docs/play/paper.md").read_text("utf-8")
    assert name in text_of(PROJECT / path)
    assert "".join(card for card, _ in cells(PROJECT / path, 1, paper)) == "TZDPUTZDP"


@with_poppler
@pytest.mark.parametrize("off", [(4, 4), (-4, -4)])
def test_backs_that_are_printed_4_mm_off_are_whole_and_show_no_neighbour(off):
    backs = picture(PROJECT / "docs/print/trololo-en-a4.pdf", 12)
    for at in range(9):
        x, y = 15 + at % 3 * WIDTH - off[0], 22.5 + at // 3 * HEIGHT - off[1]
        left, top, right, bottom = inked(backs, [5 * mm for mm in (x, y, x + WIDTH, y + HEIGHT)])
        assert min(left, top, WIDTH - right, HEIGHT - bottom) > 0.5


@with_poppler
def test_a_flag_shifts_the_backs_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TROLOLO_DATA", str(tmp_path))
    pdf = tmp_path / "deck.pdf"
    assert main(["print", str(pdf), "--shift-backs", "-4", "2,5"]) == 0
    ready = PROJECT / "docs/print/trololo-ru-a4.pdf"
    for page, shift in {1: [0, 0], 2: [-4, 2.5]}.items():
        both = zip(inked(picture(pdf, page)), inked(picture(ready, page)), strict=True)
        assert [new - old for new, old in both] == pytest.approx(shift * 2, abs=0.3)
    with pytest.raises(SystemExit):
        main(["print", "--shift-backs", "40", "nan"])
    assert "40 is not from -10 to 10 mm" in capsys.readouterr().err


@with_poppler
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_leaflet_has_all_seven_games_clear_of_its_folds(tmp_path, language):
    longest = Options(rounds=999, ratchet=True)
    (pdf := tmp_path / "deck.pdf").write_bytes(deck_pdf(longest, language, "letter"))
    for number in range(1, 8):
        assert f"{number}. {words(catalogue()[number].title, Locale(language))}" in text_of(pdf)
    for side in (picture(pdf, 15), picture(pdf, 16)):
        width, height = side.width // 2, side.height // 2
        for x, y in product((0, width), (0, height)):
            _, top, _, bottom = inked(side, (x + 5, y + 5, x + width - 5, y + height - 5))
            assert 5 < top < 80 < bottom < height / 5 - 7


def test_a_file_that_is_no_pdf_is_not_written_over(tmp_path, capsys):
    (settings := tmp_path / "settings.toml").write_text("sound = false\n")
    assert main(["print", str(settings), "--config", str(settings)]) == 1
    assert "must end in .pdf" in capsys.readouterr().err
    assert settings.read_text() == "sound = false\n"


def test_a_folder_that_is_not_there_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TROLOLO_DATA", str(tmp_path))
    monkeypatch.setattr("trololo.cli.print.deck_pdf", lambda *_: b"")
    assert main(["print", str(tmp_path / "nowhere/deck.pdf")]) == 1
    assert "nowhere" in capsys.readouterr().err
