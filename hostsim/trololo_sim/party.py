"""`trololo-sim --party`: this computer is the table, and phones on its network are the seats."""

import os
import platform
import socket
import sys
from collections.abc import Sequence
from ipaddress import IPv4Address

from trololo.box import Box
from trololo.errors import Problem
from trololo.fronts.phones.front import Phones
from trololo.fronts.phones.server import address
from trololo.fronts.phones.terms import Listening
from trololo.menus.phones import invite
from trololo.views.pictures import Invite

MARGIN = 2


def checked_party(given: str, port: int, hosts: Sequence[str]) -> Listening:
    """On the box these troubles wait on the panel. At a terminal they are better said at once."""
    found = [given] if given else address.home_addresses(address.interfaces())
    if not found:
        raise Problem("this computer is on no home network. Join one, or give --party ADDRESS.")
    if not given and "wsl2" in platform.release().lower() and found[0].startswith("172."):
        raise Problem(
            "phones cannot reach WSL 2's own network. Run this in Windows itself, "
            "or set networkingMode=mirrored in .wslconfig."
        )
    try:
        if IPv4Address(found[0]).is_unspecified:
            raise ValueError
        socket.create_server((found[0], port)).close()
    except ValueError:
        raise Problem(f"--party takes an address such as 192.168.1.20, not {given!r}") from None
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Problem(
            f"phones cannot be served at {found[0]}:{port}: {cause}. "
            "Choose another --party ADDRESS or --party-port."
        ) from None
    for other in found[1:]:
        print(f"If phones cannot open the address below, try --party {other}")
    return Listening(given or None, port, tuple(hosts))


def open_party(box: Box, listening: Listening) -> Phones:
    printed: list[Invite] = []

    def print_invite() -> None:
        if (now := box.stage.party.invite) and [now] != printed:
            printed[:] = [now]
            print(in_print(now), flush=True)

    box.followers.append(print_invite)
    box.launch(invite)
    return Phones(box, listening, forced=True)


def in_print(invite: Invite) -> str:
    """Two spaces a module, coloured, so that it scans on any theme and in any code page."""
    width = len(invite.qr) + 2 * MARGIN
    rows = [row.center(width, ".") for row in ("",) * MARGIN + invite.qr + ("",) * MARGIN]
    colours = {".": "\x1b[107m  ", "#": "\x1b[40m  "}
    code = ["".join(colours[dot] for dot in row) + "\x1b[0m" for row in rows]
    return "\n".join(
        [
            *(code if sys.stdout.isatty() else ()),
            f"Phones join at http://{invite.host}/j/{invite.code}",
            f"A big screen is at http://{invite.host}/tv/{invite.code}",
        ]
    )
