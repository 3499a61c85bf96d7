"""Playing in a real Chromium, through the keyboard, the mouse and the touch screen."""

import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from helpers.simulator import simulator

pytestmark = pytest.mark.browser

SETTINGS = """
language = "en"
names = ["<b>Ann</b>", "Bob", "Cat"]
deal_pace = 3
window = 10
"""
"""The pace leaves a busy machine time to slap."""
SEED = 9
"""The second card matches."""
RESTED_MS = 120


@contextmanager
def visit(browser, data, locale="en-GB"):
    with (
        simulator("--port", 0, "--data", data, "--seed", SEED) as running,
        browser.new_context(locale=locale, viewport={"width": 800, "height": 520}) as context,
    ):
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(running.url)
        yield page
        assert errors == []


def panel(page):
    return page.locator("[aria-live]")


def press(page, key, then):
    page.wait_for_timeout(RESTED_MS)
    page.keyboard.press(key)
    expect(panel(page)).to_contain_text(then)


def holding(page):
    """The buttons whose contacts are closed, by the server's word."""
    return page.locator(".push.closed b")


def test_three_people_play_trololo_on_one_keyboard(browser, tmp_path):
    (tmp_path / "settings.toml").write_text(SETTINGS)
    with visit(browser, tmp_path) as page:
        expect(panel(page)).to_contain_text("Play")
        assert page.evaluate("crossOriginIsolated")
        press(page, "Space", then="Which game?")
        press(page, "Space", then="Box deals")
        press(page, "Space", then="Who is playing?")
        for key in ("KeyQ", "KeyR", "KeyU"):
            page.keyboard.press(key)
        expect(page.locator(".lit b")).to_have_text(["1", "2", "3"])
        press(page, "Space", then="No bots")
        press(page, "Space", then="laugh")
        press(page, "KeyQ", then="<b>Ann</b>")
        expect(page.locator(".name").first).to_have_text("<b>Ann</b>")

        card = re.compile(r"^\[(\w+)\]")
        expect(panel(page)).to_contain_text(card)
        while card.match(words := panel(page).text_content())[1].upper() not in words.split():
            expect(panel(page)).not_to_have_text(words)
            expect(panel(page)).to_contain_text(card)

        # Ann's key reaches the page last, on a Russian layout, but she slapped before Cat did.
        page.evaluate("at = {}; addEventListener('keydown', (key) => at[key.code] = key.timeStamp)")
        page.wait_for_timeout(300)
        keyboard, start = page.context.new_cdp_session(page), time.time() - 0.03
        for code, key, ms in (("KeyU", "г", 7.3), ("KeyR", "к", 0), ("KeyQ", "й", 2.1)):
            event = {"code": code, "key": key, "timestamp": start + ms / 1000}
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})
        expect(panel(page)).to_contain_text(re.compile("Cat.*slapped last", re.DOTALL))
        expect(page.locator(".lit b")).to_have_text(["3"])

        expect(panel(page)).to_contain_text(re.compile("Bob.*Ann.*Cat", re.DOTALL))
        gaps = [float(gap) for gap in re.findall(r"\+([\d.]+)", panel(page).text_content())]
        at = page.evaluate("at")
        assert gaps == pytest.approx([at["KeyQ"] - at["KeyR"], at["KeyU"] - at["KeyR"]], abs=0.06)
        assert gaps == pytest.approx([2.1, 7.3], abs=1)


def test_keys_fingers_and_latches_hold_buttons_until_the_window_is_left(browser, tmp_path):
    with visit(browser, tmp_path, locale="ru-RU") as page:
        expect(panel(page)).to_contain_text("Играть")
        seat = {n: page.get_by_role("button", name=f"Кнопка {n}") for n in range(1, 9)}
        seat[2].click(button="right")
        seat[3].click(modifiers=["Shift"])
        page.keyboard.down("KeyZ")
        page.keyboard.down("KeyZ")  # the key repeats
        areas = {n: seat[n].bounding_box() for n in (5, 6)}
        fingers = [{"id": n, "x": at["x"] + 40, "y": at["y"] + 40} for n, at in areas.items()]
        touch = {"type": "touchStart", "touchPoints": fingers}
        page.context.new_cdp_session(page).send("Input.dispatchTouchEvent", touch)
        expect(holding(page)).to_have_text(["2", "3", "5", "6", "8"])
        seat[2].click()
        expect(holding(page)).to_have_text(["3", "5", "6", "8"])
        page.evaluate("dispatchEvent(new Event('blur'))")
        expect(holding(page)).to_have_count(0)


def test_a_visitor_is_greeted_in_their_language_and_tinkers(browser, tmp_path):
    with visit(browser, tmp_path, locale="de-DE") as page:
        expect(panel(page)).to_contain_text("Play")
        lit = "panel.getContext('2d').getImageData(0, 0, 999, 999).data.some(Boolean)"
        assert page.evaluate(lit)
        page.get_by_role("button", name="Tinker").click()
        page.get_by_label("Button 4: Stuck").click()
        expect(page.locator("#reading")).to_contain_text(re.compile(r"Button 4: \d+ edges"))
        page.get_by_label("Unplug the OLED").click()
        expect(panel(page)).to_be_empty()
        assert not page.evaluate(lit)

        page.get_by_role("button", name="Русский").click()
        page.reload()
        expect(page.get_by_role("status")).to_contain_text("Экран отсоединён")
        expect(holding(page)).to_have_text(["4"])


def test_the_page_plays_the_voice_until_it_is_muted(browser, tmp_path):
    (tmp_path / "settings.toml").write_text(SETTINGS)
    with visit(browser, tmp_path) as page:
        page.evaluate("""() => {
            const start = AudioBufferSourceNode.prototype.start;
            window.played = [];
            AudioBufferSourceNode.prototype.start = function () {
                played.push(this.buffer.duration);
                start.call(this);
            };
        }""")
        expect(panel(page)).to_contain_text("Play")
        for then in ("2/11", "3/11", "4/11"):
            press(page, "ArrowRight", then=then)
        press(page, "Space", then="roll")
        press(page, "Space", then="#1")
        gives_up = time.monotonic() + 20
        while not page.evaluate("played.some((seconds) => seconds > 0.8)"):
            assert time.monotonic() < gives_up, "the die's face was not said"
            page.wait_for_timeout(100)
        page.wait_for_timeout(1000)  # the die takes no press for half a second
        page.evaluate("document.getElementById('sound').click(), played.length = 0")
        press(page, "Space", then="#2")
        expect(panel(page)).to_contain_text("Die: ")
        assert page.evaluate("played") == []
