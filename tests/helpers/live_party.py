"""A party on the real clock, with the server in its process, on loopback."""

import time
from contextlib import closing, contextmanager
from functools import partial
from random import Random

from trololo.fronts.phones.terms import Listening
from trololo.menus.playing import play_new
from trololo.menus.seating import checked_setup
from trololo_sim.web.live_box import Kit, LiveBox

HOST = "party.test"
"""Browsers are told that it is 127.0.0.1, and do not take it for a secure context."""


def until(done, within=30):
    ends = time.monotonic() + within
    while not (found := done()):
        assert time.monotonic() < ends
        time.sleep(0.01)
    return found


class Party:
    def __init__(self, live):
        self.live, self.box, self.stage, self.front = live, live._box, live._box.stage, live.phones
        self.news = []
        self.box.listeners.append(self.news.append)
        invite = until(lambda: self.stage.party.invite)
        self.host, self.code, self.port = invite.host, invite.code, int(invite.host.split(":")[1])

    def start(self, mode, seats, way="deals"):
        setup = checked_setup(self.stage, mode, way, seats)
        self.box.clock.post(partial(self.box.launch, lambda stage: play_new(stage, setup)))

    def kill_server(self):
        self.front._link._process.kill()


@contextmanager
def live_party(data, settings="", chance=None):
    (data / "settings.toml").write_text(f'language = "en"\n{settings}', encoding="utf-8")
    kit = Kit(chance or Random(1), data, party=Listening("127.0.0.1", 0, (HOST,)))
    with closing(LiveBox(kit, lambda _: None)) as live:
        yield Party(live)
        assert live._box.error is None
