"""What the box and its server agree on.

They talk in lines over a pipe. A line from the box is a JSON object for the server itself, or
`ids text`: a message for the connections with those numbers. A line from the server is an object,
or is empty and only shows that the server is alive.
"""

import hashlib
from dataclasses import dataclass

PORT = 8080
HEARTBEAT = 1.0
"""Seconds between the server's empty lines."""
CODE_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""None that can be taken for another when typed from the panel."""
CODE_LENGTH = 6


@dataclass(frozen=True)
class Listening:
    address: str | None = None
    """An IPv4 address of this computer. By default, its likeliest one on a home network."""
    port: int = PORT
    hosts: tuple[str, ...] = ()
    """Names that pages may be asked for by, besides the address."""


def digest_of(token: str) -> str:
    """Only a phone holds its token, so a copy of the box's data folder takes no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
