"""The box as a page finds it, over a real socket and on the real clock."""

import asyncio
import base64
import re
from random import Random

import pytest
from aiohttp.test_utils import TestClient, TestServer

from helpers.web_page import Page, in_event_loop, serving
from trololo_sim.web.live_box import Kit
from trololo_sim.web.server import STATIC, make_app

DARK = base64.b64encode(bytes(1024)).decode()


@in_event_loop
async def test_the_page_is_isolated_and_needs_no_outside_address(tmp_path):
    async with serving(tmp_path) as client:
        page = await client.get("/")
        assert page.headers["Cross-Origin-Opener-Policy"] == "same-origin"
        assert page.headers["Cross-Origin-Embedder-Policy"] == "require-corp"
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        needs = set(re.findall(r'(?:src|href)="([^"]+)"', await page.text()))
        needs |= {path.name for path in STATIC.glob("*.js")}
        assert {
            (await client.get(f"/{name}")).status
            for name in needs | {"web/socket.js", "clips/yes.mp3"}
        } == {200}
        assert (await client.get("/main.js")).content_type == "text/javascript"
        for path in ("/server.py", "/clips/LICENSE.txt", "/clips/none.mp3", "/clips/..%2Fyes.mp3"):
            assert (await client.get(path)).status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "localhost.cards.example", "Origin": "http://localhost.cards.example"},
        {"Origin": "http://cards.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
@in_event_loop
async def test_another_site_in_the_same_browser_is_refused(tmp_path, headers):
    async with serving(tmp_path) as client:
        assert (await client.get("/", headers=headers)).status == 403
        assert (await client.get("/socket", headers=headers)).status == 403
        ours = {"Host": f"localhost:{client.port}", "Origin": f"http://localhost:{client.port}"}
        assert (await client.get("/", headers=ours)).status == 200


@in_event_loop
async def test_presses_bounce_and_keep_the_gaps_of_the_pages_own_times(tmp_path):
    async with serving(tmp_path) as client:
        page = await Page.open(client)
        await page.press("centre", then="Which game?")
        start = page.now - 20
        for seat, after in {3: 7.5, 1: 0.3, 2: 0.0}.items():
            await page.touch(seat, True, start + after)
        await page.until(lambda: len(page.all("stamp")) == 4)
        stamps = {stamp["button"]: stamp["at_us"] for stamp in page.all("stamp")}
        assert stamps[1] - stamps[2] == pytest.approx(300, abs=1)
        assert stamps[3] - stamps[2] == pytest.approx(7500, abs=1)
        edges = [edge for batch in page.all("edges") for edge in batch["edges"] if edge[0] == 3]
        assert len(edges) >= 3
        assert edges[0] == [3, True, stamps[3]]


@in_event_loop
async def test_the_panel_waits_for_a_hidden_tab_and_goes_on_in_a_new_one(tmp_path):
    async with serving(tmp_path) as client:
        hidden = await Page.open(client)
        hidden.showing = False
        await hidden.press("centre", then="Which game?")
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.5):
                await hidden.press("centre", then="Box deals")
        fresh = await Page.open(client, ahead=9e6)
        await fresh.sees("Box deals")


@in_event_loop
async def test_a_button_held_in_two_tabs_comes_up_when_both_have_left_it(tmp_path):
    async with serving(tmp_path) as client:
        one, two = await Page.open(client), await Page.open(client, ahead=5.0)
        await one.touch(1, True)
        await one.until(lambda: one.box["closed"] == [1])
        for seat, down in ((1, True), (1, False), (2, True)):
            await two.touch(seat, down)
        await two.until(lambda: 2 in two.box["closed"])
        assert two.box["closed"] == [1, 2]
        await one.socket.close()
        await two.until(lambda: two.box["closed"] == [2])


@in_event_loop
async def test_the_drawer_sticks_a_button_and_makes_a_wire_noisy(tmp_path):
    async with serving(tmp_path) as client:
        page = await Page.open(client)
        await page.send("fault", button=2, trouble="stuck", on=True)
        await page.touch(2, True)
        await page.touch(2, False)
        await page.send("fault", button=5, trouble="noisy", on=True)
        await page.sees("is noisy")
        assert "Button 5" in page.words
        assert (page.box["closed"], page.box["stuck"], page.box["noisy"]) == ([2], [2], [5])
        await page.send("fault", button=2, trouble="stuck", on=False)
        await page.until(lambda: page.box["closed"] == [])


@in_event_loop
async def test_an_unplugged_panel_is_dark_until_it_is_back(tmp_path):
    async with serving(tmp_path) as client:
        page = await Page.open(client)
        assert (page.panel["on"], page.panel["contrast"]) == (True, 255)
        assert page.panel["pixels"] != DARK
        await page.send("unplug", on=True)
        await page.until(lambda: not page.panel["on"])
        assert (page.panel["pixels"], page.words) == (DARK, "")
        await page.send("unplug", on=False)
        await page.press("centre", then="Which game?")


@pytest.mark.slow
@in_event_loop
async def test_the_box_switches_itself_off_and_comes_back_in_the_language_chosen(tmp_path):
    async with serving(tmp_path) as client:
        page = await Page.open(client)
        await page.press("left", then="Switch off")
        await page.press("centre", then="Switch the box off?")
        await page.send("speak", language="ru")
        await page.press("centre", then="")
        await page.until(lambda: not page.box["on"])
        assert page.panel["pixels"] == DARK
        await page.send("power")
        await page.sees("Играть")
        assert page.box["on"]


@in_event_loop
async def test_a_language_chosen_on_a_new_box_is_not_the_pages_to_change(tmp_path):
    async with TestClient(TestServer(make_app(Kit(Random(1), tmp_path)))) as client:
        page = await Page.open(client)
        assert (page.box["language"], page.box["language_open"]) == ("ru", True)
        await page.press("right", then="Вечер игр")
        await page.press("right", then="English")
        await page.press("centre", then="Play")
        await page.until(lambda: page.box["language"] == "en")
        assert not page.box["language_open"]
