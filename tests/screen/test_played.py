"""Every kind of screen that simulated people meet in a game, against sheets that were looked at."""

from contextlib import closing
from dataclasses import fields

import pytest

from helpers.gallery import LANGUAGES, WIDEST_NAMES, check_gallery
from trololo.fronts.panel.screen import Locale, render
from trololo.modes import catalogue
from trololo.rules import replay
from trololo.units import SECOND
from trololo.views.pictures import Page, Text, say
from trololo_sim.selfplay import Evening

WAYS = [(mode, way) for mode in catalogue().values() for way in mode.ways]
WATCHED = 400 * SECOND


def kind(picture):
    """Pictures that differ only in their cards, seats and numbers are of one kind."""
    values = [getattr(picture, field.name) for field in fields(picture)]
    return type(picture), *(value.key for value in values if isinstance(value, Text))


def played(mode, way, folder):
    evening, seen = Evening(mode.number, min(4, max(mode.players)), "gallery", folder, way), {}
    box, results = evening.box, []

    def look(showing, at):
        if box.stage.game:
            seen.setdefault(kind(showing.picture), showing.picture)

    box.viewers.append(look)
    box.listeners.append(lambda news: news["event"] == "result" and results.append(news))
    with closing(box):
        evening.rig.run(box, WATCHED, lambda: box.error or (results and not box.stage.game))
    assert box.error is None
    return list(seen.values()), results


@pytest.mark.parametrize(("mode", "way"), WAYS, ids=[f"{mode.name}-{way}" for mode, way in WAYS])
def test_the_screens_and_the_record_of_a_game(mode, way, tmp_path):
    pictures, results = played(mode, way, tmp_path)
    if way == "deals":
        (record,) = (*tmp_path.glob("records/*.jsonl"), *tmp_path.glob("game.jsonl"))
        replayed = replay(record.read_text("utf-8").splitlines()).result
        told = [(one["winners"], one["scores"]) for one in results if one["over"]]
        assert told == [(replayed.winners, replayed.scores)] * replayed.over
    pages = [Page(mode.title, page, hint=say("hint.next")) for page in mode.pages]
    check_gallery(f"{mode.name}-{way}", pictures + pages * (way == "paper"), names=("Маша",))
    widest = [Locale(language, WIDEST_NAMES) for language in LANGUAGES]
    assert [clip for one in pictures for wide in widest for clip in render(one, wide).clipped] == []
