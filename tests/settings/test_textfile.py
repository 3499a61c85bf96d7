import os
import sys
from pathlib import Path

import pytest

from helpers.settings_text import OURS
from trololo.devices.textfile import decode, read_bytes
from trololo.errors import Problem

MARKED = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", [OURS, "# Привет\n", "a=1"], ids=len)
def test_a_file_reads_the_same_however_it_was_saved(text, end):
    saved = text.replace("\n", end)
    files = [("\ufeff" + saved).encode(encoding) for encoding in MARKED]
    files += [saved.encode()]
    assert [decode(data) for data in files] == [text] * len(files)


def test_a_line_added_in_another_editor_garbles_no_other():
    assert decode("Маша\n".encode() + "Ёжик\n".encode("cp1251")) == "Маша\n" + "\ufffd" * 4 + "\n"


def test_a_refusal_names_the_file_and_the_cause(tmp_path):
    (tmp_path / "big").write_text("12345")
    assert read_bytes(tmp_path / "big", 5) == b"12345"
    causes = {"big": "the limit is 4 bytes", "gone": "no such file", "": "a folder, not a file"}
    for name, cause in causes.items():
        with pytest.raises(Problem, match=cause) as raised:
            read_bytes(tmp_path / name, 4)
        assert str(tmp_path / name) in str(raised.value)


@pytest.mark.skipif(sys.platform == "win32", reason="there is no /dev")
def test_a_pipe_is_read_and_an_endless_file_is_refused():
    out, into = os.pipe()
    os.write(into, "Ёжик".encode("utf-16"))
    os.close(into)
    assert decode(read_bytes(Path(f"/dev/fd/{out}"), 100)) == "Ёжик"
    os.close(out)
    with pytest.raises(Problem, match="too large"):
        read_bytes(Path("/dev/zero"), 100)
