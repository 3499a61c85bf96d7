"""The manual's links lead somewhere, its two languages agree, and Play names real menu items."""

import os
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from helpers.builder import Builder
from trololo.settings import PinMap

ROOT = Path(__file__).parents[1].resolve()
FIRMWARE = ROOT / "firmware" / "trololo"
PLAY = ROOT / "docs" / "play"
NOT_OURS = re.compile(r"\.(?!github).*|node_modules|venv")


def markdown_files():
    for folder, folders, files in os.walk(ROOT):
        folders[:] = [name for name in folders if not NOT_OURS.fullmatch(name)]
        yield from (Path(folder, name) for name in files if name.endswith(".md"))


PAGES = sorted(markdown_files())
PLAY_PAGES = [page for page in PAGES if page.parent == PLAY]
RUSSIAN = [page for page in PAGES if page.name.endswith(".ru.md")]


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links(page):
    """The target of every link and picture, in Markdown or in HTML."""
    for token in (one for block in blocks(page) for one in (block, *(block.children or ()))):
        if token.type.startswith("html"):
            yield from re.findall(r'(?:href|src)="([^"]*)"', token.content)
        elif target := token.attrGet("href") or token.attrGet("src"):
            yield unquote(target)


def anchors(page):
    """Each heading's anchor, as GitHub makes it."""
    found, seen = [], Counter()
    for before, block in zip(blocks(page), blocks(page)[1:], strict=False):
        if before.type == "heading_open":
            title = "".join(token.content for token in block.children).lower()
            anchor = re.sub(r"[^\w\- ]", "", title).replace(" ", "-")
            found.append(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
            seen[anchor] += 1
    return found


def follow(page, link):
    path, _, anchor = link.partition("#")
    return (page.parent / path).resolve() if path else page, anchor


def own_links(page):
    return [link for link in links(page) if not re.match(r"[a-z]+:", link)]


def broken_links(page):
    for link in own_links(page):
        target, anchor = follow(page, link)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def in_english(page):
    return page.with_name(page.name.replace(".ru.md", ".md"))


def outline(page):
    """The headings, paragraphs, lists, tables and commands of a page, without their words."""
    return [
        re.sub(r" +#.*", "", block.content) if block.type == "fence" else block.tag or block.type
        for block in blocks(page)
        if block.nesting >= 0 and block.type != "inline"
    ]


def destinations(page):
    """Where its links lead, in no language: a heading goes by its place on the page."""
    found = []
    for target, anchor in (follow(page, link) for link in own_links(page)):
        name = re.sub(r"[.-](en|ru)(?=\.\w+$)", "", target.name)
        found.append((target.with_name(name), anchor and anchors(target).index(anchor)))
    return Counter(found)


def labels(language):
    """Everything that the box or a phone can say in this language."""

    def said(table):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from said(value)
            elif key == language:
                yield value

    files = [*FIRMWARE.glob("views/words/*.toml"), *FIRMWARE.glob("modes/*/words.toml")]
    page = (FIRMWARE / "fronts/phones/static/words.js").read_text("utf-8")
    return {
        *(text for file in files for text in said(tomllib.loads(file.read_text("utf-8")))),
        *re.findall(r'"(.*)"', re.search(rf"const {language} = {{(.*?)}};", page, re.DOTALL)[1]),
    }


@each(PAGES)
def test_every_link_and_anchor_leads_somewhere(page):
    assert list(broken_links(page)) == []


def test_that_check_finds_each_kind_of_broken_link(tmp_path):
    (tmp_path / "b.md").write_text("# Кто `кого`?\n## Twice\n## Twice\n```\n# Code\n```", "utf-8")
    good = "[a](b.md#кто-кого) [a](b.md#twice-1) [a](#top) [a](https://example.org) `[a](code.md)`"
    bad = '[a](c.md) [a](b.md#code) [a](#twice) ![a](a.png) <img src="b.gif">'
    (page := tmp_path / "a.md").write_text(f"# Top\n{good}\n\n| A |\n|---|\n| {bad} |", "utf-8")
    assert list(broken_links(page)) == ["c.md", "b.md#code", "#twice", "a.png", "b.gif"]


def test_the_readme_the_shoebox_and_all_of_play_are_in_russian_too():
    wanted = {ROOT / "README.md", ROOT / "docs/build/shoebox.md", *map(in_english, PLAY_PAGES)}
    assert PLAY / "README.md" in wanted
    assert wanted <= set(map(in_english, RUSSIAN))


@each(RUSSIAN)
def test_both_languages_have_the_same_outline_links_and_pictures(page):
    assert outline(page) == outline(in_english(page))
    assert destinations(page) == destinations(in_english(page))


@each(RUSSIAN)
def test_a_russian_page_links_to_russian_pages_where_there_are_any(page):
    targets = {follow(page, link)[0] for link in own_links(page)}
    assert targets & set(map(in_english, RUSSIAN)) == {in_english(page)}


@each(RUSSIAN)
def test_a_russian_page_has_russian_pictures(page):
    pictures = {Path(link).name for link in links(page) if re.search(r"\.(png|gif|svg)$", link)}
    foreign = {name for name in pictures if not re.search(r"[.-]ru\.", name)}
    assert foreign <= {"table.png"}  # the drawing of the box serves both languages


@each(PLAY_PAGES)
def test_whatever_play_prints_in_bold_is_on_a_screen(page):
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(page.read_text("utf-8").split()))
    assert set(bold) - labels("ru" if page in RUSSIAN else "en") == set()


def test_the_steps_of_plays_first_page_lead_from_a_new_box_to_a_win_and_a_rematch(box):
    def step_to(label):
        for _ in box.menu:
            if label in box.text.splitlines():
                return
            box.press("right")

    box.restart(language="ru")
    step_to("English")
    box.press("centre")
    for label in ("Play", "Trololo"):
        assert label in box.text.splitlines()
        box.press("centre")
    step_to("Short game")
    box.press("centre")
    assert "Our own rule" in box.text
    box.press("centre")
    assert "Box deals" in box.text.splitlines()
    for button in ("centre", 1, "centre", "right", "centre"):
        box.press(button)
    box.choose("Sleepy")
    assert "laugh" in box.text
    box.press(1)
    box.wait_for("Get ready")
    while box.counts[1]:
        card = box.wait_for_card()
        if card.card == card.word:
            box.slap({1: 0.3})
    box.wait_for("Winner!")
    box.wait(1)
    box.press("centre")
    box.choose("Rematch")
    assert box.wins["Player 1"] == 1
    assert "laugh" in box.text


def test_the_shoeboxs_steps_lead_from_a_fresh_card_to_the_menu(tmp_path):
    pins, new = PinMap(), Builder(tmp_path).switch_on()
    centre, seats, keys = pins.centre, pins.seats[:4], (pins.left, pins.right)
    new.press(centre, centre)
    new.press(*seats, centre)
    new.press(*keys, centre)
    new.press(centre, *seats, *keys)
    new.see("lamps or a buzzer")
    new.press(centre)
    new.see("frame whole")
    new.press(centre)
    new.see("Play")
    assert new.settings.pins == PinMap(seats, centre, *keys, None, None, (), None)
