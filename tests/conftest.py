import gc
import os

import pytest
from hypothesis import settings

from trololo.modes import catalogue

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

catalogue()  # it loads the modes' words, which some test files need as they are imported

# Many tests start the box as a process, and without bytecode each would compile it all again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_configure(config):
    """Plain `pytest` is the quick run. Whoever names a path or a marker gets all that it holds."""
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS and not config.option.markexpr:
        config.option.markexpr = "not (browser or tools or slow)"


def pytest_collection_finish():
    """The modules and the tests all stay to the end, so the collector need not search them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """The box flushes every move. Tests of that, and boxes in other processes, still see it."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
