"""The characters that a name can show on the panel. tools/make_fonts.py draws them all."""

import re
from collections.abc import Sequence

from trololo.settings.complaints import Complaint, excerpt

_RUNS = (" ~", "\xa0¬", "®ſ", "Ǎǜ", "Ǧǭ", "Ǵǵ", "Ǹț", "Ȧȳ", "Ѐџ", "Ґҧ", "Ҫһ", "Ӏӹ", "Ḁẙ", "Ạỹ")
"""The first and last of each stretch of Unicode."""
DRAWN = frozenset(
    [chr(code) for run in _RUNS for code in range(ord(run[0]), ord(run[1]) + 1)]
    + list("ƏəƠơƯưẞʻʼ–—‘’“”„…№")
)
_MIXED = re.compile(r"[A-Za-z][Ѐ-ӿ]|[Ѐ-ӿ][A-Za-z]|[À-ÿ]{3}")
_GARBLED = re.compile(r"[а-яё][А-ЯЁ]|[ЂЃЅЉЊЋЌЏђѓѕќџ\xa0-\xaa\xac-\xba\xbc-\xbf‚†‡‰‹›™•€\ufffd]")


def misread(text: str) -> bool:
    """Whether it looks as if it was read in the wrong code page."""
    return bool(_MIXED.search(text) or _GARBLED.search(text))


def doubts(names: Sequence[str], guessed: bool) -> list[Complaint]:
    """Names that may not show as they were typed. `guessed` is said of the file's encoding."""
    found = []
    for seat, name in enumerate(names, 1):
        subject = f'names: "{excerpt(name)}" of seat {seat}'
        if guessed and misread(name):
            message = (
                f"{subject} may be misread, as the encoding is in doubt; save the file as UTF-8"
            )
            found.append(Complaint(message, "encoding", {"seat": seat}))
        elif strange := next((char for char in name if char not in DRAWN), None):
            code, place = f"U+{ord(strange):04X}", name.index(strange) + 1
            message = f"{subject}: the panel cannot draw {code}; use Latin or Cyrillic letters"
            found.append(Complaint(message, "letter", {"seat": seat, "place": place, "code": code}))
    return found
