"""The picture that `--plot` draws."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.targets import FULL_FRAME_MS, Results, in_ms, peer_delays
from trololo.errors import Problem

OURS, SECOND, PEER, FAINT = "#1668b3", "#2a9d8f", "#d1621b", "#666666"
LOADS = ("order-plain", "order-drawing", "order-hog")
NEEDED = ("order-plain", "order-peer", "game")


def plot(results: Results, path: Path) -> None:
    if missing := [part for part in NEEDED if part not in results]:
        raise Problem(f"the plot needs results of {', '.join(missing)}")
    figure = Figure(figsize=(12, 3.9), dpi=110, layout="constrained")
    panels = figure.subplots(1, 3)
    for axes, panel in zip(panels, (_order, _lamp, _verdict), strict=True):
        axes.spines[["top", "right"]].set_visible(False)
        panel(axes, results)
    figure.supxlabel("Linux in an emulated x86 machine, not on a Raspberry Pi", color=FAINT, size=9)
    figure.savefig(path, metadata={"Software": None})


def _order(axes: Axes, results: Results) -> None:
    gaps = [*results["order-peer"]]
    sides = (
        (["order-peer"], -0.2, PEER, "debounced Button"),
        ([load for load in LOADS if load in results], 0.2, OURS, "the box"),
    )
    for parts, shift, colour, name in sides:
        wrong = [sum(results[part][gap]["wrong"] for part in parts) for gap in gaps]
        rounds = sum(results[part][gaps[0]]["rounds"] for part in parts)
        places = [at + shift for at in range(len(gaps))]
        bars = axes.bar(places, [100 * n / rounds for n in wrong], 0.4, color=colour, label=name)
        axes.bar_label(bars, [f"{n} of\n{rounds:,}" for n in wrong], color=colour, size=9)
    axes.set_xticks(range(len(gaps)), [f"{int(gap) / 1000:g} ms" for gap in gaps])
    axes.set(title="Wrong first or last", xlabel="gap between hands", ylabel="% of rounds")
    axes.set_ylim(0, 105)
    axes.legend(frameon=False)


def _lamp(axes: Axes, results: Results) -> None:
    axes.ecdf(peer_delays(results), color=PEER, label="Button's callback")
    axes.ecdf(in_ms(results["game"]["lamp_us"]), color=OURS, label="the box's lamp")
    axes.set(title="After first contact", xlabel="ms", ylabel="share of slaps", xlim=(0, None))
    axes.legend(frameon=False, loc="center")


def _verdict(axes: Axes, results: Results) -> None:
    causes = (("slap", OURS, "deciding slap"), ("window", SECOND, "window's close"))
    for cause, colour, name in causes:
        axes.ecdf(in_ms(results["game"]["verdict_us"][cause]), color=colour, label=name)
    axes.axvline(FULL_FRAME_MS, color=FAINT, linestyle=":")
    wire = "a full frame's wire time"
    axes.text(FULL_FRAME_MS - 0.1, 0.97, wire, rotation=90, ha="right", va="top")
    axes.set(title="Until the verdict is on the panel", xlabel="ms", ylabel="share of verdicts")
    axes.set_xlim(left=17)
    axes.legend(frameon=False, loc="lower left")
