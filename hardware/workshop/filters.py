"""Runs a button's input in ngspice, at the corners of its parts and the Pi's thresholds.

input.cir is the circuit board's input, and leads.cir the shoebox's.
"""

import re
from dataclasses import asdict, dataclass
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from workshop import HARDWARE, run
from workshop.pages import markdown

# A pad is sure to read low under the first and high over the second. These are the BCM2711's
# limits, which enclose those of the older chips; we assume nothing about where it really flips.
SURELY_LOW, SURELY_HIGH = 0.8, 2.0
INNER_PULLS = (33e3, 73e3)
METRES = (0.2, 2.0)
RESISTOR_TOLERANCE, CAPACITOR_TOLERANCE = 0.05, 0.20
CLOSES_AT = 50e-6
SHORTEST_CONTACT = 5e-6


@dataclass(frozen=True)
class Filter:
    pull_up: float
    series: float
    capacitor: float


OURS = Filter(pull_up=1e3, series=1e3, capacitor=1e-9)
DEBOUNCER = Filter(pull_up=10e3, series=1e3, capacitor=100e-9)


@dataclass(frozen=True)
class Worst:
    """The worst of all corners, in microseconds and volts."""

    earliest: float
    latest: float
    short_contact_low: float
    pressed: float
    lamp_dip: float

    @property
    def skew(self) -> float:
        """How far apart two seats that touch at the same instant can be stamped."""
        return self.latest - self.earliest


@cache
def simulate(parts: Filter) -> Worst:
    corners = [
        {
            "pull_up": parts.pull_up * (1 + resistors * RESISTOR_TOLERANCE),
            "series": parts.series * (1 + resistors * RESISTOR_TOLERANCE),
            "capacitor": parts.capacitor * (1 + capacitor * CAPACITOR_TOLERANCE),
            "inner_pull": inner_pull,
            "metres": metres,
        }
        for resistors, capacitor, inner_pull, metres in product(
            (-1, 1), (-1, 1), INNER_PULLS, METRES
        )
    ]
    end = CLOSES_AT + 12 * parts.series * parts.capacitor
    held = [
        _measure(
            "input.cir",
            corner | {"closed": 0.5},
            end,
            early=f"WHEN v(pad)={SURELY_HIGH} FALL=LAST",
            late=f"WHEN v(pad)={SURELY_LOW} FALL=LAST",
            pressed="MIN v(pad)",
            dip=f"MIN v(pad) TO={CLOSES_AT}",
        )
        for corner in corners
    ]
    brief = [
        _measure(
            "input.cir", corner | {"closed": SHORTEST_CONTACT}, 2 * CLOSES_AT, low="MIN v(pad)"
        )
        for corner in corners
    ]
    return Worst(
        earliest=(min(found["early"] for found in held) - CLOSES_AT) * 1e6,
        latest=(max(found["late"] for found in held) - CLOSES_AT) * 1e6,
        short_contact_low=max(found["low"] for found in brief),
        pressed=max(found["pressed"] for found in held),
        lamp_dip=min(found["dip"] for found in held),
    )


def table() -> str:
    both = simulate(OURS), simulate(DEBOUNCER)
    rows = [
        ("Contact to edge", "", "{0.earliest:.1f} to {0.latest:.1f} µs"),
        ("Skew between two seats", "under the tie window", "{0.skew:.1f} µs"),
        ("Pad after a 5 µs first contact", f"under {SURELY_LOW} V", "{0.short_contact_low:.2f} V"),
        ("Pad while pressed", f"under {SURELY_LOW} V", "{0.pressed:.2f} V"),
        ("Resting pad as its lamp switches", f"over {SURELY_HIGH} V", "{0.lamp_dip:.2f} V"),
    ]
    return markdown(
        ["Worst case", "Must be", "Ours: 1 kΩ, 1 kΩ, 1 nF", "A debouncer: 10 kΩ, 1 kΩ, 100 nF"],
        ([name, limit, *map(form.format, both)] for name, limit, form in rows),
    )


@dataclass(frozen=True)
class Leads:
    """The farads of a metre of lead: to its ground wire, and to its neighbour."""

    own: float
    between: float


LAYOUTS = {
    "Pairs, apart": Leads(own=50e-12, between=5e-12),
    "Pairs, tied in a bundle": Leads(own=50e-12, between=25e-12),
    "Single wires in a ribbon": Leads(own=10e-12, between=50e-12),
}


@cache
def simulate_leads(leads: Leads) -> dict[str, float]:
    """The worst of the Pi's pull-ups: two times in microseconds, and the resting pin's volts."""
    runs = [
        _measure(
            "leads.cir",
            asdict(leads) | {"inner_pull": inner_pull},
            40e-6,
            step=1e-9,
            falls=f"TRIG AT=1u TARG v(pad) VAL={SURELY_LOW} FALL=1",
            rises=f"TRIG AT=6u TARG v(pad) VAL={SURELY_HIGH} RISE=LAST",
            dip="MIN v(resting)",
        )
        for inner_pull in INNER_PULLS
    ]
    times = {name: 1e6 * max(one[name] for one in runs) for name in ("falls", "rises")}
    return times | {"dip": min(one["dip"] for one in runs)}


def leads_table() -> str:
    found = [simulate_leads(leads) for leads in LAYOUTS.values()]
    assumed = (f"{1e12 * one.own:.0f} and {1e12 * one.between:.0f} pF" for one in LAYOUTS.values())
    rows = [
        ("Contact to edge", "under the tie window", "{falls:.2f} µs"),
        ("Release to edge", "under 1 ms", "{rises:.0f} µs"),
        ("Resting pin as its neighbour is pressed", f"over {SURELY_HIGH} V", "{dip:.1f} V"),
    ]
    return markdown(
        ["A metre of lead", "Must be", *LAYOUTS],
        [
            ["Assumed, to ground and to the neighbour", "", *assumed],
            *([name, limit, *map(form.format_map, found)] for name, limit, form in rows),
        ],
    )


def _measure(
    circuit: str, values: dict[str, float], end: float, step: float = 0, **measures: str
) -> dict[str, float]:
    lines = [
        (HARDWARE / circuit).read_text("utf-8"),
        ".param " + " ".join(f"{name}={value:g}" for name, value in values.items()),
        f".tran {step or end / 2000:g} {end:g}",
        *(f".measure tran {name} {how}" for name, how in measures.items()),
        ".end\n",
    ]
    with TemporaryDirectory() as folder:
        deck = Path(folder) / "deck.cir"
        deck.write_text("\n".join(lines), "utf-8")
        output = run("ngspice", "--batch", "--no-spiceinit", deck)
    found = dict(re.findall(r"^(\w+)\s*=\s*(\S+)", output, re.MULTILINE))
    return {name: float(found[name]) for name in measures}
