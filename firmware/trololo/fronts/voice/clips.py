"""Where the clips are. A clip is named after its words, so changed words have none."""

import os
import re
import zlib
from collections.abc import Iterable
from functools import cache
from importlib import resources
from pathlib import Path

from trololo.play.about import About
from trololo.stage import sounds

FOLDER = Path(__file__).parent / "recordings"
PAUSE = "pause"
EFFECTS = {
    sounds.TICK: "tick",
    sounds.CARD: "card",
    sounds.YES: "yes",
    sounds.CALL_BACK: "callback",
    sounds.NO: "no",
    sounds.ALERT: "alert",
    sounds.FANFARE: "fanfare",
}
_PIECE = re.compile(r"(\W*)(.*?\w[»”\"]?[?!]?[»”\"]?)(\W*)", re.DOTALL)


def folder_of(mode: About) -> Path:
    """Where an added mode keeps its clips."""
    return Path(str(resources.files(mode.package))) / FOLDER.name


def folders(modes: Iterable[About]) -> tuple[Path, ...]:
    """The box's own folder of clips, and then that of each mode that brings one."""
    return (FOLDER, *filter(Path.is_dir, map(folder_of, modes)))


@cache
def shipped(folder: Path = FOLDER) -> frozenset[str]:
    files = os.listdir(folder)  # noqa: PTH208 (a Path for each of a thousand is slow)
    return frozenset(name.removesuffix(".mp3") for name in files if name.endswith(".mp3"))


def phrase_of(piece: str) -> str:
    """What a piece of a line says, without the punctuation that stands for pauses round it."""
    found = _PIECE.fullmatch(piece)
    return found[2] if found else ""


def name_of(phrase: str) -> str:
    """People write Фёдор and ФЕДОР for the same name."""
    key = phrase.casefold().replace("ё", "е").encode(errors="replace")
    return f"{zlib.crc32(key):08x}{zlib.adler32(key) & 0xFFFF:04x}"


def clips_of(pieces: Iterable[str]) -> tuple[str, ...]:
    clips: list[str] = []
    pause = False
    for piece in pieces:
        phrase = phrase_of(piece)
        before, _, after = piece.partition(phrase) if phrase else (piece, "", "")
        pause |= bool(before.strip())
        if phrase:
            clips += [PAUSE] * (pause and bool(clips)) + [name_of(phrase)]
            pause = bool(after.strip()) or not phrase[-1].isalnum()
    return tuple(clips)
