"""Phones on the virtual clock: the box's own front and the server's `Talk`, with no socket.

A `Phone` does what the page's script does, over a network whose delays are a function.
"""

import itertools
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from trololo.box import Box
from trololo.fronts.phones.front import Phones
from trololo.fronts.phones.pages import Tappable
from trololo.fronts.phones.process import Heard
from trololo.fronts.phones.server.talk import Talk
from trololo.fronts.phones.terms import digest_of
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo.units import MS, ns
from trololo_sim.chance import LoadedChance
from trololo_sim.clock import VirtualClock
from trololo_sim.rig import VirtualRig

SLOW_TOUCH = 40 * MS
Json = dict[str, Any]


def home_wifi(rng: Random) -> int:
    """2 ms and an exponential 8 ms; one message in ten stalls for 50 to 250 ms more."""
    stall = rng.uniform(50, 250) if rng.random() < 0.1 else 0
    return round((2 + rng.expovariate(1 / 8) + stall) * MS)


class Network:
    """Stands in for the phones' server, and carries its lines to and from modelled phones."""

    def __init__(self) -> None:
        self.numbers = itertools.count(1)
        self.connected: dict[int, Phone] = {}

    def attach(self, box: Box, clock: VirtualClock, forced: bool) -> None:
        """Serve a box that has just been switched on. No phone is connected to it."""
        self.connected, self.clock = {}, clock
        self.front = Phones(box, forced=forced, connect=self._connect)

    def tell(self, message: Json | None) -> None:
        self.clock.post(partial(self._heard, message))

    def send(self, lines: str) -> None:
        for line in lines.splitlines():
            numbers, _, text = line.partition(" ")
            if not line.startswith("{"):
                for phone in filter(None, map(self.connected.get, map(int, numbers.split(",")))):
                    phone.deliver(text)
            elif code := json.loads(line).get("code"):
                self.tell({"type": "ready", "host": "box", "port": 80, "code": code, "qr": ["#"]})

    def close(self) -> None:
        self.connected.clear()
        self.tell(None)

    def _connect(self, heard: Heard) -> "Network":
        self._heard = heard
        return self


class Room(Network):
    """A box with phones on, for benchmarks and for tests that look inside it."""

    def __init__(self, data: Path, seed: int = 0) -> None:
        super().__init__()
        self.data, self.chance = data, LoadedChance(seed)
        self.switch_on()

    def switch_on(self) -> None:
        """To switch on again is a power cut."""
        self.news: list[Json] = []
        self.rig = VirtualRig(self.chance, self.data, Random(0))
        self.box = Box(self.rig.parts, phones=True)
        self.stage = self.box.stage
        self.box.listeners.append(self.news.append)
        self.attach(self.box, self.rig.clock, forced=True)
        self.wait(0.1)

    def start(self, mode: int, seats: int, way: str = "deals", bots: tuple[int, ...] = ()) -> None:
        setup = checked_setup(self.stage, mode, way, range(1, seats + 1), None, bots)
        self.box.launch(lambda stage: play_new(stage, setup))
        self.wait(0.05)

    def join(self, *names: str, **how: Any) -> list["Phone"]:
        phones = [Phone(self, **how) for _ in names]
        for phone, name in zip(phones, names, strict=True):
            phone.say(type="name", name=name)
            self.wait(1, lambda phone=phone: phone.seat)  # type: ignore[misc]
        return phones

    def wait(self, seconds: float, done: Callable[[], object] = lambda: False) -> bool:
        box = self.box
        came = self.rig.run(box, self.clock.now() + ns(seconds), lambda: box.error or done())
        if box.error:
            raise box.error
        return came


class Phone:
    """With `pings`, its clock is measured all along, and not only as it connects."""

    def __init__(
        self,
        room: Network,
        delay: Callable[[], int] = lambda: MS,
        drift: float = 0,
        *,
        big: bool = False,
        pings: bool = False,
        language: str | None = "en",
    ) -> None:
        self.room, self.delay, self.drift, self.big, self.pings = room, delay, drift, big, pings
        self.language = language
        self.token: str | None = None
        self.told: list[tuple[int, str]] = []
        """Each note on what somebody did, and when it came."""
        self.bytes: list[str] = []
        """All that the box has sent it."""
        self.screen: Json = {}
        self.invite: Json = {}
        """The code in a big screen's corner."""
        self.on_card: Callable[[], None] = lambda: None
        """Called as it paints a card that was sent ahead."""
        self.paint_lag: Callable[[], float] = lambda: 0
        """How many milliseconds after its time the next such card is painted."""
        self.slap_arrived = 0
        self._painted = None
        self.connect()

    def connect(self) -> None:
        room = self.room
        self.number, self.talk = next(room.numbers), Talk(room.clock.now())
        self._ahead: float | None = None
        self._free_at = {"up": 0, "down": 0}
        room.connected[self.number] = self
        digest = self.token and digest_of(self.token)
        room.tell({"type": "open", "from": self.number, "big": self.big, "digest": digest})
        self._ping(self.number)
        if self.language:
            self.say(type="language", language=self.language)

    def hang_up(self) -> None:
        self.room.connected.pop(self.number, None)
        self.room.tell({"type": "closed", "from": self.number})

    @property
    def seat(self) -> int | None:
        return self.screen["own"]["seat"] if "own" in self.screen else None

    @property
    def taps(self) -> list[tuple[str, int]]:
        """Each thing that can be tapped: a card's letter or a button's label, and its number."""
        asked = self.screen.get("asked") or {"main": [], "offers": []}
        cards = [card for block in asked["main"] for card in block.get("cards", ())]
        taps = [(card["face"], card["tap"]) for card in cards if card["tap"] is not None]
        return taps + [(offer["label"], offer["tap"]) for offer in asked["offers"]]

    @property
    def tappable(self) -> Tappable | None:
        """The box's own note of the question on this page, with the answer behind each tap."""
        page = self.room.front._pages.open.get(self.number)
        return page.questions.get("asked") if page else None

    def tap(self, label: str | int) -> None:
        number = label if isinstance(label, int) else dict(reversed(self.taps))[label]
        self.say(type="answer", question=self.screen["asked"]["id"], tap=number)
        if isinstance(self.room, Room):
            self.room.wait(0.1)

    def slap(self, after: float = 0) -> None:
        self.room.clock.at(self.room.clock.now() + ns(after), partial(self._stamp, "slap"))

    def say(self, **message: object) -> None:
        self._carry("up", partial(self._arrive, json.dumps(message)))

    def deliver(self, text: str) -> None:
        self.bytes.append(text)
        self._carry("down", partial(self._hear, text))

    def _now(self) -> float:
        """Its own clock, in milliseconds."""
        return self.room.clock.now() * (1 + self.drift) / MS + 123_456 * self.number

    def _carry(self, way: str, arrive: Callable[[], None]) -> None:
        """A socket keeps its order, so a stalled message holds up those behind it."""
        clock, number = self.room.clock, self.number
        self._free_at[way] = max(self._free_at[way], clock.now() + self.delay())
        clock.at(self._free_at[way], lambda: arrive() if number in self.room.connected else None)

    def _ping(self, number: int) -> None:
        clock = self.room.clock
        if number in self.room.connected and (self.pings or self._ahead is None):
            text, pause = self.talk.ping(clock.now())
            self._carry("down", partial(self._hear, text))
            clock.at(clock.now() + pause, partial(self._ping, number))

    def _arrive(self, text: str) -> None:
        if heard := self.talk.hear(text, self.room.clock.now()):
            if heard["type"] == "slap":
                self.slap_arrived = self.room.clock.now()
            self.room.tell({**heard, "from": self.number})

    def _hear(self, text: str) -> None:
        match message := json.loads(text):
            case {"type": "ping"}:
                self.say(type="pong", n=message["n"], at=self._now())
                self._ahead = message["ahead"]
            case {"type": "probe", "time": time}:
                self._at(time + SLOW_TOUCH / MS, lambda: self.say(type="past", probe=time))
            case {"type": "told"}:
                self.told.append((self.room.clock.now(), message["text"]))
            case {"type": "invite"}:
                self.invite = message
            case {"type": "token"}:
                self.token = message["token"]
            case {"type": "screen", "at": float(at)} if at != self._painted:
                self._at(at + self.paint_lag(), partial(self._paint, message))
            case {"type": "refused"} if self.screen.get("type") == "screen":
                self.told.append((self.room.clock.now(), message["text"]))  # the table stays up
            case {"type": "hello"} if self.screen.get("type") == "refused":
                pass  # the reason stays up, as it does on the page
            case {"type": "screen" | "hello" | "removed" | "replaced" | "refused"}:
                self.screen = message

    def _at(self, time: float, call: Callable[[], None]) -> None:
        wait = 0 if self._ahead is None else max(0, time + self._ahead - self._now())
        self.room.clock.at(self.room.clock.now() + round(wait * MS), call)

    def _paint(self, screen: Json) -> None:
        self.screen, before, self._painted = screen, self._painted, screen["at"]
        if before != self._painted:
            self._stamp("painted")
            self.on_card()

    def _stamp(self, kind: str) -> None:
        if self._ahead is not None:
            self.say(type=kind, at=self._now() - self._ahead)
