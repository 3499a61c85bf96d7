"""What eight phones and a big screen cost the box, on the real clock and on loopback.

    python benchmarks/phone_load.py [--taps 500] [--cards 60]

This process is the box, on fake pins. The server is its child, and the pages are sockets in a third
process. Prints one JSON object, with times in milliseconds.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

from trololo.box import Box
from trololo.box.garbage import collecting_between_frames
from trololo.devices.clock import RealClock
from trololo.devices.priority import PRIORITY, ask_for_priority
from trololo.fronts.phones.front import Phones
from trololo.fronts.phones.terms import Listening
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo.modes.trololo import scene
from trololo_sim.rig import Rig

SEATS = range(1, 9)
BLOCK = 10
"""Cards with phones on, then as many with none, and so on, so that a busy spell falls on both."""


async def pages(host: str, code: str, tokens: list[str], taps: int) -> None:
    """The host goes in and out of Settings, whose screen is among the longest. Then all watch."""
    import asyncio

    import aiohttp

    screens, changed = {}, asyncio.Event()

    async def listen(page: aiohttp.ClientWebSocketResponse) -> None:
        async for message in page:
            match heard := message.json():
                case {"type": "ping"}:
                    await page.send_json({"type": "pong", "n": heard["n"], "at": time.time() * 1e3})
                case {"type": "token"}:
                    tokens.append(heard["token"])
                case {"type": "screen"}:
                    screens[page] = heard, time.perf_counter()
                    changed.set()

    async def until_all(since: float) -> float:
        while len(screens) < len(sockets) or min(at for _, at in screens.values()) < since:
            await changed.wait()
            changed.clear()
        return max(at for _, at in screens.values())

    async with aiohttp.ClientSession(f"http://{host}") as web:
        doors = [f"j/{key}" for key in tokens or [code] * len(SEATS)] + [f"tv/{code}"]
        sockets = [await web.ws_connect(f"/socket/{door}") for door in doors]
        listening = asyncio.gather(*map(listen, sockets))
        for page, name in zip(sockets, "" if tokens else "ABCDEFGH", strict=False):
            await page.send_json({"type": "name", "name": name})
        await until_all(0)
        await asyncio.sleep(1)
        times = []
        for number in range(taps):
            page = next(page for page in sockets if screens[page][0]["own"]["host"])
            asked, since = screens[page][0]["asked"], time.perf_counter()
            tap = asked["offers"][-1]["tap"]
            await page.send_json({"type": "answer", "question": asked["id"], "tap": tap})
            if number:  # the first tap leaves the code, and the big screen keeps its lobby
                times.append((await until_all(since) - since) * 1e3)
            await asyncio.sleep(0.04 if number else 1)  # the server allows 30 messages a second
        print(json.dumps([tokens, times]), flush=True)
        await listening


def until(done, within: float = 60) -> bool:
    ends = time.monotonic() + within
    while not done() and time.monotonic() < ends:
        time.sleep(0.01)
    return bool(done())


def lamps(rig: Rig, box: Box, cards: int, rng: Random) -> list[float]:
    """Eight real buttons slap each card. From each first contact to its lamp."""
    clock, stage, pressed, times = box.clock, box.stage, {}, []

    def note(line: int, level: bool, _: int) -> None:
        if level and line in pressed:
            times.append((clock.now() - pressed.pop(line)) / 1e6)

    rig.chip.watchers.append(note)
    for _ in range(cards):
        setup, before = checked_setup(stage, 2, "deals", SEATS), stage.race
        clock.post(partial(box.launch, partial(play_new, setup=setup)))
        until(lambda before=before: stage.race not in (None, before))
        for seat in rng.sample(SEATS, len(SEATS)):
            time.sleep(rng.uniform(0.002, 0.03))
            pressed[rig.pins.lamps[seat - 1]] = at = clock.now()
            rig.chip.edge(rig.lines[seat], True, at)
        time.sleep(0.1)
        for seat in SEATS:
            rig.chip.edge(rig.lines[seat], False, clock.now())
        pressed.clear()
        time.sleep(0.1)
    rig.chip.watchers.remove(note)
    return times


def give_buttons(box: Box) -> None:
    """Everybody keeps a phone connected, but slaps a real button."""
    stage = box.stage
    for seat, person in enumerate(stage.party.connected, 1):
        stage.keep(stage.roster.with_button(person, seat))
        stage.party.by_phone[person] = False


def resident(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, 1)


def summary(times: list[float]) -> dict[str, float]:
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    return {"count": len(times), "median": round(median(times), 2), "p99": round(p99, 2)}


def measure(rig: Rig, box: Box, phones: Phones, args: argparse.Namespace) -> None:
    party, rng = box.stage.party, Random(1)
    tokens, taps, on, off = [], [], [], []
    ask_for_priority(PRIORITY + 1)  # as the kernel's thread that queues an edge is above the loop
    try:
        for block in range(0, args.cards, BLOCK):
            party.forced = True
            box.clock.post(lambda: None)
            until(lambda: party.invite)
            given = json.dumps([party.invite.host, phones.code, tokens, 0 if block else args.taps])
            command = [sys.executable, __file__, "--pages", given]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as room:
                tokens, times = json.loads(room.stdout.readline())
                taps += times
                box.clock.post(partial(give_buttons, box))
                until(lambda: not any(party.by_phone.values()))
                on += lamps(rig, box, BLOCK, rng)
                assert len(party.connected) == len(SEATS)
                memory = {
                    "box": resident(os.getpid()),
                    "server": resident(phones._link._process.pid),
                }
                party.forced = False
                box.clock.post(lambda: None)
            off += lamps(rig, box, BLOCK, rng)
        figures = {"tap to every screen": taps, "lamp, phones on": on, "lamp, phones off": off}
        summaries = {what: summary(times) for what, times in figures.items()}
        print(json.dumps({**summaries, "resident MB": memory, "load": os.getloadavg()[0]}))
    finally:
        box.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--taps", type=int, default=500)
    parser.add_argument("--cards", type=int, default=60, help="with phones on, and again with none")
    parser.add_argument("--pages", type=json.loads, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.pages:
        import asyncio

        return asyncio.run(pages(*args.pages))
    scene.COUNTDOWN = 0.01
    with tempfile.TemporaryDirectory(dir="/dev/shm") as data:
        rig = Rig(RealClock(), Random(1), Path(data))
        box = Box(rig.parts, phones=True)
        with closing(Phones(box, Listening("127.0.0.1", 0))) as phones:
            threading.Thread(target=measure, args=(rig, box, phones, args)).start()
            ask_for_priority()
            with collecting_between_frames(box):
                return box.run()


if __name__ == "__main__":
    main()
