"""The values that the samples in tests/storage/samples hold, and disks that fail."""

import errno
import itertools
import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from trololo.people.cast import Setup
from trololo.people.roster import Person, Roster, Score
from trololo.rules import Move, Options
from trololo.stage.store import SavedGame

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"

DEALT = SavedGame(
    Setup(
        2,
        "deals",
        seats=(1, 4, 6),
        first=2,
        options=Options(words="TUPDZ"),
        bots=(6,),
        level=3,
        cast=(1, 2, 0),
    ),
    (
        Move("chance", "shuffle " + "TZDPU" * 10),
        Move(2, "flip"),
        Move("table", "slaps 2 1=3"),
        Move(3, "flip"),
        Move("table", "calm"),
    ),
)
PAPER = SavedGame(
    Setup(7, "paper", seats=(2, 3), first=1, options=Options(), cast=(1, 2)),
    (Move("chance", "die 4"), Move(1, "reveal")),
    undone=("die 6",),
)
SCORES = Roster(
    (
        Person(1, button=1, number=1, score=Score(3, 212_000_000, 1_340_000_000)),
        Person(2, button=4, number=4, score=Score(2)),
    ),
    last_id=2,
    games=5,
)


class PowerCut(BaseException):
    pass


def fail(patch, error, after_steps=0):
    """Lets so many steps of writing pass, and then fails every one."""
    steps = itertools.count()

    def guarded(real):
        def call(*args, **kwargs):
            if next(steps) >= after_steps:
                raise error
            return real(*args, **kwargs)

        return call

    patch.setattr(os, "fsync", guarded(lambda _: None))
    for name in ("replace", "rename", "unlink"):
        patch.setattr(Path, name, guarded(getattr(Path, name)))


@contextmanager
def failing_disk(code=errno.ENOSPC):
    def refuse(path, mode="r", *args, **kwargs):
        if set(mode) & set("wxa+"):
            raise OSError(code, os.strerror(code))
        return real(path, mode, *args, **kwargs)

    real = Path.open
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        yield


def after(moves: int) -> SavedGame:
    return replace(DEALT, moves=DEALT.moves[:moves])


def sample(name: str) -> bytes:
    return (SAMPLES / f"{name}.jsonl").read_bytes().replace(b"\r\n", b"\n")
