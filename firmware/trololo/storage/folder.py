"""Everything that the box keeps. Calls block, so the loop makes them through one worker."""

import contextlib
import os
from collections import deque
from dataclasses import dataclass, replace
from pathlib import Path

from trololo.devices import disk
from trololo.errors import DeviceProblem
from trololo.people.cast import Setup
from trololo.people.roster import Person, Roster
from trololo.stage.store import SavedGame
from trololo.storage import earlier, error_log, games, people
from trololo.storage.archive import Archive
from trololo.storage.kept_file import KeptFile
from trololo.storage.lines import Damage

MAX_UNFILED = 50


@dataclass(frozen=True)
class Loaded:
    game: SavedGame | None
    roster: Roster
    problems: list[DeviceProblem]


class Storage:
    """Remembers what the folder should hold, and each call writes whatever it lacks.

    So what the disk turned down, or somebody deleted, goes with the next write that it takes.
    Calls that return no problem raise it: a DeviceProblem, whose words are `disk.<kind>`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._game_file = KeptFile(folder / "game.jsonl", games.encode, games.decode)
        self._people_file = KeptFile(folder / "people.jsonl", people.encode, people.decode)
        self._next_people = KeptFile(folder / "people.next.jsonl", people.encode, people.decode)
        """The people with the win of the game being filed. It counts once that game is gone."""
        self._earlier = earlier.Files(folder)
        self._taken_in: Roster | None = None
        """The people with all that the earlier files hold, until those files are gone."""
        self._archive = Archive(folder / "records")
        self._game: SavedGame | None = None
        self._roster: Roster | None = None
        self._game_due = self._roster_due = False
        self._ended: SavedGame | None = None
        """A game that is over, and has yet to leave the game's file."""
        self._unfiled: deque[SavedGame] = deque(maxlen=MAX_UNFILED)
        self._on_disk: tuple[SavedGame, int] | None = None
        """What the game's file holds and its size, if we are sure of both."""

    def load(self) -> Loaded:
        self._on_disk = None
        with contextlib.suppress(DeviceProblem):
            self._settle_people()
        filed = self._game_file.missing
        counted = self._next_people.load()[0] if filed else None
        game, game_problem = self._game_file.load()
        kept, people_problem = self._people_file.load()
        stored = counted or kept or Roster()
        roster, scores_problem = self._earlier.with_scores(stored, filed)
        self._game = game
        if game and not game.setup.cast:
            roster, setup = earlier.with_cast(roster, game.setup)
            self._game, self._game_due = replace(game, setup=setup), True
        elif game:
            roster = _with_lost_players(roster, game.setup, damaged=people_problem is not None)
        roster = self._earlier.with_phones(roster, self._game.setup if self._game else None)
        self._roster, self._roster_due = counted or kept, roster != stored
        if self._roster_due:
            self._roster = roster
        if self._earlier.found:
            self._taken_in, self._roster_due = roster, False
        with contextlib.suppress(DeviceProblem):  # the next save tries again, and tells
            self.catch_up()
        problems = [one for one in (game_problem, people_problem, scores_problem) if one]
        return Loaded(self._game, roster, problems)

    def keep_game(self, saved: SavedGame) -> None:
        self._game, self._game_due = saved, True
        self.catch_up()

    def keep_roster(self, roster: Roster) -> None:
        self._roster, self._roster_due = roster, True
        self.catch_up()

    def finish_game(self, saved: SavedGame, roster: Roster | None = None) -> None:
        """Files the game. A cut leaves both that and the `roster` that counts it, or neither."""
        if self._ended:
            self._unfiled.append(self._ended)
        self._game, self._ended = None, saved
        if roster is not None and roster != (self._roster or Roster()):
            self._roster, self._roster_due = roster, True
        self.catch_up()

    def set_aside_game(self) -> None:
        """For a save that was read, but of which the rules will replay nothing."""
        self._game = self._on_disk = None
        self._settle_people()
        with disk.saving(self._game_file.path):
            self._game_file.set_aside()

    def mend_game(self, saved: SavedGame, lost: int) -> DeviceProblem:
        """For a save that replays only as far as `saved`. The next write sets it aside."""
        self._game, self._game_due, self._on_disk = saved, True, None
        return self._game_file.spoilt(Damage(len(saved.moves), lost))

    def log_error(self, text: str) -> None:
        path = self.folder / "errors.log"
        with disk.saving(path):
            error_log.add(path, text)
        self.catch_up()

    def catch_up(self) -> None:
        """The people are written before the game, so that a saved game's cast is always known."""
        self._settle_people()
        if self._ended:
            self._file(self._ended)
            self._settle_people()
        if self._roster and (self._roster_due or self._people_file.missing):
            with disk.saving(self._people_file.path):
                self._people_file.write(self._roster)
            self._roster_due = False
        if self._game and (self._game_due or self._game_file.missing):
            self._write_game(self._game)
            self._game_due = False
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
        """One rename moves the game to the records, and so makes the next roster count."""
        self._write_game(saved)
        self._on_disk = None
        if self._roster and self._roster_due:
            with disk.saving(self._people_file.path):
                self._next_people.write(self._roster)
        try:
            self._file_backlog()
            with disk.saving(self._archive.folder):
                path = self._game_file.path.replace(self._archive.next_path(saved.setup))
        except DeviceProblem:
            if self._game is None:
                raise
            with disk.saving(self._game_file.path):  # bad records must not cost the new game
                self._game_file.remove()
            self._ended, self._roster_due = None, False
            self._unfiled.append(saved)
            return
        self._ended, self._roster_due = None, False
        with disk.saving(path):
            self._archive.admit(path)
            disk.sync_folder(self._archive.folder)
            disk.sync_folder(self.folder)

    def _settle_people(self) -> None:
        """Finish a filing or an upgrade, as a start would undo whatever was written before that."""
        with disk.saving(self._people_file.path):
            if not self._next_people.missing:
                if self._game_file.missing:
                    self._people_file.take(self._next_people.path)
                else:
                    self._next_people.remove()
            if self._taken_in:
                self._people_file.write(self._taken_in)
                self._earlier.remove()
                self._taken_in = None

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


def _with_lost_players(roster: Roster, setup: Setup, damaged: bool) -> Roster:
    """Players whom the people's file has lost come back with no name, and so keep their cards.

    Somebody whom an undamaged file once had was removed on purpose, and stays so.
    """
    for seat, person in zip(setup.seats, setup.cast, strict=True):
        if person and person not in roster and (damaged or person > roster.last_id):
            found = Person(person, button=None if roster.at(seat) else seat, number=seat)
            roster = replace(roster, people=(*roster.people, found))
    return replace(roster, last_id=max(roster.last_id, *setup.cast))


def _extends(saved: SavedGame, kept: SavedGame) -> bool:
    return replace(saved, moves=saved.moves[: len(kept.moves)]) == kept
