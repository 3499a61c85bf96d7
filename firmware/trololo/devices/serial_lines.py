"""Lines out of a stream of bytes."""

import re

_ENDS = re.compile(rb"[\r\n]+")
_PADDING = b"\0\x11\x13"
"""NUL, which comes as a port opens and after telnet's CR; XON and XOFF."""
_NOISE = re.compile(
    rb"""
    \xff\xfa.*?\xff\xf0 | \xff[\xfb-\xfe][\x01-\x31]  # telnet's offers
    | \x1b(?:\[[0-?]*[ -/]*[@-~]|O[A-DFH])  # arrow keys, a paste's brackets, focus and status
    | ^(?:\xef\xbb\xbf|[\xf8\xfc\xfe\xff]{1,2}(?![\x80-\xff]))  # a BOM; a plug's glitch
    """,
    re.VERBOSE | re.DOTALL,
)
_CLEARED = re.compile(rb"\A.*(?:[\x03\x15]|\xff\xf4)", re.DOTALL)
"""All up to Ctrl+C, Ctrl+U or telnet's interrupt, with which people give up on a line."""


class LineReader:
    """CR, LF or both end a line, and blank lines and what terminals add by themselves are skipped.

    A line over `limit` bytes is cut to one byte more, so it takes no memory but can still be told.
    """

    def __init__(self, limit: int) -> None:
        self._keep = limit + 1
        self._begun = b""

    def feed(self, data: bytes) -> list[bytes]:
        parts = _ENDS.split(self._begun + data.translate(None, _PADDING))
        *ended, self._begun = map(self._shortened, parts)
        # The noise goes first, as telnet's offers may hold the byte of Ctrl+C.
        lines = (
            line if len(line) == self._keep else _CLEARED.sub(b"", _NOISE.sub(b"", line))
            for line in ended
        )
        return [line for line in lines if line.strip(b" \t") or len(line) == self._keep]

    def _shortened(self, part: bytes) -> bytes:
        return part if len(part) < self._keep else _CLEARED.sub(b"", part)[: self._keep]
