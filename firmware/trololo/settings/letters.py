"""The characters that a name can show on the panel. tools/make_fonts.py draws them all."""

from collections.abc import Iterator, Sequence

from trololo.settings.complaints import Complaint, excerpt

_RUNS = (" ~", "\xa0¬", "®ſ", "Ǎǜ", "Ǧǭ", "Ǵǵ", "Ǹț", "Ȧȳ", "Ѐџ", "Ґҧ", "Ҫһ", "Ӏӹ", "Ḁẙ", "Ạỹ")
"""The first and last of each stretch of Unicode."""
DRAWN = frozenset(
    [chr(code) for run in _RUNS for code in range(ord(run[0]), ord(run[1]) + 1)]
    + list("ƏəƠơƯưẞʻʼ–—‘’“”„…№")
)


def undrawable(names: Sequence[str]) -> Iterator[Complaint]:
    """A complaint for each name that the panel cannot show as it was typed."""
    for seat, name in enumerate(names, 1):
        if strange := next((char for char in name if char not in DRAWN), None):
            code, place = f"U+{ord(strange):04X}", name.index(strange) + 1
            message = (
                f'names: "{excerpt(name)}" of seat {seat}: the panel cannot draw {code}; '
                "use Latin or Cyrillic letters"
            )
            yield Complaint(message, "letter", {"seat": seat, "place": place, "code": code})
