"""Takes what is private out of logs, so that a report can be posted in public.

The secrets that the box knows now are removed wherever they stand. Its own logs may also quote
ones that it no longer knows, such as a player who was removed. So of those logs, only the words
that are in the box's own source code are kept.
"""

import builtins
import contextlib
import errno
import json
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from trololo.devices.textfile import decode, read_bytes
from trololo.errors import Problem

GAP = "…"
MAX_BYTES = 1024 * 1024
SOURCE = Path(__file__).parents[1]
FIRST_NAMES = SOURCE / "fronts/voice/names.txt"
"""Our comments use some of them as examples."""

PYTHONS_WORDS = """
    Traceback recent Errno During handling occurred NoneType subscriptable unsupported operand
"""
"""Beside those that its built-in names and their help have."""

WORD = re.compile(r"[^\W_]+")
QUOTED = re.compile(r"""(?<!\w)b?(?:'.*'|".*"|«.*»|“.*”)(?!\w)""")
"""From a line's first quote to its last, as a name may have an apostrophe of its own."""
ADDRESSES = re.compile(
    r"""
    \b\w+://\S+                                         # a URL, which may hold a password
    | (?<![\w:]) (?:[0-9a-f]{2}:){5} [0-9a-f]{2} \b     # a radio's address
    | (?<![\w.-]) (?<!version\ ) (?:\d{1,3}\.){3} \d{1,3} (?![\w-]|\.\d)
    | (?<=/home/) [^/\s]+ | (?<=/Users/) [^/\s]+ | (?<=\\Users\\) [^\\]+
    | (?<=SerialNumber:\ ) .+ | (?<=serial=) \S+ | (?<=hostname\ set\ to\ ) .+
    | (?<=ssid) \W.* | \b[0-9a-f]{32,}\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
JOURNAL = re.compile(r"(\[[ \d.]+\] (\S+?)(?:\[\d+\])?: )?(.*)", re.DOTALL)
"""A line of the journal: its time, who wrote it, and the message."""
FRAME = re.compile(r'\s*File "[^"]*\.py", line \d+, in [\w<>]+')
"""A traceback's line that names only code."""
JSON_VALUE = re.compile(r'"(?:[^"\\\n]|\\.)*"(\s*:)?')


def text_of(path: Path) -> str:
    """Empty if the file cannot be read."""
    try:
        return decode(read_bytes(path, MAX_BYTES))
    except Problem:
        return ""


class Censor:
    def __init__(self, data: Path, config: Path, others: Iterable[str]) -> None:
        """`others` are secrets that are kept elsewhere than in the data folder and the settings."""
        kept = (text for path in (config, *data.glob("*.json*")) for text in _strings(path))
        secrets = sorted({one.strip() for one in (*kept, *others)} - {""}, key=len, reverse=True)
        choices = "|".join(map(re.escape, secrets)) or "(?!)"
        self._secrets = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])", re.IGNORECASE)

    def system(self, text: str) -> str:
        """For the kernel's and systemd's words, which know nothing of players."""
        return self._secrets.sub(GAP, ADDRESSES.sub(GAP, text))

    def ours(self, text: str) -> str:
        return "\n".join(map(self._our_line, text.splitlines()))

    def service(self, journal: str) -> str:
        lines = []
        for line in filter(None, map(JOURNAL.fullmatch, journal.splitlines())):
            clean = self.system if line[2] == "systemd" else self._our_line
            lines.append((line[1] or "") + clean(line[3]))
        return "\n".join(lines)

    def _our_line(self, line: str) -> str:
        if FRAME.fullmatch(line):
            return ADDRESSES.sub(GAP, line)
        return WORD.sub(_if_ours, self.system(QUOTED.sub(GAP, line)))


def _if_ours(word: re.Match[str]) -> str:
    """A short number is a pin, a line or a date. A long one may be a password."""
    return word[0] if word[0] in _our_words() or re.fullmatch(r"[0-9]{1,5}", word[0]) else GAP


@cache
def _our_words() -> frozenset[str]:
    texts = [path.read_text("utf-8") for path in SOURCE.rglob("*.py")]
    texts += [f"{name} {getattr(builtins, name).__doc__}" for name in dir(builtins)]
    texts += [*map(os.strerror, errno.errorcode), PYTHONS_WORDS]
    words = frozenset(re.findall(r"\b[A-Za-z][A-Za-z0-9]*", " ".join(texts).replace("_", " ")))
    return words.difference(re.sub("#.*", "", text_of(FIRST_NAMES)).split())


def _strings(path: Path) -> Iterator[str]:
    """Every string in double quotes that is not a key, also from a file that is damaged."""
    lines = (line for line in text_of(path).splitlines() if not line.startswith("#"))
    for found in JSON_VALUE.finditer("\n".join(lines)):
        if not found[1]:
            with contextlib.suppress(ValueError):
                yield json.loads(found[0])
