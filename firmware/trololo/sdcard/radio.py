"""Keeps the radio on the right network: the home's or, for phones that have none, the box's own.

The image runs wpa_supplicant for as long as `wifi.conf` exists. So to change networks, this
changes the file and then asks wpa_supplicant to end.
"""

import contextlib
import re
import secrets
import socket
import subprocess
import sys
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from trololo.devices import disk
from trololo.errors import DeviceProblem
from trololo.sdcard.wifi import HOTSPOT, Network, plain_name
from trololo.units import SECOND

JOINING = 45 * SECOND
"""A network that has not been up for so long is given up on."""
UNUSED, RETRY = 60 * SECOND, 20 * SECOND
"""A hotspot with nobody on it gives way to the home's for a while, as a router is slow to start."""
UNMISTAKABLE = "abcdefhjkmnprstuwxyz2345789"
"""In the panel's small letters. Twelve of them are 57 bits."""
DRAW_QR = """
import segno
for row in segno.make_qr(input(), error="L").matrix:
    print("".join(".#"[dark] for dark in row))
"""
TROUBLES = {
    "refused": "the network of wifi.txt does not take its password",
    "not_found": "the network of wifi.txt is not in reach",
    "no_country": "the network of wifi.txt is not in reach, and no country is given",
    "near": "the network of wifi.txt is not in reach, but one with a similar name is",
    "no_radio": "the Wi-Fi radio does not answer",
}


@dataclass(frozen=True)
class Reception:
    state: Literal["starting", "joining", "no_radio", "no_network"]
    """Why phones cannot be served, should the box have no address."""
    hotspot: tuple[str, str, tuple[str, ...]] | None
    """While it is up: its name, its password, and both as rows of a QR code."""
    news: DeviceProblem | None
    """Each kind is told once."""


class Radio:
    """Calls block for a moment."""

    def __init__(self, run: Path, kept: Path) -> None:
        """The hotspot's name and password are `kept`, so that phones find it again."""
        self.home = Network()
        """With no name, it only gives the country."""
        self._file, self._control, self._kept = run / "wifi.conf", run / "radio/wlan0", kept
        self._own: Network | None = None
        self._qr: tuple[str, ...] = ()
        self._wanted: Network | None = None
        self._hoped_at: int | None = None
        """When that network was asked for, or was last up."""
        self._used_at, self._up = 0, False
        self._told: set[str] = set()

    def tend(self, phones: bool, now: int, awaited: bool = False) -> Reception:
        """Call it every few seconds. A network is `awaited` while its code is on the panel."""
        if self._hoped_at is None:
            self._hoped_at = now
            hosts = HOTSPOT in _text_of(self._file)  # a box that was restarted keeps its guests
            self._want(self._choose(hosts, phones), now, anyway=True)
        if up := self._is_up():
            self._hoped_at = now
        elif self._wanted is self.home:
            self._correct_name()
        trouble = self._trouble() if self._wanted and now >= self._hoped_at + JOINING else None
        hosting = self._wanted is not None and self._wanted is self._own
        if not hosting or awaited or re.match(b"..:", self._ask("STA-FIRST") or b""):
            self._used_at = now
        unused = now >= self._used_at + UNUSED
        self._want(wanted := self._choose(not unused if hosting else bool(trouble), phones), now)
        news = None
        if trouble and trouble.kind not in self._told:
            self._told.add(trouble.kind)
            news = trouble
        if wanted is self.home:
            if hosting and phones:
                self._hoped_at = now + RETRY - JOINING
            return Reception("no_network" if up and not hosting else "joining", None, news)
        if not (wanted and hosting and up):
            no_radio = trouble and trouble.kind == "wifi_no_radio"
            return Reception("no_radio" if no_radio else "starting", None, news)
        self._qr = self._qr or _qr(f"WIFI:T:WPA;S:{wanted.name};P:{wanted.password};;")
        return Reception("starting", (wanted.name, wanted.password, self._qr), news)

    def own_secrets(self) -> list[str]:
        """The hotspot's name and password, if it has had any."""
        if self._own or _text_of(self._kept):
            own = self._own or _own_network(self._kept, "")
            return [own.name, own.password]
        return []

    def _choose(self, away: bool, phones: bool) -> Network | None:
        if phones and (away or not self.home.name):
            self._own = self._own or _own_network(self._kept, self.home.country)
            return self._own
        return self.home if self.home.name else None

    def _want(self, network: Network | None, now: int, anyway: bool = False) -> None:
        if network is self._wanted and not anyway:
            return
        if network:
            disk.replace(self._file, network.configuration(network is self._own).encode())
        else:
            self._file.unlink(missing_ok=True)
        self._wanted, self._hoped_at = network, now
        self._is_up()

    def _is_up(self) -> bool:
        """Ends a wpa_supplicant that has another network than the one that is wanted."""
        was_up, self._up = self._up, False
        name = self._wanted.name.encode() if self._wanted else b""
        if (has := self._ask("GET_NETWORK 0 ssid")) is None:
            return False
        if has not in (b'"' + name + b'"', name.hex().encode()):
            self._ask("TERMINATE")
            return False
        self._up = b"wpa_state=COMPLETED" in (self._ask("STATUS") or b"")
        if self._up and not was_up:
            self._ask("SET ps 0")  # a radio that saves power holds each tap until its next beacon
        return self._up

    def _trouble(self) -> DeviceProblem:
        """By wpa_supplicant's own account."""
        if self._wanted is self._own or (heard := self._heard()) is None:
            return _problem("no_radio")
        if self.home.name in heard:
            return _problem("refused")
        folded = {name.casefold(): name for name in heard}
        for close in get_close_matches(self.home.name.casefold(), folded, n=1, cutoff=0.85):
            return _problem("near", name=folded[close])
        return _problem("not_found" if self.home.country else "no_country")

    def _correct_name(self) -> None:
        """Takes the spelling of the one network in reach that differs only as ’ does from '."""
        heard = self._heard() or set()
        alike = [name for name in heard if plain_name(name) == plain_name(self.home.name)]
        if len(alike) == 1 and self.home.name not in heard:
            self.home = replace(self.home, name=alike[0])

    def _heard(self) -> set[str] | None:
        """The names of the networks in reach, or None if wpa_supplicant does not answer."""
        if (scan := self._ask("SCAN_RESULTS")) is None:
            return None
        escaped = (line.rpartition(b"\t")[2] for line in scan.split(b"\n")[1:])
        names = (
            one.decode("unicode_escape", "ignore").encode("latin-1", "ignore") for one in escaped
        )
        return {name.decode(errors="replace") for name in names if name}

    def _ask(self, command: str) -> bytes | None:
        if not self._control.exists():
            return None
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.settimeout(2)
            line.bind("")
            line.connect(str(self._control))
            line.send(command.encode())
            return line.recv(8192)
        return None


def _problem(kind: str, **facts: str) -> DeviceProblem:
    return DeviceProblem(TROUBLES[kind], f"wifi_{kind}", **facts)


def _own_network(kept: Path, country: str) -> Network:
    """Its name and password are short, as a QR code on the panel has little room."""
    if not re.fullmatch(f"[{UNMISTAKABLE}]{{15}}", chosen := _text_of(kept)):
        chosen = "".join(secrets.choice(UNMISTAKABLE) for _ in range(15))
        with contextlib.suppress(OSError):  # then it lasts for this evening
            disk.replace(kept, chosen.encode())
    return Network(f"Trololo-{chosen[:3]}", chosen[3:], country)


def _text_of(path: Path) -> str:
    try:
        return path.read_text("ascii", "replace")
    except OSError:
        return ""


def _qr(text: str) -> tuple[str, ...]:
    """In a process of its own, as importing segno here would stall the loop."""
    command = [sys.executable, "-P", "-c", DRAW_QR]
    return tuple(subprocess.check_output(command, input=text, text=True, timeout=60).split())
