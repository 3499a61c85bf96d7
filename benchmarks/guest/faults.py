"""The installed `trololo run` in trouble that only a real kernel can make. Each is a check."""

import json
import signal
import subprocess
import tempfile
from random import Random

import gpiod

from benchmarks.guest import expect, report
from benchmarks.guest.hands import now, sleep_until
from benchmarks.guest.probe import PINS, Probe
from benchmarks.guest.process import TROLOLO, cpu_time
from benchmarks.guest.table import FROM_THE_MENU, SEATS, Table, frame, switched_on
from trololo.box import notices
from trololo.cli.run import BAD_SET_UP
from trololo.devices.lines import QUEUE, PinBusy
from trololo.stage.buttons import button_name
from trololo.units import MS, SECOND, US
from trololo.views.pictures import Message, say

IN_TURN = {seat: (400 + seat) * MS for seat in SEATS}


def last_move(table: Table) -> str:
    return json.loads((table.data / "game.jsonl").read_text().splitlines()[-1])["move"]


def all_are_heard(table: Table) -> None:
    expect(table.next_card(), "a card")
    table.slap(IN_TURN)
    expect(last_move(table) == "slaps 1 2 3 4", "every slap to count, in order")


def overflow(table: Table) -> str:
    """The box is frozen while more edges come than the kernel keeps."""
    expect(table.next_card(), "a card")
    sleep_until(now() + 100 * MS)
    table.box.send_signal(signal.SIGSTOP)
    for seat in SEATS:
        table.hands.rattle(PINS.buttons[seat], now() + 100 * MS + seat * MS, QUEUE // 6, 12 * MS)
    table.hands.play()
    table.box.send_signal(signal.SIGCONT)
    table.must_show(Message(say("trololo.void"), say("trololo.lost"), "warning"))
    expect(last_move(table) == "calm", "nobody to take the pile")
    all_are_heard(table)
    return f"{QUEUE // 6 * 2 * len(SEATS)} edges unread: the card is void, and the next is judged"


def chatter(table: Table) -> str:
    """A button that nobody sits at chatters, while the four slap."""
    seat, length, period = 5, 3 * SECOND, 400 * US
    expect(table.next_card(), "a card")
    table.hands.rattle(PINS.buttons[seat], table.probe.at + 800 * MS, length // period, period)
    before = cpu_time(table.box.pid)
    table.slap({one: 830 * MS + one * MS for one in SEATS})
    share = (cpu_time(table.box.pid) - before) / length
    table.must_show(Message(button_name(seat), say("key.noisy"), "warning", hint=say("hint.next")))
    expect((table.data / "game.jsonl").read_text().count("slaps 1 2 3 4") == 2, "the slaps")
    table.probe.catch_up()
    all_are_heard(table)
    return f"5,000 edges a second: named, slaps beside it judged, {share:.1%} CPU with the game's"


def sigterm(table: Table) -> str:
    table.probe.catch_up()
    expect(table.probe.lamps and table.probe.panel.on, "a verdict to be showing")
    table.box.terminate()
    expect(table.box.wait() == 0, "exit status 0")
    table.probe.catch_up()
    expect(not table.probe.lamps and not table.probe.panel.on, "the lamps and the panel to be off")
    expect(last_move(table) == "slaps 1 2 3 4", "the game to be saved")
    subprocess.run([TROLOLO, "replay", table.data / "game.jsonl"], check=True, capture_output=True)
    return "exit 0, lamps and panel off, and the save replays to the last slap"


def busy_pin() -> str:
    pin, probe = PINS.lamps[2], Probe()
    output = gpiod.LineSettings(gpiod.line.Direction.OUTPUT)
    with gpiod.request_lines("/dev/gpiochip0", {pin: output}, consumer="fan"):
        command = [TROLOLO, "run", "--data", tempfile.mkdtemp()]
        box = subprocess.run(command, capture_output=True, text=True, timeout=10)
    probe.catch_up()
    problem = PinBusy(pin, "fan")
    expect(box.returncode == BAD_SET_UP, f"exit status {BAD_SET_UP}")
    expect(box.stderr == f"trololo: {problem}\n", "the pin and its owner to be named")
    expect(probe.panel.visible() == frame(notices.of_device(problem)), "the panel to name the pin")
    return f"exit {BAD_SET_UP}, and the pin is named on the panel and on standard error"


def check() -> dict[str, str]:
    with switched_on(Random(1)) as table:
        table.tap(*FROM_THE_MENU, 1)
        passed = {trouble.__name__: trouble(table) for trouble in (overflow, chatter, sigterm)}
    return passed | {"busy pin": busy_pin()}


if __name__ == "__main__":
    report(check())
