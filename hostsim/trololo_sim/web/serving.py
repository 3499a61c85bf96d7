"""Runs the server on loopback until it is told to stop."""

import os
import signal
import socket
import sys
import threading
import webbrowser

from aiohttp import web

from trololo.errors import Problem
from trololo.web.peer import GOODBYE
from trololo_sim.web.live_box import Kit
from trololo_sim.web.server import make_app

LOOPBACK = "127.0.0.1"


def listen(port: int, or_any: bool) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if or_any:
            return listen(0, or_any=False)
        cause = os.strerror(error.errno or 0)
        raise Problem(f"cannot listen on port {port}: {cause}. Choose another --port.") from None


def serve(kit: Kit, listener: socket.socket, open_browser: bool) -> None:
    url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"

    def announce(_: str) -> None:
        print(f"Trololo Box is at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    if sys.platform == "win32":  # where aiohttp catches no signal, but tidies up after Ctrl-C
        for stop in (signal.SIGTERM, signal.SIGBREAK):
            signal.signal(stop, signal.default_int_handler)
    web.run_app(
        make_app(kit), sock=listener, print=announce, access_log=None, shutdown_timeout=GOODBYE
    )
