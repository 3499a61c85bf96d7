"""The simulator's server on a free loopback port, and pages that talk as the real one does."""

import asyncio
import functools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from time import perf_counter

from aiohttp.test_utils import TestClient, TestServer

from trololo_sim.web.live_box import Kit
from trololo_sim.web.server import make_app

PATIENCE = 20
PINGS = 6
RESTED = 0.06
"""Seconds after which a button that was let go can be pressed again."""


def in_event_loop(test):
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


@asynccontextmanager
async def serving(data: Path, settings: str = "") -> AsyncIterator[TestClient]:
    (data / "settings.toml").write_text(f'language = "en"\n{settings}', encoding="utf-8")
    async with TestClient(TestServer(make_app(Kit(Random(1), data)))) as client:
        yield client


class Page:
    """`ahead` is how many milliseconds its clock is ahead of the server's."""

    def __init__(self, socket, ahead: float) -> None:
        self.socket = socket
        self.showing = True
        self.heard: list[dict] = []
        self.box: dict = {}
        self.panel: dict = {"words": []}
        self._ahead = ahead

    @classmethod
    async def open(cls, client: TestClient, ahead: float = 123_456.0) -> "Page":
        page = cls(await client.ws_connect("/socket"), ahead)
        await page.until(lambda: page.box and "frame" in page.panel)
        await page.until(lambda: len(page.all("ping")) >= PINGS)
        return page

    @property
    def now(self) -> float:
        return perf_counter() * 1000 + self._ahead

    @property
    def words(self) -> str:
        return "\n".join(self.panel["words"])

    def all(self, kind: str) -> list[dict]:
        return [message for message in self.heard if message["type"] == kind]

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, **fields})

    async def touch(self, button: int | str, down: bool, at: float | None = None) -> None:
        await self.send("touch", button=button, down=down, at=at or self.now)

    async def press(self, button: int | str, then: str) -> None:
        await asyncio.sleep(RESTED)
        await self.touch(button, True)
        await self.touch(button, False)
        await self.sees(then)

    async def paint(self) -> None:
        await self.send("painted", frame=self.panel["frame"], at=self.now)

    async def sees(self, text: str) -> None:
        await self.until(lambda: text in self.words)

    async def until(self, done, within: float = PATIENCE) -> None:
        async with asyncio.timeout(within):
            while not done():
                message = await self.socket.receive_json()
                self.heard.append(message)
                if message["type"] == "ping":
                    await self.send("pong", n=message["n"], at=self.now)
                elif message["type"] == "box":
                    self.box = message
                elif message["type"] == "panel":
                    self.panel = message
                    if self.showing:
                        await self.paint()
