import errno
import itertools
import os
from contextlib import suppress

import pytest

from helpers.saves import DEALT, PAPER, SCORES, PowerCut, after, fail, sample
from helpers.settings_text import assert_sayable, words
from trololo.errors import DeviceProblem
from trololo.storage import Loaded, Storage


def records(folder):
    return [path.read_bytes() for path in sorted(folder.glob("records/0*"))]


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        (errno.ENOSPC, "full"),
        (errno.EROFS, "read_only"),
        (errno.EACCES, "denied"),
        (errno.EIO, "failed"),
    ],
)
def test_a_bad_disk_gives_a_notice_and_the_next_good_save_loses_nothing(tmp_path, code, kind):
    storage = Storage(tmp_path)
    storage.keep_game(after(1))
    with pytest.MonkeyPatch.context() as patch:
        fail(patch, OSError(code, os.strerror(code)))
        for call in (
            lambda: storage.keep_game(after(2)),
            lambda: storage.finish_game(DEALT),
            lambda: storage.finish_game(DEALT),
            lambda: storage.keep_roster(SCORES),
            lambda: storage.log_error("Oops"),
        ):
            with pytest.raises(DeviceProblem, match="cannot be saved") as raised:
                call()
            assert raised.value.kind == kind
            assert_sayable(words("disk")[kind], raised.value.facts)
    storage.keep_game(PAPER)
    assert Storage(tmp_path).load() == Loaded(PAPER, SCORES, [])
    assert records(tmp_path) == [sample("deals-v2-cast")] * 2


def test_a_game_that_ended_on_a_full_disk_is_not_offered_again(tmp_path):
    storage = Storage(tmp_path)
    storage.keep_game(after(4))
    with pytest.MonkeyPatch.context() as patch:
        fail(patch, OSError(errno.ENOSPC, "full"))
        with pytest.raises(DeviceProblem):
            storage.finish_game(DEALT)
    storage.keep_roster(SCORES)
    assert Storage(tmp_path).load() == Loaded(None, SCORES, [])
    assert records(tmp_path) == [sample("deals-v2-cast")]


def test_a_file_that_could_not_be_set_aside_at_start_is_still_not_overwritten(tmp_path):
    (tmp_path / "game.jsonl").write_text("from the future")
    storage = Storage(tmp_path)
    with pytest.MonkeyPatch.context() as patch:
        fail(patch, OSError(errno.EROFS, "read-only"))
        assert storage.load().game is None
    storage.keep_game(DEALT)
    assert (tmp_path / "game.aside-1.jsonl").read_text() == "from the future"


def test_a_cut_at_any_step_of_writing_loses_at_most_the_move_in_flight(tmp_path):
    evening = [None, after(1), after(3), after(2), DEALT]
    for steps in itertools.count():
        folder, kept = tmp_path / str(steps), 0
        storage = Storage(folder)
        with pytest.MonkeyPatch.context() as patch:
            fail(patch, PowerCut(), steps)
            try:
                for saved in evening[1:]:
                    storage.keep_game(saved)
                    kept += 1
                storage.finish_game(DEALT)
                break
            except PowerCut:
                pass
        loaded = Storage(folder).load()
        assert loaded.problems == []
        if records(folder):
            assert (loaded.game, records(folder)) == (None, [sample("deals-v2-cast")])
        else:
            assert loaded.game in evening[kept : kept + 2]
    assert steps > len(evening)  # Windows flushes no folders, so it takes fewer steps


@pytest.mark.parametrize("error", [PowerCut(), OSError(errno.EIO, "bad")], ids=["cut", "fault"])
def test_a_game_and_its_win_are_filed_together_or_not_at_all(tmp_path, error):
    won, seen = SCORES.with_game(DEALT.setup.cast, [1]), set()
    for steps in range(16):
        storage = Storage(folder := tmp_path / str(steps))
        storage.keep_roster(SCORES)
        storage.keep_game(DEALT)
        with pytest.MonkeyPatch.context() as patch:
            fail(patch, error, steps)
            with suppress(PowerCut, DeviceProblem):
                storage.finish_game(DEALT, won)
            fail(patch, OSError(errno.EROFS, "read-only"))
            found = Storage(folder).load()
        filed = len(records(folder))
        assert found == [Loaded(DEALT, SCORES, []), Loaded(None, won, [])][filed]
        seen.add(filed)
        if isinstance(error, OSError):
            storage.keep_game(PAPER)
            assert Storage(folder).load() == Loaded(PAPER, won, [])
            assert records(folder) == [sample("deals-v2-cast")]
        else:
            (again := Storage(folder)).load()
            again.keep_game(PAPER)
            assert Storage(folder).load() == Loaded(PAPER, found.roster, [])
    assert seen == {0, 1}


def test_records_that_cannot_be_written_cost_neither_the_next_game_nor_the_win(tmp_path):
    storage = Storage(tmp_path)
    (tmp_path / "records").write_text("in the way")
    for call in (lambda: storage.finish_game(DEALT, SCORES), lambda: storage.keep_game(PAPER)):
        with pytest.raises(DeviceProblem):
            call()
    assert Storage(tmp_path).load() == Loaded(PAPER, SCORES, [])
    (tmp_path / "records").unlink()
    storage.catch_up()
    assert records(tmp_path) == [sample("deals-v2-cast")]
