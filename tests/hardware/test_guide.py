"""The pages that a maker builds from must say what the firmware and boards do."""

import re
from collections import Counter

import pytest
from workshop import HARDWARE, pages
from workshop.board import BOARDS, layout, netlist


def page(name):
    return (HARDWARE / name).read_text("utf-8")


def test_what_is_generated_is_up_to_date():
    assert pages.parts_table() in page("parts.md")
    assert page("enclosure/boards.scad") == layout.for_the_case()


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
