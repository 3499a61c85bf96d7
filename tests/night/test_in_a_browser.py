"""A child's phone, in a real browser."""

import pytest
from playwright.sync_api import expect

from helpers.browser import browser
from helpers.live_party import HOST, live_party, until

__all__ = ["browser"]
pytestmark = pytest.mark.browser
COUNT_CLIPS = """() => {
  const { start } = AudioBufferSourceNode.prototype;
  window.played = 0;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.played += 1;
    start.apply(this, when);
  };
}"""


def tap(page, name):
    page.locator("#table:not([data-deaf]) [data-tap]", has_text=name).first.tap()


def test_only_a_childs_phone_shows_the_word_as_a_picture_and_says_it(browser, tmp_path):
    with live_party(tmp_path) as party:
        pages = {}
        for name in ("Mum", "Mia"):
            how = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "locale": "en-GB"}
            page = pages[name] = browser.new_context(**how).new_page()
            page.set_default_timeout(120_000)
            page.goto(f"http://{HOST}:{party.port}/J/{party.code}")
            page.locator("#name").fill(name)
            page.get_by_role("button", name="Take a seat").tap()
            expect(page.locator("#seats .own")).to_contain_text(name)
        mum, mia = pages.values()
        for label in ("Start", "Game night"):
            tap(mum, label)
        tap(mia, "I am a child")
        expect(mum.locator("#main")).to_contain_text("Child")
        for label in ("All here", "Box deals", "15 minutes", "Go to the final"):
            tap(mum, label)
        expect(mum.locator("body")).to_contain_text("Skip to the final?")
        tap(mum, "Go to the final")
        for page in (mum, mia):
            expect(page.locator("#main")).to_contain_text("Final")
            tap(page, "I'm ready!")
        expect(mia.locator(".bubble")).to_be_visible(timeout=30_000)
        expect(mum.locator(".shout")).to_be_visible()
        expect(mum.locator(".bubble")).to_be_hidden()
        for page in (mum, mia):
            page.evaluate(COUNT_CLIPS)
        until(lambda: mia.evaluate("played") > 1)
        assert mum.evaluate("played") == 0
        for page in (mum, mia):
            page.context.close()
