"""The avatars that tell people apart. Each is a drawing in art/avatars, with its own colour."""

from collections.abc import Iterable

from trololo.controls import PersonId
from trololo.people.roster import Person

AVATARS = (
    *("fox", "whale", "chick", "dino", "cat", "pig"),
    *("penguin", "crab", "panda", "bear", "owl", "snail"),
)
"""Those that are least alike come first, as newcomers get them in this order."""


def avatars_of(people: Iterable[Person]) -> dict[PersonId, str]:
    """Each person gets their own avatar, or the next free one if somebody before them has it."""
    found: dict[PersonId, str] = {}
    for one in people:
        at = AVATARS.index(one.avatar) if one.avatar in AVATARS else (one.id - 1) % len(AVATARS)
        ring, taken = AVATARS[at:] + AVATARS[:at], set(found.values())
        found[one.id] = next((avatar for avatar in ring if avatar not in taken), ring[0])
    return found
