"""Pages that go away, or freeze, at a bad moment."""

import asyncio
import json
import signal
import socket
import sys
import time
from urllib.parse import urlsplit

import pytest

from helpers.simulator import simulator
from helpers.web_page import Page, in_event_loop, serving
from trololo_sim.testing import SimulatedBox

pytestmark = pytest.mark.slow


async def on_a_match_among_bots(client):
    page = await Page.open(client)
    await page.press("centre", then="[Trololo]")
    return page


@pytest.fixture
def saved(tmp_path):
    with SimulatedBox(tmp_path) as box:
        box.start(players=3, bots=[2, 3], level=3, deck="T")
        box.wait_for_card()
    return tmp_path


@pytest.mark.parametrize("how", ["reload", "hide"])
@in_event_loop
async def test_a_player_whose_page_goes_on_a_match_does_not_take_the_pile(saved, how):
    async with serving(saved) as client:
        page = await on_a_match_among_bots(client)
        await asyncio.sleep(0.05)
        if how == "hide":
            await page.send("away")
        else:
            await page.socket.close()
            page = await Page.open(client)
        await page.until(lambda: "Void" in page.words or "did not slap" in page.words)
        assert "Void card" in page.words


@in_event_loop
async def test_an_onlooker_who_leaves_voids_nothing(saved):
    async with serving(saved) as client:
        onlooker = await Page.open(client)
        page = await on_a_match_among_bots(client)
        await onlooker.socket.close()
        await page.sees("did not slap")


HANDSHAKE = (
    "GET /socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def frame(**message):
    text = json.dumps(message).encode()
    return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text


@pytest.mark.skipif(sys.platform != "linux", reason="fills Linux's socket buffers")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_though_a_tab_has_stopped_reading(tmp_path, stop):
    with simulator("--port", 0, "--data", tmp_path) as running, socket.socket() as tab:
        # With these, the kernel holds little for the tab, and the server's writes soon block.
        tab.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        tab.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 128)
        tab.connect(("127.0.0.1", urlsplit(running.url).port))
        tab.sendall(HANDSHAKE.encode())
        assert b"101" in tab.recv(20)
        tab.sendall(b"".join(frame(type="unplug", on=n % 2 == 0) for n in range(480)))
        time.sleep(1)  # each of those is answered with the whole panel
        running.process.send_signal(stop)
        try:
            assert running.process.communicate(timeout=10) == ("", "")
        finally:
            running.process.kill()
        assert running.process.returncode == 0
