"""When a frame counts as shown, and how a page's times become the box's."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue
from time import perf_counter_ns

from trololo.units import MS, SECOND
from trololo_sim.web.page_clock import Audience, PageClock
from trololo_sim.web.table import RACE, Page

AHEAD = 1000 * SECOND


def test_a_frame_is_shown_at_the_time_that_the_first_page_painted_it():
    sent, reports = SimpleQueue(), []
    audience = Audience(sent.put, patience=None)
    with closing(PageClock(audience, lambda result: {"words": result})) as clock:
        panel = clock.worker("panel")
        panel.submit(lambda: "Doge", lambda *report: reports.append(report))
        assert sent.get(timeout=10) == {"type": "panel", "frame": 1, "words": "Doge"}
        painted_at = clock.now() + 16 * MS
        audience.painted(2, painted_at - MS)  # no such frame yet
        audience.painted(1, painted_at)
        audience.painted(1, painted_at + MS)
        clock.wait(clock.now() + 10 * SECOND, None)()
        panel.close()
    assert reports == [("Doge", painted_at)]


def test_a_frame_that_nobody_paints_does_not_keep_the_box_from_stopping():
    sent = SimpleQueue()
    audience = Audience(sent.put, patience=None)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(audience.present, {})
        sent.get(timeout=10)
        assert not waiting.done()
        audience.dismiss()
        assert waiting.result(timeout=10) <= perf_counter_ns()


def page_after_a_ping(there, back):
    page = Page(None)
    page.pings.offset.measure(0, AHEAD + there, there + back)
    return page


def test_a_better_estimate_waits_until_the_race_is_over():
    page = page_after_a_ping(4 * MS, 0)
    first, page.pressed_at = page.convert(AHEAD + 90 * MS, 100 * MS), 100 * MS
    page.pings.offset.measure(110 * MS, AHEAD + 110 * MS, 110 * MS)
    assert page.convert(AHEAD + 120 * MS, 130 * MS) - first == 30 * MS
    later = RACE + SECOND
    assert page.convert(AHEAD + later, later + 9 * MS) == later


def test_a_poor_first_ping_is_mended_even_while_people_press():
    page = page_after_a_ping(80 * MS, 0)
    page.pressed_at = page.convert(AHEAD + 100 * MS, 100 * MS)
    page.pings.offset.measure(250 * MS, AHEAD + 250 * MS, 250 * MS)
    assert page.convert(AHEAD + 300 * MS, 310 * MS) == 300 * MS


def test_a_page_whose_clock_slept_is_followed_even_while_people_press():
    page, woke = page_after_a_ping(0, 0), 3600 * SECOND
    page.pressed_at = page.convert(AHEAD + woke, woke)
    page.pings.offset.measure(woke, AHEAD, woke)
    assert page.convert(AHEAD + 20 * MS, woke + 25 * MS) == woke + 20 * MS


def test_no_time_that_a_page_claims_is_in_the_future_or_long_ago():
    page, now = page_after_a_ping(0, 0), 60 * SECOND
    assert Page(None).convert(5, now) == now
    assert page.convert(10**18, now) == now
    assert page.convert(0, now) == now - SECOND
