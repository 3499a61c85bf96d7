"""An aiohttp application that serves a page's files, and answers no other site."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

PACKAGE = Path(__file__).parents[1]
SHARED = {"/web/": PACKAGE / "web/static"}
# Named here, as Windows takes these from a registry in which scripts are often plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}
# The socket is named, as Safari before 15.4 does not count it as 'self'.
POLICY = "default-src 'self'; connect-src 'self' ws://{}; base-uri 'none'; frame-ancestors 'none'"
HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def application(
    folders: Mapping[str, Path], clips: Sequence[Path], is_own: Callable[[str], object]
) -> web.Application:
    """Serve each folder under its prefix, with the shared scripts and the folders of `clips`.

    `is_own` says whether a `Host`, in lower case, is one of this server's names.
    """

    @web.middleware
    async def only_our_own(request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any site may ask a browser to call this server, or point a name of its own at it."""
        host = request.headers.get(hdrs.HOST, "").lower()
        if not is_own(host):
            raise web.HTTPForbidden(text="The box answers only at the address that it shows.")
        if request.headers.get(hdrs.ORIGIN) not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text="The box answers only its own page.")
        return await handler(request)

    async def clip(request: web.Request) -> web.StreamResponse:
        for path in (folder / f"{request.match_info['name']}.mp3" for folder in clips):
            if path.exists():
                return await _file(path)(request)
        raise web.HTTPNotFound

    app = web.Application(middlewares=[only_our_own])
    app.router.add_get("/clips/{name:[0-9a-z]+}.mp3", clip)
    for prefix, folder in {**SHARED, **folders}.items():
        for path in folder.rglob("*"):
            if path.suffix in TYPES:
                name = path.relative_to(folder).as_posix().removesuffix("index.html")
                app.router.add_get(prefix + name, _file(path))
    return app


def headers(request: web.Request, suffix: str) -> dict[str, str]:
    policy = POLICY.format(request.host)
    return {**HEADERS, "Content-Security-Policy": policy, "Content-Type": TYPES[suffix]}


def _file(path: Path) -> Handler:
    async def serve(request: web.Request) -> web.FileResponse:
        return web.FileResponse(path, headers=headers(request, path.suffix))

    return serve
