"""The Chromium that browser tests share. It can reach only loopback, which it also calls HOST."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers.live_party import HOST
from helpers.simulator import find_chromium


@pytest.fixture(scope="module")
def browser():
    chromium = find_chromium()
    if chromium is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no chromium on PATH")
    expect.set_options(timeout=30_000)
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=chromium, args=[rules, "--no-proxy-server"]
        ) as it,
    ):
        yield it
