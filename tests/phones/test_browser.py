"""Whole games in touch browsers, outside a secure context, with late and stalled messages."""

from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from helpers.live_party import HOST, live_party, until
from helpers.party import SLOW_WAYS, events, room_of
from trololo.stage import sounds
from trololo_sim.chance import LoadedChance

pytestmark = pytest.mark.browser

SETTINGS = "deal_pace = 0.3\nwindow = 5\n[rules]\nshort = true\n"
NAMES = ("<b>Ann</b>", "Bob", "Cat")
READY = "#table:not([data-deaf]) [data-tap]"
BAD_NETWORK = """
window.lag = 0;
let free = 0;
const queue = [];
const later = (call) => {
  free = Math.max(free, performance.now() + window.lag);
  queue.push(call);
  setTimeout(() => queue.shift()(), free - performance.now());
};
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  later(() => this.readyState === WebSocket.OPEN && send.call(this, text));
};
"""
"""Each message from the page is `lag` milliseconds late, and they keep their order."""


@pytest.fixture(scope="module")
def table(browser, tmp_path_factory):
    """Three phones that have joined as newcomers do, and a big screen."""
    errors, loaded = [], []

    def visit(party, door, width, height):
        size = {"width": width, "height": height}
        how = {"has_touch": True, "locale": "en-GB", "reduced_motion": "reduce"}
        page = browser.new_context(viewport=size, **how).new_page()
        page.add_init_script(BAD_NETWORK)
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "response", lambda reply: loaded.append((page, reply.headers.get("content-length")))
        )
        page.goto(f"http://{HOST}:{party.port}/{door}/{party.code}")
        return page

    with live_party(tmp_path_factory.mktemp("party"), SETTINGS, LoadedChance(1)) as party:
        phones = [visit(party, "J", *size) for size in ((320, 568), (568, 320), (390, 700))]
        for page, name in zip(phones, NAMES, strict=True):
            page.locator("#name").fill(name)
            page.get_by_role("button", name="Take a seat").tap()
            expect(page.locator("#seats .own")).to_contain_text(name)
        party.first_load = sum(int(size or 0) for page, size in loaded if page is phones[0])
        yield party, phones, visit(party, "tv", 640, 360)
    assert errors == []


def tap(page, name):
    page.locator(READY, has_text=name).first.tap()


def play_on(party, phones, rng, done):
    """Tap whatever leads on, while a stall goes round the phones."""
    for count in range(20_000):
        if done():
            return
        page = phones[count % len(phones)]
        lag = rng.choice((0, 0, 0, 0, 10, 30, 200))
        page.evaluate(
            """([lag, ready, slow, pick]) => {
              window.lag = lag;
              const taps = [...document.querySelectorAll(ready)];
              const onwards = taps.filter((one) => !slow.includes(one.textContent));
              (onwards[Math.floor(pick * onwards.length)] ?? taps[0])?.click();
            }""",
            [lag, READY, [*SLOW_WAYS, "Let a bot play"], rng.random()],
        )
        page.wait_for_timeout(60)
    raise AssertionError("the game did not end")


def test_newcomers_are_seated_with_a_small_page_and_their_names_stay_text(table):
    party, phones, screen = table
    assert phones[0].evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    assert 10_000 < party.first_load < 300_000
    expect(screen.locator("#seats .name")).to_have_text(list(NAMES))
    expect(screen.locator(".code svg")).to_be_visible()


@pytest.fixture
def lone_page(browser, table):
    """With a table of its own, whose messages are kept in `sent`."""
    page = browser.new_page(reduced_motion="reduce", viewport={"width": 320, "height": 568})
    page.goto(f"http://{HOST}:{table[0].port}/")
    page.evaluate("""async () => {
      window.sent = [];
      window.lone = new (await import("/table.js")).Table({ send: (one) => sent.push(one) });
    }""")
    yield page
    page.close()


def test_the_hand_stays_in_view_under_the_game_menu(lone_page, tmp_path):
    room, (ann, *_), _ = room_of(tmp_path, 3)
    room.start(6, 3)
    room.wait(1)
    ann.say(type="menu")
    room.wait(0.1)
    for width, height in ((320, 568), (568, 320)):
        lone_page.set_viewport_size({"width": width, "height": height})
        lone_page.evaluate("(screen) => lone.draw(screen)", ann.screen)
        for depth in (0, 999):
            lone_page.evaluate(f"own.scrollTop = {depth}")
            expect(lone_page.locator("#hand")).to_be_in_viewport(ratio=0.99)


def test_doge_from_the_menu_through_a_reload_and_a_dead_server_to_the_result(table):
    party, phones, screen = table
    ann, bob, cat = phones
    with screen.expect_response("**/clips/*.mp3") as clip:
        screen.locator("#sound").tap()
        party.box.clock.post(lambda: party.stage.beep(sounds.YES))
    assert clip.value.ok
    screen.locator("#sound").tap()
    for label in ("Start", "Play", "Here, Doge!", "Box deals"):
        tap(ann, label)
    for label in ("All here", "No bots", "Bob"):
        tap(ann, label)
    expect(bob.locator("#offers")).to_have_text("Draw")
    cards = len(party.stage.game.view_of(3).hand)
    for name in ("About you", "Русский"):
        cat.get_by_role("button", name=name).tap()
    cat.reload()
    party.kill_server()
    expect(bob.locator("#trouble")).to_contain_text("Looking for the box")
    expect(bob.locator("#trouble")).to_be_empty()
    expect(cat.get_by_label("Твои карты").get_by_role("img")).to_have_count(cards)
    expect(screen.locator("#hand .card")).to_have_count(0)
    until(lambda: bob.evaluate("awake.currentTime > 0 && !awake.paused && !awake.muted"))
    for name in ("Про тебя", "English", "Close"):
        cat.get_by_role("button", name=name).tap()
    play_on(party, phones, Random(1), lambda: events(party, "result"))
    assert events(party, "result")[0]["over"]


def test_trololo_takes_slaps_on_the_pad_and_plays_to_a_winner(table):
    """A busy machine may void a card, so the order of slaps is left to test_page and test_races."""
    party, phones, screen = table
    usual = party.stage.settings
    party.stage.settings = replace(usual, deal_pace=30, window=10)
    party.news.clear()
    party.stage.chance.stack("T")
    party.start(2, (1, 2))
    for page in (screen, *phones[:2]):
        page.evaluate("window.lag = 0")
        page.locator(".one [data-face=T]").wait_for()
    for page in phones[:2]:
        page.evaluate("pad.dispatchEvent(new PointerEvent('pointerdown'))")
    until(lambda: events(party, "verdict") or events(party, "void") or party.stage.questions.open)
    party.stage.settings = usual
    play_on(party, phones[:2], Random(2), lambda: party.stage.game.winners)
    expect(screen.locator("#main")).to_contain_text("Winner!")
