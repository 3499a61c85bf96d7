"""One page's messages, with no I/O: their form, their rate, and its clock."""

import json
from typing import Any

from trololo.fronts.phones.server import limits
from trololo.units import MS
from trololo.web.clock import Pings

SLOW_TOUCH = 250 * MS
"""How long a browser may take to hand a page a touch, or to paint."""


class Unwelcome(Exception):
    """No page of ours says this, or so much."""


class Talk(Pings):
    """Pages give times in milliseconds on the box's clock, by the offset that each ping brings."""

    def __init__(self, now: int) -> None:
        super().__init__(now, limits.SILENCE)
        self._allowance = limits.messages()

    def hear(self, text: str, now: int) -> dict[str, Any] | None:
        """What to tell the box, if anything."""
        if not self._allowance.take(now):
            raise Unwelcome("too many messages")
        self.heard_at = now
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            raise Unwelcome("not JSON") from None
        match message:
            case {"type": "pong", "n": int(number), "at": at}:
                self.pong(number, _time(at), now)
                return None
            case {"type": "slap" | "painted" as kind, "at": at}:
                at, doubt = _time(at), self.offset.doubt
                if self.page_has is not None:  # the doubt is that of a newer offset than the page's
                    at += self.page_has - self.offset.ahead
                possible = self.offset and self.vouched - SLOW_TOUCH - doubt <= at <= now + doubt
                return {"type": kind, "at": at, "doubt": doubt} if possible else None
            case {"type": "past", "probe": int(probe)}:
                return {"type": "past", "probe": probe}
            case {"type": "answer", "question": int(question), "tap": int(tap)} if tap >= 0:
                return {"type": "answer", "question": question, "tap": tap}
            case {"type": "name", "name": str(name)}:
                return {"type": "name", "name": name}
            case {"type": "avatar", "avatar": str(avatar)}:
                return {"type": "avatar", "avatar": avatar}
            case {"type": "language", "language": "ru" | "en" as language}:
                return {"type": "language", "language": language}
            case {"type": "rules", "open": bool(is_open)}:
                return {"type": "rules", "open": is_open}
            case {"type": "child", "child": bool(child)}:
                return {"type": "child", "child": child}
            case {"type": "host", "person": int(person)}:
                return {"type": "host", "person": person}
            case {"type": "menu" | "leave" as kind}:
                return {"type": kind}
        raise Unwelcome("not a message")


def _time(milliseconds: object) -> int:
    if not isinstance(milliseconds, int | float) or not abs(milliseconds) < 1e13:
        raise Unwelcome("not a time")
    return round(milliseconds * MS)
