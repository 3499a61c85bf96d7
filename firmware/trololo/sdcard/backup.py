"""All that a family has in the data folder as one ZIP file, with a list that vouches for it."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from trololo.errors import DeviceProblem

FORMAT, VERSION = "trololo-backup", 1
LIST = "backup.json"
MAX_BYTES = 64 * 1024 * 1024
"""Packed or unpacked. The data folder's own limits come to 37 MiB."""
MAX_FILES = 20_000
NAME = re.compile(r"(?!errors\.|lost\+found/)([\w+-]{1,100}/)?\w[\w.+-]{0,99}", re.ASCII)
"""What belongs to the family: not the error log, and nothing whose name starts with a dot."""
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError),
    *(RuntimeError, ValueError, LookupError, TypeError, AttributeError),
)
"""What zipfile and json raise at bad bytes, and a list of the wrong shape after them."""


def family_files(data: Path) -> dict[str, Path]:
    found = {
        path.relative_to(data).as_posix(): path for path in (*data.glob("*"), *data.glob("*/*"))
    }
    return {
        name: path
        for name, path in sorted(found.items())
        if NAME.fullmatch(name) and path.is_file()
    }


def pack(files: Mapping[str, bytes], remark: str = "") -> bytes:
    listed = {"format": FORMAT, "version": VERSION, "files": _digests(files)}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = remark.encode()
        for name, content in {LIST: json.dumps(listed, indent=1).encode(), **files}.items():
            # With no date: a Pi may believe that it is 1970, which ZIP cannot say.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(packed: bytes) -> dict[str, bytes]:
    """Every file as it was packed, or a DeviceProblem."""
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            entries = archive.infolist()
            if len(entries) > MAX_FILES or sum(entry.file_size for entry in entries) > MAX_BYTES:
                raise ValueError("it holds too much")
            listed = json.loads(_read(archive, LIST))
            if listed["format"] != FORMAT:
                raise ValueError("it is not a file of ours")
            if listed["version"] > VERSION:
                raise DeviceProblem("a newer version made this backup", "backup_newer")
            folders = {name.rpartition("/")[0] for name in listed["files"]}
            if not all(NAME.fullmatch(name) and name not in folders for name in listed["files"]):
                raise ValueError("it names a file that the box does not keep")
            files = {name: _read(archive, name) for name in listed["files"]}
            if _digests(files) != listed["files"]:
                raise ValueError("a file in it has changed")
    except DAMAGE as error:
        raise DeviceProblem(f"the backup is damaged: {error}", "backup_damaged") from error
    return files


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    """In one step that stops at the size it claims, so that a lie cannot fill the memory."""
    entry = archive.getinfo(name)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("it was packed again in another way")
    with archive.open(entry) as file:
        return file.read(entry.file_size)


def _digests(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: digest(content) for name, content in files.items()}
