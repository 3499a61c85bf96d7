"""Where to listen, from this computer's own list of interfaces. Nothing is contacted."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

HOME = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Linux and macOS give an interface a short name, and Windows its driver's description.
UNREACHABLE = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)"
    r"|hyper-v|virtualbox|vmware|vpn|wireguard|tap-|tunnel|nordlynx|zerotier"
)
LIKELIEST_FIRST = (
    re.compile(r"^wl|^en0$|(wi-?fi|wireless|wlan|802\.11)(?!.*virtual)"),
    re.compile(r"^en|^eth|(ethernet|gbe)(?!.*virtual)"),
)
"""Wi-Fi, then a cable. The rest, such as a bridge or a shared connection, come last."""


def interfaces() -> list[tuple[str, str]]:
    """Each IPv4 address, as (the interface's name, the address)."""
    adapters = ifaddr.get_adapters()
    return [(one.nice_name, ip.ip) for one in adapters for ip in one.ips if isinstance(ip.ip, str)]


def home_addresses(listed: Iterable[tuple[str, str]]) -> list[str]:
    """The likeliest first. Never a public one, nor that of a tunnel or a virtual machine."""
    found = [
        ([not kind.search(name.lower()) for kind in LIKELIEST_FIRST], rank, address)
        for name, address in listed
        for rank, network in enumerate(HOME)
        if IPv4Address(address) in network and not UNREACHABLE.search(name.lower())
    ]
    return [address for *_, address in sorted(found)]
