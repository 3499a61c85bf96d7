"""Reads a text file as people really save it."""

import os
from pathlib import Path

import webencodings

from trololo.errors import Problem


class MissingFile(Problem):
    """There is no such file, which some callers do not mind."""


def read_bytes(path: Path, limit: int) -> bytes:
    """The size is found by reading, as a pipe has none to ask for."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise MissingFile(f"{path}: there is no such file") from None
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (it never raises); Windows blames permissions
            raise Problem(f"{path}: this is a folder, not a file") from None
        raise Problem(f"{path}: cannot be read: {error.strerror or error}") from None
    if len(data) > limit:
        raise Problem(f"{path}: too large; the limit is {limit:,} bytes")
    return data


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with its mark. Any other byte becomes U+FFFD, for the reader to name."""
    text: str = webencodings.decode(data, "utf-8")[0]
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
