"""Listens where the box says, and carries lines between its pipe and the pages."""

import asyncio
import json
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError

from trololo.fronts.phones.server import address, limits
from trololo.fronts.phones.server.site import Site
from trololo.fronts.phones.terms import HEARTBEAT, Listening

LOOK_AGAIN = 2
"""Seconds between looks at the network, which may come late or change."""


class TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class Server:
    def __init__(self, listening: Listening, now: Callable[[], int]) -> None:
        self._listening, self._port, self._now = listening, listening.port, now
        self._site = Site(tell, self._now)
        self._host: str | None = None
        self._trouble = ""
        self._opened: dict[web.RequestHandler, int] = {}

    def obey(self, line: str) -> None:
        site = self._site
        if not line.startswith("{"):
            numbers, _, text = line.rstrip("\n").partition(" ")
            for number in numbers.split(","):
                if peer := site.peers.get(int(number)):
                    peer.send(text)
            return
        match json.loads(line):
            case {"drop": number} if number in site.peers:
                site.peers[number].send(None)
            case {"code": code, "digests": digests}:
                site.digests, before, site.code = set(digests), site.code, code
                if code != before:
                    self._invite()

    async def serve(self, clips: Sequence[Path] = ()) -> None:
        runner = web.AppRunner(self._site.app(clips), access_log=None)
        await runner.setup()
        handlers = runner.server
        assert handlers is not None

        def accept() -> asyncio.BaseProtocol:
            if len(self._opened) >= limits.CONNECTIONS:
                self._sweep()
            if len(self._opened) >= limits.CONNECTIONS:
                return TurnedAway()
            self._opened[handler := handlers()] = self._now()
            return handler

        while True:
            if not (found := self._addresses()):
                self._complain("no_network", "this computer has no address on a home network")
            else:
                await self._listen(found[0], accept)
            await asyncio.sleep(LOOK_AGAIN)

    def _addresses(self) -> list[str]:
        given = self._listening.address
        return [given] if given else address.home_addresses(address.interfaces())

    async def _listen(self, at: str, accept: Callable[[], asyncio.BaseProtocol]) -> None:
        """For as long as this computer has that address."""
        try:
            listener = await asyncio.get_running_loop().create_server(accept, at, self._port)
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            self._complain("cannot_listen", f"cannot listen on {at}:{self._port}: {cause}")
            return
        self._port = listener.sockets[0].getsockname()[1]
        port = "" if self._port == 80 else f":{self._port}"
        self._site.hosts = {f"{name.lower()}{port}" for name in (at, *self._listening.hosts)}
        self._host, self._trouble = f"{at}{port}", ""
        self._invite()
        with closing(listener):
            while at in self._addresses():
                await asyncio.sleep(LOOK_AGAIN)
                self._sweep()
        self._host = None

    def _sweep(self) -> None:
        """A connection that never finishes its request would otherwise be kept for ever."""
        sockets = {peer.request.protocol for peer in self._site.peers.values()}
        for handler, since in list(self._opened.items()):
            old = self._now() > since + limits.IDLE and handler not in sockets
            if old and handler.transport:
                handler.transport.abort()
            if old or (handler.transport is None and self._now() > since + limits.IDLE // 100):
                del self._opened[handler]

    def _invite(self) -> None:
        if self._host and (code := self._site.code):
            # Some cameras refuse a scheme in capitals. The rest is in capitals, which take fewer
            # modules, so that the code fits the panel at 2 px a module.
            parts: Any = ["http", f"://{self._host}/J/{code}"]
            matrix = segno.make_qr(parts, error="L").matrix
            qr = ["".join(".#"[dark] for dark in row) for row in matrix]
            tell({"type": "ready", "host": self._host, "port": self._port, "code": code, "qr": qr})

    def _complain(self, trouble: str, detail: str) -> None:
        if detail != self._trouble:
            self._trouble = detail
            tell({"type": "trouble", "trouble": trouble, "detail": detail})


def tell(message: dict[str, Any]) -> None:
    sys.stdout.write(json.dumps(message) + "\n")
    sys.stdout.flush()


def _is_ours(record: logging.LogRecord) -> bool:
    """A malformed request is no fault of the box's, and must not fill its journal."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


async def main() -> None:
    given = json.loads(sys.stdin.readline() or sys.exit())
    listening = Listening(given["address"], given["port"], tuple(given["hosts"]))
    server = Server(listening, lambda: time.perf_counter_ns() + given["skew"])
    server.obey(sys.stdin.readline() or sys.exit())  # the code, before anybody can knock
    loop = asyncio.get_running_loop()

    def read() -> None:
        """A thread, as Windows cannot wait on a pipe."""
        for line in sys.stdin:
            loop.call_soon_threadsafe(server.obey, line)
        os._exit(0)

    def beat() -> None:
        print(flush=True)
        loop.call_later(HEARTBEAT, beat)

    threading.Thread(target=read, daemon=True).start()
    beat()
    await server.serve([*map(Path, given["clips"])])


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the box, which then ends this
    logging.getLogger("aiohttp.server").addFilter(_is_ours)
    asyncio.run(main())
