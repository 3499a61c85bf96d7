"""What Пепе, я не вру! shows when the box deals, besides hands."""

from dataclasses import dataclass

from trololo.views.pictures import Picture, Text


@dataclass(frozen=True)
class Claim(Picture):
    """`seat` lays `laid` cards face down and says, in `speech`, that they are all `name`."""

    seat: int
    name: str
    laid: int
    speech: Text
    caption: Text
