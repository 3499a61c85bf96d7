"""The night's screens on the panel, with the longest names and the most people."""

from dataclasses import replace

import pytest

from helpers.gallery import WIDEST_NAMES, check_gallery
from trololo.modes import catalogue
from trololo.modes.trololo.screens import DealtCard, Word
from trololo.views.layouts import blocks_of
from trololo.views.night_pictures import Award, Company, Entry, Opening, Podium, Points
from trololo.views.pictures import plain, say
from trololo.views.wording import entries

NAMES = ("Мама", "Папа", "Бабушка", "Соня", "Grandpa", "Ли", *WIDEST_NAMES[:6])
POINTS = (112, 27, 27, 20, 14, 9, 8, 8, 5, 4, 2, 0)


def rows(count, places=(1, 2, 2, *range(4, 13)), starred=()):
    return tuple(
        Entry(at, plain(name), place, points, at % 4 * 5, at % 3 == 1, note)
        for at, (name, place, points) in enumerate(
            zip(NAMES[:count], places, POINTS, strict=False), 1
        )
        for note in [say("night.sits") if at in starred else None]
    )


def test_joining_and_openings():
    join, ready = say("night.hint_join"), say("night.hint_learn")
    pictures = [Company(say("seating.join"), (), hint=say("hint.join"))]
    pictures += [Company(say("seating.join"), rows(n, starred=[4]), hint=join) for n in (4, 8, 12)]
    for mode in catalogue().values():
        label = say("night.game", n=1)
        pictures.append(
            Opening(mode.title, label, mode.reminder_art, mode.reminder, (), hint=ready)
        )
    for count, news in (
        (2, say("night.gone")),
        (6, say("night.is_dog", who=plain("Бабушка"))),
        (8, say("night.soon")),
        (12, say("night.backers")),
    ):
        mode, listed = catalogue()[5], rows(count, starred=[7, 10])
        final, hint = say("night.final", n=3), say("night.hint_ready")
        pictures.append(
            Opening(mode.title, final, (), mode.reminder, listed, news, True, hint=hint)
        )
    check_gallery("night-openings", pictures)


def test_points_and_the_podium():
    title = say("night.after", n=11)
    pictures = [Points(title, rows(count)) for count in (2, 5, 12)]
    pictures += [Points(say("night.podium"), rows(9), page=1)]
    pictures += [Podium(rows(2)), Podium(rows(4, (1, 2, 3, 4))), Podium(rows(3, (1, 1, 1)))]
    pictures += [DealtCard(card, word, 1, pictured=True) for card, word in ("DD", "PT")]
    check_gallery("night-points", [*pictures, Word("U", 2, pictured=True)])


@pytest.mark.parametrize(
    ("places", "shown"),
    [
        ((1, 2, 3, 4, 5), (1, 2, 3, 0, 0)),
        ((1, 1, 1, 1, 5), (0, 0, 0, 0, 0)),
        ((1, 2, 2, 2, 5), (1, 0, 0, 0, 0)),
        ((1, 1, 3), (1, 1, 0)),
    ],
)
def test_larger_screens_rank_only_the_best_few(places, shown):
    people = tuple(replace(one, marked=one.place == 1) for one in rows(len(places), places))
    lines = blocks_of(Points(say("night.podium"), people))[-1].lines
    assert [(one.place, one.marked) for one in lines] == [(at, at == 1) for at in shown]


def test_every_award():
    catalogue()
    titles = [key[:-3] for key in entries() if key.split(".")[1] == "award" and key[-3:] == ".en"]
    pictures, game = [], say("race.name")
    for at, key in enumerate(key for key in titles if not key.endswith("_why")):
        why = "night.award.keepsake_why" if "keepsake" in key else f"{key}_why"
        told = say(why, n=412 if key.endswith("slap") else 12)
        pictures.append(Award(1, plain(NAMES[at % 8]), say(key, game=game), told, "TZDPU"[at % 5]))
    check_gallery("night-awards", pictures)
