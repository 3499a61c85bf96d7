"""From raw results to figures, each beside its target."""

from collections.abc import Iterator, Sequence
from statistics import median, quantiles
from typing import Any, NamedTuple

from trololo.devices.serial_cable import RETRY
from trololo.units import MS
from trololo_sim.panel import BIT_TIME

Results = dict[str, Any]
FULL_FRAME_MS = 1_037 * 9 * BIT_TIME / MS
MB = 1e6
FLAT = 1 * MB
REPLAYS = ("continue", "undo")
WAYS = {
    "peer": "debounced `Button`",
    "plain": "`trololo buttons`",
    "drawing": "while drawing",
    "hog": "beside a CPU hog",
    "no-priority": "the same, refused real-time priority",
    "worn": "worn switches",
}


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None


def p99(values: Sequence[float]) -> float:
    return quantiles(values, n=100, method="inclusive")[-1]


def in_ms(microseconds: Sequence[int]) -> list[float]:
    return [value / 1000 for value in microseconds]


def peer_delays(results: Results) -> list[float]:
    return in_ms([late for run in results["order-peer"].values() for late in run["late_us"]])


def figures(results: Results) -> Iterator[Figure]:
    """Those that the results at hand allow."""
    yield from _order(results)
    if "game" in results and "order-peer" in results:
        yield from _lamp(results)
    for part, tell in _BY_PART.items():
        if part in results:
            yield from tell(results[part])


def _order(results: Results) -> Iterator[Figure]:
    for way, name in WAYS.items():
        if runs := [*results.get(f"order-{way}", {}).values()]:
            wrong = " / ".join(str(run["wrong"]) for run in runs)
            miscounted = sum(run["miscounted"] for run in runs)
            figure = Figure(
                f"Wrong first or last at 0.2 / 1 / 5 ms: {name}",
                f"{wrong} of {runs[0]['rounds']:,}; {miscounted} without one press a slap",
            )
            met = not miscounted and not any(run["wrong"] for run in runs)
            yield figure if way == "peer" else figure._replace(target="0", met=met)


def _lamp(results: Results) -> Iterator[Figure]:
    lamp, peer = in_ms(results["game"]["lamp_us"]), peer_delays(results)
    for name, statistic, times in (("median", median, 15), ("p99", p99, 6)):
        ours, theirs = statistic(lamp), statistic(peer)
        measured = f"{ours:.2f} ms, 1/{theirs / ours:.1f} of `Button`'s {theirs:.1f} ms"
        yield Figure(
            f"First contact to lamp, {name}", measured, f"1/{times}", ours * times <= theirs
        )


def _game(game: Results) -> Iterator[Figure]:
    slaps = f"{len(game['lamp_us']) + game['unlit']:,} slaps ({game['unlit']} lit no lamp)"
    played = f"{game['games']} games, {game['cards']:,} cards, {slaps}"
    yield Figure("Played on the kernel", played, "all lit", not game["unlit"])
    for cause, name in (("slap", "Deciding slap"), ("window", "Window's close")):
        if frames := [ms / FULL_FRAME_MS for ms in in_ms(game["verdict_us"][cause])]:
            measured = f"median {median(frames):.2f}, worst {max(frames):.2f} of {len(frames)}"
            yield Figure(f"{name} to verdict, full frames", measured, "1.25", max(frames) <= 1.25)
    peak = game["resident"] / MB
    yield Figure("Peak resident memory of `trololo run`", f"{peak:.1f} MB", "60 MB", peak < 60)


def _steps(visits: Results) -> Iterator[Figure]:
    for table, visit in visits.items():
        parts = visit["parts"]
        early, late, *replays = (
            max(parts[name]["slowest"]) / MS for name in ("early", "late", *REPLAYS)
        )
        spans = ["{} to {}".format(*parts[name]["moves"]) for name in ("early", "late")]
        measured = (
            f"{early:.1f} ms in moves {spans[0]}, {late:.1f} in {spans[1]}; "
            f"Continue {replays[0]:.1f}, Undo {replays[1]:.1f}"
        )
        met = max(early, late) <= 5 and max(replays) <= 150
        yield Figure(f"Slowest step, mode {table}", measured, "5; 150", met)
    runs = [run for visit in visits.values() for run in visit["parts"].values()]
    steps = sum(run["steps"] for run in runs)
    yield Figure(f"Mean of {steps:,} steps", f"{sum(r['total'] for r in runs) / steps / MS:.2f} ms")
    longest = max(v["parts"][name]["total"] for v in visits.values() for name in REPLAYS)
    yield Figure("The longest Continue or Undo, all its steps", f"{longest / MS:.0f} ms")
    slaps, unlit = (sum(visit[key] for visit in visits.values()) for key in ("slaps", "unlit"))
    yield Figure("Slaps that lit no lamp", f"{unlit} of {slaps}", "0", slaps > 0 and not unlit)


def _idle(idle: Results) -> Iterator[Figure]:
    ours, peer = idle["service"]["cpu"], idle["peer_cpu"]
    measured = f"{ours:.4%}; gpiozero on lgpio {peer:.2%}"
    yield Figure("CPU in the menu, with the watchdog", measured, "1/10", ours * 10 <= peer)
    what = f"Wake-ups in {idle['asleep_s']} s asleep"
    for case, name, most in (("alone", "", 0), ("service", ", watchdog", idle["watchdog_reports"])):
        count = idle[case]["wake_ups"]
        yield Figure(what + name, str(count), str(most), count <= most)
    count, tries = idle["port_missing"]["wake_ups"], round(idle["asleep_s"] / RETRY)
    yield Figure(f"{what}, serial port missing", str(count), str(tries), count <= tries)


def _start(start: Results) -> Iterator[Figure]:
    for case, name in (("new", "as new"), ("saved", "with a long saved game")):
        yield Figure(f"Start to the menu, {name}", f"{start[case] / MS:,.0f} ms")


def _memory(memory: Results) -> Iterator[Figure]:
    sizes = memory["resident"]
    games = len(sizes)
    early, late = max(sizes[: games // 10]), max(sizes)
    what = f"Resident memory, peak by game {games // 10} and by game {games:,}"
    yield Figure(
        what, f"{early / MB:.1f} and {late / MB:.1f} MB", "within 1 MB", late - early < FLAT
    )


def _fake_pins(run: Results) -> Iterator[Figure]:
    favour = max(map(abs, run["favour"]))
    measured = (
        f"{run['faults']} faults in {run['rounds']:,} rounds; {favour} places gained by a seat"
    )
    yield Figure("Fake pins, 8 seats", measured, "0", not run["faults"] and not favour)


def _checks(passed: Results) -> Iterator[Figure]:
    """A check that does not hold stops its part, and leaves no result."""
    return (Figure(f"Check: {name}", seen, met=True) for name, seen in passed.items())


_BY_PART = {
    "fake-pins": _fake_pins,
    "game": _game,
    "steps": _steps,
    "idle": _idle,
    "start": _start,
    "memory": _memory,
    "faults": _checks,
    "likeness": _checks,
}
