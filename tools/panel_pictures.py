"""Makes the panel's pictures in docs/play/pictures, in both languages, by playing on the box.

Run `uv run python tools/panel_pictures.py`, and look at the pictures before you commit them.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale
from trololo.views.pictures import say
from trololo.views.wording import words
from trololo_sim.testing import Question, SimulatedBox

DOCS = Path(__file__).parent.parent / "docs"
PICTURES = DOCS / "play" / "pictures"
FAMILY = {"en": ("Mum", "Dad", "Grandma", "Max"), "ru": ("Мама", "Папа", "Бабушка", "Макс")}
BORDER, GAP, ZOOM = 3, 4, 2
DARK, LIT, CLEAR = range(3)
PALETTE = [8, 8, 16, 214, 244, 255, 255, 255, 255]
BETWEEN_PRESSES = 0.5


class Table(SimulatedBox):
    """A box in one language, whose menus are found by the keys of their words."""

    language = "en"

    def said(self, key: str) -> str:
        return words(say(key), Locale(self.language))

    def take(self, *keys: str) -> None:
        for key in keys:
            self.choose(self.said(key))

    def tap(self, *buttons: int | str) -> None:
        for button in buttons:
            self.wait(BETWEEN_PRESSES)
            self.press(button)

    def until(self, key: str) -> None:
        self.wait_for(self.said(key))

    def seat_family(self, people: int = 3) -> None:
        for seat, name in enumerate(FAMILY[self.language][:people], 1):
            self.sit(name, seat)

    def next_match(self) -> None:
        while (card := self.wait_for_card()).card != card.word:
            pass

    def play_until_won(self) -> None:
        """Grandma slaps last and Dad is quickest, until somebody is out of cards."""
        while min(self.counts.values()):
            card = self.wait_for_card()
            if card.card == card.word:
                self.slap({2: 0.412, 1: 0.478, 3: 0.631})
        self.until("screen.won")


@contextmanager
def table(language: str, **settings: object) -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as data, Table(data, seed=3) as box:
        box.language = language
        box.restart((), language=language, **settings)
        yield box


Scene = Iterator[None]
"""Plays on the box, and yields whenever the panel shows something for the picture."""


def choose(box: Table) -> Scene:
    yield
    box.take("menu.play")
    yield
    box.take("trololo.name")
    yield


def join(box: Table) -> Scene:
    box.tap("centre", "centre", "centre", 1, 4, 5)
    yield
    box.tap("centre", "right")
    yield
    box.take("seating.no_bots")
    yield


def slap(box: Table) -> Scene:
    box.start(2, [1, 4, 5], deck="PUZP")
    for _ in range(3):
        box.wait_for_card()
    yield
    box.wait_for_card()
    yield
    box.slap({4: 0.412, 1: 0.478, 5: 0.631})
    yield


def heroes(box: Table) -> Scene:
    box.take("menu.play", "doge.name", "learn.title")
    box.tap(1)
    for card in CARDS:
        box.until(f"common.card.{card}")
        yield


def win(box: Table) -> Scene:
    box.take("settings.title", "settings.rules", "settings.short")
    box.start(2, 3)
    box.play_until_won()
    yield
    box.wait(1)
    box.tap("centre")
    yield


def secret(box: Table) -> Scene:
    box.seat_family()
    box.start(1, 3)
    box.until("game.look_away")
    yield
    box.hold(1, seconds=1)
    yield


def game_menu(box: Table) -> Scene:
    box.start(2, 3)
    box.wait_for_card()
    box.press("centre", hold=1)
    yield
    box.tap("right")
    yield
    box.tap("right", "right")
    yield


def duel(box: Table) -> Scene:
    box.seat_family()
    box.start(1, 3)
    box.hold(1, seconds=2)
    yield
    box.release(1)
    for seat in (1, 2, 3):
        _answer(box, seat, seat)
    box.until("duel.who_is_best")
    yield


def trololo(box: Table) -> Scene:
    box.seat_family()
    box.start(2, 3, deck="PUD")
    box.next_match()
    yield
    box.slap({2: 0.412, 3: 0.478, 1: 0.631})
    yield
    box.until("screen.order")
    yield


def doge(box: Table) -> Scene:
    box.seat_family()
    box.start(3, 3, bots=[2, 3], deck="D")
    box.until("doge.doge")
    yield
    box.wait(1)
    box.tap("centre")
    yield
    box.tap("centre")
    box.until("doge.pair")
    yield


def psychedelic(box: Table) -> Scene:
    box.seat_family()
    box.load_die(2, 5)
    box.start(4, 3)
    yield
    box.tap("centre")
    box.until("psychedelic.remember")
    yield
    box.wait(6)
    box.tap("centre")
    box.wait(6)
    box.tap("right", "centre")
    yield


def race(box: Table) -> Scene:
    box.seat_family()
    box.start(5, 3, bots=[2, 3], level=1)
    yield
    box.tap("centre")
    for _ in range(14):
        _answer(box, 1)
    _await_question(box, 1)
    yield
    _answer(box, 1)
    _answer(box, 1)
    box.wait(0.4)
    yield


def bluff(box: Table) -> Scene:
    box.seat_family()
    box.take("settings.title", "settings.rules", "settings.short")
    box.start(6, 3, deck="TDDTDDZTPPUUUZZ")
    _answer(box, 1, CARDS.index("D"))
    box.hold(1, seconds=2)
    yield
    box.release(1)
    _answer(box, 1)
    box.wait(0.5)
    yield
    _answer(box, 2, box.said("bluff.doubt"))
    box.until("bluff.lie")
    yield


def memoria(box: Table) -> Scene:
    box.seat_family()
    box.load_die(2)
    box.start(7, 3, bots=[2, 3])
    box.wait(5)
    yield
    box.tap("centre")
    box.wait(7)
    yield
    box.tap("centre")
    box.wait(5)
    yield


def paper(box: Table) -> Scene:
    box.seat_family(4)
    box.start(2, 4, "paper")
    for _ in range(3):
        box.wait_for_card()
    yield
    box.slap({2: 0.9, 4: 0.95, 1: 1.0, 3: 1.1})
    yield
    box.wait(1)
    box.tap(3)
    box.wait_for_card()
    box.slap({2: 0.9, 4: 0.95})
    box.until("trololo.matched")
    yield


def names(box: Table) -> Scene:
    box.take("people.title", "people.seats")
    yield
    box.tap(1)
    box.take("people.family")
    yield
    box.tap("centre")
    yield


def away(box: Table) -> Scene:
    box.seat_family()
    box.start(4, 3)
    box.wait(31)
    yield
    box.press("centre", hold=1)
    yield


def scores(box: Table) -> Scene:
    box.seat_family()
    box.take("settings.title", "settings.rules", "settings.short")
    for first in (1, 2, 2):
        box.start(2, 3, first=first)
        box.play_until_won()
        box.wait(1)
        box.tap("centre")
    box.take("menu.scoreboard")
    yield
    box.tap("centre")
    yield


def night(box: Table) -> Scene:
    box.seat_family(4)
    box.take("night.title")
    box.tap(1, 2, 3, 4, "centre")
    box.take("menu.paper")
    box.tap("centre")
    while box.said("bluff.name") not in box.text:
        box.tap("centre")
        box.take("night.swap")
    yield
    box.tap(1, 2, 3, 4)
    box.until("paper.set_up")
    while box.said("paper.set_up") in box.text:
        box.tap("centre")
    box.tap(3)
    while "+5" not in box.text:
        box.wait(1)
        box.tap("centre")
    yield
    box.wait(6)
    box.tap("centre")
    box.take("night.to_final", "night.to_final")
    yield


SCENES: tuple[Callable[[Table], Scene], ...] = (
    *(choose, join, slap, heroes, win, secret, game_menu, paper, names, away, scores, night),
    *(duel, trololo, doge, psychedelic, race, bluff, memoria),
)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for scene in SCENES:
        for language in FAMILY:
            with table(language) as box:
                frames = [box.pixels for _ in scene(box)]
            name = f"{scene.__name__.replace('_', '-')}.{language}.png"
            _side_by_side(frames).save(PICTURES / name, optimize=True, transparency=CLEAR)


def _await_question(box: Table, seat: int) -> Question:
    for _ in range(600):
        if question := box.question(seat):
            return question
        box.wait(0.1)
    raise SystemExit(f"seat {seat} was not asked anything:\n{box}")


def _answer(box: Table, seat: int, which: int | str = 0) -> None:
    """Take the offer at this place in the list, or with this label."""
    offers = _await_question(box, seat).offers
    place = [one.label for one in offers].index(which) if isinstance(which, str) else which
    box.answer(seat, offers[place].value)


def _side_by_side(frames: list[Image.Image]) -> Image.Image:
    width, height = (side + 2 * BORDER for side in frames[0].size)
    strip = Image.new("P", (len(frames) * (width + GAP) - GAP, height), CLEAR)
    strip.putpalette(PALETTE)
    for at, frame in enumerate(frames):
        left = at * (width + GAP)
        strip.paste(DARK, (left, 0, left + width, height))
        strip.paste(LIT, (left + BORDER, BORDER), frame)
    return strip.resize((strip.width * ZOOM, strip.height * ZOOM), Image.Resampling.NEAREST)


if __name__ == "__main__":
    main()
