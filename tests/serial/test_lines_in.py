import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.linked import Linked
from trololo.devices.serial_lines import LineReader
from trololo.fronts.serial.wording import encode


def oks(replies):
    return [reply["ok"] for reply in replies]


@pytest.mark.parametrize(
    "typed",
    [
        b"press 3\r",
        b"press 3\n",
        b"press 3\r\n",
        b"\r\n\n \t \n  PrEsS \t 3 \n\r",
        "\ufeffpress\u00a03\n".encode(),
        b"pressx\x7f 4\b3\r",
        b"sta\x03press 3\r",
        b"roll\x15\rsta\x15\x15press 3\r",
        b"sta\xff\xf4\xff\xfd\x06press 3\r",
        b"press \xff\xfd\x033\r",
        b"\0press 3\r\0",
        b"\0\r\0\0\n\x11press\x13 3\r\n\0",
        b"\xffpress 3\n",
        b"\xff\xfd\x03\xff\xfb\x18\xff\xfa\x1f\0P\0\x18\xff\xf0press 3\r\0",
        b"\x1b[I\x1b[A\x1bOB\r\x1b[200~press 3\x1b[201~\r",
        "press 3\r\n".encode("utf-16"),
    ],
)
def test_a_command_gets_one_reply_however_it_is_typed(link, typed):
    assert [reply["seat"] for reply in link.say(typed)] == [3]
    keys = [link.say(bytes([key]), 0.02) for key in typed]
    assert [reply["seat"] for replies in keys for reply in replies] == [3]


@pytest.mark.parametrize(
    "junk",
    [
        *(b"x" * 1025, b"roll" + b" " * 1021, b" " * 2000 + b"roll"),
        *(b"\xff\xfe{\x80", b"\x1b", b"\xf8\x80\xfe", b"\x0b\x0c", b"ab\x7f\x7f"),
        *(b'{"ok": true}', b'{"event": "press", "seat": 1}', b'\xff\0{"event": \xfe'),
        b'{"ok": ' + b"x" * 2000,
    ],
)
def test_a_long_or_noisy_line_gets_one_error_and_the_next_command_works(link, junk):
    assert oks(link.say(junk + b"\r\nroll\r\n")) == [False, True]


def test_a_line_of_exactly_the_limit_is_taken(link):
    assert oks(link.say(b"roll".ljust(1024) + b"\r\n")) == [True]


def test_ctrl_c_clears_a_line_that_was_too_long(link):
    assert link.say(b"x" * 2000) == []
    assert oks(link.say(b"\x03status\r")) == [True]


def test_a_line_without_end_is_not_kept():
    lines = LineReader(1024)
    for _ in range(1000):
        assert lines.feed(b"x" * 1000) == []
    assert lines.feed(b"\n") == [b"x" * 1025]


def test_our_own_lines_echoed_back_get_no_answer(link):
    link.say(b"help\nscreen on\nnonsense\npress 1\nscreen\n", 2)
    assert link.say(link.heard) == []
    assert link.say(link.heard.replace(b"\r", b"^M")) == []


def test_a_garbled_echo_gets_one_error_and_there_the_talk_ends(link):
    link.say(b"roll\n")
    before = link.heard
    assert oks(link.say(before.splitlines()[-1].replace(b"face", b"fa\xffe") + b"\n")) == [False]
    assert link.say(link.heard.removeprefix(before)) == []


def test_half_a_command_does_not_outlive_its_cable(link):
    link.say(b"sta")
    link.unplug()
    link.plug()
    assert link.ask("roll")["ok"] is True


@given(st.text(st.characters(exclude_categories=())))
def test_no_text_can_end_a_line_or_steer_a_terminal(text):
    line = encode({"name": text}).decode()
    assert line.removesuffix("\r\n").isprintable()
    assert json.loads(line) == json.loads(json.dumps({"name": text}))


WORDS = st.sampled_from(
    [*"0123456789", "paper", "deals", "bots", "level", "on", "off", "centre", "back", "-1", "٣"]
)
VERBS = st.sampled_from(["help", "status", "press", "hold", "start", "roll", "screen"])
COMMAND = st.builds(lambda verb, rest: " ".join([verb, *rest]), VERBS, st.lists(WORDS, max_size=3))
NOISE = st.binary(min_size=1, max_size=40) | st.text(min_size=1).map(str.encode)
LINE = (COMMAND.map(str.encode) | NOISE | NOISE.map(lambda noise: noise * 100)).filter(
    lambda line: b"\r" not in line and b"\n" not in line and LineReader(1024).feed(line + b"\n")
)


@settings(max_examples=40)
@given(st.lists(st.tuples(LINE, st.sampled_from([b"\r", b"\n", b"\r\n"])), max_size=12))
def test_whatever_is_typed_each_line_gets_exactly_one_reply(lines):
    with tempfile.TemporaryDirectory() as folder:
        link = Linked(Path(folder))
        typed = b"".join(line + end for line, end in lines) + b"status\n"
        replies = link.say(typed, 0.5 + 0.4 * len(lines))
    assert len(replies) == len(lines) + 1
    assert replies[-1]["protocol"] == 1
    assert all(reply["ok"] or reply["error"] for reply in replies)
    assert all(("ok" in message) != ("event" in message) for message in link.messages)
