"""The Wi-Fi that wifi.txt names, and a network as wpa_supplicant's configuration."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from trololo.errors import GARBLED, DeviceProblem, is_garbled

MAX_BYTES = 16 * 1024
KEYS = {
    "name": ("name", "ssid", "имя", "сеть"),
    "password": ("password", "psk", "пароль"),
    "country": ("country", "страна"),
}
LINE = re.compile(r"(\w+)\s*[=:](.*)")
DOUBLE, SINGLE = '"“”„«»', "'‘’`´ʼ"
QUOTED = [
    re.compile(rf"[{marks}](.*{lazy})[{marks}]{end}")
    for lazy, end in (("?", r"\s*#[^" + DOUBLE + "]*"), ("", ""))
    for marks in (DOUBLE, SINGLE)
]
"""With a comment after it, or alone. Editors curl one quote and not the other, so any two pair."""
COMMENT = re.compile(r"\s+#(?!\d).*|^#\s.*")
"""What may be a comment, or may be part of a value with no quotes. `Flat #5` is a name."""
LOOKALIKES = str.maketrans(
    dict.fromkeys(SINGLE, "'") | dict.fromkeys(DOUBLE, '"') | dict.fromkeys("‐–—", "-")
)
COUNTRIES = Path("/usr/share/zoneinfo/iso3166.tab")
HOTSPOT = "mode=2"
HOTSPOT_MEGAHERTZ = 2437
"""Channel 6, on which every country lets a network be started."""


@dataclass(frozen=True)
class Network:
    name: str = ""
    password: str = ""
    country: str = ""
    """With none, the radio keeps to the rules that hold everywhere."""

    def configuration(self, hotspot: bool = False) -> str:
        """The owner's text goes in as hex digits, so none of it can be taken for an option."""
        name = self.name.encode()
        lines = [f"ssid={name.hex()}"]
        if not self.password:
            lines += ["key_mgmt=NONE"]
        elif _is_key(self.password):
            lines += [f"psk={self.password}"]
        else:
            lines += [
                f"psk={hashlib.pbkdf2_hmac('sha1', self.password.encode(), name, 4096, 32).hex()}"
            ]
        if hotspot:
            lines += [HOTSPOT, f"frequency={HOTSPOT_MEGAHERTZ}", "key_mgmt=WPA-PSK", "proto=RSN"]
            lines += ["pairwise=CCMP", "group=CCMP", "wps_disabled=1"]
        else:
            lines += ["scan_ssid=1"]  # finds a hidden network too
        country = [f"country={self.country}"] if self.country else []
        return "\n".join([*country, "p2p_disabled=1", "network={", *lines, "}", ""])


def parse(text: str) -> tuple[Network, list[DeviceProblem]]:
    """The network, and doubts about values that are used as typed.

    Raises a DeviceProblem at a mistake, but for the country's. No problem quotes a line.
    """
    values: dict[str, str] = {}
    doubts: list[DeviceProblem] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if is_garbled(line):
            raise _mistake(f"line {number}: {GARBLED}", "encoding", line=number)
        found = LINE.fullmatch(line)
        key = next((key for key in KEYS if found and found[1].lower() in KEYS[key]), None)
        if not (found and key):
            raise _mistake(f"line {number} is not name, password or country", "line", line=number)
        value = found[2].strip().replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a message
        if quoted := next(filter(None, (form.fullmatch(value) for form in QUOTED)), None):
            value = quoted[1]
        elif key == "country":
            value = value.partition("#")[0].strip()
        elif COMMENT.search(value) or _has_lone_quote(value):
            message = f"line {number}: a # or a quote counts as part of the {key}"
            doubts.append(_mistake(message, "as_typed", line=number))
        if value and values.setdefault(key, value) != value:
            raise _mistake(f"line {number}: {key} is set twice", "twice", line=number, key=key)
    network = Network(**values | {"country": values.get("country", "").upper()})
    try:
        _check(network)
    except DeviceProblem as mistake:
        raise (doubts[0] if doubts else mistake) from None  # a comment makes a value too long
    return network, doubts


def plain_name(name: str) -> str:
    """A network's name without the differences that a keyboard or a comment makes."""
    name = COMMENT.sub("", name).translate(LOOKALIKES)
    return " ".join(unicodedata.normalize("NFKC", name).strip('"').split())


def _has_lone_quote(value: str) -> bool:
    quotes = [at for at, char in enumerate(value) if char in DOUBLE]
    return quotes in ([0], [len(value) - 1])


def _check(network: Network) -> None:
    if len(network.name.encode()) > 32 or (network.password and not network.name):
        raise _mistake("the name must be 1 to 32 bytes", "name")
    password = network.password
    if password and not (8 <= len(password.encode()) <= 63 or _is_key(password)):
        raise _mistake("the password must be 8 to 63 characters", "password")


def _is_key(password: str) -> bool:
    return bool(re.fullmatch("[0-9a-fA-F]{64}", password))


def is_country(code: str) -> bool:
    if not re.fullmatch("[A-Z]{2}", code):
        return False
    return not COUNTRIES.exists() or f"\n{code}\t" in COUNTRIES.read_text("utf-8")


def _mistake(message: str, kind: str, **facts: int | str) -> DeviceProblem:
    return DeviceProblem(f"wifi.txt: {message}", f"wifi_{kind}", **facts)
