"""What `make.py boot` holds the image to, in seven power-ons."""

import io
import re
import zipfile
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from trololo.controls import Key
from trololo.rules import replay
from trololo.units import MS, SECOND
from trololo.workbench.report import NAME as REPORT
from workshop import run as run_program
from workshop.emulated import radio, reading, shoebox, speaker
from workshop.emulated.bench import Bench
from workshop.emulated.pi import Stopped
from workshop.emulated.table import Table, expect, holds
from workshop.emulated.trololo import People, moves_of
from workshop.image import card

MENU_DUE = 10 * SECOND
START = 40 * SECOND
BACKUP = "trololo-backup.zip"
NAMES = ("Маша", "Ёжик", "Petya", "Папа")
SPOKEN = ("Trololo", "Zhdun", "Doge", "Pepe", "Uzbagoysya")
CUSTOMISED = "systemd.run=/boot/firstrun.sh systemd.unit=kernel-command-line.target"
"""As Raspberry Pi Imager's OS customisation leaves the kernel's command line."""


def run(bench: Bench) -> None:
    played = bench.fresh_card("played")
    winner = first_evening(bench, played)
    backup = bench.take(played, BACKUP)
    new_card(bench, backup, winner)
    mended_card(bench, played, backup)
    ruined_card(bench, played)
    with_a_speaker(bench)
    shoebox.run(bench)


def first_evening(bench: Bench, sd: Path) -> int:
    with bench.power_on(sd, "first-evening") as table:
        at = table.see_item("Играть", START)
        expect(at <= MENU_DUE, f"the menu within {MENU_DUE // SECOND} s, not {at / SECOND:.1f}")
        expect(table.pi.bus_hertz == 400_000, "the panel's bus to be set to 400 kHz")
        holds(f"the menu is up after {at / SECOND:.1f} guest seconds")
        table.choose("English")
        _closed_system(table)
        people = People(table, least=10)
        people.sit_down()
        winner = people.play_to_a_win()
        holds(f"Trololo is played to {len(people.verdicts)} right verdicts, and seat {winner} wins")
        table.tap(Key.CENTRE)
        table.choose("Rematch")
        table.see("draw lots")
        _freeze(table)
        _self_test(table)
        table.choose("Settings", "Back up")
        table.see(BACKUP)
        table.tap(Key.CENTRE, Key.BACK)
        _switch_off(table)
    _left_on_card(bench, sd, people)
    return winner


def _closed_system(table: Table) -> None:
    shell = table.pi.shell
    expect(shell("systemctl is-system-running --wait") == "running", "no unit to have failed")
    modes = {line.split()[1]: line.split()[3][:2] for line in shell("cat /proc/mounts").split("\n")}
    wanted = {"/": "ro", "/boot/firmware": "ro", "/var/lib/trololo": "rw"}
    expect(wanted.items() <= modes.items(), f"the mounts {wanted}")
    expect("p3" in shell("ls /proc/fs/jbd2"), "the data partition to have a journal")
    radio.expect_ports(table)
    hashes = [line.split(":")[1] for line in shell("cat /etc/passwd /etc/shadow").splitlines()]
    expect({one[:1] for one in hashes} <= set("x*!"), "no account that any password opens")
    programs = shell("cat /proc/[0-9]*/stat 2>/dev/null || :").splitlines()
    terminals = {line.rpartition(")")[2].split()[4] for line in programs}
    expect(terminals == {"0"}, "no program on any terminal")
    holds("the root is read-only, the data is journalled, and there is no login and no open port")


def _freeze(table: Table) -> None:
    table.pi.shell("systemctl kill --kill-whom=main --signal=STOP trololo")
    frozen_at, frame = table.pi.now, table.pi.frame
    table.tap(1)
    expect(table.pi.frame == frame, "the frozen box to answer no press")
    at = table.see_item("Play", 60 * SECOND)
    holds(f"a frozen service is restarted: the menu is back after {(at - frozen_at) // SECOND} s")


def _self_test(table: Table) -> None:
    table.choose("Self-test")
    table.see("press it", "middle")
    table.tap(Key.CENTRE)
    table.see("press it", "stop")
    table.tap(Key.CENTRE, held=1500 * MS)
    table.see(REPORT, patience=START)
    table.see("found")
    table.tap(Key.CENTRE, Key.BACK)


def _switch_off(table: Table) -> None:
    table.choose("Switch off", "Switch off")
    with suppress(Stopped):
        table.pi.sleep(30 * SECOND)
        expect(False, "the machine to stop")
    bye = next((at for at, frame in table.pi.frames if reading.says(frame, "Bye!")), None)
    expect(bye and not table.lamps, "a goodbye, and no lamp left on")
    expect(b"reboot: Power down" in table.pi.console.read_bytes(), "a power-off, not a restart")
    holds("Switch off powers off")


def _left_on_card(bench: Bench, sd: Path, people: People) -> None:
    expect(card.ROOT.read(sd) == card.ROOT.read(bench.flashed), "the root to be as it was flashed")
    (fat := bench.scratch / "boot.fat").write_bytes(card.BOOT.read(sd))
    run_program("fsck.vfat", "-n", fat)
    report = bench.take(sd, REPORT).decode("utf-8-sig")
    passed = ("games can be saved", "a frame in", "bounce")
    expect(all(words in report for words in passed), f"a sound disk, bus and button: {report}")
    expect("Error log ==\r\nNone." in report, f"no error: {report}")
    holds("the self-test leaves its report, with no error in it, on a sound boot partition")
    with zipfile.ZipFile(io.BytesIO(bench.take(sd, BACKUP))) as backup:
        record = backup.read("records/00000001-mode2-deals.jsonl").decode()
    moves = moves_of(record)
    replay(record.splitlines())
    untrue = [pair for pair in zip_longest(people.count.moves, moves) if pair[0] != pair[1]]
    expect(not untrue, f"a true record in the backup; played and saved differ: {untrue[:3]}")
    holds(f"the backup holds the game, with the {len(moves)} moves that the panel showed")


def new_card(bench: Bench, backup: bytes, winner: int) -> None:
    """The owner's files are saved as Notepad saves them, and have a mistake."""
    sd = bench.fresh_card("new")
    names = ", ".join(f'"{name}"' for name in NAMES)
    bench.put(sd, BACKUP, backup)
    bench.put(sd, "settings.toml.txt", f"names = [{names}]\r\nsuond = false\r\n".encode("utf-16"))
    bench.put(sd, "wifi.txt", radio.wifi_file(radio.PASSWORD).encode("utf-8-sig"))
    with bench.power_on(sd, "new-card", radios=True) as table:
        _read(table, "restored")
        _read(table, "line 2", "suond", "sound?")
        table.choose("Scoreboard")
        table.see("Wins", "1 game", NAMES[winner - 1])
        holds("a backup restores on a fresh card; settings are taken in, and a mistake is named")
        table.tap(Key.BACK)
        _at_home(table)


def _at_home(table: Table) -> None:
    radio.fit_radios(table)
    radio.join_home(table)
    radio.expect_ports(table, radio.DHCP_CLIENT)
    holds("the box joins the Wi-Fi that wifi.txt names, and opens no port")
    table.choose("Phones", "Turn on")
    radio.load_the_page(table, radio.ADDRESS)
    radio.expect_ports(table, radio.DHCP_CLIENT, radio.GAME)
    holds("with phones on, it serves the page there, and answers no connectivity check")
    radio.neighbour_leaves(table)
    _read(table, "Wi-Fi", "not found", patience=radio.PATIENCE)
    radio.join_hotspot(table)
    radio.load_the_page(table, radio.HOTSPOT)
    holds("when that Wi-Fi goes, the box says so, and serves the page on its own hotspot")
    table.tap(Key.CENTRE)
    table.pi.sleep(70 * SECOND)
    expect("AP-DISABLED" not in table.pi.shell("journalctl -o cat"), "a hotspot in use to stay")
    radio.neighbour_leaves(table)
    radio.join_home(table)
    radio.expect_ports(table, radio.DHCP_CLIENT, radio.GAME)
    expect("AP-DISABLED" in table.pi.shell("journalctl -o cat"), "an unused hotspot to end")
    holds("a hotspot that nobody is on gives way to the home's Wi-Fi, and closes its ports")


def _away_from_home(table: Table) -> None:
    radio.fit_radios(table)
    table.choose("Phones", "Turn on")
    radio.join_hotspot(table)
    radio.load_the_page(table, radio.HOTSPOT)
    expect(
        "country 00" in table.pi.shell(f"{radio.LATER}/iw reg get"), "the rules of all countries"
    )
    holds("a station joins the hotspot by its code, passes its checks, and loads the page")
    table.tap(Key.CENTRE)
    table.choose("Phones", "Turn off")
    radio.expect_ports(table)
    expect("ssid" not in table.pi.shell(f"{radio.LATER}/iw dev"), "the hotspot to be off the air")
    holds("with phones off again, the hotspot is gone and no port is open")
    radio.neighbour_leaves(table)
    table.choose("Phones", "Turn on")
    radio.join_hotspot(table)
    holds("the hotspot comes back with the phones")


def mended_card(bench: Bench, sd: Path, backup: bytes) -> None:
    _overwrite(sd, card.DATA.start, bytes(8192))  # the superblock, and the table of groups
    bench.put(sd, "trololo-backup (1).zip", backup[: len(backup) // 2])
    bench.put(sd, "wifi.txt", radio.wifi_file("not the password").encode("utf-8-sig"))
    with bench.power_on(sd, "mended-card", radios=True) as table:
        _read(table, "damaged")
        radio.fit_radios(table)
        radio.start_router(table)
        table.choose("Scoreboard")
        table.see("Wins", "1 game")
        holds("a damaged data partition is repaired, and a damaged backup is refused")
        table.tap(Key.BACK)
        _read(table, "wifi.txt", "password", patience=90 * SECOND)
        holds("a wrong Wi-Fi password is named on the panel")


def ruined_card(bench: Bench, sd: Path) -> None:
    _overwrite(sd, card.DATA.start, b"\xa5" * card.DATA.size)
    card.remove(sd, "trololo-backup (1).zip")
    card.remove(sd, "wifi.txt")
    with bench.power_on(sd, "ruined-card", radios=True, options=CUSTOMISED) as table:
        _read(table, "repaired", "anew")
        _read(table, "restored")
        table.choose("Scoreboard")
        table.see("Wins", "1 game")
        holds("a ruined data partition is made again, with a notice, and filled from the backup")
        table.tap(Key.BACK)
        _away_from_home(table)


def with_a_speaker(bench: Bench) -> None:
    capture = bench.scratch / "speaker.pcap"
    with bench.power_on(
        bench.fresh_card("heard"), "heard", devices=speaker.devices(capture)
    ) as table:
        table.see_item("Играть", START)
        table.choose("English")
        People(table, least=0).sit_down()
        expect(not (heard := speaker.words_in(capture, SPOKEN)), f"no word yet, not {heard}")
        table.wait(reading.card, "the first card")
        table.pi.sleep(SECOND)
        levels = re.findall(r"\[(\d+%|on|off)\]", table.pi.shell("amixer --card 0"))
        expect(set(levels) == {"100%", "on"}, f"the speaker's own mixer at full, not {levels}")
    heard = speaker.words_in(capture, SPOKEN)
    expect(heard == ["Trololo"], f"the speaker to be sent Trololo and no other word, not {heard}")
    holds("the first card's word goes through ALSA to a USB speaker, whose mixer is at full")


def _read(table: Table, *words: str, patience: int = START) -> None:
    table.see(*words, patience=patience)
    table.tap(Key.CENTRE)


def _overwrite(sd: Path, at: int, data: bytes) -> None:
    with sd.open("r+b") as file:
        file.seek(at)
        file.write(data)
