import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from random import Random

import pytest

from helpers.ptys import PATIENCE, Far, Pty, headless, running
from trololo.box import Box
from trololo.cli import main
from trololo.devices import serial_cable
from trololo.devices.clock import RealClock
from trololo.fronts.serial import attach_link
from trololo.fronts.serial.outbox import MOST_EVENTS
from trololo_sim.rig import Rig

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs ptys")

HELLO = {"event": "hello", "protocol": 1}
MONITOR = (sys.executable, "-c", "from trololo.cli import main; exit(main())", "monitor")


@contextmanager
def linked(data, port):
    """A box in real time, with real threads, which must all have ended afterwards."""
    before = set(threading.enumerate())
    with closing(RealClock()) as clock:
        box = Box(Rig(clock, Random(0), data).parts)
        loop = threading.Thread(target=box.run)
        with closing(attach_link(box, str(port))):
            loop.start()
            try:
                yield box
            finally:
                box.stop()
                loop.join(PATIENCE)
    for thread in set(threading.enumerate()) - before:
        thread.join(PATIENCE)
        assert not thread.is_alive()
    assert box.error is None


def announce(box, count):
    """Returns once the loop has told them all, which it must whatever the port does."""
    told = threading.Semaphore(0)
    for number in range(count):
        box.clock.post(lambda n=number: box.stage.announce("test", n=n, padding="." * 100))
    box.clock.post(told.release)
    assert told.acquire(timeout=PATIENCE)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(serial_cable, "RETRY", 0.01)


@pytest.fixture
def pty(tmp_path):
    port = Pty(tmp_path / "tty")
    yield port
    port.unplug()


def test_a_port_is_opened_when_it_appears_and_again_after_each_unplugging(tmp_path):
    with linked(tmp_path, tmp_path / "tty") as box:
        announce(box, 3)
        for plugging in range(3):
            port = Pty(tmp_path / "tty")
            assert port.next() == HELLO
            if plugging == 0:
                assert port.next() == {"event": "dropped", "count": 3, "total": 3}
            port.type(b"roll\r\nhalf a comm")
            assert port.until("ok")["face"] in range(1, 7)
            port.unplug()


def test_a_command_typed_before_the_box_opens_the_port_gets_its_reply(tmp_path, pty):
    pty.type(b"press 2\n")
    pty.through(b"\n")  # a terminal echoes until it is opened raw
    with linked(tmp_path, pty.path):
        assert pty.next() == HELLO
        assert pty.until("ok")["seat"] == 2


def test_a_reader_that_comes_back_finds_whole_lines_and_a_count_of_the_rest(tmp_path, pty):
    count = 4 * MOST_EVENTS
    with linked(tmp_path, pty.path) as box:
        assert pty.next() == HELLO
        announce(box, count)
        messages = [pty.next()]
        while messages[-1].get("n") != count - 1:
            messages.append(pty.next())
    numbers = [message["n"] for message in messages if "n" in message]
    assert numbers == sorted(set(numbers))
    assert 0 < sum(message.get("count", 0) for message in messages) == count - len(numbers)


def test_a_port_that_is_full_can_be_unplugged_or_closed(tmp_path):
    port = Pty(tmp_path / "tty")
    with linked(tmp_path, port.path) as box:
        assert port.next() == HELLO
        announce(box, 1000)
        port.unplug()
        port = Pty(tmp_path / "tty")
        assert port.next() == HELLO
        assert port.next()["event"] == "dropped"
        announce(box, 1000)
    port.unplug()


def test_a_far_end_that_echoes_starts_no_endless_talk(tmp_path, pty):
    with linked(tmp_path, pty.path):
        for command in (b"help\n", b"screen\n", b"nonsense\n", b"roll\n"):
            echo = pty.through(b"\n") + b"\n"
            pty.type(echo + command)
        assert "face" in pty.next()


def test_a_url_names_a_port_too(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(PATIENCE)
        with linked(tmp_path, f"socket://127.0.0.1:{server.getsockname()[1]}"):
            for _ in range(2):
                with server.accept()[0] as connection:
                    far = Far(connection.fileno())
                    assert far.next() == HELLO
                    far.type(b"press 1\n")
                    assert far.until("event", "press")["remote"] is True


def test_a_port_with_no_descriptor_is_read_written_and_closed(tmp_path):
    class Parrot:
        heard = b""

        def opened(self, connection):
            self.connection = connection
            connection.send(b"pieces of eight")
            connection.listen()

        def received(self, data):
            self.heard += data
            self.connection.listen()

        def sent(self):
            """Nothing more to say."""

    with closing(RealClock()) as clock:
        parrot, until = Parrot(), clock.now() + int(PATIENCE * 1e9)
        with closing(serial_cable.Cable("loop://", parrot, clock.post)):
            while parrot.heard != b"pieces of eight":
                assert clock.now() < until
                if call := clock.wait(until, None):
                    call()


@pytest.mark.parametrize(
    "port",
    ["nonsense://x", "socket://", "socket://localhost", "socket:/x", "rfc2217://h:port", "a\0b"],
)
@pytest.mark.parametrize("command", [["run", "--serial"], ["monitor"]])
def test_a_malformed_port_is_refused_at_once(command, port, capsys):
    assert main([*command, port]) == 1
    assert repr(port) in capsys.readouterr().err


@pytest.mark.tools
@pytest.mark.skipif(not shutil.which("socat"), reason="needs socat")
def test_socat_plays_a_card_and_sigterm_ends_the_simulator_with_the_game_saved(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running("socat", "-", f"pty,rawer,link={tmp_path / 'tty'}", **pipes) as socat:
        keys, screen = Far(socat.stdin.fileno()), Far(socat.stdout.fileno())
        with headless(tmp_path, tmp_path / "tty") as simulator:
            assert screen.next() == HELLO
            keys.type(b"START 2 2\r")
            screen.until("event", "card")
            keys.type(b"press 2\rpress 1\r")
            assert screen.until("event", "verdict")["order"] == [[2], [1]]
            simulator.send_signal(signal.SIGTERM)
            assert simulator.wait(PATIENCE) == 0
    with linked(tmp_path, "loop://") as box:
        assert box.stage.store.saved.setup.seats == (1, 2)


def test_the_monitor_outlives_its_cable_and_gives_the_terminal_back(tmp_path):
    port, terminal = Pty(tmp_path / "tty"), Pty(tmp_path / "terminal")
    with running(*MONITOR, port.path, stdout=terminal.near) as monitor:
        port.through(b"status\n", terminal)
        port.unplug()
        terminal.through(b"waiting for the port")
        port = Pty(tmp_path / "tty")
        port.through(b"status\n", terminal)
        port.type(b'{"event": "lamps", "lamps": [2]}\r\n')
        terminal.through("2●".encode())
        os.kill(monitor.pid, signal.SIGINT)
        terminal.through(b"\x1b[?25h\x1b[?1049l")
        port.through(b"screen off\n", terminal)
        assert monitor.wait(PATIENCE) == 0
    port.unplug()
    terminal.unplug()
