"""Does the box's writing in one worker, so that no disk ever holds up a slap."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Literal

from trololo.devices.clock import Call, Clock
from trololo.devices.settings_file import SettingsFile
from trololo.errors import DeviceProblem
from trololo.stage.store import (
    CatchUp,
    FinishGame,
    KeepGame,
    Keeping,
    KeepRoster,
    KeepSettings,
    LogError,
    MendGame,
    SetGameAside,
    Writing,
)
from trololo.storage import Storage
from trololo.units import SECOND

log = logging.getLogger("trololo")

HUNG = 10 * SECOND
RETRY = 15 * SECOND
"""A disk that refused is tried again when it has been left alone for this long."""

Part = Literal["data", "settings"]
"""The settings file may be on a disk of its own, so each part has its own faults."""
Outcome = dict[Part, Exception | None]


class Writer:
    """`refused` hears of a fault once, and not again until the disk has worked in between."""

    def __init__(
        self,
        storage: Storage,
        settings: SettingsFile,
        clock: Clock,
        call_at: Callable[[int, Call], None],
        refused: Callable[[DeviceProblem], None],
    ) -> None:
        self._storage, self._settings, self._refused = storage, settings, refused
        self._worker, self._now, self._call_at = clock.worker("disk"), clock.now, call_at
        self._post = clock.post
        self._started_at = clock.now()
        self._waiting: deque[Writing] = deque()
        self.busy = self._retrying = False
        self.fault: str | None = None
        """The kind of fault that the last write met, if any."""
        self._faults: dict[Part, str] = {}
        settings.mend()

    def write(self, request: Writing) -> None:
        self._queue(request)
        if not self.busy:
            self._start_next()
        elif self._now() >= self._started_at + HUNG:
            self._note_fault("data", DeviceProblem("the disk does not answer", "failed"))

    def close(self) -> None:
        """A last try at all that is unsaved. The loop has stopped, so only the log can tell."""
        while self._waiting:
            self._start_next()
        self._worker.submit(self._save_last, lambda _result, _at: None)
        self._worker.close()

    def _save_last(self) -> None:
        for error in filter(None, self._try(CatchUp()).values()):
            log.warning("stopped with something unsaved: %s", error)

    def _queue(self, request: Writing) -> None:
        """A save holds the whole of its file, so a slow disk need only write the newest.

        It takes the older one's place in the queue, so that people are saved before their game.
        """
        for at, waiting in reversed(list(enumerate(self._waiting))):
            if not isinstance(waiting, Keeping):
                break
            if type(waiting) is type(request):
                self._waiting[at] = request
                return
        self._waiting.append(request)

    def _start_next(self) -> None:
        request = self._waiting.popleft()
        self.busy, self._started_at = True, self._now()
        self._worker.submit(lambda: self._try(request), lambda found, _: self._done(request, found))

    def _try(self, request: Writing) -> Outcome:
        match request:
            case KeepSettings(before, after):
                outcome: Outcome = {"settings": _error_of(self._settings.save, before, after)}
            case CatchUp():
                outcome = {"settings": _error_of(self._settings.catch_up)}
            case _:  # to edit the settings again at every move would slow the loop
                error = _error_of(self._settings.restore)
                outcome = {"settings": error} if error else {}
        return outcome | {"data": _error_of(self._store, request)}

    def _store(self, request: Writing) -> None:
        match request:
            case KeepGame(game):
                self._storage.keep_game(game)
            case FinishGame(game, roster):
                self._storage.finish_game(game, roster)
            case MendGame(game, lost):
                self._post(partial(self._refused, self._storage.mend_game(game, lost)))
                self._storage.catch_up()
            case SetGameAside():
                self._storage.set_aside_game()
            case KeepRoster(roster):
                self._storage.keep_roster(roster)
            case LogError(text):
                self._storage.log_error(text)
            case _:
                self._storage.catch_up()

    def _note_fault(self, part: Part, problem: DeviceProblem) -> None:
        if problem.kind not in self._faults.values():
            self._refused(problem)
        self._faults[part] = problem.kind

    def _done(self, request: Writing, outcome: Outcome) -> None:
        self.busy, self.fault = False, None
        if self._waiting:
            self._start_next()
        for part, error in outcome.items():
            if error is None:
                self._faults.pop(part, None)
            elif isinstance(error, DeviceProblem):
                self.fault = error.kind
                self._note_fault(part, error)
            elif not isinstance(request, LogError):  # logging that would only fail again
                raise error
        if self._faults and not self._retrying:
            self._retrying = True
            self._call_at(self._now() + RETRY, self._retry)

    def _retry(self) -> None:
        """The plug may be pulled on an idle box, long after its disk has recovered."""
        due = self._started_at + RETRY
        self._retrying = bool(self._faults) and self._now() < due
        if self._retrying:
            self._call_at(due, self._retry)
        elif self._faults and not self.busy:
            self.write(CatchUp())


def _error_of(job: Callable[..., None], *args: object) -> Exception | None:
    try:
        job(*args)
    except Exception as error:  # whatever it is, the loop must learn that the worker is free
        return error
    return None
