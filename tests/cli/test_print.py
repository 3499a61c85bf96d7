"""`trololo print`, and the ready PDFs that the README links, as Poppler reads them."""

import shutil
import subprocess
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from trololo.cli import main
from trololo.printing.cards import COLOURS, HEIGHT, INK, WIDTH
from trololo.printing.sheets import PAPERS, faces
from trololo.rules import CARDS, Options

PROJECT = Path(__file__).parents[2]
INK_RGB = ImageColor.getrgb(INK)


def with_poppler(test):
    missing = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")
    return pytest.mark.tools(missing(test))


def text_of(pdf):
    return subprocess.check_output(["pdftotext", "-raw", pdf, "-"]).decode()


def cells(pdf, page, paper):
    """Each card's frame colour, and whether its foot is light. A pixel is 0.2 mm."""
    command = ["pdftoppm", "-r", "127", "-f", str(page), "-l", str(page), pdf]
    image = Image.open(BytesIO(subprocess.check_output(command)))
    assert [side / 5 for side in image.size] == pytest.approx(PAPERS[paper], abs=0.3)
    left, top = (image.width - 15 * WIDTH) // 2, (image.height - 15 * HEIGHT) // 2
    for x in range(left, left + 15 * WIDTH + 1, 5 * WIDTH):
        mark = image.crop((x - 2, top - 20, x + 3, top - 10)).convert("L")
        assert (mark.getextrema()[0] < 200) == (page % 2 == 1)
    names = {ImageColor.getrgb(strong): card for card, (strong, _) in COLOURS.items()}
    names[INK_RGB] = "dark"
    corners = [(left + at % 3 * 5 * WIDTH, top + at // 3 * 5 * HEIGHT) for at in range(9)]
    return [
        (names[image.getpixel((x + 18, y + 200))], image.getpixel((x + 150, y + 393)) != INK_RGB)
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
    assert main(["print", "--paper", "Letter", "--config", "own.toml"]) == 0
    assert "trololo-en-letter.pdf" in capsys.readouterr().out
    text = text_of("trololo-en-letter.pdf")
    assert text.partition("Who Beats Whom?")[0].count("Doge") == 12
    assert "2. Uzbagoysya" in text
    assert "Trololo\nbeats nobody" in text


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
def test_the_readme_links_a_ready_pdf(paper, language, name):
    path = f"docs/print/trololo-{language}-{paper}.pdf"
    assert f"({path})" in (PROJECT / "README.md").read_text("utf-8")
    assert name in text_of(PROJECT / path)
    assert "".join(card for card, _ in cells(PROJECT / path, 1, paper)) == "TZDPUTZDP"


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
