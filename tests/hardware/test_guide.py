"""The pages and the drawing that a maker builds from must say what the firmware and boards do."""

import re
import textwrap
from collections import Counter

import pytest
from workshop import HARDWARE, diagram, pages
from workshop.board import BOARDS, layout, netlist

from trololo.devices.header import HEADER, uses
from trololo.settings import parse


def page(name):
    return (HARDWARE / name).read_text("utf-8")


def test_what_is_generated_is_up_to_date():
    assert pages.parts_table() in page("parts.md")
    assert page("enclosure/boards.scad") == layout.for_the_case()
    assert page("images/starter.svg") == diagram.svg()


@pytest.mark.parametrize("name", sorted(path.name for path in HARDWARE.glob("*.md")))
def test_every_picture_and_link_is_there(name):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page(name))
    assert [target for target in targets if not (HARDWARE / target).exists()] == []


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_the_parts_list_fills_the_boards(seats):
    main, pod = (netlist.read(BOARDS / f"{name}.net").values() for name in ("main", "pod"))
    needed = Counter(part.order_code for part in [*main, *[*pod] * seats] if part.order_code)
    bought = {
        code: int(row[f"{seats} seats"])
        for row in pages.parts()
        for code in needed
        if row["Order code"].endswith(code)
    }
    assert bought == needed


def test_every_part_has_an_order_code_and_a_price():
    assert all(row["Order code"] and float(row["USD each"]) > 0 for row in pages.parts())


def test_the_starters_drawing_matches_its_settings():
    keys = textwrap.dedent(re.search(r"```toml\n(.*?) *```", page("assembly.md"), re.DOTALL)[1])
    settings, complaints = parse(f"[pins]\n{keys}")
    assert not complaints
    wanted = {
        u.part.removeprefix("panel "): u.gpio for u in uses(settings) if "reset" not in u.part
    }
    drawn = {(lead.name, HEADER[lead.pin]) for lead in diagram.leads()}
    assert drawn == {*wanted.items(), ("GND", "GND"), ("VCC", "3V3")}
    assert len({lead.pin for lead in diagram.leads()}) == len(diagram.leads())
