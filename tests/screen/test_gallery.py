"""The toolkit, and the general pictures with more text than any game has given them yet."""

from dataclasses import dataclass

from helpers.gallery import check_gallery
from trololo.fronts.panel.screen.canvas import Canvas, draw
from trololo.fronts.panel.screen.font import Size
from trololo.fronts.panel.screen.sheets import grids
from trololo.fronts.panel.screen.sprites import Scale, card, character, die
from trololo.views.game_pictures import (
    Die,
    Joining,
)
from trololo.views.pictures import Blank, Item, Menu, Message, Page, Picture, say


def plain(text):
    return say("common.text", text=text)


HINT = plain("● дальше  ◉ меню  ↩ назад")
TITLE = plain("Широкая жёлтая шляпа Ждуна тут")
BODY = plain("Нажмите большую кнопку, когда все положат руки на свой стол.")
PAGE = plain(
    "Открывайте карты по очереди и называйте слова по порядку. "
    "Совпало слово с картой? Шлёпайте свою кнопку живее!"
)


def test_messages_and_pages():
    pictures = [Blank(hint=plain("● ◉ ◀ ▶ ↩ ◎ ✓ ✗ \N{SNOWMAN}")), Message(plain("3"))]
    for art in (None, "U", "warning"):
        pictures += [
            Message(plain("Пауза"), art=art, hint=HINT),
            Message(plain("Кто первый?"), plain("Жми свою кнопку ◎"), art, hint=HINT),
            Message(TITLE, art=art, hint=HINT),
            Message(TITLE, BODY, art, hint=HINT),
        ]
    pictures += [Page(plain("Как играть"), PAGE, 2, 5, hint=HINT), Page(plain("Правило"), BODY)]
    check_gallery("notices", pictures)


def test_menus_joining_and_dice():
    items = (
        Item(plain("Играть"), art="play"),
        Item(plain("Узбагойся и беги!"), art="U"),
        Item(plain("Темп"), plain("2,5 с"), "settings"),
        Item(plain("Прятать слово в игре с бумажными картами"), plain("выключено")),
        Item(plain("Мемопсиходел"), art="P"),
    )
    title = plain("Трололо")
    pictures = [Menu(title, items, cursor, hint=HINT) for cursor in range(len(items))]
    pictures += [
        Menu(title, items[:2], 0),
        Joining(plain("Кто играет?"), 8, (1, 2, 5), (8,), hint=HINT),
        Joining(plain("Кто играет?"), 2, (2,), note=say("seating.hold_to_leave"), hint=HINT),
        Die(None, hint=HINT),
        Die(None, tumble=1, hint=HINT),
        Die(5, earlier=(1, 2, 3, 4, 6), hint=HINT),
        Die(6, caption=plain("Поменяй две карты, не глядя"), earlier=(6, 5), hint=HINT),
    ]
    check_gallery("menus", pictures)


def test_icons():
    check_gallery("icons", [Message(plain(name), art=name) for name in grids("icons")])


@dataclass(frozen=True)
class Sampler(Picture):
    """The parts of the toolkit that the shared pictures do not use."""

    part: str


@draw.register
def sampler(picture: Sampler, canvas: Canvas) -> None:
    area = canvas.area
    if picture.part == "row":
        top, bottom = area.rows(2)
        for scale, row in ((Scale.MEDIUM, top), (Scale.SMALL, bottom)):
            for letter, box in zip([*"TZDPU", None], row.columns(6), strict=True):
                canvas.sprite(card(letter, scale), box)
    elif picture.part == "piles":
        for letter, box in zip("TZDPU", canvas.heading("Piles").columns(5), strict=True):
            face, number = box.cut_top(24)
            canvas.sprite(character(letter, Scale.MEDIUM), face)
            canvas.text("12", number, Size.BOLD, inverse=letter == "D")
    elif picture.part == "race":
        for steps, (letter, lane) in enumerate(zip("TZDPU", area.rows(5), strict=True)):
            canvas.dotted(lane.place(lane.width, 1))
            runner = lane.columns(8)[steps]
            canvas.clear(runner)
            canvas.sprite(character(letter, Scale.SMALL), runner)
    elif picture.part == "large":
        for letter, box in zip(("P", None), area.columns(2), strict=True):
            canvas.sprite(card(letter, Scale.LARGE), box)
    else:
        for side, row in zip((7, 11, 17), area.rows(3), strict=True):
            for face, box in enumerate(row.columns(6), 1):
                canvas.sprite(die(face, side), box)


def test_the_toolkit():
    parts = [Sampler(part, hint=HINT) for part in ("row", "piles", "race", "large", "dice")]
    russian = "Съешь же ещё этих мягких французских булок, да выпей чаю. ЁЙЖШЩЮЫМ №0123456789"
    english = "The quick brown fox jumps over the lazy dog; Wow: 3.14, (a-b)?"
    pangrams = Page(plain("Шрифт: 1,0."), plain(f"{russian} {english}"))
    check_gallery("toolkit", [*parts, pangrams])
