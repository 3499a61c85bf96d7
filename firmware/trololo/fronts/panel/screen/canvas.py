"""The toolkit that pictures are drawn with.

To draw a new picture, register a drawer for it, in a module that its mode imports:

    @draw.register
    def piles(picture: Piles, canvas: Canvas) -> None:
        area = canvas.heading(picture.title)
        for (letter, count), box in zip(picture.piles, area.columns(5), strict=True):
            face, number = box.cut_top(22)
            canvas.sprite(character(letter, Scale.MEDIUM), face)
            canvas.text(str(count), number, Size.BOLD, inverse=letter == picture.chosen)

Cut `canvas.area` into boxes (`rect.Rect`), and put text (`font.Size`) and sprites (`sprites`:
`character`, `card`, `die`, `icon`) into them. The hint line is drawn for you. Nothing raises when
it does not fit: it is named in `Frame.clipped`, which the `box` fixture holds empty.
Only changed bytes are sent to the panel, so keep things in the same place from frame to frame.
"""

from dataclasses import replace
from functools import lru_cache, singledispatch

from trololo.fronts.panel.screen.font import Size, font
from trololo.fronts.panel.screen.frame import HEIGHT, PAGES, WIDTH, Frame
from trololo.fronts.panel.screen.rect import SCREEN, Align, Rect
from trololo.fronts.panel.screen.sprite import Sprite, block, ring
from trololo.fronts.panel.screen.sprites import CARD_SIZES, Scale, card
from trololo.fronts.panel.screen.typeset import (
    SOFT_HYPHEN,
    Paragraph,
    fitting,
    line_sprite,
    typeset,
    width_of,
)
from trololo.views.pictures import Picture, Text, say
from trololo.views.wording import Locale, MissingWords, words

HEADING = 9

FAN_STEP = 3
SHORT_NAMES = (8, 5, 3, 1)
EVERYTHING = block(WIDTH, HEIGHT).bits


class Canvas:
    def __init__(self, locale: Locale, area: Rect) -> None:
        self.locale = locale
        self.area = area
        """The drawer's part of the screen: 128x55 above a hint, or all 128x64."""
        self._bits = 0
        self._written = 0
        self._text: list[str] = []
        self._clipped: list[str] = []

    def words(self, text: Text | str) -> str:
        """A Text in this canvas's locale. A plain string, such as a number, stays as it is."""
        if isinstance(text, str):
            return text
        try:
            return words(text, self.locale)
        except MissingWords as error:
            self.report(str(error))
            return text.key

    def text(
        self,
        text: Text | str,
        box: Rect,
        largest: Size = Size.SMALL,
        align: Align = "centre",
        *,
        wrap: bool = True,
        inverse: bool = False,
    ) -> None:
        """Write in the largest type that fits, half-way down the box.

        `inverse` lights the whole box and writes dark on it, a pixel in from its edges.
        """
        string = self.words(text)
        inner = box.inset(1, 1) if inverse else box
        setting = self._fitted(text, string, inner, largest, wrap)
        face = font(setting.size)
        # Centre the capitals, so that the line holds still as the words change; then keep it in.
        capitals = (len(setting.lines) - 1) * face.pitch + face.size
        y = inner.place(0, capitals).y - (face.baseline - face.size)
        y = max(min(y, inner.bottom - setting.bottom), inner.y - setting.top)
        ink = taken = 0
        for number, line in enumerate(setting.lines):
            sprite, top = line_sprite(line, setting.size)
            x, row = inner.place(sprite.width, 0, align).x, y + number * face.pitch + top
            ink |= _placed(sprite, x, row)
            taken |= _placed(block(sprite.width, sprite.height), x, row)
        if not (setting.fits and SCREEN.holds(box)) or taken & self._written or ink & self._bits:
            self.report(string)
        if inverse:
            self.fill(box, radius=2)
        self._bits ^= ink
        self._written |= taken
        if string:
            self._text.append(string.replace(SOFT_HYPHEN, ""))

    def describe(self, what: Text | str) -> None:
        """Put into the frame's text what is only drawn, for a screen reader."""
        self._text.append(f"[{self.words(what)}]")

    def describe_cards(self, cards: str) -> None:
        if cards:
            self.describe(say("common.cards", card=cards))

    def badge(
        self, seat: int, box: Rect, largest: Size, *, inverse: bool = False, sign: str = ""
    ) -> None:
        """The number on a seat's button, where no name could go. The frame's text has the name."""
        self.text(f"{sign}{seat}", box, largest, wrap=False, inverse=inverse)
        self._text[-1] = self.words(say("screen.who", seat=seat))

    def seat_name(self, seat: int, box: Rect, align: Align = "centre") -> None:
        self.text(say("screen.who", seat=seat), box, Size.SMALL, align, wrap=False)

    def backs(self, count: int, box: Rect) -> None:
        """A fan of cards face down, as many as fit, with their number on the top one."""
        width, height = CARD_SIZES[Scale.MEDIUM]
        behind = max(0, min(count - 1, (box.width - width) // FAN_STEP))
        fan = box.place(width + behind * FAN_STEP, height)
        for step in range(behind + 1):
            top = Rect(fan.x + step * FAN_STEP, fan.y, width, height)
            self.clear(top, radius=2)
            if count:
                self.sprite(card(None), top)
        label = top.place(width_of(str(count), Size.BOLD) + 3, 14)
        self.clear(label)
        self.text(str(count), label, Size.BOLD)

    def width_of(self, text: Text | str, size: Size) -> int:
        return width_of(self.words(text), size)

    def size_for(self, text: Text | str, box: Rect, largest: Size, wrap: bool = True) -> int:
        """The `Size` that `text` would be written in, or 0 if it does not fit: to pick a layout."""
        setting = fitting(self.words(text), box.width, box.height, largest, wrap)
        return setting.size if setting else 0

    def height_for(self, text: Text | str, box: Rect, largest: Size) -> int:
        """How many of the box's rows the text would need."""
        setting = typeset(self.words(text), box.width, box.height, largest, True)
        return setting.bottom - setting.top

    def heading(self, title: Text | str, note: Text | str = "") -> Rect:
        """A ruled top line with a short note at its right end. Returns the area under it."""
        line, rest = self.area.cut_top(HEADING, gap=2)
        self.fill(Rect(line.x, line.bottom, line.width, 1))
        if note := self.words(note):
            corner, line = line.cut_right(width_of(note, Size.TINY), gap=3)
            self.text(note, corner, Size.TINY, wrap=False)
        self.text(title, line, Size.SMALL, "left" if note else "centre", wrap=False)
        return rest

    def sprite(self, sprite: Sprite, box: Rect, align: Align = "centre") -> Rect:
        """Light a sprite's pixels, half-way down the box. Returns where it went."""
        place = box.place(sprite.width, sprite.height, align)
        bits = _placed(sprite, place.x, place.y)
        if not (box.holds(place) and SCREEN.holds(place)) or bits & self._written:
            self.report(f"a {sprite.width}x{sprite.height} sprite in {box}")
        self._bits |= bits
        return place

    def fill(self, box: Rect, radius: int = 0) -> None:
        """Light a box; a thin one is a line."""
        self._bits |= _mask(box, radius)

    def clear(self, box: Rect, radius: int = 0) -> None:
        """Darken a box, as under a card that overlaps another."""
        self._bits &= ~_mask(box, radius)

    def invert(self, box: Rect, radius: int = 2) -> None:
        """Swap light and dark over what is drawn already: the usual cursor."""
        self._bits ^= _mask(box, radius)

    def outline(self, box: Rect, radius: int = 2) -> None:
        """A one-pixel frame just inside the box: a quieter cursor, or an empty place."""
        self._bits |= _placed(ring(box.width, box.height, radius), box.x, box.y)

    def dotted(self, box: Rect) -> None:
        """Every other pixel of a box; a thin one is a dotted line, such as a race lane."""
        self._bits |= _mask(box, 0) & _CHEQUER

    def report(self, fault: str) -> None:
        """Name something that could not be drawn in `Frame.clipped`."""
        self._clipped.append(fault)

    def _fitted(
        self, text: Text | str, string: str, box: Rect, largest: Size, wrap: bool
    ) -> Paragraph:
        """Long names are cut short before anything is given up."""
        room = box.width, box.height, largest, wrap
        if isinstance(text, Text) and string != text.key:
            for longest in SHORT_NAMES:
                if fitting(string, *room):
                    break
                string = words(text, _shortened(self.locale, longest))
        return typeset(string, *room)

    def frame(self) -> Frame:
        columns = self._bits.to_bytes(WIDTH * PAGES, "little")
        data = b"".join(columns[page::PAGES] for page in range(PAGES))
        return Frame(data, tuple(self._text), tuple(self._clipped))


@singledispatch
def draw(picture: Picture, canvas: Canvas) -> None:
    """Draw a picture. Each kind registers its own drawer with `@draw.register`."""
    canvas.report(f"no drawer for {type(picture).__name__}")


_CHEQUER = int.from_bytes((b"\x55" * PAGES + b"\xaa" * PAGES) * (WIDTH // 2), "little")


@lru_cache(maxsize=16)
def _shortened(locale: Locale, longest: int) -> Locale:
    return replace(locale, longest=longest)


@lru_cache(maxsize=256)
def _mask(box: Rect, radius: int) -> int:
    height = max(0, min(box.height, HEIGHT))
    return _placed(block(box.width, height, radius), box.x, box.y)


def _placed(sprite: Sprite, x: int, y: int) -> int:
    """The sprite's bits on the screen, less whatever falls off it."""
    bits = sprite.bits
    if y < 0 or y + sprite.height > HEIGHT:
        first, last = max(0, -y), min(sprite.height, HEIGHT - y)
        bits &= block(sprite.width, max(0, last - first)).bits << first
    shift = x * HEIGHT + y
    return (bits << shift if shift >= 0 else bits >> -shift) & EVERYTHING
