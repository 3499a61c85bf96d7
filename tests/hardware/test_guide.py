"""The pages that a maker builds from must say what the firmware and boards do."""

from collections import Counter

import pytest
from workshop import GUIDE, pages
from workshop.board import BOARDS, layout, netlist


def test_what_is_generated_is_up_to_date():
    assert pages.parts_table() in (GUIDE / "parts.md").read_text("utf-8")
    assert pages.BOARD_SIZES.read_text("utf-8") == layout.for_the_case()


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
