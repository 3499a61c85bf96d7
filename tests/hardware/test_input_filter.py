import shutil

import pytest
from workshop import GUIDE, filters

from trololo.controls import Press
from trololo.settings import Settings
from trololo.slap.contact import Contact
from trololo.units import SECOND, US

pytestmark = [
    pytest.mark.tools,
    pytest.mark.skipif(not shutil.which("ngspice"), reason="needs ngspice"),
]


@pytest.fixture(scope="module")
def ours():
    return filters.simulate(filters.OURS)


def test_two_seats_that_touch_together_are_stamped_well_inside_the_tie_window(ours):
    assert 0 < ours.skew < Settings().tie_us / 10


def test_the_shortest_first_contact_gets_through(ours):
    assert ours.short_contact_low < filters.SURELY_LOW


def test_a_lamp_switching_in_the_same_cable_is_no_press(ours):
    assert filters.SURELY_HIGH < ours.lamp_dip < 3.2


def test_the_usual_debouncing_filter_would_be_unfair():
    debouncer = filters.simulate(filters.DEBOUNCER)
    assert debouncer.skew > Settings().tie_us
    assert debouncer.short_contact_low > filters.SURELY_HIGH


def test_the_page_gives_the_simulated_figures():
    assert filters.table() in (GUIDE / "circuit.md").read_text("utf-8")
    assert filters.leads_table() in (GUIDE / "circuit.md").read_text("utf-8")


def test_the_pis_own_pull_ups_suit_a_metre_of_lead_in_pairs_but_not_in_a_ribbon():
    apart, _, ribbon = map(filters.simulate_leads, filters.LAYOUTS.values())
    assert 0 < apart["falls"] < apart["rises"] < Settings().tie_us / 10
    assert apart["dip"] > filters.SURELY_HIGH > ribbon["dip"]


@pytest.mark.parametrize(("slap", "stamp"), [(1500 * US, 0), (2500 * US, 2500 * US)])
def test_a_neighbours_dip_is_no_press_but_can_stamp_a_slap_within_2_ms(slap, stamp):
    contact = Contact(1, -SECOND)
    edges = [contact.edge(at, closed) for at, closed in ((0, True), (5 * US, False), (slap, True))]
    assert (edges, contact.advance(SECOND)) == ([None] * 3, Press(1, stamp))
