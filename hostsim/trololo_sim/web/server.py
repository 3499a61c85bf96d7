"""Serves the page and its socket, to this computer's own browser and to no other site in it."""

import asyncio
import contextlib
import json
import re
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import WSCloseCode, WSMsgType, hdrs, web
from aiohttp.typedefs import Handler

from trololo.errors import Problem
from trololo.fronts.voice.pages import ROUTE, wav_of
from trololo_sim.web.live_box import Kit
from trololo_sim.web.messages import MAX_BYTES, parse
from trololo_sim.web.table import Page, Table

STATIC = Path(__file__).parent / "static"
# Named here, as Windows takes these from a registry in which scripts are often plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    # A browser gives its finest event times only to a page that is isolated by these two.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
MESSAGES_A_SECOND = 500
"""Several times what eight people can hammer. A page that says more is heard more slowly."""
GOODBYE = 0.4
"""Seconds that a page has to take its leave, and then that a request has to end."""

TABLE = web.AppKey("table", Table)
SOCKETS = web.AppKey("sockets", dict[web.WebSocketResponse, web.Request])


def make_app(kit: Kit) -> web.Application:
    async def lay_table(app: web.Application) -> AsyncIterator[None]:
        with contextlib.closing(Table(kit)) as app[TABLE]:
            yield

    app = web.Application(middlewares=[_only_our_own])
    app[SOCKETS] = {}
    app.cleanup_ctx.append(lay_table)
    app.on_shutdown.append(_hang_up)
    app.router.add_get("/socket", _socket)
    app.router.add_get(ROUTE + "{clips}", _clips)
    for path in STATIC.iterdir():
        if path.suffix in TYPES:
            app.router.add_get("/" + path.name.removesuffix("index.html"), _file(path))
    return app


@web.middleware
async def _only_our_own(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site may ask a browser to call loopback, or point a name of its own at it."""
    host = request.headers.get(hdrs.HOST, "")
    if not OWN_HOST.fullmatch(host):
        raise web.HTTPForbidden(text="The simulator answers only as 127.0.0.1 or localhost.")
    if request.headers.get(hdrs.ORIGIN) not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text="The simulator answers only its own page.")
    return await handler(request)


def _file(path: Path) -> Handler:
    async def serve(_: web.Request) -> web.Response:
        return web.Response(
            text=path.read_text(encoding="utf-8"), content_type=TYPES[path.suffix], headers=HEADERS
        )

    return serve


async def _clips(request: web.Request) -> web.Response:
    wav = await asyncio.to_thread(wav_of, request.match_info["clips"])
    if wav is None:
        raise web.HTTPNotFound(text="The box has no such clips.")
    return web.Response(body=wav, content_type="audio/wav", headers=HEADERS)


async def _socket(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(max_msg_size=MAX_BYTES, compress=False, timeout=GOODBYE)
    await socket.prepare(request)
    table = request.app[TABLE]
    page = table.join()
    request.app[SOCKETS][socket] = request
    speaking = asyncio.create_task(_speak(socket, page))
    try:
        await _listen(socket, table, page)
    finally:
        speaking.cancel()
        del request.app[SOCKETS][socket]
        table.leave(page)
    return socket


async def _speak(socket: web.WebSocketResponse, page: Page) -> None:
    with contextlib.suppress(ConnectionError):  # the listener hears of it too, and tidies up
        while True:
            await socket.send_str(await page.outbox.get())


async def _listen(socket: web.WebSocketResponse, table: Table, page: Page) -> None:
    clock = asyncio.get_running_loop().time
    heard, since = 0, clock()
    async for message in socket:
        if message.type is not WSMsgType.TEXT:
            return
        try:
            table.hear(page, parse(message.data))
        except Problem as problem:
            with contextlib.suppress(asyncio.QueueFull):
                page.outbox.put_nowait(json.dumps({"type": "refused", "why": str(problem)}))
        heard += 1
        if heard == MESSAGES_A_SECOND:
            await asyncio.sleep(since + 1 - clock())
            heard, since = 0, clock()


async def _hang_up(app: web.Application) -> None:
    """A frozen tab reads nothing, so neither a goodbye nor an orderly close would ever end."""
    transports = [request.transport for request in app[SOCKETS].values()]
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(GOODBYE):
            await asyncio.gather(*(one.close(code=WSCloseCode.GOING_AWAY) for one in app[SOCKETS]))
    for transport in filter(None, transports):
        transport.abort()
