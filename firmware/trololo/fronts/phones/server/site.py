"""The pages and their sockets, for those who have the code or a token."""

import hmac
import itertools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, web

from trololo.fronts.phones.server import limits
from trololo.fronts.phones.server.talk import Talk, Unwelcome
from trololo.fronts.phones.terms import digest_of
from trololo.web.peer import Peer
from trololo.web.site import PACKAGE, application, headers

STATIC = PACKAGE / "fronts/phones/static"
AS_ON_THE_PANEL = str.maketrans("АВЕЗКМНРСТУХ", "ABE3KMHPCTYX")
"""Cyrillic letters that look like a code's."""


class Site:
    def __init__(self, tell: Callable[[dict[str, Any]], None], now: Callable[[], int]) -> None:
        self.code = ""
        self.digests: set[str] = set()
        self.hosts: set[str] = set()
        self.peers: dict[int, Peer] = {}
        self._tell, self._now = tell, now
        self._numbers = itertools.count(1)
        self._guesses = limits.Guesses()

    def app(self, clips: Sequence[Path] = ()) -> web.Application:
        folders = {"/": STATIC, "/art/": PACKAGE / "art"}
        app = application(folders, clips, lambda host: host in self.hosts)
        app.router.add_get("/{door:[jJ]|[tT][vV]}{slash:/?}", _page)
        app.router.add_get("/{door:[jJ]|[tT][vV]}/{key}{slash:/?}", self._door)
        app.router.add_get("/socket/{door:j|tv}/{key}", self._socket)
        return app

    def _refusal(self, request: web.Request) -> int | None:
        """A token is too long to guess, so a guesser never locks a seated phone out."""
        key, address, now = request.match_info["key"], request.remote or "", self._now()
        if digest_of(key) not in self.digests:
            if not self._guesses.may_try(address, now):
                return web.HTTPTooManyRequests.status_code
            typed = "".join(key.upper().translate(AS_ON_THE_PANEL).split())
            if not hmac.compare_digest(digest_of(typed), digest_of(self.code)):
                self._guesses.missed(address, now)
                return web.HTTPForbidden.status_code
        crowd = [peer.request.remote for peer in self.peers.values()]
        spare = limits.SOCKETS_FOR_SEATS if self._seat_of(request) else 0
        if len(crowd) >= limits.SOCKETS + spare or (
            crowd.count(request.remote) >= limits.SOCKETS_AN_ADDRESS + spare
        ):
            return web.HTTPServiceUnavailable.status_code
        return None

    def _seat_of(self, request: web.Request) -> str | None:
        """The digest of a seated phone's token."""
        digest = digest_of(request.match_info["key"])
        return digest if digest in self.digests and not _is_big(request) else None

    async def _door(self, request: web.Request) -> web.StreamResponse:
        """Whoever is refused gets the page too, which holds nothing and says why."""
        return await _page(request, self._refusal(request) or 200)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if status := self._refusal(request):
            return web.Response(status=status)
        number, talk = next(self._numbers), Talk(self._now())
        peer = self.peers[number] = Peer(request, limits.MESSAGE_BYTES, limits.UNSENT)
        opened = {"type": "open", "big": _is_big(request), "digest": self._seat_of(request)}
        try:
            async with peer.open(talk, self._now) as messages:
                self._tell({**opened, "from": number})
                async for text in messages:
                    if heard := talk.hear(text, self._now()):
                        self._tell({**heard, "from": number})
        except Unwelcome as why:
            await peer.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=str(why).encode())
        finally:
            del self.peers[number]
            self._tell({"type": "closed", "from": number})
        return peer.socket


def _is_big(request: web.Request) -> bool:
    return request.match_info["door"].lower() == "tv"


async def _page(request: web.Request, status: int = 200) -> web.StreamResponse:
    page = (STATIC / "index.html").read_bytes()
    return web.Response(body=page, status=status, headers=headers(request, ".html"))
