"""Whatever comes down the socket, the box plays on."""

import contextlib
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.web_page import Page, in_event_loop, serving
from trololo.errors import Problem
from trololo_sim.web.messages import MAX_BYTES, Message, Touch, parse

GOOD = [
    {"type": "pong", "n": 1, "at": 12.5},
    {"type": "touch", "button": 3, "down": True, "at": 13},
    {"type": "touch", "button": "left", "down": False, "at": 14.1},
    {"type": "painted", "frame": 1, "at": 15},
    {"type": "fault", "button": 8, "trouble": "noisy", "on": True},
    {"type": "fault", "button": 2, "trouble": "stuck", "on": False},
    {"type": "unplug", "on": False},
    {"type": "speak", "language": "en"},
    {"type": "power"},
]
ODD = [None, True, False, -1, 0, 2, 9, 10**11, 10**99, 1e308, float("nan"), "", "\ud800", [], {}]
ANY_JSON = st.recursive(
    st.sampled_from(ODD) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@settings(max_examples=200)
@given(st.sampled_from(GOOD), st.data())
def test_a_message_with_any_one_field_changed_is_understood_or_refused(message, data):
    changed = {**message, data.draw(st.sampled_from(sorted(message))): data.draw(ANY_JSON)}
    with contextlib.suppress(Problem):
        understood = parse(json.dumps(changed))
        assert isinstance(understood, Message)
        if isinstance(understood, Touch):
            assert str(understood.button) in [*"12345678", "centre", "left", "right", "back"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("press 1", "must be JSON"),
        ("[" * 100_000, "must be JSON"),
        ('["touch"]', "no message"),
        ('{"type": "pong", "n": 1, "at": NaN}', "a time must"),
        ('{"type": "touch", "button": true, "down": true, "at": 1}', "no such button"),
        ('{"type": "speak", "language": "fr"}', "no message"),
    ],
    ids=range(6),
)
def test_a_bad_message_is_refused_with_its_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        parse(text)


@in_event_loop
async def test_the_box_plays_on_after_a_page_has_babbled(tmp_path, caplog):
    rng = Random(8)
    async with serving(tmp_path, "[pins]\nseats = [4, 5, 6]") as client:
        babbler = await Page.open(client)
        for _ in range(700):
            message = dict(rng.choice(GOOD))
            if rng.random() < 0.6:
                message[rng.choice(sorted(message))] = rng.choice(ODD)
            text = json.dumps(message)
            await babbler.socket.send_str(text[: rng.choice([rng.randrange(20), None, None])])
        await babbler.send("unplug", on=False)
        await babbler.send("speak", language="ru")
        await babbler.until(lambda: babbler.box["language"] == "ru")
        assert len(babbler.all("refused")) > 300
        await babbler.socket.close()

        page = await Page.open(client)
        await page.touch("right", True)
        await page.until(lambda: any(stamp["button"] == "right" for stamp in page.all("stamp")))
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


@pytest.mark.parametrize("message", [" " * (MAX_BYTES + 1), b"\x00"], ids=["oversized", "binary"])
@in_event_loop
async def test_a_page_that_is_hung_up_on_lets_go_of_its_buttons(tmp_path, message):
    async with serving(tmp_path) as client:
        bad, good = await Page.open(client), await Page.open(client)
        await bad.touch(4, True)
        await good.until(lambda: good.box["closed"] == [4])
        await (bad.socket.send_str if isinstance(message, str) else bad.socket.send_bytes)(message)
        await good.until(lambda: good.box["closed"] == [])
