"""The page as fingers and browsers treat it. The server is real, and the test plays the box."""

import itertools
import json
from contextlib import closing
from time import perf_counter_ns, time

import pytest
from playwright.sync_api import expect

from helpers.live_party import HOST, until
from trololo.fronts.phones.process import ServerProcess
from trololo.fronts.phones.server import limits

pytestmark = pytest.mark.browser

CODE = "ABC234"
OWN = {"seat": 1, "name": "Hope", "host": False, "others": [], "pad": False, "menu": True}
OWN |= {"look": ["fox", "fox"], "free": ["owl"], "child": False}
OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((one) => {
  if (one.closest(".large")) one.scrollIntoView({ block: "center" });
  const { top, bottom, left, right } = one.getBoundingClientRect();
  const x = (left + right) / 2;
  const seen = [top + 2, bottom - 2].every((y) => one.contains(document.elementFromPoint(x, y)));
  return !seen || left < 0 || right > innerWidth || one.scrollWidth > one.clientWidth + 1;
}).map((one) => one.textContent)"""
"""Only a page with large text may be scrolled to bring something into view."""
HOLD_SLAPS = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (!text.includes("slap")) return send.call(this, text);
    window.release = () => send.call(this, text);
    WebSocket.prototype.send = () => send.call(this, '{"type": "menu"}');
  };
}"""
"""The link stalls from a slap until `release()`. It only shows the server that it is alive."""


def cards(faces, shape="row", taps=False, labels=""):
    plain = {"marked": False, "beats": "", "wrong": False, "who": []}
    listed = [
        {**plain, "face": face, "label": labels[at : at + 1], "tap": at if taps else None}
        for at, face in enumerate(faces)
    ]
    return {"kind": "cards", "cards": listed, "shape": shape, "label": "", "who": [], "motion": ""}


def title(text):
    return {"kind": "words", "text": text, "size": "title", "who": []}


def question(number, main=(), offers=()):
    buttons = [
        {"tap": 100 + at, "label": label, "detail": detail, "art": None, "look": "", "who": []}
        for at, (label, _, detail) in enumerate(one.partition("|") for one in offers)
    ]
    return {"id": number, "main": main, "offers": buttons, "wait": 0, "alone": True}


class Box:
    def __init__(self, browser):
        self.browser, self.heard, self.pages = browser, [], []
        self.screens = itertools.count()
        self.server = ServerProcess(lambda call: call(), lambda one: self.heard.append(one or {}))
        listening = {"address": "127.0.0.1", "port": 0, "hosts": [HOST], "skew": 0, "clips": []}
        for command in (listening, {"code": CODE, "digests": []}):
            self.server.send(f"{json.dumps(command)}\n")
        self.url = f"http://{HOST}:{until(lambda: self.all('ready'))[0]['port']}"

    def all(self, kind):
        return [one for one in self.heard if one.get("type") == kind]

    def tab(self, width=320, height=568):
        size = {"width": width, "height": height}
        how = {"has_touch": True, "locale": "en-GB", "reduced_motion": "reduce"}
        self.pages.append(self.browser.new_page(viewport=size, screen=size, **how))
        return self.pages[-1]

    def join(self, page=None, **screen):
        page, before = page or self.tab(), len(self.all("open"))
        page.goto(f"{self.url}/j/{CODE}")
        until(lambda: self.all("open")[before:])
        self.show(page, **screen)
        return page

    def show(self, page, pad=False, **parts):
        """Show this screen on the page that joined last, and wait until it takes taps."""
        plain = {"count": 12, "role": None, "away": False, "bot": False, "host": False}
        names = enumerate(("Hope", "Bob", "Cat"), 1)
        screen = {
            "type": "screen",
            "mode": 4,
            "title": (mark := f"Memopsychedel {next(self.screens)}"),
            "seats": [{**plain, "seat": seat, "name": name} for seat, name in names],
            "at": None,
            "main": [],
            "standing": [],
            "recap": "",
            "own": OWN | {"pad": pad},
        }
        self.send(screen | parts)
        expect(page.locator("#title")).to_have_text(mark)
        expect(page.locator("[data-deaf]")).to_have_count(0)

    def send(self, message):
        self.server.send(f"{self.all('open')[-1]['from']} {json.dumps(message)}\n")

    def answers(self, page):
        """All that the page has answered so far: what it sends next comes after them."""
        before = len(self.all("menu"))
        page.evaluate("menu.click()")
        until(lambda: self.all("menu")[before:])
        return [(one["question"], one["tap"]) for one in self.all("answer")]

    def close(self):
        for page in self.pages:
            page.close()
        self.server.close()


@pytest.fixture
def box(browser):
    with closing(Box(browser)) as it:
        yield it


def middle_of(element):
    spot = element.bounding_box()
    return {"x": spot["x"] + spot["width"] / 2, "y": spot["y"] + spot["height"] / 2}


def ready_to_slap(box):
    """A page can stamp a slap once a ping has brought it its offset."""
    page = box.tab()
    page.add_init_script("""const parse = JSON.parse;
      JSON.parse = (text) => (window.timed ||= /"ahead": [-\\d]/.test(text), parse(text));""")
    box.join(page, pad=True)
    until(lambda: page.evaluate("window.timed"))
    return page


def test_a_stalled_slap_arrives_last_with_the_time_of_its_touch(box):
    ann, bob = ready_to_slap(box), ready_to_slap(box)
    ann.evaluate(HOLD_SLAPS)
    times = [perf_counter_ns()]
    for page in (ann, bob):
        page.touchscreen.tap(**middle_of(page.locator("#pad")))
        times.append(perf_counter_ns())
    until(lambda: box.all("slap"))
    ann.wait_for_timeout(500)
    ann.evaluate("release()")
    until(lambda: box.all("slap")[1:])
    bobs, anns = box.all("slap")
    assert anns["from"] < bobs["from"]
    for slap, before, after in ((anns, *times[:2]), (bobs, *times[1:])):
        assert before - slap["doubt"] <= slap["at"] <= after + slap["doubt"]


@pytest.mark.parametrize("stamp", [-5e6, 0, 1.7e12])
def test_a_touch_with_an_impossible_time_counts_from_its_handling(box, stamp):
    page = ready_to_slap(box)
    until(lambda: page.evaluate("performance.now() > 1000"))
    before = perf_counter_ns()
    page.evaluate(
        """(value) => pad.dispatchEvent(
          Object.defineProperty(new PointerEvent("pointerdown"), "timeStamp", { value }))""",
        stamp,
    )
    (slap,) = until(lambda: box.all("slap"))
    assert before - slap["doubt"] <= slap["at"] <= perf_counter_ns() + slap["doubt"]


def test_a_tap_beside_a_resting_thumb_is_one_answer(box):
    page = box.join(asked=question(1, [cards("TZD", taps=True)]))
    thumb, finger = ({"id": n, **middle_of(page.locator(f"[data-tap='{n}']"))} for n in (0, 2))
    glass, start = page.context.new_cdp_session(page), time()
    steps = (("Start", [thumb]), ("Start", [thumb, finger]), ("End", [finger]), ("End", []))
    for at, (kind, points) in enumerate(steps):
        touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + at / 20}
        glass.send("Input.dispatchTouchEvent", touch)
    assert box.answers(page) == [(1, 2)]


@pytest.mark.parametrize(
    ("shape", "next_faces", "step", "count"),
    [
        ("row", "TZDPU", 0, 2),
        ("row", "TZPU", 0, 1),
        ("hand", "TZDPU", 0, 1),
        ("hand", "TZPU", 45, 2),
    ],
    ids=["the same choice", "a row that has moved", "a hand", "the next card of a hand"],
)
def test_two_taps_300_ms_apart_are_two_unless_they_are_a_slip(box, shape, next_faces, step, count):
    tap = """([value, clientX]) => document.querySelector("[data-tap='2']").dispatchEvent(
      Object.defineProperty(
        new MouseEvent("click", { bubbles: true, clientX }), "timeStamp", { value }))"""
    page = box.join(asked=question(1, [cards("TZDPU", shape, taps=True)]))
    now = page.evaluate("performance.now()")
    page.evaluate(tap, [now, 50])
    box.show(page, asked=question(2, [cards(next_faces, shape, taps=True)]))
    page.evaluate(tap, [now + 300, 50 + step])
    assert box.answers(page) == [(1, 2), (2, 2)][:count]


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
@pytest.mark.parametrize("text", [16, 32], ids=["100%", "200%"])
def test_with_29_cards_every_choice_is_in_view_and_nothing_overlaps(box, size, text):
    page, faces = box.tab(*size), ("TZDPU" * 6)[:29]
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    box.join(page)
    moves = ("Truth: 3 cards|Pepe, Pepe and Pepe", "Bluff: 2 cards|Doge and Pepe", "Bluff: 1 card")
    choices = (*moves, "Shed five", "I doubt it!")
    for screen in (
        {"asked": question(1, [title("Pepe ×5?"), cards(faces, "hand", taps=True)], choices)},
        {"asked": question(2, [title("Pepe ×5?")], choices[3:]), "hand": [cards(faces, "hand")]},
    ):
        box.show(page, **screen)
        assert page.evaluate(OUT_OF_VIEW, "#offers .offer, #menu, #rules, #me, #main h2") == []


def test_right_and_wrong_are_large_and_differ_in_colour(box):
    page = box.join(main=[cards("TZ", labels="✓✗")])
    marks = page.locator(".mark").all()
    assert all(mark.bounding_box()["height"] >= 30 for mark in marks)
    assert len({one.evaluate("(it) => getComputedStyle(it).backgroundColor") for one in marks}) == 2
    expect(page.get_by_label("wrong Zhdun")).to_be_visible()


def test_a_long_press_opens_no_menu_and_a_pull_reloads_nothing(box):
    page = box.join(main=[cards("T")])
    allowed = """(card) => [
      new MouseEvent("contextmenu", { bubbles: true, cancelable: true }),
      new TouchEvent("touchmove", {
        bubbles: true, cancelable: true, touches: [new Touch({ identifier: 1, target: card })] }),
    ].map((event) => card.dispatchEvent(event))"""
    assert page.locator(".card").evaluate(allowed) == [False, False]
    box.show(page, asked=question(1, offers=["One of many"] * 20))
    assert page.locator("#offers").evaluate(allowed) == [False, True], "a long menu still scrolls"


def test_a_translator_is_told_to_leave_every_name_alone(box):
    page = box.join(main=[title("Hope wins")], asked=question(1, offers=["Hope"]))
    box.send({"type": "hello", "names": ["Hope"], "free": []})
    expect(page.locator("#names")).to_have_text("Hope")
    assert page.get_by_text("Hope").evaluate_all("(all) => all.map((one) => one.translate)") == (
        [False] * 6
    )


def test_the_steps_open_and_close_and_all_the_rules_are_a_tap_away(box):
    page = box.join()
    step = {"kind": "steps", "steps": [{"text": "Slap a match.", "picture": [cards("T")]}]}
    box.send({"type": "rules", "steps": [step], "pages": ["The last one loses."]})
    page.get_by_role("button", name="How to play").tap()
    expect(page.get_by_text("Slap a match.")).to_be_visible()
    page.get_by_role("button", name="All the rules").tap()
    expect(page.get_by_text("The last one loses.")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="How to play")).to_be_focused()
    until(lambda: box.all("rules")[1:])
    assert [one["open"] for one in box.all("rules")] == [True, False]


def test_a_side_question_is_answered_apart_from_the_games_own(box):
    side = question(2, [title("Waiting for Bob")], ["Wait", "Let a bot play"])
    page = box.join(asked=question(1, [cards("TZ", taps=True)]), side=side)
    expect(page.locator("#side")).to_contain_text("Waiting for Bob")
    page.get_by_role("button", name="Let a bot play").tap()
    page.get_by_role("button", name="Zhdun").tap()
    assert box.answers(page) == [(2, 101), (1, 1)]


def test_a_refused_name_keeps_the_seat_and_the_host_hands_over_and_leaves(box):
    page = box.join(own=OWN | {"host": True, "others": [{"person": 7, "name": "Bob"}]})
    page.get_by_role("button", name="About you").tap()
    page.locator("#rename").fill("Bob")
    page.get_by_role("button", name="Rename").tap()
    assert until(lambda: box.all("name"))[0]["name"] == "Bob"
    box.send({"type": "refused", "text": "Bob is taken."})
    expect(page.get_by_role("dialog")).to_contain_text("Bob is taken.")
    page.get_by_role("button", name="Bob").tap()
    assert until(lambda: box.all("host"))[0]["person"] == 7
    expect(page.locator("#seats")).to_be_visible()
    for name in ("About you", "Leave the table", "Yes, leave"):
        assert not box.all("leave")
        page.get_by_role("button", name=name).tap()
    until(lambda: box.all("leave"))


def test_an_avatar_is_picked_on_the_way_in_and_a_child_is_marked_later(box):
    page = box.join(mode=None)
    page.get_by_role("button", name="About you").tap()
    page.get_by_role("button", name="I am a child").tap()
    assert until(lambda: box.all("child"))[0]["child"] is True
    box.send({"type": "hello", "names": [], "free": ["fox", "owl"]})
    page.locator("#avatars").get_by_role("button", name="Owl").tap()
    page.get_by_label("What is your name?").first.press_sequentially("Hope\n")
    until(lambda: box.all("name"))
    assert [one.get("avatar") or one.get("name") for one in box.heard[-2:]] == ["owl", "Hope"]


@pytest.mark.parametrize("child", [True, False])
def test_only_a_child_sees_the_word_as_a_picture_and_hears_it(box, child):
    word = title("DOGE") | {"size": "shout", "face": "D"}
    page = box.join(own=OWN | {"child": child}, main=[cards("T", "one"), word])
    page.locator("#title").tap()
    expect(page.locator(".bubble img[src$='D.svg']")).to_be_visible(visible=child)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", str(child).lower())


def test_the_big_screen_asks_once_for_sound(box):
    page = box.tab(1280, 720)
    page.goto(f"{box.url}/tv/{CODE}")
    expect(page.locator("#ask-sound")).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    page.locator("#sound").tap()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#ask-sound")).to_be_hidden()


def test_a_code_in_cyrillic_with_a_space_is_taken(box):
    page = box.tab()
    page.goto(box.url)
    page.get_by_label("Type the code").press_sequentially(" авс234\n")
    until(lambda: box.all("open"))


def test_a_refused_socket_is_told_apart_from_a_crowd_and_from_a_lost_box(box):
    page = box.tab()
    page.add_init_script("""window.WebSocket = class extends WebSocket {
      constructor(address) { super(address.replace("/socket/", "/nowhere/")); } }""")
    page.goto(f"{box.url}/j/{CODE}")
    expect(page.locator("#trouble")).to_contain_text("try another browser")
    crowd = box.tab()
    crowd.goto(box.url)
    crowd.evaluate(
        """([count, code]) => Array.from({ length: count }, () => {
          const socket = new WebSocket(`ws://${location.host}/socket/tv/${code}`);
          socket.onmessage = () => socket.send('{"type": "menu"}');
        })""",
        [limits.SOCKETS_AN_ADDRESS, CODE],
    )
    expect(page.locator("#trouble")).to_contain_text("Too many screens")
    box.server.close()
    expect(page.locator("#trouble")).to_contain_text("Are you on its Wi-Fi?")


def test_a_browser_that_cannot_read_the_scripts_is_told_what_to_do(box):
    page = box.tab()
    page.route("**/table.js", lambda route: route.fulfill(body="?", content_type="text/javascript"))
    page.goto(f"{box.url}/tv/{CODE}")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(box.join().get_by_text("This browser is too old")).to_be_hidden()
