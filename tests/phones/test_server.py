"""The server's door and its limits, over real sockets on loopback."""

import asyncio
import json
import platform
import re
import signal
import socket
import subprocess
from functools import partial
from unittest.mock import Mock
from urllib.parse import quote

import aiohttp
import pytest
import zxingcpp
from aiohttp.test_utils import TestClient, TestServer
from PIL import Image, ImageOps

from helpers.live_party import live_party, until
from helpers.simulator import COMMAND
from helpers.web_page import in_event_loop
from trololo.errors import Problem
from trololo.fronts.phones.server import __main__ as main
from trololo.fronts.phones.server import address, limits
from trololo.fronts.phones.server.site import Site
from trololo.fronts.phones.server.talk import Talk, Unwelcome
from trololo.fronts.phones.terms import Listening
from trololo.people.names import good_name
from trololo.units import MS, SECOND
from trololo.web.peer import Peer
from trololo_sim.party import checked_party


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    with live_party(tmp_path_factory.mktemp("party")) as it:
        yield it


def client(party):
    return aiohttp.ClientSession(f"http://{party.host}", timeout=aiohttp.ClientTimeout(20))


async def next_of(page, kind):
    async with asyncio.timeout(20):
        while (message := await page.receive_json())["type"] != kind:
            pass
    return message


async def closed(page):
    async with asyncio.timeout(20):
        async for _ in page:
            pass
    return page.close_code


async def seated(web, party, name):
    page = await web.ws_connect(f"/socket/j/{party.code}")
    await page.send_json({"type": "name", "name": name})
    return page, (await next_of(page, "token"))["token"]


@in_event_loop
async def test_foreign_hosts_and_origins_are_refused(party):
    async with client(party) as web:
        for path in (
            f"/J/{party.code}",
            f"/tv/{party.code.lower()}/",
            "/tv/",
            "/main.js",
            "/art/T.svg",
        ):
            assert (await web.get(path)).status == 200
            for headers in ({"Host": "other.test"}, {"Origin": "http://other.test"}):
                assert (await web.get(path, headers=headers)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await web.ws_connect(f"/socket/j/{party.code}", origin="http://other.test")
        assert (await web.get("/types.d.ts")).status == 404


@in_event_loop
async def test_the_code_may_be_typed_with_cyrillic_letters_and_spaces():
    site = Site(lambda _: None, lambda: 0)
    site.code = "ABC3HY"
    async with TestClient(TestServer(site.app())) as web:
        site.hosts = {f"127.0.0.1:{web.port}"}
        typed = ("АВСЗНУ", " авс 3hy\xa0", "ABC3HX")
        assert [(await web.get(f"/j/{quote(one)}")).status for one in typed] == [200, 200, 403]


@pytest.mark.parametrize("host", ["10.0.0.5", "192.168.100.200:65535"])
def test_the_qr_code_has_its_scheme_in_lower_case_and_fits_the_panel(monkeypatch, host):
    told = []
    monkeypatch.setattr(main, "tell", told.append)
    server = main.Server(Listening(), lambda: 0)
    server._host = host
    server.obey('{"code": "ABCDEF", "digests": []}')
    side = len(rows := told[0]["qr"])
    image = Image.frombytes("L", (side, side), bytes(255 * (dot == ".") for dot in "".join(rows)))
    image = ImageOps.scale(ImageOps.expand(image, 4, 255), 2, Image.Resampling.NEAREST)
    assert (zxingcpp.read_barcode(image).text, side) == (f"http://{host}/J/ABCDEF", 25)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="freezes a process with SIGSTOP")
@pytest.mark.slow
def test_a_frozen_server_is_replaced(tmp_path):
    with live_party(tmp_path) as party:
        frozen = party.front._link._process
        frozen.send_signal(signal.SIGSTOP)
        try:
            until(lambda: frozen.returncode)
        finally:
            frozen.kill()
        until(lambda: not party.stage.party.invite)
        assert until(lambda: party.stage.party.invite).host == party.host


@in_event_loop
async def test_a_flood_or_a_long_message_ends_that_connection_alone(party):
    async with client(party) as web:
        calm, _ = await seated(web, party, "Ann")
        flood, long = [await web.ws_connect(f"/socket/j/{party.code}") for _ in range(2)]
        await long.send_str("x" * (limits.MESSAGE_BYTES + 1))
        for _ in range(150):
            await flood.send_json({"type": "menu"})
        assert await closed(flood) == aiohttp.WSCloseCode.POLICY_VIOLATION
        await closed(long)
        await calm.send_json({"type": "language", "language": "ru"})
        while (await next_of(calm, "screen"))["title"] != "Трололо":
            pass


@in_event_loop
async def test_a_crowd_is_refused_but_keeps_no_player_out(party):
    async with client(party) as web:
        first, token = await seated(web, party, "Bob")
        crowd = []
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):  # noqa: PT012
            for _ in range(limits.SOCKETS_AN_ADDRESS + 1):
                crowd.append(await web.ws_connect(f"/socket/tv/{party.code}"))
        again = await web.ws_connect(f"/socket/j/{token}")
        assert (await next_of(again, "screen"))["own"]
        assert await next_of(first, "replaced")


@pytest.mark.slow
@in_event_loop
async def test_guesses_are_slowed_and_a_dead_server_is_started_again(party):
    async with client(party) as web:
        _, token = await seated(web, party, "Cat")
        statuses = [(await web.get(f"/j/WRONG{n}")).status for n in range(7)]
        assert statuses == [403] * 5 + [429] * 2
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await web.ws_connect(f"/socket/tv/{party.code}")
        assert (await web.get(f"/j/{token}")).status == 200

    party.kill_server()
    until(lambda: not party.stage.party.invite)
    assert until(lambda: party.stage.party.invite).host == party.host
    async with client(party) as web:
        screen = await next_of(await web.ws_connect(f"/socket/j/{token}"), "screen")
        assert [seat["name"] for seat in screen["seats"]] == ["Cat"]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await web.ws_connect("/socket/j/WRONG")


@in_event_loop
async def test_connections_are_capped_and_idle_ones_swept_but_no_socket(monkeypatch):
    """The server runs in this process, on a clock that the test moves."""
    told, passed = asyncio.Queue(), [0]
    monkeypatch.setattr(main, "tell", told.put_nowait)
    monkeypatch.setattr(main, "LOOK_AGAIN", 0.02)
    monkeypatch.setattr(limits, "SILENCE", 100 * SECOND)
    server = main.Server(Listening("127.0.0.1", 0), lambda: passed[0])
    server.obey('{"code": "ABCDEF", "digests": []}')
    serving = asyncio.create_task(server.serve())
    async with asyncio.timeout(20):
        ready = await told.get()
        async with aiohttp.ClientSession(f"http://{ready['host']}") as web:
            page = await web.ws_connect("/socket/tv/ABCDEF")
            knock = partial(asyncio.open_connection, "127.0.0.1", ready["port"])
            *idle, extra = [await knock() for _ in range(limits.CONNECTIONS)]
            assert await extra[0].read() == b""
            assert not any(reader.at_eof() for reader, _ in idle)

            passed[0] = limits.IDLE + 1
            assert {await reader.read() for reader, _ in idle} == {b""}
            assert (await web.get("/")).status == 200
            server.obey('1 {"type": "lamps"}')
            assert await next_of(page, "lamps")
    for _, writer in (*idle, extra):
        writer.close()
    serving.cancel()


def test_a_page_that_reads_nothing_is_cut_off_and_nobody_waits():
    request = Mock()
    peer = Peer(request, limits.MESSAGE_BYTES, limits.UNSENT)
    for _ in range(limits.UNSENT + 1):
        request.transport.abort.assert_not_called()
        peer.send("{}")
    request.transport.abort.assert_called_once()


def test_a_guesser_gets_another_try_in_time():
    guesses = limits.Guesses()
    for _ in range(5):
        guesses.missed("a", SECOND)
    tries = [("a", 2 * SECOND), ("b", 2 * SECOND), ("a", 7 * SECOND)]
    assert [guesses.may_try(*one) for one in tries] == [False, True, True]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 250,
        '{"type": "open", "digest": "x"}',
        '{"type": "slap", "at": NaN}',
        '{"type": "slap", "at": "1"}',
        '{"type": "answer", "question": 1, "tap": -1}',
        '{"type": "name", "name": 7}',
        '{"type": "language", "language": "fr"}',
    ],
)
def test_what_no_page_says_is_unwelcome(text):
    with pytest.raises(Unwelcome):
        Talk(0).hear(text, 0)


def test_a_stamp_made_with_a_poor_first_offset_is_mended():
    """The page's clock is the box's, but the first ping took 80 ms to reach it."""
    talk = Talk(0)
    for number, sent, read in ((1, 0, 80), (2, 100, 100)):
        ahead = json.loads(talk.ping(sent * MS)[0])["ahead"]
        talk.hear(json.dumps({"type": "pong", "n": number, "at": read}), read * MS)
    slap = talk.hear(json.dumps({"type": "slap", "at": 120 - ahead}), 121 * MS)
    assert (ahead, slap["at"]) == (40, 120 * MS)


def test_a_typed_name_reaches_the_box_and_is_tidied_there():
    name = json.dumps({"type": "name", "name": " Е\u0308ж\n\x1b и\ud800❤️ ещё кто"})
    assert good_name(Talk(0).hear(name, 0)["name"]) == "Ёж и ещё кто"


def test_the_address_is_the_home_networks_and_never_a_public_one(monkeypatch):
    listed = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("eth1", "203.0.113.9"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth2", "169.254.3.4"),
    ]
    monkeypatch.setattr(address, "interfaces", lambda: listed)
    with pytest.raises(Problem, match="no home network"):
        checked_party("", 0, ())
    listed += [("eth0", "192.168.1.7"), ("wlan0", "10.0.0.5")]
    assert address.home_addresses(listed) == ["10.0.0.5", "192.168.1.7"]


@pytest.mark.parametrize(
    ("wifi", "other", "offered"),
    [
        ("en0", "bridge100", True),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Microsoft Wi-Fi Direct Virtual Adapter #2", True),
        ("Qualcomm QCA9377 802.11ac Wireless Adapter", "Realtek PCIe GbE Family Controller", True),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "NordLynx", False),
    ],
)
def test_the_wifi_comes_first_and_the_others_are_offered(monkeypatch, capsys, wifi, other, offered):
    listed = [(other, "192.168.64.1"), (wifi, "10.0.0.23")]
    monkeypatch.setattr(address, "interfaces", lambda: listed)
    monkeypatch.setattr(socket, "create_server", listen := Mock())
    checked_party("", 8080, ())
    listen.assert_called_once_with(("10.0.0.23", 8080))
    assert ("--party 192.168.64.1" in capsys.readouterr().out) == offered


def test_wsl_is_named_unless_it_mirrors_the_real_network(monkeypatch):
    monkeypatch.setattr(platform, "release", lambda: "5.15.167.4-microsoft-standard-WSL2")
    monkeypatch.setattr(socket, "create_server", Mock())
    monkeypatch.setattr(address, "interfaces", lambda: [("eth0", "172.28.5.9")])
    with pytest.raises(Problem, match="WSL 2"):
        checked_party("", 8080, ())
    monkeypatch.setattr(address, "interfaces", lambda: [("eth0", "192.168.1.7")])
    assert checked_party("", 8080, ()) == Listening()


@pytest.mark.parametrize("given", ["0.0.0.0", "laptop", "127.0.0.1:80"])
def test_a_bad_address_is_named(given):
    with pytest.raises(Problem, match=given):
        checked_party(given, 0, ())


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(Problem, match="party-port"):
        checked_party("127.0.0.1", busy.getsockname()[1], ())


@pytest.mark.slow
def test_the_command_prints_the_addresses_and_takes_its_server_with_it(tmp_path):
    flags = [
        "--no-browser",
        "--port=0",
        f"--data={tmp_path}",
        "--party=127.0.0.1",
        "--party-port=0",
    ]
    with subprocess.Popen([*COMMAND, *flags], stdout=subprocess.PIPE, text=True) as run:
        try:
            lines = sorted(run.stdout.readline() for _ in range(3))
        finally:
            run.kill()
    code = re.fullmatch(r"A big screen is at http://127.0.0.1:\d+/tv/(\w{6})\n", lines[0])[1]
    assert [line.endswith(f"/{code}\n") for line in lines] == [True, True, False]
    port = int(lines[0].split(":")[2].split("/")[0])

    def is_gone():
        with socket.socket() as knock:
            return knock.connect_ex(("127.0.0.1", port)) != 0

    until(is_gone)
