"""Everything that the box keeps. Calls block, so the loop makes them through one worker."""

import contextlib
import os
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from trololo.devices import disk
from trololo.errors import DeviceProblem
from trololo.people.roster import Roster
from trololo.play.saved import SavedGame, Scoreboard
from trololo.storage import error_log, games, people, scores
from trololo.storage.archive import Archive
from trololo.storage.kept_file import KeptFile
from trololo.storage.lines import Harm

MAX_UNFILED = 50


@dataclass(frozen=True)
class Loaded:
    game: SavedGame | None
    scores: Scoreboard
    problems: list[DeviceProblem]
    roster: Roster = field(default_factory=Roster)


class Storage:
    """Remembers what the folder should hold, and each call writes whatever it lacks.

    So what the disk turned down, or somebody deleted, goes with the next write that it takes.
    Calls that return no problem raise it: a DeviceProblem, whose words are `disk.<kind>`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._game_file = KeptFile(folder / "game.jsonl", games.encode, games.decode)
        self._scores_file = KeptFile(folder / "scores.jsonl", scores.encode, scores.decode)
        self._next_scores = KeptFile(folder / "scores.next.jsonl", scores.encode, scores.decode)
        """The scoreboard with the win of the game being filed. It counts once that game is gone."""
        self._people_file = KeptFile(folder / "people.jsonl", people.encode, people.decode)
        self._archive = Archive(folder / "records")
        self._game: SavedGame | None = None
        self._scores: Scoreboard | None = None
        self._roster: Roster | None = None
        self._game_due = self._scores_due = self._roster_due = False
        self._ended: SavedGame | None = None
        """A game that is over, and has yet to leave the game's file."""
        self._unfiled: deque[SavedGame] = deque(maxlen=MAX_UNFILED)
        self._on_disk: tuple[SavedGame, int] | None = None
        """What the game's file holds and its size, if we are sure of both."""

    def load(self) -> Loaded:
        self._on_disk = None
        with contextlib.suppress(DeviceProblem):
            self._settle_scores()
        counted = self._next_scores.load()[0] if self._game_file.missing else None
        self._game, game_problem = self._game_file.load()
        board, board_problem = self._scores_file.load()
        self._scores = counted or board
        self._roster, roster_problem = self._people_file.load()
        problems = [problem for problem in (game_problem, board_problem, roster_problem) if problem]
        return Loaded(self._game, self._scores or Scoreboard(), problems, self._roster or Roster())

    def keep_game(self, saved: SavedGame) -> None:
        self._game, self._game_due = saved, True
        self.catch_up()

    def keep_scores(self, scores: Scoreboard) -> None:
        self._scores, self._scores_due = scores, True
        self.catch_up()

    def keep_roster(self, roster: Roster) -> None:
        self._roster, self._roster_due = roster, True
        self.catch_up()

    def finish_game(self, saved: SavedGame, scores: Scoreboard | None = None) -> None:
        """Files the game. A cut leaves both that and the `scores` that count it, or neither."""
        if self._ended:
            self._unfiled.append(self._ended)
        self._game, self._ended = None, saved
        if scores is not None and scores != (self._scores or Scoreboard()):
            self._scores, self._scores_due = scores, True
        self.catch_up()

    def set_aside_game(self) -> None:
        """For a save that was read, but of which the rules will replay nothing."""
        self._game = self._on_disk = None
        self._settle_scores()
        with disk.saving(self._game_file.path):
            self._game_file.set_aside()

    def mend_game(self, saved: SavedGame, lost: int) -> DeviceProblem:
        """For a save that replays only as far as `saved`. The next write sets it aside."""
        self._game, self._game_due, self._on_disk = saved, True, None
        return self._game_file.spoilt(Harm(len(saved.moves), lost))

    def log_error(self, text: str) -> None:
        path = self.folder / "errors.log"
        with disk.saving(path):
            error_log.add(path, text)
        self.catch_up()

    def catch_up(self) -> None:
        self._settle_scores()
        if self._ended:
            self._file(self._ended)
            self._settle_scores()
        if self._game and (self._game_due or self._game_file.missing):
            self._write_game(self._game)
            self._game_due = False
        if self._scores and (self._scores_due or self._scores_file.missing):
            with disk.saving(self._scores_file.path):
                self._scores_file.write(self._scores)
            self._scores_due = False
        if self._roster and (self._roster_due or self._people_file.missing):
            with disk.saving(self._people_file.path):
                self._people_file.write(self._roster)
            self._roster_due = False
        self._file_backlog()

    def _write_game(self, saved: SavedGame) -> None:
        # Forgotten first: after a failed write nobody knows what the file ends with.
        on_disk, self._on_disk = self._on_disk, None
        with disk.saving(self._game_file.path):
            if on_disk and _extends(saved, on_disk[0]):
                kept, size = on_disk
                added = games.encode_moves(saved.moves[len(kept.moves) :])
                if disk.append(self._game_file.path, added, size):
                    self._on_disk = saved, size + len(added)
                    return
            self._on_disk = saved, self._game_file.write(saved)

    def _file(self, saved: SavedGame) -> None:
        """One rename moves the game to the records, and so makes the next scores count."""
        self._write_game(saved)
        self._on_disk = None
        if self._scores and self._scores_due:
            with disk.saving(self._scores_file.path):
                self._next_scores.write(self._scores)
        try:
            self._file_backlog()
            with disk.saving(self._archive.folder):
                path = self._game_file.path.replace(self._archive.next_path(saved.setup))
        except DeviceProblem:
            if self._game is None:
                raise
            with disk.saving(self._game_file.path):  # bad records must not cost the new game
                self._game_file.remove()
            self._ended, self._scores_due = None, False
            self._unfiled.append(saved)
            return
        self._ended, self._scores_due = None, False
        with disk.saving(path):
            self._archive.admit(path)
            disk.sync_folder(self._archive.folder)
            disk.sync_folder(self.folder)

    def _settle_scores(self) -> None:
        if self._next_scores.missing:
            return
        with disk.saving(self._scores_file.path):
            if self._game_file.missing:
                self._scores_file.take(self._next_scores.path)
            else:
                self._next_scores.remove()

    def _file_backlog(self) -> None:
        while self._unfiled:
            with disk.saving(self._archive.folder):
                path = self._archive.next_path(self._unfiled[0].setup)
                try:
                    disk.replace(path, games.encode(self._unfiled[0]))
                finally:  # even if only the folder's flush failed, or it would be filed twice
                    if os.path.lexists(path):
                        self._unfiled.popleft()
                self._archive.admit(path)


def _extends(saved: SavedGame, kept: SavedGame) -> bool:
    same_header = saved.setup == kept.setup and saved.undone == kept.undone
    return same_header and saved.moves[: len(kept.moves)] == kept.moves
