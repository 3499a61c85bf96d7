"""Every kind of screen, in both languages and on the tightest screens, with nothing cut or hidden.

TROLOLO_SHEETS=FOLDER also writes them there as contact sheets, to be looked at.
"""

import io
import json
import os
import re
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from helpers.live_party import HOST, live_party
from helpers.page_tour import LANGUAGES, Tour
from helpers.party import room_of

pytestmark = pytest.mark.browser

SIZES = {
    "narrow": (320, 568, 16),
    "tall": (390, 750, 16),
    "sideways": (568, 320, 16),
    "large-text": (360, 640, 32),
    "large-sideways": (640, 360, 32),
    "zoomed": (180, 320, 16),
    "tv": (1280, 720, 16),
}
"""A width, a height, and the size of text that the owner has asked for.

Some browsers enlarge text by zooming the page, which makes it narrower.
"""
FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")
IN_TURN = """async (screens) => {
  const found = [];
  for (const screen of screens) found.push(await faultsOf(screen));
  return found;
}"""
SHEET = 1920, 1440
TO_TAP = r"'wrong': False, 'tap': \d"


@pytest.fixture(scope="module")
def tour(tmp_path_factory):
    tour = Tour(tmp_path_factory.mktemp("tour"))
    tour.menus()
    for way in ("deals", "paper"):
        for mode in range(1, 8):
            tour.game(mode, way)
    tour.lessons()
    tour.night()
    return tour


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    with live_party(tmp_path_factory.mktemp("party")) as it:
        yield it


def lone_page(browser, party, size, language, motion="reduce", text=None):
    """A page that is not connected, whose `lone` table draws whatever it is given."""
    width, height, asked = SIZES[size]
    area = {"width": width, "height": height}
    how = {"reduced_motion": motion, "device_scale_factor": 2 if size == "zoomed" else 1}
    page = browser.new_page(viewport=area, screen=area, locale=language, **how)
    sizes = {"fontSizes": {"standard": text or asked}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.goto(f"http://{HOST}:{party.port}/{'tv' if size == 'tv' else ''}")
    page.evaluate(
        """async (invite) => {
          const { Table } = await import("/table.js");
          window.lone = new Table({ send() {}, stamp() {}, until: () => 0 });
          window.invite = invite;
          if (location.pathname === "/tv") await document.fonts.load("1em Comfortaa");
        }""",
        {"rows": party.stage.party.invite.qr, "address": "192.168.100.100:8080/j/WWWWWW"}
        | {"text": "Scan to join!" if language == "en" else "Наведи камеру и заходи!"},
    )
    page.evaluate(f"void (window.faultsOf = (\n{FAULTS}))")
    return page


def write_sheets(page, draw, screens, name):
    """`draw` is the page's function that shows one of the screens."""
    if not (folder := os.environ.get("TROLOLO_SHEETS")):
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    width, height = page.viewport_size.values()
    if width > 1000:
        width, height = width * 3 // 8, height * 3 // 8
    elif width < 300:
        width, height = width * 2, height * 2
    across, down = SHEET[0] // width, SHEET[1] // height
    for start in range(0, len(screens), across * down):
        sheet = Image.new("RGB", ((width + 4) * across, (height + 4) * down), "white")
        for at, screen in enumerate(screens[start : start + across * down]):
            page.evaluate(draw, screen)
            shot = Image.open(io.BytesIO(page.screenshot(type="jpeg"))).resize((width, height))
            sheet.paste(shot, (at % across * (width + 4), at // across * (height + 4)))
        sheet.save(Path(folder, f"{name}-{start:03}.png"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_overlaps_or_is_out_of_reach(browser, party, tour, size, language):
    screens = tour.screens("big" if size == "tv" else "phone", language)
    assert len(screens) > 60
    with lone_page(browser, party, size, language) as page:
        faults = page.evaluate(IN_TURN, screens)
        write_sheets(page, "faultsOf", screens, f"{size}-{language}")
    assert {number: found for number, found in enumerate(faults) if found} == {}


def test_text_that_is_only_a_little_larger_fits_too(browser, party, tour):
    with lone_page(browser, party, "narrow", "ru", text=18) as page:
        assert list(filter(None, page.evaluate(IN_TURN, tour.screens("phone", "ru")))) == []


LETTERS = """(screens) => screens.map((screen) => {
  const PICTURES = "svg, .unseen, .track, .digit";
  lone.draw(screen);
  const [walker, sizes] = [document.createTreeWalker(table, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode.data, walker.currentNode.parentElement];
    if (!text.trim() || !parent.checkVisibility() || parent.closest(PICTURES)) continue;
    const holder = parent.closest(".label, small, b, .words, .offer, p, li, #pad");
    const room = parent.closest(".card, #pad") || document.body;
    const size = parseFloat(getComputedStyle(parent).fontSize) * devicePixelRatio;
    const width = parent.matches(".word") ? parent.offsetWidth / room.clientWidth : 0;
    const where = `${holder.closest("[id]").id} ${holder.className}: ${holder.textContent}`;
    for (const word of text.split(/\\s/).filter(Boolean)) sizes.push([where, word, size, width]);
  }
  return sizes;
})"""
"""Each word outside a picture: its size, and how much of the screen, or of its card, it spans."""


@pytest.mark.parametrize("size", ["large-text", "large-sideways", "zoomed"])
def test_large_text_is_twice_as_large_but_for_a_word_that_would_not_fit(browser, party, tour, size):
    screens, usual = tour.screens("phone", "ru"), "large-text" if size == "zoomed" else size
    with lone_page(browser, party, usual, "ru", text=16) as page:
        before = page.evaluate(LETTERS, screens)
    with lone_page(browser, party, size, "ru") as page:
        after = page.evaluate(LETTERS, screens)
    doubled, shrunk = 0, []
    for screen, small, large in zip(screens, before, after, strict=True):
        sizes = {(where, word): letters for where, word, letters, _ in small}
        for where, word, letters, width in large:
            wanted = max(1.99 * sizes.get((where, word), 0), 18)
            # In a race, text grows only as far as leaves all of it in view.
            if letters >= (min(wanted, 25) if screen["own"]["pad"] else wanted):
                doubled += 1
            else:
                shrunk.append((where, width))
    assert [where for where, width in shrunk if width < 0.6] == []
    assert doubled > 20 * len(shrunk)


CHOICES = """(screens) => screens.map((screen) => {
  lone.draw(screen);
  const boxes = (what) => [...document.querySelectorAll(what)].map((one) => {
    const { x, width, top, bottom } = one.getBoundingClientRect();
    return { x, width, top, bottom };
  });
  const filled = boxes("#seats, #board, #standing, #side, #main > *, .offer, #hand");
  let [reached, widest] = [0, 0];
  for (const { top, bottom } of filled.sort((a, b) => a.top - b.top)) {
    [reached, widest] = [Math.max(reached, bottom), reached ? Math.max(widest, top - reached) : 0];
  }
  const foot = Math.max(...boxes("#table [data-tap], #hand").map((one) => one.bottom));
  const empty = [widest / innerHeight, 1 - foot / innerHeight];
  return { empty, cards: boxes("#main .hand .card").map(({ x, width, top }) => [x, width, top]) };
})"""


@pytest.mark.parametrize("size", ["narrow", "tall"])
def test_cards_to_tap_and_their_choices_fill_the_phone_from_its_foot(browser, party, tour, size):
    screens = [one for one in tour.screens("phone", "en") if re.search(TO_TAP, str(one["asked"]))]
    assert {one["mode"] for one in screens} == {1, 4, 5, 6, 7}
    with lone_page(browser, party, size, "en") as page:
        found = page.evaluate(CHOICES, screens)
    gaps, feet = zip(*(one["empty"] for one in found), strict=True)
    assert max(gaps) < 0.2
    # A race keeps the room for Back under its first card, so that the cards hold still.
    assert all(
        foot < (0.12 if one["mode"] == 5 else 0.05) for foot, one in zip(feet, screens, strict=True)
    )


@pytest.mark.parametrize("size", ["narrow", "sideways", "tall", "large-text"])
def test_a_hand_holds_still_while_a_bluff_is_picked_from_it(browser, party, tmp_path, size):
    room, phones, _ = room_of(tmp_path, 3)
    room.start(6, 3)
    assert room.wait(30, lambda: phones[0].taps)
    screens = []
    for tap in (0, 0, 1):
        phones[0].tap(tap)
        screens.append(phones[0].screen)
    assert [str(one["asked"]).count("'marked': True") for one in screens] == [0, 1, 2]
    assert "Back" in str(screens[1]["asked"]["offers"])
    with lone_page(browser, party, size, "en") as page:
        none, *picked = (one["cards"] for one in page.evaluate(CHOICES, screens))
    for cards in picked:
        for card, before in zip(cards, none, strict=True):
            assert card == pytest.approx(before, abs=7), "a picked card only rises a little"


@pytest.mark.parametrize("size", ["narrow", "sideways", "tall"])
def test_a_hand_holds_still_between_the_two_cards_of_a_race_turn(browser, party, tour, size):
    asked = [one for one in tour.screens("phone", "en") if one["mode"] == 5 and one["asked"]]
    screens = [
        next(one for one in asked if f"your {which} card" in str(one["asked"]["main"]))
        for which in ("first", "second")
    ]
    with lone_page(browser, party, size, "en") as page:
        first, second = (one["cards"] for one in page.evaluate(CHOICES, screens))
    assert len(first) == 6
    for card, before in zip(second, first, strict=True):
        assert card == pytest.approx(before, abs=7), "a picked card only rises a little"


def test_the_race_course_stays_put_on_the_big_screen(browser, party, tour):
    screens = showing(tour, kind="course")
    assert all(one in str(screens) for one in ("is choosing", "steps ahead", "path card"))
    with lone_page(browser, party, "tv", "en") as page:
        places = page.evaluate(
            """(screens) => screens.map((screen) => (lone.draw(screen),
              JSON.stringify(document.querySelector(".course").getBoundingClientRect())))""",
            screens,
        )
    assert len(set(places)) == 1


def test_the_heroes_of_memopsychedel_stay_put_on_the_big_screen(browser, party, tour):
    screens = [
        one
        for one in tour.screens("big", "en")
        if one["mode"] == 4 and not re.search("winners|Setting up", str(one["main"]))
    ]
    assert all(one in str(screens) for one in ("what lies under", "what was named", "Waiting for"))
    with lone_page(browser, party, "tv", "en") as page:
        places = page.evaluate(
            """(screens) => screens.map((screen) => (lone.draw(screen), JSON.stringify(
              [...board.querySelectorAll(".card")].map((it) => [it.offsetLeft, it.offsetTop])
            )))""",
            screens,
        )
    assert len(set(places)) == 1
    assert len(json.loads(places[0])) == 5


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (".name { white-space: pre !important; font-size: 3rem !important }", "clipped"),
        ("#seats li { margin-right: -70px !important }", "overlaps"),
        (".round { height: 20px !important }", "out of reach"),
        (".name { font-size: 5px !important }", "too small"),
        (".name { transform: scaleX(.4) !important }", "too narrow"),
        ("#offers { max-height: 90px; &::after { content: none !important } }", "it scrolls"),
    ],
)
def test_that_check_finds_a_planted_fault(browser, party, tour, style, fault):
    screen = next(one for one in tour.screens("phone", "en") if one["asked"])
    with lone_page(browser, party, "narrow", "en") as page:
        screen = screen | {"seats": tour.screens("phone", "en")[-1]["seats"][:3]}
        assert page.evaluate("faultsOf", screen) == []
        page.evaluate("(style) => document.styleSheets[0].insertRule(style)", style)
        assert fault in str(page.evaluate("faultsOf", screen))


def test_that_check_finds_a_name_that_is_left_out(browser, party, tour):
    screen = next(one for one in tour.screens("big", "en") if "turn in 3" in str(one["main"]))
    with lone_page(browser, party, "tv", "en") as page:
        page.evaluate("document.styleSheets[0].insertRule('.label { display: none !important }')")
        assert 'missing: name label "Александрина"' in page.evaluate("faultsOf", screen)


@pytest.mark.parametrize("size", SIZES)
def test_the_winner_stands_highest_on_any_podium(browser, party, tour, size):
    shown = tour.screens("big" if size == "tv" else "phone", "ru")
    screen = next(one for one in shown if "'podium'" in str(one["main"]))
    title, podium = screen["main"]
    line, screens = podium["lines"][0], []
    for places in ([1, 2, 3], [1, 2], [1, 1, 3], [1, 2, 3, 3, 3], [1] + [2] * 11, [1] * 12):
        lines = [
            line | {"label": seat["name"], "look": seat["look"], "place": place}
            for seat, place in zip(screen["seats"], places, strict=False)
        ]
        screens.append(screen | {"main": [title, podium | {"lines": lines}]})
    with lone_page(browser, party, size, "ru") as page:
        write_sheets(page, "faultsOf", screens, f"podiums-{size}")
        for one in screens:
            assert page.evaluate("faultsOf", one) == []
            tops = [it.bounding_box()["y"] for it in page.locator(".podium .avatar").all()]
            assert len(tops) == len(one["main"][1]["lines"])
            assert tops[0] == min(tops)


def test_the_arrow_scrolls_large_text_to_its_end_and_then_goes(browser, party, tour):
    screen = next(one for one in tour.screens("phone", "en") if "'standings'" in str(one["main"]))
    with lone_page(browser, party, "large-text", "en") as page:
        page.evaluate("faultsOf", screen)
        arrow, last = page.get_by_label("Scroll down"), page.locator(".standings li").last
        expect(last).not_to_be_in_viewport()
        for _ in range(10):
            page.evaluate("more.click()")
        expect(last).to_be_in_viewport(ratio=0.9)
        expect(arrow).to_be_hidden()


@pytest.mark.parametrize(("system", "text"), [(14, 16), (17, 16), (25.5, 24), (53, 32)])
def test_the_text_follows_an_iphones_own_size_up_to_double(browser, party, tour, system, text):
    """Only Safari has the font that gives that size, so here a style stands in for it."""
    with lone_page(browser, party, "narrow", "en") as page:
        page.locator("#iphone-text").evaluate(f"(one) => one.style.fontSize = '{system}px'")
        page.evaluate("faultsOf", tour.screens("phone", "en")[0])
        expect(page.locator("html")).to_have_css("font-size", "16px")
        page.evaluate("void (CSS.supports = () => true)")
        assert page.evaluate("faultsOf", tour.screens("phone", "en")[0]) == []
        expect(page.locator("html")).to_have_css("font-size", f"{text}px")


def first_with(tour, kind, shape=None):
    return next(
        screen
        for screen in tour.screens("big", "en")
        if any((one["kind"], one.get("shape")) == (kind, shape) for one in screen["main"])
    )


OVER_THE_TABLE = """async ([screen, view, steps]) => {
  const [{ Sheets }, { show }, { offerAvatars }, { fit }] = await Promise.all(
    ["/sheets.js", "/blocks.js", "/people.js", "/fit.js"].map((file) => import(file)));
  window.sheets ||= new Sheets({ send() {} });
  const inside = view === "self" || view === "book";
  lone.draw(screen);
  sheets.take(screen.own);
  show(document.getElementById("steps"), steps);
  [null, inside ? view : null].forEach((sheet) => sheets.turnTo(sheet));
  document.body.dataset.view = inside ? "table" : view;
  offerAvatars(avatars, screen.seats.map((one) => one.look[0]), "", () => {});
  fit();
  const area = document.getElementById(inside ? view : "door");
  const faults = [...area.querySelectorAll("button, input, p, label")].filter((one) => {
    if (!one.checkVisibility() || !(one.textContent || one.matches("button, input"))) return false;
    one.scrollIntoView({ block: "center" });
    const { x, y, width, height } = one.getBoundingClientRect();
    const seen = one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return !seen || x < 0 || x + width > innerWidth || one.scrollWidth > one.clientWidth + 1;
  });
  for (const one of [area, ...area.children]) one.scrollTop = 0;
  fit();
  const scroller = area.querySelector(".scrolls") || area;
  const isHinted = getComputedStyle(scroller, "::after").content !== "none";
  if (scroller.scrollHeight > scroller.clientHeight + 6 && !isHinted) faults.push(area);
  const close = area.querySelector(".close");
  if (close && close.getBoundingClientRect().bottom > innerHeight) faults.push(close);
  return faults.map((one) => one.id || one.textContent);
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_door_and_the_two_sheets_fit_every_phone(browser, party, tour, language):
    screens = tour.screens("phone", language)
    host = next(one for one in screens if one["own"]["host"] and len(one["seats"]) > 8)
    big = tour.screens("big", language)
    books = [one for screen in big for one in screen["main"] if one["kind"] == "steps"][:7]
    views = [[host, view, []] for view in ("code", "name", "replaced", "self")]
    views += [[host, "book", [steps]] for steps in books]
    for size in SIZES.keys() - {"tv"}:
        with lone_page(browser, party, size, language) as page:
            write_sheets(page, OVER_THE_TABLE, views, f"door-{size}-{language}")
            for view in views:
                assert page.evaluate(OVER_THE_TABLE, view) == [], (size, view[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_speaks_of_the_panels_buttons(tour, language):
    shown = [tour.screens(where, language) for where in ("big", "phone")]
    assert re.findall(".{0,30}[●◉◎◀▶↩].{0,30}", json.dumps(shown, ensure_ascii=False)) == []


def test_the_tour_has_a_whole_night_of_twelve(tour):
    for where in ("big", "phone"):
        screens = tour.screens(where, "en")
        lists = [one for screen in screens for one in screen["main"] if one["kind"] == "lines"]
        assert {one["shape"] for one in lists if len(one["lines"]) == 12} == {
            *("faces", "roll", "standings")
        }
        assert all(one in str(screens) for one in ("'podium'", "endings/award", "['D', "))


def test_a_latecomer_can_scan_the_corner_of_a_720p_screen(browser, party, tour):
    with lone_page(browser, party, "tv", "en") as page:
        page.evaluate("faultsOf", first_with(tour, "pass"))
        (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
        assert page.locator("#invite .code").bounding_box()["width"] < 160
    assert code.text.upper().endswith(f"/J/{party.code}")


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_between_places_and_a_timed_card_stops_them(
    browser, party, tour, motion, moving
):
    screen = first_with(tour, "lines", "finish") | {"at": None}
    screen["main"] = [{"kind": "pass", "source": 1, "target": 8, "cards": "?"}]
    with lone_page(browser, party, "tv", "en", motion) as page:
        places = page.evaluate(
            """(screen) => {
              lone.draw(screen);
              return [...air.children].flatMap((card) => [0.1, 0.9].map((share) => {
                const [flight] = card.getAnimations();
                flight.pause();
                flight.currentTime = flight.effect.getTiming().duration * share;
                const { x, y, width, height } = card.getBoundingClientRect();
                const under = document.elementFromPoint(x + width / 2, y + height / 2);
                return Number(under.closest("[data-seat]").dataset.seat);
              }));
            }""",
            screen,
        )
        assert places == [1, 8] * moving
        page.evaluate("(screen) => lone.take(screen)", screen | {"at": 1, "main": []})
        page.locator("#air > *").wait_for(state="detached")


def test_in_a_photo_finish_the_hands_land_in_their_true_order(browser, party, tour):
    screen = first_with(tour, "lines", "finish")
    places = [line["place"] for line in screen["main"][-1]["lines"] if line["place"]]
    with lone_page(browser, party, "tv", "en", "no-preference") as page:
        landings = page.evaluate(
            """(screen) => (lone.draw(screen), [...document.querySelectorAll(".track svg")].map(
              (hand) => hand.getAnimations()[0].effect.getComputedTiming().endTime))""",
            screen,
        )
    assert len(set(places)) > 4
    assert [sorted(set(landings)).index(one) + 1 for one in landings] == places
    assert max(landings) < 2000


MOVING = """([screens, selector]) => {
  screens.forEach((screen) => lone.draw(screen));
  return document.getAnimations().filter((one) => one.effect.target.closest(selector)).length;
}"""


def showing(tour, **facts):
    return [
        screen
        for screen in tour.screens("big", "en")
        if any(facts.items() <= one.items() for one in screen["main"])
    ]


def test_what_moves_and_that_nothing_does_with_reduced_motion(browser, party, tour):
    (start, *_) = showing(tour, kind="course")
    step = json.loads(json.dumps(start))
    next(one for one in step["main"] if one["kind"] == "course")["runners"][0]["position"] += 1
    movers = {
        ".tremble .face": showing(tour, motion="tremble")[:1],
        ".turn .face": showing(tour, motion="turn")[:1],
        ".road img": [start, step],
        ".pips": showing(tour, rolling=True)[:1],
        ".bar": showing(tour, shape="standings")[:1],
        ".podium > li": showing(tour, shape="podium")[:1],
        ".confetti": showing(tour, shape="winners")[:1],
    }
    with lone_page(browser, party, "tv", "en", "no-preference") as page:
        assert [
            what for what, how in movers.items() if not page.evaluate(MOVING, [how, what])
        ] == []
    with lone_page(browser, party, "tv", "en") as page:
        assert [what for what, how in movers.items() if page.evaluate(MOVING, [how, "*"])] == []


def test_a_card_to_slap_is_whole_at_once_and_a_slap_goes_out_under_any_motion(browser, party, tour):
    phones = tour.screens("phone", "en")
    card = next(one for one in phones if one["mode"] == 2 and "'one'" in str(one["main"]))
    card = json.loads(json.dumps(card))
    card["main"] = [one for one in card["main"] if one["kind"] != "pass"]
    card["main"][0]["cards"][0]["face"], card["own"]["pad"] = "D", True
    ending = next(one for one in phones if "'winners'" in str(one["main"]))
    with lone_page(browser, party, "narrow", "en", "no-preference") as page:
        assert page.evaluate(MOVING, [[ending, card], "#main"]) == 0
        stamps = page.evaluate(
            """([ending, card]) => {
              const stamps = [];
              lone.link.stamp = (kind) => stamps.push(kind);
              [ending, card].forEach((screen) => lone.draw(screen));
              const { x, y, width, height } = pad.getBoundingClientRect();
              const touched = document.elementFromPoint(x + width / 2, y + height / 2);
              touched.dispatchEvent(new PointerEvent("pointerdown"));
              return [air.children.length > 0, ...stamps];
            }""",
            [ending, card],
        )
    assert stamps == [True, "slap"]
