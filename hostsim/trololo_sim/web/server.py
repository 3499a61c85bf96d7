"""Serves the page and its socket, to this computer's own browser and to no other site in it."""

import asyncio
import contextlib
import json
import re
from collections.abc import AsyncIterator
from pathlib import Path
from time import perf_counter_ns

from aiohttp import WSCloseCode, web

from trololo.errors import Problem
from trololo.fronts.voice import clips
from trololo.modes import catalogue
from trololo.web.peer import GOODBYE, Peer
from trololo.web.site import application
from trololo_sim.web.live_box import Kit
from trololo_sim.web.messages import MAX_BYTES, parse
from trololo_sim.web.table import Page, Table

STATIC = Path(__file__).parent / "static"
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
UNSENT = 1024
MESSAGES_A_SECOND = 500
"""Several times what eight people can hammer. A page that says more is heard more slowly."""

TABLE = web.AppKey("table", Table)


def make_app(kit: Kit) -> web.Application:
    async def lay_table(app: web.Application) -> AsyncIterator[None]:
        with contextlib.closing(Table(kit)) as app[TABLE]:
            yield

    app = application({"/": STATIC}, clips.folders(catalogue().values()), OWN_HOST.fullmatch)
    app.cleanup_ctx.append(lay_table)
    app.on_response_prepare.append(_isolate)
    app.on_shutdown.append(_hang_up)
    app.router.add_get("/socket", _socket)
    return app


async def _isolate(_: web.Request, response: web.StreamResponse) -> None:
    """A browser gives its finest event times only to a page that is isolated by these two."""
    response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    response.headers["Cross-Origin-Embedder-Policy"] = "require-corp"


async def _socket(request: web.Request) -> web.WebSocketResponse:
    table, page = request.app[TABLE], Page(Peer(request, MAX_BYTES, UNSENT))
    async with page.peer.open(page.pings, perf_counter_ns) as messages:
        table.join(page)
        try:
            await _listen(messages, table, page)
        finally:
            table.leave(page)
    return page.peer.socket


async def _listen(messages: AsyncIterator[str], table: Table, page: Page) -> None:
    clock = asyncio.get_running_loop().time
    heard, since = 0, clock()
    async for text in messages:
        try:
            table.hear(page, parse(text))
        except Problem as problem:
            page.peer.send(json.dumps({"type": "refused", "why": str(problem)}))
        heard += 1
        if heard == MESSAGES_A_SECOND:
            await asyncio.sleep(since + 1 - clock())
            heard, since = 0, clock()


async def _hang_up(app: web.Application) -> None:
    """A frozen tab reads nothing, so neither a goodbye nor an orderly close would ever end."""
    peers = [page.peer for page in app[TABLE].pages]
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(GOODBYE):
            await asyncio.gather(*(one.socket.close(code=WSCloseCode.GOING_AWAY) for one in peers))
    for peer in peers:
        peer.cut_off()
