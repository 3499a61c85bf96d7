"""CPU in the menu beside gpiozero on lgpio, and wake-ups once the box is asleep."""

import os
import socket
import subprocess
import tempfile

from benchmarks.guest import expect, report
from benchmarks.guest.hands import now, sleep_until
from benchmarks.guest.probe import Probe
from benchmarks.guest.process import TROLOLO, cpu_time, module, running, wake_ups
from trololo.fronts.panel.display import SLEEP_AFTER
from trololo.units import SECOND, US

SETTLING, WATCHED, ASLEEP = 5 * SECOND, 60 * SECOND, 600 * SECOND
WATCHDOG = 30 * SECOND
"""As in the service. The box must report at half of it."""
SYSTEMD = "/tmp/notify"


def cpu_share(pid: int) -> float:
    sleep_until(now() + SETTLING)
    before = cpu_time(pid)
    sleep_until(now() + WATCHED)
    return (cpu_time(pid) - before) / WATCHED


def box(*flags: str, **variables: str) -> dict[str, float]:
    probe, command = Probe(), (TROLOLO, "run", "--data", tempfile.mkdtemp(), *flags)
    with running(*command, env=os.environ | variables, stderr=subprocess.DEVNULL) as process:
        probe.wait_until(lambda: False, SETTLING)
        expect(any(probe.panel.visible()), "the menu")
        share = cpu_share(process.pid)
        probe.wait_until(lambda: False, SLEEP_AFTER)
        expect(process.poll() is None and not probe.panel.on, "the box to be asleep")
        before = wake_ups(process.pid)
        sleep_until(now() + ASLEEP)
        return {"cpu": share, "wake_ups": wake_ups(process.pid) - before}


def measure() -> dict[str, object]:
    with running(*module("peer"), stdout=subprocess.DEVNULL) as peer:
        peer_cpu = cpu_share(peer.pid)
        expect(peer.poll() is None, "the peer to be running")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(SYSTEMD)
        service = box(NOTIFY_SOCKET=SYSTEMD, WATCHDOG_USEC=str(WATCHDOG // US))
    return {
        "peer_cpu": peer_cpu,
        "asleep_s": ASLEEP // SECOND,
        "watchdog_reports": ASLEEP // (WATCHDOG // 2),
        "alone": box(),
        "service": service,
        "port_missing": box("--serial", "/tmp/unplugged"),
    }


if __name__ == "__main__":
    report(measure())
