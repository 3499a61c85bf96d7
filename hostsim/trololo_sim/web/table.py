"""The box and the pages around it. All of this runs on the server's event loop."""

import asyncio
import json
import logging
from dataclasses import replace
from time import perf_counter_ns

from trololo.errors import Problem
from trololo.units import SECOND
from trololo.web.clock import LEAP, Pings
from trololo.web.peer import Peer
from trololo_sim.web.live_box import Kit, LiveBox
from trololo_sim.web.messages import Away, Message, Painted, Pong, Power, Touch

log = logging.getLogger("trololo")

RACE = 3 * SECOND
OLDEST = 1 * SECOND
LASTING = ("box", "panel")
"""The newest message of each of these types is all that a page needs in order to catch up."""


class Page:
    def __init__(self, peer: Peer) -> None:
        self.peer, self.pings = peer, Pings(perf_counter_ns())
        self.pressed_at: int | None = None
        self._ahead = 0

    def convert(self, at: int, now: int) -> int:
        """A time of the page's as the box's: never in the future, and never long ago.

        While people press, a slightly better offset must wait, or it would enter their gaps.
        """
        offset = self.pings.offset
        racing = self.pressed_at is not None and now < self.pressed_at + RACE
        if not racing or abs(offset.ahead - self._ahead) > LEAP:
            self._ahead = offset.ahead
        return min(now, max(now - OLDEST, at - self._ahead)) if offset else now


class Table:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._loop = asyncio.get_running_loop()
        self.pages: set[Page] = set()
        self._newest: dict[object, str] = {}
        self._box = LiveBox(kit, self._tell)

    def join(self, page: Page) -> None:
        self.pages.add(page)
        for text in self._newest.values():
            page.peer.send(text)

    def leave(self, page: Page) -> None:
        self._miss(page)
        self.pages.discard(page)
        self._box.withdraw(page)

    def hear(self, page: Page, message: Message) -> None:
        now = perf_counter_ns()
        match message:
            case Pong(number, at):
                page.pings.pong(number, at, now)
            case Painted(frame, at):
                self._box.audience.painted(frame, page.convert(at, now))
            case Touch(_, _, at):
                self._box.act(page, replace(message, at=page.convert(at, now)))
                page.pressed_at = now
            case Away():
                self._miss(page)
            case Power():
                self._switch_on()
            case _:
                self._box.act(page, message)

    def close(self) -> None:
        self._box.close()

    def _miss(self, page: Page) -> None:
        """Whoever plays on this page cannot slap now. An onlooker beside others is not missed."""
        if page.pressed_at is not None or self.pages == {page}:
            self._box.lose_presses()

    def _switch_on(self) -> None:
        if not self._box.on:
            self._box.close()
            try:
                self._box = LiveBox(self._kit, self._tell)
            except Problem as problem:
                log.error("%s", problem)

    def _tell(self, message: dict[str, object]) -> None:
        self._loop.call_soon_threadsafe(self._broadcast, message)

    def _broadcast(self, message: dict[str, object]) -> None:
        text = json.dumps(message)
        if message["type"] in LASTING:
            self._newest[message["type"]] = text
        for page in self.pages:
            page.peer.send(text)
