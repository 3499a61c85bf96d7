"""The server's end of one page's socket. `static/socket.js` is the other end."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable

from aiohttp import WSCloseCode, WSMsgType, web

from trololo.units import SECOND
from trololo.web.clock import Pings

GOODBYE = 0.4
"""Seconds that a page has to answer the closing of its socket."""


class Peer:
    """Nobody waits for a page. With `unsent` messages waiting, it is cut off and connects again."""

    def __init__(self, request: web.Request, message_bytes: int, unsent: int) -> None:
        self.request, self._transport = request, request.transport
        self.socket = web.WebSocketResponse(
            max_msg_size=message_bytes, compress=False, timeout=GOODBYE
        )
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue(unsent)

    def send(self, text: str | None) -> None:
        """None closes the socket, after all that was sent before it."""
        try:
            self._outbox.put_nowait(text)
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        if self._transport:
            self._transport.abort()

    @contextlib.asynccontextmanager
    async def open(self, pings: Pings, now: Callable[[], int]) -> AsyncIterator[AsyncIterator[str]]:
        """Accept the socket and keep pinging it. Yields the page's messages."""
        await self.socket.prepare(self.request)
        tasks = [asyncio.create_task(one) for one in (self._speak(), self._ping(pings, now))]
        try:
            yield self._listen()
        finally:
            for task in tasks:
                task.cancel()

    async def _listen(self) -> AsyncIterator[str]:
        async for message in self.socket:
            if message.type is WSMsgType.TEXT:
                yield message.data
            else:
                await self.socket.close(code=WSCloseCode.UNSUPPORTED_DATA)

    async def _speak(self) -> None:
        with contextlib.suppress(ConnectionError):  # the listener hears of it too, and ends
            while (text := await self._outbox.get()) is not None:
                await self.socket.send_str(text)
            await self.socket.close()

    async def _ping(self, pings: Pings, now: Callable[[], int]) -> None:
        while not pings.is_silent(now()):
            text, pause = pings.ping(now())
            self.send(text)
            await asyncio.sleep(pause / SECOND)
        self.cut_off()
