"""The pages and their sockets, for those who have the code or a token."""

import asyncio
import contextlib
import hmac
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, hdrs, web
from aiohttp.typedefs import Handler

from trololo.fronts.phones.server import limits
from trololo.fronts.phones.server.talk import Talk, Unwelcome
from trololo.fronts.phones.terms import digest_of
from trololo.units import SECOND

PACKAGE = Path(__file__).parents[3]
STATIC = PACKAGE / "fronts/phones/static"
CLIPS = PACKAGE / "fronts/voice/recordings"
FOLDERS = {"/": STATIC, "/art/": PACKAGE / "art"}
# Named here, as Windows takes these from a registry in which scripts are often plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}
POLICY = "default-src 'self'; connect-src 'self' ws://{}; base-uri 'none'; frame-ancestors 'none'"
HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@dataclass
class Peer:
    request: web.Request
    outbox: asyncio.Queue[str | None] = field(default_factory=lambda: asyncio.Queue(limits.UNSENT))

    def send(self, text: str | None) -> None:
        """None hangs up. Nobody waits for a page that does not read: it is cut off."""
        try:
            self.outbox.put_nowait(text)
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        if self.request.transport:
            self.request.transport.abort()


class Site:
    def __init__(self, tell: Callable[[dict[str, Any]], None], now: Callable[[], int]) -> None:
        self.code = ""
        self.digests: set[str] = set()
        self.hosts: set[str] = set()
        self.peers: dict[int, Peer] = {}
        self._tell, self._now = tell, now
        self._numbers = itertools.count(1)
        self._guesses = limits.Guesses()

    def app(self) -> web.Application:
        @web.middleware
        async def only_our_own(request: web.Request, handler: Handler) -> web.StreamResponse:
            """Any site may ask a browser to call the box, or point a name of its own at it."""
            host = request.headers.get(hdrs.HOST, "").lower()
            if host not in self.hosts:
                raise web.HTTPForbidden(text="The box answers only at the address that it shows.")
            if request.headers.get(hdrs.ORIGIN) not in (None, f"http://{host}"):
                raise web.HTTPForbidden(text="The box answers only its own page.")
            return await handler(request)

        app = web.Application(middlewares=[only_our_own], client_max_size=limits.MESSAGE_BYTES)
        app.router.add_get("/{door:[jJ]|[tT][vV]}/{key}{slash:/?}", self._door)
        app.router.add_get("/socket/{door:j|tv}/{key}", self._socket)
        app.router.add_get("/clips/{name:[0-9a-z]+}.mp3", _clip)
        for path in ("/", "/{door:(?:[jJ]|[tT][vV])/?}"):
            app.router.add_get(path, _file(STATIC / "index.html"))
        for prefix, folder in FOLDERS.items():
            for file in folder.rglob("*"):
                if file.suffix in TYPES:
                    app.router.add_get(prefix + file.relative_to(folder).as_posix(), _file(file))
        return app

    def _refusal(self, request: web.Request) -> int | None:
        """A token is too long to guess, so a guesser never locks a seated phone out."""
        key, address, now = request.match_info["key"], request.remote or "", self._now()
        if digest_of(key) in self.digests:
            return None
        if not self._guesses.may_try(address, now):
            return web.HTTPTooManyRequests.status_code
        if hmac.compare_digest(digest_of(key.upper()), digest_of(self.code)):
            return None
        self._guesses.missed(address, now)
        return web.HTTPForbidden.status_code

    async def _door(self, request: web.Request) -> web.StreamResponse:
        """Whoever is refused gets the page too, which holds nothing and asks for the code."""
        page = (STATIC / "index.html").read_bytes()
        status = self._refusal(request) or 200
        return web.Response(body=page, status=status, headers=_headers(request, ".html"))

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if status := self._refusal(request):
            return web.Response(status=status, text="That is not the code.")
        big, digest = request.match_info["door"] == "tv", digest_of(request.match_info["key"])
        seated = digest in self.digests and not big
        crowd = [peer.request.remote for peer in self.peers.values()]
        spare = limits.SOCKETS_FOR_SEATS * seated
        if len(crowd) >= limits.SOCKETS + spare or (
            crowd.count(request.remote) >= limits.SOCKETS_AN_ADDRESS + spare
        ):
            raise web.HTTPTooManyRequests(text="Too many screens are connected.")
        socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1)
        number, peer = next(self._numbers), Peer(request)
        self.peers[number] = peer
        try:
            await socket.prepare(request)
            self._tell(
                {"type": "open", "from": number, "big": big, "digest": digest if seated else None}
            )
            await self._converse(number, peer, socket)
        finally:
            del self.peers[number]
            self._tell({"type": "closed", "from": number})
        return socket

    async def _converse(self, number: int, peer: Peer, socket: web.WebSocketResponse) -> None:
        talk = Talk(self._now())
        tasks = [asyncio.create_task(one) for one in (_speak(socket, peer), self._ping(peer, talk))]
        try:
            async for message in socket:
                if message.type is not WSMsgType.TEXT:
                    raise Unwelcome("not text")
                if heard := talk.hear(message.data, self._now()):
                    self._tell({**heard, "from": number})
        except Unwelcome as why:
            await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=str(why).encode())
        finally:
            for task in tasks:
                task.cancel()

    async def _ping(self, peer: Peer, talk: Talk) -> None:
        while self._now() < talk.heard_at + limits.SILENCE:
            text, pause = talk.ping(self._now())
            peer.send(text)
            await asyncio.sleep(pause / SECOND)
        peer.cut_off()


async def _speak(socket: web.WebSocketResponse, peer: Peer) -> None:
    with contextlib.suppress(ConnectionError):  # the listener hears of it too, and tidies up
        while (text := await peer.outbox.get()) is not None:
            await socket.send_str(text)
        await socket.close()


def _headers(request: web.Request, suffix: str) -> dict[str, str]:
    """Safari before 15.4 does not count a socket as 'self'."""
    policy = POLICY.format(request.host)
    return {**HEADERS, "Content-Security-Policy": policy, "Content-Type": TYPES[suffix]}


async def _clip(request: web.Request) -> web.StreamResponse:
    return await _file(CLIPS / f"{request.match_info['name']}.mp3")(request)


def _file(path: Path) -> Handler:
    async def serve(request: web.Request) -> web.FileResponse:
        return web.FileResponse(path, headers=_headers(request, path.suffix))

    return serve
