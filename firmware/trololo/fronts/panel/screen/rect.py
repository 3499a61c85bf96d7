"""Rectangles, and ways to cut the screen into them."""

from typing import Literal, NamedTuple

from trololo.fronts.panel.screen.frame import HEIGHT, WIDTH

Align = Literal["left", "centre", "right"]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past the box."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row under the box."""
        return self.y + self.height

    def inset(self, x: int, y: int = 0) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def cut_top(self, height: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """A strip off the top, and the rest. Each `cut_` gives the strip first."""
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Rect(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def cut_left(self, width: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Rect(self.x, self.y, width, self.height), rest

    def cut_right(self, width: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        """Equal boxes from left to right, centred in this one."""
        step = (self.width + gap) // max(1, count)
        x = self.place(step * count - gap, 0).x
        return [Rect(x + step * n, self.y, step - gap, self.height) for n in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Rect"]:
        """Equal boxes from top to bottom, centred in this one."""
        step = (self.height + gap) // max(1, count)
        y = self.place(0, step * count - gap).y
        return [Rect(self.x, y + step * n, self.width, step - gap) for n in range(count)]

    def place(self, width: int, height: int, align: Align = "centre") -> "Rect":
        """A box of this size, half-way down this one."""
        spare = self.width - width
        x = spare // 2 if align == "centre" else spare if align == "right" else 0
        return Rect(self.x + x, self.y + (self.height - height) // 2, width, height)

    def holds(self, other: "Rect") -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom


SCREEN = Rect(0, 0, WIDTH, HEIGHT)
